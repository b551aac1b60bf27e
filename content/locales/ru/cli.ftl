### The command line, the plain mode, and the user's mistakes. This Russian text is model-written.

time-days = { $n } дн
time-hours = { $n } ч
time-minutes = { $n } мин

plain-welcome = Нулевой год, сид { $seed }. Отвечайте номером. Введите ?, чтобы узнать всё об отряде и поклаже.
plain-number = Введите число от 1 до { $most }.
plain-saved = Игра сохранена в { $path }
plain-pack = Поклажа: { $stock }. Нагрузка { $load } из { $capacity }.
plain-stores = Ковчег: уровень развития { $level }. На складе: { $stock }.
plain-around = Вокруг: { $sectors }.
cli-verified = Повтор совпадает с сохранением. Решений: { $decisions }. Хеш: { $digest }

mistake-no-such-choice = Варианта «{ $key }» сейчас нет.
mistake-unknown-rulebook = Нет свода правил «{ $name }». Есть такие: { $known }.
mistake-unknown-mode = Нет режима «{ $name }». Есть такие: { $known }.
mistake-bad-seed = Сид состоит из печатных символов, числом от 1 до { $limit }, и не из одних пробелов.
mistake-setting-form = После --set нужно КЛЮЧ=ЗНАЧЕНИЕ, а не «{ $text }».
mistake-unknown-setting = Нет настройки «{ $key }». Самая похожая — { $nearest }.
mistake-bad-setting = Значение «{ $value }» не годится для { $key }. По умолчанию там { $default }.
mistake-bad-content = Ошибка в настройке или в данных игры: { $problems }
mistake-unknown-id = { $entry } ссылается на «{ $id }», но в { $table } такого нет.
mistake-no-terminal = Для полноэкранной игры нужен терминал. Чтобы играть через конвейер, укажите --plain.
mistake-rules-from-save = У сохранения свои правила, поэтому --set и --pack к нему не применить.
mistake-json-needs-verify = --json работает только вместе с --verify.
mistake-no-saves = В { $folder } нет сохранений. Начните игру: zero-year new zone
mistake-no-such-save = Сохранения «{ $name }» нет ни по такому пути, ни в { $folder }.
mistake-unreadable = Не удалось прочитать { $path }: { $reason }.
mistake-cannot-save = Не удалось сохранить игру в { $path }: { $reason }. Прежнее сохранение цело.
mistake-empty-save = Сохранение { $path } пусто.
mistake-damaged-save = Файл { $path } повреждён, оборван или вовсе не сохранение.
mistake-huge-save = Файл { $path } слишком велик для сохранения (предел — { $limit } МБ).
mistake-newer-save = Файл { $path } сохранён в более новой версии ({ $release }). Чтобы открыть его, обновите игру.
mistake-save-in-use = Сохранение { $path } уже открыто в другом окне.
mistake-has-backup = { $problem } В меню можно открыть последнюю целую копию: { $path }.
mistake-replay-differs = Повтор расходится с сохранением на решении { $number }. Либо оно сделано с другими правилами или данными, либо его правили.
mistake-replay-ends-elsewhere = Записанные решения не приводят к сохранённому миру. Либо сохранение сделано с другими правилами или данными, либо его правили.
