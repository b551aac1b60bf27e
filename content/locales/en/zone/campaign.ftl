### The Zone's campaign: modes, endings, the Ark, goals and the chronicle.

rulebook-zone = The Zone
ui-new-zone = New game: the Zone
about-rulebook-zone = Dice pools and pushed luck. Follow the trail to the far edge before the Ark fails.
mode-zone-standard = standard
about-mode-zone-standard = A whole campaign. Death is for good.
mode-zone-gentle = gentle
about-mode-zone-gentle = The fallen find their own way home, and each of the Ark's days lasts two.
mode-zone-single = single expedition
about-mode-zone-single = One goal, out and back, for a short sitting.

ending-title-zone-won = The road is open
ending-zone-won = The wagons roll out onto a road that nobody is afraid of yet. The last of the People through the gate stops to shut it, out of habit. Someone asks what year it is now, and they agree to start counting.
fate-zone-won = { $who } walks out ahead of the wagons.
ending-title-zone-dwindled = Too few
ending-zone-dwindled = One morning there are not enough hands to work the pump and bury the dead as well. Those who can still walk go off in ones and twos, and not in the same direction.
fate-zone-dwindled = { $who } leaves the empty Ark, and does not look back.
ending-title-zone-starved = The empty hold
ending-zone-starved = They sweep the hold, and then they boil the broom. What happens after that is not written down, because the one who could write went first.
fate-zone-starved = { $who } goes hungry with the rest, to the end.
ending-title-zone-lost = Nobody came back
ending-zone-lost = At the Ark they leave the gate unbarred for one more night, and then for another. Nobody else knows the way.
fate-zone-lost = { $who } waits at the gate.
ending-title-zone-achieved = Home, and done
ending-zone-achieved = The gate opens before you knock. By morning the story has already grown.
fate-zone-achieved = { $who } is home, and has a story to tell.
ending-title-zone-returned = Home, at least
ending-zone-returned = The Zone keeps what you went for. You keep your skins, and the People count that as a fair trade.
fate-zone-returned = { $who } is home, and says little.

# Each of these two fits 46 characters.
ui-ark-clock = { $people } people · the Ark lasts { $days } more { $days ->
        [one] day
       *[other] days
    }
ui-ark-road = To win: level { $level }/{ $needed }, and { $left } { $left ->
        [one] landmark
       *[other] landmarks
    } east
# At most 10 characters.
ui-ark-days = Ark { $days } d
ui-ark-daily = Each day: { $changes }.
ui-level = Level { $level }{ $built ->
        [yes] , reached
       *[no] { "" }
    }: { $opens }
ui-landmark = landmark

work-rain_catch = rain catch
work-garden = deck garden
work-watchtower = watchtower
work-sickroom = sickroom
work-bunkhouse = bunkhouse
work-filter_bed = filter bed
work-bullet_press = bullet press
work-school = school
work-wagons = iron-shod wagons
    .gender = pl
work-glasshouse = glasshouse
work-wind_pump = wind pump
work-radio_mast = radio mast

## Goals: the task, what it is for, and what happens on the spot.

fact-goal-trail = Search { $sector }
purpose-goal-trail = follow the trail
done-goal-trail = Old Compass was here. The People will take heart from it.
fact-goal-reach = Reach { $sector }
purpose-goal-reach = open a trade road
done-goal-reach = There is smoke here, and people who will trade. They draw you a map in the ash.
fact-goal-recover = Recover a relic from { $sector }
purpose-goal-recover = recover a relic
done-goal-recover = The rumour was true, and the thing still has its book of instructions.
fact-goal-rescue = Rescue the lost at { $sector }
purpose-goal-rescue = rescue lost foragers
done-goal-rescue = They are in a cellar, thin and alive, and start home along your tracks.
fact-goal-hunt = Hunt { GROUP($creature, $count) }
purpose-goal-hunt = hunt what raids the Ark
done-goal-hunt = That is the end of the raids. In the lair is what they took.
fact-goal-supply = Find the depot at { $sector }
purpose-goal-supply = find a depot
done-goal-supply = Shelves of tins and sealed water, and a drawer of seed. Now to carry it.
fact-goal-survey = Survey { $left } { $left ->
        [one] sector
       *[other] sectors
    } for a spring
purpose-goal-survey = survey for a spring
done-goal-survey = Three bearings cross on the map. The People can dig there.

## At the Ark

