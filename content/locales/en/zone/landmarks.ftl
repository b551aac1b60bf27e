### The landmarks, their steps, and the signs that Old Compass left.

landmark-wheel = the Slow Wheel
clue-wheel = Old Compass drew a ring hung with little huts, and wrote: "A wheel that goes nowhere, and children on it. I left word with the topmost."
about-landmark-wheel = Old Compass rode the Wheel nine days, teaching children to count. Each time she reached the top, they say, she looked back at the Ark first.

scene-wheel_1 = The Painted Herd
about-scene-wheel_1 = A wheel taller than the trees turns so slowly that birds nest on it. Round its foot gallop wooden horses on poles, nose to tail, with saw blades tied to their legs. Someone has been greasing them.
scene-wheel_1-ride = Jump on a horse
scene-wheel_1-ride-won = You ride a blue mare to the lever and pull it. It is the most fun you have had in years.
scene-wheel_1-ride-lost = The blue mare drags you a full lap. Your belt snags the lever, and the herd stops.
scene-wheel_1-crawl = Crawl under the boards
scene-wheel_1-crawl-won = Hooves drum overhead. The puddle you all crawl through is warm, and should not be.
scene-wheel_1-jam = Jam the gears
scene-wheel_1-jam-won = The music sags to a groan. You file between horses stopped in mid-leap.

scene-wheel_2 = The Ladder of Huts
about-scene-wheel_2 = Children live in the hanging huts. Whoever is highest is king, and whoever is lowest does the washing, so everyone reigns once a day. Only the king may speak of Old Compass. The king is a long way up, and has a sling.
scene-wheel_2-wash = Start at the bottom
scene-wheel_2-wash-won = You wash shirts, then mend them, then give advice. By the top you are a duke, and the king receives you.
scene-wheel_2-climb = Steal up the spokes
scene-wheel_2-climb-won = You come in by the roof. Being higher than the king, you are obeyed at once.
scene-wheel_2-climb-lost = You reach the top to a cry of treason. The royal guard swings across from the next hut.
scene-wheel_2-tribute = Send up tribute
scene-wheel_2-tribute-won = The basket is taxed at every hut. One crust reaches the king, and a rope comes down.
scene-wheel_2-envoy = Announce an embassy
scene-wheel_2-envoy-won = Nobody has ever sent them one. You are hauled up in state, and taught a good deal about ruling.
scene-wheel_2-envoy-lost = They haul you up as the new fool. Children know exactly what to laugh at.

scene-wheel_3 = The View from the Top
about-scene-wheel_3 = The king points. Old Compass scratched her sign on the window, and it fits the land only from the very top, for the space of a breath. To copy it, the Wheel must stand still. It never has, and the king would like that very much.
scene-wheel_3-brake = Hold the brake
scene-wheel_3-brake-won = The Wheel groans and stands. It is the longest reign in history, and the copy is exact.
scene-wheel_3-brake-lost = The lever throws you across the yard, but not before the last line is drawn.
scene-wheel_3-glance = Take it in at a glance
scene-wheel_3-glance-won = Scratches and ruins click together like teeth. You will see it whenever you shut your eyes.
scene-wheel_3-glance-lost = You get the sign, and with it the whole size of the Zone. Nobody should see that at once.
scene-wheel_3-hang = Walk the rim to stay on top
scene-wheel_3-hang-won = You all tread the rim in the wind, drawing on one another's backs, until it is done.
scene-wheel_3-feel = Feel where the lines lead
scene-wheel_3-feel-won = You lay your forehead on the glass, and the land slides into place under it.

landmark-stair = the Breathing Stair
clue-stair = Old Compass drew steps under a red letter, and wrote: "Here the ground breathes. Go down when it breathes in. Do not wake it."
about-landmark-stair = Old Compass was afraid of the dark. She says so on the tunnel wall, in a steady hand, a long way past the place where her candle stubs end.

scene-stair_1 = The Mouth
about-scene-stair_1 = Under a red letter, iron steps go down out of sight. The hole breathes: in, hard enough to swallow a dog, then out, warm and yellow with Rot. The trees round it have been rocked loose in their sockets.
scene-stair_1-slide = Ride the in-breath down
scene-stair_1-slide-won = You shoot down the black handrail with a rope, and the others follow at their ease.
scene-stair_1-slide-lost = There are lamps all down the slope. You meet each of them, but the rope holds.
scene-stair_1-walk = Walk down the out-breath
scene-stair_1-walk-won = You lean on the wind and go down step by step. It tastes of coins.
scene-stair_1-count = Move between breaths
scene-stair_1-count-won = There is a lull after each sigh. You descend from niche to niche without stirring a hair.
scene-stair_1-count-lost = It has hiccups. You spend most of the way down wedged behind a lamp.
scene-stair_1-blow = Breathe back at it
scene-stair_1-blow-won = The two winds stand forehead to forehead. The party goes down in dead calm.

scene-stair_2 = The Buried Palace
about-scene-stair_2 = Below is a palace of marble, and in its ditch sleeps a blue train. Grey flesh has filled the wagons; the doors open and shut like gills. The chalk arrows of Old Compass lead in at the first door and out at the last.
scene-stair_2-tiptoe = Tiptoe through the wagons
scene-stair_2-tiptoe-won = You step over veins as thick as a leg. It mumbles the name of a station and sleeps on.
scene-stair_2-tiptoe-lost = "Mind the doors," it says, and coughs you all out at the far end.
scene-stair_2-ditch = Wade along the ditch
scene-stair_2-ditch-won = You get past under its belly. At the far end, the water begins to hum.
scene-stair_2-ease = Pull the rail from its side
scene-stair_2-ease-won = It sighs, for the first time without pain, and lets you through. Something lost lies on a seat.
scene-stair_2-ease-lost = The rail comes out, and so does what had gathered behind it. You wade through to the end.
scene-stair_2-purr = Purr it deeper asleep
scene-stair_2-purr-won = It takes you for another train, a small one, and makes room.

