### Living sites: their options, forecasts, events and tiles. This Russian text is model-written.

question-visit = { $who } внутри
ui-column-rounds = раунды
ui-column-spare = запас
ui-surge = { $state ->
        [due] Всплеск через { $rounds }
        [now] ВСПЛЕСК ИДЁТ
       *[none] Всплеска не будет
    } · до выхода ~{ $steps }
# The party panel is 28 characters wide.
ui-in-hand = { $heavy ->
        [yes] ТЯЖЕЛО
       *[no] Легко
    } · фаеры { $flares } · фильтр { $filter }
ui-struck-here = В следующем раунде УДАР ПРИДЁТСЯ СЮДА.
ui-struck-beside = В следующем раунде под ударом: { FULL($directions) }.

option-seek = На { FULL($direction) }: { NOM($what) }
option-skirt = В обход: { NOM($what) }
option-shortcut = Напрямик: { NOM($what) }
option-elsewhere = Другие находки
option-sound = С болтами: { NOM($what) }
option-dare = { $aimed ->
        [yes] { $how ->
            [water] Плыть под водой
            [gas] Пройти сквозь газ
            [fire] Пробежать сквозь огонь
            [boards] Пройти по доскам
            [signs] Через следы наугад
            [creature] Прокрасться
           *[distortion] Проскочить
        }
       *[no] { $how ->
            [water] Вплавь
            [gas] Сквозь газ
            [fire] Сквозь огонь
            [boards] По доскам
            [signs] Наугад
            [creature] Крадучись
           *[distortion] Рывком
        }: { NOM($what) }
    }
option-take_all = Забрать всё лёгкое ({ $count })
option-watch = Понаблюдать: { NOM($what) }
option-wait_out = { $fire ->
        [yes] Дождаться, пока догорит
       *[no] Дождаться, пока проветрится
    }
option-smash = Разбить ящики (на { FULL($direction) })
option-wedge = Заклинить дверь
option-fall_on = Подойти и напасть на { ACC($target) }
option-haul = { TYPED($who) ->
        [yes] Поднять из ямы: { $who }
       *[no] Поднять { ACC($who) } из ямы
    }
option-throws = Бросить
option-throw_at = Бросить на клетку
option-throw = { $how ->
        [at] { NOM($missile) }, цель — { NOM($what) }
        [past] { NOM($missile) }: отвлечь { ACC($what) }
        [trap] { NOM($missile) }: заманить { ACC($what) } в ловушку
        [over] Перебросить { ACC($missile) } через доски
        [feet] Облиться водой
       *[here] Бросить сюда { ACC($missile) }
    }
option-shove = Столкнуть: там { $what }
option-sidestep = Отскочить
missile-bolt = болт
missile-flare = фальшфейер
missile-water = 2 л воды
missile-food = еда
    .acc = еду
glint-artifact = артефакт
glint-salvage = что-то тяжёлое
glint-gear = снаряжение
glint-junk = какой-то хлам

fact-rounds = { PLURAL($rounds, "раунд", "раунда", "раундов") }
    .cell = { $rounds }
fact-about-rounds = примерно { PLURAL($rounds, "раунд", "раунда", "раундов") }
    .cell = ~{ $rounds }
fact-spare = { SIGN($rounds) ->
        [minus] опоздание к выходу: { ABS($rounds) }
       *[plus] запас у выхода: { $rounds }
    }
    .cell = { SIGNED($rounds) }
fact-overstay = от всплеска: ~{ $dose } мЗв
fact-will-strike = { NOM($what) } ударит: урон ~{ NUMBER($mean, maximumFractionDigits: 0) }{ $out ->
        [0] { "" }
       *[other] , обморок { PERCENT($out) }
    }
fact-may-strike = если { NOM($what) } ударит: урон ~{ NUMBER($mean, maximumFractionDigits: 0) }{ $out ->
        [0] { "" }
       *[other] , обморок { PERCENT($out) }
    }
fact-untested = { PLURAL($count, "непроверенный след", "непроверенных следа", "непроверенных следов") }, в каждом возможен урон ~{ NUMBER($mean, maximumFractionDigits: 0) }{ $out ->
        [0] { "" }
       *[other] , обморок { PERCENT($out) }
    }
fact-flash = газ вспыхнет: урон ~{ NUMBER($mean, maximumFractionDigits: 0) }{ $out ->
        [0] { "" }
       *[other] , обморок { PERCENT($out) }
    }
fact-gives-way = падение с { $metres } м: урон ~{ NUMBER($mean, maximumFractionDigits: 0) }{ $out ->
        [0] { "" }
       *[other] , обморок { PERCENT($out) }
    }
fact-short-of-air = воздуха не хватит: урон ~{ NUMBER($mean, maximumFractionDigits: 0) }{ $out ->
        [0] { "" }
       *[other] , обморок { PERCENT($out) }
    }
