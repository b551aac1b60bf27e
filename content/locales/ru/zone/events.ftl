### The log. This Russian text is model-written.
### A survivor's name has no cases, so it is a subject or stands by a colon or a dash.

## Checks. The dice are drawn after the text.

event-pool_rolled = { $who }, { $skill }{ $against ->
        [none] { "" }
       *[other] { " " }({ $against })
    }: { $successes ->
        [0] провал
        [one] { $successes } успех
        [few] { $successes } успеха
       *[many] { $successes } успехов
    }
event-pool_pushed = { $who } рискует: { $successes ->
        [0] провал
        [one] { $successes } успех
        [few] { $successes } успеха
       *[many] { $successes } успехов
    }
event-extras_applied = { $count ->
        [1] За лишний успех
       *[other] Лишних успехов — { $count }, за каждый
    }: { $extra }.
event-carried_through = { $who } подставляет плечо, и { $helped } тоже { COUNT($helped) ->
        [one] справляется.
       *[other] справляются.
    }
event-gear_broke = { $item } { GENDER($item) ->
        [pl] ломаются.
       *[m] ломается.
    }
event-gear_worn = { $item } { GENDER($item) ->
        [pl] изнашиваются
       *[m] изнашивается
    } до +{ $bonus }.

## Well-being

event-trauma_suffered = { $who }: { TRAUMA($attribute, $amount) }{ KEY($cause) ->
        [attack] { "" }
       *[other] { " " }от { GEN($cause) }
    } ({ $attribute } { $left }).
event-foe_hurt = { $who }: { TRAUMA($attribute, $amount) }.
event-foe_fell = { $who } { KEY($attribute) ->
        [strength] падает.
        [agility] валится без сил.
        [wits] застывает в растерянности и больше не дерётся.
       *[empathy] сжимается от страха и больше не дерётся.
    }
event-trauma_healed = { $who }: { $attribute } +{ $amount }.
event-broke = { $who } { GENDER($who) ->
        [f] небоеспособна!
       *[m] небоеспособен!
    }
event-injured = { $who } получает травму { $dice }: { $injury }, на { $days } { $days ->
        [one] день.
        [few] дня.
       *[many] дней.
    }
event-injury_healed = { $who } оправляется от травмы ({ $injury }). След останется.
event-began_dying = { $who } при смерти! Чтобы помочь, есть { TIME($seconds) }.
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
event-recovered = { $who }: отдых идёт на пользу.
event-recovery_blocked = { $who }: состояние не даёт восстановиться.
event-rations_used = Отряд { KEY($supply) ->
        [water] выпивает
       *[food] съедает
    } { $amount } { $amount ->
        [one] порцию
        [few] порции
       *[many] порций
    } { GEN($supply) } (в запасе { $left }).
event-ran_short = { $who } { COUNT($who) ->
        [one] остаётся
       *[other] остаются
    } без { GEN($supply) }.
event-tainted_taken = { $who } { COUNT($who) ->
        [one] берёт порцию
       *[other] берут по порции
    } заражённой { GEN($supply) }.
event-cold_bites = Мороз пробирает до костей.

## Rot

event-rot_gained = { $who }: Гниль { $points }, бросок { $dice }.
event-rot_protection_rolled = { $who }: защита { $dice } { $stopped ->
        [yes] задерживает Гниль.
       *[no] пропускает Гниль.
    }
event-rot_sickness = { $who } { $symptom }.
event-rot_felt = Во рту привкус металла. Здесь сильная Гниль!
event-rot_shed = { $who }: Гниль отступает на { $amount } (теперь { $points }).
event-showered = { $who } принимает душ: Гниль падает с { $before } до { $after }.

## Mutations and effects

event-mutation_used = { $who } применяет мутацию «{ $mutation }» ×{ $points }. Кубы отдачи: { $dice }.
event-backlash_struck = Отдача [{ $die }]: { $backlash }!
event-warped = { $who } навсегда теряет пункт { GEN($attribute) }.
event-mutation_gained = { $who } получает новую мутацию: «{ $mutation }».
event-looks_changed = { $who } меняется: теперь у { GENDER($who) ->
        [f] неё
       *[m] него
    } { $look }.
event-mutation_points_changed = { $who }: пункты мутации { SIGNED($amount) }, теперь { $points }.
event-stunned = { $who } { GENDER($who) ->
        [f] оглушена.
        [n] оглушено.
        [pl] оглушены.
       *[m] оглушён.
    }
