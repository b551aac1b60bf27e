### The game master's desk: check, encounter, calibrate and the handouts. This Russian text is model-written.

## Files

desk-file = { $path }: { $kind ->
        [party] отряд ({ $rulebook })
        [trip] вылазка ({ $rulebook })
        [pack] набор
       *[table] профиль стола
    }
desk-entry = { $new ->
        [yes] Добавляет
       *[no] Меняет
    } { $table }.{ $id }, { $name }
desk-way = Путь { $number }: { $way }
desk-no-goal = Цель — пройти последнее место
desk-start = Выход в { $hour }:00, { $back ->
        [none] вылазка кончается в последнем месте
       *[same] обратно тем же путём
    }.{ $packed ->
        [yes] { " " }Припасы: { $supplies }.
       *[no] { "" }
    }
desk-foes-together = { PL($who) } (всего { $count })
desk-foes-rolled = { PL($who) } ({ $count })
desk-scene = сцена { QUOTED($scene) }
desk-finds = находка: { $items }
desk-action-camp = ночлег
desk-action-explore = исследование
desk-must-fight = боя не избежать
desk-range = дистанция: { $range }
desk-surprise = { $side ->
        [party] внезапность у отряда
        [foes] внезапность у противника
       *[none] без внезапности
    }
desk-lurker = на объекте: { $who }
desk-no-threat = угроз нет
desk-own-minutes = { $minutes } мин по вашей оценке
desk-check = { $worst ->
        [yes] бросает худший: { $test }
       *[no] { $test }
    } { $how }
desk-needs = нужно: { $what }
desk-price = цена: { $price }
desk-won = Успех:
desk-lost = Провал:
desk-then = Итог:
mistake-unknown-kind = Раздела «{ $name }» нет. { $hint }.
mistake-unknown-file = { $path } — не отряд, не вылазка, не набор и не профиль стола. В отряде есть [[survivors]] или [[prospectors]], в вылазке — [[sectors]] или [[routes]], в наборе — таблицы вроде [zone.creatures.ID], в профиле — [table].
mistake-too-many-files = Слишком много файлов для одной проверки (предел — { $limit }).
mistake-which-rulebook = Назовите свод правил, zone или klondike, либо укажите отряд или вылазку.
mistake-bad-table-minutes = После --table-minutes нужно целое число минут или время, например 210, 3:30 или 3,5ч, а не «{ $text }».

## Lessons

mistake-lesson-changed = С этим отрядом и наборами урок { $lesson } не продолжить: вариант { $wanted } в нём не появляется.
mistake-lesson-keeps-its-own = У короткого урока свои персонажи и трактовки. Ваши действуют в обзоре { $tour }.
mistake-no-tour = С этим отрядом не сыграть ни одной части обзора. Хоть кто-нибудь держится на ногах?
mistake-form-own-lesson = { $where }: так называется встроенный урок, а их менять нельзя.
mistake-count-of-creatures = --count работает только с существами.

## Sizing a fight

ui-size-a-fight = Подобрать бой
about-size-a-fight = Боты играют один бой против всё большего числа врагов: видно, сколько отряду по силам.
ui-field-pack = Набор
about-field-pack = Набор: файл TOML или папка.
ui-field-profile = Профиль стола
about-field-profile = Сколько минут на что уходит за вашим столом: файл от «zero-year calibrate».
ui-field-up_to = Врагов, от 1 до
ui-field-gap = Дистанция
range-any = по местности
ui-field-surprise = Внезапность
ui-surprise-none = ни у кого
ui-surprise-party = у отряда
ui-surprise-foes = у противника
ui-field-wounds = Урон у каждого
ui-pick-foe = Выбрать противника
ui-hint-play-fight = Пробел или цифра — сыграть · Esc назад
mistake-unknown-foe = Существа «{ $name }» нет. { $hint }.
mistake-foe-count = В «{ $text }» после двоеточия нужно число не меньше 1, например 3 или 1d6.
mistake-too-many-foes = Противников в бою может быть не больше { $limit }.
mistake-unknown-range = Дистанция (--range) бывает нулевая, ближняя, средняя или дальняя, а не «{ $name }».
mistake-unknown-surprise = После --surprise нужно party, foes или none, а не «{ $name }».
fight-verdict = Противник: { $foes }. Бой { $label }.
fight-hard-but-fair = Трудно, но по силам: { $foes }.
fight-jump = Предел для отряда: { $foes }. Ещё один враг — и бой уже не по силам.
fight-all-fair = Даже { $foes } — для отряда ещё не трудный бой. Добавьте врагов или возьмите кого-нибудь пострашнее.
fight-none-fair = Даже с одним противником бой хуже трудного. Возьмите кого-нибудь послабее или дайте отряду внезапность.
fight-column-foes = Врагов
fight-column-label = Бой
fight-column-won = Победа
fight-column-fled = Отход
fight-column-lost = Крах
fight-column-dies = Гибель
fight-column-rounds = Раунды
fight-column-minutes = Минут
fight-column-bullets = Патроны
fight-column-falls = Выбывает
fight-column-own-death = Гибнет
fight-figure = { $n }
fight-people = Риск для каждого. Противник: { $foes }, боёв: { $runs }
fight-key = Что значат оценки
fight-label-easy = лёгкий
fight-label-fair = обычный
fight-label-hard = трудный
fight-label-deadly = смертельный
fight-label-hopeless = безнадёжный
fight-means-easy = Лёгкий: побед не меньше { PERCENT($won) }, боёв с погибшими меньше { PERCENT($losses) }, с выбывшими — меньше { PERCENT($falls) }.
fight-means-fair = Обычный: побед не меньше { PERCENT($won) }, боёв с погибшими меньше { PERCENT($losses) }.
fight-means-hard = Трудный: побед не меньше { PERCENT($won) }, боёв с погибшими меньше { PERCENT($losses) }.
fight-means-deadly = Смертельный: хуже трудного, но побед не меньше { PERCENT($won) }.
fight-means-hopeless = Безнадёжный: хуже смертельного, чаще всего отряд разбит или бежит.
fight-method = Крах — это когда на ногах не осталось никого. Погибшими считаются и брошенные на поле боя, и умершие от ран позже. Минуты — медиана, раунды и патроны — среднее.

