### Sentences that stand for several events in the Zone's log.

log-hit = { THE($who) } hits { THE($target) } for { TRAUMA($attribute, $amount) }.
log-parried = { THE($who) } strikes, and { THE($target) } wards it off.
log-foraged = The party forages { AMOUNT($food, "supply-food") } and { AMOUNT($water, "supply-water") }.
log-checks = { $skill }: { $how ->
        [all] everyone manages.
        [none] nobody manages.
       *[some] { $failed } { COUNT($failed) ->
            [one] fails.
           *[other] fail.
        }
    }
log-harm = { $who } each take { TRAUMA($attribute, $amount) } from { $cause }.
log-rot = Rot: { BY_AMOUNT($who, $gains, "rot-gain") }.
rot-gain = { $who } +{ $amount }
log-rot-stopped = Protection keeps the Rot out.
log-rot-shed = { $washed ->
        [yes] The shower takes off Rot:
       *[no] The Rot fades:
    } { BY_AMOUNT($who, $gains, "rot-loss") }.
rot-loss = { $who } −{ $amount }
log-crossed = Crossed { $count } sectors in { TIME($seconds) }.
log-got-up = { $who } regains { $amount } { $attribute }, and is up again.
log-sold = The party sells { $count } things for { AMOUNT($bullets, "supply-bullets") }.
log-stunts = The party spends { $count } extra successes to { $stunts }.
