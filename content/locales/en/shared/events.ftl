### The lines of the log that both rulebooks use. Each is named after its event's tag.

event-joined = { $who } joins: { $role }.
event-left_for_dead = { $who } is left for dead.
event-straggled_in = { $who } has crawled home to the Ark.
event-got_up = { $who } is back on their feet.
event-all_down = Nobody is left standing. The hours go by.
event-party_lost = The party is lost.
event-rest_began = The party rests for { TIME($seconds) }.
event-set_out = Expedition { $number }. The gate shuts behind { $who }.
event-turned_back = The party turns back, which takes { TIME($seconds) }.
event-came_home = Home after { TIME($seconds) }, { $achieved ->
        [yes] with the goal achieved.
       *[no] with the goal still out there.
    }
event-item_found = Found: { $item }{ $broken ->
        [yes] , broken.
       *[no] .
    }
event-item_left = Put down: { $item }.
event-item_taken = Taken: { $item }.
event-item_given = { $who } takes the { $item }.
event-repaired = Repaired: { $item }.
event-creatures_met = { $surprised ->
        [yes] Surprised by { GROUP($creature, $count) }!
       *[no] The party sees { GROUP($creature, $count) } first.
    } { $about }
event-threat_passed = { $how ->
        [sneak] The party slips past.
        [talk] Words do it. They go their way.
        [menace] They think better of it, and clear off.
       *[pay] They take it and go.
    }
event-fight_began = { $surprise ->
        [party] Ambush! The party has the edge in initiative.
        [sudden] It is on you before you know it!
        [foes] A fight, with weapons still slung!
       *[none] A fight!
    }
event-maneuvered = { $who } { $maneuver ->
        [advance] closes in.
        [fall_back] falls back.
        [stand_up] gets up.
        [take_cover] takes cover.
        [prepare_shot] prepares a shot.
        [aim] aims.
        [ready_weapon] readies the { $item }.
        [take_item] takes out the { $item }.
       *[pick_up] picks up the { $item }.
    }
event-left_fight = { $who } gets away.
event-fight_won = The fight is won.
event-fight_fled = The party has fled.
event-fight_lost = The fight is lost. { $victory ->
        [kill] The victors drag one of the fallen away.
        [rob] The victors go through the packs.
       *[leave] The victors lose interest.
    }
event-bought = Bought for { $bullets }: { $what }{ $amount ->
        [1] .
       *[other] { " " }×{ $amount }.
    }
event-haggled = { $discount ->
        [0] No discount this time.
       *[other] Prices are down by { PERCENT($discount) } until the party sets out.
    }
