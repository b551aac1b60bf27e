### The Ark's folk, and what they bring to the party when it comes home.

person-captain = the Captain
about-person-captain = Keeps the gate and the ship's customs. She may be aground, but he does not want to leave her.
person-sorrel = Granny Sorrel
about-person-sorrel = Midwife and nurse. She pulled most of the People into the world, and will not leave one behind.
person-cinder = Cinder
about-person-cinder = The smith. He wants things built, and finds out afterward what they were holding up.
person-magpie = Magpie
about-person-magpie = The trader. She wants full stores and a profit, and nobody has starved on her books yet.
person-reader = the Reader
about-person-reader = He wants everything known and written down, including what you would rather he did not.
person-pip = Pip
about-person-pip = Nine years old. She wants to go out with the party, and has been packed since she was six.

scene-tide_due = The Tide Is Due
about-scene-tide_due = By his grandfather's tables, the Captain makes it that the sea comes back on Thursday. He wants all hands to tar the hull. Cinder wants the tar for your boots, and mentions that there have been Thursdays before.
scene-tide_due-hull = Tar the hull
scene-tide_due-hull-won = You tar until your backs lock. No sea comes, but it rains, and the hull keeps it in.
scene-tide_due-boots = Tar your boots
scene-tide_due-boots-won = The Rot slides off them nicely. The Captain, unready, has to put off the sea.
scene-tide_due-buckets = Lay on a small tide
scene-tide_due-buckets-won = All night you slosh buckets at his porthole, giggling. One of you is the gull.

scene-ships_papers = The Ship's Papers
about-scene-ships_papers = While the Captain waits for his tide, the Reader has unstuck the great brass book on which captains are sworn. It is a list of soups, with prices. The Ark never saw the sea. People came aboard to have dinner.
scene-ships_papers-read = Have it read out on deck
scene-ships_papers-read-won = The last page says where the grocers lived. The Captain stays at attention through the puddings.
scene-ships_papers-lose = Take the book away with you
scene-ships_papers-lose-won = It weighs as much as a calf. He sees the corner of it in your pack, and salutes.
scene-ships_papers-tell = Break it to him in private
scene-ships_papers-tell-won = "I can read," he says. "So could my father." He lends you his best lookout.
scene-ships_papers-tell-lost = He thanks you, takes off his cap, and cannot think where to put it.

scene-last_to_leave = Last to Leave
about-scene-last_to_leave = Soup or no soup, a captain leaves last. So he has found an old stoker who refuses to go, and is bringing him dinners to keep him refusing. Granny Sorrel will have them both on a wagon if she has to sew them to it.
scene-last_to_leave-carry = Carry the stoker ashore
scene-last_to_leave-carry-won = He holds on to every door on the way. The Captain walks behind, shutting them.
scene-last_to_leave-stay = Let the stoker stay
scene-last_to_leave-stay-won = He is logged as part of the boiler, so the Captain is free to go. You get the boiler's rations.
scene-last_to_leave-wheel = Bolt his wheel to a wagon
scene-last_to_leave-wheel-won = He walks round her twice, and asks what she draws. The cheer goes with you for miles.

scene-iron_mule = Three Legs of a Mule
about-scene-iron_mule = Cinder has built most of a mule that will never need feeding. For the fourth leg he wants the iron post that holds up the lower deck. The Captain says it has always stood there. "Then it could do with a walk."
scene-iron_mule-post = Saw through the post
scene-iron_mule-post-won = The mule walks out under your packs. Below decks, the People learn to stoop.
scene-iron_mule-scrap = Make the leg from your scrap
scene-iron_mule-scrap-won = It comes out a little short. The mule will carry anything, bearing left.
scene-iron_mule-springs = Break it up for gun springs
scene-iron_mule-springs-won = Your weapons have never worked so sweetly. Cinder had already picked a name.

scene-mule_kicks = A Better Foot
about-scene-mule_kicks = The iron mule has trodden on the girl who oils it. Cinder has forged her a new foot, and keeps pointing out how much better it is than the other one. Granny Sorrel has come to the forge with a sledgehammer.
scene-mule_kicks-improve = Let him go on improving it
scene-mule_kicks-improve-won = It is quite safe now, and carries more. Finding the fault took two more oilers.
scene-mule_kicks-oil = Do the oiling yourselves
scene-mule_kicks-oil-won = You find out which end kicks. It is both.
scene-mule_kicks-smash = Hold it still for her
scene-mule_kicks-smash-won = It takes her an hour. He sets its oil can down by your weapons, and goes to bed.

