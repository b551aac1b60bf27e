### Sentences that stand for several events in the Klondike's log.

log-wound = { THE($who) } hits { THE($target) } for { $amount } damage.
log-arrived = Reached { NOM($place) } in { TIME($seconds) }, by way of { NOM($by) }.
log-radiation = Radiation: { BY_AMOUNT($who, $gains, "dose-gain") }.
dose-gain = { $who } +{ $amount } mSv
log-healed = Wounds heal: { BY_AMOUNT($who, $gains, "health-gain") }.
health-gain = { $who } +{ $amount }
