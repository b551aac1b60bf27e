### What a fight can win, the foes' intents and their counters, and the ground.
### This Russian text is model-written.

modifier-wound_up = подготовка

option-close_in = Сойтись вплотную
option-use_ground = { $label }
option-trip = Подсечь { ACC($target) }
option-call_shot = Крикнуть «Ложись!»
option-steady = Ободрить своих
option-feint = Обмануть { ACC($target) }
option-drown_out = Заглушить зов
option-guard_pack = Стеречь поклажу
option-cut_off = Перехватить { ACC($target) }
option-step_in_front = { TYPED($who) ->
        [yes] Заслонить: { $who }
       *[no] Заслонить { ACC($who) }
    }

fact-fight-harm = вред ≈{ NUMBER($harm, maximumFractionDigits: 0) }
fact-spoils = трофей: { $wanted ->
        [yes] ★
       *[no] { "" }
    }{ LOOT($loot, $amount) }
fact-first-blow = атака вне очереди
fact-heedless = замыслу никто не помешает
fact-until-hurt = до раны или нового замысла
fact-intent = { $intent ->
        [maul] { TYPED($mark) ->
            [yes] замахивается, цель — { $mark }
           *[no] замахивается на { ACC($mark) }
        }
        [aim] { TYPED($mark) ->
            [yes] на мушке { $mark }
           *[no] целится в { ACC($mark) }
        }
        [dread] { TYPED($mark) ->
            [yes] морочит, цель — { $mark }
           *[no] морочит { ACC($mark) }
        }
        [guard] в обороне
        [howl] позовёт подмогу
        [snatch] косится на поклажу
        [bolt] вот-вот удерёт
        [foiled] пропустит ход
       *[mark] цель — { $mark }
    }
fact-foils = { $intent ->
        [bolt] враг всё выронит
       *[other] { $count ->
            [1] враг пропустит ход
           *[other] { PLURAL($count, "враг пропустит", "врага пропустят", "врагов пропустят") } ход
        }
    }
fact-draws-blows = маневр: { $count ->
        [1] враг нападёт
       *[other] { PLURAL($count, "враг нападёт", "врага нападут", "врагов нападут") }
    } на вас
fact-strikes = { $friends ->
        [yes] на { PLURAL($count, "своего", "своих", "своих") }
       *[no] на { PLURAL($count, "врага", "врагов", "врагов") }
    }

event-intent_shown = { $who } { $intent ->
        [maul] { TYPED($mark) ->
            [yes] замахивается изо всех сил: под ударом { $mark }
           *[no] изо всех сил замахивается на { ACC($mark) }
        }
        [aim] { TYPED($mark) ->
            [yes] старательно целится: на мушке { $mark }
           *[no] старательно целится в { ACC($mark) }
        }
        [dread] { TYPED($mark) ->
            [yes] наводит морок: под ударом { $mark }
           *[no] наводит морок на { ACC($mark) }
        }
        [guard] уходит в оборону
        [howl] набирает воздуху, чтобы позвать подмогу. Любая рана оборвёт зов
        [snatch] косится на поклажу
       *[bolt] вот-вот удерёт
    }.
event-intent_foiled = { $who } { $intent ->
        [maul] теряет замах
        [aim] теряет цель
        [dread] морочит впустую
        [guard] раскрывается
        [howl] зовёт, но никто не слышит
        [snatch] не может подобраться к поклаже
       *[other] сбивается
    }.
event-foe_answered = Зов услышан: в бой вступает { $creature }.
event-snatched = { $who } выхватывает { KEY($loot) ->
        [goal] { ACC($loot) }
       *[other] { AMOUNT($amount, $loot, "acc") }
    }.
event-taken_back = Отряд возвращает себе { KEY($loot) ->
        [goal] { ACC($loot) }
       *[other] { AMOUNT($amount, $loot, "acc") }
    }.
event-stepped_in_front = { TYPED($friend) ->
        [yes] { $who } выходит вперёд, и { $friend } теперь под защитой.
       *[no] { $who } заслоняет собой { ACC($friend) }.
    }
event-cut_off = Путь отрезан, и { $who } всё бросает.
event-ground_used = { $outcome }
event-prize_escaped = Последний враг удирает и уносит { KEY($loot) ->
        [goal] { ACC($loot) }
       *[other] { AMOUNT($amount, $loot, "acc") }
    }.

ui-feature = { $feature } (дистанция { $range }): { $facts }
