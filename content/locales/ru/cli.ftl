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
mistake-bad-setting = Значение «{ $value }» не годится для { $key }. По умолчанию там { $default }.
mistake-bad-content = { $problems }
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
        [EADDRINUSE] порт уже занят
        [EADDRNOTAVAIL] у этого компьютера нет такого адреса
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

## The lab

mistake-sweep-form = После --sweep нужно КЛЮЧ=A,B,C, по одному разу на ключ, а не «{ $text }».
mistake-too-many = { $what } даёт слишком много вариантов (предел — { $limit }).
mistake-out-of-range = Значение { $what } должно быть от { $low } до { $high }.
mistake-needs-extra = Для { $option } нужны дополнительные пакеты. Установите игру заново вместе с ними, из её папки: pip install ".[{ $extra }]"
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

mistake-bad-faces = Введите { $count } { $count ->
        [one] число
        [few] числа
       *[many] чисел
    } от 1 до 6.
mistake-bad-binding = «{ $key }» нельзя назначить на { $action }: нужен один свободный символ, не занятый движением, и не заглавная буква.

mistake-unknown-start = Нет начала «{ $name }». Есть такие: { $known }.
mistake-no-ladder = У свода правил { $rulebook } нет ступеней.
mistake-unknown-setting = Нет настройки «{ $key }». { $hint }.
mistake-unknown-bot = Нет бота «{ $name }». { $hint }.
mistake-unknown-lesson = Нет урока «{ $name }». { $hint }.
mistake-unknown-rule = По запросу «{ $name }» правил нет. { $hint }.
mistake-unknown-subject = Нет существа, сцены или опасности «{ $name }». { $hint }.
mistake-unknown-action = preferences.toml, keys: нет действия «{ $name }». { $hint }.
