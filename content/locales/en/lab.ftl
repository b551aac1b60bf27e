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
lab-fits = Fits { $limit } in { PERCENT($share) } of runs
lab-table-time = median { $median }, 90th percentile { $p90 }
lab-assumptions = The minutes for each thing are assumptions: --set table.check=2
lab-minutes-each = { $total } min, at { $each } each
lab-minutes-check = checks
lab-minutes-fight_turn = fight turns
lab-minutes-scene = scenes, meetings
lab-minutes-sector = sectors, routes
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
lab-mean-minutes = mean minutes
lab-axis-trip = share of the run
lab-axis-minutes = minutes at the table
lab-axis-runs = runs
