### The traits of character that both games have. This Russian text is model-written.

trait-curious = любопытство
about-trait-curious = Ни одной крышки не оставит закрытой.

trait-tender = мягкосердечие
about-trait-tender = Убирает с тропы улиток, даже кусачих.

trait-proud = гордость
about-trait-proud = Скорее упадёт, чем станет при всех нашаривать ступеньку.

trait-watchful = настороженность
about-trait-watchful = Спит вполглаза, а в полночь меняет глаз.

trait-pious = набожность
about-trait-pious = Кланяется красному человечку и ждёт зелёного.

trait-joker = балагурство
about-trait-joker = На все случаи жизни есть шутка. Одна и та же.

trait-grasping = скопидомство
about-trait-grasping = Хранит одиннадцать левых перчаток и ждёт правых.

trait-homesick = тоска по дому
about-trait-homesick = Всегда знает, в какой стороне дом и сколько до него.

trait-afraid_of_dark = страх темноты
about-trait-afraid_of_dark = Теперь знает, что там, в темноте.

trait-afraid_of_water = страх воды
about-trait-afraid_of_water = Пьёт, не спуская с кружки глаз.

trait-afraid_of_teeth = страх зубов
about-trait-afraid_of_teeth = Вспоминает, как это было. Подробно и по нескольку раз на дню.

trait-indebted = долг за жизнь
about-trait-indebted = Побывав на том свете, носит мешок за тем, кто оттуда вытащил.

trait-mourning = траур
about-trait-mourning = До сих пор отсчитывает лишнюю порцию.

trait-guilty = вина
about-trait-guilty = Снова и снова объясняет, как всё вышло, хотя никто не спрашивал.

trait-hardened = чёрствость
about-trait-hardened = Внутри что-то зарубцевалось и больше ничего не пропускает.

trait-rot_touched = метка Гнили
about-trait-rot_touched = Гниль зашла глубоко, а уходя, не прикрыла дверь.

trait-hopeful = надежда
about-trait-hopeful = Бережёт одно семечко и уже знает, куда посадит.

trait-maimed = увечье
about-trait-maimed = Домой удалось вернуться, но не целиком.

chronicle-trait = { $who } меняется. Новая черта — { $trait }{ COUNT($other) ->
        [0] .
       *[other] { " " }({ $other }).
    }
fact-thanks-to-one = { $who }: { $what }
