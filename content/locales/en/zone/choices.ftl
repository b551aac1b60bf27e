### Questions, their options, and the facts that forecast what an option brings.

## A helper, reached through TRAUMA().

trauma = { $amount } { KEY($attribute) ->
        [strength] damage
        [agility] fatigue
        [wits] confusion
       *[empathy] stress
    }

## Questions

question-home = { $over ->
        [0] At the Ark
       *[other] At the Ark: the pack is { $over } over its limit
    }
question-gate = At the Ark's gate
question-sector = { $sector }: go on, or go home?
question-threshold = At the edge of { $sector }
question-scouting_stunt = Spend an extra success ({ $spare } left)
question-halt = { $reason ->
        [rot] The Rot comes fast here
        [broken] Someone has fallen
        [dying] Someone is dying
        [death] The party is one fewer
        [fight] The fight has left its mark
        [dusk] Night falls, and the ghouls come out
        [stuck] Too many are down to carry them all
        [hunger] Hunger sets in
        [thirst] Thirst sets in
        [sleep] The party needs sleep
        [cold] The cold has got in
       *[ready] The party can move again
    }
question-overloaded = Too much to carry: free { $over } { $over ->
        [one] slot
       *[other] slots
    }
question-tainted = No clean { $supply } for { $who }
question-push = { $who }, { $skill }: push the roll?
question-group_push = { $skill }: push the rolls?
question-trigger = { $who }: { KEY($on) ->
        [wounded] { $stake } damage is coming
        [melee_hit] a hit for { $stake }
        [ranged_hit] a hit for { $stake }
        [struck] the attacker is within reach
        [surprised] something is about to spring
       *[failed_check] the check has failed
    }. Use a mutation?
question-defend = { THE($attacker) } attacks { $who }. Defend?
question-stunt = { $who } hits { THE($target) } ({ $left } left). Extra successes: { $spare }
question-shower = A shower, now or never

## Options

option-accept = { $successes ->
        [0] Accept the failure
        [one] Keep the success
       *[other] Keep { $successes } successes
    }
option-push = Push
option-accept_all = Accept the rolls
option-push_for = Push: { $who }
option-push_some = Choose who pushes
option-hold_back = Hold back
option-trigger = { $mutation } ×{ $points }
option-mutate = { $who }: { $mutation } ×{ $points }
option-mutate_at = { $mutation } ×{ $points }: { $target }

option-cross = Cross
option-read_rot = Read the Rot
option-withdraw = Withdraw
option-stunt = { $stunt }
option-head_for = Head for new ground
option-rest = Rest
option-sleep = Sleep till dawn
option-stop_after = Finish this sector, then stop
option-break_off = Break off
option-take_tainted = { KEY($supply) ->
        [water] Drink tainted water
       *[food] Eat tainted food
    }
option-go_without = Go without
option-fill_up = Draw water
option-study = Study an artifact
option-comprehend = { $item }
option-powers = Use
option-use = { $item }
option-use_on = { $item }: { $target }
option-store = Put in the storehouse
option-repairs = Repair
option-build = Build { A($item) }
option-orders = Orders
option-order_push = Pushes: { $order }
option-order_ask_defend = { $on ->
        [yes] Ask whether to defend
       *[no] Never defend
    }
option-order_ask_after_blow = { $on ->
        [yes] Offer a maneuver after a melee blow
       *[no] End the turn after a melee blow
    }

option-size_up = Size up
option-menace = Drive off
option-draw_attack = Draw { THE($item) } on { THE($target) }
option-prepare_shoot = Load and shoot { THE($target) }
option-other_attacks = Other attacks
option-mutations = Mutation
option-use_item = Use an item
option-prepare = Prepare a shot
option-ready = Ready { THE($item) }
option-pick_up = Pick up { THE($item) }
option-take_weapon = Take out { THE($item) }
option-take_it = Take the blow
option-defend = Defend
option-more_damage = +{ $amount } damage, { $total } in all

