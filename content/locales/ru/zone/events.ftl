### The log. This Russian text is model-written.
### A typed name has no cases: a sentence that needs one has another form under TYPED().

## Checks. The dice are drawn after the text.

event-pool_rolled = { $who }, { $skill }{ $against ->
        [none] { "" }
       *[other] { " " }({ NOM($against) })
    }: { $successes ->
        [0] провал
        [one] { $successes } успех
        [few] { $successes } успеха
       *[many] { $successes } успехов
    }
    .brief = { $who }, { $skill }{ $against ->
            [none] { "" }
           *[other] { " " }({ NOM($against) })
        }: { $successes ->
            [0] провал
            [one] { $successes } успех
            [few] { $successes } успеха
           *[many] { $successes } успехов
        }.
    .tray = { $who }, { $skill }
event-pool_pushed = { $who } рискует и перебрасывает: { $successes ->
        [0] провал
        [one] { $successes } успех
        [few] { $successes } успеха
       *[many] { $successes } успехов
    }
    .brief = { $who } рискует и перебрасывает: { $successes ->
            [0] провал
            [one] { $successes } успех
            [few] { $successes } успеха
           *[many] { $successes } успехов
        }.
    .tray = { $who }, { $skill }
event-extras_applied = { $count ->
        [1] Лишний успех
       *[other] Каждый лишний успех (а их { $count })
    } { KEY($extra) ->
        [stunt] даёт трюк
        [parry] отменяет один успех врага
        [carry] выручает товарища
        [point] возвращает ещё один пункт
        [rations] прибавляет чистой еды
        [discount] увеличивает скидку
        [haul] приносит на 2 припаса больше
        [shortcut] сберегает 15 мин
        [initiative] даёт +1 к инициативе
        [head_start] даёт остальным +1 куб на бегство
        [insight] даёт +1 куб в разговоре
        [gift] приносит 2 патрона в подарок
        [leavings] приносит утиль, брошенный врагом
        [showing] позволяет объяснить находку товарищу
        [thrift] сберегает утиль
        [more] увеличивает награду на четверть
        [sooner] вдвое ускоряет дело
        [quiet] убирает куб шума
       *[experience] приносит пункт опыта
    }.
event-carried_through = { TYPED($helped) ->
        [yes] { $who } подставляет плечо: { $helped } тоже { COUNT($helped) ->
            [one] справляется.
           *[other] справляются.
        }
       *[no] { $who } выручает { ACC($helped) }.
    }
event-gear_broke = { NOM($item) } { GENDER($item) ->
        [pl] ломаются.
       *[m] ломается.
    }
event-gear_worn = { NOM($item) } { GENDER($item) ->
        [pl] изнашиваются
       *[m] изнашивается
    }: бонус падает до +{ $bonus }.

## Well-being

event-trauma_suffered = { $who } { KEY($cause) ->
        [push] перенапрягается и получает
       *[other] получает
    } { TRAUMA($attribute, $amount, "taken") }{ KEY($cause) ->
        [attack] { "" }
        [hazard] { "" }
        [push] { "" }
        [terrain] { " " }от тяжёлой дороги
       *[other] { " " }от { GEN($cause) }
    } ({ $attribute } теперь { $left }).
event-foe_hurt = { $who } получает { TRAUMA($attribute, $amount, "taken") }.
event-foe_fell = { $who } { KEY($attribute) ->
        [strength] падает и больше не встаёт.
        [agility] валится без сил.
        [wits] застывает в растерянности и больше не дерётся.
       *[empathy] сжимается от страха и больше не дерётся.
    }
event-trauma_healed = { $who } восстанавливает { PLURAL($amount, "пункт", "пункта", "пунктов") } { GEN($attribute) }.
event-broke = { $who } { GENDER($who) ->
        [f] небоеспособна!
       *[m] небоеспособен!
    }
event-injured = { $who } получает травму { $dice }: { $injury }. До выздоровления { PLURAL($days, "день", "дня", "дней") }.
    .brief = { $who } получает травму: { $injury }. До выздоровления { PLURAL($days, "день", "дня", "дней") }.
    .tray = Травма { $dice }
event-injury_healed = { $who } поправляется: { $injury } больше не { GENDER($injury) ->
        [pl] беспокоят
       *[m] беспокоит
    }. След останется.
event-began_dying = { $who } при смерти! Без помощи умрёт через { TIME($seconds) }.
event-saved = { $who } будет жить.
event-died = { KEY($cause) ->
        [abandoned] Отряд уходит, а { $who } остаётся в Зоне навсегда.
       *[other] { $who } умирает от { GEN($cause) }.
    }
event-condition_began = { $who } { COUNT($who) ->
        [one] страдает
       *[other] страдают
    } от { GEN($condition) }.
event-condition_ended = { $who } больше не { COUNT($who) ->
        [one] страдает
       *[other] страдают
    } от { GEN($condition) }.
event-recovered = { $who } { COUNT($who) ->
        [one] набирается
       *[other] набираются
    } сил.
event-recovery_blocked = { $who } не { COUNT($who) ->
        [one] может
       *[other] могут
    } набраться сил: мешают лишения.
