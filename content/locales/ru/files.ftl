### What is said of the files that users write. This Russian text is model-written.

mistake-huge-file = Файл { $path } слишком велик (предел — { $limit } КБ).
mistake-deep-file = В файле { $path } слишком много уровней вложенности (предел — { $limit }).
mistake-not-utf8 = Файл { $path } не в UTF-8. Пересохраните его в UTF-8.
mistake-huge-number = В файле { $path } слишком большое число.
mistake-form-not-a-table = { $where }: здесь нужна таблица с полями.
mistake-form-missing = { $where }: не указано.
mistake-form-not-a-number = { $where }: нужно целое число от { $low } до { $high }, а не { $value }.
mistake-form-not-a-line = { $where }: нужна одна строка текста (символов — от 1 до { $limit }), а не { $value }.
mistake-form-too-many = { $where }: не больше { $limit }.
mistake-form-not-a-mutant = { $where }: такое бывает только у мутанта.
mistake-form-no-threat = { $where }: ни на что не влияет, пока в threat не названо существо.
mistake-form-namesake = { $where }: в отряде двое с таким именем, и в журнале их не различить.
mistake-form-over-budget = { $where }: больше, чем положено новичку (в сумме { $total } при норме { $points }; предел для одного значения — { $best }). Оставлено как есть.
mistake-form-too-heavy = { $where }: персонаж унесёт только { $most } кг, поэтому в общую поклажу уходит: { $items }.
mistake-form-over-kg = { $where }: на { $over } кг больше, чем можно унести, и это без припасов. Что-то придётся оставить.
mistake-form-over-slots = { $where }: груз на { $over } больше, чем отряд унесёт, и это без припасов. Что-то придётся оставить.
mistake-form-no-vehicle = { $where }: с этим набором в игре нет транспорта.
mistake-pack-files = В папке { $path } должно быть от 1 до { $limit } файлов TOML общим размером до { $size } КБ.
fact-problem-new = { $where }: такой записи нет, а у новой должно быть поле name. Возможно, имелось в виду { $nearest }
mistake-empty-pack = Набор { $path } пуст.
fact-problem-rulebook = { $where }: в наборе имя каждой таблицы начинается со свода правил, например [{ $nearest }.creatures.ID]
fact-problem-text = { $where }: нужен текст (символов — от 1 до { $limit }) или таблица таких текстов по языкам
fact-problem-missing = { $where }: не указано
fact-problem-value = { $where }: недопустимое значение ({ $reason })
fact-problem-type = { $where }: здесь { $kind ->
        [int] нужно целое число
        [float] нужно число
        [bool] нужно true или false
        [str] нужен текст в кавычках
        [list] нужен список в квадратных скобках
       *[dict] нужна таблица с полями
    }
fact-problem-range = { $where }: допустимо от { $low } до { $high }
fact-problem-span = { $where }: нужна пара [меньшее, большее], оба числа от { $low } до { $high }
fact-problem-length = { $where }: нужен список, элементов в нём — { $length }
fact-problem-too-many = { $where }: не больше { $limit }
fact-problem-repeats = { $where }: в списке есть повтор
fact-problem-art = { $where }: рисунок здесь должен быть не больше { $width }×{ $height } символов
fact-problem-glyph = { $where }: нужен один видимый символ обычной ширины
fact-problem-set-piece = { $where }: заготовка должна быть размером { $width }×{ $height }, обнесена стеной со входом посреди западной стороны, содержать одну * и только знаки из своей легенды; для A и B нужны `first` и `second`
fact-problem-twice = { $where }: предмет с таким идентификатором есть и в { $table }
fact-problem-no-effect = { $where }: в поле «do» нужно назвать эффект
fact-problem-scenes-only = { $where }: эффект «{ $effect }» работает только в сценах
fact-problem-approaches = { $where }: вариантов в сцене должно быть от { $low } до { $high }
fact-problem-no-way = { $where }: хотя бы один вариант должен быть доступен любому отряду и не требовать ни припасов, ни денег
fact-problem-needs-search = { $where }: сцене, которая даёт еду, чистую воду или артефакты, нужно when = "explore"
fact-problem-unknown = { $where }: «{ $value }» не существует. { $hint }
fact-problem-field = { $where }: такого поля нет. { $hint }
fact-problem-field-twice = { $where }: задано дважды, в разном написании
fact-problem-id = { $where }: идентификатор начинается с буквы и состоит из букв, цифр и подчёркиваний (не больше 40 символов)
fact-problem-attributes = { $where }: нужна хотя бы одна из характеристик { $names }, каждая от 1 до { $high }
fact-problem-fixed = { $where }: этого набор добавить или изменить не может. В наборе допустимы: { $known }
fact-problem-no-model = { $where }: сцену нельзя сделать по образцу другой
fact-problem-steps = { $where }: урок — это список, шагов в котором от 1 до { $limit }
mistake-bad-toml = В файле { $path } нарушен синтаксис TOML (строка { $number }, позиция { $column }{ $cause ->
        [letters] ; русское слово нужно взять в прямые кавычки, даже если это ключ
        [quotes] ; кавычки должны быть прямыми: "
        [time] ; время пишут в кавычках: "0:30"
        [dice] ; кубы пишут в кавычках: "1d6"
        [comma] ; дробь пишут с точкой или в кавычках: 0.5 или "0,5"
        [space] ; текстовый редактор вставил особый пробел или тире
        [twice] ; таблица или поле заданы дважды, а каждая запись списка начинается с двойных скобок
       *[other] { "" }
    }): { $line }