option-rest_up = Rest until well, and on till morning
option-hand_in = Hand in an artifact
option-hand_in_one = { $item }
option-pack_more = Pack { AMOUNT($amount, $supply) }
option-pack_less = Put back { AMOUNT($amount, $supply) }
option-pack_kit = Pack a sensible kit
option-sell_all = All { $count } pieces of scrap
option-buying = Buy ({ AMOUNT($bullets, "supply-bullets") })
option-workshop = Workshop
option-storehouse = Storehouse
option-shower = Shower: { $who }
option-shower_some = Choose who showers
option-no_shower = Save the water

## Facts. Each is a few words, and several stand on one line.

fact-push-success = success { PERCENT($chance) }
    .cell = { PERCENT($chance) }
fact-push-better = more successes { PERCENT($chance) }
    .cell = { PERCENT($chance) }
    .rest = of more successes
fact-push-undone = success lost { PERCENT($chance) }
fact-push-certain = { TRAUMA($attribute, $amount) } for certain
fact-push-trauma = hurts { $attribute } { PERCENT($chance) }
fact-push-broken = broken { PERCENT($chance) }
fact-push-gear = { $item } { $how ->
        [break] { GENDER($item) ->
            [pl] break
           *[m] breaks
        }
       *[wear] { GENDER($item) ->
            [pl] wear
           *[m] wears
        }
    } { PERCENT($chance) }
fact-push-mutant = 1s give mutation points
fact-push-brief = { $who } { PERCENT($chance) }, hurt { PERCENT($harm) }
fact-backlash = backlash { PERCENT($chance) }

fact-no-time = takes no time
    .cell = at once
fact-threat = { $chance ->
        [0] no threat
       *[other] threat { PERCENT($chance) }
    }{ $night ->
        [yes] { " " }(night)
       *[no] { "" }
    }
fact-will-meet = meets { GROUP($creature, $count) }
fact-hard-terrain = hard going
fact-terrain = { $terrain }
fact-new-ground = new ground
fact-new-sectors = { $count } new { $count ->
        [one] sector
       *[other] sectors
    }
fact-by-night = into the night
fact-runs-short = { KEY($supply) ->
        [water] out of water
       *[food] out of food
    }
fact-too-short = too short to count as a rest
fact-meals = { $food ->
        [0] water −{ $water }
       *[other] food −{ $food }{ $water ->
            [0] { "" }
           *[other] , water −{ $water }
        }
    }
fact-stunts-to-spend = { $spare } { $spare ->
        [one] stunt
       *[other] stunts
    } to spend
fact-costs-stunt = spends an extra success
fact-stunt = { KEY($stunt) ->
        [water] d6 rations
        [food] d6 rations, which may be tainted
        [bullets] d6 bullets
        [haste] half the time
        [read_rot] learn this sector's level
        [knock_down] it loses initiative and a maneuver
        [disarm] its weapon falls to the ground
       *[tire] 1 fatigue
    }
fact-recovers = regains { $points } of { $lost }
fact-blocked = no recovery: { $by }
fact-breaks = breaks { $who }
fact-lack-breaks = { $who } will be broken
fact-lack-kills = { $who } will be dying
fact-rot = { $deadly ->
        [yes] DEADLY:{ " " }
       *[no] { "" }
    }{ $maybe ->
        [yes] maybe{ " " }
       *[no] { "" }
    }Rot +{ $points }{ $sure ->
        [yes] { "" }
       *[no] { " " }or far more
    }{ $past_counting ->
        [yes] { "" }
       *[no] , damage ≈{ NUMBER($damage, maximumFractionDigits: 1) }
    }
fact-cold = { $checks } { $checks ->
        [one] check
       *[other] checks
    } against the cold
fact-forfeits = the work is wasted
fact-detour = { TIME($seconds) } longer, to avoid { $reason ->
        [rot] the Rot
        [threat] a threat
        [hunter] a hunter
       *[hard] hard going
    }
fact-no-scout = no Scout: every threat will surprise you
fact-will-defend = it will defend
fact-extra = each: { $extra }
fact-fire = a fire keeps the cold off
fact-rot-each = 1 Rot each
fact-rot-damage = { $who } hurt { PERCENT($chance) }
fact-wild-water = { PLURAL($amount, "tainted ration", "tainted rations") }
fact-one-try = one try

