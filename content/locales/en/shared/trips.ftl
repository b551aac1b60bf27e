### Trips from expedition files, under either rulebook.

question-fork = The way forks
option-branch = To { NOM($place) }
fact-aim = { $aim ->
        [item] Bring home { THE($what) }
        [creature] Defeat { THE($what) }
       *[place] Reach { NOM($what) }
    }
purpose-trip = do what the trip was for
ui-goal-missed = Not done: get home
fact-beside-them = also { GROUP($creature, $count) }
event-foes_beside = There is more: { GROUP($creature, $count) }.
event-ground_held = The way on is still barred.
event-end_reached = The way ends here.
event-aim_met = { $aim ->
        [item] The party has what it came for. Now to get it home.
        [creature] The party has done what it came for.
       *[place] This is the place that the party came to reach.
    }
event-foe_unharmed = { THE($who) } has no { $attribute } to lose.

## Places and foes, as a game master's pages state them

fact-desk-rot = Rot { $level }
fact-desk-spots = spots: { $spots }
fact-desk-route = { $dice }d6 h, { $ground }
fact-desk-end-ground = at its end: { $ground }
fact-desk-trap = trap: { $what }
fact-desk-site = site: { $what }
fact-desk-level = { $what } { $level }
fact-desk-pool = attacks with { PLURAL($dice, "die", "dice") }
fact-desk-to-hit = attacks at { SIGNED($modifier) }
fact-desk-when = { $when ->
        [wound] when it wounds
        [round] each round
        [struck] when it is struck
       *[fall] when it falls
    }: { $facts }
fact-desk-flees = { $when ->
        [hurt] runs at half its Strength
        [alone] runs when it is the last
        [after_wounding] runs once it has drawn blood
        [spent] runs at Endurance 0
       *[never] never runs
    }
fact-desk-victory = { $victory ->
        [kill] kills one of a beaten party
        [rob] robs a beaten party
       *[leave] leaves a beaten party alone
    }
fact-desk-toll = a toll of { AMOUNT($amount, $supply) } a head
fact-desk-talks = can be talked to
fact-desk-artifact = an artifact of level { $level }
fact-desk-ammo = spends { $what }
fact-desk-no-ammo = needs no ammunition
fact-desk-worth = worth { AMOUNT($amount, $supply) }
fact-desk-slots = load { $slots }
fact-desk-distortion = O is { QUOTED($what) } ({ $element }, { $dice }d6)
fact-desk-metres = drops of { $metres } m
fact-desk-sprung = if the Guide fails Vigilance, the trap: { $facts }
