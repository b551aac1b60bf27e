### This Russian text is model-written.

creature-tin_licker = консервник
    .acc = консервника
    .gen = консервника
    .pl = консервники
    .gender = m
about-creature-tin_licker = Лиса с консервным ножом вместо челюсти. Кусает, только чтобы добраться до рюкзака.

creature-sleeper_badger = шпальный барсук
    .acc = шпального барсука
    .gen = шпального барсука
    .pl = шпальные барсуки
    .gender = m
about-creature-sleeper_badger = Просмолённый, квадратный, тугоухий. Лежит поперёк пути и не любит, когда наступают.

creature-pilot_light = запальник
    .gen = запальника
    .pl = запальники
    .gender = m
about-creature-pilot_light = Стебель с синим огоньком вместо цветка. Догнать не может, поэтому плюётся.

creature-muffler = горжетка
    .acc = горжетку
    .gen = горжетки
    .pl = горжетки
    .gender = f
about-creature-muffler = Мягкая, тёплая, без костей. Замечаешь её, когда в шею вдруг перестаёт дуть.

creature-yawner = зевун
    .acc = зевуна
    .gen = зевуна
    .pl = зевуны
    .gender = m
about-creature-yawner = Почти весь — пасть. Укус заразителен: захочется прилечь, а он подождёт.

creature-etcher = травильщик
    .acc = травильщика
    .gen = травильщика
    .pl = травильщики
    .gender = m
about-creature-etcher = Плюёт кислотой во всё, что дышит. Стены его логова сплошь в портретах.

creature-unpicker = белошвейка
    .acc = белошвейку
    .gen = белошвейки
    .pl = белошвейки
    .gender = f
about-creature-unpicker = Шесть игл на цыпочках. Вспорет комбинезон по шву и отступит полюбоваться.

creature-dial_elk = светлый лось
    .acc = светлого лося
    .gen = светлого лося
    .pl = светлые лоси
    .gender = m
about-creature-dial_elk = Рога светятся, как циферблат. Рядом с теми, кого он боднул, ночью можно читать.

creature-helping_hands = подручный
    .acc = подручного
    .gen = подручного
    .pl = подручные
    .gender = m
about-creature-helping_hands = Ворох рабочих рукавиц, и все рвутся помочь. Заходит со спины поправить вам воротник.

creature-claim_jumper = хитник
    .acc = хитника
    .gen = хитника
    .pl = хитники
    .gender = m
about-creature-claim_jumper = Дрянной пистолет и долг не меньше вашего. Охотнее возьмёт боны, чем прицелится.

creature-collector = взыскатель
    .acc = взыскателя
    .gen = взыскателя
    .pl = взыскатели
    .gender = m
about-creature-collector = Ищет другого должника, но готов рассмотреть и вас. Выдаёт квитанции.

creature-write_off = списанный
    .acc = списанного
    .gen = списанного
    .pl = списанные
    .gender = m
about-creature-write_off = По книгам Компании мёртв, а потому один здесь свободен. Винтовку держит в чистоте.
