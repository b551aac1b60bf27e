### Terrain, and the words that sectors are named with. This Russian text is model-written.
### An epithet wraps a place noun and agrees with its gender. A whole name fits 26 characters.

terrain-ark = Ковчег
    .gender = m

terrain-towers = высотки
place-towers-1 = башни
    .gender = pl
place-towers-2 = шпиль
    .gender = m
place-towers-3 = биржа
    .gender = f
place-towers-4 = пассаж
    .gender = m
place-towers-5 = площадь
    .gender = f

terrain-blocks = жилые кварталы
place-blocks-1 = дворы
    .gender = pl
place-blocks-2 = трамвай
    .gender = m
place-blocks-3 = школа
    .gender = f
place-blocks-4 = пятиэтажки
    .gender = pl
place-blocks-5 = рынок
    .gender = m

terrain-works = заводы
place-works-1 = литейная
    .gender = f
place-works-2 = водокачка
    .gender = f
place-works-3 = депо
    .gender = n
place-works-4 = трубы
    .gender = pl
place-works-5 = фабрика
    .gender = f

terrain-suburb = посёлок
place-suburb-1 = дачи
    .gender = pl
place-suburb-2 = огороды
    .gender = pl
place-suburb-3 = переулок
    .gender = m
place-suburb-4 = сад
    .gender = m
place-suburb-5 = часовня
    .gender = f

terrain-woods = лес
place-woods-1 = парк
    .gender = m
place-woods-2 = чаща
    .gender = f
place-woods-3 = аллея
    .gender = f
place-woods-4 = роща
    .gender = f
place-woods-5 = кладбище
    .gender = n

terrain-fields = пустошь
place-fields-1 = аэродром
    .gender = m
place-fields-2 = луг
    .gender = m
place-fields-3 = шоссе
    .gender = n
place-fields-4 = ипподром
    .gender = m
place-fields-5 = пустырь
    .gender = m

terrain-river = река
place-river-1 = брод
    .gender = m
place-river-2 = плёс
    .gender = m
place-river-3 = запруда
    .gender = f
place-river-4 = отмель
    .gender = f
place-river-5 = пристань
    .gender = f

terrain-bridge = мост
place-bridge-1 = мост
    .gender = m
place-bridge-2 = виадук
    .gender = m
place-bridge-3 = пролёт
    .gender = m
place-bridge-4 = насыпь
    .gender = f
place-bridge-5 = плотина
    .gender = f

terrain-marsh = болото
place-marsh-1 = топь
    .gender = f
place-marsh-2 = камыши
    .gender = pl
place-marsh-3 = заводь
    .gender = f
place-marsh-4 = трясина
    .gender = f
place-marsh-5 = пруды
    .gender = pl

terrain-rubble = завалы
place-rubble-1 = воронка
    .gender = f
place-rubble-2 = отвалы
    .gender = pl
place-rubble-3 = котлован
    .gender = m
place-rubble-4 = оползень
    .gender = m
place-rubble-5 = разлом
    .gender = m

epithet-1 = { $gender ->
        [f] Затопленная
        [n] Затопленное
        [pl] Затопленные
       *[m] Затопленный
    } { $noun }
epithet-2 = { $gender ->
        [f] Тихая
        [n] Тихое
        [pl] Тихие
       *[m] Тихий
    } { $noun }
epithet-3 = { $gender ->
        [f] Ржавая
        [n] Ржавое
        [pl] Ржавые
       *[m] Ржавый
    } { $noun }
epithet-4 = { $gender ->
        [f] Кривая
        [n] Кривое
        [pl] Кривые
       *[m] Кривой
    } { $noun }
epithet-5 = { $gender ->
        [f] Пепельная
        [n] Пепельное
        [pl] Пепельные
       *[m] Пепельный
    } { $noun }
epithet-6 = { $gender ->
        [f] Гулкая
        [n] Гулкое
        [pl] Гулкие
       *[m] Гулкий
    } { $noun }
epithet-7 = { $gender ->
        [f] Свистящая
        [n] Свистящее
        [pl] Свистящие
       *[m] Свистящий
    } { $noun }
epithet-8 = { $gender ->
        [f] Слепая
        [n] Слепое
        [pl] Слепые
       *[m] Слепой
    } { $noun }
epithet-9 = { $gender ->
        [f] Горькая
        [n] Горькое
        [pl] Горькие
       *[m] Горький
    } { $noun }
epithet-10 = { $gender ->
        [f] Спящая
        [n] Спящее
        [pl] Спящие
       *[m] Спящий
    } { $noun }
epithet-11 = { $gender ->
        [f] Стеклянная
        [n] Стеклянное
        [pl] Стеклянные
       *[m] Стеклянный
    } { $noun }
epithet-12 = { $gender ->
        [f] Горелая
        [n] Горелое
        [pl] Горелые
       *[m] Горелый
    } { $noun }
epithet-13 = { $gender ->
        [f] Бледная
        [n] Бледное
        [pl] Бледные
       *[m] Бледный
    } { $noun }
epithet-14 = { $gender ->
        [f] Вдовья
        [n] Вдовье
        [pl] Вдовьи
       *[m] Вдовий
    } { $noun }
epithet-15 = { $gender ->
        [f] Голодная
        [n] Голодное
        [pl] Голодные
       *[m] Голодный
    } { $noun }
epithet-16 = { $gender ->
        [f] Воронья
        [n] Воронье
        [pl] Вороньи
       *[m] Вороний
    } { $noun }
epithet-17 = { $gender ->
        [f] Забытая
        [n] Забытое
        [pl] Забытые
       *[m] Забытый
    } { $noun }
epithet-18 = { $gender ->
        [f] Красная
        [n] Красное
        [pl] Красные
       *[m] Красный
    } { $noun }
epithet-19 = { $gender ->
        [f] Замшелая
        [n] Замшелое
        [pl] Замшелые
       *[m] Замшелый
    } { $noun }
epithet-20 = { $gender ->
        [f] Холодная
        [n] Холодное
        [pl] Холодные
       *[m] Холодный
    } { $noun }
epithet-21 = { $gender ->
        [f] Последняя
        [n] Последнее
        [pl] Последние
       *[m] Последний
    } { $noun }
epithet-22 = { $gender ->
        [f] Поющая
        [n] Поющее
        [pl] Поющие
       *[m] Поющий
    } { $noun }
epithet-23 = { $gender ->
        [f] Костяная
        [n] Костяное
        [pl] Костяные
       *[m] Костяной
    } { $noun }
epithet-24 = { $gender ->
        [f] Старая
        [n] Старое
        [pl] Старые
       *[m] Старый
    } { $noun }
