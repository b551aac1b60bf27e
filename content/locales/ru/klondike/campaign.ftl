### The Klondike's campaign: contracts, rumours, emissions, faces, lessons and starts. This Russian text is model-written.

option-second_contract = { $chosen ->
        [yes] Сменить второй контракт
       *[no] Второй контракт
    }
option-hand_back = Без второго контракта
option-to_second = Ко второй цели
option-other_way = { $how ->
        [quick] …коротким путём
        [rumour] …следуя слуху
       *[well] …через колодец
    }
option-sit_out = Переждать выброс
option-buy_rumour = Купить слух
option-training = Уроки
option-pupil = { $who }
option-lesson = { $what }

fact-hurried = через { TIME($seconds) } плата вдвое меньше
fact-fragile = хрупкое: полцены, если кто-то упадёт или потеряет сознание
fact-burden = пока несёте, у всех: { $facts }
fact-reward = и { $facts }
fact-goods = { $kg } кг
fact-client = заказчик: { $face }
fact-adds-hours = { $hours ->
        [0] по пути
       *[other] крюк ~{ $hours } ч
    }{ $dose ->
        [0] {""}
       *[other] , +{ $dose } мЗв
    }
fact-rival = соперники дойдут за { TIME($seconds) }, неустойка { $forfeit }
fact-rival-first = соперники будут у цели через { TIME($seconds) }
fact-emission = выброс через { TIME($seconds) }{ $times ->
        [0] , вы в укрытии
       *[other] : на маршруте d6×{ $times } мЗв
    }
fact-caught-out = выброс через { TIME($seconds) } { $likely ->
        [yes] застанет
       *[no] может застать
    } в пути: d6×{ $times } мЗв
fact-closes = путь закроется через { TIME($seconds) }
fact-night-out = ночёвка на маршруте: ~{ $dose } мЗв
fact-way-dose = { $dose ->
        [0] без облучения
       *[other] ~{ $dose } мЗв
    }
fact-rumoured = { NOM($item) } ({ $worth }), { $chance ->
        [1] наверняка
       *[other] шанс { PERCENT($chance) }
    }
fact-along = { $sites ->
        [0] { "" }
       *[other] { PLURAL($sites, "объект", "объекта", "объектов") }{ $wells ->
            [0] { "" }
           *[other] ,{ " " }
        }
    }{ $wells ->
        [0] { "" }
        [1] колодец
       *[other] { PLURAL($wells, "колодец", "колодца", "колодцев") }
    }
fact-needs-days = идти { $days } сут
fact-skill-gain = уровень { $level }: { SIGNED($amount) } к проверкам
fact-trait-canteen = запас воды больше на { $amount } л
fact-trait-dowsing = находит { $amount } л воды на каждой ночёвке
fact-trait-trade = находки продаются на { PERCENT(ABS($amount)) } { SIGN($amount) ->
        [minus] дешевле
       *[plus] дороже
    }
fact-trait-rumours = ещё { PLURAL($amount, "слух", "слуха", "слухов") } при каждом возвращении
fact-trait-aid = первая помощь лечит на { $amount }d6 больше
fact-effect-regard = { $face } { SIGNED($amount) }
fact-effect-rival = соперники { SIGN($hours) ->
        [minus] выигрывают
       *[plus] теряют
    } { ABS($hours) } ч
fact-effect-rumour = слух
fact-effect-mark = новая черта: { $trait }
fact-effect-experience = опыт +{ $amount }

# The party panel is 28 characters wide.
ui-emission = Выброс через { TIME($seconds) }
ui-rival = Соперники: { TIME($seconds) }
ui-hurry = { $late ->
        [yes] Срок вышел: полцены
       *[no] Срок: { TIME($seconds) }
    }
ui-goal-taken = соперники успели первыми
ui-well = колодец
ui-face = { $face } ({ SIGNED($favour) }): { SPEECH($line) }
mark-well = колодец
mark-rumour = слух
mark-closed = закрыт или закроется

event-started_as = { $about }
event-said = { $who }: { SPEECH($line) }
event-trait_changed = { $who } уже не { GENDER($who) ->
        [f] та, что прежде
       *[m] тот, что прежде
    }. Новая черта: { $trait }.
event-goods_spoiled = Внутри что-то звякнуло. Теперь за { ACC($item) } дадут полцены.
event-contract_forfeited = Второй контракт не выполнен, и контора удерживает { AMOUNT($money, "supply-chits", "acc") }.
event-favour_shifted = { $face } теперь относится к вам { SIGN($amount) ->
        [minus] холоднее
       *[plus] теплее
    }{ $share ->
        [0] .
       *[other] : { $service } на { PERCENT(ABS($share)) } { SIGN($share) ->
            [minus] хуже
           *[plus] лучше
        } обычного.
    }
event-rumour_heard = { $source ->
        [0] Пьяный божится
        [1] Старожил слышал
       *[2] Один человек видел своими глазами
    }: есть такое место, { NOM($place) }, и лежит там { NOM($item) } (цена { $worth }).
