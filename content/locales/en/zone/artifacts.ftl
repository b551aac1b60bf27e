item-binoculars = binoculars
    .gender = pl
about-item-binoculars = Far things come close and stay harmless: a scout's dearest possession.
look-binoculars = two joined bottles
    .gender = pl
about-look-binoculars = Both ends are stopped with glass, and whoever looks in makes their friends tiny.

item-car_jack = car jack
about-item-car_jack = Pump the handle, and any door in the Zone changes its mind.
look-car_jack = iron cricket
about-look-car_jack = Waggle its leg long enough and it slowly stands on tiptoe.

item-multitool = multitool
about-item-multitool = A whole workshop that folds into a fist, corkscrew included.
look-multitool = steel beetle
about-look-multitool = It keeps its many legs tucked in, and no two of them match.

item-stethoscope = stethoscope
about-item-stethoscope = It lets a healer hear what is wrong without opening the patient.
look-stethoscope = forked rubber snake
about-look-stethoscope = It has a cold coin for a head, and its tails want to go in your ears.

item-megaphone = megaphone
about-item-megaphone = Whatever you say through it sounds like the law.
look-megaphone = funnel with a trigger
about-look-megaphone = Clearly a gun, though it must have fired something very wide.

item-encyclopedia = child's encyclopedia
about-item-encyclopedia = How everything works, with pictures, for those who were too small to be told.
look-encyclopedia = brick of pictures
about-look-encyclopedia = Page after page of things cut in half, and a cheerful owl pointing at them.

item-calculator = solar calculator
about-item-calculator = Show a trader the sum on it, and the trader stops arguing.
look-calculator = slab with square teeth
about-look-calculator = In sunlight a little egg appears in its window, and never hatches.

item-night_goggles = night goggles
    .gender = pl
about-item-night_goggles = Every shadow turns green and gives up what it was hiding.
look-night_goggles = snail eyes on a strap
    .gender = pl
about-look-night_goggles = The Ancients tied them to their heads, perhaps to court snails.

item-fire_axe = fire axe
about-item-fire_axe = Made for doors, and not fussy.
look-fire_axe = red idol in a case
about-look-fire_axe = It was kept behind glass on a wall, so it must have been too holy to chop with.

item-nail_gun = nail gun
about-item-nail_gun = It fastens things together from across a room, and the Zone is full of nails.
look-nail_gun = yellow woodpecker
about-look-nail_gun = Heavy in the head, with a belly full of tiny spears.

item-shotgun = shotgun
about-item-shotgun = Whatever has come too close goes back the way it came.
look-shotgun = flute for two
about-look-shotgun = It breaks in the middle and is none the worse; blowing into it does nothing.

item-chainsaw = chainsaw
about-item-chainsaw = It settles any argument, and everyone for a mile knows that you had one.
look-chainsaw = box with a long tongue
about-look-chainsaw = Teeth run all round the tongue, and it growls if you pull its tail.

item-stun_baton = stun baton
about-item-stun_baton = A light tap, and the other party needs a moment.
look-stun_baton = stick with a wasp in it
about-look-stun_baton = Too light for a club; whoever licked the end does not care to talk about it.

item-scoped_rifle = scoped rifle
about-item-scoped_rifle = It ends a fight before the other side has heard of it.
look-scoped_rifle = crutch with an eye
about-look-scoped_rifle = Look through it, and everyone you see has been crossed out.

item-running_shoes = running shoes
    .gender = pl
about-item-running_shoes = The Ancients ran with nothing chasing them; you will do even better.
look-running_shoes = striped foot nests
    .gender = pl
about-look-running_shoes = Too soft for work and too bright for hiding, with long worms threaded on top.

item-crash_helmet = crash helmet
about-item-crash_helmet = You hear less of what is coming, and mind it less when it arrives.
look-crash_helmet = pot with a window
about-look-crash_helmet = Padded inside, so the soup must have been very delicate.

item-goalie_pads = goalie pads
    .gender = pl
about-item-goalie_pads = Armor for someone whose whole job was to be hit.
look-goalie_pads = mattress with sleeves
about-look-goalie_pads = It has a number on its back, and smells of an old fear.

item-ballistic_vest = ballistic vest
about-item-ballistic_vest = It turns a killing shot into a bruise worth showing people.
look-ballistic_vest = heavy bib
about-look-ballistic_vest = No sleeves, no warmth, and somebody has sewn plates into it.

item-loader_frame = loader frame
about-item-loader_frame = Steel legs and arms that do the lifting, and announce every step.
look-loader_frame = spare skeleton
about-look-loader_frame = Yellow, headless and worn on the outside, to judge by the straps.

item-foil_blanket = foil blanket
about-item-foil_blanket = It keeps the warmth in and some of the Rot out, and it never stops rustling.
look-foil_blanket = giant's sweet wrapper
about-look-foil_blanket = Gold on one side, silver on the other, and no sign of the sweet.

item-gas_mask = gas mask
about-item-gas_mask = Less Rot gets in, and fewer words get out.
look-gas_mask = face with a trunk
about-look-gas_mask = Skinned whole from some sad beast with round glass eyes.

item-hazard_suit = hazard suit
about-item-hazard_suit = The best that the Ancients had against the Rot; it was not enough for them either.
look-hazard_suit = empty orange man
about-look-hazard_suit = Boots, gloves and head are all of a piece, and he left by a slit in the back.

