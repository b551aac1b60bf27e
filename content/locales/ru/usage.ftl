### `--help`, and what is said of a command line that cannot be parsed.
### This Russian text is model-written.

cli-usage = Вызов: { $words } [ПАРАМЕТРЫ]{ $group ->
        [yes] { " " }КОМАНДА
       *[no] { "" }
    }
cli-heading-arguments = Аргументы
cli-heading-options = Параметры
cli-heading-commands = Команды
cli-try-help = Подробнее: { $command } --help
cli-wrong-missing = Не указано: { $what }.
cli-wrong-value = { $what }: { $value } { $whole ->
        [yes] — не целое число.
       *[no] не подходит.
    }
cli-wrong-option = Параметра { $name } нет. Ближайший: { $nearest }.
cli-wrong-use = Параметру { $name } { $needs ->
        [yes] нужно значение.
       *[no] значение не нужно.
    }
cli-wrong-command = Команды «{ $name }» нет. Ближайшая: { $nearest }.
cli-wrong-count = Аргументов слишком много или слишком мало.

## Commands

cli = «Нулевой год»: проведите небольшой отряд через разрушенный мир. Без команды открывается меню.
cli-new = Сразу начать игру с готовым отрядом.
cli-resume = Продолжить сохранённую игру.
cli-replay = Повторить сохранённую игру по её сиду и решениям.
cli-party = Вывести отряд из сохранения как файл отряда.
cli-simulate = Дать ботам сыграть много прогонов и показать отчёт о темпе.
cli-watch = Смотреть, как играет бот.
cli-learn = Освоить правила в коротких уроках с заданными бросками.
cli-rules = Найти правило.
cli-sandbox = Сыграть одну встречу, сцену или опасность в открытую. Ничего не сохраняется.
cli-check = Проверить и подсчитать данные игры, перечислить настройки.
cli-odds = Вывести точные шансы.
cli-odds-pool = Пул кубов Зоны.
cli-odds-check = Проверка Клондайка.
cli-odds-route = Часы маршрута.
cli-odds-fall = Урон от падения.
cli-odds-distortion = Урон от искажения.
cli-resume-save = Путь или имя. По умолчанию самое новое.
cli-party-save = Путь или имя. По умолчанию самое новое.
cli-replay-save = Путь или имя.

## Parameters

cli-any-help = Показать эту справку.
cli-any-lang = Язык.
cli-any-saves = Папка сохранений (или ZERO_YEAR_SAVES).
cli-any-ascii_only = Рисовать карты, кубы и рамки знаками ASCII.
cli-any-plain = Играть простыми строками текста.
cli-any-settings = Изменить трактовку или число домашнего правила.
cli-any-packs = Набор: файл TOML или папка.
cli-any-version = Показать версию.
cli-any-rulebook = Книга правил.
cli-any-seed = Любой текст. Тот же сид — та же игра.
cli-any-mode = Режим: standard, gentle или single.
cli-any-party = Отряд в формате TOML.
cli-any-expedition = Своя вылазка в формате TOML.
cli-any-create = Сначала создать отряд.
cli-any-verify = Только сверить, не показывая.
cli-any-as_json = Вывести только JSON.
cli-any-campaign = Прогон — это вся кампания.
cli-any-save = Прогон — это следующая вылазка из сохранения.
cli-any-bot = Бот: careful, reckless, random или idle.
cli-any-runs = Прогонов на вариант: 200, а кампаний — 40.
cli-any-jobs = Число процессов. По умолчанию по одному на ядро.
cli-any-sweep = Сравнить значения настройки.
cli-any-table_minutes = Сколько минут есть у игроков за столом.
cli-any-scheduler = Планировщик Dask.
cli-any-csv = Записать по строке на каждый прогон.
cli-any-excel = Записать CSV так, чтобы его открыл Excel на выбранном языке.
cli-any-html = Записать страницу с графиками.
cli-any-journal = Записать все события строками JSON.
cli-any-run = Какой прогон показать. По умолчанию первый.
cli-any-lesson = Урок или обзор. Без него выводится список.
cli-any-by_itself = Идёт сам, с пояснениями.
cli-any-words = Код правила, книга правил или слова для поиска.
cli-any-sheet = Записать в эту папку памятку для печати по каждой книге правил.
cli-any-markdown = Вывести весь справочник в Markdown.
cli-any-subject = Существо, сцена или опасность. Без них выводится список.
cli-any-count = Число существ. По умолчанию одно.
cli-any-pack = Набор, который нужно проверить заодно.
cli-any-attribute = Кубы характеристики.
cli-any-skill = Кубы навыка.
cli-any-gear = Кубы снаряжения.
cli-any-modifier = Прибавляется к кубам навыка или к сумме.
cli-any-roll = Заодно бросить.
cli-any-faces = Объяснить, что выпало на настоящих кубах.
cli-any-push = Бросить или взять --faces, а затем рискнуть.
cli-any-push_faces = Рискнуть, и на переброшенных кубах выпало вот это.
cli-any-target = Сложность.
cli-any-fatigued = −d6.
cli-any-edge = +d6.
cli-any-dice = Число кубов d6.
cli-any-guided = Проводник прошёл проверку.
cli-any-metres = Высота в метрах.
cli-any-armor = Пункты полной брони.
