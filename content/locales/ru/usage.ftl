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
cli-wrong-use = Параметру { $name } { $needs ->
        [yes] нужно значение.
       *[no] значение не нужно.
    }
cli-wrong-option = Параметра { $name } нет. { $hint }.
cli-wrong-command = Команды «{ $name }» нет. { $hint }.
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
## The game master's desk

cli-check = Показать, как понят файл отряда, вылазки, набора или профиля стола. Без файла — перечислить настройки.
cli-list = Перечислить идентификаторы и названия, которые можно писать в файлах.
cli-encounter = Подобрать сложность боя, сыграв его много раз.
cli-calibrate = Подогнать минуты под свой стол по тому, сколько заняла настоящая игра.
cli-handout = Записать страницы для печати: для ведущего и для игроков.
cli-any-files = Файлы любого вида. Наборы среди них действуют и на остальные.
cli-any-kind = Например, creatures, items или skills. Без него выводится всё.
cli-any-table_minutes = Сколько времени есть у игроков, например 240 или 4:00.
cli-any-profile = Профиль стола, записанный командой calibrate.
cli-any-sweep = Сравнить значения настройки или поля, например trip.supplies.water.
cli-simulate-party = Отряд в формате TOML. Повторите, чтобы сравнить отряды.
cli-simulate-expedition = Своя вылазка в формате TOML. Повторите, чтобы сравнить вылазки.
cli-any-foes = Название или идентификатор существа и число: упырь:3 или упырь:1d6.
cli-any-up_to = Перебрать от 1 до N первых противников. Всего в бою их не больше 12.
cli-any-steps = Дистанция: нулевая, ближняя, средняя или дальняя. По умолчанию — по местности.
cli-any-surprise = На чьей стороне внезапность. По умолчанию ни на чьей.
cli-any-wounds = Урон, который каждый в отряде уже получил.
cli-any-play = Сыграть этот бой самому в песочнице.
cli-encounter-runs = Число прогонов каждого боя. По умолчанию 200.
cli-calibrate-runs = Число прогонов. По умолчанию 200.
cli-handout-runs = Число прогонов каждого пути. По умолчанию 200.
cli-calibrate-rulebook = Свод правил, если он не ясен из файлов.
cli-handout-rulebook = Свод правил, если он не ясен из файлов.
cli-any-took = Сколько заняла вся игра вместе с перерывами, например 4:20.
cli-any-place = Сколько заняло одно место по пути туда, например Мост=0:40. Можно повторять.
cli-any-fought = Место, где дошло до боя. Можно повторять. В остальных тогда боя не было.
cli-any-overhead = Сколько из этого ушло на сборы, перерывы и завершение.
cli-calibrate-name = Как называть профиль в отчётах.
cli-calibrate-out = Куда записать профиль. По умолчанию — в новый файл в этой папке.
cli-handout-out = В какую папку записать. По умолчанию в эту.
cli-learn-party = Отряд вашего стола: обзор пройдёт с ним.
