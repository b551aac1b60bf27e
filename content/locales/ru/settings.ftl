### What each --set key means, in at most 75 characters. This Russian text is model-written.

setting-zone-rules = Правила: campaign (с собственными правилами игры), table (по книге)
setting-klondike-rules = Правила: campaign (с дополнениями этой игры), table (только по книге)
setting-zone-push_gear = Единицы на снаряжении при риске: break (поломка), wear (бонус −1 за каждую)
setting-zone-mutation_points = Пункты за единицы: all (характеристика и снаряжение), attribute (без него)
setting-zone-revisit = Знакомый путь и транспорт ускоряют: crossing (переход), exploring_too (всё)
setting-zone-rot_exposure = Когда копится Гниль: always (всегда), moving (только в пути, не на привале)
setting-zone-rot_roll = Кубы урона за новый пункт Гнили: held (по числу пунктов), one (один)
setting-zone-rot_clearing = Где выводится Гниль: anywhere (везде), clean_ground (при заражении 0)
setting-zone-shower = Что душ уменьшает вдвое: all (все пункты), new (только полученные после прошлого душа)

setting-zone-mutations-most_points = Предел пунктов мутации у одного мутанта
setting-zone-mutations-starting_points = Минимум пунктов мутации, с которым мутант выходит на вылазку

setting-zone-fights-surprise = Прибавка к инициативе стороне, заставшей врага врасплох
setting-zone-fights-stunt_initiative = Прибавка к инициативе за трюк «перехватить инициативу»
setting-zone-fights-hustle_initiative = Прибавка к инициативе за ход из двух маневров
setting-zone-fights-knocked_down_initiative = Изменение инициативы у сбитого с ног
setting-zone-fights-shoot_arms_length = Модификатор стрельбы на нулевой дистанции, в кубах
setting-zone-fights-shoot_near = Модификатор стрельбы на ближней дистанции, в кубах
setting-zone-fights-shoot_short = Модификатор стрельбы на средней дистанции, в кубах
setting-zone-fights-shoot_long = Модификатор стрельбы на дальней дистанции, в кубах
setting-zone-fights-flee_near = Модификатор проворства при бегстве с ближней дистанции, в кубах
setting-zone-fights-flee_short = Модификатор проворства при бегстве со средней дистанции, в кубах
setting-zone-fights-unarmed_damage = Урон от удара выжившего голыми руками, в пунктах
setting-zone-fights-cover_chance = Шанс (0–1), что на полосе поля боя есть укрытие, если его даёт местность
setting-zone-fights-debris_chance = Шанс (0–1), что на поле боя лежит подручное оружие
setting-zone-fights-most_rounds = Через сколько раундов враги теряют интерес и уходят

setting-zone-wellbeing-rest_hours = Часы отдыха, возвращающие по пункту каждой характеристики
setting-zone-wellbeing-sleep_hours = Сколько часов сна нужно в сутки, чтобы не было недосыпания
setting-zone-wellbeing-meal_hour = Час суток, когда тратятся порции и подсчитывается сон
setting-zone-wellbeing-cold_check_hours = Часы между проверками на переохлаждение в холодную погоду

setting-zone-load-slots_per_strength = Ячеек нагрузки за пункт полного Телосложения
setting-zone-load-rations_per_slot = Порций еды или воды в одной ячейке нагрузки
setting-zone-load-bullets_per_slot = Патронов в одной ячейке нагрузки

setting-zone-travel-cross_minutes = Минуты на то, чтобы днём пешком пересечь новый сектор, не исследуя его
setting-zone-travel-dusk_hour = Час суток, когда наступает ночь
setting-zone-travel-dawn_hour = Час суток, когда кончается ночь
setting-zone-travel-sight = Обзор ясным днём, в секторах (ночью и в тумане — 1)
setting-zone-travel-weather_hours = Среднее время между бросками на погоду, в часах

