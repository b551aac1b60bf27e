creature-ghoul = упырь
    .acc = упыря
    .pl = упыри
    .gender = m
about-creature-ghoul = Серый, голый и храбрый, пока в стае: последний всегда удирает.

creature-yard_dog = дворняга
    .acc = дворнягу
    .pl = дворняги
    .gender = f
about-creature-yard_dog = Виляет хвостом, а сама высматривает, кто из вас послабее.

creature-sour_rat = кислая крыса
    .acc = кислую крысу
    .pl = кислые крысы
    .gender = f
about-creature-sour_rat = Куснёт, напустит слюны в мешок с едой — и поминай как звали.

creature-brass_crow = латунная ворона
    .acc = латунную ворону
    .pl = латунные вороны
    .gender = f
about-creature-brass_crow = Вьёт гнездо из патронов: клюнет в руку, схватит и улетит.

creature-brick_boar = кирпичный кабан
    .acc = кирпичного кабана
    .pl = кирпичные кабаны
    .gender = m
about-creature-brick_boar = Весь в крошке пробитых стен; с ног сшибает самого крепкого.

creature-bladder_toad = жаба-пузырь
    .acc = жабу-пузырь
    .pl = жабы-пузыри
    .gender = f
about-creature-bladder_toad = По колено ростом и налита Гнилью: протыкать лучше издали.

creature-roof_urchin = беспризорник
    .acc = беспризорника
    .pl = беспризорники
    .gender = m
about-creature-roof_urchin = Кожа да кости, зато из-за трубы метко садит гайками из пращи.

creature-dry_pilgrim = сухой паломник
    .acc = сухого паломника
    .pl = сухие паломники
    .gender = m
about-creature-dry_pilgrim = Идёт к морю и просит воды, загородившись копьём.

creature-wire_vine = колючка-вьюн
    .acc = колючку-вьюн
    .pl = колючки-вьюны
    .gender = f
about-creature-wire_vine = Полукуст, полузабор: с места не сойдёт, а к себе подтащит.

creature-name_owl = сова-окличка
    .acc = сову-окличку
    .pl = совы-оклички
    .gender = f
about-creature-name_owl = Зовёт из дупла по имени — голосом того, кого вы схоронили.

creature-toll_man = мытарь
    .acc = мытаря
    .pl = мытари
    .gender = m
about-creature-toll_man = Дорога, говорит, его. Говорит из-за стены и поверх ствола.

creature-tong_crab = рак-хапуга
    .acc = рака-хапугу
    .pl = раки-хапуги
    .gender = m
about-creature-tong_crab = Носит на спине корыто и рвёт из рук всё, чем на него замахнутся.

creature-sweeper = уборщик
    .acc = уборщика
    .pl = уборщики
    .gender = m
about-creature-sweeper = Стальная бочка на щётках сметает с дороги мусор. Мусор — это вы.

creature-bloat_cow = дутая корова
    .acc = дутую корову
    .pl = дутые коровы
    .gender = f
about-creature-bloat_cow = Копыта едва касаются земли. Когда падёт, рядом лучше не стоять.

creature-lamp_moth = моль-мигалка
    .acc = моль-мигалку
    .pl = моли-мигалки
    .gender = f
about-creature-lamp_moth = Мерцает так, что путаются мысли, а гибнет со слепящей вспышкой.

creature-barker = зазывала
    .acc = зазывалу
    .pl = зазывалы
    .gender = m
about-creature-barker = Столб с улыбкой кричит о скидках, пока ноги сами к нему не пойдут.

creature-attic_lynx = чердачная рысь
    .acc = чердачную рысь
    .pl = чердачные рыси
    .gender = f
about-creature-attic_lynx = Падает сверху на самого слабого, полоснёт — и уже не достать.

creature-cable_eel = угорь-кабель
    .acc = угря-кабеля
    .pl = угри-кабели
    .gender = m
about-creature-cable_eel = Гудит в сырости; заденет разок — и сведёт всё тело.

creature-finger_counter = пальцесчёт
    .acc = пальцесчёта
    .pl = пальцесчёты
    .gender = m
about-creature-finger_counter = Из укрытия считает вам пальцы. У кого лишние — тому стрела.

creature-rime_heron = стылая цапля
    .acc = стылую цаплю
    .pl = стылые цапли
    .gender = f
about-creature-rime_heron = Где ступит, замерзает лужа; куда клюнет, там стынет кровь.

creature-old_ghoul = матёрый упырь
    .acc = матёрого упыря
    .pl = матёрые упыри
    .gender = m
about-creature-old_ghoul = Бегать давно отвык, а Гнили в зубах накопил за целую жизнь.

creature-last_sentry = вечный часовой
    .acc = вечного часового
    .pl = вечные часовые
    .gender = m
about-creature-last_sentry = Его деда забыли сменить с поста. Ружьё смазано и бьёт далеко.

creature-mourner = плакальщица
    .acc = плакальщицу
    .pl = плакальщицы
    .gender = f
about-creature-mourner = Голосит по вам, как по мёртвым, пока сами не согласитесь лечь.

creature-marrow_hound = костолиз
    .acc = костолиза
    .pl = костолизы
    .gender = m
about-creature-marrow_hound = Чует мутанта по костям и высасывает из них всю диковинную силу.

creature-bailiff = пристав
    .acc = пристава
    .pl = приставы
    .gender = m
about-creature-bailiff = Учтив, закован в сталь, изымает оружие и патроны за долги Древних.

creature-pile_driver = сваебой
    .acc = сваебоя
    .pl = сваебои
    .gender = m
about-creature-pile_driver = Ростом с дом, глух, нетороплив и вбивает в землю всё, что стоит.
