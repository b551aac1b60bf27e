item-spoons = связка ложек
    .acc = связку ложек
    .gender = f
    .quoted = yes
about-item-spoons = В каждой лицо вверх ногами. Видно, Древним так больше нравилось.

item-rainbow_disc = радужный кружок
    .gender = m
    .quoted = yes
about-item-rainbow_disc = Зеркальце с дыркой ровно там, где должен быть нос.

item-orphan_keys = ключи-сироты
    .gender = pl
    .quoted = yes
about-item-orphan_keys = Все двери давно настежь, а они всё звенят и надеются.

item-dead_phone = карманное надгробие
    .gender = n
    .quoted = yes
about-item-dead_phone = Чёрное, гладкое, без надписи. Почти у каждого скелета в руке такое.

item-mirror_ball = зеркальное солнце
    .gender = n
    .quoted = yes
about-item-mirror_ball = Висело в подвале, куда Древние ходили подпрыгивать.

item-glass_icicles = тёплые сосульки
    .gender = pl
    .quoted = yes
about-item-glass_icicles = Выросли на потолке и до сих пор не растаяли.

item-gold_man_cup = чаша победителя
    .acc = чашу победителя
    .gender = f
    .quoted = yes
about-item-gold_man_cup = Пить неудобно: на крышке золотой человечек что-то пинает.

item-snow_globe = зима в банке
    .acc = зиму в банке
    .gender = f
    .quoted = yes
about-item-snow_globe = Встряхнёшь — и на маленький город снова сыплется пепел.

item-tree_bauble = стеклянное яблоко
    .gender = n
    .quoted = yes
about-item-tree_bauble = Красное, пустое. Находят их ящиками, а дерева никто не видел.

item-wrist_clock = браслет со стрелками
    .gender = m
    .quoted = yes
about-item-wrist_clock = Стрелки показывают, когда всё случилось.

item-rubber_duck = жёлтая пищалка
    .acc = жёлтую пищалку
    .gender = f
    .quoted = yes
about-item-rubber_duck = Птица, которая не летает, не тонет и не варится. Проверяли.

item-blinking_doll = спящая голова
    .acc = спящую голову
    .gender = f
    .quoted = yes
about-item-blinking_doll = Положишь — закрывает глаза. Один чуть позже другого.

item-colour_cube = вздорный кубик
    .gender = m
    .quoted = yes
about-item-colour_cube = Цвета жили каждый на своей стороне, пока кто-то не повернул.

item-bald_bear = лысый медведь
    .acc = лысого медведя
    .gender = m
    .quoted = yes
about-item-bald_bear = Кто-то залюбил его до самой подкладки.

item-foot_traps = ловушки для пяток
    .gender = pl
    .quoted = yes
about-item-foot_traps = Яркие кирпичики с пупырями. Древние сыпали их на пол от босых воров.

item-tin_hen = жестяная курица
    .acc = жестяную курицу
    .gender = f
    .quoted = yes
about-item-tin_hen = Повернёшь ключ — ищет зерно. С тем же успехом, что и мы.

item-rocking_horse = конь на полозьях
    .acc = коня на полозьях
    .gender = m
    .quoted = yes
about-item-rocking_horse = Скачет весь день, а из комнаты так и не выехал.

item-wooden_army = деревянная война
    .acc = деревянную войну
    .gender = f
    .quoted = yes
about-item-wooden_army = Чёрные против белых, в коробке. Оба короля, понятно, уцелели.

item-manhole_cover = крышка от улицы
    .acc = крышку от улицы
    .gender = f
    .quoted = yes
about-item-manhole_cover = Чугунный щит. Не давал вылезти тому, что внизу.

item-copper_hair = медные волосы
    .gender = pl
    .quoted = yes
about-item-copper_hair = Вычесаны из стен: они растут там в цветных чехольчиках.

item-dry_tap = настенный клюв
    .gender = m
    .quoted = yes
about-item-dry_tap = Говорят, повернёшь гребешок — и льётся чистая вода. Мало ли что говорят.