scene-one_load = One Load
about-scene-one_load = The iron mule can pull one sledge east. Cinder loaded his anvil, without which the new country will not have a nail. In the night Granny Sorrel got it off, nobody knows how, and put on two sisters who cannot walk.
scene-one_load-sisters = The sisters ride
scene-one_load-sisters-won = They sew you deeper packs for it. Cinder greases the anvil and tucks a sack round it.
scene-one_load-anvil = The anvil rides
scene-one_load-anvil-won = The sisters will stay, and quite understand. He hammers at your weapons all night, very loudly.
scene-one_load-ahead = Lug the anvil ahead yourselves
scene-one_load-ahead-won = You will take it in turns. It rings softly whenever somebody swears.

scene-ark_water = Genuine Ark Water
about-scene-ark_water = The well water has begun to glow a little, and strangers will pay for anything that glows. Magpie has forty bottles labelled as a cure. Granny Sorrel asks what it cures. "Our being out of flour," says Magpie.
scene-ark_water-sell = Cry it at the crossroads
scene-ark_water-sell-won = It is gone by noon. The buyers have all had a good look at your faces.
scene-ark_water-lamps = Relabel it as night lights
scene-ark_water-lamps-won = You keep one to light the camp. Sorrel asks how many of the buyers can read.
scene-ark_water-smash = Use the bottles for practice
scene-ark_water-smash-won = Forty green splashes in the dusk. You have not had such an evening in years.

scene-satisfied_customers = Satisfied Customers
about-scene-satisfied_customers = The people who bought Magpie's bottles are at the gate, grey and bald, carrying their sick. They have not come to complain. They think they did not drink enough, and they have brought everything they own.
scene-satisfied_customers-more = Sell them more
scene-satisfied_customers-more-won = A woman kisses your hand. She will not have any herself, it is all for the boy.
scene-satisfied_customers-confess = Own up, and open the gate
scene-satisfied_customers-confess-won = Three come in to be nursed. Two others ask which road you usually take.
scene-satisfied_customers-rain = Fill the bottles with rain
scene-satisfied_customers-rain-won = They mend, and tell you of buried wonders. Magpie is shaken: she has sold a thing that works.

scene-ship_for_sale = Ship for Sale
about-scene-ship_for_sale = Only the good half of the story of Magpie's water has travelled. Now that the People are packing, she has a buyer for the Ark, well included. He has a cart of flour and two girls. The smaller is choosing a bunk.
scene-ship_for_sale-sell = Shake on it
scene-ship_for_sale-sell-won = Magpie counts the sacks three times, so as not to look up. The girl picks yours.
scene-ship_for_sale-along = Tell him to come east instead
scene-ship_for_sale-along-won = They come, and keep their flour. Magpie takes three dinners a day out of your share.
scene-ship_for_sale-cap = Make Magpie look at the girl
scene-ship_for_sale-cap-won = She nails the well shut, and overpays him for the empty cart. You may use it, if you never tell.

scene-sneezing_sack = A Sack Sneezes
about-scene-sneezing_sack = One of the sacks laid out for your next trip has sneezed. In it is Pip, with a crust and a fork for fighting. She has left Granny Sorrel a note to say that she is in the other room.
scene-sneezing_sack-take = Say "bless you" and tie it up
scene-sneezing_sack-take-won = The sack keeps quiet as far as the ditch. Then it wants to know what everything is.
scene-sneezing_sack-return = Deliver the sack to Sorrel
scene-sneezing_sack-return-won = It comes back full of pies. Pip tells everybody that she never knew you.
scene-sneezing_sack-teach = Make her learn the trade first
scene-sneezing_sack-teach-won = She asks why until dawn. Some of it you had never thought about.

scene-second_party = The Second Party
about-scene-second_party = Pip has led an expedition of her own: four little ones, out by the anchor hole, to a cellar full of tins. She did everything the way you do. She is standing very straight, with three little ones and a mitten.
scene-second_party-search = Run, and let her show the way
scene-second_party-search-won = The fourth is on a wardrobe, ringed by dogs. You lift him down, and they make a note of you.
scene-second_party-watch = Lock her in and send the watch
scene-second_party-watch-won = They bring back the boy, and tins for you. She is not told until morning, as a lesson.
scene-second_party-shots = Fire shots for him to walk to
scene-second_party-shots-won = At the sixth he comes out of the reeds. Pip hands you her map of cellars, and resigns.

