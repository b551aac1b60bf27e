### The pacing lab. A line of its report should fit 76 characters. This Russian text is model-written.

ui-lab = Лаборатория темпа
about-lab = Боты много раз проходят вылазку: видно, сколько она длится и чего стоит.
ui-field-span = Прогон
ui-span-trip = одна вылазка
ui-span-campaign = вся кампания
ui-field-bot = Бот
bot-careful = осторожный
about-bot-careful = Рискует с умом, ночью спит, избегает боёв, с ранами идёт домой.
bot-reckless = безрассудный
about-bot-reckless = Всегда рискует, идёт ночью, дерётся со всеми и не поворачивает назад.
bot-random = случайный
about-bot-random = Выбирает любой допустимый вариант.
bot-idle = ленивый
about-bot-idle = Сидит дома.
ui-field-runs = Прогонов
ui-field-minutes = Минут за столом
ui-simulate = Запустить
ui-watch-one = Посмотреть один прогон

lab-runs = { $runs } { $runs ->
        [one] прогон
        [few] прогона
       *[many] прогонов
    }
lab-interrupted = Прервано. Учтены только завершённые прогоны.
lab-worker-lost = Один из процессов, игравших прогоны, аварийно завершился.
lab-table = За столом
lab-fits = В { $limit } укладывается { PERCENT($share) } прогонов
lab-table-time = медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-assumptions = Минуты на каждое действие — допущения: --set table.check=2
lab-minutes-each = { $total } мин, по { $each } за раз
lab-minutes-check = проверки
lab-minutes-fight_turn = ходы в бою
lab-minutes-scene = сцены, встречи
lab-minutes-sector = секторы, маршруты
lab-minutes-site = объекты
lab-minutes-rot_roll = Гниль, облучение
lab-outcomes = Исходы (интервалы 95%)
lab-outcome-achieved = цель достигнута
lab-outcome-returned = вернулись ни с чем
lab-outcome-lost = поражение
lab-outcome-won = победа
lab-deaths = Прогоны с погибшими, по причинам
lab-no-deaths = Никто не погиб.
lab-duration = Длительность
lab-hours = Игровых часов вне дома: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-decisions = Решений: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-trips = Вылазок: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-doing-travelling = путь
lab-doing-exploring = исследование
lab-doing-resting = отдых
lab-doing-other = прочее
lab-costs = Припасы и потери
lab-covers-zone = На 90% вылазок хватит: { AMOUNT($food, "supply-food") }, { $water } — воды, { AMOUNT($bullets, "supply-bullets") }
lab-covers-klondike = На 90% вылазок хватит: { AMOUNT($food, "supply-food") }, { $water } л воды, { AMOUNT($bullets, "supply-cartridge") }
lab-loot = Находок за прогон: { $found }, брошено вещей: { $left }
lab-exposure-zone = Наибольшая Гниль у одного: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-exposure-klondike = Наибольшее облучение: медиана { $median } мЗв, в 9 случаях из 10 — до { $p90 }
lab-pushes = Рискованных проверок за прогон: { $pushes }, потеряно на них пунктов: { $trauma }
lab-recovery = Дней на восстановление: медиана { $median }, в 9 случаях из 10 — до { $p90 }
lab-pacing = Темп
lab-pace = Встреч в день: { $encounters }. Макс. затишье: медиана { $median } ч, в 9 случаях из 10 до { $p90 }
lab-condition = Среднее самочувствие по ходу прогона: минимум { PERCENT($least) }, в конце { PERCENT($last) }
lab-watch = Посмотрите сами
lab-typical = Типичный прогон:
lab-worst = Худший:
lab-comparison = Сравнение на тех же сидах (разница с первым ± погрешность на уровне 95%)
lab-mean-minutes = минут в среднем
lab-axis-trip = доля прогона
lab-axis-minutes = минуты за столом
lab-axis-runs = прогоны