fact-stake-size_up = helps the talk, or spoils it
fact-stake-menace = else you are surprised
fact-foe-strength = Strength { $strength }
fact-foe-attack = { TRAUMA($attribute, $damage) } { $ranged ->
        [yes] at range
       *[no] in melee
    }
fact-deals = { TRAUMA($attribute, $amount) }
fact-protected = { $by ->
        [cover] cover
       *[armor] armor
    } { $rating }
fact-one-bullet = 1 bullet
fact-costs-action = costs { $later ->
        [yes] next
       *[no] this
    } round's action
fact-cover = { PLURAL($rating, "die", "dice") } against shots, and a better aim
fact-leaves-fallen = { $doomed ->
    [yes] the fallen would be left to die
   *[no] the fallen would be left, and may crawl home
}

fact-weapon = +{ $bonus } gear, { TRAUMA($attribute, $damage) }
fact-reach = to { $reach } range{ $ammo ->
        [bullets] , bullets
        [prepared] , loaded for each shot
       *[none] { "" }
    }
fact-on-wound = on a wound: { $facts }
fact-tool = +{ $bonus } gear: { $skills }
fact-vehicle = halves crossing time
fact-trait-rot_protection = Rot protection { $amount }
fact-trait-carry = load limit { SIGNED($amount) }
fact-trait-warm = keeps off the cold
fact-item-broken = BROKEN
fact-unknown-artifact = an artifact, not understood
fact-artifact = artifact
fact-scrap = scrap
fact-slots = { $slots ->
        [0] tiny
       *[other] heavy
    }
fact-charges = { $left } { $left ->
        [one] use
       *[other] uses
    }
fact-once-a-day = once a day
fact-mutation-sort = { $sort ->
        [active] active
        [enhancing] enhancing
       *[reactive] reactive
    }{ $locked ->
        [yes] , locked until home
       *[no] { "" }
    }

fact-effect-harm = { $whom }{ TRAUMA($attribute, $amount) }
fact-effect-restore = { $whom }{ $attribute } +{ $amount }
fact-effect-tend = { $whom }saves the dying
fact-effect-relieve = { $whom }ends { $condition }
fact-effect-afflict = { $whom }{ $condition }
fact-effect-taint = { $whom }Rot +{ $amount }
fact-effect-cleanse = { $whom }Rot −{ $amount }
fact-effect-charge = { $whom }mutation points { SIGNED($amount) }
fact-effect-stun = { $whom }stuns for { PLURAL($amount, "turn", "turns") }
fact-effect-knock_down = { $whom }knocks down
fact-effect-shove = { $whom }range { SIGNED($amount) }
fact-effect-disarm = { $whom }disarms
fact-effect-hasten = { $whom }initiative { SIGNED($amount) }
fact-effect-shield = { $whom }armor +{ $amount }
fact-effect-escape = { $whom }escapes the fight
fact-effect-shift = { $on ->
        [surprised] no surprise
        [failed_check] successes { SIGNED($amount) }
       *[other] damage { SIGNED($amount) }
    }
fact-effect-stock = { $supply } { SIGNED($amount) }
fact-effect-purify = cleans { PLURAL($amount, "ration", "rations") }
fact-effect-spoil = taints { PLURAL($amount, "ration", "rations") }
fact-effect-chart = shows the map { PLURAL($amount, "sector", "sectors") } farther
fact-effect-mend = repairs { PLURAL($amount, "item", "items") }

fact-scrap-cost = { $amount } scrap
fact-free-slots = { PLURAL($slots, "slot", "slots") } free
fact-in-stores = { $packed } packed, { $stored } in the stores
fact-bid = { $buyer } { $bullets }
fact-brings = { AMOUNT($bullets, "supply-bullets") }
fact-scrap-builds = the workshop needs scrap too
fact-discount = { PERCENT($each) } off for each success
fact-level-rises = level { $level }{ COUNT($opens) ->
        [0] { "" }
       *[other] : { $opens }
    }
fact-water-cost = { $amount } of { $stored } water
fact-rot-after = { $who } { $before }→{ $after }

fact-foe-each-round = each round: { $facts }
fact-foe-when-struck = when struck: { $facts }
fact-foe-hearing = noise dice { SIGNED($amount) } in its sector
whom-itself = itself:{ " " }
