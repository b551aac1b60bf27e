item-binoculars = бинокль
    .gender = m
about-item-binoculars = Далёкое становится близким, но не кусается: мечта любого разведчика.
look-binoculars = сросшиеся бутылки
    .gender = pl
about-look-binoculars = С обоих концов заткнуты стеклом. Заглянешь — товарищи делаются крошечными.

item-car_jack = домкрат
    .gender = m
about-item-car_jack = Покачай рычаг — и любая дверь в Зоне передумает.
look-car_jack = железный кузнечик
    .acc = железного кузнечика
    .gender = m
about-look-car_jack = Если долго дёргать его за ногу, он медленно встаёт на цыпочки.

item-multitool = мультитул
    .gender = m
about-item-multitool = Целая мастерская, которая умещается в кулаке. Даже со штопором.
look-multitool = стальной жук
    .acc = стального жука
    .gender = m
about-look-multitool = Лапки поджаты, их много, и ни одна не похожа на другую.

item-stethoscope = стетоскоп
    .gender = m
about-item-stethoscope = Лекарь слышит, что у больного не так, и резать для этого не нужно.
look-stethoscope = двухвостая змейка
    .acc = двухвостую змейку
    .gender = f
about-look-stethoscope = Вместо головы холодная бляшка, а хвосты так и лезут в уши.

item-megaphone = мегафон
    .gender = m
about-item-megaphone = Что в него ни скажи, выходит приказ.
look-megaphone = воронка с курком
    .acc = воронку с курком
    .gender = f
about-look-megaphone = Явно оружие, только стреляло чем-то очень широким.

item-encyclopedia = детская энциклопедия
    .acc = детскую энциклопедию
    .gender = f
about-item-encyclopedia = Как всё устроено, с картинками, для самых маленьких. Нам в самый раз.
look-encyclopedia = кирпич с картинками
    .gender = m
about-look-encyclopedia = На каждом листе что-нибудь разрезано пополам, а рядом радуется сова.

item-calculator = калькулятор
    .gender = m
about-item-calculator = Покажи торговцу число в окошке, и спорить он перестанет.
look-calculator = зубастая плитка
    .acc = зубастую плитку
    .gender = f
about-look-calculator = На солнце в окошке появляется яичко, но никто не вылупляется.

item-night_goggles = очки ночного видения
    .gender = pl
about-item-night_goggles = Любая тень зеленеет и выдаёт всё, что прятала.
look-night_goggles = улиткины глаза
    .gender = pl
about-look-night_goggles = Древние привязывали их к голове. Видимо, хотели нравиться улиткам.

item-fire_axe = пожарный топор
    .gender = m
about-item-fire_axe = Сделан для дверей, но не привередлив.
look-fire_axe = красный идол
    .gender = m
about-look-fire_axe = Висел на стене под стеклом. Должно быть, святыня, хоть и с лезвием.

item-nail_gun = гвоздомёт
    .gender = m
about-item-nail_gun = Приколачивает через всю комнату, а гвоздей в Зоне хватает.
look-nail_gun = жёлтый дятел
    .acc = жёлтого дятла
    .gender = m
about-look-nail_gun = Голова тяжёлая, а брюхо набито крошечными копьями.

item-shotgun = двустволка
    .acc = двустволку
    .gender = f
about-item-shotgun = Кто подошёл слишком близко, отправляется обратно тем же путём.
look-shotgun = дудка на двоих
    .acc = дудку на двоих
    .gender = f
about-look-shotgun = Ломается пополам, и хоть бы что. Дули в оба отверстия — не играет.

item-chainsaw = цепная пила
    .acc = цепную пилу
    .gender = f
about-item-chainsaw = Решает любой спор, но о споре узнаёт вся округа.
look-chainsaw = языкастый ящик
    .gender = m
about-look-chainsaw = Зубы растут прямо на языке. Дёрнешь за хвост — рычит.

item-stun_baton = электродубинка
    .acc = электродубинку
    .gender = f
about-item-stun_baton = Лёгкое касание — и собеседнику нужно время подумать.
look-stun_baton = палка с осой внутри
    .acc = палку с осой внутри
    .gender = f
about-look-stun_baton = Для дубины легковата. Кто лизнул конец, рассказывать не хочет.

item-scoped_rifle = винтовка с прицелом
    .acc = винтовку с прицелом
    .gender = f
about-item-scoped_rifle = Заканчивает бой раньше, чем противник о нём услышит.
look-scoped_rifle = костыль с глазком
    .gender = m
about-look-scoped_rifle = На кого в глазок ни глянь, тот уже помечен крестиком.

item-running_shoes = кроссовки
    .gender = pl
about-item-running_shoes = Древние бегали, даже когда за ними не гнались. У вас выйдет ещё лучше.
look-running_shoes = полосатые гнёзда
    .gender = pl
