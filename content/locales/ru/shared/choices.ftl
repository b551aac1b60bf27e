### Questions, options and facts that both rulebooks use.
### This Russian text is model-written.

question-encounter = { GROUP($creature, $count) }
question-turn = { $who }: { $action ->
        [yes] { $parts ->
            [1] действие или маневр
           *[other] действие и маневр
        }
       *[no] остался маневр
    }

option-roles = Роль: { $now }
option-hire = { TYPED($who) ->
        [yes] Нанять: { $who }
       *[no] Нанять { ACC($who) }
    }
option-make_recruit = Создать своего
option-to_goal = К цели
option-go_home = Домой
option-go_in = Закончить вылазку
option-explore = Исследовать
option-walk = Шаг
option-step = На { FULL($direction) }: { $sector }
option-travel = В путь
option-to = { $sector }, { $distance } на { FULL($direction) }
option-go_on = Продолжить
option-turn_back = Повернуть назад
option-pack = Поклажа
option-item = { $item }
option-item_of = { $item } ({ $who })
option-give = { TYPED($who) ->
        [yes] Пусть несёт { $who }
       *[no] Отдать { DAT($who) }
    }
option-leave = Оставить здесь { ACC($item) }
option-dump = Оставить здесь { AMOUNT($amount, $supply, "acc") }
option-dump_heap = Оставить здесь { AMOUNT($amount, $supply, "acc") }
option-lying_here = Подобрать
option-take = { $item }
option-repair = Починить { ACC($item) }
option-abandon = Бросить товарища
option-abandon_one = { TYPED($who) ->
        [yes] Бросить: { $who }
       *[no] Бросить { ACC($who) }
    }
option-sneak = Прокрасться
option-ambush = Устроить засаду
option-talk = Заговорить
option-pay = Откупиться за { AMOUNT($amount, $supply, "acc") }
option-fight = Драться
option-strike = Ударить { ACC($target) }
option-charge = С разбега на { ACC($target) }
option-shoot = Выстрел в { ACC($target) }
option-aim_shoot = Прицельно в { ACC($target) }
option-heal = { TYPED($who) ->
        [yes] Лечить: { $who }
       *[no] Лечить { ACC($who) }
    }
option-advance = Вперёд
option-fall_back = Отступить
option-flee = Бежать
option-flee_with = { TYPED($who) ->
        [yes] Бежать, на руках — { $who }
       *[no] Бежать, унося { ACC($who) }
    }
option-end_turn = Закончить ход
option-set_out = На вылазку
option-wait = Ждать утра
option-supplies = Припасы
option-selling = Продать
option-sell = { $item }
option-buy = { $item } за { $price }
    .bare = { $item }
option-buy_rations = { AMOUNT($amount, $supply) } за { $price }
    .bare = { AMOUNT($amount, $supply) }
fact-price = за { $amount }
    .cell = { $amount }
option-buy_for_trip = { AMOUNT($amount, $supply) } за { $price }
    .bare = { AMOUNT($amount, $supply) }
fact-to-pack = в дорогу
fact-to-stores = на склад Ковчега
option-haggle = Торговаться

fact-skill-level = { $skill } { $level }
fact-effect-meet = { $surprised ->
        [yes] засада:
       *[no] встреча:
    } { GROUP($creature, $count) }
fact-effect-find = { $what ->
        [artifact] артефакт
        [gear] снаряжение
        [salvage] добыча
       *[scrap] утиль
    }{ $amount ->
        [1] { "" }
       *[other] { " " }×{ $amount }
    }
fact-effect-gift = { NOM($item) }
fact-check = { $who }, { $skill } { PERCENT($chance) }
    .cell = { PERCENT($chance) }
    .rest = { $who }, { $skill }
fact-chance = { $skill } { PERCENT($chance) }
    .cell = { PERCENT($chance) }
    .rest = { $skill }
fact-takes = { TIME($seconds) }
fact-lack-begins = { $lack } { $seconds ->
        [0] уже сейчас
       *[other] через { TIME($seconds) }
    }
fact-lack-harms = вред от { GEN($lack) } { $seconds ->
        [0] уже сейчас
       *[other] через { TIME($seconds) }
    }
fact-dies = { $who } умрёт через { TIME($seconds) }
fact-for-good = это навсегда
fact-stake-sneak = иначе бой
fact-stake-heal = { $dying ->
        [yes] спасает жизнь
       *[no] по пункту за успех
    }
fact-stake-action = иначе действие пропадёт
fact-range-after = дистанция до врага: { $range }
fact-stake-ambush = иначе врасплох застанут вас
fact-stake-talk = иначе бой
fact-sure = без броска
    .cell = точно
fact-hit = попадание { PERCENT($chance) }
    .cell = { PERCENT($chance) }
fact-skill-bonus = { $skill } { SIGNED($dice) }
fact-trait-armor = броня { $amount }
fact-trait-initiative = инициатива { SIGNED($amount) }
fact-days-of = { GEN($supply) } { $days ->
        [0] меньше чем на день
       *[other] на { PLURAL($days, "день", "дня", "дней") }
    }
option-fight_on = Драться дальше
option-take_cover = В укрытие
