### The Klondike's screens, questions, options and forecasts. This Russian text is model-written.

rulebook-klondike = Клондайк
ui-new-klondike = Новая игра: Клондайк
about-rulebook-klondike = 2d6, маршруты и опасности. Вынесите Полярку из Сердца, пока не вышел срок долга.
mode-klondike-standard = обычный
about-mode-klondike-standard = Полная кампания. Смерть — это навсегда.
mode-klondike-gentle = щадящий
about-mode-klondike-gentle = Павшие сами добираются в лагерь, а Компания ждёт вдвое дольше.
mode-klondike-single = одна вылазка
about-mode-klondike-single = Один контракт, туда и обратно. Короткая игра.

ending-title-klondike-won = Уплачено сполна
ending-klondike-won = Копирка дважды взвешивает Полярку и, не найдя другого штампа, ставит на вашем счёте «ЗАКРЫТ». Все компасы в лагере поворачиваются к конторе. Вы уходите в другую сторону.
fate-klondike-won = { $who } уходит без долгов.
fate-klondike-won-dosed = { $who } уходит без долгов и с тех пор обходится без ночника.
fate-klondike-won-ill = { $who } уезжает без долгов, на носилках. Доктор говорит «до весны», но не говорит, до какой.
ending-title-klondike-foreclosed = Взыскано
ending-klondike-foreclosed = Сапоги забирают последними. Для таких, как вы, есть работа на шлаковом отвале: лет за девяносто как раз рассчитаетесь.
fate-klondike-foreclosed = { $who } отправляется на шлаковый отвал.
ending-title-klondike-overdue = Вся сумма
ending-klondike-overdue = Вы платили, когда было нужно, и это ничего не изменило. В последней строке договора с самого начала стояла Полярка.
fate-klondike-overdue = { $who } остаётся в должниках до конца жизни.
ending-title-klondike-lost = Счёт заморожен
ending-klondike-lost = Копирка выжидает положенные десять дней. Потом подводит черту и продаёт ваши койки.
fate-klondike-lost = { $who } больше не значится в списках.
ending-title-klondike-achieved = Расчёт получен
ending-klondike-achieved = Боны отсчитывают вам в ладонь. Кто-то уже спрашивает, что вы там видели.
fate-klondike-achieved = { $who } берёт свою долю и спит до полудня.
ending-title-klondike-returned = Зато вернулись
ending-klondike-returned = Контракт вешают обратно на гвоздь. Вы всё ещё можете сосчитать по пальцам до десяти.
fate-klondike-returned = { $who } возвращается на прежнюю койку.

# The status line: these two fit 50 characters together.
ui-march-moment = День { $day }, { $clock } · в пути { $worked }/{ $limit } ч
ui-payment = { $amount ->
        [0] весь долг
       *[other] взнос { $amount }
    }: { $days } сут
ui-routes-away = { $count ->
        [0] здесь
        [one] { $count } маршрут
        [few] { $count } маршрута
       *[many] { $count } маршрутов
    }
# At most 46 characters.
ui-debt-road = Ключ: контракты { $done }/{ $needed } · на Сердце { $days } сут
# The crew panel is 28 characters wide.
ui-guide = Проводник
ui-dose = { $dose } мЗв
ui-breath = воздух { $rounds }
ui-money = { AMOUNT($money, "supply-chits") }
ui-spare-kg = можно взять ещё { $kg } кг
building-bunkhouse = Барак
building-clinic = Лазарет
building-office = Контора
building-shop = Лавка
building-gate = Ворота
ui-rations = Вода { $litres } л  Еда { $portions }
ui-way-back = До лагеря: ~{ $hours } ч{ $days ->
        [0] { "" }
       *[other] , { $days } сут
    }
ui-dose-sheet = Облучение { $dose } мЗв, защита { $protection }{ $threshold ->
        [0] { "" }
       *[other] , следующий порог { $threshold }
    }
ui-locked = Урон от { GEN($cause) } ({ $amount }) не лечится, пока не устранена причина.
ui-fatigue-causes = Усталость (−d6 ко всем проверкам): { $causes }.
ui-modifiers-key = В каждой строке — уровень, а за ним всё, что сейчас прибавляется к 2d6.
ui-unvisited = здесь ещё не были
ui-in-site = { $what }: { $metres ->
        [0] здесь
       *[other] { $metres } м на { FULL($direction) }
    }{ $doing ->
        [none] { "" }
       *[other] , { $doing }
    }.

