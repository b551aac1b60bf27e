### The pacing lab. A line of its report should fit 76 characters.

ui-lab = Pacing lab
about-lab = Let bots play a trip many times, and see how long it takes and what it costs.
ui-field-span = A run is
ui-span-trip = one expedition
ui-span-campaign = a whole campaign
ui-field-bot = Bot
bot-careful = careful
about-bot-careful = Pushes when it is safe, sleeps at night, avoids fights and turns back when hurt.
bot-reckless = reckless
about-bot-reckless = Always pushes, walks by night, fights everything and never turns back.
bot-random = random
about-bot-random = Takes any legal choice.
bot-idle = idle
about-bot-idle = Stays at home.
ui-field-runs = Runs
ui-field-minutes = Minutes at the table
ui-simulate = Simulate
ui-watch-one = Watch one run

lab-runs = { $runs } { $runs ->
        [one] run
       *[other] runs
    }
lab-interrupted = Stopped early. These are the runs that had finished.
lab-worker-lost = A process that was playing runs has died.
lab-table = At the table
lab-minutes-check = checks
lab-minutes-scene = scenes, meetings
lab-minutes-site = sites
lab-minutes-rot_roll = Rot, radiation
lab-outcomes = Outcomes (95% intervals)
lab-outcome-achieved = goal achieved
lab-outcome-returned = back without it
lab-outcome-lost = lost
lab-outcome-won = won
lab-deaths = Runs with a death, by cause
lab-no-deaths = Nobody died.
lab-duration = Duration
lab-hours = Game hours away: median { $median }, 90th percentile { $p90 }
lab-decisions = Decisions: median { $median }, 90th percentile { $p90 }
lab-trips = Expeditions: median { $median }, 90th percentile { $p90 }
lab-doing-travelling = travelling
lab-doing-exploring = exploring
lab-doing-resting = resting
lab-doing-other = other
lab-costs = Supplies and costs
lab-covers-zone = Enough for 90% of trips: { $food } food, { $water } water, { AMOUNT($bullets, "supply-bullets") }
lab-covers-klondike = Enough for 90% of trips: { $food } food, { $water } l of water, { AMOUNT($bullets, "supply-cartridge") }
lab-loot = Finds: { $found } a run, and { $left } things left behind
lab-exposure-zone = Most Rot on anyone: median { $median }, 90th percentile { $p90 }
lab-exposure-klondike = Highest dose: median { $median } mSv, 90th percentile { $p90 }
lab-pushes = Pushes: { $pushes } a run, for { $trauma } trauma
lab-recovery = Days to recover afterwards: median { $median }, 90th percentile { $p90 }
lab-pacing = Pacing
lab-pace = Encounters a day: { $encounters }. Longest lull: median { $median } h, 90th percentile { $p90 }
lab-condition = Mean condition, start to end: lowest { PERCENT($least) }, last { PERCENT($last) }
lab-watch = See for yourself
lab-typical = A typical run:
lab-worst = The worst:
lab-comparison = Compared on the same seeds (difference from the first, ± its 95% margin)
lab-mean-minutes = Mean minutes
lab-axis-trip = share of the run
lab-axis-runs = runs
lab-axis-minutes = minutes of play
lab-table-time = Play: median { $median }, 90th percentile { $p90 }
lab-fits = Fits { $limit } in { $share } of runs, with the overhead
lab-overhead = Overhead, on top of play: { $minutes } min to settle, break and wrap up
lab-profile = The minutes are those of the table profile "{ $name }".
lab-no-profile = The minutes are the defaults. "zero-year calibrate" fits them to your table.
lab-minutes-fight_turn = fights
lab-minutes-sector = travel, searches
lab-minutes-estimate = your estimates
lab-fights = Fights: { $a_run } a run. In all, { $won } won, { $fled } fled, { $lost } lost
lab-conditions = Runs in which someone has: { $listed }
lab-no-conditions = Nobody goes hungry, thirsty or without rest.
lab-condition-share = { $what ->
        [hunger] hunger
        [thirst] thirst
        [sleep] lack of sleep
        [cold] hypothermia
       *[fatigue] Fatigue
    } { PERCENT($share) }
lab-treatment = Those days include a week's treatment for a dose, in { PERCENT($share) } of runs
mistake-too-many-cases = The bots, sweeps, files and forks make more than the limit of { $limit } cases.

## The verdict and the running order

lab-by-way = { $straight ->
        [yes] the straight way
       *[no] by { $places }
    }
