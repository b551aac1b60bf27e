### The command line, the plain mode, and the user's mistakes. This Russian text is model-written.

time-days = { $n } сут
time-hours = { $n } ч
time-minutes = { $n } мин

plain-welcome = Нулевой год, сид { $seed }. Отвечайте номером. Или введите: ? — всё об отряде, w — почему так вышло, /слово — найти правило.
plain-number = Введите число от 1 до { $most }.
plain-text = Введите текст (символов — не больше { $limit }). Пустая строка оставит всё как есть.
plain-saved = Игра сохранена в { $path }
plain-pack = Поклажа: { $stock }. Нагрузка { $load } из { $capacity }.
plain-stores = Ковчег: уровень развития { $level }. На складе: { $stock }.
plain-around = Вокруг: { $sectors }.
plain-neighbour = на { FULL($direction) } — { $what }
cli-verified = Повтор совпадает с сохранением. Решений: { $decisions }. Хеш: { $digest }
cli-fault = Игру остановила непредвиденная ошибка: { $error }
cli-fault-seed = Сид: { $seed }
cli-fault-save = Последнее сохранение цело: { $path }
cli-fault-report = Если будете сообщать об ошибке, приложите файл { $path }

mistake-no-such-choice = Варианта «{ $key }» сейчас нет.
mistake-unknown-rulebook = Нет свода правил «{ $name }». Есть такие: { $known }.
mistake-unknown-mode = Нет режима «{ $name }». Есть такие: { $known }.
mistake-bad-seed = Сид состоит из печатных символов, числом от 1 до { $limit }, и не из одних пробелов.
mistake-setting-form = После --set нужно КЛЮЧ=ЗНАЧЕНИЕ, а не «{ $text }».
mistake-unknown-setting = Нет настройки «{ $key }». Самая похожая — { $nearest }.
mistake-bad-setting = Значение «{ $value }» не годится для { $key }. По умолчанию там { $default }.
mistake-bad-content = { $problems }
fact-problem-unknown = { $where }: «{ $value }» не существует. Ближе всего { $nearest }
fact-problem-field = { $where }: такого поля нет. Ближе всего { $nearest }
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
fact-problem-length = { $where }: нужен список длиной { $length }
fact-problem-too-many = { $where }: не больше { $limit }
fact-problem-repeats = { $where }: в списке есть повтор
fact-problem-art = { $where }: рисунок здесь должен быть не больше { $width }×{ $height } символов
fact-problem-glyph = { $where }: нужен один видимый символ обычной ширины
fact-problem-set-piece = { $where }: заготовка — это { $width }×{ $height } в стенах со входом посреди западной стороны, с одной *, только со знаками из легенды и с `first` и `second` для A и B
fact-problem-twice = { $where }: предмет с таким идентификатором есть и в { $table }
fact-problem-attributes = { $where }: нужны { $names }, каждое от 1 до { $high }
fact-problem-no-effect = { $where }: в поле «do» нужно назвать эффект
fact-problem-scenes-only = { $where }: эффект «{ $effect }» работает только в сценах
fact-problem-approaches = { $where }: вариантов в сцене должно быть от { $low } до { $high }
fact-problem-no-way = { $where }: хотя бы один вариант должен быть доступен любому отряду и не стоить припасов или денег
fact-problem-needs-search = { $where }: сцене, которая даёт еду, чистую воду или артефакты, нужно when = "explore"
mistake-no-terminal = Для полноэкранной игры нужен терминал. Чтобы играть через конвейер, укажите --plain.
mistake-rules-from-save = У сохранения свои правила, поэтому --set и --pack к нему не применить.
mistake-json-needs-verify = --json работает только вместе с --verify.
mistake-no-saves = В { $folder } нет сохранений. Начните игру: zero-year new zone
mistake-no-such-save = Сохранения «{ $name }» нет ни по такому пути, ни в { $folder }.
mistake-unreadable = Не удалось прочитать { $path }: { $reason }.
fact-system = { $code ->
        [ENOENT] нет такого файла или папки
        [EACCES] нет прав доступа, или файл занят другой программой
        [EPERM] действие запрещено системой
        [EISDIR] это папка
        [ENOTDIR] часть пути — файл, а не папка
        [EEXIST] такой файл уже есть
        [ENOSPC] на диске нет места
        [EDQUOT] превышена квота на диске
        [EROFS] диск доступен только для чтения
        [ENAMETOOLONG] слишком длинное имя файла
        [EFBIG] файл слишком велик
        [ELOOP] ссылки ведут по кругу
        [EIO] сбой чтения или записи
        [EINVAL] недопустимое имя
        [EBUSY] файл занят
       *[other] { $text }
    }
