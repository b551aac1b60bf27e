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
cli-wrong-option = Параметра { $name } нет. Самый похожий — { $nearest }.
cli-wrong-use = Параметру { $name } { $needs ->
        [yes] нужно значение.
       *[no] значение не нужно.
    }
cli-wrong-command = Команды «{ $name }» нет. Самая похожая — { $nearest }.
cli-wrong-count = Неверное число аргументов.

## Commands

cli = «Нулевой год»: проведите небольшой отряд через разрушенный мир. Без команды открывается меню.
cli-new = Сразу начать игру с готовым отрядом.
cli-resume = Продолжить сохранённую игру.
cli-replay = Повторить сохранённую игру по её сиду и решениям.
cli-party = Вывести отряд из сохранения в виде файла отряда.
cli-simulate = Запустить много прогонов с ботами и показать отчёт о темпе.
cli-watch = Смотреть, как играет бот.
cli-learn = Освоить правила в коротких уроках с заданными бросками.
cli-rules = Найти правило.
cli-sandbox = Сыграть одну встречу, сцену или опасность в открытую. Ничего не сохраняется.
cli-check = Проверить данные игры, подсчитать записи и перечислить настройки.
cli-odds = Вывести точные шансы.
cli-odds-pool = Пул кубов Зоны.
cli-odds-check = Проверка Клондайка.
cli-odds-route = Сколько часов займёт маршрут.
cli-odds-fall = Урон от падения.
cli-odds-distortion = Урон от искажения.
cli-resume-save = Путь или имя сохранения. По умолчанию — последнее.
cli-party-save = Путь или имя сохранения. По умолчанию — последнее.
cli-replay-save = Путь или имя сохранения.

## Parameters

cli-any-help = Показать эту справку.
cli-any-lang = Язык.
cli-any-saves = Папка сохранений (или ZERO_YEAR_SAVES).
cli-any-ascii_only = Рисовать карты, кубы и рамки знаками ASCII.
cli-any-plain = Играть в построчном текстовом режиме.
cli-any-settings = Изменить трактовку или число в домашнем правиле.
cli-any-packs = Набор: файл TOML или папка.
cli-any-version = Показать версию.
cli-any-rulebook = Свод правил.
cli-any-seed = Любой текст. Тот же сид — та же игра.
cli-any-mode = Режим: standard, gentle или single.
cli-any-party = Отряд в формате TOML.
cli-any-expedition = Своя вылазка в формате TOML.
cli-any-create = Сначала создать отряд.
cli-any-verify = Только сверить с сохранением, не показывая игру.
cli-any-as_json = Вывести только JSON.
cli-any-campaign = Считать прогоном всю кампанию.
cli-any-save = Считать прогоном следующую вылазку из сохранения.
cli-any-bot = Бот: careful, reckless, random или idle.
cli-any-runs = Число прогонов на вариант. По умолчанию 200, для кампаний — 40.
cli-any-jobs = Число процессов. По умолчанию по одному на ядро.
cli-any-sweep = Сравнить значения настройки.
cli-any-table_minutes = Сколько минут есть у игроков за столом.
cli-any-scheduler = Планировщик Dask.
cli-any-csv = Записать CSV, по строке на прогон.
cli-any-excel = Записать CSV так, чтобы он открылся в Excel на выбранном языке.
cli-any-html = Записать страницу с графиками.
cli-any-journal = Записать все события строками JSON.
cli-any-run = Какой прогон показать. По умолчанию первый.
cli-any-lesson = Урок или обзор. Без него выводится список.
cli-any-by_itself = Показать автоматически, с пояснениями.
cli-any-words = Код правила, свод правил или слова для поиска.
cli-any-sheet = Записать в эту папку памятки для печати, по одной на свод правил.
cli-any-markdown = Вывести весь справочник в Markdown.
cli-any-subject = Существо, сцена или опасность. Без них выводится список.
cli-any-count = Число существ. По умолчанию одно.
cli-any-pack = Набор, который нужно проверить заодно.
cli-any-attribute = Кубы характеристики.
cli-any-skill = Кубы навыка.
cli-any-gear = Кубы снаряжения.
cli-any-modifier = Прибавляется к кубам навыка или к сумме.
cli-any-roll = Заодно бросить кубы.
cli-any-faces = Объяснить, что выпало на настоящих кубах.
cli-any-push = Бросить кубы (или взять их из --faces), а затем рискнуть.
cli-any-push_faces = Рискнуть, указав, что выпало при перебросе.
cli-any-target = Сложность.
cli-any-fatigued = −d6.
cli-any-edge = +d6.
cli-any-dice = Число кубов d6.
cli-any-guided = Проводник успешно прошёл проверку.
cli-any-metres = Высота в метрах.
cli-any-armor = Пункты полной брони.

cli-any-start = Начало кампании. Зона: well, hold, feud или lamp. Клондайк: debtors, discharged или heirs.
cli-any-rung = Ступень сложности, от 0 до 5.