scene-stair_3 = The End of the Line
about-scene-stair_3 = No flame will burn in the last tunnel: the sleeper has used the air. Old Compass cut her sign into the wall somewhere in there, to be read with the fingers. Her candle stubs stop at the entrance. Her footprints do not.
scene-stair_3-dash = Go in on one breath
scene-stair_3-dash-won = You read with both hands, lungs bursting. She cut it deep, and kept it short.
scene-stair_3-dash-lost = They drag you out by the rope, blue. Your finger is still drawing the sign on the floor.
scene-stair_3-turns = Take turns, a line each
scene-stair_3-turns-won = One by one you go in, and come out giddy with a scrap of it. The scraps fit.
scene-stair_3-flash = Read by the flash of powder
scene-stair_3-flash-won = Powder needs no air. Flash by flash, the sign jumps out of the wall.

landmark-theatre = the Full House
clue-theatre = Old Compass drew two faces, one laughing and one crying, and wrote: "A house with pillars. They are all still in their seats. Look on the curtain."
about-landmark-theatre = Old Compass knew no songs, so she stood on the stage and recited the names of everyone on the Ark. Yours were among them. It ran for three nights.

scene-theatre_1 = The Cloakroom
about-scene-theatre_1 = Behind the pillars hang a thousand coats, all brushed. A thing with long brass arms bars the inner door and holds out a numbered tag. Nobody goes in dressed for the street. Frost is creeping from under that door.
scene-theatre_1-strip = Hand over your coats
scene-theatre_1-strip-won = It takes your rags as if they were furs. You will get them back, brushed and frozen stiff.
scene-theatre_1-bluff = Say you are the players
scene-theatre_1-bluff-won = The arms fly up in relief and hurry you along. You are very, very late.
scene-theatre_1-bluff-lost = It throws you out by the collar, down the side steps. They end at an unlocked door.
scene-theatre_1-tip = Press brass into its palm
scene-theatre_1-tip-won = The fingers close. It has not seen any coats, and it has not seen you.

scene-theatre_2 = The Audience
about-scene-theatre_2 = Every red seat holds a tall veiled figure, facing an empty stage. They have been waiting since the end of the world for it to begin. The sign is on the curtain, rolled up under the roof, and the curtain falls only after a show.
scene-theatre_2-act = Play what they long to see
scene-theatre_2-act-won = You act out coming home and putting a kettle on. The hall sobs, and the ropes begin to creak.
scene-theatre_2-act-lost = You try comedy. The curtain is let go in haste, and the front row comes up to complain.
scene-theatre_2-truth = Tell them about the well
scene-theatre_2-truth-won = You say who has died of it, and who is next. You had never said it aloud. The ropes creak.
scene-theatre_2-ropes = Climb up and cut the ropes
scene-theatre_2-ropes-won = The curtain starts down on an empty stage. They seem to think it daring.
scene-theatre_2-ropes-lost = You come down with the sandbags, and the curtain follows. It is taken for a tragedy.
scene-theatre_2-music = Give them an Ancient voice
scene-theatre_2-music-won = The crackle alone makes them sit up. They hear it out to the end, and the ropes creak.

scene-theatre_3 = The Applause
about-scene-theatre_3 = The curtain is down, and there is the sign, in tar, as tall as a house. Then the clapping starts. It has been saved up a long time. Plaster falls, the great glass lamp swings, and they will not stop while anyone is left on the stage.
scene-theatre_3-bow = Bow while the others copy
scene-theatre_3-bow-won = You bow until the copy is made, then back away. Behind you, seats tip up one by one.
scene-theatre_3-bow-lost = They call you back, and back, and back. You leave with the sign, on all fours.
scene-theatre_3-tear = Tear it down and run
scene-theatre_3-tear-won = You are in the street with an armful of velvet when the lamp lands.
scene-theatre_3-tear-lost = The curtain comes away with the beam. You dig yourselves out, still holding the sign.
scene-theatre_3-encore = Play on until they sleep
scene-theatre_3-encore-won = You give them every story you have, even that one. The veils droop, and you copy in peace.

landmark-ear = the Great Ear
clue-ear = Old Compass drew a bowl on legs, tipped at the sky, and wrote: "It hears everything and forgets nothing. This one I did not write. I said it."
about-landmark-ear = In the Ear, Old Compass heard the well turn, years before anyone tasted it. Her voice is still there, saying: "Oh, you poor fools. I had better hurry."

scene-ear_1 = The Quiet Field
about-scene-ear_1 = A white bowl as wide as a lake stands on iron legs. It turns toward any sound and gives it back a hundredfold. The grass round it is strewn with larks that sang. The ladder is on the far side of a great deal of gravel.
scene-ear_1-creep = Cross without a sound
scene-ear_1-creep-won = You cross with your boots round your necks. The bowl goes on listening to a beetle.
scene-ear_1-creep-lost = A stomach rumbles. The answer knocks you flat, and you crawl to the ladder with ringing heads.
scene-ear_1-decoy = Leave bullets in a far fire
scene-ear_1-decoy-won = The bowl swings round to quarrel with the fire. You walk up behind it.
scene-ear_1-turf = Lay a path of turf
scene-ear_1-turf-won = Sod by sod, in silence. You have never got on so well together.
scene-ear_1-ring = Ring it deaf
scene-ear_1-ring-won = You thump your chest. The bowl takes up the note, and can hear nothing else.