fact-slips-past = не услышат: { PERCENT($chance) }
fact-filter = фильтр: уйдёт { $rounds } из { $left }
fact-airless = без воздуха { PLURAL($rounds, "раунд", "раунда", "раундов") }, вдоха хватит на { $breath }
fact-exposed = { $airless ->
        [yes] и конца пока не видно
       *[no] остановка в зоне искажения: дальше не видно
    }
fact-may-attack = возможен бой: { NOM($who) }
fact-leads-to = только до { $how ->
        [water] воды
        [gas] газа
        [fire] огня
        [boards] досок
        [signs] следов
        [creature] твари
        [crates] ящиков
        [gap] обрыва
       *[distortion] искажения
    }
fact-makes-heavy = ТЯЖЕЛО
fact-find = { $sort ->
        [wanted] по контракту
        [junk] для броска или балласта
        [gear] снаряжение
       *[other] цена { $money }
    }, вес { $kg } кг
fact-may-slip = иначе сорвётся: d6
fact-learns = узнаете ритм
fact-loud = громко
fact-airs = { $renewed ->
        [yes] газ пойдёт наружу и не иссякнет
       *[no] газ уходит на 1 м за 2 раунда
    }
fact-throw-hits = попадание { PERCENT($chance) }{ $dice ->
        [0] , поджигает
       *[other] , { $dice }d6
    }
fact-douses = потушит огонь
fact-quickens = разбудит Сердце: всплеск через { $rounds }
fact-unburnt = оно не горит, только проснётся
fact-wets = останется лужа
fact-baits = надолго займёт { ACC($who) }
fact-feeds = { NOM($what) } проглотит и { $rounds ->
        [0] исчезнет
       *[other] затихнет на { PLURAL($rounds, "раунд", "раунда", "раундов") }
    }
fact-shows-beat = покажет только ближайший удар
fact-lost-below = { $boards ->
        [yes] проломит доски и пропадёт
       *[no] пропадёт
    }
fact-draws = привлечёт { ACC($who) }
fact-own-fire = ОГОНЬ ДОЙДЁТ ДО ВАС
fact-clears-gas = выжжет газ
fact-lights = подожжёт { $count } м²
fact-scorches = опалит { ACC($who) }
fact-ruins = погубит { ACC($items) }
fact-shots-at-you = выстрелы по вам { SIGNED($amount) }
fact-out-of-harm = сюда сейчас придётся удар
fact-until-wounded = пока кого-нибудь не ранят
fact-clock-runs = до всплеска { PLURAL($rounds, "раунд", "раунда", "раундов") }
fact-spoiled = всплеск уничтожил находки
fact-walker = Скрытность { PERCENT($stealth) }, ритм узнаёт за { PLURAL($watch, "раунд", "раунда", "раундов") }
fact-site-asks = { $layout ->
        [tunnels] затопленные каналы, местами под током
        [yard] пустырь, всюду смутные следы
        [caves] спускаться легко, выбираться долго
        [rooms] за дверями газ
        [hall] ямы, масло и огонь по расписанию
        [stacks] лабиринт, где всё прислушивается
       *[heart] плана этого места нет
    }
fact-trait-hush = { SIGN($amount) ->
        [minus] слышимость шагов +{ ABS($amount) } м
       *[plus] слышимость шагов −{ $amount } м
    }
fact-trait-throw = бросок { SIGNED($amount) } м
fact-trait-watch = ритм узнаёт на { PLURAL(ABS($amount), "раунд", "раунда", "раундов") } { SIGN($amount) ->
        [minus] медленнее
       *[plus] быстрее
    }
fact-trait-ballast = вес для досок и «слива» { SIGN($amount) ->
        [minus] −{ ABS($amount) }
       *[plus] +{ $amount }
    }
fact-trait-surge = всплеск на { PLURAL(ABS($amount), "раунд", "раунда", "раундов") } { SIGN($amount) ->
        [minus] раньше
       *[plus] позже
    }
fact-trait-filter = фильтр служит на { PLURAL($amount, "раунд", "раунда", "раундов") } дольше
fact-trait-wrecking = толчок +{ $amount }, ящики ломает сразу и без шума
fact-trait-appraisal = распознаёт отблески

# What a distortion or a creature will do next.
fact-doing-unknown = ритм неизвестен
fact-doing-rests = затишье ещё { $rounds }
fact-doing-moves = идёт на { FULL($direction) }
fact-doing-listens = слушает
fact-doing-turns = разворачивается
fact-doing-stays = { $gas ->
        [yes] выделяет газ
       *[no] больше не растёт
    }
fact-doing-beats = { KEY($habit) ->
        [pull] потянет
        [grow] вырастет
       *[pulse] ударит
    } через { $rounds }
fact-doing-beast = { $state ->
        [hunts] идёт за вами
        [busy] не до вас
        [drawn] идёт на шум
        [dozes] дремлет
       *[awake] не спит
    }
