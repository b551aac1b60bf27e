### Searching a sector spot by spot, and the Ark's needs. The spots' own texts are in spots.ftl.

loot-water = water
loot-food = food
loot-medicine = medicine
loot-parts = parts
loot-relic = relic
loot-gear = gear
loot-bullets = bullets
loot-goal = the goal
# A helper, reached through LOOT().
so-much = { KEY($loot) ->
        [goal] the goal
        [relic] a relic
        [gear] { $amount ->
            [1] gear
           *[other] gear ×{ $amount }
        }
        [parts] { PLURAL($amount, "part", "parts") }
       *[other] { $amount } { $loot }
    }
temper-thief = thieves
temper-brute = brutes
temper-predator = predators
modifier-haul = the haul
modifier-dull = dull senses
modifier-dark = the dark or the fog
modifier-timid = timid thieves
extra-quiet = a noise die less
push_order-ask_useful = ask only where it matters

question-search = Turn { $turn } of { $turns }
question-danger = { $count ->
        [0] { $danger }
       *[other] { GROUP($danger, $count) }
    }!

option-spot = { $what }
option-creep = Creep: a turn more, a die less
option-storm = Attack the keeper
option-leave_search = { $empty ->
        [yes] Leave
       *[no] Leave with the haul
    }
    .bare = Leave
option-back_out = Turn back
fact-far-side = to cross the sector
option-run = Run with the haul
option-drop_haul = { $empty ->
        [yes] Get out
       *[no] Drop the haul and flee
    }
option-leave_heap = Leave { LOOT($loot, $amount) }
option-push_scouting = Push the Scouting

fact-yields = { LOOT($loot, $amount) }{ $wanted ->
        [yes] , which the Ark needs
       *[no] { "" }
    }
    .cell = { $wanted ->
        [yes] ★
       *[no] { "" }
    }{ LOOT($loot, $amount) }
fact-loot = { LOOT($loot, $amount) }
fact-a-thing = { A($item) }
fact-heap = { $things }
fact-way-in = a way in
fact-noise = { PLURAL($dice, "noise die", "noise dice") }
    .cell = { $dice }
fact-comes = the danger comes { PERCENT($chance) }
    .cell = { PERCENT($chance) }
fact-turns = { PLURAL($turns, "turn", "turns") }
fact-timing = { $timing ->
        [fades] now or never
        [ripens] more each turn
        [again] can be repeated
       *[brittle] until danger moves
    }
fact-opens = opens { LOOT($loot, $amount) }
fact-robbery = they may hunt you
fact-no-room = { $slots } over the load
fact-no-loot = nothing
fact-stays-shut = it stays shut
fact-goal-lost = the goal is lost
fact-haul-lost = the haul is lost
fact-mauled = { $amount } damage
fact-run-down = a fight, and they strike first
fact-they-follow = they will hunt you
fact-driven-out = back the way you came
fact-back-off = they go { PLURAL($steps, "step", "steps") } off
fact-push-noise = a noise die more
fact-danger = { GROUP($danger, $count) } { PLURAL($steps, "step", "steps") } off
fact-hazard = { $danger } { PLURAL($steps, "step", "steps") } off
fact-danger-unknown = danger unknown
fact-has-need = ★{ $loot }
fact-has-relic = a relic
fact-need = bring { LOOT($loot, $amount) }, or { $missed }
fact-stake-storm = else you are surprised
fact-stake-fail = { $what ->
        [attack] the attack misses
        [defend] the blow lands
        [flee] no escape this turn
        [scouting] the danger stays hidden
        [notice] you are surprised
        [fight] a fight
        [terrain] 1 fatigue each
        [cold] hypothermia
        [sort] the food stays tainted
        [comprehend] no second try
        [heal] they stay down
        [dying] they are still dying
        [repair] the work is wasted
        [nothing] nothing comes of it
       *[other] a fight, surprised
    }
fact-effect-lure = { SIGN($amount) ->
        [minus] danger { ABS($amount) } closer
       *[plus] danger { $amount } farther
    }
