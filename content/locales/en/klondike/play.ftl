### The Klondike's screens, questions, options and forecasts.

rulebook-klondike = The Klondike
ui-new-klondike = New game: the Klondike
about-rulebook-klondike = 2d6, routes and hazards. Bring the prize out of the Heart before the debt falls due.
mode-klondike-standard = standard
about-mode-klondike-standard = A whole campaign. Death is for good.
mode-klondike-gentle = gentle
about-mode-klondike-gentle = The fallen find their own way back, and the Company waits twice as long.
mode-klondike-single = single trip
about-mode-klondike-single = One contract, out and back, for a short sitting.

ending-title-klondike-won = Paid in full
ending-klondike-won = The clerk weighs the Lodestar twice, and then, having no other stamp for it, marks your account CLOSED. All over the camp the compasses swing round to the office. You walk out the other way.
fate-klondike-won = { $who } walks out owing nothing.
fate-klondike-won-dosed = { $who } walks out owing nothing, and never needs a night light again.
fate-klondike-won-ill = { $who } is carried out owing nothing. The doctor says spring, and does not say which.
ending-title-klondike-foreclosed = Foreclosed
ending-klondike-foreclosed = They take the boots last. There is work on the slag line for people like you, and at that rate the debt will be cleared in ninety years.
fate-klondike-foreclosed = { $who } goes to the slag line.
ending-title-klondike-overdue = The whole sum
ending-klondike-overdue = You never missed a payment that mattered, and it made no difference. The last line of the contract was always going to be the Lodestar.
fate-klondike-overdue = { $who } stays on the books for life.
ending-title-klondike-lost = Account inactive
ending-klondike-lost = The clerk waits the regulation ten days. Then she draws a line, and sells your bunks.
fate-klondike-lost = { $who } is struck off the list.
ending-title-klondike-achieved = Paid out
ending-klondike-achieved = The chits are counted into your hand. Somebody is already asking what you saw.
fate-klondike-achieved = { $who } takes a share, and sleeps till noon.
ending-title-klondike-returned = Back, at least
ending-klondike-returned = The contract goes back on its nail. You can still count to ten on your fingers.
fate-klondike-returned = { $who } is back in the same bunk.

# The status line: these two fit 50 characters together.
ui-march-moment = Day { $day }, { $clock } · worked { $worked }/{ $limit } h
ui-payment = { $amount ->
        [0] all due
       *[other] { $amount } due
    } in { $days } d
ui-routes-away = { $count ->
        [0] here
        [one] 1 route
       *[other] { $count } routes
    }
# At most 46 characters.
ui-debt-road = Key: { $done }/{ $needed } contracts · the Heart within { $days } d
# The party panel is 28 characters wide.
ui-guide = Guide
ui-dose = { $dose } mSv
ui-breath = breath { $rounds }
ui-money = { AMOUNT($money, "supply-chits") }
ui-spare-kg = room for { $kg } kg more
building-bunkhouse = Bunks
building-clinic = Clinic
building-office = Office
building-shop = Shop
building-gate = Gate
ui-rations = Water { $litres } l  Food { $portions }
ui-way-back = Way back: ~{ $hours } h{ $days ->
        [0] { "" }
       *[other] , { $days } d
    }
ui-dose-sheet = Dose { $dose } mSv, protection { $protection }{ $threshold ->
        [0] { "" }
       *[other] , next threshold { $threshold }
    }
ui-locked = { $amount } damage is locked by { $cause }, and cannot heal.
ui-fatigue-causes = Fatigue (−d6 on all checks), from: { $causes }.
ui-modifiers-key = Each line shows its level, and then all that it adds to 2d6 now.
ui-unvisited = not yet visited
ui-in-site = { $what }: { $metres ->
        [0] here
       *[other] { $metres } m { $direction }
    }{ $doing ->
        [none] { "" }
       *[other] , { $doing }
    }.

question-camp = { $over ->
        [0] In camp
       *[other] In camp: { $over } kg too much to carry
    }
question-no_crew = Nobody is left
question-sign_on = Prospector { $number }
question-place = { NOM($place) }: { $over ->
        [0] { $home ->
            [yes] which way?
           *[no] go on, or go back?
        }
       *[other] { $over } kg too much to carry
    }
question-midway = { $reason ->
        [hour12] Twelve hours walked: camp, or force the march?
        [hour16] Sixteen hours: nobody can take another step
        [hurt] Someone is badly hurt
        [death] The party is one fewer
        [fire] Someone has been on fire
        [dose] The dose is getting dangerous
        [fled] The party has got away
        [thirst] The water is gone
        [hunger] The food is gone
        [laden] { $over } kg too much to carry
        [stuck] Too many are down to drag them all
       *[other] A halt on the route
    }
question-gear_up = { $site }: who goes in?
question-site = { $who }, inside
question-fallen_inside = Still inside: { $who }

