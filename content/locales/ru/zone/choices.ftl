### Questions, their options, and the facts that forecast them. This Russian text is model-written.

## A helper, reached through TRAUMA().

trauma = { KEY($attribute) ->
        [strength] урон
        [agility] усталость
        [wits] смятение
       *[empathy] стресс
    } { $amount }
    .taken = { KEY($attribute) ->
            [strength] { PLURAL($amount, "пункт", "пункта", "пунктов") } урона
            [agility] { PLURAL($amount, "пункт", "пункта", "пунктов") } усталости
            [wits] { PLURAL($amount, "пункт", "пункта", "пунктов") } смятения
           *[empathy] { PLURAL($amount, "пункт", "пункта", "пунктов") } стресса
        }

## Questions

question-home = { $over ->
        [0] В Ковчеге
       *[other] В Ковчеге: нагрузка выше предела на { $over }
    }
question-gate = У ворот Ковчега
question-sector = { $sector }: дальше или домой?
question-threshold = { $sector }: на краю сектора
question-scouting_stunt = На что потратить лишний успех? В запасе { $spare }
question-halt = { $reason ->
        [rot] Здесь сильная Гниль
        [broken] Кто-то не может идти
        [dying] Кто-то при смерти
        [death] Одним стало меньше
        [fight] Бой не прошёл даром
        [dusk] Темнеет, выходят упыри
        [stuck] Всех упавших не унести
        [hunger] Подступает голод
        [thirst] Подступает жажда
        [sleep] Отряду нужен сон
        [cold] Отряд замерзает
       *[ready] Отряд снова может идти
    }
question-overloaded = Столько не унести: освободите { $over } { $over ->
        [one] ячейку
        [few] ячейки
       *[many] ячеек
    }
question-tainted = { TYPED($who) ->
        [yes] { $who }: чистой { GEN($supply) } не хватает
       *[no] { DAT($who) } не хватает чистой { GEN($supply) }
    }
question-push = { $who }, { $skill }: рискнуть?
question-group_push = { $skill }: перебросить с риском?
question-trigger = { $who }: { KEY($on) ->
        [wounded] можно получить { PLURAL($stake, "пункт", "пункта", "пунктов") } урона
        [melee_hit] удар нанесёт { PLURAL($stake, "пункт", "пункта", "пунктов") } урона
        [ranged_hit] выстрел нанесёт { PLURAL($stake, "пункт", "пункта", "пунктов") } урона
        [struck] до обидчика рукой подать
        [surprised] сейчас кто-то выскочит
       *[failed_check] проверка провалена
    }. Применить мутацию?
question-defend = { TYPED($who) ->
        [yes] { $who } под ударом: атакует { $attacker }
       *[no] { $attacker } атакует { ACC($who) }
    }. Защищаться?
question-stunt = { $who } попадает в { ACC($target) } (осталось { $left }). Лишних успехов: { $spare }
question-shower = Душ: сейчас или никогда

## Options

option-accept = { $successes ->
        [0] Принять провал
        [one] Оставить { $successes } успех
        [few] Оставить { $successes } успеха
       *[many] Оставить { $successes } успехов
    }
option-push = Рискнуть
option-accept_all = Оставить как есть
option-push_for = { COUNT($who) ->
        [one] Рискнёт
       *[other] Рискнут
    } { $who }
option-push_some = Выбрать, кто рискнёт
option-hold_back = Не применять
option-trigger = { $mutation } ×{ $points }
option-mutate = { $who }: { $mutation } ×{ $points }
option-mutate_at = { $mutation } ×{ $points }: { $target }

option-cross = Пересечь
option-read_rot = Оценить Гниль
option-withdraw = Отойти
option-stunt = { $stunt }
option-head_for = К новым местам
option-rest = Отдохнуть
option-sleep = Спать до утра
option-stop_after = Закончить сектор и встать
option-break_off = Прерваться
option-take_tainted = { KEY($supply) ->
        [water] Пить заражённую воду
       *[food] Есть заражённую еду
    }
option-go_without = Терпеть
option-fill_up = Набрать воды
option-study = Изучить артефакт
option-comprehend = { $item }
option-powers = Применить
option-use = { $item }
option-use_on = { $item }: { $target }
option-store = Убрать на склад
option-repairs = Починить
option-build = Собрать { ACC($item) }
option-orders = Приказы
option-order_push = Риск: { $order }
option-order_ask_defend = { $on ->
        [yes] Спрашивать о защите
       *[no] Никогда не защищаться
    }
option-order_ask_after_blow = { $on ->
        [yes] После удара предлагать маневр
       *[no] После удара заканчивать ход
    }

option-size_up = Присмотреться
option-menace = Прогнать
option-draw_attack = Выхватить { ACC($item) } и атаковать { ACC($target) }
option-prepare_shoot = Зарядить и стрелять в { ACC($target) }
option-other_attacks = Другие атаки
option-mutations = Мутация
option-use_item = Применить вещь
option-prepare = Приготовить выстрел
option-ready = Взять в руки { ACC($item) }
option-pick_up = Подобрать { ACC($item) }
option-take_weapon = Достать { ACC($item) }
option-take_it = Принять удар
option-defend = Защищаться
option-more_damage = Урон +{ $amount }, всего { $total }

