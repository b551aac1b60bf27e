### The log. A message is named after its event's tag, and has the event's fields as variables.

## Checks. The dice are drawn after the text.

event-pool_rolled = { $who }, { $skill }{ $against ->
        [none] { "" }
       *[other] { " " }({ $against })
    }: { $successes ->
        [0] no success
        [one] 1 success
       *[other] { $successes } successes
    }
event-pool_pushed = { $who } pushes: { $successes ->
        [0] no success
        [one] 1 success
       *[other] { $successes } successes
    }
event-extras_applied = { $count ->
        [one] An extra success
       *[other] For each of { $count } extra successes
    }: { $extra }.
event-carried_through = { $who } gets { $helped } through.
event-gear_broke = The { $item } breaks.
event-gear_worn = The { $item } is worn down to +{ $bonus }.

## Well-being

event-trauma_suffered = { $who } takes { TRAUMA($attribute, $amount) }{ KEY($cause) ->
        [attack] { "" }
       *[other] { " " }from { $cause }
    } ({ $attribute } { $left }).
event-foe_hurt = { $who } takes { TRAUMA($attribute, $amount) }.
event-foe_fell = { $who } { KEY($attribute) ->
        [strength] falls.
        [agility] collapses, spent.
        [wits] stands lost, and fights no more.
       *[empathy] cowers, and fights no more.
    }
event-trauma_healed = { $who } regains { $amount } { $attribute }.
event-broke = { $who } is broken!
event-injured = Injury { $dice }: { $who } has { $injury }, for { $days } days.
event-injury_healed = { $who } has got over the { $injury }. A scar remains.
event-began_dying = { $who } is dying, and has { TIME($seconds) } unless tended!
event-saved = { $who } will live.
event-died = { KEY($cause) ->
        [abandoned] { $who } is left behind, and is never seen again.
       *[other] { $who } dies of { $cause }.
    }
event-condition_began = { $who }: { $condition } sets in.
event-condition_ended = { $who }: no more { $condition }.
event-recovered = Rest does some good: { $who }.
event-recovery_blocked = { $who }: a condition blocks recovery.
event-rations_used = The party { KEY($supply) ->
        [water] drinks
       *[food] eats
    } { $amount } { $supply } ({ $left } left).
event-ran_short = No { $supply } for { $who }.
event-tainted_taken = { $who } { COUNT($who) ->
        [one] makes
       *[other] make
    } do with tainted { $supply }.
event-cold_bites = The cold bites.

## Rot

event-rot_gained = { $who }: Rot { $points }, rolls { $dice }.
event-rot_protection_rolled = { $who }'s protection { $dice } { $stopped ->
        [yes] stops the Rot.
       *[no] lets the Rot in.
    }
event-rot_sickness = { $who } { $symptom }.
event-rot_felt = A taste of metal. The Rot comes fast here!
event-rot_shed = { $who } sheds { $amount } Rot ({ $points } left).
event-showered = { $who } showers: Rot { $before } to { $after }.

## Mutations and effects

event-mutation_used = { $who } uses { $mutation } for { $points }. Backlash dice: { $dice }.
event-backlash_struck = Backlash [{ $die }]: { $backlash }!
event-warped = { $who } loses a point of { $attribute } for good.
event-mutation_gained = { $who } has a new mutation: { $mutation }.
event-looks_changed = { $who } now has { $look }.
event-mutation_points_changed = { $who }: mutation points { SIGNED($amount) }, now { $points }.
event-stunned = { $who } is stunned.
event-shoved = { $who } is thrown off their spot.
event-shielded = { $who } has { $amount } more armor for this fight.
event-rations_changed = { $amount } { $supply } { $clean ->
        [yes] made clean.
       *[no] tainted.
    }
event-charted = More of the map comes clear.

## On the move

event-weather_changed = The weather turns: { $weather }.
event-sector_reached = Ahead: { $sector }.
event-no_scout = No scout is able to look ahead.
event-scouting_failed = There is no telling what lives here.
event-all_clear = Nothing lives here.
event-threat_spotted = Spotted: { GROUP($creature, $count) }, { $in_the_way ->
        [yes] right in the way.
       *[no] off the path. A crossing would miss them.
    }
event-rot_read = Rot level { $level }: { $level ->
        [0] clean ground.
        [1] a point a day.
        [2] a point an hour.
       *[3] a point a minute. Keep out!
    }
event-stunt_bought = Stunt: { $stunt }.
event-withdrew = The party withdraws.
event-crossed = Crossed { $sector } in { TIME($seconds) }.
event-explored = Explored { $sector } in { TIME($seconds) }.
event-slowed = { $by ->
        [night] In the dark, the search goes at half speed.
        [fog] In the fog, the search goes at half speed.
       *[load] Carrying the fallen, the party goes at half speed.
    }
event-hard_going = Hard going: everyone must Endure.
event-goal_reached = { $outcome } The goal is reached.

## Finds and gear

event-artifact_found = An artifact: { $item }{ $broken ->
        [yes] , in need of repair.
       *[no] .
    }
event-scrap_found = Scrap: { $scrap }.
event-foraged = Foraged [{ $amount }] { $supply }.
event-food_sorted = { $amount } of it proves clean.
event-cache_found = There is a locked store here.
event-cache_held = The lock holds.
event-nothing_found = Nothing worth carrying.
event-supplies_gained = { CAP($supply) } +{ $amount }.
event-supplies_lost = { CAP($supply) } −{ $amount }.
event-comprehended = { $who } works it out: { $item }. { $about }
event-baffled = { $who } can make nothing of the { $item }.
event-taught = { $who } shows { $pupils } how to use the { $item }.
event-item_used = { $who } uses the { $item }.
event-item_spent = The { $item } is used up.
event-scrap_used = { $who } sets to work with: { $scrap }.
event-built = Built: { $item }.
event-botched = { $who } botches the job, and the scrap is wasted.

## Encounters and fights

event-sized_up = { $success ->
        [yes] Now it is plain what they want to hear.
       *[no] They do not like being stared at.
    }
event-initiative_rolled = Initiative { $dice }: { $who }.
event-initiative_shifted = Initiative { SIGNED($amount) }.
event-defence_declared = { $who } defends{ $next_round ->
        [yes] , with next round's action.
       *[no] .
    }
event-parried = { $left ->
        [0] { $who } wards it off.
       *[other] { $who } wards off part of it.
    }
event-protection_rolled = { $by ->
        [cover] Cover
       *[armor] Armor
    } { $dice } stops { $stopped }.
event-extras_spent = { KEY($stunt) ->
        [damage] Extra successes: +{ $amount }.
       *[other] Stunt: { $stunt }.
    }
event-knocked_down = { $who } is knocked down.
event-disarmed = { $who } drops the { $item }.
event-turn_lost = { $who } loses the turn.

## At home

event-sold = { $buyer } gives { $bullets } for the { $item }.
event-handed_in = The People take the { $item } apart and learn.
event-stepped_in = { $who } { COUNT($who) ->
        [one] takes a place
       *[other] take places
    } in the party, for the dead.
event-ark_fell = The Ark is down to { $people }: too few to keep it.
event-artifact_recognised = The { $look } has a name now: { $item }.