scene-pip_unpacks = Pip Is Not Coming
about-scene-pip_unpacks = Everyone is going out at last, and Pip will not. Since the night of the mitten she has known what is there. She is down in the hold, in her old sack, and says that somebody has to help the Captain mind the ship.
scene-pip_unpacks-charge = Put her in charge of the small
scene-pip_unpacks-charge-won = She counts them hourly, and drills your watch too. The Captain puts away a very small cap.
scene-pip_unpacks-afraid = Say that you are frightened too
scene-pip_unpacks-afraid-won = You compare lists until morning. Hers is longer, and she comes out to show you.
scene-pip_unpacks-load = Load the sack as it is
scene-pip_unpacks-load-won = Sorrel slips you the best of the larder. From the sack there is not one question.

scene-roll_call = Roll Call
about-scene-roll_call = By custom the roll is called until everyone has answered. "{ CAP($what) }," reads the Captain. He leaves the proper pause, and reads it again. That is five times now. The soup is cold, and nobody has moved.
scene-roll_call-answer = Answer "Here"
scene-roll_call-answer-won = He makes his tick. The ration will go on being issued, and you will have to eat it.
scene-roll_call-say = Tell them how it happened
scene-roll_call-say-won = Told aloud, it has three places where you could have turned back. The Reader gets them all.
scene-roll_call-stand = Stand as long as it takes
scene-roll_call-stand-won = Toward dawn his voice gives out. He goes on leaving the pauses.

scene-minding_the_snail = Until I Get Back
about-scene-minding_the_snail = { CAP($what) } gave Pip a snail to mind "until I get back". She has minded it very well. She has been told, twice, and she understood. She is at the gate with the jar, and only wants to know how long it is for now.
scene-minding_the_snail-longer = Say "a little longer"
scene-minding_the_snail-longer-won = She takes to sitting up on the wall with a lamp. Seeing it, nobody can doze on watch.
scene-minding_the_snail-hers = Say that it is hers to keep
scene-minding_the_snail-hers-won = "I don't want it," she says. "I want to give it back."
scene-minding_the_snail-bring = Take her along to give it back
scene-minding_the_snail-bring-won = She packs the jar and a spare leaf. She is rehearsing how much it has grown.

scene-two_columns = Two Columns
about-scene-two_columns = The Reader has a column for the living and one for the dead, and asks where { $what } should go. You say: alive, when you last looked round. His pen waits. Someone has put a supper by, under a bowl.
scene-two_columns-truth = Have him write that you left
scene-two_columns-truth-won = He rules a third column. He makes it narrow, and looks at you.
scene-two_columns-quick = Say it was quick, and brave
scene-two_columns-quick-won = The Captain has a song made of it. The worst is that it is good to march to.
scene-two_columns-look = Send people to look
scene-two_columns-look-won = Three go. Two come back, with a careful map of all the places where there was nobody.

scene-done_again = Who Tied This?
about-scene-done_again = Granny Sorrel has { $what } on the table, and is asking who tied this bandage, and with which foot. It must all be opened and done again. Her last poppy is promised to a woman near her time.
scene-done_again-hold = Hold the patient down
scene-done_again-hold-won = You see close up how it is done. The patient begs each of you in turn, by name.
scene-done_again-own = Bring out your own medicine
scene-done_again-own-won = She sews at her leisure, then rubs goose fat into the lot of you, against next time.
scene-done_again-plum = See what Magpie has put by
scene-done_again-plum-won = It was plums once. The patient sings throughout, and there is some left for the road.

scene-packs_turned_out = What You Had Room For
about-scene-packs_turned_out = The Ark had one trouble, { $what }, and you knew of it. Granny Sorrel has you turn out your packs on deck, to see what you did find room for. She holds up each thing and asks what it is good for.
scene-packs_turned_out-list = Let her do your packing
scene-packs_turned_out-list-won = In go needles, a basin and nine empty jars. Next time you will have no excuse.
scene-packs_turned_out-retort = Tell her to go herself
scene-packs_turned_out-retort-won = She looks down at her bad knees. Magpie, who likes a hard heart, marks your map for you.
scene-packs_turned_out-rations = Give up your road rations
scene-packs_turned_out-rations-won = She takes it all, and then puts one onion back.

