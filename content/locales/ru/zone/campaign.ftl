### The Zone's campaign: modes, endings, the Ark, goals and the chronicle. This Russian text is model-written.

rulebook-zone = Зона
ui-new-zone = Новая игра: Зона
about-rulebook-zone = Пулы кубов и риск. Дойдите по следу до края Зоны, пока Ковчег не угас.
mode-zone-standard = обычный
about-mode-zone-standard = Полная кампания. Смерть — это навсегда.
mode-zone-gentle = щадящий
about-mode-zone-gentle = Павшие сами добираются домой, а каждый день Ковчега длится два.
mode-zone-single = одна вылазка
about-mode-zone-single = Одна цель, туда и обратно. Короткая игра.

ending-title-zone-won = Путь открыт
ending-zone-won = Фургоны выкатываются на дорогу, которой пока никто не боится. Последний из Народа, пройдя ворота, по привычке закрывает их за собой. Кто-то спрашивает, какой теперь год, и все решают начать счёт.
fate-zone-won = { $who } шагает впереди обоза.
ending-title-zone-dwindled = Слишком мало
ending-zone-dwindled = Однажды утром уже не хватает рук, чтобы и качать воду, и хоронить мёртвых. Кто ещё держится на ногах, уходят по одному, по двое, и все в разные стороны.
fate-zone-dwindled = { $who } уходит из опустевшего Ковчега, не оглядываясь.
ending-title-zone-starved = Пустой трюм
ending-zone-starved = Трюм выметают дочиста, потом варят веник. Что было дальше, не записано: того, кто умел писать, не стало первым.
fate-zone-starved = { $who } голодает вместе со всеми, до самого конца.
ending-title-zone-lost = Никто не вернулся
ending-zone-lost = В Ковчеге не запирают ворота ещё одну ночь, потом ещё одну. Дороги больше никто не знает.
fate-zone-lost = { $who } ждёт у ворот.
ending-title-zone-achieved = Дело сделано
ending-zone-achieved = Ворота открывают раньше, чем вы постучите. К утру рассказ уже оброс небылицами.
fate-zone-achieved = { $who } дома и говорит без умолку.
ending-title-zone-returned = Зато дома
ending-zone-returned = То, за чем вы ходили, осталось у Зоны, а ваши шкуры — при вас. Народ считает, что обмен честный.
fate-zone-returned = { $who } дома, но всё больше молчит.

# Each of these two fits 46 characters.
ui-ark-clock = { $people } чел. · Ковчег протянет ещё { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }
ui-ark-road = Победа: уровень { $level }/{ $needed }, { $left } { $left ->
        [one] ориентир
        [few] ориентира
       *[many] ориентиров
    } к востоку
# At most 10 characters.
ui-ark-days = Ковчег { $days }д
ui-ark-daily = За день: { $changes }.
ui-level = Уровень { $level }{ $built ->
        [yes] , достигнут
       *[no] { "" }
    }: { $opens }
ui-landmark = ориентир

work-rain_catch = водосбор
work-garden = огород на палубе
work-watchtower = дозорная вышка
    .acc = дозорную вышку
work-sickroom = лазарет
work-bunkhouse = барак
work-filter_bed = песчаный фильтр
work-bullet_press = патронный пресс
work-school = школа
    .acc = школу
work-wagons = окованные фургоны
work-glasshouse = теплица
    .acc = теплицу
work-wind_pump = ветряной насос
work-radio_mast = радиомачта
    .acc = радиомачту

## Goals: the task, what it is for, and what happens on the spot.

fact-goal-trail = Обыскать: { $sector }
purpose-goal-trail = пройти по следу
done-goal-trail = Старая Буссоль была здесь. Теперь Народ воспрянет духом.
fact-goal-reach = Дойти: { $sector }
purpose-goal-reach = открыть торговый путь
done-goal-reach = Здесь дым и люди, готовые торговать. Они чертят вам карту на золе.
fact-goal-recover = Добыть реликвию: { $sector }
purpose-goal-recover = добыть реликвию
done-goal-recover = Слух не соврал: вещь на месте, уцелела даже инструкция.
fact-goal-rescue = Спасти своих: { $sector }
purpose-goal-rescue = спасти пропавших добытчиков
done-goal-rescue = Они в подвале, тощие, но живые. Домой пойдут по вашим следам.
fact-goal-hunt = Охота: { GROUP($creature, $count) }
purpose-goal-hunt = покончить с набегами на Ковчег
done-goal-hunt = Набегам конец. Всё, что утащили, лежит в логове.
fact-goal-supply = Найти склад: { $sector }
purpose-goal-supply = найти склад
done-goal-supply = Полки консервов, вода в бутылях и ящик семян. Осталось донести.
fact-goal-survey = Искать родник: { $left } { $left ->
        [one] сектор
        [few] сектора
       *[many] секторов
    }
purpose-goal-survey = найти родник
done-goal-survey = Три пеленга сходятся на карте. Там Народу и копать.

## At the Ark

question-create = Выживший { $number }
option-origins = Происхождение: { $now }
option-attributes = Характеристики (ещё { $left })
option-skills = Навыки (ещё { $left })
option-first_mutation = Мутация
option-goals = { $chosen ->
        [yes] Сменить цель
       *[no] Выбрать цель
    }
option-goal = { $task }, { $distance } на { FULL($direction) }
option-roster = Отряд
option-bring = { TYPED($who) ->
        [yes] С вами пойдёт { $who }
       *[no] Взять { ACC($who) }
    }
