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
