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

creature-watch_goose = watch goose
    .pl = watch geese
about-creature-watch_goose = It can hear a crumb drop, and pinches the legs that dropped it.
    .pl = They can hear a crumb drop, and pinch the legs that dropped it.

creature-nail_hedgehog = nail hedgehog
    .pl = nail hedgehogs
about-creature-nail_hedgehog = It has rolled in every fallen shed, and nobody has punched it twice.
    .pl = They have rolled in every fallen shed, and nobody punches one twice.

creature-bag_goat = bag goat
    .pl = bag goats
about-creature-bag_goat = It fights one of you and eats from the bags of all who crowd round.
    .pl = They fight one of you and eat from the bags of all who crowd round.

creature-poor_soul = poor soul
    .pl = poor souls
about-creature-poor_soul = He robs you so pitifully that every blow hurts you too. Try talking.
    .pl = They rob you so pitifully that every blow hurts you too. Try talking.

creature-cellar_dough = cellar dough
    .pl = cellar doughs
about-creature-cellar_dough = Left to rise by the Ancients, it closes over any cut, but is soon winded.
    .pl = Left to rise by the Ancients, they close over any cut, but are soon winded.

creature-helmet_louse = helmet louse
    .pl = helmet lice
about-creature-helmet_louse = You get one good blow. After that you are knocking on a helmet.
    .pl = You get one good blow at each. After that you are knocking on helmets.

creature-stilt_giant = stilt giant
    .pl = stilt giants
about-creature-stilt_giant = He roars threats through a funnel, and prays that nobody kicks a stilt.
    .pl = They roar threats through funnels, and pray that nobody kicks a stilt.

creature-draught = draught
    .pl = draughts
about-creature-draught = A caged iron daisy that can blow away anything but a shot.
    .pl = Caged iron daisies that can blow away anything but a shot.

creature-iron_nanny = iron nanny
    .pl = iron nannies
about-creature-iron_nanny = It kisses your wounds better, and then swaddles you so that you get no more.
    .pl = They kiss your wounds better, and then swaddle you so that you get no more.

creature-thunder_ram = thunder ram
    .pl = thunder rams
about-creature-thunder_ram = Axes get lost in the fleece, but mutants near it fill up with sparks.
    .pl = Axes get lost in the fleece, but mutants near them fill up with sparks.

creature-grey_dandelion = grey dandelion
    .pl = grey dandelions
about-creature-grey_dandelion = Door-high and frail, it sheds Rot on you all for as long as you dither.
    .pl = Door-high and frail, they shed Rot on you all for as long as you dither.

creature-deaf_blaster = deaf blaster
    .pl = deaf blasters
about-creature-deaf_blaster = His bang floors everyone, but he has few fingers left for the match.
    .pl = Their bangs floor everyone, but they have few fingers left for the match.

creature-burning_elk = burning elk
    .pl = burning elk
about-creature-burning_elk = Too hot to hit and too angry to lie down, it has a minute left at most.
    .pl = Too hot to hit and too angry to lie down, they have a minute left at most.

creature-spite_wasp = spite wasp
    .pl = spite wasps
about-creature-spite_wasp = It stings once and dies happy, so offer it somebody sturdy.
    .pl = They sting once and die happy, so offer them somebody sturdy.