option-contracts = { $chosen ->
        [yes] Change the contract
       *[no] Take a contract
    }
option-contract = { $task }
option-buy_kit = Buy a sensible kit
option-rest_day = Rest a day
option-shop = Shop
option-sell_salvage = All { $count } pieces of salvage
option-clinic = Clinic
option-treat = Treat { $who }
option-crew = Party
option-dismiss = Pay off { $who }
option-give_up = Give up
option-guide = Guide: { $who }
option-to_pack = Put in the pack
option-routes = Routes from here
option-journey = Farther places
option-route = { $place }
option-anyway = All the same
option-force_march = Force the march
option-make_camp = Camp till morning
option-vigil = Sit up all night
fact-vigil = no visitors
option-nap = Short sleep
option-take_drug = Take { AMOUNT($count, $what) }
option-enter_site = Enter { THE($site) }
option-rescue = Go in to the rescue
option-send_in = { $who } goes in
option-send_other = { $who } instead
option-loadout = Load ({ $kg } kg)
option-leave_outside = Leave { THE($item) } outside
option-take_along = Take { THE($item) }
option-fetch = Take { THE($item) }
option-wear = Put on { THE($item) }
option-risks = Ways on
option-risk = { $deed } ({ $direction })
option-go_out = Go to the exit
option-drag = Drag { $who }
option-let_go = Let go
option-stand_still = Wait
option-on_my_back = Load
option-attack_first = Attack { THE($target) }
option-roll_about = Roll on the ground
option-beat_out = Put out the fire on { $who }
option-break_free = Break free

# Each deed at a danger's edge is both an option, and a part of option-risk.
option-step_in = Step in
fact-deed-step_in = Step in
option-throw_bolt = Throw a bolt
fact-deed-throw_bolt = Throw a bolt
option-jump = Jump { $metres } m standing
fact-deed-jump = Jump { $metres } m standing
option-run_jump = Jump { $metres } m with a run-up
fact-deed-run_jump = Jump { $metres } m with a run-up
option-drop_down = Drop { $metres } m
fact-deed-drop_down = Drop { $metres } m
option-swim = Swim { $metres } m under
fact-deed-swim = Swim { $metres } m under
option-one_breath = { $metres } m of gas on one breath
fact-deed-one_breath = { $metres } m of gas on one breath
option-walk_masked = Walk through the gas
fact-deed-walk_masked = Walk through the gas
option-run_through = Run through the fire
fact-deed-run_through = Run through the fire

fact-contract-bearings = Take bearings at { NOM($place) }
purpose-contract-bearings = take bearings
done-contract-bearings = The bearings are taken. No two agree, which is what the Company wanted to know.
fact-contract-relay = Carry a relay to { NOM($place) }
purpose-contract-relay = set up a relay
done-contract-relay = The relay is up, and already receiving something.
fact-contract-lost_log = Find the log at { NOM($place) }
purpose-contract-lost_log = find a lost crew's log
fact-contract-sample = Bring a sample from { NOM($place) }
purpose-contract-sample = bring back a sample
fact-contract-heart = Bring back the Lodestar
purpose-contract-heart = bring back the Lodestar

fact-pays = { AMOUNT($money, "supply-chits") }
    .cell = +{ $money }
fact-costs = { AMOUNT($money, "supply-chits") }
    .cell = { $money }
fact-worth = worth { $money }
fact-off = { PERCENT($share) } off
fact-clears-debt = clears the debt, and wins the campaign
fact-clears-dose = removes the whole dose
fact-leaves-for-good = leaves the party for good
fact-contracted = for the contract
fact-in-pack = you have { $count }
fact-too-heavy = { $kg } kg more than they can lift
fact-kg = { $kg } kg
fact-load = load { $load }{ $penalty ->
        [0] { "" }
       *[other] { " " }({ SIGNED($penalty) })
    }
fact-routes = { $count } { $count ->
        [one] route
       *[other] routes
    }
fact-then-routes = then { $count } more { $count ->
        [one] route
       *[other] routes
    }
fact-route-dice = { $dice }d6 h, likely { $hours }
    .cell = { $dice }d6 h ≈{ $hours }
fact-about-hours = ~{ $hours } h{ $days ->
        [0] { "" }
        [one] , 1 night
       *[other] , { $days } nights
    }
    .cell = ~{ $hours } h
    .rest = { $days ->
        [0] { "" }
        [one] 1 night
       *[other] { $days } nights
    }
fact-ground = { $ground }{ $dose ->
        [0] { "" }
       *[other] , ~{ $dose } mSv
    }
fact-worst-ground = { $all ->
        [yes] { KEY($ground) ->
            [clean] clean all the way
           *[other] at worst { $ground }
        }
       *[no] { $ground }, then unknown
    }
fact-grave-dose = COULD REACH { $dose } mSv
fact-past-twelve = past hour 12
fact-forced = Fatigue until a sound sleep
fact-stops-short = still { TIME($seconds) } short
fact-not-today = { TIME($seconds) }, and today's hours are spent
    .cell = { TIME($seconds) }
    .rest = today's hours are spent