question-camp = { $over ->
        [0] В лагере
       *[other] В лагере: перегруз на { $over } кг
    }
question-no_crew = Никого не осталось
question-sign_on = Старатель { $number }
question-place = { NOM($place) }: { $over ->
        [0] { $home ->
            [yes] куда идти?
           *[no] дальше или назад?
        }
       *[other] перегруз на { $over } кг
    }
question-midway = { $reason ->
        [hour12] Двенадцать часов пути: привал или форсированный марш?
        [hour16] Шестнадцать часов: никто не сделает и шагу
        [hurt] Кто-то тяжело ранен
        [death] Одним стало меньше
        [fire] Кто-то обгорел
        [dose] Облучение становится опасным
        [fled] Отряд унёс ноги
        [thirst] Вода кончилась
        [hunger] Еда кончилась
        [laden] Перегруз на { $over } кг
        [stuck] Всех упавших не утащить
       *[other] Остановка в пути
    }
question-gear_up = { $site }: кто пойдёт?
question-site = { $who } внутри
question-fallen_inside = { $who } ещё внутри

option-contracts = { $chosen ->
        [yes] Сменить контракт
       *[no] Взять контракт
    }
option-contract = { $task }
option-buy_kit = Купить обычный запас
option-rest_day = Отдохнуть день
option-shop = Лавка
option-sell_salvage = Вся добыча, { $count } шт.
option-clinic = Лазарет
option-treat = { TYPED($who) ->
        [yes] Лечить: { $who }
       *[no] Лечить { ACC($who) }
    }
option-crew = Отряд
option-dismiss = { TYPED($who) ->
        [yes] Расчёт получит { $who }
       *[no] Дать расчёт { DAT($who) }
    }
option-give_up = Сдаться
option-guide = Проводник: { $who }
option-to_pack = Убрать в общую поклажу
option-routes = Маршруты отсюда
option-journey = Дальние места
option-route = { $place }
option-anyway = Всё равно
option-force_march = Форсированный марш
option-make_camp = Привал до утра
option-vigil = Не спать всю ночь
fact-vigil = без незваных гостей
option-nap = Вздремнуть
option-take_drug = Принять { AMOUNT($count, $what, "acc") }
option-enter_site = { TYPED($site) ->
        [yes] Войти: { $site }
       *[no] Войти { KEY($site) ->
            [wreck_yard] на
           *[other] в
        } { ACC($site) }
    }
option-rescue = Идти на выручку
option-send_in = Идёт { $who }
option-send_other = Пусть идёт { $who }
option-loadout = Поклажа ({ $kg } кг)
option-leave_outside = Оставить снаружи { ACC($item) }
option-take_along = Взять { ACC($item) }
option-fetch = Взять { ACC($item) }
option-wear = Надеть { ACC($item) }
option-risks = Пути дальше
option-risk = { $deed } (на { FULL($direction) })
option-go_out = К выходу
option-drag = { TYPED($who) ->
        [yes] Тащить: { $who }
       *[no] Тащить { ACC($who) }
    }
option-let_go = Отпустить
option-stand_still = Ждать
option-on_my_back = Поклажа
option-attack_first = Напасть на { ACC($target) }
option-roll_about = Кататься по земле
option-beat_out = { TYPED($who) ->
        [yes] Потушить: { $who }
       *[no] Потушить { ACC($who) }
    }
option-break_free = Вырваться

# Each deed at a danger's edge is both an option, and a part of option-risk.
option-step_in = Шагнуть
fact-deed-step_in = Шагнуть
option-throw_bolt = Бросить болт
fact-deed-throw_bolt = Бросить болт
option-jump = Прыжок на { $metres } м с места
fact-deed-jump = Прыжок на { $metres } м с места
option-run_jump = Прыжок на { $metres } м с разбега
fact-deed-run_jump = Прыжок на { $metres } м с разбега
option-drop_down = Вниз на { $metres } м
fact-deed-drop_down = Вниз на { $metres } м
option-swim = Проплыть { $metres } м под водой
fact-deed-swim = Проплыть { $metres } м под водой
option-one_breath = { $metres } м газа на одном вдохе
fact-deed-one_breath = { $metres } м газа на одном вдохе
option-walk_masked = Пройти сквозь газ
fact-deed-walk_masked = Пройти сквозь газ
option-run_through = Пробежать сквозь огонь
fact-deed-run_through = Пробежать сквозь огонь

