### Lessons, "why?", the reference, the dice table, the sandbox, hints and preferences.
### This Russian text is model-written.

ui-learn = Освоить правила
about-learn = Впервые здесь? Десять минут обучения — и можно за стол.
ui-lessons = Уроки
about-lessons = Правила по частям, по 2–4 минуты на урок.
ui-show-tour = Показать обучение группе
about-show-tour = Идёт само, с пояснениями. Можно ставить на паузу и смотреть по шагам.
ui-reference = Правила
about-reference = Все правила с примерами. Для поиска начните печатать.
ui-dice-table = Стол для бросков
about-dice-table = Любой пул или проверка: узнайте шансы, бросьте кубы или введите свои.
ui-sandbox = Песочница
about-sandbox = Одно существо, сцена или опасность. Всё скрытое видно.
option-why = Почему?
option-rules = Правила

ui-dice-set = броски заданы
ui-preface = В уроках броски заданы, чтобы показать каждое правило. Почти всё здесь — из книги. Но «трактовка» — это наше прочтение неясного места, а «домашнее правило» закрывает пробел: за вашим столом они могут быть другими.
# At most 78 characters.
ui-hint-lesson = Нажмите букву варианта или ↑↓ и Enter. { $why } объяснит любой бросок.
ui-hint-tour = Пробел пауза · → шаг · q выход
ui-hint-tour-paused = пауза · Пробел пуск · → шаг
ui-hint-leave = { $quit } выход
question-lesson = Когда будете готовы
option-next = Дальше
question-quiz = Ваш ответ
option-answer = { $text }

# The people of the lessons.
cast-ada = Ада
    .acc = Аду
    .gen = Ады
    .gender = f
    .dat = Аде
cast-ira = Ира
    .acc = Иру
    .gen = Иры
    .gender = f
    .dat = Ире
cast-lev = Лев
    .acc = Льва
    .gen = Льва
    .gender = m
    .dat = Льву
cast-tim = Тим
    .acc = Тима
    .gen = Тима
    .gender = m
    .dat = Тиму
cast-timur = Тимур
    .acc = Тимура
    .gen = Тимура
    .gender = m
    .dat = Тимуру
cast-vera = Вера
    .acc = Веру
    .gen = Веры
    .gender = f
    .dat = Вере

ui-grade-core = Основа
ui-grade-ruling = Трактовка
ui-grade-house = Домашнее правило
ui-example = Пример
ui-grades-note = Основа — это правило из книги. Трактовка — выбор игры там, где книгу можно понять по-разному, а домашнее правило закрывает пробел. За вашим столом трактовки и домашние правила могут быть другими.
ui-manual-note = Страница создана командой `zero-year rules --markdown` с настройками по умолчанию.
ui-sheet-title = { $rulebook }: основные правила
ui-sheet-note = Основные правила с учётом настроек этого стола. О трактовках и домашних правилах спросите ведущего.
ui-nothing-found = Ничего не найдено.
# These two fit 76 characters together.
ui-search = Поиск
ui-hint-search = слово или код правила
ui-hint-browser = ↑↓ выбор · ←→ прокрутка · Esc назад

why-no-rule = Правила книги тут ни при чём: это сюжет или учёт самой игры.
why-source = { $source }: { SIGNED($dice) } { $dice ->
        [one] куб
        [few] куба
       *[many] кубов
    } ({ $die })
why-no-dice = без кубов
why-sixes = Каждая 6 — успех. Шестёрок: { $sixes }.{ $cancelled ->
        [0] { "" }
       *[other] { " " }Штрафные отменяют { $cancelled }, остаётся { $successes }.
    }
why-unpushed = { $loose ->
        [0] Перебрасывать при риске нечего.
       *[other] Риск перебросит { PLURAL($loose, "куб", "куба", "кубов") }.
    }{ $ones ->
        [0] { "" }
       *[other] { " " }Единицы останутся и навредят; без риска они безвредны.
    }
why-pushed = После риска каждая 1 в счёт. Потеряно пунктов характеристики: { $attribute }.{ $gear ->
        [0] { "" }
       *[other] { " " }На кубе снаряжения 1: вещь портится.
    }
why-rot = Пунктов Гнили сейчас: { $points }. Кубы: { $dice }. Каждая 1 — пункт урона, всего { $damage }.
why-rot-protection = Защита { $rating } даёт столько же кубов: { $dice }. Любая 6 задерживает пункт Гнили.
why-armor = Показатель { $rating } даёт столько же кубов: { $dice }. Каждая 6 гасит пункт, всего { $stopped }.
why-backlash = По кубу за каждый потраченный пункт: { $dice }. { $ones ->
        [0] Единиц нет — нет и отдачи.
       *[other] Выпала 1, а значит — один бросок по таблице отдачи.
    }
