### Starts, acts, the Ark's folk, housekeeping and the exodus.

## Starts, and the ladder

ui-field-rung = Ladder
start-well = the Failing Well
about-start-well = Four who know their work, and an Ark with nothing wrong but its water.
start-hold = the Empty Hold
about-start-hold = The Ark took in another tribe last winter. There are many hands, and next to nothing to eat.
start-feud = the Feud
about-start-feud = Four fighters hanged a toll man from his own string. His brothers are out, and the whole Zone has heard.
start-lamp = the Three Pupils
about-start-lamp = The scouts are dead. The Reader sends his three pupils and one volunteer, with three relics that the Ark cannot spare.
ladder-0 = none
about-ladder-0 = The campaign as it is. Each rung adds to those below it.
ladder-1 = 1, thin ranks
about-ladder-1 = The Ark has 4 people fewer.
ladder-2 = 2, close quarters
about-ladder-2 = And a search's danger starts a step nearer.
ladder-3 = 3, bare shelves
about-ladder-3 = And the stores have 24 less food and water.
ladder-4 = 4, hunted
about-ladder-4 = And ghouls are on your trail, and hunters come twice as often.
ladder-5 = 5, dry leaves
about-ladder-5 = And every spot is a die louder.
rung-thin = thin ranks
rung-close = close quarters
rung-bare = bare shelves
rung-hunted = hunted
rung-loud = dry leaves
event-start_told = { $about }
chronicle-start = { CAP($start) }{ $rung ->
        [0] { "" }
       *[other] , rung { $rung }
    }. { $about }
name-osoka = Reed
    .gender = f
name-burr = Burr
name-lyuba = Lyuba
    .gender = f
name-groat = Groat
name-kresalo = Mallet
name-dora = Dora
    .gender = f
name-shilo = Awl
name-vetch = Vetch
    .gender = f
name-azbuka = Primer
    .gender = f
name-yat = Comma
name-klyaksa = Blot
    .gender = f

## Acts

act-fogs = the Fogs
about-act-fogs = The Fogs have come. The Zone takes off its edges and puts them away. Searching is slow now, but nothing can find you quickly either.
act-flood = the Long Rain
about-act-flood = The Long Rain has come. The drains of the Ancients, which had been saving it up, give back everything at once.
act-tally = the Tally
about-act-tally = The toll men have noticed a path where there was none. They have begun a Tally of all that you owe, and the whole Zone is told to collect.
act-frost = the Frost
about-act-frost = The Frost has come early. Marsh and river will bear a wagon now, and nobody should sleep far from a wall.
act-quake = the Shrug
about-act-quake = In the night the Zone shrugs. Streets that you knew are gone, and cellars that nobody knew lie open to the sky.
act-waking = the Waking
about-act-waking = The Zone has understood that you mean to leave. Things that slept at the back of their holes now sleep at the front, and one has got up.
event-act_began = { $about }
event-road_lost = The known way is gone round { $sector }. It is all { $terrain } now.
chronicle-act = { $about }
chronicle-skipped = The trail forked, and nobody went to see { $landmark }.

## The Ark's folk, and twists

ui-folk = Folk
fact-effect-favour = { $person } { SIGNED($amount) }
fact-becomes = { $feeling ->
        [friend] a friend
        [enemy] an enemy
       *[neither] back to neutral
    }: { $person }
fact-feeling = { $feeling ->
        [friend] a friend
        [enemy] an enemy
       *[neither] favour
    } { SIGNED($favour) }
fact-gives = as a friend gives: { $facts }
event-favour_changed = { CAP($person) } { SIGN($amount) ->
        [minus] will remember that.
       *[plus] is pleased.
    }
event-feeling_changed = { CAP($person) } { $feeling ->
        [friend] is your friend now, and will see you off with a gift.
        [enemy] is against you now.
       *[neither] is neither for you nor against you now.
    }
