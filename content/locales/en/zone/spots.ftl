### The spots of a search, the ways into landmarks, the Ark's needs, leads, dangers and hunters.

## Take it, or not.

spot-chemist = chemist's
about-spot-chemist = A green cross, a snake in a cup, and a shutter that nobody has forced.
spot-chemist-won = The shutter goes up screaming. The Ancients had a little box for every sorrow.
spot-chemist-lost = The shutter booms and holds. You can see the little boxes through the slats.

spot-sunken_bus = sunken bus
about-spot-sunken_bus = A long wagon lies in a hollow, up to its windows in icy water.
spot-sunken_bus-won = You strip it by feel, and are out before the cold has learned your name.
spot-sunken_bus-lost = You come up with full arms and blue lips. The shivering will not stop.

spot-roof_tank = rain tank
about-spot-roof_tank = A barrel of old rain, at the top of a ladder that is mostly rust.
spot-roof_tank-won = You lower it pot by pot. It tastes of sky and a little of pigeon.
spot-roof_tank-lost = The ladder comes down with you. The water stays where it was.

spot-hot_cellar = glowing cellar
about-spot-hot_cellar = White boxes of medicine, down where the Rot gives light to read by.
spot-hot_cellar-won = Down, grab, up. The boxes were sealed tight, and you were not.

spot-hermit = hermit
about-spot-hermit = Someone under a heap of hats sells cures, and takes only bullets.
spot-hermit-won = The hermit bites each bullet, pays up, and asks you not to come so often.

spot-wild_plums = wild plums
    .gender = pl
about-spot-wild_plums = Heavy with fruit, in the open. By day you will be seen from all round.
spot-wild_plums-won = You shake the trunk, and it drums down on your heads. Nobody minds.

spot-deep_well = deep well
about-spot-deep_well = Sweet water, so far down that the bucket will be a long time gone.
spot-deep_well-won = You wind, and wind, and wind. The bucket comes up with a star in it.

spot-mushrooms = mushrooms
    .gender = pl
about-spot-mushrooms = A damp hollow full of caps. The good and the bad are twins.
spot-mushrooms-won = You take only those that the slugs have tried and survived.
spot-mushrooms-lost = The sack is full, but one wrong cap is weeping over its neighbours.

spot-engine = dead engine
about-spot-engine = Good iron, big as a cow. Stripping it will wear out every one of you.
spot-engine-won = It gives up bolt by bolt, shrieking. Nobody can make a fist afterward.

## Now, or later.

spot-drip = slow drip
about-spot-drip = Clean drops fall into a helmet. The later you come, the more there is.
spot-drip-won = You pour off what has gathered, and set the helmet back for the next comer.

spot-smoulder = burning larder
about-spot-smoulder = Somebody's stores are on fire. Be quick and get burnt, or get nothing.
spot-smoulder-won = You rake it out with bare hands. Supper is cooked, and so are your fingers.

spot-shelves = tin shelves
    .gender = pl
about-spot-shelves = Tins behind tins behind tins. Each armful brings more clattering down.
spot-shelves-won = You take an armful, and one rolls away, ringing. There are more behind.

spot-hanging_room = hanging room
about-spot-hanging_room = A healer's room hangs by one beam. Any tread nearby will bring it down.
spot-hanging_room-won = You empty the white cupboard on tiptoe, while the floor nods under you.

spot-scrap_slide = scrap heap
about-spot-scrap_slide = Pull out as much iron as you like. The heap complains louder each time.
spot-scrap_slide-won = A good piece comes free. The heap shifts, clanging, and shows you another.
spot-scrap_slide-lost = You get your piece, and the one above it gets you.

spot-vendor = bottle machine
about-spot-vendor = It sells water for bullets, and thanks you louder with every sale.
spot-vendor-won = The bottles drop. It sings its little song, and asks if that will be all.

spot-weeping_pine = weeping pine
about-spot-weeping_pine = Its resin heals, if a healer cuts it. The longer you wait, the more runs.
spot-weeping_pine-won = You take the clear tears and leave the cloudy. The tree moans like a cow.
spot-weeping_pine-lost = You cut too deep. The tree howls, and what runs out is only tar.