about-look-running_shoes = Мягкие, по ноге, а сверху зачем-то вплетены длинные червяки.

item-crash_helmet = мотошлем
    .gender = m
about-item-crash_helmet = Хуже слышно, что в тебя летит, зато и прилетает мягче.
look-crash_helmet = котелок с окошком
    .gender = m
about-look-crash_helmet = Изнутри обит мягким. Видно, суп варили очень нежный.

item-goalie_pads = вратарские доспехи
    .gender = pl
about-item-goalie_pads = Броня человека, чья работа была в том, чтобы в него попадали.
look-goalie_pads = матрас с рукавами
    .gender = m
about-look-goalie_pads = На спине номер, изнутри пахнет застарелым страхом.

item-ballistic_vest = бронежилет
    .gender = m
about-item-ballistic_vest = Превращает смертельный выстрел в синяк, которым можно хвастаться.
look-ballistic_vest = тяжёлый слюнявчик
    .gender = m
about-look-ballistic_vest = Рукавов нет, не греет, а внутрь кто-то зашил тарелки.

item-loader_frame = экзоскелет грузчика
    .gender = m
about-item-loader_frame = Стальные руки и ноги таскают за вас и докладывают о каждом шаге.
look-loader_frame = запасной скелет
    .gender = m
about-look-loader_frame = Жёлтый, без черепа и, судя по лямкам, носился снаружи.

item-foil_blanket = спасательное одеяло
    .gender = n
about-item-foil_blanket = Тепло держит, Гниль отчасти тоже, вот только шуршит без умолку.
look-foil_blanket = великанский фантик
    .gender = m
about-look-foil_blanket = С одной стороны золотой, с другой серебряный. Конфету так и не нашли.

item-gas_mask = противогаз
    .gender = m
about-item-gas_mask = Внутрь проходит меньше Гнили, наружу — меньше слов.
look-gas_mask = морда с хоботом
    .acc = морду с хоботом
    .gender = f
about-look-gas_mask = Снята целиком с какого-то грустного зверя со стеклянными глазами.

item-hazard_suit = костюм химзащиты
    .gender = m
about-item-hazard_suit = Лучшее, что было у Древних против Гнили. Им тоже не хватило.
look-hazard_suit = пустой рыжий человек
    .acc = пустого рыжего человека
    .gender = m
about-look-hazard_suit = Сапоги, руки и голова на месте, а сам вылез через щель в спине.

item-wheeled_suitcase = чемодан на колёсах
    .gender = m
about-item-wheeled_suitcase = Везёт поклажу всего отряда и пересчитывает вслух каждый камень.
look-wheeled_suitcase = ручной сундук
    .gender = m
about-look-wheeled_suitcase = Потянешь за длинный рог — идёт следом и ворчит.

item-dome_tent = палатка
    .acc = палатку
    .gender = f
about-item-dome_tent = Сухой и тёплый дом на весь отряд. Труднее всего убрать его обратно в чехол.
look-dome_tent = мешок кожи и костей
    .gender = m
about-look-dome_tent = Кости нанизаны на жилу и всё норовят распрямиться.

item-walkie_talkies = рации
    .gender = pl
about-item-walkie_talkies = Что увидел один, о том сразу слышат все.
look-walkie_talkies = шипящие близнецы
    .acc = шипящих близнецов
    .gender = pl
about-look-walkie_talkies = Сожмёшь одного — другой откашливается.

item-golf_cart = гольф-кар
    .gender = m
about-item-golf_cart = Кормится солнцем и чинно катит через конец света.
look-golf_cart = скамейка под крышей
    .acc = скамейку под крышей
    .gender = f
about-look-golf_cart = Кто-то приделал ей колёса, а сзади забыл мешок тощих кочерёг.

item-duct_tape = изолента
    .acc = изоленту
    .gender = f
about-item-duct_tape = Чинит вообще всё, пока не кончится моток.
look-duct_tape = липкий синий браслет
    .gender = m
about-look-duct_tape = Без конца линяет, и шкурка пристаёт к пальцам.

item-extinguisher = огнетушитель
    .gender = m
about-item-extinguisher = Выпускает белое облако, а когда оно оседает, отряда уже нет.
look-extinguisher = красный младенец
    .acc = красного младенца
    .gender = m
about-look-extinguisher = Тяжёлый, холодный, однорукий, с серьгой, за которую так и тянет дёрнуть.

item-trauma_kit = аптечка
    .acc = аптечку
    .gender = f
about-item-trauma_kit = Останавливает смерть на полпути и ставит раненого на ноги.
look-trauma_kit = коробка с крестом
    .acc = коробку с крестом
    .gender = f
about-look-trauma_kit = Внутри белые ленты, горькие бусины и ничего вкусного.

item-water_filter = походный фильтр
    .gender = m
about-item-water_filter = Каждый день очищает от Гнили немного припасов.
look-water_filter = насос о двух хвостах
    .gender = m