scene-gratitude_keeps = While It Is Fresh
about-scene-gratitude_keeps = That is one trouble less: { $what }. People keep pressing things on you: a spoon, a boiled egg, somebody's only blanket. Magpie says gratitude keeps for two days at most, and offers to collect it properly.
scene-gratitude_keeps-collect = Send her round with a basket
scene-gratitude_keeps-collect-won = The basket comes back heaped. Those who gave only thanks have been written down.
scene-gratitude_keeps-feast = Call for a feast instead
scene-gratitude_keeps-feast-won = Pip is allowed to stay up, and acts the whole trip on a table. You come out of it well.
scene-gratitude_keeps-refuse = Give it all back
scene-gratitude_keeps-refuse-won = They will not be beaten. At dawn the blanket's owner is at the gate, wearing your pack.

scene-roof_and_nails = Roof, Pipes and Nails
about-scene-roof_and_nails = Cinder has been over your new outpost, { $what }, with a knotted string. He wants the roof, the pipes and the nails. Granny Sorrel wants to send the coughing children there. They would need the roof.
scene-roof_and_nails-strip = Let him have the iron
scene-roof_and_nails-strip-won = He makes you something from the gutter. The din has woken everything for miles.
scene-roof_and_nails-children = Send the children
scene-roof_and_nails-children-won = They go with half your provisions. The one who was given up for lost is seen up a tree.
scene-roof_and_nails-stall = Let Magpie open a stall there
scene-roof_and_nails-stall-won = She charges passers-by a secret each to stand out of the rain, and chains up the pipes.

scene-trouble_at_heel = Wipe Your Feet
about-scene-trouble_at_heel = The lookout has sighted { $what } on your trail. By custom, whoever leads trouble to the gate sleeps outside it. The Captain has the bar in his hands. Granny Sorrel has her foot in the gap.
scene-trouble_at_heel-outside = Sleep outside
scene-trouble_at_heel-outside-won = You listen to the reeds all night. About midnight, the Captain's coat happens to fall off the wall.
scene-trouble_at_heel-inside = Squeeze in past the foot
scene-trouble_at_heel-inside-won = She gives you seconds, and more for the road, loudly enough to be heard at the gate.
scene-trouble_at_heel-volley = Ask him for a broadside
scene-trouble_at_heel-volley-won = He has waited all his life to be asked. Nothing is hit, but you feel enormous.

scene-slept_on_watch = Asleep on Watch
about-scene-slept_on_watch = A lad has slept on watch, and custom says he is put ashore for good. He had sat up three nights with his mother. The Captain has read the rule twice, looking for a way out, and Granny Sorrel is looking at you.
scene-slept_on_watch-ashore = Let the custom stand
scene-slept_on_watch-ashore-won = At the gate he explains how she likes her pillow. None of you will nod on watch now.
scene-slept_on_watch-along = Put him ashore with you
scene-slept_on_watch-along-won = Ashore is ashore, the Captain allows. The lad may make a walker, if he stops snoring.
scene-slept_on_watch-all = Say you have all done it
scene-slept_on_watch-all-won = Hand after hand goes up. He cannot put the whole ship ashore, and somebody starts to giggle.

scene-boat_drill = Boat Drill
about-scene-boat_drill = Once a year the People sit in the lifeboats, in the nettles. This year, to lift their hearts, the Captain will open the Emergency Tins. Magpie whispers that she sold what was in them long ago. It is sand now.
scene-boat_drill-refill = Refill them from your packs
scene-boat_drill-refill-won = He marvels at how well the Ancients' onions have kept.
scene-boat_drill-tell = Have a word with the Captain
scene-boat_drill-tell-won = Her mattress is searched. She had not sold quite all of it, and you get the finder's share.
scene-boat_drill-eat = Go first, and eat the sand
scene-boat_drill-eat-won = You say it is too rich for children, and finish the tin. It stays with you for days.

scene-lynx_child = The Foundling's Mother
about-scene-lynx_child = Granny Sorrel has taken a baby out of a lynx's nest. It is fat and clean, and it bites. For three nights the lynx has sat facing the gate with her milk coming through. The Captain rules that the lynx saw it first.
scene-lynx_child-keep = A child belongs with people
scene-lynx_child-keep-won = You have held it, so you smell of it. When you set out, she gets up.
scene-lynx_child-back = Give it back
scene-lynx_child-back-won = She carries it off by the shirt. After that, something keeps your road clear.
scene-lynx_child-nurse = Take her on as wet nurse
scene-lynx_child-nurse-won = She and Sorrel disagree about washing. Between feeds she walks out with you.