scene-ear_2 = The Bowl of Voices
about-scene-ear_2 = Everything the Ear ever heard is still going round inside it: rain, sirens, Ancients asking each other what to buy for supper. Old sounds sink, and newer ones ride the rim. Somewhere on the slope a woman of the People is clearing her throat.
scene-ear_2-listen = Pick out her cough
scene-ear_2-listen-won = Only ferry damp gives a cough like that. You follow it to the foot of the mast.
scene-ear_2-listen-lost = You slip, and slide through the day the world ended. You find her on the climb back.
scene-ear_2-call = Call her name
scene-ear_2-call-won = Her voice answers from the mast. So do some others, and those have feathers.
scene-ear_2-sift = Walk it ring by ring
scene-ear_2-sift-won = You find her by the mast. On the way, each of you hears somebody you buried, laughing.
scene-ear_2-probe = Listen with an Ancient ear
scene-ear_2-probe-won = The voices come one at a time, politely. Hers leads to the mast.

scene-ear_3 = The Listening Place
about-scene-ear_3 = Her words gather at the tip of the mast, in a cage the size of a head. So does everything else. Whoever puts their head in will hear the sign, and also the Ark as it is this minute, with all that is said there about those who are away.
scene-ear_3-hear = Put your head in
scene-ear_3-hear-won = You get the sign. At home they are dividing your blankets, but you can hear that it is from fear.
scene-ear_3-hear-lost = You get the sign. At home somebody says your name, and somebody else asks who that is.
scene-ear_3-tune = Turn the Ancients' knobs
scene-ear_3-tune-won = The world fades, and one dry voice gives the sign, twice, slowly, as to a child.
scene-ear_3-tune-lost = A box bursts, and spits something green on you. She gives the sign through the smoke.
scene-ear_3-night = Wait for a lull at home
scene-ear_3-night-won = At last nobody is talking. You hear the sign, and behind it the drip of the well.

landmark-glasshouse = the Glass Summer
clue-glasshouse = Old Compass drew a leaf under a dome, and wrote: "A glass house where a year goes by in an hour. I cut it on a sapling. Do not sit down."
about-landmark-glasshouse = Old Compass carried apple pips from the Ark and planted one at every camp, so that the People would have something to eat when they came after her.

scene-glasshouse_1 = The Green Door
about-scene-glasshouse_1 = A hill of glass, lit from within and packed with leaves. Inside, things grow as fast as water boils. Thorns fill the doorway, flower, wither and fill it again while you watch. An axe hangs in them, well above your heads.
scene-glasshouse_1-hack = Cut faster than it grows
scene-glasshouse_1-hack-won = You carve a tunnel, and it closes on the last one's heels.
scene-glasshouse_1-hack-lost = You all get through, though a twig has had time to grow through your arm.
scene-glasshouse_1-winter = Wait for a hard winter
scene-glasshouse_1-winter-won = The first few are mild. Then the lamps dim, and you crunch through dead sticks.
scene-glasshouse_1-lure = Lure it aside with water
scene-glasshouse_1-lure-won = You pour a puddle by the wall. The whole thicket leans over to drink.
scene-glasshouse_1-burn = Cough fire on it
scene-glasshouse_1-burn-won = You run in over the ash. It is already turning green.

scene-glasshouse_2 = The Hurrying Orchard
about-scene-glasshouse_2 = Blossom, fruit, bare twigs, blossom. Apples fall like hail and are trees before you have stepped over them. Your nails are growing, and breakfast seems a week ago. The oldest tree stands in the middle, holding up the roof.
scene-glasshouse_2-run = Run before autumn comes
scene-glasshouse_2-run-won = You set off in spring and arrive by haymaking, with hair in your eyes.
scene-glasshouse_2-run-lost = Autumn catches you halfway. You wade the rest through windfalls, feeling old.
scene-glasshouse_2-eat = Walk, eating as you go
scene-glasshouse_2-eat-won = You chew steadily through the seasons, and arrive no thinner.
scene-glasshouse_2-graze = Live off the fruit
scene-glasshouse_2-graze-won = The small sour ones are the Ark's own kind. Old cuts close as you walk.
scene-glasshouse_2-graze-lost = The big sweet ones get you there. They glow a little, going down.

scene-glasshouse_3 = The Sapling
about-scene-glasshouse_3 = This is her sapling. Ten people could not join hands round it. The sign is deep inside, under an age of rings, and only a puckered scar shows where. The tree bears the whole glass roof, and heals as fast as it is cut.
scene-glasshouse_3-fell = Split it, and mind the roof
scene-glasshouse_3-fell-won = The trunk opens on the sign, fresh as the day she cut it. Then the glass comes down, and summer is over.
scene-glasshouse_3-reach = Reach into the scar
scene-glasshouse_3-reach-won = In to the shoulder. You read it by touch, and pull free as the wood closes.
scene-glasshouse_3-reach-lost = You read it, but the tree has begun to take you for a graft. Some skin stays behind.
scene-glasshouse_3-lamps = Put out the lamps
scene-glasshouse_3-lamps-won = The tree sleeps, for the first time in its life. You cut a neat window, and read.
scene-glasshouse_3-lamps-lost = No switch does anything. You climb up and smother each lamp with mud, then cut down to the sign.
scene-glasshouse_3-saw = Cut out a wedge
scene-glasshouse_3-saw-won = You work without a breath between strokes. The wedge has the sign on it, and is already budding.

landmark-post = the House of Letters
clue-post = Old Compass drew a horn over a folded paper, and wrote: "A house that sorts things and never sends them. I have written to you there."
about-landmark-post = Old Compass wrote home every week, knowing nothing would be sent. Most of it is distances. One letter says only: "Tell my daughter it was not because of her."

