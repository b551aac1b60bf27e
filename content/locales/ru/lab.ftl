### The pacing lab. A line of its report should fit 76 characters. This Russian text is model-written.

ui-lab = Лаборатория темпа
about-lab = Боты много раз проходят вылазку: видно, сколько она длится и чего стоит.
ui-field-span = Прогон
ui-span-trip = одна вылазка
ui-span-campaign = вся кампания
ui-field-bot = Бот
bot-careful = осторожный
about-bot-careful = Рискует с умом, ночью спит, избегает боёв, с ранами идёт домой.
bot-reckless = безрассудный
about-bot-reckless = Всегда рискует, идёт ночью, дерётся со всеми и не поворачивает назад.
bot-random = случайный
about-bot-random = Выбирает любой допустимый вариант.
bot-idle = ленивый
about-bot-idle = Сидит дома.
ui-field-runs = Прогонов
ui-field-minutes = Минут за столом
ui-simulate = Запустить
ui-watch-one = Посмотреть один прогон

lab-runs = { $runs } { $runs ->
        [one] прогон
        [few] прогона
       *[many] прогонов
    }
lab-interrupted = Прервано. Учтены только завершённые прогоны.
lab-worker-lost = Один из процессов, игравших прогоны, аварийно завершился.
lab-table = За столом
lab-minutes-check = проверки
lab-minutes-scene = сцены, встречи
lab-minutes-site = объекты
lab-minutes-rot_roll = Гниль, облучение
lab-outcomes = Исходы (интервалы 95%)
lab-outcome-achieved = цель достигнута
lab-outcome-returned = вернулись ни с чем
lab-outcome-lost = поражение
lab-outcome-won = победа
lab-deaths = Прогоны с погибшими, по причинам
lab-no-deaths = Никто не погиб.
lab-duration = Длительность
lab-hours = Игровых часов вне дома: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-decisions = Решений: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-trips = Вылазок: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-doing-travelling = путь
lab-doing-exploring = исследование
lab-doing-resting = отдых
lab-doing-other = прочее
lab-costs = Припасы и потери
lab-covers-zone = На 90% вылазок хватит: { AMOUNT($food, "supply-food") }, { $water } — воды, { AMOUNT($bullets, "supply-bullets") }
lab-covers-klondike = На 90% вылазок хватит: { AMOUNT($food, "supply-food") }, { $water } л воды, { AMOUNT($bullets, "supply-cartridge") }
lab-loot = Находок за прогон: { $found }, брошено вещей: { $left }
lab-exposure-zone = Наибольшая Гниль у одного: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-exposure-klondike = Наибольшее облучение: медиана { $median } мЗв, в 9 случаях из 10 — до { $p90 }
lab-pushes = Рискованных проверок за прогон: { $pushes }, потеряно на них пунктов: { $trauma }
lab-recovery = Дней на восстановление: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-pacing = Темп
lab-pace = Встреч в день: { $encounters }. Макс. затишье: медиана { $median } ч, в 9 случаях из 10 до { $p90 }
lab-condition = Среднее самочувствие по ходу прогона: минимум { PERCENT($least) }, в конце { PERCENT($last) }
lab-watch = Посмотрите сами
lab-typical = Типичный прогон:
lab-worst = Худший:
lab-comparison = Сравнение на тех же сидах (разница с первым ± погрешность на уровне 95%)
lab-mean-minutes = Минут, средн.
lab-axis-trip = доля прогона
lab-axis-runs = прогоны
lab-axis-minutes = минуты игры
lab-table-time = Игра: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-fits = Шанс успеть за { $limit } с учётом пауз: { $share }
lab-overhead = Паузы сверх игры: { $minutes } мин на сборы, перерыв и завершение
lab-profile = Минуты взяты из профиля стола «{ $name }».
lab-no-profile = Минуты — по умолчанию. Под ваш стол их подгонит «zero-year calibrate».
lab-minutes-fight_turn = бои
lab-minutes-sector = путь, поиски
lab-minutes-estimate = ваши оценки
lab-fights = Боёв за прогон: { $a_run }. Всего побед: { $won }, отступлений: { $fled }, поражений: { $lost }
lab-conditions = Доля прогонов с лишениями: { $listed }
lab-no-conditions = Никто не страдает от голода, жажды или усталости.
lab-condition-share = { $what ->
        [hunger] голод
        [thirst] жажда
        [sleep] недосыпание
        [cold] переохлаждение
       *[fatigue] Усталость
    } { PERCENT($share) }
lab-treatment = В эти дни входит неделя лечения от облучения (в { PERCENT($share) } прогонов)
mistake-too-many-cases = Боты, переборы, файлы и развилки дают слишком много вариантов (предел — { $limit }).

## The verdict and the running order

lab-by-way = { $straight ->
        [yes] напрямик
       *[no] путь: { $places }
    }
lab-verdict-fits = Шанс успеть за { $limit } — { PERCENT($share) }
lab-verdict-takes = Около { $clock } с паузами
lab-verdict-goal = { $aim ->
        [item] добыча доставлена
        [creature] враг побеждён
        [place] дошли до цели
        [won] победа
       *[none] цель достигнута
    } в { PERCENT($share) }
