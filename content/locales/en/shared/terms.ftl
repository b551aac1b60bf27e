### The words that both rulebooks use.

# Helpers, reached through GROUP(), EXACT(), QUOTED() and any list of names.
group = { $count ->
        [1] a lone { $one }
       *[other] { $count } { PL($one) }
    }
share = { $percent }%
and = { $most } and { $last }
quoted = “{ $text }”

modifier-range = range
modifier-aim = aim
modifier-keen = their keen senses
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
supply-water = water

direction-n = N
direction-ne = NE
direction-e = E
direction-se = SE
direction-s = S
direction-sw = SW
direction-w = W
direction-nw = NW

range-0 = arm's length
range-1 = near
range-2 = short
range-3 = long

# Whom an effect falls on, as the start of a forecast.
whom-target = { "" }
whom-party = whole party:{ " " }
whom-anyone = someone:{ " " }
