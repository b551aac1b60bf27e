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
lab-mean-minutes = минут в среднем
lab-axis-trip = доля прогона
lab-axis-runs = прогоны
lab-axis-minutes = минуты игры
lab-table-time = Игра: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-fits = В { $limit } вместе с паузами укладывается { $share } прогонов
lab-overhead = Сверх игры: { $minutes } мин на сборы, перерыв и завершение
lab-profile = Минуты взяты из профиля стола «{ $name }».
lab-no-profile = Минуты — по умолчанию. Под свой стол их подгонит «zero-year calibrate».
lab-minutes-fight_turn = бои
lab-minutes-sector = путь, поиски
lab-minutes-estimate = ваши оценки
lab-fights = Боёв за прогон: { $a_run }. Всего побед { $won }, бегств { $fled }, поражений { $lost }
lab-conditions = Доля прогонов с лишениями: { $listed }
lab-no-conditions = Никто не страдает от голода, жажды или усталости.
lab-condition-share = { $what ->
        [hunger] голод
        [thirst] жажда
        [sleep] недосыпание
        [cold] переохлаждение
       *[fatigue] Усталость
    } { PERCENT($share) }
lab-treatment = В { PERCENT($share) } прогонов в эти дни входит неделя лечения от облучения
mistake-too-many-cases = Боты, переборы, файлы и развилки дают слишком много вариантов (предел — { $limit }).

## The verdict and the running order

lab-by-way = { $straight ->
        [yes] напрямик
       *[no] путь: { $places }
    }
lab-verdict-fits = В { $limit } укладывается { PERCENT($share) }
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
lab-order-key = «Дошли» — доля прогонов, добравшихся до места; остальное считается по ним. «Когда» — время от начала игры, со сборами и перерывом. «Минут» — разброс в 8 случаях из 10. «Отряд» — его здоровье на выходе, «Вода» — её остаток.
lab-map = Карта
lab-map-key = Жирная рамка — цель, красным отмечены противники, зелёным — ночлег.
lab-map-dashed = Пунктиром показан путь, которым в этом варианте не идут.
lab-home-zone = Ковчег
lab-home-klondike = Лагерь
lab-timeline = Ход вечера
lab-timeline-key = Полоса — место в обычном прогоне, ус — в медленном. Тёмная часть полосы — доля прогонов с боем. Пунктир — время, которое есть у стола.
lab-settling = Сборы
lab-break = Перерыв
lab-wrapping = Завершение

## Advice

lab-advice = Советы
advice-add = В 4 прогонах из 5 от { $limit } остаётся не меньше { $minutes } мин{ $scenes ->
        [0] .
        [1] : хватит ещё на одну сцену.
       *[other] : хватит ещё на { PLURAL($scenes, "сцену", "сцены", "сцен") }, если без боя.
    }
advice-fits = В { $limit } укладывается { PERCENT($share) } прогонов, добавлять уже нечего.
advice-too-long = Чтобы в { $limit } укладывались 4 прогона из 5, нужно убрать около { $minutes } мин.
advice-cut = Уберите место { QUOTED($place) } ({ $minutes } мин) — уложится около { PERCENT($share) }.
advice-cut-home = Опишите путь домой одной фразой ({ $minutes } мин; way_back = "none") — уложится около { PERCENT($share) }.
advice-split = Одним сокращением не обойтись. Рассчитывайте на { PLURAL($evenings, "вечер", "вечера", "вечеров") } и закончите первый после места { QUOTED($place) }.
advice-break = Перерыв лучше сделать после места { QUOTED($place) }, примерно в { $clock } от начала.
advice-lull = На отрезке { QUOTED($first) } — { QUOTED($last) } в { PERCENT($share) } прогонов ничего не происходит. Поставьте туда сцену или опишите его разом.
advice-quiet = { QUOTED($first) }: в { PERCENT($share) } прогонов здесь ничего не происходит. Если добавлять сцену, то сюда.
advice-dull-home = Путь домой занимает { $minutes } мин, и в { PERCENT($share) } прогонов на нём ничего не происходит.
advice-deadly = Самое опасное место — { QUOTED($place) }: кто-то гибнет в { PERCENT($share) } случаев, главная причина — { PL($killer) }.{ $staged ->
        [yes] { " " }Подобрать их число поможет «zero-year encounter».
       *[no] { "" }
    }
advice-at-risk = Больше всех рискует { $who }: выбывает в { PERCENT($share) } боёв в месте { QUOTED($place) }{ $ever ->
        [yes] { " " }и гибнет в { PERCENT($dies) } всех прогонов.
       *[no] , но всегда выживает.
    }
advice-failure = В { PERCENT($share) } прогонов отряд возвращается ни с чем: { $reason ->
        [beaten] противник разбил его или отогнал
        [hurt] раны не дают идти дальше
        [thirst] кончилась вода
        [hunger] кончилась еда
        [exposure_zone] набралось слишком много Гнили
        [exposure_klondike] слишком велико облучение
       *[missed] шанс был, но упущен
    }{ $placed ->
        [yes] { " " }({ QUOTED($place) }).
       *[no] .
    }
advice-slipped-past = { QUOTED($place) }: противника обычно обходят, отгоняют или откупаются от него, и до боя доходит в { PERCENT($share) } случаев. Если бой здесь задуман, напишите must_fight = true.
advice-thirst = В { PERCENT($share) } прогонов кого-то мучает жажда. На 9 вылазок из 10 хватит воды: { $amount }.
advice-hunger = В { PERCENT($share) } прогонов кто-то голодает. На 9 вылазок из 10 хватит еды: { $amount }.
advice-treatment = В { PERCENT($share) } прогонов кто-то приносит домой дозу, с которой начинается лучевая болезнь. Заложите неделю на лечение или дайте отряду больше защиты.