habit-still = стоит на месте
habit-pulse = мерно бьёт
habit-drift = ходит туда и обратно
habit-pull = тянет всё лёгкое
habit-follow = идёт на шум
habit-grow = растёт
habit-fume = выделяет газ

event-habit_noticed = Беспокойное искажение — { NOM($distortion) }. { $about }
event-habit_learned = { NOM($distortion) } { KEY($habit) ->
        [drift] ходит по одной линии, метр за раунд.
        [pull] тянет раз в { PLURAL($period, "раунд", "раунда", "раундов") }.
       *[pulse] бьёт раз в { PLURAL($period, "раунд", "раунда", "раундов") }.
    }
event-beat_shown = { KEY($habit) ->
        [drift] По болту видно, куда пойдёт { NOM($distortion) }, но только на { PLURAL($rounds, "раунд", "раунда", "раундов") }.
       *[pulse] Болт зависает в воздухе: { NOM($distortion) } сработает через { PLURAL($rounds, "раунд", "раунда", "раундов") }.
    }
event-distortion_fed = { NOM($distortion) } глотает подачку и { $rounds ->
        [0] смыкается над ней навсегда.
       *[other] затихает на { PLURAL($rounds, "раунд", "раунда", "раундов") }.
    }
event-pulled_in = { $who } теряет опору: { NOM($distortion) } затягивает!
event-gas_flashed = Газ вспыхивает с глухим хлопком!
event-fire_spreads = Что-то загорелось, и огонь ползёт дальше.
event-fire_doused = Огонь шипит и гаснет.
event-beast_alight = { $who } горит.
event-floor_gave_way = Доски не выдерживают!
event-beast_plunged = { $who } с долгим грохотом летит вниз и больше не показывается.
event-find_lost = Можно забыть про { ACC($item) }: { $to ->
        [fire] огонь успел первым.
        [pit] туда не спуститься.
       *[distortion] искажение ничего не отдаёт.
    }
event-beast_roused = { $who } замечает вас!
event-slipped_past = { $who } ничего не слышит.
event-beast_drawn = { $who } идёт посмотреть, что там.
event-bait_taken = { $who } чует еду.
event-thrown = { $who } бросает { ACC($what) }.
event-broke_off = { $who } останавливается: что-то изменилось.
event-crates_smashed = { $who } { $loud ->
        [yes] проламывает ящики. Это слышали все, кто тут есть.
       *[no] без единого звука разбирает ящики.
    }
event-door_wedged = { $who } заклинивает дверь болтом. Теперь не закроется.
event-hauled_up = Верёвка выдерживает: { $who } наверху.
event-foe_shoved = { $who } отталкивает { ACC($target) }.
event-surge_due = Во рту привкус медяков. До всплеска { PLURAL($rounds, "раунд", "раунда", "раундов") }.
event-heart_quickened = Полярка выходит из пола, как зуб. Она звенит, всего раз, и всё, что есть в Сердце, оборачивается. До всплеска { PLURAL($rounds, "раунд", "раунда", "раундов") }.
event-surge_felt = С пола поднимается пыль. До всплеска { PLURAL($rounds, "раунд", "раунда", "раундов") }!
event-surge_began = Всплеск! Он идёт волнами, и каждая добавляет дозу.
event-surge_passed = Всплеск прошёл. Всё, что здесь оставалось, стало шлаком.

tile-swing_door = дверь
tile-puddle = лужа
tile-litter = сухой хлам
tile-boards = гнилые доски
tile-crates = ящики
tile-bars = решётка
tile-reach = зона искажения «{ $what }»
legend-swing_door = дверь
legend-puddle = лужа
legend-litter = сухой хлам
legend-boards = доски
legend-crates = ящики
legend-bars = решётка
legend-glint = отблеск
legend-reach = зона искажения
legend-earshot = тут услышат
legend-threatened = сейчас ударит
about-tile-swing_door = Закрывается сама и не пропускает газ, огонь, шум и зверей.
about-tile-puddle = Хлюпает, проводит ток и гасит огонь.
about-tile-litter = Хрустит под ногами и хорошо горит.
about-tile-boards = Тяжёлого не выдержат. Горят.
about-tile-crates = Укрытие от выстрелов. Можно разбить или сжечь.
about-tile-bars = Укрытие от выстрелов. Газу, шуму и броску не мешает.
about-tile-glint = На плане здесь что-то отмечено.
about-tile-earshot = Шаг здесь может услышать тот, кто дремлет рядом.
modifier-cover = укрытие
modifier-heavy_foe = тяжёлый враг
modifier-wrecking = напор
supply-flare = фальшфейеры
    .gen = фальшфейеров
    .one = фальшфейер
    .few = фальшфейера
    .many = фальшфейеров
item-cinder_block = шлакоблок
    .gen = шлакоблока
    .gender = m
about-item-cinder_block = Ничего не стоит, зато кое-что весит. Искажение не отличит его от сокровища.