lab-verdict-fits = Fits { $limit } in { PERCENT($share) }
lab-verdict-takes = Takes about { $clock } with overhead
lab-verdict-goal = { $aim ->
        [item] prize brought home
        [creature] foe defeated
        [place] place reached
        [won] won
       *[none] goal achieved
    } { PERCENT($share) }
lab-verdict-dies = { $ever ->
        [yes] someone dies { PERCENT($share) }
       *[no] nobody died
    }
lab-order = Running order
lab-column-place = Place
lab-column-reached = Reach
lab-column-arrive = Arrive
lab-column-takes = Minutes
lab-column-fight = Fight
lab-column-party = Party
lab-column-water = Water
lab-column-deaths = Deaths
lab-column-fits = Fits
lab-place = { $name }{ $camp ->
        [yes] , camp
       *[no] { "" }
    }
lab-way-home = The way home
lab-killer = { PL($who) }
lab-order-key = Reach is the share of runs that get to a place, and the rest is of those runs. Arrive is by the table's clock, with settling down and the break. Minutes cover 8 runs in 10. Party is its health on leaving, and Water what is left.
lab-map = Map
lab-map-key = A thick frame marks the goal, red a place with foes, and green a camp.
lab-map-dashed = A dashed way is not taken in this case.
lab-home-zone = The Ark
lab-home-klondike = The camp
lab-timeline = Timeline
lab-timeline-key = A bar is a place in a middling run, and its whisker a slow one. Its dark part is the share of runs with a fight there. A dashed line is the time that the table has.
lab-settling = Settling down
lab-break = Break
lab-wrapping = Wrapping up

## Advice

lab-advice = Advice
advice-add = It fits { $limit } with { $minutes } min to spare in 4 runs of 5{ $scenes ->
        [0] .
        [1] : room for one more scene.
       *[other] : room for { $scenes } more scenes, or fewer with a fight.
    }
advice-fits = It fits { $limit } in { PERCENT($share) } of runs, with no room for more.
advice-too-long = To fit { $limit } in 4 runs of 5, it must lose about { $minutes } min.
advice-cut = Cut { $place } ({ $minutes } min, { $most } in a slow run), and it fits in about { PERCENT($share) }.
advice-cut-home = Tell the way home in a sentence (way_back = "none" saves { $minutes } min, { $most } in a slow run), and it fits in about { PERCENT($share) }.
advice-split = No one cut is enough. Plan { $evenings } sessions, and end the first after { $place }.
advice-break = Take the break after { $place }, at about { $clock }.
advice-lull = Nothing happens from { $first } through { $last } in { PERCENT($share) } of runs. Put a scene there, or tell it as one stretch.
advice-quiet = Nothing happens at { $first } in { PERCENT($share) } of runs: it is the place for one more scene.
advice-dull-home = The way home takes { $minutes } min, and nothing happens on it in { PERCENT($share) } of runs.
advice-deadly = The deadliest place is { $place }: someone dies in { PERCENT($share) } of visits, mostly from { PL($killer) }.{ $staged ->
        [yes] { " " }"zero-year encounter" sizes that fight.
       *[no] { "" }
    }
advice-at-risk = { $who } is most at risk: falls in { PERCENT($share) } of fights at { $place }{ $ever ->
        [yes] , and dies in { PERCENT($dies) } of all runs.
       *[no] , but never died.
    }
advice-failure = { PERCENT($share) } come home without the goal because { $reason ->
        [elsewhere] it does not lie on this way
        [beaten] the foes beat them or drive them off
        [hurt] they are too hurt to go on
        [thirst] the water runs out
        [hunger] the food runs out
        [exposure_zone] they have too much Rot to go on
        [exposure_klondike] their dose is too high to go on
       *[missed] they get their chance and miss it
    }{ $placed ->
        [yes] , at { $place }.
       *[no] .
    }
advice-slipped-past = The foes at { $place } are slipped past, paid or driven off: it comes to a fight in { PERCENT($share) } of visits. If that fight is meant to happen, write must_fight = true.
advice-thirst = Someone goes thirsty in { PERCENT($share) } of runs. Water for 9 trips in 10: { $amount }.
advice-hunger = Someone goes hungry in { PERCENT($share) } of runs. Food for 9 trips in 10: { $amount }.
advice-treatment = Someone comes home with a dose that brings sickness in { PERCENT($share) } of runs. Allow a week's treatment, or pack more protection.
lab-column-achieved = Goal
lab-column-lost = Party lost
lab-column-won = Won