chronicle-feeling-friend = { CAP($person) } becomes the party's friend.
chronicle-feeling-enemy = { CAP($person) } turns against the party.
chronicle-feeling-neither = { CAP($person) } takes no side any more.
chronicle-homecoming = { $scene }: “{ $choice }.” { $outcome }
event-seen_off = { CAP($person) } comes to see you off.
fact-twist = for the trip: { $facts }
fact-effect-twist = { $twist }
event-twist_began = Until you are next home: { $twist }.
fact-effect-hunter = hunted by { GROUP($creature, $count) }
twist-porters = porters
twist-well_fed = full bags
twist-greased = greased against the Rot
twist-soft_shoes = soft shoes
twist-guide = forewarned
twist-high_spirits = high spirits
twist-rumours = rumours
twist-good_maps = good directions
twist-night_watch = a night watch
twist-oiled = oiled gear
twist-beast = a tame beast
twist-tagalong = noisy company
twist-short_rations = short rations
twist-heavy_hearts = heavy hearts
twist-sleepless = short of sleep
twist-burdened = a burden
twist-marked = marked
twist-ill_fame = ill fame
twist-sore = sore backs

## Housekeeping and building

question-housekeeping = There is housekeeping to do
option-housekeeping = { $wash ->
        [yes] Wash, sell and restock
       *[no] Sell and restock
    }
option-later = Not now
fact-sells = sells { PLURAL($count, "thing", "things") } for { AMOUNT($bullets, "supply-bullets") }
fact-buys = Ark { $supply } +{ $amount } for { $bullets }
fact-teaches = teaches the Ark: { $facts }
question-work = Level { $level }: what shall the People build?
option-raise = { $what }
event-work_built = The People build { A($work) }.
hint-zone-work = A work that is passed over is offered once more. Some will matter when the People leave.
work-handcarts = handcarts
    .gender = pl
work-smokehouse = smokehouse
work-kennel = kennel
work-armoury = armoury
work-map_room = map room
work-bathhouse = bathhouse
work-nursery = nursery
work-pontoons = pontoons
    .gender = pl
work-ram = battering ram

## The exodus

fact-goal-exodus = Lead the People to { $sector }
purpose-goal-exodus = lead the People out
done-goal-exodus = The last wagon is through.
fact-opens-the-road = opens the road for the People
event-lamp_lit = But the People do not know the way. You go back by your own marks to fetch them, and the well, for once, waits.
# At most 46 characters.
ui-ark-leaving = The Gate is open. Lead the People out.
option-lead_out = Lead the People out
fact-exodus = { $fewest } of { $people } must get through
event-exodus_began = The Captain rings the bell, and brings it along. { $people } of the People go down the plank, and most have never stood on the ground.
event-stores_left = The wagons will hold only so much. The rest is left on deck, under a tarpaulin, in case.
event-wagons_came = Day { $number } of { $crises }. The wagons come to { $sector }.
event-wagons_ran_short = There is not enough to go round, and the weakest do not get up in the morning.
event-wagons_overrun = With the party out of the way, they get in among the wagons.
fact-effect-battle = a fight
fact-battle = fight { GROUP($creature, $count) }; if lost, people −{ $people }
fact-effort = { $left ->
        [1] the People's last effort
       *[other] one of the People's { $left } efforts
    }
fact-goes-short = stores run out: people −{ $people }
fact-scatters = { $sure ->
        [yes] THE EXODUS IS LOST
       *[no] failure ends the exodus
    }
ui-wagons-people = People { $people } (least { $fewest })
ui-wagons-stage = day { $stage } of { $stages }
chronicle-exodus = { $people } of the People leave the Ark, led by { $who }.
chronicle-crisis = { $scene }: “{ $choice }.” { $outcome }
chronicle-exodus-won = Of the { $set_out } who set out, { $people } pass the Morning Gate.
chronicle-exodus-scattered = Of the { $set_out } who set out, { $people } are left, and that is too few to go on.
ending-title-zone-scattered = The wagons stand
ending-zone-scattered = The wagons stop, and nobody gives the order to go on. One family unloads a stove, and another walks off to look for water, and the lamp on the wall burns all that winter.
fate-zone-scattered = { $who } stays with the wagons longer than most.

modifier-crowd = so many to lead
