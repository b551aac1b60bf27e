### Talents, perks and tricks. This Russian text is model-written.

talent-dry_foot = Сухая нога
about-talent-dry_foot = Вы знаете, какая кочка и вправду кочка. Остальные ступают след в след.
talent-long_look = Верхолаз
about-talent-long_look = Ни одной трубы не пропустите: залезете. И без новостей не слезете.
talent-false_trail = Заячья петля
about-talent-false_trail = Час ходьбы задом наперёд в чужих сапогах — и погоня гонится за кем-то другим.
talent-way_round = Задворки
about-talent-way_round = Всегда есть другая улица. Она длиннее, зато на ней никто не живёт.
talent-decoy = Обманка
about-talent-decoy = Банка, бечёвка и порох из двух патронов — и через три дома шумит отряд поинтереснее вашего.
talent-pipe_bomb = Хлопушка
about-talent-pipe_bomb = Осечек пока не было. Вопрос всегда только в том, где рванёт.
talent-picklock = Отмычка
about-talent-picklock = Замок — это загадка, а загадок Древние знали штук шесть.
talent-hoist = Лебёдка
about-talent-hoist = Верёвка на соседнюю крышу — и добыча уезжает вперёд без вас. Вот только колесо скрипит.
talent-rearguard = Заслон
about-talent-rearguard = Вы как раз по размеру дверного проёма и давно поняли, зачем.
talent-shoulder = Плечом
about-talent-shoulder = Другие гадают, как это открывается. Открывается всё, и слышно на всю улицу.
talent-shakedown = Вытряхнуть
about-talent-shakedown = Воры не ждут, что их ограбят. Подержите одного вверх ногами, и остальные поймут.
talent-bellow = Рык
about-talent-bellow = Рявкнете разок — и что бы они ни затевали, из головы вон.
talent-leeches = Пиявки
about-talent-leeches = Гниль они пьют, а кровь почти не трогают. У каждой есть имя.
talent-on_your_feet = А ну встать
about-talent-on_your_feet = Вы говорите, что это царапина. Вам верят, и с этим потом жить.
talent-herbalist = Травник
about-talent-herbalist = Половина здешних трав — отрава. Другая половина — тоже, но если понемногу, то лекарство.
talent-night_nurse = Сиделка
about-talent-night_nurse = Дома вы до утра сидите с больными, и на одну ночь колодец остаётся ни с чем.
talent-smoke_out = Выкурить
about-talent-smoke_out = Чего их ждать? У одной норы — мокрая солома, у другой — весь отряд.
talent-tamer = Прикорм
about-talent-tamer = Два ужина и тихий голос. Зверь идёт впереди до самого Ковчега, а внутрь не заходит.
talent-den_maker = Зимовье
about-talent-den_maker = Дайте вам угол и немного хлама — будут дверь, печка и место для сапог.
talent-cold_camp = Лёжка
about-talent-cold_camp = Ваш лагерь не всегда находит даже сам отряд.
talent-open_door = Зазывала
about-talent-open_door = Вы так расписываете Ковчег, что грабители спрашивают дорогу. Про колодец вы молчите.
talent-fair_swap = Баш на баш
about-talent-fair_swap = У кого есть рот, с тем можно сторговаться.
talent-gossip = Молва
about-talent-gossip = Чей-нибудь свояк всегда видел, как что-то блестит. За шесть патронов он вспомнит где.
talent-short_weight = Недовес
about-talent-short_weight = Если насыпать горкой, половины того, что просил Ковчег, как раз хватает.
talent-light_fingers = Лёгкая рука
about-talent-light_fingers = С первым местом вы управляетесь раньше, чем пыль спохватится.
talent-one_more_look = Ещё минуточку
about-talent-one_more_look = Все уже на улице. А вы увидели шкафчик.
talent-tight_fist = Мёртвая хватка
about-talent-tight_fist = Велят бросить всё — вы бросаете. Потом выясняется, что одна рука не расслышала.
talent-follow_through = С оттяжкой
about-talent-follow_through = Враг уже упал, а замах ещё остался. Не пропадать же добру.
talent-all_at_once = На счёт три
about-talent-all_at_once = Вы научили весь отряд молча считать до трёх.
talent-post_mortem = Разбор
about-talent-post_mortem = Вы разбираете ошибки каждого. Все умнеют, и никто не благодарит.

## Perks. Each is a few words in a row of options.

perk-light_fingers = первое место: шум −3
perk-muffled = шум −1
perk-night_work = ночью и в тумане шум −2
perk-loud = шум +1
perk-danger_far = беда на шаг дальше
perk-danger_near = беда на шаг ближе
perk-eavesdrop = беда видна и при провале разведки
perk-picklock = запертые места и входы открыты
perk-tight_fist = лучшее из добычи не теряется
perk-more_relics = диковины вдвое чаще
perk-rich_leads = наводки на припасы вдвое богаче
perk-relic_leads = наводка на диковину
perk-dry_foot = трудный путь нипочём
perk-safe_camp = лагерь никто не найдёт
perk-grudges = погони вдвое чаще
perk-half_meals = порция еды на двоих
perk-full_rations = Ковчег даёт вдвое больше припасов
perk-short_rations = Ковчег даёт вдвое меньше припасов
perk-short_weight = нужда Ковчега вдвое меньше
perk-clue_at_once = знак читается на месте
perk-all_at_once = из засады первыми бьют все
perk-follow_through = свалив врага вплотную, бьёт снова
fact-perk = { $perk }
event-perk_applied = { $source }: { $perk }.

## Tricks

occasion-search = в поисках
occasion-danger = когда пришла беда
occasion-encounter = при встрече
occasion-fight = в бою
occasion-field = в пути
occasion-home = дома
option-trick = { $what }
option-tricks = { $what }
event-trick_tried = { $who } пускает в ход приём: { $what }.
fact-trick-when = { $against ->
        [beasts] против зверей
        [talkers] с говорящими
        [thieves] против воров
       *[any] { $occasion }
    }
fact-trick-check = { $skill }{ $dice ->
        [0] { "" }
       *[other] { " " }{ SIGNED($dice) }
    }
fact-trick-again = { $hours ->
        [0] раз за вылазку
        [1] раз в час
        [24] раз в сутки
       *[other] раз в { $hours } ч
    }
fact-effect-spend = { $loot ->
        [parts] детали
       *[medicine] лекарство
    } −{ $amount }
fact-effect-pass = без боя
fact-effect-spoils = забрать их трофеи
fact-effect-foil = срывает все замыслы
fact-effect-shake = охотник теряет след
fact-effect-outpost = застава
fact-effect-linger = ещё один ход
fact-effect-force = следующая проверка без броска
fact-keeps = остаётся: { $find }
event-used_up = Потрачено: { $things }.

## Picking them

question-talent = { $who } кое-чему { GENDER($who) ->
        [f] научилась
       *[m] научился
    }. Чему?
question-mutation = { $who }: Гниль дала всходы
option-learn = { $what }
event-talent_learned = { $who } получает талант { QUOTED($talent) }.
chronicle-talent = { $who } получает талант { QUOTED($talent) }.
option-train_all = Каждому — его конёк
fact-lesson = { $who }: { $skill } { $level }
hint-zone-talent = Талант даёт новый ход или меняет правило. У каждого их может быть два.
hint-zone-mutation = Набрав достаточно Гнили, мутант получает ещё одну мутацию.