setting-zone-threats-near_ark = Шанс угрозы (0–1) при исследовании сектора рядом с Ковчегом
setting-zone-threats-per_sector = Прибавка к шансу угрозы (0–1) за каждый следующий сектор от Ковчега
setting-zone-threats-most = Предел дневного шанса угрозы (0–1) в секторе
setting-zone-threats-crossing_share = Доля (0–1) шанса угрозы при пересечении нового сектора
setting-zone-threats-known_ground_share = Доля (0–1) шанса угрозы при пересечении уже пройденного сектора
setting-zone-threats-camp_share = Доля (0–1) шанса угрозы во время отдыха
setting-zone-threats-night_factor = Множитель шанса угрозы, когда отряд идёт или исследует ночью
setting-zone-threats-sectors_per_extra_foe = Через сколько секторов от начала своих мест стая растёт на одного врага
setting-zone-threats-read_bonus = Кубы к убеждению после успешной проверки знания людей

setting-zone-finds-artifact_per_sector = Прибавка к шансу артефакта (0–1) за каждый сектор от Ковчега
setting-zone-finds-gear = Шанс (0–1) найти снаряжение при исследовании сектора; в кампании — что в секторе есть место со снаряжением
setting-zone-finds-cache = Шанс (0–1) найти в секторе запертый тайник (нужна проверка силы); в кампании — что там есть место, которое открывается другим
setting-zone-finds-tainted_food = Шанс (0–1), что найденная еда заражена
setting-zone-finds-rations_per_success = Чистых порций за успех в охоте или в разборе заражённой еды

setting-zone-search-turns = Сколько ходов длятся поиски
setting-zone-search-landmark_turns = Сколько ходов длятся поиски в ориентире
setting-zone-search-fewest_spots = Наименьшее число мест в секторе
setting-zone-search-most_spots = Наибольшее число мест в секторе, не считая места с целью
setting-zone-search-nearest = Наименьшее число шагов до беды в начале поисков
setting-zone-search-farthest = Наибольшее число шагов до беды в начале поисков
setting-zone-search-relic_share = Доля шанса артефакта, с которой в секторе есть место с диковиной
setting-zone-search-lair_relic = Шанс (0–1), что в логове лежит артефакт
setting-zone-search-finds_a_die = Сколько находок в добыче отнимают один куб при бегстве
setting-zone-search-withdraw_minutes = Минуты на отход от края сектора в кампании
setting-zone-search-ration_share = Доля порций на вылазку, которую в кампании выделяет Ковчег

setting-zone-leads-wanted = Число наводок возле пути к каждой цели
setting-zone-leads-detour = Наибольший крюк ради наводки, в секторах
setting-zone-leads-richer = Во сколько раз место по наводке богаче обычного

setting-zone-hunters-chance = Шанс, что ограбленные или прогнанные существа пустятся в погоню
setting-zone-hunters-most = Наибольшее число охотников разом
setting-zone-hunters-hours_a_sector = За сколько часов охотник проходит сектор
setting-zone-hunters-head_start_hours = Через сколько часов охотник берёт след

setting-zone-meetings-more_foes = Прибавка к числу врагов в стае в кампании, до её обычного предела
setting-zone-meetings-toll_factor = Во сколько раз дороже откуп в кампании
setting-zone-meetings-sneak_past_brutes = Кубы к скрытности против костоломов
setting-zone-meetings-sneak_in_the_dark = Кубы к скрытности, чтобы прокрасться ночью или в тумане
setting-zone-meetings-menace_thieves = Кубы к запугиванию против воров

setting-zone-intents-chance = Шанс, что враг замыслит что-то кроме обычной атаки
setting-zone-intents-damage = Прибавка к урону подготовленной атаки
setting-zone-intents-dice = Прибавка к кубам подготовленной атаки
setting-zone-intents-guard = Броня врага в обороне
setting-zone-intents-snatched = Сколько припасов вор выхватывает в бою

setting-zone-map-width = Ширина карты, в секторах
setting-zone-map-height = Высота карты, в секторах
setting-zone-map-districts = На сколько районов, каждый со своей местностью, делится карта
setting-zone-map-bridges = Наибольшее число мостов через реку
setting-zone-map-scar_share = Доля (0–1) секторов, превращённых в завалы
setting-zone-map-rot_0_share = Доля (0–1) секторов с уровнем заражения 0
setting-zone-map-rot_2_share = Доля (0–1) секторов с уровнем заражения 2
setting-zone-map-rot_3_share = Доля (0–1) секторов с уровнем заражения 3
setting-zone-map-safe_distance = Радиус вокруг Ковчега, в секторах, где уровень заражения всегда 1
setting-zone-map-known_distance = Радиус вокруг Ковчега, в секторах, нанесённый на карту с начала игры

