### Sentences that stand for several events in the Zone's log.
### This Russian text is model-written.

log-hit = { $who } попадает: { $target } получает { TRAUMA($attribute, $amount, "taken") }.
log-parried = { $who } атакует, но { $target } отбивает удар.
log-foraged = Отряд добывает { AMOUNT($food, "supply-food", "acc") } и { AMOUNT($water, "supply-water", "acc") }.
log-checks = { $skill }: { $how ->
        [all] все справляются.
        [none] никто не справляется.
       *[some] { $failed } не { COUNT($failed) ->
            [1] справляется.
           *[other] справляются.
        }
    }
log-harm = { $who } получают по { $amount ->
        [1] 1 пункту { KEY($attribute) ->
            [strength] урона
            [agility] усталости
            [wits] смятения
           *[empathy] стресса
        }
       *[other] { TRAUMA($attribute, $amount, "taken") }
    }{ KEY($cause) ->
        [attack] { "" }
        [hazard] { "" }
        [terrain] { " " }от тяжёлой дороги
       *[other] { " " }от { GEN($cause) }
    }.
log-rot = Гниль: { BY_AMOUNT($who, $gains, "rot-gain") }.
rot-gain = { $who } { COUNT($who) ->
        [1] { "" }
       *[other] по{ " " }
    }+{ $amount }
log-rot-stopped = Защита не пропускает Гниль.
log-rot-shed = { $washed ->
        [yes] Душ смывает Гниль:
       *[no] Гниль отступает:
    } { BY_AMOUNT($who, $gains, "rot-loss") }.
rot-loss = { $who } { COUNT($who) ->
        [1] { "" }
       *[other] по{ " " }
    }−{ $amount }
log-crossed = Отряд пересекает { PLURAL($count, "сектор", "сектора", "секторов") } за { TIME($seconds) }.
log-got-up = { $who } восстанавливает { PLURAL($amount, "пункт", "пункта", "пунктов") } { GEN($attribute) } и снова на ногах.
log-sold = Отряд продаёт { PLURAL($count, "вещь", "вещи", "вещей") } за { AMOUNT($bullets, "supply-bullets", "acc") }.
log-stunts = Отряд тратит { PLURAL($count, "лишний успех", "лишних успеха", "лишних успехов") }, чтобы { $stunts }.