scene-spoons_on_pillows = Out for Some Air
about-scene-spoons_on_pillows = The old have begun going for walks at night, and leaving their spoons on their pillows. Magpie says the stores have never looked better. Granny Sorrel has found two more spoons, still warm, and cannot run.
scene-spoons_on_pillows-fetch = Fetch them, and share your food
scene-spoons_on_pillows-fetch-won = They had got as far as the ditch, arm in arm. They are furious, and eat everything.
scene-spoons_on_pillows-let = Let them finish their walk
scene-spoons_on_pillows-let-won = There is more for everyone, you included. The spoons Magpie does not put on sale.
scene-spoons_on_pillows-ask = Call out that you need advice
scene-spoons_on_pillows-ask-won = Neither can resist. They come in correcting each other on what lives where, and how it sounds.
scene-spoons_on_pillows-ask-lost = "Wear a hat," one of them calls back, from a long way off.

scene-hidden_boots = A Bad Dream
about-scene-hidden_boots = Granny Sorrel has dreamed of you all lying in a row, and has hidden your boots. She did not pull you into the world for that, she says. Pip knows where the boots are, and is breathing loudly to show it.
scene-hidden_boots-ask = Ask Pip
scene-hidden_boots-ask-won = In the flour bin. Once started, she tells you where everyone has hidden everything.
scene-hidden_boots-nap = Dine, and lie down in a row
scene-hidden_boots-nap-won = That is the dream used up. The boots come back with felt on the soles.
scene-hidden_boots-charms = Wear every charm she has
scene-hidden_boots-charms-won = You clank and reek of garlic. The whole Zone will know that somebody loves you.

scene-swing_chain = The Last Chain
about-scene-swing_chain = Cinder needs a chain for his bucket hoist, and the only one left has a swing on it. Pip has been sitting on the swing since yesterday. The other children bring her meals, and take away the pot.
scene-swing_chain-lift = Lift her off
scene-swing_chain-lift-won = The hoist frees two water carriers to carry for you. Pip goes on sitting where the swing was.
scene-swing_chain-push = Give her a push
scene-swing_chain-push-won = Then you each have a turn. At the top, for a moment, the Zone looks quite small.
scene-swing_chain-rig = Hitch the bucket to the swing
scene-swing_chain-rig-won = Every swing draws a bucket. Hauling up the beam has done for your backs.

scene-proof_of_plate = Almost Certainly
about-scene-proof_of_plate = Cinder has made a breastplate that will almost certainly stop a bullet. He has loaded the gun, and chalked a spot on the deck for somebody to stand. So far the only volunteer is Pip.
scene-proof_of_plate-stand = Stand on the chalk
scene-proof_of_plate-stand-won = It holds. You keep the plate, and a bruise with his mark on it, backward.
scene-proof_of_plate-barrel = Strap it to a water barrel
scene-proof_of_plate-barrel-won = In at the front and out at the back. But what a gun! He tunes your weapons to match.
scene-proof_of_plate-pip = Hang it up and let Pip shoot
scene-proof_of_plate-pip-won = She misses it, but gets the Captain's long johns on the line. You laugh for days.

scene-everlasting_coal = The Everlasting Coal
about-scene-everlasting_coal = Cinder has a grey rod that stays hot by itself. The forge has never worked so well, and his eyebrows have come off. The Reader has made out the words on its side, and is shouting them from the far end of the ship.
scene-everlasting_coal-keep = Let Cinder keep it
scene-everlasting_coal-keep-won = You never had such steel. The couple who sleep behind the forge wall do not get up.
scene-everlasting_coal-lead = Wall it up in lead
scene-everlasting_coal-lead-won = The offcuts line your coats. In the evenings Cinder goes and sits by the lump.
scene-everlasting_coal-marsh = Throw it in the marsh
scene-everlasting_coal-marsh-won = Up comes boiled fish by the basket, and after it two toads who had been living there.

