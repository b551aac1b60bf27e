### Scenes at a homecoming, with the camp's faces.

scene-true_copy = A True Copy
about-scene-true_copy = Head Office wants Carbon certified as a true copy, or else withdrawn from use. She needs a witness who has seen the original. Nobody has. She has laid the pen out very straight, and is a little fainter than last week.
scene-true_copy-swear = Swear that you have seen her
scene-true_copy-swear-won = The stamp duty is one day. She blots your signature and asks, without looking up, what the original was like.
scene-true_copy-assay = Assay her
scene-true_copy-assay-won = It takes the last of the good acid. "Genuine," you write, "with traces of ink." She says that it is the wrong form, and hangs it over her bed.
scene-true_copy-refer = Refer her to the doctor
scene-true_copy-refer-won = He stands her against the window and looks for the watermark. He has not had such a morning in years. Nor has she.

scene-deep_regret = With Deep Regret
about-scene-deep_regret = To save time, Carbon writes the death notices as a crew sets out. Yours have gone in the post, and the funeral grant has already come. She has never made a mistake. She asks whether you are quite sure.
scene-deep_regret-dead = Stay dead until Friday
scene-deep_regret-dead-won = The grant is yours. The debt passes to your heirs, who are you, less a day for probate.
scene-deep_regret-certify = Get certified alive
scene-deep_regret-certify-won = The doctor listens for a long time, and will go as far as "on the whole".
scene-deep_regret-wire = Wire home at once
scene-deep_regret-wire-won = The answer comes by evening. Nobody believed it: the notice called you punctual. Your bed is still made up.
scene-deep_regret-shout = Be alive, loudly
scene-deep_regret-shout-won = Aunt Latch sells your death and your recovery on the same day. Through the office wall comes a sound never heard there before: an eraser.

scene-whip_round = Strictly Voluntary
about-scene-whip_round = Carbon is collecting for the Director's birthday. It is voluntary, and she has a list of the volunteers, with you on it. The present is a crystal vase from Makeweight's, as it was last year. It is the same vase.
scene-whip_round-give = Volunteer the usual sum
scene-whip_round-give-won = You sign the card. The Director has been dead for some time, she says, but it has not affected his work.
scene-whip_round-day = Give one of your days
scene-whip_round-day-won = She puts it in the envelope with the others. You had always wondered how Directors live so long.
scene-whip_round-vase = Offer to post the vase
scene-whip_round-vase-won = It leaves the shop by the front door, in a ribbon, and you hand it in at the back. Carbon is still waiting for the postal receipt.

scene-bad_thumb = Stock Item 114
about-scene-bad_thumb = Makeweight's thumb has gone bad, and the doctor wants it off. But it is in the inventory, and that would be a shortage. They have been at it since morning, one holding a saw and the other still serving.
scene-bad_thumb-hold = Hold him down
scene-bad_thumb-hold-won = The thumb goes into a jar, and the jar goes on the scales. From now on you pay for the jar as well.
scene-bad_thumb-lance = Try lancing it first
scene-bad_thumb-lance-won = Out comes a ten-gram weight that he has been missing for years. The doctor puts the saw away like a child whose outing is off.
scene-bad_thumb-lance-lost = It swells to twice the size. He does not reproach you. He lets the scales do that.
scene-bad_thumb-buy = Buy the thumb
scene-bad_thumb-buy-won = Goods sold are no shortage, and the doctor may not cut what is yours. From now on, when your grain is weighed, it is your own thumb on the scales.

scene-short_weight = Short Weight
about-scene-short_weight = Everything that Makeweight ever failed to weigh out has turned up in his back room: twenty years of grain, a pinch at a time, up to the rafters. Carbon takes stock at six. He is holding two shovels.
scene-short_weight-shovel = Take a shovel
scene-short_weight-shovel-won = The bottom layer is from the first year, and ticks. By six the room is bare. He weighs you out something for your trouble, and behind him a pinch falls on the floor.
scene-short_weight-widows = Take it round to the widows
scene-short_weight-widows-won = Aunt Latch has the addresses. Each gets what her man was short, and it comes out exact. Makeweight watches like someone giving blood.
scene-short_weight-inform = Fetch Carbon early
scene-short_weight-inform-won = She makes him count out the informer's share himself, correctly. He has to be given water.

