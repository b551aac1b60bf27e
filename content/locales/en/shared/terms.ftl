### The words that both rulebooks use.

# Helpers, reached through GROUP(), PLURAL(), AMOUNT(), EXACT(), QUOTED() and any list of names.
group = { $count ->
        [1] a lone { $one }
       *[other] { $count } { PL($one) }
    }
counted = { $count } { $count ->
        [one] { $one }
       *[other] { $many }
    }
uncounted = { $count ->
        [1] { A($what) }
       *[other] { $count } { PL($what) }
    }
several = { $text } ×{ $count }
share = { $percent }%
and = { $most } and { $last }
quoted = “{ $text }”

modifier-range = range
modifier-aim = aim
modifier-keen = keen senses
modifier-numbers = their numbers

# At most 7 characters, for the party panel.
state-hunger = hungry
state-thirst = thirsty

cause-attack = wounds
cause-hunger = hunger
cause-thirst = thirst
cause-hazard = a mishap
cause-abandoned = left behind

supply-food = food
    .one = ration of food
    .many = rations of food
supply-water = water
    .one = ration of water
    .many = rations of water

direction-n = N
    .full = north
direction-ne = NE
    .full = north-east
direction-e = E
    .full = east
direction-se = SE
    .full = south-east
direction-s = S
    .full = south
direction-sw = SW
    .full = south-west
direction-w = W
    .full = west
direction-nw = NW
    .full = north-west

range-0 = arm's length
range-1 = near
range-2 = short
range-3 = long

# Whom an effect falls on, as the start of a forecast.
whom-target = { "" }
whom-party = whole party:{ " " }
whom-anyone = someone:{ " " }
ui-experience = experience { $points }