fact-contract-bearings = Взять пеленги: { NOM($place) }
purpose-contract-bearings = взять пеленги
done-contract-bearings = Пеленги взяты. Ни один не сходится с другим — это Компания и хотела узнать.
fact-contract-relay = Отнести рацию: { NOM($place) }
purpose-contract-relay = установить рацию
done-contract-relay = Рация стоит и уже что-то принимает.
fact-contract-lost_log = Найти журнал: { NOM($place) }
purpose-contract-lost_log = найти журнал пропавшей артели
fact-contract-sample = Добыть керн: { NOM($place) }
purpose-contract-sample = добыть керн
fact-contract-heart = Вынести Полярку
purpose-contract-heart = вынести Полярку

fact-pays = { AMOUNT($money, "supply-chits") }
    .cell = +{ $money }
fact-costs = { AMOUNT($money, "supply-chits") }
    .cell = { $money }
fact-worth = цена { $money }
fact-off = скидка { PERCENT($share) }
fact-clears-debt = долг погашен, кампания выиграна
fact-clears-dose = снимает всё облучение
fact-leaves-for-good = уйдёт из отряда навсегда
fact-contracted = по контракту
fact-in-pack = у вас { $count }
fact-too-heavy = не поднять: перегруз на { $kg } кг
fact-kg = { $kg } кг
# Short, because it also stands in the crew panel.
fact-load = нагр. { $load }{ $penalty ->
        [0] { "" }
       *[other] { " " }({ SIGNED($penalty) })
    }
fact-routes = { $count } { $count ->
        [one] маршрут
        [few] маршрута
       *[many] маршрутов
    }
fact-then-routes = затем ещё { $count } { $count ->
        [one] маршрут
        [few] маршрута
       *[many] маршрутов
    }
fact-route-dice = { $dice }d6 ч, около { $hours }
    .cell = { $dice }d6 ч ≈{ $hours }
fact-about-hours = ~{ $hours } ч{ $days ->
        [0] { "" }
        [one] , { $days } ночёвка
        [few] , { $days } ночёвки
       *[many] , { $days } ночёвок
    }
    .cell = ~{ $hours } ч
    .rest = { $days ->
        [0] { "" }
        [one] { $days } ночёвка
        [few] { $days } ночёвки
       *[many] { $days } ночёвок
    }
fact-ground = { $ground }{ $dose ->
        [0] { "" }
       *[other] , ~{ $dose } мЗв
    }
fact-worst-ground = { $all ->
        [yes] { KEY($ground) ->
            [clean] весь путь чист
           *[other] худший участок — { $ground }
        }
       *[no] сначала { $ground }, дальше неизвестно
    }
fact-grave-dose = МОЖЕТ ДОЙТИ ДО { $dose } мЗв
fact-past-twelve = сверх 12 часов
fact-forced = Усталость, пока не выспитесь
fact-stops-short = и останется ещё { TIME($seconds) }
fact-not-today = { TIME($seconds) }, но сегодня идти уже нельзя
    .cell = { TIME($seconds) }
    .rest = сегодня идти уже нельзя
fact-ruin = ПОРАЖЕНИЕ через { TIME($seconds) }
fact-payment = взнос { $money }{ $short ->
        [0] { "" }
       *[other] , не хватит { $short }
    }
fact-sickens = возможен приступ лучевой болезни: { $who }
fact-tires = Усталость через { TIME($seconds) }{ KEY($cause) ->
        [sleep] { "" }
       *[other] { " " }({ $cause })
    }
fact-runs-out = не хватит { KEY($lack) ->
        [thirst] воды
       *[hunger] еды
    }
fact-eats = { $food ->
        [0] вода −{ $litres } л
       *[other] еда −{ $food }{ $litres ->
            [0] { "" }
           *[other] , вода −{ $litres } л
        }
    }
fact-refreshes = { $all ->
        [yes] снимет Усталость
       *[no] Усталость останется
    }