scene-lucky_bolt = The Lucky Bolt
about-scene-lucky_bolt = Makeweight is selling the lucky bolt that saw Cotter through forty trips. He has sold sixty so far. Cotter would not mind, but the youngsters who have paid for it cannot bear to throw it, and go first themselves.
scene-lucky_bolt-expose = Bring Cotter to the queue
scene-lucky_bolt-expose-won = They ask him which is the real one. He says that he threw it. That was what was lucky about it.
scene-lucky_bolt-buy = Buy up the crate
scene-lucky_bolt-buy-won = They are perfectly ordinary bolts. All the same, you put them in a separate pocket.
scene-lucky_bolt-string = Show how to throw and keep it
scene-lucky_bolt-string-won = You stand everyone a length of string, and it hurts. Makeweight orders more string. Cotter lies staring at the top bunk: forty trips, and he never thought of it.
scene-lucky_bolt-vouch = Swear that it saved you too
scene-lucky_bolt-vouch-won = A boy with a new rucksack takes two, one for his brother. He sews them into the lining, so as not to be tempted.

scene-lost_patient = Out of Bed
about-scene-lost_patient = On his morning round of the graveyard the doctor found number thirty-one gone. He has never lost a patient, and his hands are shaking. Aunt Latch let somebody out at dawn, barefoot, and means to sell it to the whole camp.
scene-lost_patient-cured = Call it a recovery
scene-lost_patient-cured-won = Got up and went for a walk: what else is it? The doctor has to ask how "cured" is spelled. Aunt Latch is left with good news, which nobody buys.
scene-lost_patient-hush = Buy up the story
scene-lost_patient-hush-won = She throws in where he was heading. And he shut the gate behind him, she says, which the living never do.
scene-lost_patient-spread = Take it round on commission
scene-lost_patient-spread-won = By noon everyone has it. That night there is a lantern in the graveyard. The doctor is tucking the others in.

scene-certain_patient = A Certain Patient
about-scene-certain_patient = The doctor shuts the door and holds an X-ray to the lamp. It is of a certain patient, and he would value a fresh eye. The lungs look like a map of the Klondike. The patient is wearing the doctor's watch chain.
scene-certain_patient-perhaps = Say it may clear up, perhaps
scene-certain_patient-perhaps-won = He has said it so often, and never knew that it works. You sit up with him until morning, with the counter switched off for manners.
scene-certain_patient-pills = Leave pills for the patient
scene-certain_patient-pills-won = He promises to pass them on. But the patient is an old fool, he says, and will only give them to somebody younger.
scene-certain_patient-truth = Tell him how long
scene-certain_patient-truth-won = He thanks you, colleague. Then he makes you say it again until it is right: sitting down, and not to the window.
scene-certain_patient-trace = Trace the map
scene-certain_patient-trace-won = It is right to the last footpath. He holds it steady for you, and asks what the dark place is. You say that nobody has come back from there yet.

scene-thirty_nine = Thirty-Nine
about-scene-thirty_nine = By Aunt Latch's book, Cotter went out forty times and came back thirty-nine. The last time he crawled in under the wire, alone. Until he passes the gate, his five mates are only late. She would like to close the page.
scene-thirty_nine-bottle = Take him a bottle, and listen
scene-thirty_nine-bottle-won = You get all five, by name and by what each did wrong. Toward morning he says that he will think about it.
scene-thirty_nine-drag = Carry him out and back in
scene-thirty_nine-drag-won = He holds on to the gatepost with both hands, and you are stronger. She rules five lines. They are very straight.
scene-thirty_nine-lie = Say you saw them on the road
scene-thirty_nine-lie-won = Five men, a long way off, walking slowly. She tells you what she thinks of people who water the news. Then she turns the lamp up.

scene-cotters_boots = Cotter's Boots
about-scene-cotters_boots = Every night Cotter's boots go to the gate without him, and stand with their toes to the bars. Aunt Latch has no column for them, and cannot sleep for the shuffling. She wants them nailed down. He says they only need a walk.
scene-cotters_boots-wear = Put them on and let them lead
scene-cotters_boots-wear-won = They go round things that you cannot see, and round one that is no longer there. At a certain hollow they stop, and stand for a minute with their heels together.
scene-cotters_boots-nail = Nail them to the floor
scene-cotters_boots-nail-won = It takes four nails. That night all is quiet at the gate, and Cotter's feet walk under the blanket until dawn.
scene-cotters_boots-sole = Have them resoled
scene-cotters_boots-sole-won = The new soles have never been anywhere. They get as far as the canteen, and consider that they have seen life.

scene-safety_paper = Proof of Competence
about-scene-safety_paper = By a new rule, whoever gives lessons must pass the Company's paper on field safety. Cotter has failed it twice: he keeps putting what really happens. Carbon has laid it out for the third and last time.
scene-safety_paper-sit = Sit it for him, in his hat
scene-safety_paper-sit-won = On falling into a distortion, one informs one's supervisor. Full marks. Carbon remarks how well Cotter is looking, and makes a note.
scene-safety_paper-sit-lost = You too put what really happens. Carbon passes him to be rid of you both, and keeps the hat as evidence.
scene-safety_paper-appeal = Appeal against the answers
scene-safety_paper-appeal-won = He dictates all night, and you learn more than you wished to. Head Office will take ten years to consider it, and fines you a day for the tone.
scene-safety_paper-drill = Drill him in the right answers
scene-safety_paper-drill-won = He passes. Afterwards he sends for his pupils one by one, and makes them swear never to do anything that he wrote.