fact-ruin = THE GAME IS LOST in { TIME($seconds) }
fact-payment = a payment of { $money }{ $short ->
        [0] { "" }
       *[other] , { $short } short
    }
fact-sickens = radiation sickness may strike: { $who }
fact-tires = Fatigue in { TIME($seconds) }{ KEY($cause) ->
        [sleep] { "" }
       *[other] , from { $cause }
    }
fact-runs-out = not enough { KEY($lack) ->
        [thirst] water
       *[hunger] food
    }
fact-eats = { $food ->
        [0] water −{ $litres } l
       *[other] food −{ $food }{ $litres ->
            [0] { "" }
           *[other] , water −{ $litres } l
        }
    }
fact-refreshes = { $all ->
        [yes] ends Fatigue
       *[no] Fatigue stays
    }
fact-heals-later = healing needs { TIME($seconds) } more
fact-no-guide = nobody has Navigation
fact-in-and-out = going in and coming out
fact-plunges = { $metres } m down into water
fact-element = { $element }, through ordinary armor
fact-drug = protection +{ $protection } for { $hours } h
fact-barriers = { $barriers }
fact-long-jump = long jump { PERCENT($chance) }
fact-breath = breath for { $rounds } m
fact-harm = { $dice ->
        [0] { "" }
       *[other] { $dice }d6,{ " " }
    }~{ NUMBER($mean, maximumFractionDigits: 0) } damage{ $out ->
        [0] { "" }
       *[other] , knocks out { PERCENT($out) }
    }
fact-falls = { $metres } m down
fact-roped = { $metres } m by rope
fact-burns = catches fire: d6 a round, put out { PERCENT($chance) }
fact-hot-metal = { $dice }d6 mSv a round, less { $protection }
fact-dose-on-way = ~{ $dose } mSv on the way
fact-distortion = { $what } ({ $element })
fact-maybe-distortion = if it is a distortion
fact-bolts = { AMOUNT($left, "supply-bolt") }
fact-shots = { PLURAL($left, "shot", "shots") } left
fact-foe-toughness = health { $amount }
fact-weapon-dice = { $dice }d6{ $ranged ->
        [yes] , to { $reach } range
       *[no] { " " }in melee
    }
fact-item-damaged = DAMAGED
fact-respirator = stops gas
fact-sealed = has its own air
fact-edge = { $skill } { $good ->
        [yes] +d6
       *[no] −d6
    }
fact-ward = { $element } damage { SIGNED($amount) }
fact-trait-full_armor = full armor { $amount }
fact-trait-protection = stops { $amount } mSv
fact-trait-radiates = { $amount } mSv an hour
fact-trait-rope = climbs down { $amount } m
fact-trait-healing = healing { SIGNED($amount) }
fact-trait-water = water +{ $amount } l a day
fact-trait-food = food +{ $amount } a day
fact-trait-lure = meetings { PERCENT(ABS($amount)) } { SIGN($amount) ->
        [minus] rarer
       *[plus] likelier
    }
fact-trait-senses = shows distortions within { $amount } m

fact-effect-hurt = { $whom }{ $dice }d6 damage
fact-effect-gas = { $whom }gas, { $dice }d6 damage
fact-effect-heal = { $whom }heals { $dice }d6{ $most ->
        [0] { "" }
       *[other] , { $most } at most
    }
fact-effect-irradiate = { $whom }d6×{ $times } mSv
fact-effect-ignite = { $whom }catches fire
fact-effect-corrode = { $whom }harms a respirator
fact-effect-tear = { $whom }tears a sealed suit
fact-effect-tumble = { $whom }falls { $metres } m
fact-effect-distort = { $whom }{ $distortion }
fact-effect-smother = { $whom }no air for { PLURAL($rounds, "round", "rounds") }
fact-effect-tire = { $whom }Fatigue
fact-effect-goods = { $supply } { SIGNED($amount) }
fact-effect-money = chits { SIGNED($amount) }
fact-effect-sketch = shows { PLURAL($amount, "route", "routes") }
fact-effect-defer = debt { SIGNED($amount) } d

mistake-form-dead = { $where }: with all three at 0, the prospector is dead.
mistake-form-over-twelve = { $where }: above { $best }, which is the most that 2d6 can give. It is kept as written.

chronicle-map-key-klondike = =2d6-> walked, in 2d6 hours   -2d6-> only known
chronicle-crossed = Through the gate, and into debt in the Klondike: { $who }.
chronicle-passed-out = { $who } is struck down by { $cause }.
chronicle-paid-off = { $who } is paid off.
chronicle-payment-missed = A payment is missed, which leaves { AMOUNT($arrears, "supply-chits") } in arrears.
chronicle-treated = { $who } spends a week in the clinic, for { $dose } mSv.