scene-post_1 = Goods Inward
about-scene-post_1 = A house with no windows, rumbling like a stomach. The doors were bricked up long ago. The only way in is a moving black road that carries boxes under an iron fist, and the fist stamps each of them, hard.
scene-post_1-dodge = Roll through between blows
scene-post_1-dodge-won = You go in unstamped, like something that was never sent.
scene-post_1-dodge-lost = You are all inside, and each of you has the date on your back, in purple.
scene-post_1-parcel = Pack yourselves in boxes
scene-post_1-parcel-won = You choose boxes with a wine glass on them. The fist only pats those, but they go the long way.
scene-post_1-postage = Pay into the slot
scene-post_1-postage-won = The slot weighs your brass. A bell rings, and you ride in first class.

scene-post_2 = The Sorting
about-scene-post_2 = Rivers of paper run overhead and underfoot. Iron arms snatch each letter, read it, find that the street is gone, and send it round again. The oldest have worn as soft as moss. One among them all is made of birch bark.
scene-post_2-think = Work out the system
scene-post_2-think-won = The Ark has no street, so it must go with the ships. You follow the right belt to a hatch.
scene-post_2-think-lost = You read addresses until the whole dead city is in your head. The bark goes by, toward a hatch.
scene-post_2-swim = Dive in and be sorted
scene-post_2-swim-won = You are weighed, shaken, found to have no address, and dropped by a hatch just behind the bark.
scene-post_2-stop = Topple a rack on the belts
scene-post_2-stop-won = Parcels burst, and the bark slides off toward a hatch. Something comes to clear up the mess.
scene-post_2-switch = Reset the points
scene-post_2-switch-won = One bent wire sends the bark to a hatch. You pocket the spare parts.
scene-post_2-switch-lost = Everything in the house goes to the hatch at once. You dig.

scene-post_3 = To Be Called For
about-scene-post_3 = The letter lies behind thick glass: "To the People, the Ark." A voice asks for proof that you are the People. Failing that, it will accept a sample of the addressee. A tray slides out, with a needle, and a furnace for the unclaimed lights up.
scene-post_3-blood = Give it a sample
scene-post_3-blood-won = It takes a good deal. "Delivered," says the voice, and all through the house the belts stop to listen.
scene-post_3-swear = Explain who the People are
scene-post_3-swear-won = You say who snores and who owes whom. Nobody would make it up. The glass lifts.
scene-post_3-swear-lost = It gives you a form, and then a form for the form. You get the letter, unsure who you are.
scene-post_3-smash = Break the glass
scene-post_3-smash-won = You snatch it off the lip of the furnace. The sign inside is barely warm.
scene-post_3-smash-lost = The glass holds a moment too long. You rake the letter out of green flames, still legible.
scene-post_3-sign = Let your hands sign for it
scene-post_3-sign-won = Your hand writes a name you never heard, with a flourish. It is on the list.

landmark-queue = the Long Queue
clue-queue = Old Compass drew a row of dots ending at an iron bird, and wrote: "These people have been about to leave for a hundred years. Ask who is last."
about-landmark-queue = Old Compass stood a whole winter in the Queue, and it was the happiest of her life. Then she asked a man to keep her place. He is keeping it still.

scene-queue_1 = Who Is Last?
about-scene-queue_1 = A line of people winds across cracked concrete toward an iron bird. They have huts on wheels, and goats. They are born in line and buried a little ahead of where they began. A woman with a list wants to write a number on your hand.
scene-queue_1-claim = Say you were here before
scene-queue_1-claim-won = You were behind the man in the hat. Someone's grandmother remembers it clearly.
scene-queue_1-claim-lost = You get to the front, passed from mouth to mouth. They have had generations to polish those words.
scene-queue_1-buy = Buy a dead man's number
scene-queue_1-buy-won = The widow counts the food twice. It is a good low number, and you must answer to Boris.
scene-queue_1-shove = Push in
scene-queue_1-shove-won = You reach the front in a dreadful silence. Some who were hoping for the sea pick up their spears.
scene-queue_1-swap = Trade your way up
scene-queue_1-swap-won = A place in the shade for one by a goat, and so on. You reach the front with a profit.
scene-queue_1-swap-lost = One bad trade puts you behind where you started. You get there in the end.

scene-queue_2 = The Arch That Knows
about-scene-queue_2 = At the head of the line stands an empty door frame that screams at iron. The Queue holds that the bird will board when someone passes in silence. Nobody ever has. The elders turn out your pockets with real hope.
scene-queue_2-bare = Go through with nothing on
scene-queue_2-bare-won = Silence. The elders weep, and after long prayers in the wind, they pass your things round the side.
scene-queue_2-plug = Tread its cord loose
scene-queue_2-plug-won = You clank through in holy silence. Far down the line, people begin to pack.
scene-queue_2-plug-lost = The cord bites, and the arch dies with a bang. It is ruled to count as silence.
scene-queue_2-dig = Cut out your old splinter
scene-queue_2-dig-won = So that was the ache. You drop it in the tray and pass without a sound, and the rest are waved by.
scene-queue_2-dig-lost = It takes some finding. You pass in silence, dripping, and the rest are waved by.

scene-queue_3 = The Iron Bird
about-scene-queue_3 = You are the first aboard but one: Old Compass left her sign on the pilot's window, having come in by the wheel. The bird has no engines. A birch grows through it. At the foot of the steps, the whole Queue waits to hear when it leaves.
scene-queue_3-truth = Tell them the truth
scene-queue_3-truth-won = A long quiet. Most close up the line again, but a few ask the way to the Ark.
scene-queue_3-truth-lost = They throw luggage. You run with the sign, and a couple of them run with you.
scene-queue_3-lie = Announce a short delay
scene-queue_3-lie-won = They thank you. They bring a baby for you to bless. Only a couple see your face, and follow you out.
scene-queue_3-slip = Slip out through the hold
scene-queue_3-slip-won = You crawl out between leaking drums, with the sign and a couple of stowaways. The Queue goes on waiting.

