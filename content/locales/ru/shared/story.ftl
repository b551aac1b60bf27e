### What both rulebooks' scenes, character making and chronicles say. This Russian text is model-written.

question-scene = { $scene }
option-approach = { $label }
event-scene_opened = { QUOTED($scene) }.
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
option-keep = { TYPED($who) ->
        [yes] Взять в отряд: { $who }
       *[no] Взять { ACC($who) } в отряд
    }
option-party_complete = Отряд в сборе
option-cancel = Отмена
option-pick = { $what }
option-dial = { $what }: { $now } → { $to }

chronicle-heading = Нулевой год · { $rulebook } · { $mode } · сид: { $seed }
chronicle-living = Живые
chronicle-dead = Погибшие
chronicle-map = Карта
chronicle-timeline = События
ui-score = { $score } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }
ui-seed = сид { $seed }
ui-game-over = Конец
ui-more-fates = (ещё { $count } — в летописи)
merit-ending = исход игры
merit-goal = цели: { $count }
merit-landmark = ориентиры: { $count }
merit-work = постройки: { $count }
merit-artifact = артефакты: { $count }
merit-survivor = уцелевшие: { $count }
merit-spare_day = дни в запасе: { $count }
chronicle-joined = В отряд вступает { $who }, { $role }.
chronicle-died = { NOM($where) }: { $who } { KEY($cause) ->
        [abandoned] остаётся здесь навсегда
       *[other] гибнет от { GEN($cause) }
    }.{ COUNT($by) ->
        [0] { "" }
       *[other] { " " }Всему виной { NOM($by) }.
    }
chronicle-left-for-dead = { NOM($where) }: { $who } остаётся лежать без признаков жизни.
chronicle-straggled-in = { $who } возвращается с того света и просит есть.
chronicle-injured = { $who } получает травму: { $injury }.
chronicle-artifact = { NOM($where) }: отряд находит { ACC($item) }.
chronicle-fight-won = { NOM($where) }: бой выигран. Противник — { GROUP($creature, $count) }.
chronicle-fight-fled = { NOM($where) }: отряд бежит. Противник — { GROUP($creature, $count) }.
chronicle-fight-lost = { NOM($where) }: бой проигран. Противник — { GROUP($creature, $count) }.
chronicle-party-lost = { NOM($where) }: отряд гибнет.

option-walk_on = Идти дальше, в Клондайк

fact-cross-stat = { $stat } = { $base } + { $one } + { $other }
fact-cross-skill = { $skill } = лучший из навыков ({ $sources }) − 1
fact-cross-rest = Это домашнее правило: переход один, и обратно нельзя. Все приходят здоровыми, со своим именем, чертой, шрамами и летописью. Таланты становятся сноровками. Мутации, Гниль и снаряжение остаются позади.
fact-cross-knack = { CAP($knack) } — из любого таланта: { $sources }

mistake-cannot-cross = Уйти в Клондайк может только отряд, победивший в Зоне.

chronicle-set-out = Вылазка { $number }. В путь { COUNT($who) ->
        [1] выходит
       *[other] выходят
    } { $who }{ COUNT($task) ->
        [0] { "" }
       *[other] , чтобы { $task } ({ NOM($where) })
    }.
chronicle-came-home = { $seconds ->
        [0] Прямо от ворот
       *[other] Через { TIME($seconds) }
    } домой { COUNT($who) ->
        [1] возвращается
       *[other] возвращаются
    } { $who }. { $achieved ->
        [1] Цель достигнута.
       *[other] Цель не достигнута.
    }

merit-person = выведено людей: { $count }
chronicle-story = Коротко о главном

fate-too = { $who } — тоже.
ui-field-start = Начало
ui-choose-start = с другим началом
