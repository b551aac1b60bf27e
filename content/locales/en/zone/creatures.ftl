creature-ghoul = ghoul
    .pl = ghouls
about-creature-ghoul = Grey, naked and brave in company: the last one standing runs.

creature-yard_dog = yard dog
    .pl = yard dogs
about-creature-yard_dog = They still wag their tails while they pick out the weakest of you.

creature-sour_rat = sour rat
    .pl = sour rats
about-creature-sour_rat = One bite for you, one dribble in the food bag, and it is gone.
    .pl = One bite for you, one dribble in the food bag, and they are gone.

creature-brass_crow = brass crow
    .pl = brass crows
about-creature-brass_crow = It nests in bullets, and will open your hand to get at yours.
    .pl = They nest in bullets, and will open your hand to get at yours.

creature-brick_boar = brick boar
    .pl = brick boars
about-creature-brick_boar = Crusted with the walls it ran through, it bowls over the biggest of you.
    .pl = Crusted with the walls they ran through, they bowl over the biggest of you.

creature-bladder_toad = bladder toad
    .pl = bladder toads
about-creature-bladder_toad = Knee-high and tight with Rot: best burst from a distance.

creature-roof_urchin = roof urchin
    .pl = roof urchins
about-creature-roof_urchin = All ribs and elbows, slinging bolts from behind a chimney.

creature-dry_pilgrim = dry pilgrim
    .pl = dry pilgrims
about-creature-dry_pilgrim = They are walking to the sea, and ask for water from behind a spear.

creature-wire_vine = wire vine
    .pl = wire vines
about-creature-wire_vine = Half bramble, half fence, it stays where it grew and reels you in.
    .pl = Half bramble, half fence, they stay where they grew and reel you in.

creature-name_owl = name owl
    .pl = name owls
about-creature-name_owl = From a hollow it calls your name in the voice of someone you buried.
    .pl = From a hollow they call your name in the voice of someone you buried.

creature-toll_man = toll man
    .pl = toll men
about-creature-toll_man = He owns this road, he says, from behind a wall and a pipe gun.
    .pl = They own this road, they say, from behind a wall and their pipe guns.

creature-tong_crab = tong crab
    .pl = tong crabs
about-creature-tong_crab = It wears a washtub, and wants whatever you have in your hand.
    .pl = They wear washtubs, and want whatever you have in your hand.

creature-sweeper = sweeper
    .pl = sweepers
about-creature-sweeper = A steel tub on brushes, still sweeping litter aside, and you are litter.
    .pl = Steel tubs on brushes, still sweeping litter aside, and you are litter.

creature-bloat_cow = bloat cow
    .pl = bloat cows
about-creature-bloat_cow = Its hooves barely touch the ground: do not stand close when it drops.
    .pl = Their hooves barely touch the ground: do not stand close when one drops.

creature-lamp_moth = lamp moth
    .pl = lamp moths
about-creature-lamp_moth = Its wings flicker until thought stops, and it dies in a blinding flash.
    .pl = Their wings flicker until thought stops, and they die in a blinding flash.

creature-barker = barker
    .pl = barkers
about-creature-barker = A pillar with a smile, shouting offers until your feet go to it.
    .pl = Pillars with smiles, shouting offers until your feet go to them.

creature-attic_lynx = attic lynx
    .pl = attic lynxes
about-creature-attic_lynx = It drops on the weakest, rakes once and is out of reach again.
    .pl = They drop on the weakest, rake once and are out of reach again.

creature-cable_eel = cable eel
    .pl = cable eels
about-creature-cable_eel = It hums in the wet, and one touch locks every muscle you have.
    .pl = They hum in the wet, and one touch locks every muscle you have.

creature-finger_counter = finger counter
    .pl = finger counters
about-creature-finger_counter = They count your fingers from cover, and shoot whoever has too many.

creature-rime_heron = rime heron
    .pl = rime herons
about-creature-rime_heron = Puddles freeze where it steps, and so does blood where it pecks.
    .pl = Puddles freeze where they step, and so does blood where they peck.

creature-old_ghoul = old ghoul
    .pl = old ghouls
about-creature-old_ghoul = Too old to run away, with a lifetime of Rot between its teeth.
    .pl = Too old to run away, with a lifetime of Rot between their teeth.

creature-last_sentry = last sentry
    .pl = last sentries
about-creature-last_sentry = His grandfather was never relieved, and the long gun is still oiled.
    .pl = Their grandfathers were never relieved, and the long guns are still oiled.

creature-mourner = mourner
    .pl = mourners
about-creature-mourner = Tall and veiled, it weeps for you until you agree and lie down.
    .pl = Tall and veiled, they weep for you until you agree and lie down.

creature-marrow_hound = marrow hound
    .pl = marrow hounds
about-creature-marrow_hound = Eyeless, it smells the change in a mutant's bones and sucks it out.
    .pl = Eyeless, they smell the change in a mutant's bones and suck it out.

creature-bailiff = bailiff
    .pl = bailiffs
about-creature-bailiff = Armored and polite, it seizes guns and bullets for the Ancients' debts.
    .pl = Armored and polite, they seize guns and bullets for the Ancients' debts.

creature-pile_driver = pile driver
    .pl = pile drivers
about-creature-pile_driver = Slow, deaf and tall as a house, it drives in anything that stands up.
    .pl = Slow, deaf and tall as houses, they drive in anything that stands up.