landmark-gate = the Morning Gate
clue-gate = Old Compass drew a line with one gap in it, and wrote: "The Zone has a wall, and the wall has a gate. It opens to those who know enough. I did not."
about-landmark-gate = Old Compass got as far as the Gate, and spent her last years oiling the hinges. Her map ends with a road, the word "Klondike", and room to go on.

scene-gate_1 = The Bare Strip
about-scene-gate_1 = The wall runs from one end of the sky to the other. Before it lies a strip of raked sand where nothing has ever been let grow, and glass eyes on poles follow the birds across it. A crooked row of pegs, tied with rag, leads toward the gate.
scene-gate_1-pegs = Follow her pegs
scene-gate_1-pegs-won = Some have fallen, but you know her stride by now. You step where she would have.
scene-gate_1-pegs-lost = One peg has been moved by frost. The sand stands up, and throws you the rest of the way.
scene-gate_1-road = Walk up the road, openly
scene-gate_1-road-won = The road is safe right up to the wall. There, someone who was never relieved asks for your pass.
scene-gate_1-drain = Crawl up the drain
scene-gate_1-drain-won = All the Zone drains this way. You come up under the wall, shining faintly.
scene-gate_1-eyes = Shoot out the glass eyes
scene-gate_1-eyes-won = The poles droop one after another. Blind, the sand is only sand.
scene-gate_1-eyes-lost = You miss one, and it does not miss you. The others cross while it is busy.

scene-gate_2 = The Gatehouse
about-scene-gate_2 = Old Compass sits at the Ancients' desk in her coat, long dead, facing a wall of switches. Years of her guesses are chalked on the floor, each crossed out. The gate asks questions to learn if those inside are people again. At last, you can read them.
scene-gate_2-answer = Answer as the Ark has learned
scene-gate_2-answer-won = Every odd thing you ever carried home is in it somewhere. The lamps turn green, row by row.
scene-gate_2-answer-lost = Each wrong answer shrieks in your skull. You run out of wrong ones, and the lamps turn green.
scene-gate_2-chalk = Finish her working
scene-gate_2-chalk-won = You go through it all, as the hand grows shakier. She was one answer short. The lamps turn green.
scene-gate_2-wires = Go round the questions
scene-gate_2-wires-won = You join the asking wire to the answering one. The gate agrees with itself, and the bolts draw.
scene-gate_2-wires-lost = The missing length of wire turns out to be you. The bolts draw.

scene-gate_3 = The Way Out
about-scene-gate_3 = The bolts are drawn, and a thread of clean wind comes through the crack. The hinges are thick with her oil. It remains to move two slabs the size of the Ark, and to light the great lamp on the wall, which the People watch for every night.
scene-gate_3-push = Put your shoulders to it
scene-gate_3-push-won = It swings like a cupboard door. You light the lamp over the Klondike road, and far behind, the Ark's horn answers.
scene-gate_3-push-lost = It gives by fingers, and takes skin for each. You crawl up to light the lamp. Far off, the Ark's horn answers.
scene-gate_3-crank = Wind it open by hand
scene-gate_3-crank-won = Turn by turn, the road to the Klondike widens. You light the lamp, and sit down beside her to wait for the People.
scene-gate_3-engine = Wake the Ancients' engine
scene-gate_3-engine-won = The gate rolls back, and the lamp lights itself. In the west a spark answers, then a string of them. The People are coming.
scene-gate_3-engine-lost = The engine opens the gate, and bursts. It burns higher than any lamp, and the People cannot miss it.
scene-gate_3-powder = Blow the counterweight loose
scene-gate_3-powder-won = All that money goes off at once, and the gate flies wide. You light the lamp, though the People surely heard.

landmark-baths = the Dry Baths
clue-baths = Old Compass drew a fish with no waves over it, and wrote: "The water left long ago, but the swimming stayed. Look on the bottom. Breathe first."
about-landmark-baths = Old Compass lived half her life on a ship and never let on that she could not swim. She learned here, with nobody looking. The rail has a notch for each length, and there are ninety.

scene-baths_1 = The Shallow End
about-scene-baths_1 = A tiled pit as long as a street, and quite dry. Yet dead leaves float level with the brim, and under them a pike hangs in plain air. The side walks have fallen in. The pike is about as long as you are.
scene-baths_1-swim = Swim a rope across
scene-baths_1-swim-won = The nothing bears you up nicely. You haul the others over too fast for the pike.
scene-baths_1-swim-lost = You get the rope over, and the pike gets a mouthful. Your blood hangs behind you in a cloud.
scene-baths_1-feed = Throw the pike a dinner
scene-baths_1-feed-won = It follows the crusts down, and you paddle across its ceiling.
scene-baths_1-raft = Lash benches into a raft
scene-baths_1-raft-won = You row over the bare tiles at twice your own height. The oars drip dust.

