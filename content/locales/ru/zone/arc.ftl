### Starts, acts, the Ark's folk, housekeeping and the exodus. This Russian text is model-written.

## Starts, and the ladder

ui-field-rung = Ступень
start-well = Гнилой колодец
about-start-well = Четверо знают своё дело, и с Ковчегом всё в порядке, кроме воды.
start-hold = Пустой трюм
about-start-hold = Зимой Ковчег приютил чужое племя. Рук много, а есть почти нечего.
start-feud = Кровники
about-start-feud = Четверо бойцов повесили мытаря на его же верёвке. Братья ищут их, и вся Зона об этом знает.
start-lamp = Три ученика
about-start-lamp = Разведчики погибли. Книгочей посылает трёх учеников и одного добровольца и даёт им три диковины, без которых Ковчегу туго.
ladder-0 = нет
about-ladder-0 = Кампания как есть. Каждая ступень добавляется к предыдущим.
ladder-1 = 1, мало людей
about-ladder-1 = В Ковчеге на 4 человека меньше.
ladder-2 = 2, теснота
about-ladder-2 = А ещё беда в поисках на шаг ближе.
ladder-3 = 3, пустые полки
about-ladder-3 = А ещё на складе на 24 порции меньше еды и воды.
ladder-4 = 4, травля
about-ladder-4 = А ещё по следу идут упыри, и погони вдвое чаще.
ladder-5 = 5, сухая листва
about-ladder-5 = А ещё при обыске любого места на один куб шума больше.
rung-thin = мало людей
rung-close = теснота
rung-bare = пустые полки
rung-hunted = травля
rung-loud = сухая листва
event-start_told = { $about }
chronicle-start = { $start }{ $rung ->
        [0] { "" }
       *[other] , ступень { $rung }
    }. { $about }
name-osoka = Камышка
    .acc = Камышку
    .gen = Камышки
    .dat = Камышке
    .gender = f
name-burr = Колтун
    .acc = Колтуна
    .gen = Колтуна
    .dat = Колтуну
    .gender = m
name-lyuba = Люба
    .acc = Любу
    .gen = Любы
    .dat = Любе
    .gender = f
name-groat = Грош
    .acc = Гроша
    .gen = Гроша
    .dat = Грошу
    .gender = m
name-kresalo = Кистень
    .acc = Кистеня
    .gen = Кистеня
    .dat = Кистеню
    .gender = m
name-dora = Дора
    .acc = Дору
    .gen = Доры
    .dat = Доре
    .gender = f
name-shilo = Шило
    .acc = Шило
    .gen = Шила
    .dat = Шилу
    .gender = m
name-vetch = Вика
    .acc = Вику
    .gen = Вики
    .dat = Вике
    .gender = f
name-azbuka = Азбука
    .acc = Азбуку
    .gen = Азбуки
    .dat = Азбуке
    .gender = f
name-yat = Абзац
    .acc = Абзаца
    .gen = Абзаца
    .dat = Абзацу
    .gender = m
name-klyaksa = Клякса
    .acc = Кляксу
    .gen = Кляксы
    .dat = Кляксе
    .gender = f

## Acts

act-fogs = Туманы
about-act-fogs = Пришли Туманы. Зона убрала свои края до лучших времён. Искать теперь долго, зато и вас найдут не сразу.
act-flood = Долгий дождь
about-act-flood = Пришёл Долгий дождь. Стоки Древних разом возвращают всё, что копили эти годы.
act-tally = Перепись
about-act-tally = Мытари заметили тропу, которой раньше не было. Они затеяли Перепись ваших долгов, и взыскивать велено всей Зоне.
act-frost = Стужа
about-act-frost = Стужа пришла до срока. Болото и река теперь выдержат фургон, а вот спать вдали от стен не стоит.
act-quake = Встряска
about-act-quake = Ночью Зона поводит плечами. Знакомых улиц больше нет, а подвалы, о которых никто не знал, стоят нараспашку.
act-waking = Побудка
about-act-waking = Зона поняла, что вы собрались уходить. Кто спал в глубине норы, спит теперь у выхода, а один и вовсе встал.
event-act_began = { $about }
event-road_lost = Знакомой дороги через сектор { QUOTED($sector) } больше нет. Там теперь { $terrain }.
chronicle-act = { $about }
chronicle-skipped = След раздвоился, и одно место осталось в стороне: { $landmark }.

## The Ark's folk, and twists

ui-folk = Люди
fact-effect-favour = { $person } { SIGNED($amount) }
fact-becomes = { $feeling ->
        [friend] дружба
        [enemy] вражда
       *[neither] ни дружбы, ни вражды
    }: { $person }
fact-feeling = { $feeling ->
        [friend] дружба
        [enemy] вражда
       *[neither] приязнь
    } { SIGNED($favour) }
fact-gives = по дружбе даёт: { $facts }
event-favour_changed = { $person } { SIGN($amount) ->
        [minus] это припомнит.
       *[plus] это ценит.
    }