spot-mudbank = mudbank
about-spot-mudbank = Something of the Ancients' is sinking in the mud. Soon it will be gone.
spot-mudbank-won = You spot the bubble and plunge an arm in. The mud lets go with a loud kiss.
spot-mudbank-lost = You dig in the wrong place. A step away, the mud swallows and is smooth.

spot-fish_trap = fish trap
about-spot-fish_trap = Full, and in plain view. At any stir nearby the catch will burst out.
spot-fish_trap-won = You wade up like herons, and have the basket out before the fish are told.
spot-fish_trap-lost = One splash, and the whole catch goes out through the side together.

## These change the search itself.

spot-bell = far bell
about-spot-bell = Hit it from here, and whatever is coming will go over there instead.
spot-bell-won = The note rolls off, and trouble turns after it. A bit of bell skips to you.
spot-bell-lost = You miss. The only thing that rang out was you.

spot-wind_pump = wind pump
about-spot-wind_pump = Untie its sails, and it will draw water and clatter over all you do.
spot-wind_pump-won = It spits water and sets up such a clacking that you can stop tiptoeing.

spot-mast = lookout mast
about-spot-mast = A bare climb to a sentry's perch. From there you would see everything.
spot-mast-won = The sentry left some brass. You see what is coming, and where to go next.
spot-mast-lost = Halfway up, the rungs give out. You have seen nothing, and been very visible.

spot-ropeway = ropeway
about-spot-ropeway = A tub on a wire runs far out of here. It would carry your haul to safety.
spot-ropeway-won = You trade the iron in the tub for your haul, and off it sails to wait for you.

spot-sluice = sluice
about-spot-sluice = Clean water behind a gate. Open it, and every low place here will drown.
spot-sluice-won = It knocks one of you flat, fills the flasks and goes off to fill the hollows.

spot-wailing_car = wailing wagon
about-spot-wailing_car = Good gear lies on the seat. Touch the door, and it will howl for ever.
spot-wailing_car-won = You have it. The wagon howls for its master, and now every ear is turned here.

spot-snare_line = snare line
about-spot-snare_line = Old snares, with a catch in them. They could be set for something bigger.
spot-snare_line-won = You take the catch and string the wire across your trail. Now let it come.

spot-handcar = handcar
about-spot-handcar = A cart on rails. Work out its lever, and nothing will catch you leaving.
spot-handcar-won = You throw off the spare iron and point it outward, ready for you and the haul.
spot-handcar-lost = You pull the wrong thing, and it makes its escape without you.

spot-plan_room = map room
about-spot-plan_room = The whole district on one wall, and a locked desk. Both need puzzling out.
spot-plan_room-won = The lines turn into places, one ringed in red. The desk gives up its brass.
spot-plan_room-lost = It says "You are here." You cannot think how it knows, and it preys on you.

## For the party itself.

spot-warm_spring = warm spring
about-spot-warm_spring = A long soak would draw out the aches and the Rot. It cannot be hurried.
spot-warm_spring-won = You lie in it up to the ears, and come out late and a different colour.

spot-humming_stone = humming stone
about-spot-humming_stone = Iron clings to it. Its song feeds a mutant's gift, and leaves Rot behind.
spot-humming_stone-won = You pick off the iron. You all hum now, brimful of power and slightly sick.

## Prizes with a trap.

spot-shop_window = shop window
about-spot-shop_window = A wonder lies on velvet, and over it a little bell waits to tell on you.
spot-shop_window-won = You lift it out through the broken glass. The little bell sleeps on.
spot-shop_window-lost = It is yours, and the bell tells everyone. Trouble quickens its step.

spot-pedestal = pedestal
about-spot-pedestal = A wonder on a stone, free to all. The bones round it lie in a neat ring.
spot-pedestal-won = You see the hair-thin wire, step over it, and help yourselves.
spot-pedestal-lost = You get the prize, and learn what has been arranging the bones.