scene-long_odds = Seven to One
about-scene-long_odds = Magpie is taking bets on whether you come back, and the odds are insulting. If you were to set out limping, she says, the toll men would stake their whole winter. Pip has put her only button on you.
scene-long_odds-limp = Limp out, coughing
scene-long_odds-limp-won = They bet heavily. Then two of them set off after you, to look after their money.
scene-long_odds-march = March out like winners
scene-long_odds-march-won = The betting collapses. You have a button to live up to.
scene-long_odds-ask = Buy the bettors a drink
scene-long_odds-ask-won = Each is glad to explain exactly what is going to kill you, and where it lives.

scene-not_for_sale = Not for Sale
about-scene-not_for_sale = One thing on Magpie's stall has no price: a map that Old Compass drew her at bedtime, the night before she left. The Reader thinks the treasures on it are real. Magpie never looks at it. It is worn to lace.
scene-not_for_sale-steal = Borrow it while she sleeps
scene-not_for_sale-steal-won = He gets it all copied before it falls apart. In the morning her stall stays shut.
scene-not_for_sale-look = Pay for one look
scene-not_for_sale-look-won = She holds it herself. Under her thumb are a small bird and the words "back soon".
scene-not_for_sale-reply = Offer to carry an answer
scene-not_for_sale-reply-won = She has nothing to say to that woman. It fills two sacks.

scene-out_of_paper = Out of Paper
about-scene-out_of_paper = To map your roads, the Reader would have to wash the ink out of Granny Sorrel's book of births. Most of the people in it are dead, he points out. She says that is why they need the book.
scene-out_of_paper-wash = Wash the pages
scene-out_of_paper-wash-won = It is a fine map. In damp weather a boy of seven pounds shows through the marsh.
scene-out_of_paper-backs = Offer him your backs
scene-out_of_paper-backs-won = He pricks it in with soot. The straps of your packs run right across the hills.
scene-out_of_paper-roses = Buy Magpie's wallpaper
scene-out_of_paper-roses-won = The Zone turns out to be covered in small roses. The good places are the buds.

scene-ghoul_pupil = As Far as B
about-scene-ghoul_pupil = The Reader has been keeping a young ghoul in the chain locker and teaching it letters. It has got as far as B. The Captain has found out, and so have its parents, who are standing in the reeds.
scene-ghoul_pupil-lessons = Let the lessons go on
scene-ghoul_pupil-lessons-won = The parents watch you bar the gate, and decide that you are the school.
scene-ghoul_pupil-captain = Leave it to the Captain
scene-ghoul_pupil-captain-won = Afterward he has every weapon aboard cleaned. On the locker wall is most of a C.
scene-ghoul_pupil-outing = Feed it and take it with you
scene-ghoul_pupil-outing-won = The parents are glad to see it outdoors. It whines before trouble, and at every shop sign.

scene-who_is_next = Who Is Next
about-scene-who_is_next = The Reader has charted who drinks how much, and can tell whom the well will take, and on what day. He has been right three times. He wants to nail the list to the mast. Granny Sorrel is sitting on the hammer.
scene-who_is_next-nail = Nail it up with a boot
scene-who_is_next-nail-won = Those at the top get the rainwater, and outlive their day. You look for your own names.
scene-who_is_next-burn = Light the stove with it
scene-who_is_next-burn-won = That night there is dancing. The Reader does not take his eyes off one of the dancers.
scene-who_is_next-flasks = Slip the first one your rations
scene-who_is_next-flasks-won = Her day comes and goes. He has never been so happy to correct a figure.

scene-pips_piglet = It Followed Her Home
about-scene-pips_piglet = Pip has a brick boar piglet, so far only lightly plastered. She has named it Bosun and taught it to sit. Magpie is very fond of it too, and picks it up daily to see how much fonder.
scene-pips_piglet-enlist = Enlist it, with full rations
scene-pips_piglet-enlist-won = It trots ahead, and things get out of its way. Pip expects a report on its conduct.
scene-pips_piglet-pork = Ask Magpie what it weighs
scene-pips_piglet-pork-won = It is told to sit, and it sits. There is bacon for the whole trip.
scene-pips_piglet-hide = Hide it, and say it ran off
scene-pips_piglet-hide-won = You smuggle it below in your coat. Its mother is going to recognise that coat.
scene-pips_piglet-kennel = Enter it in the books as a dog
scene-pips_piglet-kennel-won = Dogs are not eaten. Within the week it barks, and is sent out with you.