option-rest_up = Отлежаться и дождаться утра
option-hand_in = Сдать артефакт
option-hand_in_one = { $item }
option-pack_more = Взять { AMOUNT($amount, $supply, "acc") }
option-pack_less = Выложить { AMOUNT($amount, $supply, "acc") }
option-pack_kit = Взять обычный запас
option-sell_all = Весь утиль, { $count } шт.
option-buying = Купить ({ $bullets ->
        [0] патронов нет
       *[other] есть { AMOUNT($bullets, "supply-bullets") }
    })
option-workshop = Мастерская
option-storehouse = Склад
option-shower = В душ { COUNT($who) ->
        [one] идёт
       *[other] идут
    } { $who }
option-shower_some = Выбрать, кому мыться
option-no_shower = Поберечь воду

## Facts. Each is a few words, and several stand on one line.

fact-push-success = успех { PERCENT($chance) }
    .cell = { PERCENT($chance) }
fact-push-better = больше успехов { PERCENT($chance) }
    .cell = { PERCENT($chance) }
    .rest = шанс новых успехов
fact-push-undone = потеря успеха { PERCENT($chance) }
fact-push-certain = наверняка { TRAUMA($attribute, $amount) }
fact-push-trauma = потеря { GEN($attribute) } { PERCENT($chance) }
fact-push-broken = небоеспособность { PERCENT($chance) }
fact-push-gear = { $how ->
        [break] поломка
       *[wear] износ
    } { PERCENT($chance) } ({ $item })
fact-push-mutant = единицы дают пункты мутации
fact-push-brief = { $who } { PERCENT($chance) }, вред { PERCENT($harm) }
fact-backlash = отдача { PERCENT($chance) }

fact-no-time = без траты времени
    .cell = сразу
fact-threat = { $chance ->
        [0] угрозы нет
       *[other] угроза { PERCENT($chance) }
    }{ $night ->
        [yes] { " " }(ночь)
       *[no] { "" }
    }
fact-will-meet = на пути { GROUP($creature, $count) }
fact-hard-terrain = тяжёлый путь
fact-terrain = { $terrain }
fact-new-ground = новое место
fact-new-sectors = { $count } { $count ->
        [one] новый сектор
        [few] новых сектора
       *[many] новых секторов
    }
fact-by-night = застанет ночь
fact-runs-short = { KEY($supply) ->
        [water] воды не хватит
       *[food] еды не хватит
    }
fact-too-short = для отдыха этого мало
fact-meals = { $food ->
        [0] вода −{ $water }
       *[other] еда −{ $food }{ $water ->
            [0] { "" }
           *[other] , вода −{ $water }
        }
    }
fact-stunts-to-spend = в запасе { $spare } { $spare ->
        [one] трюк
        [few] трюка
       *[many] трюков
    }
fact-costs-stunt = за лишний успех
fact-stunt = { KEY($stunt) ->
        [water] d6 порций
        [food] d6 порций, возможно заражённых
        [bullets] d6 патронов
        [haste] вдвое быстрее
        [read_rot] узнать уровень заражения
        [knock_down] враг теряет инициативу и маневр
        [disarm] оружие падает на землю
       *[tire] усталость 1
    }
fact-recovers = восстановит { $points } из { $lost }
fact-blocked = восстановлению { COUNT($by) ->
        [one] мешает
       *[other] мешают
    } { $by }
fact-breaks = { $who } { COUNT($who) ->
        [one] сляжет
       *[other] слягут
    }
fact-lack-breaks = { $who } { COUNT($who) ->
        [one] сляжет
       *[other] слягут
    }
fact-lack-kills = { $who } { COUNT($who) ->
        [one] окажется
       *[other] окажутся
    } при смерти
fact-rot = { $deadly ->
        [yes] СМЕРТЕЛЬНО:{ " " }
       *[no] { "" }
    }{ $maybe ->
        [yes] возможна{ " " }
       *[no] { "" }
    }Гниль +{ $points }{ $sure ->
        [yes] { "" }
       *[no] { " " }или куда больше
    }{ $past_counting ->
        [yes] { "" }
       *[no] , урон ≈{ NUMBER($damage, maximumFractionDigits: 1) }
    }
fact-cold = { $checks } { $checks ->
        [one] проверка
        [few] проверки
       *[many] проверок
    } на холод
fact-forfeits = сделанное пропадёт
fact-detour = на { TIME($seconds) } дольше, в обход { $reason ->
        [rot] Гнили
        [threat] угрозы
        [hunter] охотника
       *[hard] бездорожья
    }
fact-no-scout = нет разведчика: любая угроза застанет врасплох
fact-will-defend = враг будет защищаться
fact-extra = за каждый: { $extra }
fact-fire = костёр согреет
fact-rot-each = каждому Гниль +1
fact-rot-damage = { $who }: урон { PERCENT($chance) }
fact-wild-water = { $amount } { $amount ->
        [one] заражённая порция
        [few] заражённые порции
       *[many] заражённых порций
    }