mistake-cannot-save = Не удалось сохранить игру в { $path }: { $reason }. Прежнее сохранение цело.
mistake-empty-save = Сохранение { $path } пусто.
mistake-damaged-save = Файл { $path } повреждён, оборван или вовсе не сохранение.
mistake-huge-save = Файл { $path } слишком велик для сохранения (предел — { $limit } МБ).
mistake-newer-save = Файл { $path } сохранён в более новой версии ({ $release }). Чтобы открыть его, обновите игру.
mistake-save-in-use = Сохранение { $path } уже открыто в другом окне.
mistake-has-backup = { $problem } В меню можно открыть последнюю целую копию: { $path }.
mistake-replay-differs = Повтор расходится с сохранением на решении { $number }. Либо оно сделано с другими правилами или данными, либо его правили.
mistake-replay-ends-elsewhere = Записанные решения не приводят к сохранённому миру. Либо сохранение сделано с другими правилами или данными, либо его правили.
mistake-either-or = { $one } и { $other } нельзя указывать вместе.
mistake-cannot-write = Не удалось записать { $path }: { $reason }.
mistake-no-party = В отряде никого нет.
cli-checked = { $rulebook }: данные в порядке.

## Files that users write

mistake-huge-file = Файл { $path } слишком велик (предел — { $limit } КБ).
mistake-deep-file = В файле { $path } слишком много уровней вложенности (предел — { $limit }).
mistake-not-utf8 = Файл { $path } не в UTF-8. Пересохраните его в UTF-8.
mistake-bad-toml = В файле { $path } нарушен синтаксис TOML (строка { $number }, позиция { $column }): { $line }
mistake-huge-number = В файле { $path } слишком большое число.
mistake-form-not-a-table = { $where }: здесь нужна таблица с полями.
mistake-form-field-twice = { $where }: поле задано дважды, в разном написании.
mistake-form-missing = { $where }: не указано.
mistake-form-not-a-number = { $where }: нужно целое число от { $low } до { $high }, а не { $value }.
mistake-form-not-a-line = { $where }: нужна одна строка текста длиной от 1 до { $limit }, а не { $value }.
mistake-form-not-one-of = { $where }: «{ $value }» не годится. Можно: { $known }
mistake-form-too-many = { $where }: не больше { $limit }.
mistake-form-not-a-mutant = { $where }: такое бывает только у мутанта.
mistake-form-unknown-entry = { $where }: для «{ $value }» в игре нет правил, так что это ничего не даёт. Самое похожее — { $nearest }.
mistake-form-unknown-field = { $where }: такого поля нет, оно пропущено. Самое похожее — { $nearest }.
mistake-form-no-threat = { $where }: ни на что не влияет, пока в threat не названо существо.
mistake-form-namesake = { $where }: в отряде двое с таким именем, и в журнале их не различить.
mistake-form-over-budget = { $where }: больше, чем положено новичку (всего { $total }, а положено { $points } и не выше { $best } в одном). Оставлено как есть.
mistake-form-too-heavy = { $where }: по силам только { $most } кг, поэтому в общую поклажу уходит: { $items }.
mistake-form-over-kg = { $where }: на { $over } кг больше, чем можно унести, и это без припасов. Что-то придётся оставить.
mistake-form-over-slots = { $where }: груз на { $over } больше, чем отряд унесёт, и это без припасов. Что-то придётся оставить.
mistake-form-no-vehicle = { $where }: с этим набором в игре нет транспорта.
mistake-unknown-bot = Нет бота «{ $name }». Самый похожий — { $nearest }. Есть такие: { $known }.
mistake-pack-files = В папке { $path } должны быть файлы TOML, числом от 1 до { $limit } и общим размером до { $size } КБ.
fact-problem-new = { $where }: такой записи нет, а у новой должно быть поле name. Ближе всего { $nearest }
mistake-empty-pack = Набор { $path } пуст.
fact-problem-rulebook = { $where }: в наборе каждая таблица начинается со свода правил, например [{ $nearest }.creatures.ID]
fact-problem-id = { $where }: в идентификаторе допустимы строчные латинские буквы, цифры и подчёркивания, не больше 40
fact-problem-text = { $where }: нужен текст длиной от 1 до { $limit } или таблица таких текстов по языкам