item-wheeled_suitcase = wheeled suitcase
about-item-wheeled_suitcase = It carries the party's load and rattles over every stone.
look-wheeled_suitcase = box that follows
about-look-wheeled_suitcase = Pull its one long horn and it comes along, complaining.

item-dome_tent = dome tent
about-item-dome_tent = A dry, warm house for the whole party, if you can get it back in the bag.
look-dome_tent = bag of bones and skin
about-look-dome_tent = The bones are strung together inside, and keep trying to straighten.

item-walkie_talkies = walkie-talkies
    .gender = pl
about-item-walkie_talkies = What one of the party sees, the rest hear at once.
look-walkie_talkies = hissing twins
    .gender = pl
about-look-walkie_talkies = Squeeze one and the other clears its throat.

item-golf_cart = golf cart
about-item-golf_cart = It feeds on sunlight and crosses the end of the world at a stately pace.
look-golf_cart = bench with a roof
about-look-golf_cart = Someone gave it wheels, and left a bag of thin, useless clubs on the back.

item-duct_tape = duct tape
    .article = some
about-item-duct_tape = It mends anything at all, for as long as the roll lasts.
look-duct_tape = sticky grey bracelet
about-look-duct_tape = It sheds its skin without end, and the skin will not let go of you.

item-extinguisher = fire extinguisher
about-item-extinguisher = A white cloud on demand, and when it clears the party is elsewhere.
look-extinguisher = red one-armed baby
about-look-extinguisher = Heavy, cold and wearing a ring that begs to be pulled.

item-trauma_kit = trauma kit
about-item-trauma_kit = It stops a death halfway and puts the patient back on their feet.
look-trauma_kit = crossed-out lunch box
about-look-trauma_kit = Inside are ribbons, small bitter beads and nothing that tastes good.

item-water_filter = pump filter
about-item-water_filter = Each day it strains the Rot out of a little of what you carry.
look-water_filter = pump with two tails
about-look-water_filter = It drinks from one tail and wets itself with the other.

item-tape_player = tape player
about-item-tape_player = A dead woman sings about summer, and everyone feels better until tomorrow.
look-tape_player = box with earmuffs
about-look-tape_player = Behind its window, a little wheel feeds brown ribbon to its brother.

item-camera_drone = camera drone
about-item-camera_drone = It goes up, looks at the streets for miles around, and comes back to tell you.
look-camera_drone = one-eyed table
    .article = a
about-look-camera_drone = Tiny, upside down, with a windmill on every leg.

item-baby_monitor = baby monitor
about-item-baby_monitor = Leave one half at the door, and the other tells you what is breathing in there.
look-baby_monitor = whispering egg
about-look-baby_monitor = It has a rabbit painted on it, and repeats what is said in the next room.

item-metal_detector = metal detector
about-item-metal_detector = It squeals over anything that the Ancients dropped, and they dropped everything.
look-metal_detector = plate on a stick
about-look-metal_detector = For feeding something that one did not want to stand near.

item-pressure_cooker = pressure cooker
about-item-pressure_cooker = In an hour it makes supper of a boot, so the real food goes twice as far.
look-pressure_cooker = pot with a lock
about-look-pressure_cooker = Whatever they cooked in it must have tried to get out.

item-instant_camera = instant camera
about-item-instant_camera = It puts Old Compass's sign and your map on one card, so the trail can be read without going home.
look-instant_camera = box that sticks out its tongue
about-look-instant_camera = It blinks, puts out a square tongue, and slowly remembers you on it.

item-road_atlas = road atlas
about-item-road_atlas = Somebody ringed all the places worth stopping at, and they still are.
look-road_atlas = book of veins
about-look-road_atlas = Page after page of the insides of some huge animal, with numbers.

item-rubber_boat = rubber boat
about-item-rubber_boat = It floats over marsh and slides over rubble, with the bags inside.
look-rubber_boat = flat whale
about-look-rubber_boat = Dead, folded, and with a nipple for reviving it.

item-oil_can = spray oil
    .article = some
about-item-oil_can = One breath of it, and a hinge forgets a hundred years of grievance.
look-oil_can = tin with a red straw
about-look-oil_can = Clearly a drink. Those who tried it have stopped creaking.

item-headlamp = headlamp
about-item-headlamp = In the dark you see what you are about to knock over, and nothing else does.
look-headlamp = third eye
about-look-headlamp = It comes on a strap, for those who were not born with one.

item-alarm_clock = alarm clock
about-item-alarm_clock = Wind it, throw it down the street, and everything that hates mornings goes after it.
look-alarm_clock = face with two hats
about-look-alarm_clock = It ticks like a bomb. The Ancients kept it by their beds, so they feared nothing.

item-flare_gun = flare gun
about-item-flare_gun = It hangs a red star over the street, and whatever was in your way stops to look.
look-flare_gun = fat orange pistol
about-look-flare_gun = Made to miss, to judge by the picture, and straight upward.

item-field_radio = field radio
about-item-field_radio = An hour of cranking, and the sick at the Ark hear that you are on the way. They wait.
look-field_radio = mill for nothing
about-look-field_radio = You turn the handle, and it grinds out a hiss.

item-fog_machine = fog machine
about-item-fog_machine = The Ancients used it for dancing. It is just as good for leaving.
look-fog_machine = box of weather
about-look-fog_machine = It holds only one kind, and that smells of strawberries.