spot-shrine = wayside shrine
about-spot-shrine = Someone prays to a wonder here. Robbing it will shame you, and be noticed.
spot-shrine-won = You take it from among the candles, eyes down. Trouble seems to know the way.

## One opens another.

spot-watchman = dead watchman
about-spot-watchman = He has bullets, and the key to a strongroom. He is holding a child's shoe.
spot-watchman-won = The strongroom key is under the shoe. You have to break his fingers.

spot-strongroom = strongroom
about-spot-strongroom = An iron door with a wonder behind it. Only the watchman's key will do.
spot-strongroom-won = The key turns. All that iron, and one thing on a shelf, carefully dusted.

spot-generator = generator
about-spot-generator = Its cord runs to the door of a cold room. Wake the one to open the other.
spot-generator-won = It coughs and runs, with a piece left over. The cold room's lock clicks.
spot-generator-lost = It coughs, bangs and goes back to being dead. The cold room stays shut.

spot-cold_room = cold room
about-spot-cold_room = Medicine sleeps underground, behind a door that obeys only the generator.
spot-cold_room-won = The Ancients shut a winter in here. You pick the little bottles out of it.

## What the game places itself.

spot-lair = lair
about-spot-lair = Nobody is home, and the hoard is. There is no quiet way to rob it.
spot-lair-won = You turn the place over, loudly. The sleeping corner is still warm.

spot-sealed_room = sealed room
about-spot-sealed_room = What you came for is behind this door, and the door will not go quietly.
spot-sealed_room-won = The door falls in. There it is, smaller than in the stories. Now get it out.

spot-captives = captives
    .gender = pl
about-spot-captives = People of the Ark, shut in and still alive. Get to them softly.
spot-captives-won = You have them out without a sound. One asks who has been using her bunk.
spot-captives-lost = They see you and cheer. They are free, and it is no secret.

spot-storehouse = storehouse
about-spot-storehouse = The rations you came for, in crates that cannot be shifted quietly.
spot-storehouse-won = The Ancients saved it all for a bad day. You load up, having plenty of those.

spot-deeper = way deeper
about-spot-deeper = It leads further in, toward the sign that Old Compass left.
spot-deeper-won = You go on.

## The ways into the landmarks.

spot-turnstiles = turnstiles
    .gender = pl
about-spot-turnstiles = Iron arms, rusted stiff, bar anyone without a ticket. They might bend.
spot-turnstiles-won = The arms give with a squeal, and count you in one by one.
spot-turnstiles-lost = The arms have stopped bigger crowds than you.

spot-mirror_maze = mirror maze
about-spot-mirror_maze = A house full of you. A sharp eye might find the one true gap.
spot-mirror_maze-won = You walk toward the only place where you are not, and come out at the Wheel.
spot-mirror_maze-lost = You come out where you went in, fairly sure that you are the same ones.

spot-air_shaft = air shaft
about-spot-air_shaft = A sheer climb down a nostril of the ground, with few holds.
spot-air_shaft-won = Back to one wall and feet to the other, you go down between two breaths.
spot-air_shaft-lost = The shaft sneezes. You land some way from it.

spot-iron_curtain = iron curtain
about-spot-iron_curtain = The Ancients let it down on the last day. Lifting it will be loud work.
spot-iron_curtain-won = It rises a knee's height, roaring. The inside is covered in handprints.
spot-iron_curtain-lost = It rises a finger's width, thinks of its orders, and slams.

spot-stage_door = stage door
about-spot-stage_door = A small door at the back. Something dozes beside it, very lightly.
spot-stage_door-won = You slip past in the shadow of a cardboard tree.
spot-stage_door-lost = A board creaks. "No admirers," says a voice, and the bolt goes home.

spot-box_office = box office
about-spot-box_office = The little window says that there are no seats. It might be talked round.
spot-box_office-won = You say how far you have come. It sighs, and finds something behind a pillar.
spot-box_office-lost = It tells you what kind of people you are, and shuts for dinner.