setting-zone-ark-start_hour = Час суток, когда начинается игра и кончается отдых в Ковчеге
setting-zone-ark-level = Уровень развития Ковчега в начале игры
setting-zone-ark-goal_distance = Секторов от Ковчега до первого ориентира и, примерно, до первых целей
setting-zone-ark-shower_water = Порций воды со склада на душ для одного выжившего
setting-zone-ark-kit_spare_days = Дни еды и воды в обычном запасе сверх расчёта для цели
setting-zone-ark-kit_food_days = На сколько дней еды в обычном запасе; -1 — по расчёту, с лишними днями
setting-zone-ark-kit_water_days = На сколько дней воды в обычном запасе; -1 — по расчёту, с лишними днями
setting-zone-ark-kit_bullets = Патронов в обычном запасе, на весь отряд
setting-zone-ark-repair_hours = Часы на попытку починить одну вещь
setting-zone-ark-repair_scrap = Сколько штук утиля нужно на починку одной вещи
setting-zone-ark-haggle_discount = Скидка (0–1) за каждый успех в торге, всего не больше 0.6

setting-zone-campaign-people = Численность Народа в Ковчеге в начале игры
setting-zone-campaign-fewest_people = Если людей станет меньше этого числа, Ковчег погибнет
setting-zone-campaign-deaths_a_day = Смертей от колодца за день (в щадящем режиме — за два дня)
setting-zone-campaign-famine_deaths = Добавочные смерти в Ковчеге за день, когда не хватило припасов
setting-zone-campaign-famine_days = Сколько дней голода подряд губят Ковчег (в щадящем режиме — вдвое больше)
setting-zone-campaign-food_a_day = Порций еды, которые Народ тратит за день (в щадящем режиме — за два)
setting-zone-campaign-water_a_day = Порций воды, которые Народ тратит за день (в щадящем режиме — за два)
setting-zone-campaign-trail_length = Число ориентиров на следе, считая последний
setting-zone-campaign-road_level = Уровень развития, открывающий последний ориентир
setting-zone-campaign-straggler_days = Через сколько дней павший добирается домой

setting-zone-roster-party = Число выживших в полном отряде
setting-zone-roster-most = Число выживших в отряде и в резерве, при котором наём закрыт
setting-zone-roster-reserves = Выживших в резерве Ковчега при старте с готовым отрядом
setting-zone-roster-recruits = Сколько новобранцев предлагают за раз
setting-zone-roster-recruit_bullets = Цена новобранца, в патронах
setting-zone-roster-experience_a_level = Пункты опыта на повышение навыка на один уровень
setting-zone-roster-best_skill = Наибольший уровень, до которого можно развить навык

setting-zone-scenes-exploring = Шанс (0–1) сцены после исследования сектора
setting-zone-scenes-crossing = Шанс (0–1) сцены после пересечения нового сектора
setting-zone-scenes-known_ground = Шанс (0–1) сцены после пересечения уже пройденного сектора
setting-zone-scenes-camp = Шанс (0–1) сцены после отдыха в Зоне

setting-klondike-hot_ground = Когда земля облучает: always (всегда), moving (в пути, но не на привале)
setting-klondike-fire = Огонь на упавшем: burns_on (горит дальше), goes_out (гаснет)
setting-klondike-minus_d6 = Что значит −d6: drop (бросить лишний куб и убрать старший), subtract (вычесть d6)

setting-klondike-fights-aim = Бонус к броску атаки за маневр, потраченный на прицеливание
setting-klondike-fights-shoot_arms_length = Модификатор броска при выстреле на нулевой дистанции
setting-klondike-fights-shoot_near = Модификатор броска при выстреле на ближней дистанции
setting-klondike-fights-shoot_short = Модификатор броска при выстреле на средней дистанции
setting-klondike-fights-shoot_long = Модификатор броска при выстреле на дальней дистанции
setting-klondike-fights-surprise = Прибавка к инициативе стороне, заставшей врага врасплох
setting-klondike-fights-most_rounds = Через сколько раундов враги теряют интерес и уходят