event-rations_used = Отряд { KEY($supply) ->
        [water] выпивает
       *[food] съедает
    } { AMOUNT($amount, $supply, "acc") }{ $left ->
        [0] . Больше не осталось
       *[other] { " " }(в запасе { $left })
    }.
event-ran_short = { $who } { COUNT($who) ->
        [one] остаётся
       *[other] остаются
    } без { GEN($supply) }.
event-tainted_taken = { $who } { COUNT($who) ->
        [one] { KEY($supply) ->
            [water] выпивает
           *[food] съедает
        } порцию
       *[other] { KEY($supply) ->
            [water] выпивают
           *[food] съедают
        } по порции
    } заражённой { GEN($supply) }.
event-cold_bites = Мороз пробирает до костей.

## Rot

event-rot_gained = { $who } получает 1 пункт Гнили{ $points ->
        [1] { "" }
       *[other] { " " }(теперь { $points })
    }. Бросок на урон: { $dice }.
    .tray = { $who }, Гниль { $dice }
event-rot_protection_rolled = { TYPED($who) ->
        [yes] { $who }: защита { $dice } { $stopped ->
            [yes] задерживает Гниль.
           *[no] пропускает Гниль.
        }
       *[no] Защита { $dice } { $stopped ->
            [yes] спасает
           *[no] не спасает
        } { ACC($who) } от Гнили.
    }
    .tray = { $who }, защита { $dice }
event-rot_sickness = { $who } { $symptom }.
event-rot_felt = Во рту привкус металла. Здесь сильная Гниль!
event-rot_shed = { $who } { $points ->
        [0] полностью очищается от Гнили.
       *[other] теряет { PLURAL($amount, "пункт", "пункта", "пунктов") } Гнили (остаётся { $points }).
    }
event-showered = { $who } принимает душ: Гниль падает с { $before } до { $after }.

## Mutations and effects

event-mutation_used = { $who } пускает в ход мутацию { QUOTED($mutation) } и тратит { PLURAL($points, "пункт", "пункта", "пунктов") } мутации. Бросок на отдачу: { $dice }.
    .brief = { $who } пускает в ход мутацию { QUOTED($mutation) } и тратит { PLURAL($points, "пункт", "пункта", "пунктов") } мутации.
    .tray = Отдача { $dice }
event-backlash_struck = Отдача [{ $die }]: { $backlash }!
    .brief = Отдача: { $backlash }!
event-warped = { $who } навсегда теряет пункт { GEN($attribute) }.
event-mutation_gained = { $who } получает новую мутацию — { QUOTED($mutation) }.
event-looks_changed = { $who } меняется: теперь у { GENDER($who) ->
        [f] неё
       *[m] него
    } { $look }.
event-mutation_points_changed = { $who } { SIGN($amount) ->
        [minus] теряет
       *[plus] получает
    } { PLURAL(ABS($amount), "пункт", "пункта", "пунктов") } мутации (теперь { $points }).
event-paid_for_the_blow = { $who } расплачивается за этот удар.
event-stunned = { $who } { GENDER($who) ->
        [f] оглушена.
        [n] оглушено.
        [pl] оглушены.
       *[m] оглушён.
    }
event-shoved = { $who } отлетает в сторону.
event-shielded = { $who } получает +{ $amount } к броне до конца боя.
event-rations_changed = { $clean ->
        [yes] Отряд очищает
       *[no] Гниль заражает
    } { AMOUNT($amount, $supply, "acc") }.
event-charted = На карте проступают новые места.

## On the move

event-weather_changed = { KEY($weather) ->
        [clear] Небо проясняется.
        [overcast] Небо хмурится.
        [rain] Начинается дождь.
        [fog] Ложится густой туман.
        [frost] Приходит мороз.
       *[other] Погода меняется: { $weather }.
    }
event-sector_reached = Впереди — сектор { QUOTED($sector) }.
event-no_scout = Идти в разведку некому.
event-scouting_failed = { $known ->
        [yes] Разведка не дала ничего нового.
       *[no] Кто здесь водится, не разобрать.
    }
event-all_clear = Здесь ни души.
event-threat_spotted = { $in_the_way ->
        [yes] Прямо на пути — { GROUP($creature, $count) }.
       *[no] В стороне от дороги — { GROUP($creature, $count) }. Можно пройти мимо.
    }
event-rot_read = { $level ->
        [0] Земля здесь чистая: Гнили нет.
        [1] Здесь слабая Гниль (уровень 1): 1 пункт в день.
        [2] Здесь сильная Гниль (уровень 2): 1 пункт в час.
       *[3] Здесь смертельная Гниль (уровень 3): 1 пункт в минуту. Не суйтесь!
    }
event-stunt_bought = Отряд тратит лишний успех, чтобы { $stunt }.
event-journey_paused = { $reason ->
        [dusk] Темнеет, выходят упыри. На краю сектора отряд остановится.
       *[other] На краю сектора отряд остановится.
    }