spot-coal_hole = coal hole
about-spot-coal_hole = A long, black, choking crawl, for those who can bear it.
spot-coal_hole-won = You come up inside, all dressed in black for the occasion.
spot-coal_hole-lost = The coal keeps sliding you back. You give up when your limbs do.

spot-cable_duct = cable duct
about-spot-cable_duct = It runs under the fence, as tight as a sleeve and a great deal longer.
spot-cable_duct-won = You inch through on your elbows. The cables whisper all the way.
spot-cable_duct-lost = Cramp takes you halfway. Coming out backward is twice as far.

spot-humming_fence = humming fence
about-spot-humming_fence = It bites whatever touches it. One handle in its box must put it to sleep.
spot-humming_fence-won = The hum sinks and stops. A long row of dead birds drops off the wire.
spot-humming_fence-lost = Not that handle. You sit up some way off, smelling of supper.

spot-broken_pane = broken pane
about-spot-broken_pane = A gap with teeth, high up the slippery hill of glass.
spot-broken_pane-won = You go up the ribs, in between the teeth, and down a warm vine.
spot-broken_pane-lost = You slide the whole way down, leaving a red line to show where.

spot-thorn_door = thorn hedge
about-spot-thorn_door = It grows and withers by turns. One who knows the Zone could time it.
spot-thorn_door-won = Bud, flower, berry, now. You walk through its little autumn.
spot-thorn_door-lost = You arrive in its spring, and barely get your sleeves back.

spot-boiler_flue = boiler flue
about-spot-boiler_flue = A wide pipe with a grate across it. Breaking that will boom like a drum.
spot-boiler_flue-won = The grate tears loose. You tumble out of a stove into the summer.
spot-boiler_flue-lost = Roots are holding the grate from the other side. You get only soot.

spot-parcel_chute = parcel chute
about-spot-parcel_chute = A steep tin throat with flaps that snap. It was not made for the living.
spot-parcel_chute-won = You tuck in your corners and arrive undamaged.
spot-parcel_chute-lost = You are folded, wedged and returned to sender.

spot-sorting_lock = number lock
about-spot-sorting_lock = A hatch with six little wheels. Their order could be reasoned out.
spot-sorting_lock-won = The same number is on every letter in the yard. The house wanted its own name.
spot-sorting_lock-lost = The wheels spin back. A slip comes out, saying that there is no such address.

spot-saved_place = saved place
about-spot-saved_place = An old man is keeping a place for somebody. You might be somebody.
spot-saved_place-won = "She sent you? Is she coming?" He moves his bundle to make room.
spot-saved_place-lost = He looks at each of you with such hope, and then he shakes his head.

spot-culvert = culvert
about-spot-culvert = A drain runs under the whole Queue. It takes a very long breath.
spot-culvert-won = You come up among the goats, who have no view on who was first.
spot-culvert-lost = The breath ends before the drain does. You are dragged back by the heels.

spot-wire_field = wire field
about-spot-wire_field = Coil upon coil of iron thorns. A sharp eye might find where she cut them.
spot-wire_field-won = A thread from her coat, then another. They lead you all the way through.
spot-wire_field-lost = The gap you chose closes like a purse. You pay in skin to get out.

spot-guard_hut = guard hut
about-spot-guard_hut = The path runs right under its window, and something inside is on duty.
spot-guard_hut-won = You creep under the sill. Overhead, a page is turned.
spot-guard_hut-lost = A lamp snaps on, and the striped pole comes down for good.

spot-tank_teeth = stone teeth
    .gender = pl
about-spot-tank_teeth = The road has grown fangs. One is loose, and might be heaved aside.
spot-tank_teeth-won = It comes out by the root, with a groan. You file through the gap.
spot-tank_teeth-lost = It rocks, grinds, and settles deeper into the gum.

## What the Ark is short of.

need-fever = fever among the children
about-need-fever = The children's deck has gone quiet, and the wet rags dry as fast as they are laid on.
need-fever-met = The fever breaks before dawn. By noon the children are unbearable again, and the whole Ark breathes easier.
need-fever-missed = The mothers look at your hands, and then go back below. Some small hammocks are taken down.