scene-baths_2 = The Wave
about-scene-baths_2 = Halfway along, a horn sounds. The Ancients liked a storm while they bathed, and the machine behind the grating still makes one. There is nothing to see but the benches at the far end, going up one after another.
scene-baths_2-duck = Watch the benches, and duck
scene-baths_2-duck-won = You shout, and everyone goes under. A great weight of nothing rolls over your backs.
scene-baths_2-duck-lost = There was a second one behind it. It delivers you to the deep end, by way of the wall.
scene-baths_2-cling = Cling on, hand over hand
scene-baths_2-cling-won = Wave after wave breaks on you. You are chilled through, and have nothing to wring out.
scene-baths_2-pour = Pour real water on it
scene-baths_2-pour-won = It spreads into a shining skin. Waves that can be seen are easily dodged.
scene-baths_2-choke = Push scrap through the grating
scene-baths_2-choke-won = The machine chews, and thinks better of the storm. You cross on a gentle swell.

scene-baths_3 = The Deep End
about-scene-baths_3 = Her sign is scratched on the bottom, far under the jumping tower, too small to read from here. Hundreds of little gold fish live over it, and come to your fingers. Beside it is a plug, on a chain that you can reach.
scene-baths_3-dive = Swim down to it
scene-baths_3-dive-won = You read it with your ears aching, and rise through the gold.
scene-baths_3-dive-lost = You read it, and then believe your eyes and breathe in. They pump a lot of nothing out of you.
scene-baths_3-plug = Pull the plug
scene-baths_3-plug-won = It gurgles for a long time. You walk down to the sign, trying not to tread on the fish.
scene-baths_3-board = Go off the top board
scene-baths_3-board-won = Someone said that you would not dare. It takes you right to the sign, forehead first.

landmark-labels = the Hall of Labels
clue-labels = Old Compass drew a pot with a card under it, and wrote: "In this house everything is what its label says. Let nobody pin anything on you."
about-landmark-labels = Old Compass was forever getting lost. Here she wrote herself a card, "Knows the way", and sewed it into her coat. The cards do not work out of doors. She never found that out.

scene-labels_1 = Bear, Defending Her Young
about-scene-labels_1 = Everything here has a little card, and obeys it. A streak of rust marked "Sword" has cut through its shelf. The inner door is filled by an old hide full of sawdust. You read her card, and she turns her head.
scene-labels_1-fight = Knock the stuffing out of her
scene-labels_1-fight-won = You go in over a heap of sawdust. It is still trying to stand in front of something.
scene-labels_1-fight-lost = The claws were always real. The others slip by while she is using them.
scene-labels_1-cubs = Label yourselves "Her young"
scene-labels_1-cubs-won = She has waited so long. Each of you is washed with a felt tongue, twice, and let out to play.
scene-labels_1-shoot = Shoot off the card
scene-labels_1-shoot-won = The card flutters down. She is nothing in particular, and you move her aside.
scene-labels_1-shoot-lost = You shoot off only the last three words. Plain "Bear" cuffs you and wanders away.
scene-labels_1-amend = Dart in and add a word
scene-labels_1-amend-won = You write "Dancing". She treads on your foot, and waltzes away down the hall.

scene-labels_2 = Early People
about-scene-labels_2 = The way leads through a plaster cave with a cloth fire. Its card says: "Early people. They had few words and died young." The tools look a lot like yours. One step in, you forget the name for that hot thing.
scene-labels_2-grunt = Be early for a while
scene-labels_2-grunt-won = Go in. Big dark. Hold hands. Come out. Most of the long words return by and by.
scene-labels_2-correct = Put the card right
scene-labels_2-correct-won = "They did their best, and knew a lot about roots." You come out knowing it too.
scene-labels_2-correct-lost = You fix "few words", but not "died young". You reach the other side eloquent and half dead.
scene-labels_2-ice = Go round by "The Ice Age"
scene-labels_2-ice-won = It is ten paces of cotton wool and salt. You have never been so cold in your lives.

scene-labels_3 = Meaning Unknown
about-scene-labels_3 = Her sign is on a slate in the last case. Somebody tidy has labelled it "Meaning unknown", and so it is: the eye slides off. The card is locked in with it, and the glass is wired to a bell. You have one blank card.
scene-labels_3-guess = Copy it without understanding
scene-labels_3-guess-won = You draw it as you would a crack in a wall. At the window, the copy starts to make sense.
scene-labels_3-guess-lost = You get it down at last, but it has spread. For a while you cannot see the point of your boots.
scene-labels_3-expert = Label one of you "Expert"
scene-labels_3-expert-won = You explain the sign, and what is wrong with everyone's questions. Nobody will sit by you.
scene-labels_3-smash = Break the case
scene-labels_3-smash-won = You snatch the slate and the thing next to it. The bell brings two men labelled "Guard".

landmark-eater = the Land Eater
clue-eater = Old Compass drew a toothed wheel on a long neck, and wrote: "It eats the land in front, and lays it down behind as it was. Nearly. Look for my heap of stones."
about-landmark-eater = Old Compass set out with a brother, of whom the Ark never speaks. She buried him where the Eater would keep moving the grave. The stone says: "He wanted to see a bit more."

scene-eater_1 = The Next Mouthful
about-scene-eater_1 = A machine the size of a hill walks round and round one meadow, eating it with a wheel of buckets. Her heap of stones has just gone in, and the only way after it is through. A ladder hangs by the jaws.
scene-eater_1-leap = Leap for the ladder
scene-eater_1-leap-won = You catch the last rung and kick it down. A birch goes past you, roots first.
scene-eater_1-leap-lost = A bucket flings you against the ladder, which at least knocks it down for the others.
scene-eater_1-lie = Lie in the grass and be eaten
scene-eater_1-lie-won = Sky, earth, sky, earth. You are tipped out indoors with a surprised hare.
scene-eater_1-gristle = Give it scrap to chew
scene-eater_1-gristle-won = The wheel stops to work something out of its teeth. You climb up by the gums.
scene-eater_1-rig = Rig a line to its neck
scene-eater_1-rig-won = It lifts its head to swallow, and winds you all up like washing.

