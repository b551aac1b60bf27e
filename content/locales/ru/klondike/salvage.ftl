### This Russian text is model-written.

item-bus_bar = медная шина
    .acc = медную шину
    .gen = медной шины
    .gender = f
    .few = медные шины
    .many = медных шин
about-item-bus_bar = Обрублена с обоих концов, а всё ещё пощипывает.

item-radio_valves = коробка радиоламп
    .acc = коробку радиоламп
    .gen = коробки радиоламп
    .gender = f
    .few = коробки радиоламп
    .many = коробок радиоламп
about-item-radio_valves = Сами загораются в час вечерних новостей.

item-safety_badges = связка значков
    .acc = связку значков
    .gen = связки значков
    .gender = f
    .few = связки значков
    .many = связок значков
about-item-safety_badges = Эмаль по латуни: «За десять лет без аварий».

item-ball_bearings = банка подшипников
    .acc = банку подшипников
    .gen = банки подшипников
    .gender = f
    .few = банки подшипников
    .many = банок подшипников
about-item-ball_bearings = В заводской смазке. Если рассыпать, все катятся прочь от сердца Клондайка.

item-lab_spirit = канистра спирта
    .acc = канистру спирта
    .gen = канистры спирта
    .gender = f
    .few = канистры спирта
    .many = канистр спирта
about-item-lab_spirit = Для протирки оптики. По дороге в лагерь почему-то легчает.

item-silver_contacts = серебряные контакты
    .gen = серебряных контактов
    .gender = pl
    .one = набор серебряных контактов
    .few = набора серебряных контактов
    .many = наборов серебряных контактов
about-item-silver_contacts = Кто-то выкусил их из сотни реле, а продать не успел.

item-mercury_flask = фляга ртути
    .acc = флягу ртути
    .gen = фляги ртути
    .gender = f
    .few = фляги ртути
    .many = фляг ртути
about-item-mercury_flask = Плещется за секунду до того, как вы шагнёте.

item-platinum_crucible = платиновый тигель
    .gen = платинового тигля
    .gender = m
    .few = платиновых тигля
    .many = платиновых тиглей
about-item-platinum_crucible = Прежний хозяин держал в нём окурки.

item-pump_motor = мотор от насоса
    .gen = мотора от насоса
    .gender = m
    .few = мотора от насосов
    .many = моторов от насосов
about-item-pump_motor = Внутри сплошная медь, а ухватиться не за что.

item-theodolite = теодолит в ящике
    .gen = теодолита в ящике
    .gender = m
    .few = теодолита в ящиках
    .many = теодолитов в ящиках
about-item-theodolite = Совершенно точен. Геодезист, который им здесь работал, попросил о переводе.

item-payroll_safe = сейф с получкой
    .gen = сейфа с получкой
    .gender = m
    .few = сейфа с получкой
    .many = сейфов с получкой
about-item-payroll_safe = Компания берёт их невскрытыми и не говорит, чего боится.

item-tape_archive = архив плёнок
    .gen = архива плёнок
    .gender = m
    .few = архива плёнок
    .many = архивов плёнок
about-item-tape_archive = Запись приборов за последние сутки. Длится одиннадцать дней.

item-master_clock = первичные часы
    .gen = первичных часов
    .gender = pl
about-item-master_clock = По ним шли все часы комбината. Эти идут до сих пор, но куда — неясно.

item-isotope_cask = контейнер с изотопом
    .gen = контейнера с изотопом
    .gender = m
    .few = контейнера с изотопом
    .many = контейнеров с изотопом
about-item-isotope_cask = Напёрсток богатства в ведре свинца. Пломба вроде бы цела.