question-create = Survivor { $number }
option-origins = Origin: { $now }
option-attributes = Attributes ({ $left } to spend)
option-skills = Skills ({ $left } to spend)
option-first_mutation = Mutation
option-goals = { $chosen ->
        [yes] Change the goal
       *[no] Choose a goal
    }
option-goal = { $task }, { $distance } { FULL($direction) }
option-roster = Party
option-bring = Bring { $who }
option-instead_of = In place of { $who }
option-bench = Leave { $who } at home
option-recruits = Recruits
option-train = Train
option-train_one = { $who } (+{ $levels })
option-delve = Go deeper
option-hunt_down = Hunt down
option-follow_trail = Follow the trail

fact-person = { $role }, { $origin }
fact-unwell = hurt
fact-rot-held = Rot { $points }
fact-recruit-price = { AMOUNT($bullets, "supply-bullets") }, and one of the People
fact-trip-days = about { $days } d
    .cell = ~{ $days } d
fact-deadline = within { $days } d
fact-next-clue = the next clue, an artifact
fact-wins = opens the road, and wins the campaign
fact-step = part { $step } of { $steps }
fact-by-mutation = { $who }: { $mutation } ×1
fact-effect-delay = { $hours } h
fact-effect-learn = { $whom }experience +{ $amount }
fact-effect-people = people { SIGNED($amount) }
fact-effect-recruit = a recruit
fact-effect-store = Ark { $supply } { SIGNED($amount) }
fact-effect-produce = { $supply } +{ $amount } a day
fact-effect-respite = { $amount } d without deaths
fact-effect-develop = level +1

event-founded = The Ark's well is turning to Rot. Follow Old Compass's trail to the gate in the far east, and bring the People to level { $level }, so that they can leave.
event-clue_found = { $fork ->
        [yes] And there is another way.{ " " }
       *[no] { "" }
    }{ $clue } ({ CAP($landmark) }, { $distance } { FULL($direction) }.)
event-landmark_done = { $about }
event-landmark_shut = { $landmark } will not open until the Ark reaches level { $level }.
event-sector_surveyed = A bearing is taken{ $left ->
        [0] .
       *[other] , with { PLURAL($left, "sector", "sectors") } to go.
    }
event-goal_missed = Too late. There is nobody here now.
event-level_rose = The Ark reaches level { $level }{ COUNT($opens) ->
        [0] .
       *[other] , and now has { A($opens) }.
    }
event-account_given = Sectors crossed: { $crossed }, explored: { $explored }. Fights: { $fights }. Artifacts: { $artifacts }. { COUNT($dead) ->
        [0] Nobody died.
       *[other] Dead: { $dead }.
    }
event-ark_dwindled = Dawn finds the Ark with { PLURAL($people, "person", "people") }, { $food ->
        [0] no
       *[other] { $food }
    } food and { $water ->
        [0] no
       *[other] { $water }
    } water.
event-famine = The Ark's stores have run out! It can last { $days_left ->
        [0] no longer.
       *[other] { PLURAL($days_left, "more day", "more days") }.
    }
event-experience_gained = { $who } { COUNT($who) ->
        [one] gains { $amount } experience.
       *[other] gain { $amount } experience each.
    }
event-skill_raised = { $who } now has { $skill } { $level }.
event-party_formed = It falls to { $who } now.
event-delayed = It takes { TIME($seconds) }.
event-people_changed = The People { SIGN($amount) ->
        [minus] lose
       *[plus] gain
    } { ABS($amount) }, and are now { $people }.
event-stores_changed = The stores { SIGN($amount) ->
        [minus] lose
       *[plus] gain
    } { AMOUNT(ABS($amount), $supply) }{ $daily ->
        [yes] { " " }a day.
       *[no] .
    }
event-respite_won = The well will take nobody for { $days } { $days ->
        [one] day
       *[other] days
    }.

chronicle-map-key-zone = [H] the Ark   [@] the party   L landmark   x explored   + crossed
chronicle-landmark = { $landmark }. { $about }
chronicle-handed-in = The People learn from { THE($item) }.
chronicle-built = Level { $level }: the Ark builds its { $work }.
chronicle-famine = The Ark's stores run out.
chronicle-mutated = { $who } mutates: { $mutation }.
chronicle-looks = { $who } now has { $look }.

## The goal of a trip from an expedition file

fact-goal-planned_crossing = Cross { $sector }
purpose-goal-planned_crossing = reach the last sector
done-goal-planned_crossing = This is the last sector.
fact-goal-planned_search = Search { $sector }
purpose-goal-planned_search = search the last sector
done-goal-planned_search = This is the last sector.