scene-eater_2 = The Meadow in Parts
about-scene-eater_2 = Inside, the meadow goes by on belts, taken apart: stones on one, worms on another, dew in a pipe. Iron fingers feel each thing, to put it back later. They cannot tell what part of a meadow you are.
scene-eater_2-shrubs = Stand still and be bushes
scene-eater_2-shrubs-won = You ride out with the hazels. Somebody is given a bird's nest to hold.
scene-eater_2-shrubs-lost = You are passed as bushes, but untidy ones. It prunes you.
scene-eater_2-ore = Pass for a seam of brass
scene-eater_2-ore-won = The fingers take the bullets, trembling with old joy. The rest of you is let out as slag.
scene-eater_2-muck = Go down with the muck
scene-eater_2-muck-won = Nothing checks that pipe. The meadow's Rot is in it, being saved to put back too.

scene-eater_3 = Nearly as It Was
about-scene-eater_3 = The meadow is laid again from memory, and the memory is going. The birches have fur. There are now thirty heaps of stones, each with her rag and her sign, no two signs alike. Only one heap has somebody under it.
scene-eater_3-compare = Work back through the mistakes
scene-eater_3-compare-won = Each is a bad copy of another. You follow them back until the hand is hers.
scene-eater_3-compare-lost = You find the first one, and then lie wondering if you were put back right yourself.
scene-eater_3-dig = Open the heaps
scene-eater_3-dig-won = Under most is its best try at a man, in clay. The real one is wrapped in her blanket.
scene-eater_3-watch = Watch it come round again
scene-eater_3-watch-won = It gulps down twenty-nine. One it lifts whole, and sets down very slowly.

landmark-kettles = the Cloud Kettles
clue-kettles = Old Compass drew three fat jugs with wool coming out, and wrote: "This is where the weather is made. I left the sign with a small cloud. It bites."
about-landmark-kettles = Old Compass reared a cloud from a wisp and taught it the way to the Ark. That is the drizzle which the People have cursed every washday. Now that it has met you, it will come daily.

scene-kettles_1 = Spoiled Weather
about-scene-kettles_1 = Three stone jugs, taller than anything, are breathing out clouds. The ones that went wrong are dumped in the yard: a waist-high blizzard, hail that falls sideways, a yellow rain, a fog gone hard. The door is beyond.
scene-kettles_1-hail = Lead the way through the hail
scene-kettles_1-hail-won = You walk crabwise under a tin lid, with the others in your lee.
scene-kettles_1-hail-lost = The others arrive without a mark. You have all of theirs, down one side.
scene-kettles_1-snow = Wade through the blizzard
scene-kettles_1-snow-won = Above the belt it is a mild day. Below it, your legs are lost in a terrible winter.
scene-kettles_1-rain = Stroll through the yellow rain
scene-kettles_1-rain-won = It is warm and soft, and takes the colour out of your coats.
scene-kettles_1-fog = Find footing on the fog
scene-kettles_1-fog-won = The grey lumps bear and the white do not. You lead everyone over the top of the weather.

scene-kettles_2 = The Weather Cook
about-scene-kettles_2 = An old man cooks the Zone's weather. His only recipe is one week's forecast. He cannot leave the spoon, so he has never been out in any of it. He asks shyly how people like it. The roof key is on his belt.
scene-kettles_2-praise = Find something nice to say
scene-kettles_2-praise-won = You recall one evening, after rain. "That was mine!" You get the key, and the recipe.
scene-kettles_2-praise-lost = You mention the sleet. He defends it flake by flake before he gives up the key.
scene-kettles_2-stir = Stir while he steps outside
scene-kettles_2-stir-won = Your arms give out before he is back, soaked and beaming. "It comes down!" he says. The key is yours.
scene-kettles_2-steal = Lift the key in the steam
scene-kettles_2-steal-won = He is still telling you about his plans for autumn when you reach the stairs.
scene-kettles_2-steal-lost = You get the key, and a ladle of half-cooked thunder down your neck.

scene-kettles_3 = The Runt
about-scene-kettles_3 = On the rim of the jug lives a cloud no bigger than a calf. She taught it one trick: to rain her sign on dry stone. It comes rushing at the sound of boots, sees that they are the wrong boots, and turns black.
scene-kettles_3-water = Let it drink from your hands
scene-kettles_3-water-won = It takes flask after flask, turns white, and does its trick three times running.
scene-kettles_3-scold = Talk to it as she would
scene-kettles_3-scold-won = "Well, get on with it, you damp fool." It rains the sign at once, quivering with joy.
scene-kettles_3-scold-lost = You try being sweet. It draws the sign in lightning, and you are standing on part of it.
scene-kettles_3-wring = Catch it and wring it out
scene-kettles_3-wring-won = It takes all of you, so the shock goes through all of you. The sign drips out.

landmark-beacon = the Yesterday Light
clue-beacon = Old Compass drew a tower with one long ray, and wrote: "Where its light falls, nothing has happened yet. Keep in step with it. Do not get fond of anyone."
about-landmark-beacon = Old Compass hated the Ancients all her life, and spat when they were named. She watched them from here for one night, and wrote on the sill: "They were only carrying the shopping home."

scene-beacon_1 = The Bridge That Was
about-scene-beacon_1 = A striped tower stands in a harbour of black ooze, turning its lamp. Wherever the beam falls the old world is back, solid, for a count of ten. It shows you a handsome bridge. Then it moves on, and there are stumps.
scene-beacon_1-run = Run while there is a bridge
scene-beacon_1-run-won = Eight, nine, and you are across. A man with a dog has told you to look where you are going.
scene-beacon_1-run-lost = The bridge takes a count of twelve. You do the last two in the ooze.
scene-beacon_1-piers = Go one stump at a time
scene-beacon_1-piers-won = A few steps on fine paving, then a long wait on one leg in the dark. And again.
scene-beacon_1-wade = Trust only the ooze
scene-beacon_1-wade-won = You get across. Swans glide after you in the beam, and when it passes they are toads.