setting-klondike-body-first_aid_dice = Сколько d6 лечит первая помощь (не больше урона от свежих ран)
setting-klondike-body-rest_hours = Часы отдыха, за которые лечится d6 урона
setting-klondike-body-roll_bonus = Бонус к броску Ловкости, чтобы сбить пламя, катаясь по земле
setting-klondike-body-drag_penalty = Модификатор физических проверок у того, кто тащит раненого
setting-klondike-body-kg_a_load = Килограммов на один пункт нагрузки
setting-klondike-body-least_load = Наименьшая нагрузка в пунктах, даже налегке
setting-klondike-body-belt = Сколько вещей помещается у старателя на поясе

setting-klondike-routes-trap = Шанс (0–1) ловушки за час пути
setting-klondike-routes-meeting = Базовый шанс (0–1) встречи за час пути без ловушки
setting-klondike-routes-meeting_a_depth = Прибавка к шансу встречи за час (0–1) за каждый маршрут от лагеря
setting-klondike-routes-scene = Шанс (0–1) сцены за час пути без ловушки и встречи
setting-klondike-routes-camp_meeting = Шанс (0–1) встречи за весь привал
setting-klondike-routes-camp_scene = Шанс (0–1) сцены в конце привала, если его не прервали
setting-klondike-routes-depths_per_extra_foe = Через сколько маршрутов от начала своих мест в стае на врага больше

setting-klondike-map-depth = Маршрутов от лагеря до Сердца по кратчайшему пути
setting-klondike-map-breadth = Число мест на каждом удалении от лагеря (в первом ряду на одно меньше)
setting-klondike-map-site_share = Шанс (0–1), что в месте есть объект; хотя бы один в каждом ряду есть всегда
setting-klondike-map-long_share = Шанс (0–1), что маршрут длиннее на d6 часов; изредка — ещё на d6
setting-klondike-map-heat = Множитель роста радиации на пути к Сердцу

setting-klondike-sites-hours = Часы тяжёлого труда на поиск входа в объект
setting-klondike-sites-sight = Обзор внутри объекта, в метрах
setting-klondike-sites-bolt_metres = Дальность броска болта, в метрах
setting-klondike-sites-run_up_metres = Длина разбега для прыжка, в метрах
setting-klondike-sites-real_signs = Доля (0–1) смутных следов, за которыми и правда искажение
setting-klondike-sites-artifact = Шанс (0–1) артефакта в каждой части объекта
setting-klondike-sites-map = Примерный шанс (0–1), что на объекте лежит карта
setting-klondike-sites-near_metres = Граница ближней дистанции в бою на объекте, в метрах
setting-klondike-sites-short_metres = Граница средней дистанции в бою на объекте, в метрах
setting-klondike-living-pieces = Число заготовок на каждом живом объекте
setting-klondike-living-spare_rounds = Раунды до всплеска сверх пути к дальней находке и обратно
setting-klondike-living-surge_rounds = Длительность всплеска, в раундах
setting-klondike-living-heart_rounds = Предел раундов до всплеска после того, как поднята Полярка
setting-klondike-living-surge_every = Раунды между волнами всплеска
setting-klondike-living-surge_times = На сколько умножается d6 мЗв за каждую волну всплеска
setting-klondike-living-shut_hours = Сколько часов после всплеска нельзя войти на объект
setting-klondike-living-turnaround_rounds = Раунды на то, чтобы выйти с объекта, разгрузиться и войти снова
setting-klondike-living-watch_rounds = Раунды наблюдения, чтобы узнать ритм искажения без навыка Науки
setting-klondike-living-quiet_rounds = На сколько раундов затихает искажение, ударив или получив подачку
setting-klondike-living-heavy_load = Нагрузка, с которой ломаются доски и не затягивает «слив»
setting-klondike-living-filter_rounds = На сколько раундов в газе хватает фильтра на живых объектах
setting-klondike-living-throw_metres = Дальность броска лёгкой вещи, в метрах
setting-klondike-living-smash_rounds = Раунды на то, чтобы разбить ящики без кувалды
setting-klondike-living-cover = Модификатор выстрела по тому, кто за ящиками или решёткой