lab-verdict-dies = { $ever ->
        [yes] кто-то гибнет в { PERCENT($share) }
       *[no] никто не погиб
    }
lab-order = План игры
lab-column-place = Место
lab-column-reached = Дошли
lab-column-arrive = Когда
lab-column-takes = Минут
lab-column-fight = Бой
lab-column-party = Отряд
lab-column-water = Вода
lab-column-deaths = Гибель
lab-column-fits = В срок
lab-place = { $name }{ $camp ->
        [yes] , ночлег
       *[no] { "" }
    }
lab-way-home = Путь домой
lab-killer = { PL($who) }
lab-order-key = «Дошли» — доля прогонов, добравшихся до места; остальное считается по ним. «Когда» — время от начала игры, со сборами и перерывом. «Минут» — сколько занимает место в 8 прогонах из 10. «Отряд» и «Вода» — здоровье отряда и остаток воды на выходе.
lab-map = Карта
lab-map-key = Жирной рамкой отмечена цель, красным — места с противниками, зелёным — ночлег.
lab-map-dashed = Пунктиром показан путь, которым в этом варианте не идут.
lab-home-zone = Ковчег
lab-home-klondike = Лагерь
lab-timeline = Ход вечера
lab-timeline-key = Полоса показывает, сколько место занимает в обычном прогоне, линия за ней — в затянувшемся. Тёмная часть полосы — доля прогонов с боем. Пунктир — сколько времени есть у игроков.
lab-settling = Сборы
lab-break = Перерыв
lab-wrapping = Завершение

## Advice

lab-advice = Советы
advice-add = В 4 прогонах из 5 игра укладывается в { $limit } с запасом не меньше { $minutes } мин{ $scenes ->
        [0] .
        [1] : хватит ещё на одну сцену.
       *[other] : хватит ещё на { PLURAL($scenes, "сцену", "сцены", "сцен") } без боя, а с боем — на меньшее число.
    }
advice-fits = Шанс успеть за { $limit } — { PERCENT($share) }, и добавить уже ничего не получится.
advice-too-long = Чтобы успевать за { $limit } в 4 прогонах из 5, нужно сократить игру примерно на { $minutes } мин.
advice-cut = Уберите место { QUOTED($place) } ({ $minutes } мин, в медленном прогоне { $most }) — и уложится около { PERCENT($share) } прогонов.
advice-cut-home = Опишите путь домой одной фразой (way_back = "none" сбережёт { $minutes } мин, в медленном прогоне { $most }) — и уложится около { PERCENT($share) } прогонов.
advice-split = Убрать одно место будет мало. Рассчитывайте на { PLURAL($evenings, "вечер", "вечера", "вечеров") } и закончите первый после места { QUOTED($place) }.
advice-break = Перерыв лучше сделать после места { QUOTED($place) }, примерно через { $clock } от начала игры.
advice-lull = На отрезке { QUOTED($first) } — { QUOTED($last) } в { PERCENT($share) } прогонов ничего не происходит. Добавьте туда сцену или опишите весь отрезок разом.
advice-quiet = { QUOTED($first) }: в { PERCENT($share) } прогонов здесь ничего не происходит. Если добавлять сцену, то сюда.
advice-dull-home = Путь домой занимает { $minutes } мин, и в { PERCENT($share) } прогонов на нём ничего не происходит.
advice-deadly = Самое опасное место — { QUOTED($place) }: кто-то гибнет в { PERCENT($share) } случаев, главная причина — { PL($killer) }.{ $staged ->
        [yes] { " " }Подобрать число врагов поможет «zero-year encounter».
       *[no] { "" }
    }
advice-at-risk = В наибольшей опасности { $who }: выбывает в { PERCENT($share) } боёв (место — { QUOTED($place) }){ $ever ->
        [yes] { " " }и гибнет в { PERCENT($dies) } всех прогонов.
       *[no] , но ни в одном прогоне не гибнет.
    }
advice-failure = В { PERCENT($share) } прогонов отряд возвращается ни с чем: { $reason ->
        [elsewhere] цель лежит на другом пути
        [beaten] его разбивают или обращают в бегство
        [hurt] раны не дают идти дальше
        [thirst] кончается вода
        [hunger] кончается еда
        [exposure_zone] набирается слишком много Гнили
        [exposure_klondike] слишком велико облучение
       *[missed] он упускает свой шанс
    }{ $placed ->
        [yes] { " " }(место — { QUOTED($place) }).
       *[no] .
    }
advice-slipped-past = { QUOTED($place) }: отряд обычно обходит противника, отгоняет его или откупается, так что до боя доходит в { PERCENT($share) } случаев. Если бой здесь задуман, напишите must_fight = true.
advice-thirst = В { PERCENT($share) } прогонов кого-то мучает жажда. Доведите запас воды до { $amount }: этого хватит в 9 вылазках из 10.
advice-hunger = В { PERCENT($share) } прогонов кто-то голодает. Доведите запас еды до { $amount }: этого хватит в 9 вылазках из 10.
advice-treatment = В { PERCENT($share) } прогонов кто-то возвращается с дозой, которая грозит лучевой болезнью. Заложите неделю на лечение или дайте отряду больше защиты.
lab-column-achieved = Цель
lab-column-lost = Крах
lab-column-won = Победа