event-withdrew = Отряд отходит подальше.
event-crossed = Отряд пересекает сектор { QUOTED($sector) } за { TIME($seconds) }.
event-explored = Отряд исследует сектор { QUOTED($sector) } за { TIME($seconds) }.
event-slowed = { $by ->
        [night] В темноте поиски идут вдвое медленнее.
        [fog] В тумане поиски идут вдвое медленнее.
       *[load] С упавшими на руках отряд идёт вдвое медленнее.
    }
event-hard_going = Тяжёлый путь: каждый проверяет выносливость.
event-goal_reached = { $outcome } Цель достигнута.

## Finds and gear

event-artifact_found = Отряд находит артефакт — { ACC($item) }.{ $broken ->
        [yes] { " " }Нужна починка.
       *[no] { "" }
    }
event-scrap_found = Отряд подбирает утиль: { ACC($scrap) }.
event-foraged = Отряд добывает { AMOUNT($amount, $supply, "acc") }: [{ $amount }].
    .brief = Отряд добывает { AMOUNT($amount, $supply, "acc") }.
    .tray = Добыча [{ $amount }]
event-food_sorted = Удаётся отобрать { PLURAL($amount, "чистую порцию", "чистые порции", "чистых порций") }.
event-cache_found = Отряд находит запертую кладовую.
event-cache_held = Замок не поддаётся.
event-nothing_found = Ничего стоящего.
event-supplies_gained = Отряд получает { AMOUNT($amount, $supply, "acc") }.
event-supplies_lost = Отряд теряет { AMOUNT($amount, $supply, "acc") }.
event-comprehended = { $who } догадывается: это { $item }. { $about }
event-baffled = { $who } разглядывает { ACC($item) }, но ничего не понимает.
event-taught = { TYPED($pupils) ->
        [yes] { $who } показывает, как пускать в ход { ACC($item) }. { COUNT($pupils) ->
            [one] Учится
           *[other] Учатся
        } { $pupils }.
       *[no] { $who } показывает { DAT($pupils) }, как пускать в ход { ACC($item) }.
    }
event-item_used = { $who } пускает в ход { ACC($item) }.
event-item_spent = { NOM($item) } больше не { GENDER($item) ->
        [pl] послужат.
       *[m] послужит.
    }
event-scrap_used = { $who } берётся за работу. В дело идёт утиль: { NOM($scrap) }.
event-built = { $item } { GENDER($item) ->
        [f] готова.
        [n] готово.
        [pl] готовы.
       *[m] готов.
    }
event-botched = { $who } только зря переводит утиль.

## Encounters and fights

event-sized_up = { $success ->
        [yes] Теперь ясно, каких слов от вас ждут.
       *[no] Здесь не любят, когда так пялятся.
    }
event-initiative_rolled = Бросок инициативы: { $dice }. Очерёдность ходов: { $who }.
    .tray = Инициатива { $dice }
event-initiative_shifted = { $who } { SIGN($amount) ->
        [minus] теряет { PLURAL(ABS($amount), "пункт", "пункта", "пунктов") } инициативы.
       *[plus] получает { SIGNED($amount) } к инициативе.
    }
event-defence_declared = { $who } защищается{ $next_round ->
        [yes] { " " }и пропустит действие в следующем раунде.
       *[no] .
    }
event-parried = { $left ->
        [0] { $who } отбивает удар.
       *[other] { $who } смягчает удар.
    }
event-protection_rolled = { $by ->
        [cover] Укрытие
       *[armor] Броня
    } { $stopped ->
        [0] не помогает
       *[other] гасит { PLURAL($stopped, "пункт", "пункта", "пунктов") } урона
    }: { $dice }.
    .brief = { $by ->
            [cover] Укрытие
           *[armor] Броня
        } { $stopped ->
            [0] не помогает
           *[other] гасит { PLURAL($stopped, "пункт", "пункта", "пунктов") } урона
        }.
    .tray = { $by ->
        [cover] Укрытие
       *[armor] Броня
    } { $dice }
event-extras_spent = { $who } { KEY($stunt) ->
        [damage] вкладывает { $amount ->
            [1] лишний успех
           *[other] лишние успехи
        } в атаку: +{ $amount } к урону.
        [knock_down] тратит лишний успех, чтобы сбить врага с ног.
        [initiative] тратит лишний успех, чтобы { $stunt }.
       *[other] тратит лишний успех, чтобы { $stunt } врага.
    }
event-knocked_down = { $who } { GENDER($who) ->
        [f] сбита
        [n] сбито
        [pl] сбиты
       *[m] сбит
    } с ног.
event-disarmed = { $who } роняет { ACC($item) }.
event-turn_lost = { $who } пропускает ход.

## At home

event-sold = { $buyer } покупает у отряда { ACC($item) } за { AMOUNT($bullets, "supply-bullets", "acc") }.
event-handed_in = Народ изучает { ACC($item) } и перенимает знания Древних.
event-stepped_in = На смену погибшим в отряд { COUNT($who) ->
        [one] вступает
       *[other] вступают
    } { $who }.
event-ark_fell = В Ковчеге { $people ->
        [0] не остаётся никого.
       *[other] всего { PLURAL($people, "человек", "человека", "человек") }: его уже не удержать.
    }
event-artifact_recognised = Теперь ясно: { NOM($look) } — это { $item }.