item-flat_iron = лодочка с хвостом
    .acc = лодочку с хвостом
    .gender = f
    .quoted = yes
about-item-flat_iron = Железная, с ручкой сверху. Тонет сразу.

item-holed_helmet = дырявый шлем
    .gender = m
    .quoted = yes
about-item-holed_helmet = Такие находят на кухнях. Страшные, видно, шли там бои.

item-running_man_sign = знак бегущего
    .gender = m
    .quoted = yes
about-item-running_man_sign = Зелёный человечек убегает в дверь. Он что-то знал.

item-coins = кругляши с лицами
    .gender = pl
    .quoted = yes
about-item-coins = Древние меняли их на хлеб, и пекарь почему-то соглашался.

item-tuba = медная кишка
    .acc = медную кишку
    .gender = f
    .quoted = yes
about-item-tuba = Дунешь в узкий конец — мычит, как корова в колодце.

item-button_wand = жезл с кнопками
    .gender = m
    .quoted = yes
about-item-button_wand = По вечерам им указывали на стену. Находят всегда в диване.

item-typewriter = буквенный станок
    .gender = m
    .quoted = yes
about-item-typewriter = Каждая клавиша лягает бумагу, а когда хватит, звенит звонок.

item-green_city = плоский зелёный город
    .gender = m
    .quoted = yes
about-item-green_city = Серебряные улицы, чёрные дома. Вынут из мёртвого ящика.

item-legless_mouse = безногая мышь
    .acc = безногую мышь
    .gender = f
    .quoted = yes
about-item-legless_mouse = Погладишь — щёлкает. Держали её на привязи, за хвост.

item-caged_flower = цветок в клетке
    .gender = m
    .quoted = yes
about-item-caged_flower = Лепестки у него вертятся, вот и пришлось посадить.

item-toaster = двуротый ящик
    .gender = m
    .quoted = yes
about-item-toaster = Глотает что дадут, думает и выплёвывает обратно.

item-sewing_machine = лошадка с иглой
    .acc = лошадку с иглой
    .gender = f
    .quoted = yes
about-item-sewing_machine = Чёрная, в золотых цветах. Крутнёшь колесо — бьёт единственным копытцем.

item-book_of_names = книга всех
    .acc = книгу всех
    .gender = f
    .quoted = yes
about-item-book_of_names = Все Древние по порядку, каждый под номером. Про что книга, неясно.

item-food_pictures = книга былых обедов
    .acc = книгу былых обедов
    .gender = f
    .quoted = yes
about-item-food_pictures = Зимой Народ пускает её по кругу, а потом все долго молчат.

item-sea_card = синяя небылица
    .acc = синюю небылицу
    .gender = f
    .quoted = yes
about-item-sea_card = Открытка: столько воды разом не бывает. На обороте: «Жаль, что тебя тут нет».

item-kindling_notes = узорная растопка
    .acc = узорную растопку
    .gender = f
    .quoted = yes
about-item-kindling_notes = Хранилась за самыми толстыми дверями, а горит так себе.

item-wedding_album = книга оскалов
    .acc = книгу оскалов
    .gender = f
    .quoted = yes
about-item-wedding_album = Чужие люди стоят рядами и скалятся, а одна замотана в занавеску.

item-wordless_rite = сказание о полке
    .gender = n
    .quoted = yes
about-item-wordless_rite = Без единого слова: улыбчивый человечек, кривой ключик и лишний винт.

item-spare_smile = запасная улыбка
    .acc = запасную улыбку
    .gender = f
    .quoted = yes
about-item-spare_smile = Бело-розовая. Найдена в стакане у кровати.

item-garden_elder = глиняный старейшина
    .acc = глиняного старейшину
    .gender = m
    .quoted = yes
about-item-garden_elder = Бородатый, в красном колпаке. Стерёг огород и пережил огородника.

item-painted_ball = пятнистый шар на оси
    .gender = m
    .quoted = yes
about-item-painted_ball = Грамотеи уверяют, что мы на нём живём, а где — показать не могут.
