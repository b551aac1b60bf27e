### Survivors' traits: what each says now and then, and its fate after the exodus.

remark-curious-out = Somewhere out there is a thing with a handle, and I have not turned it.
remark-curious-camp = If the Ancients had light all night, when did they know to stop?
remark-curious-won = Wait, do not go yet. I want to count its teeth.
fate-trait-curious = { $who } is first through the gate, and turns round to see how it works.

remark-tender-out = Has everyone got dry socks? I am only asking.
remark-tender-camp = Have mine. I had some yesterday.
remark-tender-won = It was only hungry, you know.
fate-trait-tender = { $who } walks behind the last wagon, with whoever is slowest.

remark-proud-out = Do not wave. They should be the ones who wave.
remark-proud-camp = I am not tired. I am lying down so that you do not feel bad.
remark-proud-won = When you tell this at home, there were more of them.
fate-trait-proud = { $who } is heard to say that it was not so very far.

remark-watchful-out = That crow was there last time. In that place.
remark-watchful-camp = As many breathing as there are of us. Good. I like it to come out even.
remark-watchful-won = That is all of the ones that we could see.
fate-trait-watchful = { $who } keeps looking back for a week, and then forgets to.

remark-pious-out = Mind the gap, and keep us from the edge of the platform. Amen.
remark-pious-camp = The Ancients are not dead. They are only temporarily unavailable.
remark-pious-won = Thank you for your visit. Please come again.
fate-trait-pious = { $who } reads the sign over the gate aloud, and is satisfied. It says Exit.

remark-joker-out = If I am not back by supper, start without me. If I am, start without Magpie.
remark-joker-camp = A ghoul walks into a well. No, wait, you have to know the well.
remark-joker-won = And that is why we cannot have nice ruins.
fate-trait-joker = { $who } is quiet for a whole hour, and people come to ask what is wrong.

remark-grasping-out = Leave room in the bags. More than that.
remark-grasping-camp = Who has been at my string? It was longer.
remark-grasping-won = Does it have pockets? Turn it over.
fate-trait-grasping = { $who } goes back for the gate's padlock.

remark-homesick-out = You can still see the funnel from here. And from here.
remark-homesick-camp = They will be ringing for soup about now.
remark-homesick-won = Can that be enough? Can we tell them that was enough?
fate-trait-homesick = { $who } carries a plank of the Ark, to build the next one round.

remark-afraid_of_dark-out = We will stop well before dusk. I only mention it.
remark-afraid_of_dark-camp = I will see to the fire. No, all night. I like it.
remark-afraid_of_dark-won = At least that one could be seen.
fate-trait-afraid_of_dark = { $who } asks to keep the gate's lamp, and nobody argues.

remark-afraid_of_water-out = There is a bridge, though? Somebody has seen the bridge?
remark-afraid_of_water-camp = Listen. That puddle was farther off.
remark-afraid_of_water-won = Dry, at any rate. I do not mind them dry.
fate-trait-afraid_of_water = { $who } asks whether the Klondike has a river, and goes anyway.

remark-afraid_of_teeth-out = I will walk in the middle, if nobody is using it.
remark-afraid_of_teeth-camp = Would you mind not smiling? It is nothing personal.
remark-afraid_of_teeth-won = Is it over? I had my eyes open, I just was not looking.
fate-trait-afraid_of_teeth = { $who } is licked by somebody's puppy on the road, and stands it.

remark-indebted-out = Every day from here is somebody else's. I mean to look after them.
remark-indebted-camp = I will take your watch. And yours. Do not argue.
remark-indebted-won = Was that it? Was that saving you? No. Next time, then.
fate-trait-indebted = { $who } is told that the debt is paid, and pretends not to hear.

remark-mourning-out = Wait, we are not all… No. Go on.
remark-mourning-camp = Leave that place by the fire. I know. Leave it.
remark-mourning-won = It does not help. I thought that it might.
fate-trait-mourning = { $who } says a name at the gate, so that it gets out too.

remark-guilty-out = Nobody gets left this time. Say it. All of you.
remark-guilty-camp = There was nothing else to do. Was there?
remark-guilty-won = So we can stand and fight. So that was possible.
fate-trait-guilty = { $who } holds the gate until the last of them is through, and a while longer.

remark-hardened-out = Do not learn the new ones' names until we are back.
remark-hardened-camp = Sleep. It will be just as bad in the morning.
remark-hardened-won = Wipe it before it rusts.
fate-trait-hardened = { $who } feels the clean wind, and has to sit down for a bit.

remark-rot_touched-out = It is glad that we are coming out. Can you not tell?
remark-rot_touched-camp = The ground is humming the one that my mother sang.
remark-rot_touched-won = It is not gone. It is only being handed round.
fate-trait-rot_touched = { $who } is a little homesick for the Zone, and glows about it at night.

remark-hopeful-out = One of these mornings is the last of these mornings.
remark-hopeful-camp = I am going to have a window. With nothing looking in.
remark-hopeful-won = There. That is one thing fewer between us and there.
fate-trait-hopeful = { $who } plants the seed ten steps past the wall.

remark-maimed-out = I can keep up. Start slowly, and I can keep up.
remark-maimed-camp = It itches. The part that is not there, I mean.
remark-maimed-won = That is what is left of me. Imagine the whole.
fate-trait-maimed = { $who } gets down from the wagon, to go through the gate on foot.

event-remarked = { $who }: “{ $line }”
event-trait_rewritten = { $who } is { $trait } now{ $other ->
        [none] .
       *[other] , because of { $other }.
    }
fact-effect-trait = { $whom }becomes { $trait }
fact-effect-mutate = a new mutation

## At death's door

question-last_stand = { $who } is slipping away
option-live_on = Live, whatever it costs
option-give_all = Make it count
fact-for-life = maimed{ COUNT($lost) ->
        [0] { "" }
       *[other] : { $lost } −1 for good
    }
event-maimed = It takes a knife, a belt and everyone's weight. { $who } will live, and will never be whole.
event-gave_all = { $who } pushes the bandages away, and spends the last breaths on all that the others will need to know.
chronicle-gave-all = { $who } chooses to be of use to the end.
ui-graves = Graves: { $who }.
hint-zone-last_stand = A survivor can take a lasting wound once. The next time there is no choice.