## The lab

mistake-sweep-form = После --sweep нужно КЛЮЧ=A,B,C, по одному разу на ключ, а не «{ $text }».
mistake-too-many = { $what } даёт слишком много вариантов (предел — { $limit }).
mistake-out-of-range = Значение { $what } должно быть от { $low } до { $high }.
mistake-needs-extra = Для { $option } нужны дополнительные пакеты. Установите их: pip install "zero-year[{ $extra }]"
mistake-no-scheduler = Нет связи с планировщиком Dask по адресу { $address }: { $reason }
mistake-other-rulebook = { $path } — сохранение для другого свода правил: { $rulebook }.
mistake-nothing-left = В { $path } ничего такого играть уже не осталось.
mistake-nothing-finished = Прервано: не у всех вариантов завершился хотя бы один прогон.
mistake-no-workers = У планировщика Dask по адресу { $address } нет ни одного исполнителя.
mistake-would-overwrite = Параметр { $option } перезаписал бы файл { $path }, который нужен этой же команде. Укажите другой.
mistake-kept-beside = Не удалось заменить { $path }: { $reason }. Результат записан в { $kept }.
mistake-excel-needs-csv = --excel работает только вместе с --csv.
mistake-stray-file = Файл { $path } пропущен: это не сохранение.
mistake-bad-preferences = { $problem } Действуют настройки по умолчанию, файл остался как был.
mistake-run-failed = Сбой в прогоне { $run } с сидом «{ $seed }» и ботом { $bot }. Это ошибка в игре, результата не будет. { $reason }

## Teaching and preferences

mistake-unknown-lesson = Нет урока «{ $name }». Самый похожий — { $nearest }.
mistake-lesson-changed = С этим набором урок { $lesson } не продолжить: ему нужен вариант { $wanted }.
mistake-unknown-rule = По запросу «{ $name }» правил нет. Самый похожий код — { $nearest }.
mistake-unknown-subject = Нет существа, сцены или опасности «{ $name }». Самое похожее — { $nearest }.
mistake-bad-faces = Введите { $count } { $count ->
        [one] число
        [few] числа
       *[many] чисел
    } от 1 до 6.
mistake-unknown-action = preferences.toml, keys: нет действия «{ $name }». Самое похожее — { $nearest }.
mistake-bad-binding = «{ $key }» нельзя назначить на { $action }: нужен один свободный символ, не занятый движением, и не заглавная буква.
mistake-form-not-a-grid = { $where }: нужны строки равной длины, не больше { $width } на { $height }, из символов { $legend }
mistake-form-bad-plan = { $where }: нужны сплошная стена вокруг, один выход и хотя бы одна находка, причём до каждой должен быть проход.

mistake-unknown-start = Нет начала «{ $name }». Есть такие: { $known }.
mistake-no-starts = У свода правил { $rulebook } нет ступеней.
