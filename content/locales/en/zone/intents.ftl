### What a fight can win, the foes' intents and their counters, and the ground.

modifier-wound_up = wound up

option-close_in = Close to melee
option-use_ground = { $label }
option-trip = Trip { THE($target) }
option-call_shot = Call the shot
option-steady = Steady the others
option-feint = Feint at { THE($target) }
option-drown_out = Drown the call
option-guard_pack = Guard the pack
option-cut_off = Cut off { THE($target) }
option-step_in_front = Step in front of { $who }

fact-fight-harm = harm ≈{ NUMBER($harm, maximumFractionDigits: 0) }
fact-spoils = wins { $wanted ->
        [yes] ★
       *[no] { "" }
    }{ LOOT($loot, $amount) }
fact-first-blow = a free attack
fact-heedless = ignores the plan
fact-until-hurt = until a wound, or a new plan
fact-intent = { $intent ->
        [maul] winds up on { $mark }
        [aim] draws a bead on { $mark }
        [dread] fixes on { $mark }
        [guard] is on guard
        [howl] will call another
        [snatch] eyes the pack
        [bolt] is about to run
        [foiled] will lose its turn
       *[mark] goes for { $mark }
    }
fact-foils = { $intent ->
        [bolt] it drops what it has
       *[other] { $count ->
            [1] it loses its turn
           *[other] { $count } foes lose their turn
        }
    }
fact-draws-blows = a maneuver: { $count ->
        [1] the foe turns on you
       *[other] { $count } foes turn on you
    }
fact-strikes = { $friends ->
        [yes] { $count } of the party
       *[no] { PLURAL($count, "foe", "foes") }
    }

event-intent_shown = { THE($who) } { $intent ->
        [maul] winds up for a heavy blow at { $mark }
        [aim] draws a careful bead on { $mark }
        [dread] turns its whole mind on { $mark }
        [guard] sets its guard
        [howl] draws breath to call another. A wound would stop it
        [snatch] eyes the pack
       *[bolt] is about to run
    }.
event-intent_foiled = { THE($who) } { $intent ->
        [maul] loses the swing
        [aim] loses its aim
        [dread] loses its hold
        [guard] drops its guard
        [howl] is not heard
        [snatch] cannot get at the pack
       *[other] is thrown off
    }.
event-foe_answered = The call is answered: { A($creature) } joins the fight.
event-snatched = { THE($who) } snatches { LOOT($loot, $amount) }.
event-taken_back = The party takes back { LOOT($loot, $amount) }.
event-stepped_in_front = { $who } steps in front of { $friend }.
event-cut_off = { THE($who) } is cut off, and drops everything.
event-ground_used = { $outcome }
event-prize_escaped = The last foe gets away with { LOOT($loot, $amount) }.

ui-feature = { $feature } ({ $range }): { $facts }
