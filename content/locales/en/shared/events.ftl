### The lines of the log that both rulebooks use. Each is named after its event's tag.

event-joined = { $who } joins as { A($role) }.
event-left_for_dead = { $who } is left for dead.
event-straggled_in = { $who } has crawled home.
event-got_up = { THE($who) } is up again.
event-all_down = Nobody is left standing. The hours go by.
event-party_lost = The party is lost.
event-rest_began = The party settles down for { TIME($seconds) }.
event-set_out = Expedition { $number }. The gate shuts behind { $who }.
event-turned_back = The party turns back{ $seconds ->
        [0] .
       *[other] , which takes { TIME($seconds) }.
    }
event-came_home = Home { $seconds ->
        [0] at once
       *[other] after { TIME($seconds) }
    }, { $achieved ->
        [yes] with the goal achieved.
       *[no] with the goal still out there.
    }
event-item_found = The party finds { A($item) }{ $broken ->
        [yes] , in need of repair.
       *[no] .
    }
event-item_left = The party leaves { THE($item) } behind.
event-item_taken = The party picks up { THE($item) }.
event-item_given = { $who } takes { THE($item) }.
event-repaired = { THE($item) } { GENDER($item) ->
        [pl] are
       *[m] is
    } repaired.
event-creatures_met = { $surprised ->
        [yes] Surprised by { GROUP($creature, $count) }!
       *[no] The party sees { GROUP($creature, $count) } first.
    } { $count ->
        [1] { $about }
       *[other] { PL($about) }
    }
    .carded = { $surprised ->
        [yes] Surprised by { GROUP($creature, $count) }!
       *[no] The party sees { GROUP($creature, $count) } first.
    }
ui-card-creatures = { $count ->
        [1] { $about }
       *[other] { PL($about) }
    }
event-threat_passed = { $how ->
        [sneak] The party slips past.
        [trick] It works. The way is clear.
        [talk] Words do it. The way is clear.
        [menace] The show of force works. The way is clear.
       *[pay] The toll is taken. The way is clear.
    }
event-fight_began = { $surprise ->
        [party] Ambush! The party has the edge in initiative.
        [sudden] The attack comes before you know it!
        [foes] A fight, with weapons still slung!
       *[none] A fight!
    }
event-maneuvered = { THE($who) } { $maneuver ->
        [advance] closes in.
        [fall_back] falls back.
        [stand_up] gets up.
        [take_cover] takes cover.
        [prepare_shot] prepares a shot.
        [aim] aims.
        [ready_weapon] readies { THE($item) }.
        [take_item] takes out { THE($item) }.
       *[pick_up] picks up { THE($item) }.
    }
event-left_fight = { THE($who) } gets away.
event-fight_won = The fight is won.
event-fight_fled = The party has fled.
event-fight_lost = The fight is lost. { $victory ->
        [kill] One of the fallen is dragged away.
        [rob] The enemy goes through the packs.
       *[leave] The enemy loses interest.
    }
event-bought = The party buys { AMOUNT($amount, $what) } for { $currency ->
        [none] { $bullets }
       *[other] { AMOUNT($bullets, $currency) }
    }.
event-haggled = { $discount ->
        [0] No discount this time.
       *[other] Prices are down by { PERCENT($discount) } until the party sets out.
    }
