### The lines of the log that both rulebooks use. Each is named after its event's tag.
### This Russian text is model-written.

event-joined = В отряд вступает { $role } { $who }.
event-left_for_dead = { $who } остаётся лежать без признаков жизни.
event-straggled_in = { $who } приползает домой.
event-got_up = { $who } снова на ногах.
event-all_down = На ногах не осталось никого. Проходит час за часом.
event-party_lost = Отряд погиб.
event-rest_began = Отряд устраивает привал на { TIME($seconds) }.
event-set_out = Вылазка { $number }. В путь { COUNT($who) ->
        [one] выходит
       *[other] выходят
    } { $who }. Ворота закрываются.
event-turned_back = Отряд поворачивает назад.{ $seconds ->
        [0] { "" }
       *[other] { " " }На обратный путь уходит { TIME($seconds) }.
    }
event-came_home = Отряд дома. { $seconds ->
        [0] Вылазка кончилась у ворот
       *[other] Вылазка заняла { TIME($seconds) }
    }, { $achieved ->
        [yes] цель достигнута.
       *[no] цель так и не достигнута.
    }
event-item_found = Отряд находит { ACC($item) }.{ $broken ->
        [yes] { " " }Нужна починка.
       *[no] { "" }
    }
event-item_left = Отряд оставляет { ACC($item) } на земле.
event-item_taken = Отряд забирает { ACC($item) }.
event-item_given = { $who } берёт { ACC($item) }.
event-repaired = { NOM($item) } { GENDER($item) ->
        [f] починена.
        [n] починено.
        [pl] починены.
       *[m] починен.
    }
event-creatures_met = { $surprised ->
        [yes] Откуда ни возьмись — { GROUP($creature, $count) }!
       *[no] Впереди { GROUP($creature, $count) }.
    } { $count ->
        [1] { $about }
       *[other] { PL($about) }
    }{ $surprised ->
        [yes] { "" }
       *[no] { " " }Отряд пока не замечен.
    }
    .carded = { $surprised ->
        [yes] Откуда ни возьмись — { GROUP($creature, $count) }!
       *[no] Впереди { GROUP($creature, $count) }. Отряд пока не замечен.
    }
ui-card-creatures = { $count ->
        [1] { $about }
       *[other] { PL($about) }
    }
event-threat_passed = { $how ->
        [sneak] Отряд проскальзывает мимо.
        [trick] Сработало. Путь свободен.
        [talk] Удалось договориться. Путь свободен.
        [menace] Связываться с отрядом не решились. Путь свободен.
       *[pay] Плата принята. Путь свободен.
    }
event-fight_began = { $surprise ->
        [party] Засада удалась! У отряда перевес в инициативе.
        [sudden] Вы и опомниться не успели!
        [foes] Нападение! А оружие ещё за спиной.
       *[none] К бою!
    }
event-maneuvered = { $who } { $maneuver ->
        [advance] идёт на сближение.
        [fall_back] отходит назад.
        [stand_up] встаёт.
        [take_cover] прячется в укрытие.
        [prepare_shot] готовит оружие к выстрелу.
        [aim] целится.
        [ready_weapon] берёт { ACC($item) } на изготовку.
        [take_item] достаёт { ACC($item) }.
       *[pick_up] подбирает { ACC($item) }.
    }
event-left_fight = { $who } бежит из боя.
event-fight_won = Бой выигран.
event-fight_fled = Отряд спасается бегством.
event-fight_lost = Бой проигран. { $victory ->
        [kill] Одного из упавших утаскивают.
        [rob] Противник роется в мешках.
       *[leave] Противник теряет к отряду интерес.
    }
event-bought = Отряд покупает { AMOUNT($amount, $what, "acc") } за { $currency ->
        [none] { $bullets }
       *[other] { AMOUNT($bullets, $currency, "acc") }
    }.
event-haggled = { $discount ->
        [0] Скидки не будет.
       *[other] До новой вылазки цены ниже на { PERCENT($discount) }.
    }