fact-one-try = одна попытка

fact-stake-size_up = поможет разговору или навредит
fact-stake-menace = иначе врасплох застанут вас
fact-foe-strength = Телосложение { $strength }
fact-foe-attack = { TRAUMA($attribute, $damage) } { $ranged ->
        [yes] издали
       *[no] вблизи
    }
fact-deals = { TRAUMA($attribute, $amount) }
fact-protected = { $by ->
        [cover] укрытие
       *[armor] броня
    } { $rating }
fact-one-bullet = 1 патрон
fact-costs-action = за действие { $later ->
        [yes] следующего
       *[no] этого
    } раунда
fact-cover = { $rating } { $rating ->
        [one] куб
        [few] куба
       *[many] кубов
    } от выстрелов, удобнее целиться
fact-leaves-fallen = { $doomed ->
    [yes] упавших придётся бросить на верную смерть
   *[no] упавших придётся бросить; может, доползут до дома
}

fact-weapon = бонус +{ $bonus }, { TRAUMA($attribute, $damage) }
fact-reach = до { GEN($reach) } дистанции{ $ammo ->
        [bullets] , патроны
        [prepared] , заряжать каждый раз
       *[none] { "" }
    }
fact-on-wound = при ранении: { $facts }
fact-tool = бонус +{ $bonus }: { $skills }
fact-vehicle = переходы вдвое быстрее
fact-trait-rot_protection = защита от Гнили { $amount }
fact-trait-carry = предел нагрузки { SIGNED($amount) }
fact-trait-warm = защита от холода
fact-item-broken = СЛОМАНО
fact-unknown-artifact = непонятный артефакт
fact-artifact = артефакт
fact-scrap = утиль
fact-slots = { $slots ->
        [0] мелочь
       *[other] тяжёлая вещь
    }
fact-charges = на { $left } { $left ->
        [one] раз
        [few] раза
       *[many] раз
    }
fact-once-a-day = раз в день
fact-mutation-sort = { $sort ->
        [active] активная
        [enhancing] усиливающая
       *[reactive] ответная
    }{ $locked ->
        [yes] , спит до возвращения домой
       *[no] { "" }
    }

fact-effect-harm = { $whom }{ TRAUMA($attribute, $amount) }
fact-effect-restore = { $whom }{ $attribute } +{ $amount }
fact-effect-tend = { $whom }спасает от смерти
fact-effect-relieve = { $whom }снимает { ACC($condition) }
fact-effect-afflict = { $whom }{ $condition }
fact-effect-taint = { $whom }Гниль +{ $amount }
fact-effect-cleanse = { $whom }Гниль −{ $amount }
fact-effect-charge = { $whom }пункты мутации { SIGNED($amount) }
fact-effect-stun = { $whom }оглушает на { $amount } { $amount ->
        [one] ход
        [few] хода
       *[many] ходов
    }
fact-effect-knock_down = { $whom }сбивает с ног
fact-effect-shove = { $whom }дистанция { SIGNED($amount) }
fact-effect-disarm = { $whom }обезоруживает
fact-effect-hasten = { $whom }инициатива { SIGNED($amount) }
fact-effect-shield = { $whom }броня +{ $amount }
fact-effect-escape = { $whom }выход из боя
fact-effect-shift = { $on ->
        [surprised] врасплох не застанут
        [failed_check] успехи { SIGNED($amount) }
       *[other] урон { SIGNED($amount) }
    }
fact-effect-stock = { $supply } { SIGNED($amount) }
fact-effect-purify = очищает { $amount } { $amount ->
        [one] порцию
        [few] порции
       *[many] порций
    }
fact-effect-spoil = заражает { $amount } { $amount ->
        [one] порцию
        [few] порции
       *[many] порций
    }
fact-effect-chart = открывает карту ещё на { PLURAL($amount, "сектор", "сектора", "секторов") }
fact-effect-mend = чинит { $amount } { $amount ->
        [one] вещь
        [few] вещи
       *[many] вещей
    }

fact-scrap-cost = утиль ×{ $amount }
fact-free-slots = { $slots ->
        [0] свободных ячеек нет
       *[other] { PLURAL($slots, "свободная ячейка", "свободные ячейки", "свободных ячеек") }
    }
fact-in-stores = с собой { $packed }, на складе { $stored }
fact-bid = { $buyer } даст { $bullets }
fact-brings = { $bullets } { $bullets ->
        [one] патрон
        [few] патрона
       *[many] патронов
    }
fact-scrap-builds = утиль нужен и в мастерской
fact-discount = скидка { PERCENT($each) } за каждый успех
fact-level-rises = уровень { $level }{ COUNT($opens) ->
        [0] { "" }
       *[other] : { $opens }
    }
fact-water-cost = вода: { $amount } из { $stored }
fact-rot-after = { $who } { $before }→{ $after }

fact-foe-each-round = каждый раунд: { $facts }
fact-foe-when-struck = в ответ на удар: { $facts }
fact-foe-hearing = кубы шума в его секторе { SIGNED($amount) }
whom-itself = себе:{ " " }