why-initiative = { $who }: { $dice } { SIGNED($bonus) } = { $total }
why-backlash-table = Отдачу выбирают по таблице одним d6: { $dice }.
why-healed = Лечение: { $dice }{ $plus ->
        [0] { "" }
       *[other] { " " }и { SIGNED($plus) } от надетых вещей
    } = { $total }. Каждый пункт идёт в самую низкую характеристику.
why-healed-less = Пригодилось только { $amount }: заблокированный урон не лечится, а первая помощь закрывает лишь свежую рану.
why-injury = По таблице травм бросают 2d6: { $dice } = { $total }.
why-kept = { COUNT($dice) ->
        [0] Бросать нечего.
       *[other] Кубы: { $dice }{ $dropped ->
            [0] { "" }
           *[other] , из них отброшено { $dropped }, в счёт идёт { COUNT($kept) ->
                [0] ноль кубов
               *[other] { $kept }
            }
        } = { $total }
    }
why-check = Итого { $total }, а нужно { $target } или больше: { $success ->
        [yes] успех.
       *[no] провал.
    }
why-damage = { $sign ->
        [less] Броня или комбинезон: { SIGNED($plus) }.{ " " }
        [more] Сверх кубов: { SIGNED($plus) }.{ " " }
       *[same] { "" }
    }Урон: { $amount }.
why-left = Осталось: Сила { $strength }, Ловкость { $dexterity }, Выносливость { $endurance }.
why-radiation = { $dice } × { $times } = { $total } мЗв. Столько получает каждый старатель, за вычетом своей защиты.

ui-someone = бросок
ui-field-sort = Что
ui-table-pool = пул Зоны
ui-table-check = 2d6
# At most 14 characters.
ui-field-attribute = Характеристика
ui-field-skill = Навык
ui-field-gear = Снаряжение
ui-field-modifier = Модификатор
ui-field-target = Сложность
ui-field-edge = Доп. куб
# At most 76 characters.
ui-hint-table-pool = стрелки · r бросок · p риск · t ввод кубов · o ввод риска · w почему · Esc
ui-hint-table-check = стрелки выбор · r бросок · t ввод кубов · w почему · Esc назад
ui-type-faces = Что выпало (кубов: { $count })
ui-faces-order = По порядку: { $groups }. Единица на кубе навыка считается двойкой.
ui-table-result = Успехов: { $successes }
ui-table-pushed = После риска успехов: { $successes }
ui-axis-successes = Успехи, без риска:
ui-axis-total = Сумма:
ui-axis-hours = Часы:
ui-axis-damage = Урон:
fact-odds-pool = Успех { PERCENT($plain) }, а если при провале рискнуть — { PERCENT($pushed) }
fact-odds-push = Всегда с риском: характеристика в среднем −{ $trauma }; 1 на снаряжении — { PERCENT($gear) }
fact-odds-check = { $target } или больше: { PERCENT($chance) }
fact-odds-mean = В среднем: { $mean }
fact-odds-agile = При успехе Ловкости: { $mean }

ui-sort-creature = существо
ui-sort-scene = сцена
ui-sort-hazard = опасность
ui-field-count = Сколько
ui-pick-subject = Выбрать…
ui-hidden = Скрыто
tile-dust = пыль
fact-secret-rot = заражение { $level }, до пункта Гнили набрано { PERCENT($share) }
fact-secret-foe = { $who }: { $levels }
fact-secret-thing = { $what }: { $distance } м на { FULL($direction) }
fact-secret-tactic = { $tactic }
tactic-rush = идёт на сближение
tactic-snipe = держит дистанцию и целится
tactic-skirmish = бьёт и отступает
tactic-guard = защищается
tactic-rooted = не сходит с места
tactic-strangle = хватает за горло
hazard-rot = поиски при заражении 2
hazard-deadly_rot = заражение 3
hazard-hard_terrain = тяжёлый путь
hazard-night = ночные поиски
hazard-cold = мороз
hazard-thirst = без воды
hazard-hot_zone = горячая зона
hazard-long_march = форсированный марш
hazard-gap = разлом
hazard-drop = высокий обрыв
hazard-gas = газ
hazard-flood = затопленный ход
hazard-fire = огонь
hazard-hot_metal = фонящий металл
hazard-distortions = поле искажений

## First-time hints, by the question that they go with. Each is at most 150 characters.

