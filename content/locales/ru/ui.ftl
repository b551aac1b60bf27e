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
    }{ $ending ->
        [none] { "" }
       *[other] , игра окончена
    }
ui-rewound = Последние решения из сохранения повторить не удалось. Игра продолжится с момента перед ними.
ui-too-small = Окно слишком мало: нужно { $width }×{ $height }. Ничего не потеряно — растяните его и играйте дальше.
ui-the-end = Конец
ui-replay-over = Повтор окончен

mode-zone-standard = Новая игра: Зона
about-mode-zone-standard = Выведите четверых из Ковчега и верните их домой.
ending-lost = Никто не вернулся. В Ковчеге ещё одну ночь не запирают ворота.

option-back = Назад
option-screens = Ещё
option-look = Осмотреть карту
option-travel_by_map = В путь
option-go_there = Идти туда
option-sheets = Листы персонажей
option-messages = Журнал
option-help = Справка
option-quit = Сохранить и выйти

# Hints stand in a border: keep them short.
ui-hint-help = ? справка
ui-hint-map = стрелки шаг · Enter список
ui-hint-to-map = Esc карта · ? справка
ui-hint-look = стрелки обзор · Esc назад
ui-hint-back = Esc назад
ui-hint-pages = ← → листать
ui-hint-scroll = ↑ ↓ прокрутка
ui-hint-sheets = v листы · m журнал · ?
ui-hint-replay = { $done }/{ $of } · Пробел пауза · → шаг · q выход

# The status line: at most 48 characters.
ui-moment = День { $day } · { $clock } · до { $night ->
        [yes] утра
       *[no] ночи
    } { TIME($turns) } · { $weather }
ui-day = День { $day }
ui-goal = Исследовать: { $sector }, { $distance ->
        [0] здесь
       *[other] { $distance } на { $direction }
    }
# At most 22 characters.
ui-goal-short = Цель: { $distance ->
        [0] исследовать тут
       *[other] { $distance } на { $direction }
    }
ui-goal-done = Дело сделано: домой

# The party panel is 28 characters wide.
ui-party = Отряд
ui-rot = Гниль { $points }
ui-load = Нагрузка { $load }/{ $capacity }
ui-way-home = Домой: { TIME($seconds) }{ $rations ->
        [0] { "" }
       *[other] , { $rations } порц.
    }
ui-broken = небоеспособен
ui-dying = умрёт: { TIME($seconds) }
ui-injured = травма
ui-mutation-points = пункты мутации { $points }
ui-skills-key = У навыка указан уровень, а за ним — сколько всего кубов в пуле сейчас.
ui-marks = Приметы: { $marks }.
ui-stores = Уровень { $level } · { $stock }

ui-rot-level = заражение { $level }
ui-rot-unknown = заражение неизвестно
ui-rot-felt = сильная Гниль
ui-explored = исследован
ui-unexplored = не исследован
ui-has-items = оставлены вещи
ui-threat = { GROUP($creature, $count) }
ui-unseen = Нет на карте

ui-log = Журнал
ui-more-log = ещё { $lines } { $lines ->
        [one] строка
        [few] строки
       *[many] строк
    }: нажмите m

ui-round = Раунд { $round }
ui-initiative = инициатива { $initiative }
ui-acting = сейчас ходит
ui-range = дистанция { $range }
# At most 11 characters.
ui-cover = ▄ укрытие { $rating }
ui-covered = в укрытии
ui-down = лежит
ui-stunned = оглушение