need-birth = a hard birth
about-need-birth = A woman is near her time, and the midwife has listened to her belly and stopped joking.
need-birth-met = It was twins, arguing over who should go first. Everyone lives, and one of them is to be named after the bottle.
need-birth-missed = The midwife did what can be done with hot water. Mother and child go ashore in one blanket.

need-cistern = a cracked cistern
about-need-cistern = The cistern has cracked, and the pitch to mend it must be washed in clean water that nobody can spare.
need-cistern-met = The patch holds. People keep going down to lay a hand on it, and come back smiling.
need-cistern-missed = The patch went on dirty and came off in the night. You can hear the Ark's water running away under the deck.

need-black_rain = black rain
about-need-black_rain = It rained black into the open barrels, and those who drank first need clean water to wash it out of them.
need-black_rain-met = Cup by cup, their tongues turn pink again. The Ark sleeps soundly, with lids on everything.
need-black_rain-missed = There was nothing to give them but more of the same. They stopped asking before you came.

need-mould = mould in the stores
about-need-mould = Blue fur is creeping through the stores, and nobody will burn the bad sacks until there is something else to eat.
need-mould-met = The bad sacks go on the fire, squeaking. The rest is saved, and for a while nobody counts the spoonfuls.
need-mould-missed = They kept the bad sacks, just in case. Now the good ones have fur too, and it all goes over the side.

need-strangers = hungry strangers
about-need-strangers = Thin strangers are sitting at the foot of the gangway, and will be let in if there is food enough to share.
need-strangers-met = They eat slowly, watching your faces. Then one of them gets up and washes the pot, and they are People.
need-strangers-missed = The strangers thank you anyway and walk on. One of the People, too ashamed to stay, goes with them.

need-pump = a failing pump
about-need-pump = The pump that keeps the river out of the hold has begun to miss beats, like an old heart.
need-pump-met = The pump takes its new parts and thumps on. The bucket line lies down where it stood and has a good sleep.
need-pump-missed = The pump stopped in the night. It was so quiet that those in the lowest bunks slept on.

need-gate = a broken gate
about-need-gate = The Ark's gate hangs by one hinge, and each morning there are fresh footprints outside it.
need-gate-met = The gate is hung just in time. The night's callers break their crowbar on it, and drop their bullets running.
need-gate-missed = They came through the gate without knocking, and left with sacks of food. The one on watch did not step aside.

## Leads.

lead-smoke = a thread of smoke
lead-rumour = a trader's rumour
lead-sketch = a dead man's sketch
lead-birds = circling birds
lead-glint = a far glint
lead-green = a patch of green

## What comes where nothing lives.

danger-collapse = a collapse
about-danger-collapse = The ground clears its throat, and everything that stood on it starts going down.
danger-flood = a flood
about-danger-flood = The puddles join hands, and then the water comes all at once, brown and bitterly cold.

## What a fight's ground offers.

ground-wall = wall
ground-wall-use = Drop the wall
ground-wall-won = The wall lies down at last, on whatever was standing under it.
ground-dead_tree = dead tree
ground-dead_tree-use = Topple the tree
ground-dead_tree-won = The dead tree comes down with all its elbows out.
ground-door = iron door
ground-door-use = Shelter behind the door
ground-door-won = You haul the door upright. Let them knock.
ground-pool = pool
ground-pool-use = Duck one in the pool
ground-pool-won = A shove, a splash, and for a good while only bubbles.
ground-fire = embers
ground-fire-use = Kick up the embers
ground-fire-won = The embers fly, and it is hard to hurry while putting oneself out.
ground-hive = hive
ground-hive-use = Shoot down the hive
ground-hive-won = The hive bursts, and the bees blame whoever is nearest.
ground-hole = pit
ground-hole-use = Lure one into the pit
ground-hole-won = You step aside at the very edge. The thud is a long time coming.

## Those who have sworn to follow the party.

hunter-1 = One-Ear
hunter-2 = the Widow
hunter-3 = Old Patience
hunter-4 = Drag-Foot
hunter-5 = the Lodger
hunter-6 = Never-Sleeps
hunter-7 = Auntie
hunter-8 = Half-Face
hunter-9 = the Creditor
hunter-10 = Soon

