### What both rulebooks' scenes, character making and chronicles say. This Russian text is model-written.

question-scene = { $scene }
option-approach = { $label }
event-scene_opened = { $scene }.
event-scene_ended = { $outcome }
fact-else = иначе { $facts }
fact-thanks-to = { $what }
fact-about = { $text }

option-reroll = Кто-нибудь наугад
option-rename = Имя
option-gender = Пол: { $now ->
        [f] женский
       *[m] мужской
    }
option-keep = Взять: { $who }
option-party_complete = Отряд в сборе
option-cancel = Отмена
option-pick = { $what }
option-dial = { $what }: { $now } → { $to }

chronicle-heading = Нулевой год · { $rulebook } · { $mode } · сид: { $seed }
chronicle-living = Живые
chronicle-dead = Погибшие
chronicle-map = Карта
chronicle-timeline = События
chronicle-joined = Пополнение: { $who }, { $role }.
chronicle-died = { $where }: { $who } гибнет от { GEN($cause) }{ COUNT($by) ->
        [0] .
       *[other] { " " }({ $by }).
    }
chronicle-left-for-dead = { $where }: { $who } остаётся лежать замертво.
chronicle-straggled-in = { $who } возвращается с того света и просит есть.
chronicle-injured = { $who } получает тяжёлую травму: { $injury }.
chronicle-artifact = { $where }: отряд находит { ACC($item) }.
chronicle-fight-won = { $where }: бой выигран. Противник — { GROUP($creature, $count) }.
chronicle-fight-fled = { $where }: отряд бежит. Противник — { GROUP($creature, $count) }.
chronicle-fight-lost = { $where }: бой проигран. Противник — { GROUP($creature, $count) }.
chronicle-party-lost = { $where }: отряд гибнет.

option-walk_on = Идти дальше, в Клондайк

fact-cross-stat = { $stat } = { $base } + { $one } + { $other }
fact-cross-skill = { $skill } = лучший из навыков ({ $sources }) − 1
fact-cross-rest = Это домашнее правило: переход один, и обратно нельзя. Все приходят здоровыми, со своим именем, шрамами и летописью. Мутации, Гниль и снаряжение остаются в Зоне.

mistake-cannot-cross = Уйти в Клондайк может только отряд, победивший в Зоне.

chronicle-set-out = Вылазка { $number }{ COUNT($task) ->
        [0] { "" }
       *[other] , цель — { $task } ({ $where })
    }: { $who }.
chronicle-came-home = Дома через { TIME($seconds) }, { $achieved ->
        [1] цель достигнута
       *[other] цель не достигнута
    }: { $who }.