option-instead_of = Дома останется { $who }
option-bench = { TYPED($who) ->
        [yes] Дома останется { $who }
       *[no] Оставить { ACC($who) } дома
    }
option-recruits = Новобранцы
option-train = Обучение
option-train_one = { $who } (+{ $levels })
option-delve = Идти вглубь
option-hunt_down = Выследить
option-follow_trail = Идти по следу

fact-person = { $role }, { $origin }
fact-unwell = не в форме
fact-rot-held = Гниль { $points }
fact-recruit-price = { $bullets } { $bullets ->
        [one] патрон
        [few] патрона
       *[many] патронов
    } и один из Народа
fact-trip-days = около { $days } сут
    .cell = ~{ $days } сут
fact-deadline = срок { $days } сут
fact-next-clue = новая подсказка, артефакт
fact-wins = путь открыт, кампания выиграна
fact-step = часть { $step } из { $steps }
fact-by-mutation = { $who }: { $mutation } ×1
fact-effect-delay = { $hours } ч
fact-effect-learn = { $whom }опыт +{ $amount }
fact-effect-people = Народ { SIGNED($amount) }
fact-effect-recruit = новобранец
fact-effect-store = { $supply } в Ковчеге { SIGNED($amount) }
fact-effect-produce = { $supply } +{ $amount } в день
fact-effect-respite = { $amount } сут без смертей
fact-effect-develop = уровень +1

event-founded = Гниль отравляет колодец Ковчега. Идите по следу Старой Буссоли к воротам далеко на востоке и поднимите развитие до уровня { $level }, чтобы Народ смог уйти.
event-clue_found = { $fork ->
        [yes] Есть и другая дорога.{ " " }
       *[no] { "" }
    }{ $clue } ({ CAP($landmark) }, { PLURAL($distance, "сектор", "сектора", "секторов") } на { FULL($direction) }.)
event-landmark_done = { $about }
event-landmark_shut = { $landmark } не { GENDER($landmark) ->
        [pl] откроются
       *[m] откроется
    }, пока Ковчег не достигнет уровня { $level }.
event-sector_surveyed = Пеленг взят.{ $left ->
        [0] { "" }
       *[other] { " " }Осталось обойти { PLURAL($left, "сектор", "сектора", "секторов") }.
    }
event-goal_missed = Поздно. Здесь уже никого нет.
event-level_rose = Ковчег достигает { $level }-го уровня развития.{ COUNT($opens) ->
        [0] { "" }
       *[other] { " " }Теперь в нём есть { $opens }.
    }
event-account_given = Секторов пересечено: { $crossed }, исследовано: { $explored }. Боёв: { $fights }. Артефактов: { $artifacts }. { COUNT($dead) ->
        [0] Все живы.
       *[other] { GENDER($dead) ->
            [pl] Погибли
            [f] Погибла
           *[m] Погиб
        } { $dead }.
    }
event-ark_dwindled = К утру в Ковчеге { PLURAL($people, "человек", "человека", "человек") }. { $food ->
        [0] Еды нет
       *[other] Еды — { PLURAL($food, "порция", "порции", "порций") }
    }, { $water ->
        [0] воды нет
       *[other] воды — { PLURAL($water, "порция", "порции", "порций") }
    }.
event-famine = В Ковчеге кончились припасы! { $days_left ->
        [0] Больше ему не продержаться.
       *[other] Он продержится ещё { PLURAL($days_left, "день", "дня", "дней") }.
    }
event-experience_gained = { $who } { COUNT($who) ->
        [one] получает { PLURAL($amount, "пункт", "пункта", "пунктов") }
       *[other] получают по { PLURAL($amount, "пункту", "пункта", "пунктов") }
    } опыта.
event-skill_raised = { $who } повышает навык { QUOTED($skill) } до { $level }.
event-party_formed = Теперь за дело { COUNT($who) ->
        [one] берётся
       *[other] берутся
    } { $who }.
event-delayed = На это уходит { TIME($seconds) }.
event-people_changed = Людей { SIGN($amount) ->
        [minus] убывает
       *[plus] прибывает
    }: { SIGNED($amount) }, теперь их { $people }.
event-stores_changed = { $daily ->
        [yes] Каждый день Ковчег будет получать на { AMOUNT(ABS($amount), $supply, "acc") } { SIGN($amount) ->
            [minus] меньше.
           *[plus] больше.
        }
       *[no] { SIGN($amount) ->
            [minus] Из общих запасов уходит
           *[plus] В общие запасы поступает
        } { AMOUNT(ABS($amount), $supply) }.
    }
event-respite_won = Колодец никого не заберёт ещё { PLURAL($days, "день", "дня", "дней") }.

chronicle-map-key-zone = [H] Ковчег   [@] отряд   L ориентир   x исследован   + пересечён
chronicle-landmark = { $landmark }. { $about }
chronicle-handed-in = Народ изучает { ACC($item) }.
chronicle-built = Ковчег выходит на уровень { $level } и строит { ACC($work) }.
chronicle-famine = В Ковчеге кончаются припасы.
chronicle-mutated = { $who } получает мутацию { QUOTED($mutation) }.
chronicle-looks = { $who } меняется: теперь у { GENDER($who) ->
        [f] неё
       *[m] него
    } { $look }.

## The goal of a trip from an expedition file

fact-goal-planned_crossing = Пересечь: { $sector }
purpose-goal-planned_crossing = дойти до последнего сектора
done-goal-planned_crossing = Это последний сектор.
fact-goal-planned_search = Обыскать: { $sector }
purpose-goal-planned_search = обыскать последний сектор
done-goal-planned_search = Это последний сектор.