setting-klondike-camp-start_hour = Час, когда начинаются игра и каждый день и тратятся еда и вода
setting-klondike-camp-crew = Число старателей в полном отряде
setting-klondike-camp-money = Деньги отряда в начале игры, в бонах
setting-klondike-camp-goal_distance = Примерное число маршрутов от лагеря до целей первых контрактов
setting-klondike-camp-contracts_for_key = Сколько контрактов нужно выполнить ради ключа от Сердца
setting-klondike-camp-resale = Доля (0–1) цены при продаже снаряжения; находки идут за полную цену
setting-klondike-camp-barter_discount = Скидка (0–1) в лавке после успешной проверки Торговли
setting-klondike-camp-hire_price = Цена найма старателя, в бонах
setting-klondike-camp-repair_price = Цена починки одной вещи, в бонах
setting-klondike-camp-treatment_price = Цена недели лечения от облучения для одного старателя, в бонах
setting-klondike-camp-map_price = Цена карты, в бонах
setting-klondike-camp-map_routes = Сколько маршрутов открывает карта, купленная или найденная
setting-klondike-camp-kit_spare_days = Дни еды и воды в обычном запасе сверх расчёта для контракта
setting-klondike-camp-kit_food_days = На сколько дней еды в обычном запасе; -1 — по расчёту, с лишними днями
setting-klondike-camp-kit_water_days = На сколько дней воды в обычном запасе; -1 — по расчёту, с лишними днями
setting-klondike-camp-straggler_days = Через сколько дней павший добирается в лагерь в щадящем режиме
setting-klondike-trips-litres_a_head = Сколько литров может набрать каждый старатель в лавке или у колодца
setting-klondike-trips-well_share = Доля (0–1) мест с колодцем
setting-klondike-trips-twist = Доля (0–1) контрактов с особым условием
setting-klondike-trips-forfeit = Неустойка за второй контракт: доля (0–1) платы за него
setting-klondike-trips-race_bonus = Доля, на которую плата за второй контракт выше обычной
setting-klondike-trips-rival_hours = Сколько лишних часов соперники тратят на прямую дорогу
setting-klondike-trips-rumour_price = Цена слуха, в бонах
setting-klondike-trips-favour = Скидка (0–1) за каждый пункт расположения
setting-klondike-trips-home_scene = Шанс (0–1) сцены при возвращении в лагерь
setting-klondike-trips-road_scene = Шанс (0–1) сцены в каждом месте во время гонки или с Поляркой
setting-klondike-trips-emission_days = Сутки между выбросами, плюс-минус одни
setting-klondike-trips-lodestar_hours = Часы между выбросами, когда Полярка вынесена из Сердца
setting-klondike-trips-emission_times = На сколько умножается d6 мЗв для отряда, застигнутого выбросом на маршруте
setting-klondike-trips-closed_routes = Сколько маршрутов закрывает выброс
setting-klondike-trips-heated_routes = Сколько маршрутов выброс делает на ступень горячее
setting-klondike-growth-experience = Опыт, нужный для урока
setting-klondike-growth-skill_price = Цена урока навыка: это число, умноженное на новый уровень плюс два
setting-klondike-growth-knack_price = Цена сноровки, в бонах
setting-klondike-growth-best_skill = Наибольший уровень навыка, который дают уроки
setting-klondike-growth-knacks = Сколько сноровок может выучить старатель
setting-klondike-growth-shock = Шанс (0–1), что потрясение изменит черту
setting-klondike-start = Начало кампании: debtors, discharged или heirs

setting-klondike-debt-days = Дней между взносами (в щадящем режиме — вдвое больше)
setting-klondike-debt-first = Первый взнос, в бонах
setting-klondike-debt-growth = На сколько бон каждый взнос больше предыдущего
setting-klondike-debt-payments = Число взносов; последний — весь долг, его покроет только Полярка
setting-klondike-debt-penalty = Пеня: доля от невыплаченной части взноса, которая к ней прибавляется

