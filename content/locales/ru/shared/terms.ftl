### The words that both rulebooks use.
### This Russian text is model-written.

# Helpers, reached through GROUP(), PLURAL(), AMOUNT(), EXACT(), QUOTED() and any list of names.
group = { $count ->
        [1] { $one }
       *[other] { AMOUNT($count, $one) }
    }
counted = { $count } { $count ->
        [one] { $one }
        [few] { $few }
       *[many] { $many }
    }
uncounted = { $count ->
        [1] { $text }
       *[other] { PL($what) } ({ $count })
    }
several = { $text } ({ $count } шт.)
share = { $percent }%
and = { $most } и { $last }
quoted = «{ $text }»

modifier-range = дистанция
modifier-aim = прицеливание
modifier-keen = чуткий враг
modifier-numbers = их много

# At most 7 characters, for the party panel.
state-hunger = голод
state-thirst = жажда

cause-attack = раны
    .gen = ран
cause-hunger = голод
    .gen = голода
cause-thirst = жажда
    .gen = жажды
cause-hazard = несчастный случай
    .gen = несчастного случая
cause-abandoned = одиночество
    .gen = одиночества

supply-food = еда
    .acc = еду
    .gen = еды
    .one = порция еды
    .one_acc = порцию еды
    .few = порции еды
    .many = порций еды
supply-water = вода
    .acc = воду
    .gen = воды
    .one = порция воды
    .one_acc = порцию воды
    .few = порции воды
    .many = порций воды

direction-n = С
    .full = север
direction-ne = СВ
    .full = северо-восток
direction-e = В
    .full = восток
direction-se = ЮВ
    .full = юго-восток
direction-s = Ю
    .full = юг
direction-sw = ЮЗ
    .full = юго-запад
direction-w = З
    .full = запад
direction-nw = СЗ
    .full = северо-запад

range-0 = нулевая
    .gen = нулевой
range-1 = ближняя
    .gen = ближней
range-2 = средняя
    .gen = средней
range-3 = дальняя
    .gen = дальней

# Whom an effect falls on, as the start of a forecast.
whom-target = { "" }
whom-party = на весь отряд:{ " " }
whom-anyone = на кого-то:{ " " }
ui-experience = опыт { $points }