scene-beacon_2 = Supper at the Tower
about-scene-beacon_2 = In the dark this is a burnt kitchen, with bones at the table and rubble on the stairs. Then a gleam comes round: soup, a family, clear stairs behind the father's chair. A girl moves along the bench to make room.
scene-beacon_2-sup = Sit down to supper
scene-beacon_2-sup-won = Afterward they show you upstairs. The light passes, and takes the soup, and your breakfast with it.
scene-beacon_2-warn = Warn them
scene-beacon_2-warn-won = The father gets up and hides something under the stairs for you. In the dark, it is still there.
scene-beacon_2-warn-lost = They jump up in terror, and you slip by. Next time round they are eating again, and she makes room.
scene-beacon_2-dig = Shut your eyes and dig
scene-beacon_2-dig-won = You clear the stairs by feel. Every so often, someone asks if you want bread.
scene-beacon_2-dig-lost = The light puts your rafter back in the ceiling. The dark drops it on you. You crawl upstairs.
scene-beacon_2-excuse = Say that you are expected home
scene-beacon_2-excuse-won = Your voice cracks on it. The mother looks at you, and tells the father to move his chair.

scene-beacon_3 = Not Yet Painted
about-scene-beacon_3 = She painted her sign on the glass of the lamp, so while it burns she has not painted it yet. It would be easy to put out, and there is no lighting it again. Down in the beam, small people are waiting for a tram.
scene-beacon_3-douse = Put out the lamp
scene-beacon_3-douse-won = The sign comes up as the glass cools. The tram had just turned the corner.
scene-beacon_3-shade = Shade the glass with your body
scene-beacon_3-shade-won = The others copy it in your shadow. Until they finish you have not been born, and it stays with you.
scene-beacon_3-trim = Turn it down, very gently
scene-beacon_3-trim-won = The town has a short dusk, and the sign shows through. You turn the day back up.
scene-beacon_3-trim-lost = The knob slips round to the last day. You read the sign, scorched, in the dark that follows.

landmark-cages = the Kind Cages
clue-cages = Old Compass drew a long nose holding a key, and wrote: "The beasts run the cages now, and we are very rare. They mean well. Ask for the oldest."
about-landmark-cages = Old Compass was carried in here with a broken leg. She picked the lock on the first night, and stayed two months. Nobody had ever looked after her before, and she bit them twice.

scene-cages_1 = A Rare Find
about-scene-cages_1 = The beasts got out long ago, and keep the place going as they were shown. Apes in green aprons are raking the paths. One sees you, lays down his rake with shaking hands, and tiptoes off for the net and the darts.
scene-cages_1-caught = Let yourselves be caught
scene-cages_1-caught-won = A sting, and a ride in a barrow. You have been weighed, and cannot stop yawning.
scene-cages_1-hide = Slip through the bushes
scene-cages_1-hide-won = You get well inside. Behind you, they are taking a cast of your footprint.
scene-cages_1-hide-lost = The net gets you all in one knot. You roll off down the path in it, and cut your way out.
scene-cages_1-visit = Hand out food, like visitors
scene-cages_1-visit-won = Visitors! They remember those. They beg through a fence that is not there, and wave you on.
scene-cages_1-display = Beat your chest
scene-cages_1-display-won = They back off with respect, and one of them shows you how to cup your hands.
scene-cages_1-display-lost = The biggest takes it for a question, and answers. You are all led in by the hand.

scene-cages_2 = Your Natural Home
about-scene-cages_2 = Every path ends in the pen kept ready for people: a sofa, a lamp, a tyre on a rope. The gate clicks. Deer crowd to the rail with their young. Only the sick and the very well settled are taken to the oldest.
scene-cages_2-sham = Sham a sickness
scene-cages_2-sham-won = Berry juice makes a fine rash. You are all rushed off in the best barrow.
scene-cages_2-sham-lost = You overdo it. They take you to the oldest, but first there is a pill meant for a camel.
scene-cages_2-thrive = Settle in nicely
scene-cages_2-thrive-won = You sit on the sofa and bicker until they are satisfied. It is a very good sofa.
scene-cages_2-bars = Bend the bars at the back
scene-cages_2-bars-won = They were made for keeping Ancients in. You step through to the big house.
scene-cages_2-bars-lost = One snaps with a clang. You reach the big house, and so do the dogs.

scene-cages_3 = The Oldest
about-scene-cages_3 = She is grey and as big as a hut, with the keys on her tusk. She remembers the sign, and can draw it with her nose. But she let one of your kind go once, and it never came back. The nose closes gently on your wrist.
scene-cages_3-plead = Tell her about your herd
scene-cages_3-plead-won = At the part about the bad water hole she lets go, and smooths a patch of sand.
scene-cages_3-plead-lost = She is so moved that she hugs you. She draws the sign while you are being brought round.
scene-cages_3-tags = Be tagged and released
scene-cages_3-tags-won = You get the sign, and a tin clip through every ear. The apes watch you go back to the wild.
scene-cages_3-bolt = Promise to stay, then bolt
scene-cages_3-bolt-won = She draws it happily, and at length. Once you are over the wall, she sends the dogs to fetch you.
scene-cages_3-grieve = Ask to see the empty cage
scene-cages_3-grieve-won = The straw is changed daily. You cry, she feels your face, and then she draws it and lets you go.
