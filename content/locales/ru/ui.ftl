### The screens. Everything here must fit 80×24. This Russian text is model-written.

ui-title = Нулевой год
ui-tagline = Ковчег угасает. Если спасение есть, оно где-то в Зоне.
ui-continue = Продолжить
ui-saves = Сохранения
ui-quit = Выйти
ui-back = Назад
# Each language names the other one, in that language.
ui-other-language = English
ui-damaged = повреждено
ui-open-backup = Выберите его в «Сохранениях», и откроется последняя целая копия.
ui-save-summary = День { $day }, { $decisions } { $decisions ->
        [one] решение
        [few] решения
       *[many] решений
    }
ui-rewound = Последние решения из сохранения повторить не удалось. Игра продолжится с момента перед ними.
ui-too-small = Окно слишком мало: нужно { $width }×{ $height }. Ничего не потеряно — растяните его и играйте дальше.
ui-replay-over = Повтор окончен

ui-past = Прошлые кампании
ui-custom = Новая игра: настроить…
about-custom = Щадящий режим, одна вылазка, свой отряд или сид.
ui-start = Начать
ui-field-rulebook = Правила
ui-field-mode = Режим
ui-field-party = Отряд
ui-field-file = Файл отряда
ui-no-file = нет
about-field-file = Путь к файлу TOML с персонажами вашей настольной игры.
ui-field-trip = Файл вылазки
about-field-trip = Путь к файлу TOML с вашей собственной вылазкой.
ui-field-seed = Сид
ui-no-seed = случайный
about-field-seed = Любой текст. Один и тот же сид даёт один и тот же мир.
ui-party-ready = готовый
about-ui-party-ready = Начать сразу, с людьми, которые знают своё дело.
ui-party-own = свой
about-ui-party-own = Создайте каждого по очереди или возьмите случайного одной клавишей.
ui-name = Имя
ui-warning = Внимание: { $text }
ui-warnings = О ваших файлах
ui-party-written = Отряд записан в { $path }
ui-chronicle-written = Летопись записана в { $path }

option-back = Назад
option-screens = Ещё
option-look = Осмотреть карту
option-travel_by_map = Обзор, путь
option-go_there = Идти туда
option-sheets = Листы персонажей
option-messages = Журнал
option-chronicle = Летопись
option-write_party = Записать отряд в файл
option-help = Справка
option-quit = Выйти

# Hints stand in a border: keep them short.
ui-hint-help = { $why } почему? · { $help } справка
ui-hint-map = стрелки шаг · Enter список
ui-hint-to-map = Esc карта · { $help } справка
ui-hint-look = стрелки обзор · Esc назад
ui-hint-back = Esc назад
ui-hint-go-on = Enter дальше
ui-hint-type = текст и Enter · Esc отмена
ui-hint-pages = ← → листать
ui-hint-scroll = ↑ ↓ прокрутка
ui-hint-sheets = { $sheets } листы · { $messages } журнал · { $help }
# At most 78 characters.
ui-hint-replay = Пробел пауза · → шаг · ↑↓ скорость · f к бою · e к вылазке · q выход

# The status line: at most 40 characters.
ui-moment = День { $day }, { $clock } · { $weather } · до { $night ->
        [yes] утра
       *[no] ночи
    } { TIME($turns) }
ui-day = День { $day }
ui-goal = Цель
# A task may hold a colon of its own.
ui-goal-line = { $task } — { $where }
ui-goal-where = { $distance ->
        [0] здесь
       *[other] { $distance } на { FULL($direction) }
    }
ui-goal-late = Поздно
ui-goal-done = Готово: домой

# The party panel is 28 characters wide.
ui-party = Отряд
ui-rot = Гниль { $points }
ui-load = Нагрузка { $load }/{ $capacity }
ui-way-home = Домой: { TIME($seconds) }{ $rations ->
        [0] { "" }
       *[other] , { $rations } порц.
    }
ui-broken = { GENDER($who) ->
        [f] небоеспособна
       *[m] небоеспособен
    }
ui-dying = умрёт: { TIME($seconds) }
ui-injured = травма
ui-mutation-points = пункты мутации { $points }
ui-skills-key = У навыка указан уровень, а за ним — сколько всего кубов в пуле сейчас.
ui-marks = Приметы: { $marks }.
ui-stores = На складе: { $stock }

ui-rot-level = заражение { $level }
ui-rot-unknown = заражение неизвестно
ui-rot-felt = Гниль копится быстро
ui-explored = исследован
ui-unexplored = не исследован
ui-has-items = оставлены вещи
ui-threat = { GROUP($creature, $count) }
ui-unseen = Нет на карте

ui-log = Журнал
ui-news = Что случилось
ui-log-cut = Более ранние записи не сохранились. О главном расскажет летопись.
ui-repeated = ({ $times ->
        [2] дважды
        [3] трижды
       *[other] { PLURAL($times, "раз", "раза", "раз") }
    })
ui-more-log = (ещё { $count }: нажмите { $messages })
ui-dice = Кубы
ui-column-chance = шанс
ui-column-time = время
ui-column-price = цена
ui-column-weight = вес
ui-miss = мимо
ui-next = затем: { $who }
ui-order = Очерёдность
ui-map-key = На карте
mark-goal = цель
mark-landmark = ориентир
mark-threat = угроза
mark-rot = уровень заражения
mark-rot-felt = Гниль копится быстро
mark-walked = пересечён, исследован
mark-things = здесь лежат вещи
mark-site = объект, где ещё не были
mark-visited = здесь уже были
mark-hours = часов в пути
mark-ground-residual = остаточный фон
mark-ground-contaminated = заражение
mark-ground-hot = горячая зона
mark-ground-unknown = фон неизвестен

ui-round = Раунд { $round }
ui-initiative = инициатива { $initiative }
ui-acting = сейчас ходит
ui-range = дистанция { $range }
# At most 11 characters.
ui-cover = ▄ укрытие { $rating }
ui-covered = в укрытии
ui-down = лежит
ui-stunned = оглушение
