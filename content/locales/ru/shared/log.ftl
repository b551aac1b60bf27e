### Sentences that stand for several events in the log of either rulebook.
### This Russian text is model-written. A typed name has no cases, so it stands as a subject.

log-miss = { TYPED($target) ->
        [yes] { $who } атакует, но { $target } уворачивается.
       *[no] { $who } атакует { ACC($target) } и промахивается.
    }
log-lands = { TYPED($target) ->
        [yes] { $who } атакует, и { $target } попадает под удар.
       *[no] { $who } атакует { ACC($target) } и попадает.
    }
log-stopped = { TYPED($target) ->
        [yes] { $who } попадает, но { $target } не получает урона: выручает
       *[no] { $who } попадает, но { ACC($target) } выручает
    } { $by ->
        [cover] укрытие
       *[armor] броня
    }.
log-moved = { $who } { $maneuver ->
        [advance] идут на сближение.
       *[fall_back] отходят назад.
    }
