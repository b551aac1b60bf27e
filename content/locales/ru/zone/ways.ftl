### Leads, ways, outposts and hunters. This Russian text is model-written.

option-quick_way = Быстрым путём
option-known_way = Знакомым путём
option-by_lead = Крюк: { $lead }

fact-lead = сулит { $wanted ->
        [yes] ★
       *[no] { "" }
    }{ ACC($loot) }
fact-guards = там { GROUP($creature, $count) }
fact-goes-stale = устареет через { TIME($seconds) }
fact-by-outpost = через заставу
fact-hunted = { $hunter } настигнет { $seconds ->
        [0] сразу
       *[other] через { TIME($seconds) }
    }
fact-grudge = погоня { PERCENT($chance) }
fact-outpost = застава

event-lead_found = Наводка: { $lead }, { PLURAL($distance, "сектор", "сектора", "секторов") } на { FULL($direction) }. Там можно найти { ACC($loot) }.
event-lead_went_stale = Наводка устарела: { $lead }.
event-outpost_made = { $built ->
        [yes] { "" }
       *[no] Логово очищено.{ " " }
    }Теперь сектор { QUOTED($sector) } — застава с тайником и спокойным ночлегом.
event-cache_opened = Тайник на заставе, из запасов Ковчега: еда +{ $food }, вода +{ $water }.
event-hunter_roused = { $grudge ->
        [robbed] Пропажу заметили.
        [sent] О вас расспрашивали.
        [driven] Враг убежал недалеко.
       *[followed] Ваш запах запомнили.
    } По следу идёт { $hunter } ({ GROUP($creature, $count) }).
event-hunter_neared = { $hunter } уже в соседнем секторе.
event-hunter_caught_up = { $hunter } настигает отряд.
event-hunter_gone = { $how ->
        [misled] { $hunter } идёт теперь по чужому следу.
        [beaten] { $hunter } больше никого не выследит.
       *[other] { $hunter } считает, что вы в расчёте.
    }

chronicle-outpost = Сектор { QUOTED($where) } становится заставой.
chronicle-hunter = { $hunter } ({ GROUP($creature, $count) }) берёт след отряда.
chronicle-hunter-beaten = { $hunter } получает отпор, и погоне конец.

ui-outpost = застава
ui-lead = наводка { $facts }
ui-hunter = { $hunter } ({ GROUP($creature, $count) }): { $distance ->
        [0] здесь
       *[other] в { PLURAL($distance, "секторе", "секторах", "секторах") }
    }
mark-lead = наводка
mark-outpost = застава
mark-hunter = охотник
