### This Russian text is model-written.

item-hot_potato = печёная картошка
    .acc = печёную картошку
    .gen = печёной картошки
    .gender = f
    .quoted = yes
about-item-hot_potato = Не остывает тридцатый год. Мороз её обходит, а огонь принимает за родню.

item-hiccup = икота
    .acc = икоту
    .gen = икоты
    .gender = f
    .quoted = yes
about-item-hiccup = Стеклянный пузырь, который вздрагивает за миг до любого события. Громко.

item-slow_plumb = ленивый отвес
    .gen = ленивого отвеса
    .gender = m
    .quoted = yes
about-item-slow_plumb = Падает не спеша, и вы вместе с ним. Зато любая другая сила швыряет вас как пушинку.

item-wet_match = сырая спичка
    .acc = сырую спичку
    .gen = сырой спички
    .gender = f
    .quoted = yes
about-item-wet_match = Рядом с ней ничто не хочет гореть. Вы всегда чуть мокры, и ток это ценит.

item-mother_dough = опара
    .acc = опару
    .gen = опары
    .gender = f
    .quoted = yes
about-item-mother_dough = За ночь затягивает раны чем-то очень похожим на вас. Её надо подкармливать.

item-hush_money = глухой пятак
    .gen = глухого пятака
    .gender = m
    .quoted = yes
about-item-hush_money = Гладкая монета скупает все звуки вокруг: ваши шаги, чужие шаги, вашу последнюю цену.

item-dry_soap = сухой обмылок
    .gen = сухого обмылка
    .gender = m
    .quoted = yes
about-item-dry_soap = С хозяина скатывается любая кислота. Вода тоже в нём не задерживается.

item-gold_tongue = златоуст
    .gen = златоуста
    .gender = m
    .quoted = yes
about-item-gold_tongue = Язык без колокола. Вас всем хочется дослушать, и кое-кто ради этого идёт издалека.

item-homesick_nail = блудный гвоздь
    .gen = блудного гвоздя
    .gender = m
    .quoted = yes
about-item-homesick_nail = Указывает на стену, из которой его выдернули, и фонит от тоски. Курс держать можно.

item-dead_calm = штиль
    .gen = штиля
    .gender = m
    .quoted = yes
about-item-dead_calm = Ком воды, по которому не идёт рябь. Руки перестают дрожать, но и спешить перестают.

item-bad_tooth = больной зуб
    .gen = больного зуба
    .gender = m
    .quoted = yes
about-item-bad_tooth = Чей — неизвестно. Возле искажений ноет у вас в челюсти, да и отлежаться не даёт.

item-lead_bread = свинцовый каравай
    .gen = свинцового каравая
    .gender = m
    .quoted = yes
about-item-lead_bread = Съедает облучение, которое причиталось вам. Потом принимается за ваш обед.

item-third_wind = третье дыхание
    .gen = третьего дыхания
    .gender = n
    .quoted = yes
about-item-third_wind = Каменные мехи пыхтят вместо вас. Потеть приходится самому.

item-nobody = прочерк
    .gen = прочерка
    .gender = m
    .quoted = yes
about-item-nobody = Серый брусок, с которого соскальзывает взгляд. Вас не замечают ни звери, ни лавочники.

item-second_opinion = второе мнение
    .gen = второго мнения
    .gender = n
    .quoted = yes
about-item-second_opinion = Горячий морщинистый камень думает вместе с вами. Обычно он прав, но сперва спорит.

item-bell_jar = колпак
    .gen = колпака
    .gender = m
    .quoted = yes
about-item-bell_jar = В пальце от кожи воздух твердеет. На ходу он звенит, а внутри сильно фонит.