event-shoved = { $who } отлетает в сторону.
event-shielded = { $who }: броня +{ $amount } до конца боя.
event-rations_changed = { $clean ->
        [yes] Очищено:
       *[no] Заражено:
    } { $supply } ×{ $amount }.
event-charted = На карте проступают новые места.

## On the move

event-weather_changed = Погода меняется: { $weather }.
event-sector_reached = Впереди — { $sector }.
event-no_scout = Идти в разведку некому.
event-scouting_failed = Кто здесь водится, не разобрать.
event-all_clear = Здесь ни души.
event-threat_spotted = Замечена угроза: { GROUP($creature, $count) }, { $in_the_way ->
        [yes] прямо на пути.
       *[no] в стороне. Сектор можно пересечь без встречи.
    }
event-rot_read = Уровень заражения { $level }: { $level ->
        [0] чистая земля.
        [1] пункт Гнили в день.
        [2] пункт Гнили в час.
       *[3] пункт Гнили в минуту. Не суйтесь!
    }
event-stunt_bought = Трюк: { $stunt }.
event-withdrew = Отряд отходит.
event-crossed = Сектор «{ $sector }» пересечён за { TIME($seconds) }.
event-explored = Сектор «{ $sector }» исследован за { TIME($seconds) }.
event-slowed = { $by ->
        [night] В темноте поиски идут вдвое медленнее.
        [fog] В тумане поиски идут вдвое медленнее.
       *[load] С упавшими на руках отряд идёт вдвое медленнее.
    }
event-hard_going = Тяжёлый путь: каждый проверяет выносливость.
event-goal_reached = { $outcome } Цель достигнута.

## Finds and gear

event-artifact_found = Артефакт: { $item }{ $broken ->
        [yes] { " " }(нужна починка).
       *[no] .
    }
event-scrap_found = Утиль: { $scrap }.
event-foraged = Добыча: { $supply } [{ $amount }].
event-food_sorted = Из них чистых порций: { $amount }.
event-cache_found = Здесь есть запертая кладовая.
event-cache_held = Замок не поддаётся.
event-nothing_found = Ничего стоящего.
event-supplies_gained = { CAP($supply) } +{ $amount }.
event-supplies_lost = { CAP($supply) } −{ $amount }.
event-comprehended = { $who } догадывается: это { $item }. { $about }
event-baffled = { $who } разглядывает { ACC($item) }, но ничего не понимает.
event-taught = { $who } показывает, как использовать { ACC($item) }. { COUNT($pupils) ->
        [one] Учится
       *[other] Учатся
    } { $pupils }.
event-item_used = { $who } пускает в ход { ACC($item) }.
event-item_spent = { $item } больше не { GENDER($item) ->
        [pl] послужат.
       *[m] послужит.
    }
event-scrap_used = { $who } берётся за работу. В дело идёт утиль: { $scrap }.
event-built = Готово: { $item }.
event-botched = { $who } только зря переводит утиль.

## Encounters and fights

event-sized_up = { $success ->
        [yes] Теперь ясно, каких слов от вас ждут.
       *[no] Здесь не любят, когда так пялятся.
    }
event-initiative_rolled = Инициатива { $dice }: { $who }.
event-initiative_shifted = Инициатива { SIGNED($amount) }.
event-defence_declared = { $who } защищается{ $next_round ->
        [yes] , тратя действие следующего раунда.
       *[no] .
    }
event-parried = { $left ->
        [0] { $who } отбивает удар.
       *[other] { $who } смягчает удар.
    }
event-protection_rolled = { $by ->
        [cover] Укрытие
       *[armor] Броня
    } { $dice } гасит { $stopped }.
event-extras_spent = { KEY($stunt) ->
        [damage] Лишние успехи: +{ $amount }.
       *[other] Трюк: { $stunt }.
    }
event-knocked_down = { $who } валится с ног.
event-disarmed = { $who } роняет { ACC($item) }.
event-turn_lost = { $who } пропускает ход.

## At home

event-sold = { $buyer } даёт за { ACC($item) } { $bullets } { $bullets ->
        [one] патрон.
        [few] патрона.
       *[many] патронов.
    }
event-handed_in = Народ разбирает { ACC($item) } и набирается ума.
event-stepped_in = На место погибших в отряд { COUNT($who) ->
        [one] встаёт
       *[other] встают
    } { $who }.
event-ark_fell = Людей в Ковчеге осталось всего { $people }: его уже не удержать.
event-artifact_recognised = Теперь ясно: { $look } — это { $item }.