event-feeling_changed = { $person } { $feeling ->
        [friend] теперь ваш друг и без гостинца в дорогу не отпустит.
        [enemy] теперь против вас.
       *[neither] теперь ни за вас, ни против.
    }
chronicle-feeling-friend = { $person } теперь друг отряда.
chronicle-feeling-enemy = { $person } теперь против отряда.
chronicle-feeling-neither = { $person } больше ни на чьей стороне.
chronicle-homecoming = { $scene }: «{ $choice }». { $outcome }
event-seen_off = { $person } выходит вас проводить.
fact-twist = на вылазку: { $facts }
fact-effect-twist = { $twist }
event-twist_began = До следующего возвращения: { $twist }.
fact-effect-hunter = погоня: { GROUP($creature, $count) }
twist-porters = носильщики
twist-well_fed = полные мешки
twist-greased = смазка от Гнили
twist-soft_shoes = мягкая обувка
twist-guide = знание примет
twist-high_spirits = кураж
twist-rumours = слухи
twist-good_maps = верные приметы
twist-night_watch = ночной дозор
twist-oiled = смазанное снаряжение
twist-beast = ручной зверь
twist-tagalong = шумная компания
twist-short_rations = урезанный паёк
twist-heavy_hearts = камень на сердце
twist-sleepless = недосып
twist-burdened = обуза
twist-marked = на примете
twist-ill_fame = дурная слава
twist-sore = ломота

## Housekeeping and building

question-housekeeping = Дома ждёт хозяйство
option-housekeeping = { $wash ->
        [yes] Душ, продажа, закупка
       *[no] Продажа и закупка
    }
option-later = Потом
fact-sells = продать { PLURAL($count, "вещь", "вещи", "вещей") }: патроны +{ $bullets }
fact-buys = { $supply } +{ $amount } за { $bullets }
fact-teaches = наука Ковчегу: { $facts }
question-work = Уровень { $level }: что строить?
option-raise = { $what }
event-work_built = Народ строит { ACC($work) }.
hint-zone-work = Отвергнутую постройку предложат ещё раз. Иные пригодятся, когда Народ тронется в путь.
work-handcarts = тачки
work-smokehouse = коптильня
    .acc = коптильню
work-kennel = псарня
    .acc = псарню
work-armoury = оружейная
    .acc = оружейную
work-map_room = штурманская
    .acc = штурманскую
work-bathhouse = баня
    .acc = баню
work-nursery = ясли
work-pontoons = понтоны
work-ram = таран

## The exodus

fact-goal-exodus = Вывести Народ: { $sector }
purpose-goal-exodus = вывести Народ
done-goal-exodus = Последний фургон прошёл.
fact-opens-the-road = открывает Народу дорогу
event-lamp_lit = Но Народ дороги не знает. Вы идёте за людьми назад по своим же меткам, и колодец в кои-то веки согласен подождать.
# At most 46 characters.
ui-ark-leaving = Ворота открыты. Выведите Народ.
option-lead_out = Вывести Народ
fact-exodus = должны дойти { $fewest } из { $people }
event-exodus_began = Капитан бьёт в колокол и забирает его с собой. По сходням спускаются { PLURAL($people, "человек", "человека", "человек") }, и многие впервые стоят на земле.
event-stores_left = Всего в фургоны не уложишь. Остальное складывают на палубе под брезентом, на всякий случай.
event-wagons_came = День { $number } из { $crises }. Обоз в секторе { QUOTED($sector) }.
event-wagons_ran_short = На всех не хватает, и самые слабые утром не встают.
event-wagons_overrun = Отряд смят, и враг прорывается к фургонам.
fact-effect-battle = бой
fact-battle = бой: { GROUP($creature, $count) }; при поражении Народ −{ $people }
fact-effort = { $left ->
        [1] последний рывок Народа
       *[other] один рывок из { $left }
    }
fact-goes-short = припасов не хватит: Народ −{ $people }
fact-scatters = { $sure ->
        [yes] ИСХОДУ КОНЕЦ
       *[no] провал погубит исход
    }
ui-wagons-people = Народ { $people } (нужно { $fewest })
ui-wagons-stage = день { $stage } из { $stages }
chronicle-exodus = Народ покидает Ковчег: { PLURAL($people, "человек", "человека", "человек") }. Впереди — { $who }.
chronicle-crisis = { $scene }: «{ $choice }». { $outcome }
chronicle-exodus-won = Вышли { $set_out }, Утренние Ворота прошли { $people }.
chronicle-exodus-scattered = Вышли { $set_out }, остались { $people }, и этого слишком мало.
ending-title-zone-scattered = Обоз встал
ending-zone-scattered = Обоз встаёт, и никто не велит трогаться. Одни сгружают печку, другие уходят искать воду, а лампа на стене горит всю зиму.
fate-zone-scattered = { $who } остаётся при обозе дольше других.

modifier-crowd = большой обоз
