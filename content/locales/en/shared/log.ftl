### Sentences that stand for several events in the log of either rulebook.

log-miss = { THE($who) } misses { THE($target) }.
log-lands = { THE($who) } hits { THE($target) }.
log-stopped = { THE($who) } hits { THE($target) }, but { $by ->
        [cover] cover
       *[armor] armor
    } stops it.
log-moved = { THE($who) } { $maneuver ->
        [advance] close in.
       *[fall_back] fall back.
    }