## Hints

ui-note = К сведению: { $text }
fact-hint-nearest = Возможно, имелось в виду { $nearest }
fact-hint-among = Есть такие: { $ru }
fact-hint-listed = Список выводит команда «{ $command }»

## Parties and trips

mistake-file-of-other-sort = В { $flag } указан { $sort ->
        [party] файл отряда
        [trip] файл вылазки
        [pack] набор
       *[table] профиль стола
    }. Укажите его в { $right }.
mistake-file-of-other-rulebook = В { $flag } указан файл для другого свода правил: { $rulebook }.
mistake-form-field-twice = { $where }: задано дважды, ещё и как «{ $other }».
mistake-form-not-one-of = { $where }: «{ $value }» не годится. { $hint }.
mistake-form-not-a-flag = { $where }: нужно true или false, а не { $value }.
mistake-form-not-a-time = { $where }: нужно время до { $most } мин, например 30 или "1:15", а не { $value }.
mistake-form-not-a-count = { $where }: нужно число или бросок с итогом от 1 до { $high }, например 3 или "1d6", а не { $value }.
mistake-form-not-six-digits = { $where }: нужна таблица или шесть шестнадцатеричных цифр от 1 до F, например "7A8965", а не { $value }.
mistake-form-unknown-entry = { $where }: для «{ $value }» в игре нет правил, так что это ничего не даёт. { $hint }.
mistake-form-unknown-field = { $where }: такого поля нет, оно пропущено. { $hint }.
mistake-form-namesakes = { $where }: «{ $value }» прочитано как { $taken }. То же название есть у { $others }.
mistake-form-no-calling = { $where }: варианта «{ $value }» в игре нет, поэтому навыка он не даёт. { $hint }.
mistake-form-no-level = { $where }: после «{ $value }» не указан уровень.
mistake-form-one-skill = { $where }: в этой игре это тот же навык, что и «{ $other }», поэтому взят высший уровень: { $level }.
mistake-form-scout = { $where }: прочитано как «{ $skill }».
mistake-form-idle-bonus = { $where }: ничего не даёт, пока не указан урон (damage) или навыки (skills), которым вещь помогает.
mistake-form-in-the-trip = { $where }: здесь это поле не учитывается. Припасы указывают в файле вылазки.
mistake-form-zone-only = { $where }: такое есть только в Зоне, поле пропущено.
mistake-form-klondike-only = { $where }: такое есть только в Клондайке, поле пропущено.
mistake-form-too-many-foes = { $where }: противников в бою может быть не больше { $limit }.
mistake-form-foe-twice = { $where }: существо названо дважды. Назовите его один раз и укажите количество.
mistake-form-counted-twice = { $where }: количество противников уже указано в threat.
mistake-form-counts-differ = { $where }: чисел в списке — { $counts }, а существ в threat — { $kinds }. Укажите по одному числу на каждое существо или одно на всех.
mistake-form-too-few-foes = { $where }: это общее число, и его не хватает на все виды существ (их { $kinds }).
mistake-form-fight-in-a-search = { $where }: в секторе, который обыскивают по точкам, игра не умеет навязывать бой.
mistake-form-no-fight = { $where }: у первого места в threat должно быть указано существо.
mistake-form-no-place = { $where }: места «{ $value }» нет. { $hint }.
mistake-form-two-places = { $where }: название «{ $value }» носят два места. Переименуйте одно или укажите его номер.
mistake-form-circle = { $where }: ведёт назад, к месту «{ $value }». Вылазка не может идти по кругу; дорогу домой задаёт way_back.
mistake-form-too-many-ways = { $where }: развилки дают слишком много путей (предел — { $limit }).
mistake-form-never-reached = { $where }: сюда не ведёт ни один путь, так что отряд сюда не попадёт.
mistake-form-no-goal = { $where }: «{ $value }» — не предмет, не существо и не место. { $hint }.
mistake-form-goal-form = { $where }: в этой таблице нужно ровно одно из полей item, creature и place.
mistake-form-two-goals = { $where }: «{ $value }» в этой вылазке можно понять двояко. Уточните, например {"{"} creature = "{ $value }" {"}"}, или укажите номер места.
mistake-form-goal-nowhere = { $where }: «{ $value }» в этой вылазке нигде не встречается. { $aim ->
        [item] Положите предмет в find одного из мест или сделайте наградой в его сцене.
       *[creature] Укажите существо в threat одного из мест.
    }