event-rumour_tested = { $true ->
        [yes] Слух не соврал: здесь и правда лежит { NOM($item) }.
       *[no] Обещали { ACC($item) }, но детектор молчит. А ведь за эту байку кому-то налили.
    }
event-rival_won = Там, где на карте { NOM($place) }, взлетает зелёная ракета. Артель Галки успела первой, и второй контракт теперь её.
event-rival_beaten = Чужих следов нет. Вы обогнали артель Галки на { TIME($seconds) }, и работа ваша.
event-emission_struck = Небо лиловеет, как синяк: выброс! { $caught ->
        [yes] Он застаёт отряд на открытом месте.
       *[no] Отряд в укрытии.
    } Горячие пятна сместились, а оставшиеся позади объекты снова полны.{ $closed ->
        [0] { "" }
       *[other] { " " }Перекрыло { PLURAL($closed, "знакомый маршрут", "знакомых маршрута", "знакомых маршрутов") }.
    }
event-lodestar_woke = Под открытым небом Полярка начинает гудеть. Дозиметры смолкают, компасы сходят с ума. Теперь выбросы пойдут каждые { $hours } ч и будут норовить отрезать вам дорогу домой.
event-ready_to_learn = { $who } { COUNT($who) ->
        [one] может
       *[other] могут
    } взять урок: опыта хватает.
event-lesson_taken = { $who } платит { AMOUNT($price, "supply-chits", "acc") } за урок: { $what }{ $level ->
        [none] { "" }
       *[other] { " " }{ $level }
    }.
chronicle-rival-won = { NOM($where) }: артель Галки успевает первой.
chronicle-lodestar = Полярка вынесена из Сердца.
service-contracts = плата по контрактам
service-shop = цены в лавке
service-clinic = цена лечения
service-training = цена уроков
service-rumours = цена слухов

face-carbon = Копирка
    .acc = Копирку
    .gen = Копирки
    .gender = f
about-face-carbon = Конторщица. У неё есть копия всего, и говорят, что она сама — копия.
face-makeweight = Довесок
    .acc = Довеска
    .gen = Довеска
about-face-makeweight = Лавочник. Его палец так давно лежит на весах, что внесён в опись.
face-doctor = доктор Авось
    .acc = доктора Авося
    .gen = доктора Авося
about-face-doctor = Не потерял ни одного больного: помнит, где каждый похоронен.
face-cotter = дед Шплинт
    .acc = деда Шплинта
    .gen = деда Шплинта
about-face-cotter = Сделал сорок ходок. Что из них вынес, тому и учит, не вставая с нижней койки.
face-latch = тётка Щеколда
    .acc = тётку Щеколду
    .gen = тётки Щеколды
    .gender = f
about-face-latch = Сидит на воротах, считает ушедших и вернувшихся, а разницу продаёт как новости.

start-debtors = Должники
about-start-debtors = Трое подписали не читая и получили аванс, на который уже идут проценты.
start-discharged = Выписанные
about-start-discharged = Троих бывалых выписали из лазарета, чтобы освободить койки. Дело они знают, свинцовый комбинезон у них есть, но и дозы при них.
start-heirs = Наследницы
about-start-heirs = Две сестры унаследовали от отца три артефакта и долг, которого ими не покрыть. Третья койка пуста, а нанять человека не на что.
name-klyukva = Клюква
    .acc = Клюкву
    .gen = Клюквы
    .dat = Клюкве
    .gender = f
name-utyug = Утюг
    .acc = Утюга
    .gen = Утюга
    .dat = Утюгу
name-gradus = Градус
    .acc = Градуса
    .gen = Градуса
    .dat = Градусу
name-igolka = Иголка
    .acc = Иголку
    .gen = Иголки
    .dat = Иголке
    .gender = f
name-nitka = Нитка
    .acc = Нитку
    .gen = Нитки
    .dat = Нитке
    .gender = f
trait-glowing = свечение
about-trait-glowing = Читает в постели без лампы, а близкое искажение чует пломбами.

fact-contract-medicines = Отнести лекарства: { NOM($place) }
purpose-contract-medicines = доставить лекарства
done-contract-medicines = Из землянки высовывается рука, расписывается и забирает ящик. Пальцев на ней шесть, и шестой совсем новый.
fact-contract-effects = Забрать вещи: { NOM($place) }
purpose-contract-effects = забрать вещи погибшего
fact-contract-specimen = Поймать образец: { NOM($place) }
purpose-contract-specimen = добыть живой образец
item-medicine_chest = ящик лекарств
    .gen = ящика лекарств
    .gender = m
about-item-medicine_chest = В основном йод и бланки, чтобы записать, что он не помог.
item-last_effects = вещмешок погибшего
    .gen = вещмешка погибшего
    .gender = m
about-item-last_effects = Вдове нужна фотография. Компании — сапоги.
item-live_specimen = живой образец
    .gen = живого образца
    .gender = m
about-item-live_specimen = Банка с дырочками для воздуха. Из дырочек дует.
item-jerrycan = канистра
    .acc = канистру
    .gen = канистры
    .gender = f
about-item-jerrycan = Ещё восемь литров. Отдают тем, что в ней держали до войны.