fact-heals-later = до заживления ещё { TIME($seconds) } сна
fact-no-guide = никто не владеет Навигацией
fact-in-and-out = туда и обратно
fact-plunges = падение с { $metres } м в воду
fact-element = { $element }, обычная броня не спасает
fact-drug = защита +{ $protection } на { $hours } ч
fact-barriers = { $barriers }
fact-long-jump = дальний прыжок { PERCENT($chance) }
fact-breath = воздуха на { $rounds } м
fact-harm = { $dice ->
        [0] { "" }
       *[other] { $dice }d6,{ " " }
    }урон ~{ NUMBER($mean, maximumFractionDigits: 0) }{ $out ->
        [0] { "" }
       *[other] , обморок { PERCENT($out) }
    }
fact-falls = { $metres } м вниз
fact-roped = { $metres } м по верёвке
fact-burns = поджигает: d6 за раунд, потушить { PERCENT($chance) }
fact-hot-metal = { $dice }d6 мЗв за раунд, защита { $protection }
fact-dose-on-way = ~{ $dose } мЗв по пути
fact-distortion = { NOM($what) } ({ $element })
fact-maybe-distortion = если это искажение
fact-bolts = { AMOUNT($left, "supply-bolt") }
fact-shots = в запасе { $left } { $left ->
        [one] выстрел
        [few] выстрела
       *[many] выстрелов
    }
fact-foe-toughness = здоровье { $amount }
fact-weapon-dice = { $dice }d6{ $ranged ->
        [yes] , до { GEN($reach) } дистанции
       *[no] { " " }вблизи
    }
fact-item-damaged = ПОВРЕЖДЕНО
fact-respirator = защита от газа
fact-sealed = свой запас воздуха
fact-edge = { $skill } { $good ->
        [yes] +d6
       *[no] −d6
    }
fact-ward = урон от { GEN($element) } { SIGNED($amount) }
fact-trait-full_armor = полная броня { $amount }
fact-trait-protection = защита от облучения { $amount }
fact-trait-radiates = { $amount } мЗв в час
fact-trait-rope = спуск на { $amount } м
fact-trait-healing = лечение { SIGNED($amount) }
fact-trait-water = расход воды +{ $amount } л в день
fact-trait-food = расход еды +{ $amount } в день
fact-trait-lure = встречи на { PERCENT(ABS($amount)) } { SIGN($amount) ->
        [minus] реже
       *[plus] чаще
    }
fact-trait-senses = чует искажения за { $amount } м

fact-effect-hurt = { $whom }{ $dice }d6 урона
fact-effect-gas = { $whom }газ, { $dice }d6 урона
fact-effect-heal = { $whom }лечит { $dice }d6{ $most ->
        [0] { "" }
       *[other] , не больше { $most }
    }
fact-effect-irradiate = { $whom }d6×{ $times } мЗв
fact-effect-ignite = { $whom }поджигает
fact-effect-corrode = { $whom }портит респиратор
fact-effect-tear = { $whom }рвёт гермокомбинезон
fact-effect-tumble = { $whom }падение с { $metres } м
fact-effect-distort = { $whom }{ NOM($distortion) }
fact-effect-smother = { $whom }{ $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    } без воздуха
fact-effect-tire = { $whom }Усталость
fact-effect-goods = { SIGN($amount) ->
        [minus] −
       *[plus] +
    }{ AMOUNT(ABS($amount), $supply) }
fact-effect-money = { SIGN($amount) ->
        [minus] −
       *[plus] +
    }{ AMOUNT(ABS($amount), "supply-chits") }
fact-effect-sketch = открывает { $amount } { $amount ->
        [one] маршрут
        [few] маршрута
       *[many] маршрутов
    }
fact-effect-defer = { SIGN($amount) ->
        [minus] взнос на { ABS($amount) } сут раньше
       *[plus] отсрочка на { $amount } сут
    }

mistake-form-dead = { $where }: когда все три на нуле, старатель мёртв.
mistake-form-over-twelve = { $where }: выше { $best }, а больше на 2d6 не выбросить. Оставлено как есть.

chronicle-map-key-klondike = =2d6-> пройден, 2d6 часов   -2d6-> только известен
chronicle-crossed = { $who } { COUNT($who) ->
        [one] уходит
       *[other] уходят
    } за ворота — в Клондайк и в долги.
chronicle-passed-out = { $who } теряет сознание от { GEN($cause) }.
chronicle-paid-off = { $who } получает расчёт.
chronicle-payment-missed = Взнос пропущен: недоимка составляет { AMOUNT($arrears, "supply-chits", "acc") }.
chronicle-treated = { $who } проводит неделю в лазарете и оставляет там { $dose } мЗв.