mistake-form-goal-in-prose = { $where }: «{ $value }» — не предмет, не существо и не место. Поле пропущено, целью считается последнее место.
mistake-form-way-misses-goal = { $where }: на пути { $way } цели не достичь.

## Drawn sites

mistake-form-not-a-grid = { $where }: нужен многострочный текст размером не больше { $width }×{ $height }.
mistake-form-plan-row = { $where }: длина строки { $row } — { $length }, а у остальных — { $width }.
mistake-form-plan-sign = { $where }: строка { $row }, столбец { $column }: знака «{ $sign }» нет в легенде. План рисуют знаками { $legend }
mistake-form-plan-living = { $where }: строка { $row }, столбец { $column }: знаку «{ $sign }» нужно living = true.
mistake-form-plan-wall = { $where }: строка { $row }, столбец { $column }: здесь «{ $sign }», а вокруг объекта нужна сплошная стена.
mistake-form-plan-exits = { $where }: нужен ровно один выход «<», а их { $count }.
mistake-form-plan-no-find = { $where }: нужна хотя бы одна находка «$».
mistake-form-plan-walled-off = { $where }: строка { $row }, столбец { $column }: к этой находке нет прохода.
mistake-form-needs-plan = { $where }: без плана (plan) ни на что не влияет.
mistake-form-needs-living = { $where }: без living = true ни на что не влияет.
mistake-form-not-drawn = { $where }: ни на что не влияет, потому что на плане нет знака «{ $sign }».

## --set on a file

mistake-long-change = { $key }: символов в значении может быть не больше { $limit }, а частей в ключе, не считая первой, — не больше { $steps }.
mistake-change-needs-file = { $key } меняет файл, поэтому нужен параметр { $flag }.
mistake-change-nowhere = { $key }: «{ $name }» не существует. { $hint }.
mistake-change-no-table = { $key }: у { $name } нет своих полей.
mistake-form-price-pays = { $where }: положительное количество отряд получает. Чтобы он платил, поставьте минус.
mistake-form-no-reach = { $where }: без этого поля выйдет оружие ближнего боя. Для стрелкового укажите дистанцию: ближняя, средняя или дальняя.
fact-problem-dice-plus = { $where }: игра бросает только целое число d6, без прибавок, так что «{ $value }» не получится. Возьмите ближайшее число кубов
fact-problem-reach = { $where }: дистанции «{ $value }» нет. Есть: нулевая, ближняя, средняя, дальняя
mistake-form-not-a-text = { $where }: здесь нужен текст не длиннее { $limit } знаков.
