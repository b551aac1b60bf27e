distortion-high_noon = high noon
about-distortion-high_noon = A patch where nothing casts a shadow. Step in, and briefly neither do you.

distortion-february = February
about-distortion-february = A square metre of the same bad winter. Short, but it feels longer.

distortion-switchboard = switchboard
about-distortion-switchboard = Faint clicks, and a voice asking you to hold. Then it connects you to the ground.

distortion-rubber_stamp = rubber stamp
about-distortion-rubber_stamp = A neat oblong of flattened things. It approves everyone who applies.

distortion-goosebumps = gooseflesh
about-distortion-goosebumps = The dust stands on end. One jolt, and every muscle has done a day's work.

distortion-marinade = marinade
about-distortion-marinade = A low mist that smells of dill. It starts with the respirator.

distortion-accordion = accordion
about-distortion-accordion = The far wall comes nearer and goes back, with a sigh. So does whatever is between.

distortion-still_life = still life
about-distortion-still_life = A drip hangs in the air, and a moth beside it. There is room for one more figure.

distortion-laundry = laundry
about-distortion-laundry = Warm white steam. It takes out stains, then seams, then the wearer.

distortion-punch_clock = punch clock
about-distortion-punch_clock = It stamps everything round it, on the dot. Nobody has been marked late twice.
distortion-roll_call = roll call
about-distortion-roll_call = Every so often all that it can see stands to attention, hair first. Water passes the word along.
distortion-smoke_break = smoke break
about-distortion-smoke_break = It lights up at regular intervals, and offers one to whoever is near.
distortion-night_watchman = night watchman
about-distortion-night_watchman = A cold draught that does its rounds. It has never caught anyone who was still warm afterwards.
distortion-courier = courier
about-distortion-courier = A blue spark, always in a hurry and always on the same errand. It needs no signature.
distortion-lamplighter = lamplighter
about-distortion-lamplighter = A small flame that walks up and down, lighting what it finds.
distortion-plughole = plughole
about-distortion-plughole = Everything light goes round it once, and then in. It has no use for the heavy.
distortion-librarian = librarian
about-distortion-librarian = A patch of silence. It goes over to any noise, and sees that there is no more.
distortion-heckler = heckler
about-distortion-heckler = A red glow that cannot hear anything without joining in. It leaves the floor smoking.
distortion-interest = interest
about-distortion-interest = Only a spot of frost when you come in. It is compound.
distortion-heartbeat = heartbeat
about-distortion-heartbeat = You have been hearing it since the camp, and took it for your own. Keep a pillar between you.