## Medicine.

item-medicine = dose of medicine
about-item-medicine = Bitter enough to close a wound, put you on your feet and drive out some Rot.

spot-foot_bath = foot bath
about-spot-foot_bath = The only wet thing here: a long trough of something green. It burns, and must be waded.
spot-foot_bath-won = You step out at the far end with the cleanest feet in the Zone.
spot-foot_bath-lost = Halfway along it finds a blister, and you hop all the way back.

spot-tube_slide = yellow gut
about-spot-tube_slide = A slick pipe loops out of the wall and down to the yard. It could be climbed from inside.
spot-tube_slide-won = Knees and elbows, round three bends, and you drop out onto tiles.
spot-tube_slide-lost = You slip at the last bend, and learn what the Ancients did for fun.

spot-no_entry = open arch
about-spot-no_entry = It has no door, only a card: "No entrance". There may be a flaw in the wording.
spot-no_entry-won = It says nothing about exits. You leave through it backward, into the hall.
spot-no_entry-lost = You walk into the empty arch and bang your head on the fact.

spot-attendant = attendant's chair
about-spot-attendant = A shawl on a chair by the side door, with a card: "Hears everything".
spot-attendant-won = You slide by in big felt slippers, and give her nothing to hear.
spot-attendant-lost = The shawl says "Shh", and you find that you have gone back outside.

spot-iron_tread = iron tread
about-spot-iron_tread = A pit rings the meadow. The Eater's foot rolls over it, and could be ridden.
spot-iron_tread-won = Up the back, along the top, and off before it goes under. You land in clover.
spot-iron_tread-lost = You jump a plate too late, and are laid down behind with the rest.

spot-fresh_seam = fresh seam
about-spot-fresh_seam = New land crosses the pit here, and some of it has set. One who knows the Zone could tell.
spot-fresh_seam-won = Where the ants have moved back in, it bears. You follow the ants.
spot-fresh_seam-lost = It is grass on top and warm porridge below. They pull you out by the hair.

spot-stale_fog = stale fog
about-spot-stale_fog = Nobody ever came for it, and it hides the gate. A sharp eye might follow the lamp posts.
spot-stale_fog-won = Post, post, something with horns, post. The fog ends like a cut loaf.
spot-stale_fog-lost = You follow one post for a long time, round and round, getting wetter.

spot-steam_hatch = steam hatch
about-spot-steam_hatch = A pipe runs under the wall. Its lid has rusted on, and will whistle when forced.
spot-steam_hatch-won = The lid flies off, and a small gale gets away. You crawl in where it was.
spot-steam_hatch-lost = The lid lifts a hair, screams, and is sucked back tighter.

spot-lit_porter = harbour porter
about-spot-lit_porter = He and his gate key exist only in the beam. You have a count of ten to talk him round.
spot-lit_porter-won = You get it down to five words. He unlocks the gate, and goes out.
spot-lit_porter-lost = He looks at your rags, asks what on earth has happened, and is gone before you can say.

spot-buoy_chain = harbour chain
about-spot-buoy_chain = It sags over the ditch to the quay. A long way to hang by the hands.
spot-buoy_chain-won = Rust, fresh grease, rust again. You hold on through both.
spot-buoy_chain-lost = The beam comes round, and the chain has just been greased.

spot-parrot_gate = parrot's gate
about-spot-parrot_gate = A bald bird works the latch. It says half of something, and waits for the other half.
spot-parrot_gate-won = It wants to be told who is a pretty boy. You lie, and the latch lifts.
spot-parrot_gate-lost = It repeats your answer in your own voice until you cannot think.

spot-ram_paddock = ram's paddock
about-spot-ram_paddock = The fence is low here. The ram behind it lets in anyone who can beat him.
spot-ram_paddock-won = He gets up, shakes his head, and walks you to the path like an old friend.
spot-ram_paddock-lost = You leave over the same fence, without touching it.