## Calibrating

mistake-bad-time = После { $what } нужно время не больше { $hours } ч, например 40, 0:40 или 4:20, а не «{ $text }».
mistake-place-form = После --place нужно НАЗВАНИЕ=ВРЕМЯ, по одному разу на место, а не «{ $text }».
mistake-nothing-timed = Укажите, сколько заняла игра: --took 4:20 для всей игры или --place НАЗВАНИЕ=0:40 для одного места.
mistake-times-disagree = Места и паузы в сумме дают больше, чем --took.
mistake-which-way = В вылазке несколько путей ({ $ways }). Каким шёл отряд? Укажите, сколько заняло одно из мест на этом пути, или добавьте --set trip.way=НАЗВАНИЕ.
mistake-no-such-way = Ни один путь вылазки не проходит через все эти места.
mistake-no-pace = Указанное время в { $quickest } с лишним раз меньше или в { $slowest } с лишним раз больше ожидаемого. Просто число означает минуты, а четыре часа — это 4:00.
desk-column-took = Заняло
desk-column-expected = Ожидалось
desk-column-fitted = Теперь
desk-the-rest = Остальная игра
desk-all-play = Вся игра
desk-pace = { $kind ->
        [fights] Бои
        [scenes] Сцены и встречи
        [sites] Объекты
        [estimates] Ваши оценки
       *[rest] Путь и проверки
    }: × { $pace }
desk-own-overhead = Паузы: { $minutes } мин на четыре часа игры
desk-profile-written = Профиль записан. Чтобы применить его, добавьте --table { $path }

## Handouts

paper-master = Только для ведущего
paper-players = для игроков
paper-places = Место за местом
paper-onward = Дальше: { $places }
paper-plan-key = # стена, < выход, $ находка, c существо, O искажение, : безобидный след, & фонящий металл, _ разлом, v обрыв, ~ вода, " газ, ^ огонь, + дверь на засове, ? карта. Один знак — один метр.
paper-foes = Противники
paper-items = Что можно найти
paper-party = Отряд
paper-settings = Что изменено за этим столом
paper-pack = Общая поклажа
paper-rules = Правила этого стола
paper-in-pack = в поклаже
paper-odds = Шансы
paper-odds-zone = Шанс выбросить хотя бы одну шестёрку: сразу / если рискнуть после неудачи.
paper-odds-zone-corner = Характеристика + вещь ↓ · навык →
paper-odds-klondike = Шанс пройти проверку на 2d6: как обычно / с −d6.
paper-odds-klondike-corner = Модификатор ↓ · сложность →
paper-skill = Навык
paper-level = Уровень
paper-dice = Кубы
paper-chance = Шанс
paper-total = Бросок
paper-at-eight = На 8+
paper-zone-line = Броня { $armor } · Защита от Гнили { $protection } · Гниль { $rot }
paper-mutation-points = Пункты мутации: { $points }
paper-klondike-line = Броня { $armor } · Защита { $protection } мЗв · Доза { $dose } мЗв
desk-roams = { NOM($who) }: встречается ещё и случайно, где угодно. Чтобы оставить только там, куда поставили вы, напишите в наборе weight = 0.
desk-weather = Погода на всю вылазку: { $weather }.
desk-vehicle = Транспорт: { NOM($what) }.
desk-wounds = Урона у каждого на выходе: { $amount }.
paper-key-zone = Кубы — это характеристика и навык с учётом происхождения, талантов и лучшего инструмента в отряде. Бонус оружия прибавьте сами. { $origin }
paper-key-klondike = Бросок — это модификатор характеристики и навык. Шанс дан без +d6 и −d6, а сложность бывает и другой: смотрите таблицу шансов.
mistake-few-minutes = --table-minutes { $minutes } — это минуты. Часы пишутся так: { $minutes }:00.
fight-marked = Знак * стоит у наибольшего числа, при котором бой не хуже трудного.