fact-effect-hush = { SIGN($amount) ->
        [minus] later noise +{ ABS($amount) }
       *[plus] later noise −{ $amount }
    }
fact-effect-stash = makes the haul safe
fact-effect-flood = floods low spots
fact-effect-spy = shows the danger
fact-effect-snare = lays an ambush
fact-effect-getaway = a sure getaway
fact-effect-lead = a lead

event-spot_worked = { $outcome }{ $amount ->
        [0] { "" }
       *[other] { " " }Haul: { $item ->
            [none] { LOOT($loot, $amount) }
           *[other] { A($item) }
        }.
    }
event-spot_opened = The { $spot } can be reached now.
event-spot_gone = { $why ->
        [flood] The water takes the { $spot }.
        [fades] It is too late for the { $spot }.
       *[brittle] The stir has put an end to the { $spot }.
    }
event-noise_rolled = Noise { $dice }: { $closer ->
        [0] nothing stirs
       *[other] the danger is { PLURAL($closer, "step", "steps") } closer
    }.
    .brief = { $closer ->
            [0] Nothing stirs.
           *[other] { $steps ->
                [none] Something comes { PLURAL($closer, "step", "steps") } closer.
                [0] You have been heard.
               *[other] The danger comes closer: { PLURAL($steps, "step", "steps") } off.
            }
        }
    .tray = Noise { $dice }
event-danger_lured = { SIGN($steps) ->
        [minus] The danger is { PLURAL(ABS($steps), "step", "steps") } closer.
       *[plus] The danger draws { PLURAL($steps, "step", "steps") } away.
    }
event-driven_back = They back { PLURAL($steps, "step", "steps") } off. It will not work twice.
event-hazard_came = { $about }
event-got_away = { $clean ->
        [yes] The party rides clear, haul and all.
       *[no] The party gets clear with the haul.
    }
event-haul_stashed = The haul so far is safe.
event-haul_lost = { $how ->
        [dropped] The haul is left where it fell.
        [buried] The haul is buried.
       *[taken] They take the haul.
    }
event-medicine_found = Medicine +{ $amount }.
event-goal_lost = What the party came for is lost.
event-clue_carried = You have Old Compass's next sign. It must reach the Ark to be read.
event-need_named = { $about } Find { LOOT($loot, $amount) } on the next trip.
event-need_met = { $outcome }
event-need_missed = { $outcome }

chronicle-need-met = The party brought what was needed: { $need }.
chronicle-need-missed = The party came home with no answer to this: { $need }.

ui-column-find = find
ui-column-noise = noise
ui-column-comes = comes
ui-goal-lost = Lost: get home
ui-haul = haul: { $haul }
ui-no-haul = no haul yet
ui-danger = { $count ->
        [0] { $danger }
       *[other] { GROUP($danger, $count) }
    }, { PLURAL($steps, "step", "steps") } off
ui-danger-unknown = { $heard ->
        [0] danger unknown
       *[other] something has come { PLURAL($heard, "step", "steps") }
    }
ui-no-danger = no danger
ui-temper = { KEY($temper) ->
        [thief] they steal
        [brute] they wound
       *[predator] they follow
    }
ui-need = Need: { $loot } { $have }/{ $amount }
ui-need-line = The Ark needs { LOOT($loot, $amount) }: { $need }. Found so far: { $have }. Without it: { $missed }.
ui-way-in = way in
ui-way-deeper = deeper
ui-spot-shut = shut
ui-spot-done = done
ui-spot-gone = gone
why-noise = Noise: { $dice }. Each 1 or 2 is a step, so the danger takes { PLURAL($closer, "step", "steps") }.
plain-spots = Spots: { $spots }.
mark-party = the party
mark-step = a step of the danger
mark-needed = the Ark needs it
mark-done = worked

hint-zone-search = Each noise die that shows 1 or 2 brings the danger a step closer. The haul is yours only once you leave.
hint-zone-danger = Thieves take the haul, brutes wound, and predators follow.

fact-problem-no-loot = { $where }: a spot needs some loot
fact-problem-only = { $where }: only these are allowed: { $names }
