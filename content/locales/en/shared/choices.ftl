### Questions, options and facts that both rulebooks use.

question-encounter = { GROUP($creature, $count) }
question-turn = { $who }: { $action ->
        [yes] { $parts ->
            [1] an action or a maneuver left
           *[other] an action and a maneuver
        }
       *[no] a maneuver left
    }

option-roles = Role: { $now }
option-hire = Hire { $who }
option-make_recruit = Someone of your own making
option-to_goal = To the goal
option-go_home = Go home
option-go_in = End the trip
option-explore = Explore
option-walk = Step
option-step = { $direction }: { $sector }
option-travel = Travel
option-to = { $sector }, { $distance } { FULL($direction) }
option-go_on = Go on
option-turn_back = Turn back
option-pack = Pack
option-item = { $item }
option-item_of = { $item } ({ $who })
option-give = Give to { $who }
option-leave = Leave { THE($item) }
option-dump = Leave { AMOUNT($amount, $supply) }
option-dump_heap = Leave { AMOUNT($amount, $supply) }
option-lying_here = Pick up
option-take = { $item }
option-repair = Repair { THE($item) }
option-abandon = Leave someone behind
option-abandon_one = Leave { $who } behind
option-sneak = Sneak past
option-ambush = Ambush
option-talk = Talk
option-pay = Hand over { AMOUNT($amount, $supply) }
option-fight = Fight
option-strike = Strike { THE($target) }
option-charge = Charge { THE($target) }
option-shoot = Shoot { THE($target) }
option-aim_shoot = Aim and shoot { THE($target) }
option-heal = Heal { $who }
option-advance = Advance
option-fall_back = Fall back
option-flee = Flee
option-flee_with = Flee, carrying { $who }
option-end_turn = End the turn
option-set_out = Set out
option-wait = Wait for morning
option-supplies = Supplies
option-selling = Sell
option-sell = { $item }
option-buy = { $item }, for { $price }
    .bare = { $item }
option-buy_rations = { AMOUNT($amount, $supply) }, for { $price }
    .bare = { AMOUNT($amount, $supply) }
fact-price = for { $amount }
    .cell = { $amount }
option-buy_for_trip = { AMOUNT($amount, $supply) }, for { $price }
    .bare = { AMOUNT($amount, $supply) }
fact-to-pack = for the trip
fact-to-stores = for the Ark's stores
option-haggle = Haggle

fact-skill-level = { $skill } { $level }
fact-effect-meet = { $surprised ->
        [yes] surprised by
       *[no] meets
    } { GROUP($creature, $count) }
fact-effect-find = { $what ->
        [artifact] artifact
        [gear] gear
        [salvage] salvage
       *[scrap] scrap
    }{ $amount ->
        [1] { "" }
       *[other] { " " }×{ $amount }
    }
fact-effect-gift = { NOM($item) }
fact-check = { $who }, { $skill } { PERCENT($chance) }
    .cell = { PERCENT($chance) }
    .rest = { $who }, { $skill }
fact-chance = { $skill } { PERCENT($chance) }
    .cell = { PERCENT($chance) }
    .rest = { $skill }
fact-takes = { TIME($seconds) }
fact-lack-begins = { $lack } { $seconds ->
        [0] now
       *[other] in { TIME($seconds) }
    }
fact-lack-harms = { $lack } does harm { $seconds ->
        [0] now
       *[other] in { TIME($seconds) }
    }
fact-dies = { $who } dies in { TIME($seconds) }
fact-for-good = there is no coming back for them
fact-stake-sneak = else a fight
fact-stake-heal = { $dying ->
        [yes] saves their life
       *[no] a point back for each success
    }
fact-stake-action = else the action is lost
fact-range-after = nearest foe: { $range }
fact-stake-ambush = else you are surprised
fact-stake-talk = else a fight
fact-sure = no roll
    .cell = sure
fact-hit = hit { PERCENT($chance) }
    .cell = { PERCENT($chance) }
fact-skill-bonus = { $skill } { SIGNED($dice) }
fact-trait-armor = armor { $amount }
fact-trait-initiative = initiative { SIGNED($amount) }
fact-days-of = { $supply } for { $days ->
        [0] under a day
       *[other] { PLURAL($days, "day", "days") }
    }
option-fight_on = Fight on
option-take_cover = Take cover
