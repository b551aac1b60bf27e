### Sentences that stand for several events in the Klondike's log.
### This Russian text is model-written.

log-wound = { $who } попадает: { $target } получает { PLURAL($amount, "урон", "урона", "урона") }.
log-arrived = Вот и { NOM($place) }. Позади { NOM($by) }, дорога заняла { TIME($seconds) }.
log-radiation = Радиация: { BY_AMOUNT($who, $gains, "dose-gain") }.
dose-gain = { $who } { COUNT($who) ->
        [1] { "" }
       *[other] по{ " " }
    }+{ $amount } мЗв
log-healed = Раны заживают: { BY_AMOUNT($who, $gains, "health-gain") }.
health-gain = { $who } { COUNT($who) ->
        [1] { "" }
       *[other] по{ " " }
    }+{ $amount }