setting-bot-push = Риск: never (нет), wise (провал, если неопасно), failed (провал), always
setting-bot-night = Идёт ли бот по Зоне ночью: true (да), false (нет)
setting-bot-force_march = Привычен ли боту форсированный марш в Клондайке: true (да), false (нет)
setting-bot-turn_back = Доля (0–1) здоровья отряда, при которой бот идёт домой; 0 — никогда
setting-bot-wary = Обходит ли бот бои, Гниль и опасности: true (да), false (нет)
setting-bot-style = Бот в Зоне: careful (осторожен), quiet (тих), violent (зол), greedy (алчен)
setting-bot-encounters = Встречи в Зоне: weigh (по прогнозу) или всегда menace, sneak, fight
setting-bot-spots = Места: weigh (по прогнозу), richest (богатые), lair (логово), no_lair
setting-bot-ways = Путь в кампании: weigh (по прогнозу), quickest (самый быстрый)
setting-bot-seconds = Второй контракт: weigh (по прогнозу), always (всегда), never (никогда)
setting-bot-loot = Находки на объекте: weigh (по прогнозу), prize (по контракту), all (все)
setting-bot-obstacles = Преграды: weigh (по прогнозу), rush (напролом), round (в обход)
setting-bot-searches = Предел секторов или объектов, исследуемых ботом по пути за вылазку, не считая тех, куда ведёт нужда или наводка


setting-zone-start = Начало кампании: well, hold, feud или lamp
setting-zone-rung = Ступень сложности, от 0 до 5
setting-zone-growth-most_talents = Сколько талантов может получить выживший
setting-zone-growth-talents_a_stay = Сколько талантов выбирают за одно возвращение
setting-zone-growth-rot_a_mutation = Сколько всего пунктов Гнили дают мутанту новую мутацию
setting-zone-growth-most_mutations = Сколько мутаций самое большее даёт Гниль
setting-zone-growth-shock_chance = Шанс (0–1), что травма, болезнь или победа меняет черту
setting-zone-growth-speaks = Шанс (0–1), что кто-то подаст голос, когда есть повод
setting-zone-arc-trail_spread = На сколько секторов ориентир бывает ближе или дальше
setting-zone-arc-second_act = После скольких знаков начинается второй акт
setting-zone-arc-third_act = После скольких знаков начинается третий акт
setting-zone-arc-homecoming = Шанс (0–1) события при возвращении
setting-zone-arc-friend = Какая приязнь делает другом, а ниже нуля — врагом
setting-zone-arc-fewest_crises = Наименьшее число испытаний в исходе
setting-zone-arc-most_crises = Наибольшее число испытаний в исходе
setting-zone-arc-lost_battle = Сколько людей гибнет, если бой за обоз проигран
setting-zone-arc-kept_scrap = Сколько хлама не продают при закупке
setting-zone-arc-kept_bullets = Сколько патронов не тратят при закупке
setting-zone-arc-stocked_days = На сколько дней закупают припасы

setting-zone-arc-mild_crises = Наибольшее число лёгких испытаний
setting-zone-arc-must_get_through = Доля (0–1) людей, которые должны дойти
setting-zone-arc-wagons_hold = Сколько еды, воды и патронов (каждого) берёт обоз
setting-zone-arc-efforts = Сколько раз за исход выручат постройки и друзья
setting-zone-arc-people_a_die = На сколько людей в обозе проверка теряет куб
setting-table-roll = Минут на проверку или переброс вне боя
setting-table-party_roll = Минут на бросок, который делают все разом, например на Гниль или облучение
setting-table-fight = Минут на подготовку боя
setting-table-turn = Минут на любой ход в бою вместе с его проверками
setting-table-played_scene = Минут на сцену, не считая её проверок
setting-table-meeting = Минут на встречу, которая обошлась без боя
setting-table-crossing = Минут на описание сектора или маршрута при каждом проходе
setting-table-search = Минут на исследование сектора
setting-table-camp = Минут на ночёвку
setting-table-room = Минут на каждое помещение объекта в Клондайке
setting-table-hazard = Минут на каждый вид опасности на объекте, не считая проверок
setting-table-estimate = Множитель для минут, указанных в вылазке или сцене
setting-table-overhead = Минут на сборы, перерыв и завершение в четырёхчасовой игре
setting-table-check = Только если задано: минут на каждую проверку или переброс, и в бою тоже, вместо table.roll
setting-table-fight_turn = Только если задано: минут на ход без его проверок, вместо table.turn и table.fight
setting-table-scene = Только если задано: минут на сцену или любую встречу, вместо table.played_scene и table.meeting
setting-table-sector = Только если задано: минут на сектор или маршрут, вместо table.crossing, table.search и table.camp
setting-table-site = Только если задано: минут на каждый заход на объект, вместо table.room и table.hazard
setting-table-rot_roll = Только если задано: минут на каждый бросок на Гниль, защиту или облучение, вместо table.party_roll