about-look-water_filter = Одним хвостом пьёт, из другого тут же проливает.

item-tape_player = кассетный плеер
    .gender = m
about-item-tape_player = Давно умершая женщина поёт про лето, и всем легче до завтра.
look-tape_player = коробочка с ушами
    .acc = коробочку с ушами
    .gender = f
about-look-tape_player = За окошком одно колёсико кормит другое бурой лентой.

item-camera_drone = квадрокоптер
    .gender = m
about-item-camera_drone = Взлетает, оглядывает улицы далеко вокруг и возвращается с докладом.
look-camera_drone = одноглазый столик
    .gender = m
about-look-camera_drone = Совсем маленький, лежит кверху ножками, и на каждой по мельнице.

item-baby_monitor = радионяня
    .acc = радионяню
    .gender = f
about-item-baby_monitor = Оставьте половинку у входа, и вторая расскажет, кто там дышит.
look-baby_monitor = шепчущее яйцо
    .gender = n
about-look-baby_monitor = На нём нарисован заяц, и оно повторяет всё, что говорят за стеной.

item-metal_detector = металлоискатель
    .gender = m
about-item-metal_detector = Пищит над всем, что обронили Древние, а роняли они всё.
look-metal_detector = тарелка на палке
    .acc = тарелку на палке
    .gender = f
about-look-metal_detector = Из неё кормили кого-то, к кому не хотелось подходить.

item-pressure_cooker = скороварка
    .acc = скороварку
    .gender = f
about-item-pressure_cooker = За час делает ужин из сапога, так что настоящей еды хватает вдвое дольше.
look-pressure_cooker = кастрюля с замком
    .acc = кастрюлю с замком
    .gender = f
about-look-pressure_cooker = То, что в ней варили, явно пыталось выбраться.

item-instant_camera = моментальный фотоаппарат
    .gender = m
about-item-instant_camera = Снимает знак Старой Буссоли вместе с вашей картой, и след можно прочесть, не заходя домой.
look-instant_camera = коробка с языком
    .acc = коробку с языком
    .gender = f
about-look-instant_camera = Моргает, показывает квадратный язык и медленно вас на нём вспоминает.

item-road_atlas = атлас дорог
    .gender = m
about-item-road_atlas = Кто-то обвёл все места, куда стоит заглянуть. Заглянуть стоит и теперь.
look-road_atlas = книга жил
    .acc = книгу жил
    .gender = f
about-look-road_atlas = Страница за страницей — нутро огромного зверя, с цифрами.

item-rubber_boat = надувная лодка
    .acc = надувную лодку
    .gender = f
about-item-rubber_boat = По болоту плывёт, по завалам едет, и мешки при ней.
look-rubber_boat = плоский кит
    .acc = плоского кита
    .gender = m
about-look-rubber_boat = Дохлый, сложенный вчетверо, с соском для оживления.

item-oil_can = смазка в баллончике
    .acc = смазку в баллончике
    .gender = f
about-item-oil_can = Один пшик — и петля забывает столетнюю обиду.
look-oil_can = банка с соломинкой
    .acc = банку с соломинкой
    .gender = f
about-look-oil_can = Явно напиток. Кто пробовал, больше не скрипит.

item-headlamp = налобный фонарь
    .gender = m
about-item-headlamp = В темноте видно, что вы вот-вот опрокинете, причём видно только вам.
look-headlamp = третий глаз
    .gender = m
about-look-headlamp = На резинке: для тех, кому своего от рождения не досталось.

item-alarm_clock = будильник
    .gender = m
about-item-alarm_clock = Заведите и закиньте подальше: всё, что ненавидит утро, побежит за ним.
look-alarm_clock = рожа в двух шапках
    .acc = рожу в двух шапках
    .gender = f
about-look-alarm_clock = Тикает, как бомба. Древние держали это у кровати, так что не боялись ничего.

item-flare_gun = ракетница
    .acc = ракетницу
    .gender = f
about-item-flare_gun = Вешает над улицей красную звезду, и все, кто стоял на пути, засматриваются.
look-flare_gun = толстый рыжий пистолет
    .gender = m
about-look-flare_gun = Судя по картинке, сделан, чтобы промахиваться, причём строго вверх.

item-field_radio = полевая рация
    .acc = полевую рацию
    .gender = f
about-item-field_radio = Час крутишь ручку — и больные в Ковчеге слышат, что вы в пути. И ждут.
look-field_radio = мельница для ничего
    .acc = мельницу для ничего
    .gender = f
about-look-field_radio = Крутишь ручку, а мелется одно шипение.

item-fog_machine = дым-машина
    .acc = дым-машину
    .gender = f
about-item-fog_machine = Древние под неё танцевали. Уходить под неё ничуть не хуже.
look-fog_machine = ящик с погодой
    .gender = m
about-look-fog_machine = Погода в нём только одна, и та пахнет клубникой.
