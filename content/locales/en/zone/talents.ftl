### Talents, perks and tricks.

talent-dry_foot = Dry foot
about-talent-dry_foot = You know which tussock is a tussock. The others put their feet where yours were.
talent-long_look = Long look
about-talent-long_look = You cannot pass a chimney without climbing it, and you never come down with nothing.
talent-false_trail = False trail
about-talent-false_trail = An hour of walking backward in other people's boots, and whoever is after you is after somebody else.
talent-way_round = Way round
about-talent-way_round = There is always another street. It is longer, and nothing lives on it.
talent-decoy = Decoy
about-talent-decoy = A tin, a string and two bullets' worth of powder make a better party than yours, three houses away.
talent-pipe_bomb = Pipe bomb
about-talent-pipe_bomb = It has always gone off so far. The only question has been where.
talent-picklock = Picklock
about-talent-picklock = A lock is a question, and the Ancients only knew about six.
talent-hoist = Hoist
about-talent-hoist = A line to the next roof, and the haul goes ahead without you. The wheel squeaks.
talent-rearguard = Rearguard
about-talent-rearguard = You are the same shape as a doorway, and have learned what that is for.
talent-shoulder = Shoulder
about-talent-shoulder = Others ask how a thing opens. Everything does, and the whole street hears it.
talent-shakedown = Shakedown
about-talent-shakedown = Thieves do not expect to be robbed. Hold one upside down, and the rest understand.
talent-bellow = Bellow
about-talent-bellow = One shout, and whatever they were about to do goes clean out of their heads.
talent-leeches = Leeches
about-talent-leeches = They drink the Rot and leave the blood, mostly. You have given them names.
talent-on_your_feet = On your feet
about-talent-on_your_feet = You tell them that it is only a scratch. They believe you, and you have to live with that.
talent-herbalist = Herbalist
about-talent-herbalist = Half of what grows here is poison, and the other half is a smaller dose of it.
talent-night_nurse = Night nurse
about-talent-night_nurse = At home you sit up with the sick, and for one night the well goes without.
talent-smoke_out = Smoke out
about-talent-smoke_out = Why wait for it? Wet straw at one hole, and everyone with a spear at the other.
talent-tamer = Tamer
about-talent-tamer = Two suppers and a low voice. It walks ahead of you as far as the Ark, and will not come in.
talent-den_maker = Den maker
about-talent-den_maker = Give you a corner and some rubbish, and there is a door, a stove and a place for boots.
talent-cold_camp = Cold camp
about-talent-cold_camp = When you have made camp, even the party cannot always find it.
talent-open_door = Open door
about-talent-open_door = You describe the Ark so well that robbers ask the way. You leave out the well.
talent-fair_swap = Fair swap
about-talent-fair_swap = Anything with a mouth is a customer.
talent-gossip = Gossip
about-talent-gossip = Somebody's cousin always saw something shine. For six bullets the cousin remembers where.
talent-short_weight = Short weight
about-talent-short_weight = Properly heaped, half of what the Ark asked for turns out to be what it needed.
talent-light_fingers = Light fingers
about-talent-light_fingers = You are in and out of the first place before the dust has noticed.
talent-one_more_look = One more look
about-talent-one_more_look = The others are already in the street. You have seen a cupboard.
talent-tight_fist = Tight fist
about-talent-tight_fist = You drop everything when told to. Later it turns out that one hand did not hear.
talent-follow_through = Follow through
about-talent-follow_through = A blow that has finished with one of them is still going, and might as well be used.
talent-all_at_once = All at once
about-talent-all_at_once = You have taught the whole party to count to three in silence.
talent-post_mortem = Post-mortem
about-talent-post_mortem = You go over what each of them did wrong. They get better, and like you less.

## Perks. Each is a few words in a row of options.

perk-light_fingers = first spot: noise −3
perk-muffled = noise −1
perk-night_work = noise −2 by night or in fog
perk-loud = noise +1
perk-danger_far = danger starts a step farther
perk-danger_near = danger starts a step nearer
perk-eavesdrop = failed Scouting still shows the danger
perk-picklock = shut spots and ways in are open
perk-tight_fist = a lost haul's best find is kept
perk-more_relics = relics twice as often
perk-rich_leads = leads to supplies are twice as rich
perk-relic_leads = a lead to a relic
perk-dry_foot = hard going is easy
perk-safe_camp = nothing finds the camp
perk-grudges = hunters twice as often
perk-half_meals = a food feeds two
perk-full_rations = the Ark spares twice the rations
perk-short_rations = the Ark spares half the rations
perk-short_weight = the Ark's need is halved
perk-clue_at_once = a clue is read on the spot
perk-all_at_once = in an ambush everyone strikes first
perk-follow_through = felling in melee gives another blow
fact-perk = { $perk }
event-perk_applied = { $source }: { $perk }.

## Tricks

occasion-search = in a search
occasion-danger = when danger comes
occasion-encounter = at a meeting
occasion-fight = in a fight
occasion-field = on the way
occasion-home = at home
option-trick = { $what }
option-tricks = { $what }
event-trick_tried = { $who } tries something: { $what }.
fact-trick-when = { $against ->
        [beasts] against beasts
        [talkers] with those who talk
        [thieves] against thieves
       *[any] { $occasion }
    }
fact-trick-check = { $skill }{ $dice ->
        [0] { "" }
       *[other] { " " }{ SIGNED($dice) }
    }
fact-trick-again = { $hours ->
        [0] once a trip
        [1] once an hour
        [24] once a day
       *[other] once in { $hours } h
    }
fact-effect-spend = { $loot ->
        [parts] scrap
       *[medicine] medicine
    } −{ $amount }
fact-effect-pass = no fight
fact-effect-spoils = takes what they hold
fact-effect-foil = every plan is foiled
fact-effect-shake = loses a hunter
fact-effect-outpost = an outpost
fact-effect-linger = a turn more
fact-effect-force = the next check is sure
fact-keeps = keeps { $find }
event-used_up = Used up: { $things }.

## Picking them

question-talent = { $who } has learned something. What?
question-mutation = The Rot has ripened something in { $who }
option-learn = { $what }
event-talent_learned = { $who } has a talent now: { $talent }.
chronicle-talent = { $who } shows a talent: { $talent }.
option-train_all = Each in what they do best
fact-lesson = { $who }: { $skill } { $level }
hint-zone-talent = A talent is a new answer to some question, or bends a rule. Each survivor can have two.
hint-zone-mutation = A mutant who has taken enough Rot gains another mutation.