hint-zone-gate = Буква выбирает свой вариант, Enter переводит в список. Каждый знак ● на карте — наводка на богатое место.
hint-zone-push = Риск — переброс всех кубов, кроме 1 и 6. После него каждая 1 вредит, так что сначала взгляните на цену.
hint-zone-threshold = Пересечь сектор быстрее и безопаснее. Но еду, чистую воду и артефакты найдёт лишь тот, кто исследует.
hint-zone-encounter = У каждого варианта указаны шанс и цена. Бой может принести трофеи.
hint-zone-turn = Ход — это действие и маневр. Замыслу врага с красным «!» можно помешать.
hint-zone-defend = Защита стоит действия: берегите её для удара, который может вывести из строя.
hint-zone-trigger = Мутация срабатывает всегда, но за каждый потраченный пункт бросают куб, и 1 вызывает отдачу.
hint-zone-tainted = Заражённая порция даёт пункт Гнили, и чем их больше, тем опаснее следующий.
hint-zone-shower = Душ смывает половину Гнили, но только раз. Воду берут со склада Ковчега.
hint-zone-sector = На панели отряда видно, чего стоит дорога домой. Если повернуть назад, все находки останутся при вас.
hint-klondike-place = Сколько часов займёт маршрут, решает бросок при выходе. За день отряд может идти 12 часов.
hint-klondike-midway = Привал можно устроить и на маршруте, но фонящая земля облучает даже во сне.
hint-klondike-gear_up = Сложность прыжка в длину равна нагрузке, а вдоха хватает на столько шагов, сколько у вас Выносливости.
hint-klondike-site = «Исследовать» ведёт только там, где безопасно. В «Путях дальше» — все опасности и шансы. Смутный след проверяют болтом.
hint-klondike-visit = Времени хватит не на все отблески. «Запас» — это сколько раундов останется до всплеска, когда вы выйдете.
hint-klondike-camp = В счёт ключа идёт только первый контракт. За второй платят больше, если опередить соперников.
hint-klondike-visit-watch = Узнайте ритм, и момент для перебежки выберут за вас. Болт быстрее, но покажет лишь один удар.
hint-klondike-visit-slips-past = Дремлющий враг слышит шаги на клетках z. Брошенный болт уведёт его в сторону или в ловушку.
hint-klondike-visit-makes-heavy = Под тяжёлым проваливаются доски, зато его не затянет. Находку можно сперва перебросить.
hint-klondike-visit-airless = Вдоха хватает на столько раундов, какова Выносливость. Потом в газе тратится фильтр. Газ можно выжечь.
hint-klondike-visit-smash = Ломать громко, а жечь долго. Бросить можно что угодно: см. «Бросить».
hint-klondike-visit-overstay = Каждый раунд всплеска даёт дозу, а после него от находок остаётся шлак.
hint-klondike-fallen_inside = Отсчёт продолжается. Из ямы товарища можно достать только верёвкой.
hint-klondike-turn-shove = Толчок в яму или в искажение может сразу решить бой. Брошенная еда тоже его прекращает.
hint-klondike-place-other_way = Пути различаются временем, дозой и тем, что лежит по дороге. Выделенный путь виден на карте.
hint-klondike-place-to_second = Сколько осталось соперникам, видно на панели отряда. Работа достанется тому, кто придёт первым.
hint-klondike-place-emission = Выброс облучает только тех, кто на маршруте. Он закрывает пути и заново наполняет объекты.
hint-klondike-place-rumoured = Слух сулит богатую находку. Чем надёжнее рассказчик, тем вероятнее, что она там есть.
hint-klondike-camp-set_out = Во фляги входит воды на три дня. Для похода подольше нужен колодец по дороге или канистра.
hint-klondike-camp-training = На урок уходят опыт и деньги. Кто в лагере к вам расположен, тот берёт меньше.
hint-klondike-turn = Атака — это 2d6 против 8. Если две характеристики упали до 0, боец выбывает.

## Preferences

ui-preferences = Настройки
ui-field-theme = Тема
ui-theme-dark = тёмная
ui-theme-light = светлая
ui-theme-colour_blind = для дальтоников
ui-field-ascii = Только ASCII
ui-field-animation = Анимация
ui-field-hints = Подсказки новичку
ui-field-dice_in_log = Кубы в журнале
ui-switch-true = вкл
ui-switch-false = выкл
ui-keys = Клавиши…
about-rebinding = Нажмите новую клавишу и Enter. Просто Enter вернёт исходную.
action-attack = Атака, засада, изучить
action-cross = Пересечь, дальше, в укрытие
action-defend = Защита, припасы, тащить
action-explore = Исследовать, войти, конец хода
action-fight = Драться, купить, взять
action-home = Домой, вперёд, цели
action-pack = Поклажа
action-orders = Приказы, Проводник
action-push = Риск, мутации, отряд
action-rest = Отдых, бегство, подготовка
action-sleep = Спать, красться, на вылазку
action-goal = К цели, разговор, пути дальше
action-withdraw = Отойти, повернуть назад
action-look = Карта и путь
action-sheets = Листы персонажей
action-log = Журнал
action-why = Почему?
action-rules = Правила
action-help = Справка
action-quit = Выйти
ui-tenths = { NUMBER($n, minimumFractionDigits: 1) }
