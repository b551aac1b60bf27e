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

item-overshoot = перелёт
    .gen = перелёта
    .gender = m
    .quoted = yes
about-item-overshoot = Голыш, который ложится дальше, чем положили. Ваши болты тоже. И пули, и удары.

item-prompter = суфлёр
    .gen = суфлёра
    .gender = m
    .quoted = yes
about-item-prompter = Ракушка знает роль каждого искажения наперёд. Подсказывает так, что слышно на галёрке.

item-quiet_hour = тихий час
    .gen = тихого часа
    .gender = m
    .quoted = yes
about-item-quiet_hour = Каменная подушечка. Битое стекло спит под ногами, а вы клюёте носом и сбиваетесь со счёта.

item-old_smoker = курилка
    .acc = курилку
    .gen = курилки
    .gender = m
    .quoted = yes
about-item-old_smoker = Серая губка затягивается газом раньше вашего фильтра. Кашляет и днём, и ночью.

item-short_weight = недовес
    .gen = недовеса
    .gender = m
    .quoted = yes
about-item-short_weight = Гирька, которая врёт в вашу пользу. Ей верят гнилые доски. Те, кого вы бьёте, тоже.

item-greedy_eye = завидущий глаз
    .gen = завидущего глаза
    .gender = m
    .quoted = yes
about-item-greedy_eye = Стеклянный глаз знает цену всему, что блестит. Беды не замечает: она бесплатная.

item-last_straw = последняя капля
    .acc = последнюю каплю
    .gen = последней капли
    .gender = f
    .quoted = yes
about-item-last_straw = Всё, на что вы налегли, решает, что с него хватит, и молча сдаётся. Полы тоже.

item-rising_damp = плывун
    .gen = плывуна
    .gender = m
    .quoted = yes
about-item-rising_damp = Кирпич, который никогда не просыхал. К утру на любой стоянке родник, а у вас радикулит.

item-thin_wall = тонкая стенка
    .acc = тонкую стенку
    .gen = тонкой стенки
    .gender = f
    .quoted = yes
about-item-thin_wall = Кусок штукатурки, сквозь который слышно весь лагерь. Зато вас слышит весь Клондайк.

item-grace_period = отсрочка
    .acc = отсрочку
    .gen = отсрочки
    .gender = f
    .quoted = yes
about-item-grace_period = Минутная стрелка, загнутая назад. Всплеск подождёт, а дозу вы получите в рассрочку.

item-window_dressing = товарный вид
    .gen = товарного вида
    .gender = m
    .quoted = yes
about-item-window_dressing = Плита розового света. С ней вы как новенький и прыгаете так же. Свежесть берётся из вас.

item-dock_leaf = подорожник
    .gen = подорожника
    .gender = m
    .quoted = yes
about-item-dock_leaf = Тёплый лист зелёного стекла. Приложите к любой ране — и пройдёт. Вернее, перейдёт к вам.