scene-no_news = A Bad Week for News
about-scene-no_news = Of late the book has been balancing, and Aunt Latch has had nothing to sell. She is ashamed of how she feels about it. She wonders whether one of you would mind lying in the ditch until evening, missing.
scene-no_news-ditch = Go missing in the ditch
scene-no_news-ditch-won = The ditch is hot, but you can hear through the fence. It is mostly about who gets your bunk. Then somebody, you cannot tell who, blows his nose.
scene-no_news-invent = Make up some news
scene-no_news-invent-won = You give her an inspector, travelling in disguise. By supper three people have seen him, and Carbon has washed the office floor for nothing.
scene-no_news-invent-lost = She has heard it. It was she who made it up, and it was better then.
scene-no_news-stale = Buy last month's
scene-no_news-stale-won = It has been turned, like a collar, and has plenty of wear in it yet.

scene-gate_hinge = The Hinge
about-scene-gate_hinge = The gate shrieks, and Makeweight, who sleeps next to it, will pay to have it oiled. Aunt Latch takes you aside. She has not been able to see the road since spring. She knows everyone by how they make it squeak.
scene-gate_hinge-oil = Oil it
scene-gate_hinge-oil-won = It swings without a sound. All evening she sits very upright, saying "Is that you, dear?" to the wind.
scene-gate_hinge-sand = Oil it with sand
scene-gate_hinge-sand-won = Now it carries as far as the clinic. "You have lost weight," she says as you go through, "and you are sparing the left foot."
scene-gate_hinge-tune = Tune it
scene-gate_hinge-tune-won = At the cost of a fingernail you bring it down a third, to the pitch of a customer's complaint. Makeweight cannot hear it at all.
scene-gate_hinge-glasses = Buy her spectacles
scene-gate_hinge-glasses-won = The doctor has a drawerful whose owners have finished with them. She looks at you for a long time. From the squeak, she had expected better.

scene-the_original = The Original
about-scene-the_original = Your oath has been looked into, and there really is an original. She keeps goats, and has sent jam and a photograph. Carbon has been studying it since Monday. The woman in it is out of doors, on a weekday, laughing.
scene-the_original-mind = Mind the office for a day
scene-the_original-mind-won = Eight hours alone with your own file are worth the shortfall in the till. She comes back with a burr on her skirt, and says that outside was as described.
scene-the_original-mind-lost = The till is short, and in the rush you stamp your own file Urgent. She comes back sunburnt. It is the first thing that she has ever had at first hand.
scene-the_original-goat = Buy her a goat
scene-the_original-goat-won = She enters it as office equipment, for the disposal of papers. It begins with your next demand.
scene-the_original-sell = Show the photograph, for a fee
scene-the_original-sell-won = All the camp pays to see Carbon laugh. When you bring it back, she says that she has made a copy. In the copy, the woman has stopped.

scene-full_recovery = A Full Recovery
about-scene-full_recovery = Number thirty-one, whom you called cured, has come back for a check-up. The doctor is showing him to everyone. But a cured man owes the Company again, with interest for the time underground. He would like his old place back.
scene-full_recovery-relapse = Witness a relapse
scene-full_recovery-relapse-won = He pulls the earth up to his chin and tells you where he has been walking. The doctor takes the case history out of its frame.
scene-full_recovery-pay = Pay his interest
scene-full_recovery-pay-won = He is given a chair in the waiting room, to encourage the others. He makes you a present of his pills. He has found that one can manage without.
scene-full_recovery-office = Walk him to the office
scene-full_recovery-office-won = There is a finder's reward. He is issued boots and ten bolts, and thanks you, having been well brought up. Cotter, who taught him, turns to the wall.

scene-the_fortieth = The Fortieth Time
about-scene-the_fortieth = Cotter has thought about it, as he promised over your bottle. He has combed his beard. He will come in by the gate, but properly, from where he left the five. That is an hour out, on hot ground. His legs are good for ten steps.
scene-the_fortieth-carry = Carry him all but ten steps
scene-the_fortieth-carry-won = He weighs no more than a coat. "How many?" asks Aunt Latch. "Six," he says. She holds the gate open until they are all in.
scene-the_fortieth-beside = Go too. You know the way
scene-the_fortieth-beside-won = At the gate he gives his five names, and then waits. It turns out that you have brought one as well. Aunt Latch writes it in with those who are back.
scene-the_fortieth-wait = Say that it can wait
scene-the_fortieth-wait-won = He is greatly relieved, and does not forgive you. You may as well have what he packed for the road. It is dinner for six.
