### The words that both rulebooks use.
### This Russian text is model-written.

# Helpers, reached through GROUP(), EXACT(), QUOTED() and any list of names.
group = { $count ->
        [1] { $one }
       *[other] { PL($one) } ({ $count })
    }
share = { $percent }%
and = { $most } и { $last }
quoted = «{ $text }»

modifier-range = дистанция
modifier-aim = прицел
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
supply-water = вода
    .acc = воду
    .gen = воды

direction-n = С
direction-ne = СВ
direction-e = В
direction-se = ЮВ
direction-s = Ю
direction-sw = ЮЗ
direction-w = З
direction-nw = СЗ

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
