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
    .brief = { $who }, { $skill }{ $against ->
            [none] { "" }
           *[other] { " " }({ $against })
        }: { $successes ->
            [0] no success
            [one] 1 success
           *[other] { $successes } successes
        }.
    .tray = { THE($who) }, { $skill }
event-pool_pushed = { $who } pushes: { $successes ->
        [0] no success
        [one] 1 success
       *[other] { $successes } successes
    }
    .brief = { $who } pushes: { $successes ->
            [0] no success
            [one] 1 success
           *[other] { $successes } successes
        }.
    .tray = { THE($who) }, { $skill }
event-extras_applied = { $count ->
        [1] An extra success
       *[other] Each of { $count } extra successes
    } { KEY($extra) ->
        [stunt] gives a stunt
        [parry] cancels one of the attacker's
        [carry] carries a companion through
        [point] restores 1 more point
        [rations] gives more clean food
        [discount] improves the discount
        [haul] brings 2 more of what is inside
        [shortcut] saves 15 min
        [initiative] gives +1 initiative
        [head_start] gives the others +1 die to flee
        [insight] gives +1 die for the talk
        [gift] brings a gift of 2 bullets
        [leavings] makes the foe drop a piece of scrap
        [showing] teaches a companion too
        [thrift] saves a piece of scrap
        [more] adds a quarter to the gain
        [sooner] halves the time
        [quiet] takes off a noise die
       *[experience] gives 1 experience
    }.
event-carried_through = { $who } gets { $helped } through.
event-gear_broke = { THE($item) } { GENDER($item) ->
        [pl] break.
       *[m] breaks.
    }
event-gear_worn = { THE($item) } { GENDER($item) ->
        [pl] are
       *[m] is
    } worn down to +{ $bonus }.

## Well-being

event-trauma_suffered = { $who } takes { TRAUMA($attribute, $amount) }{ KEY($cause) ->
        [attack] { "" }
       *[other] { " " }from { $cause }
    } ({ $attribute } { $left }).
event-foe_hurt = { THE($who) } takes { TRAUMA($attribute, $amount) }.
event-foe_fell = { THE($who) } { KEY($attribute) ->
        [strength] falls.
        [agility] collapses, spent.
        [wits] stands lost, and fights no more.
       *[empathy] cowers, and fights no more.
    }
event-trauma_healed = { $who } regains { $amount } { $attribute }.
event-broke = { $who } is broken!
event-injured = Injury { $dice }: { $who } has { A($injury) }, for { PLURAL($days, "day", "days") }.
    .brief = { $who } has { A($injury) }, for { PLURAL($days, "day", "days") }.
    .tray = Injury { $dice }
event-injury_healed = { $who } has got over the { $injury }. A scar remains.
event-began_dying = { $who } is dying, and has { TIME($seconds) } unless tended!
event-saved = { $who } will live.
event-died = { KEY($cause) ->
        [abandoned] { $who } is left behind, and is never seen again.
       *[other] { $who } dies of { $cause }.
    }
event-condition_began = { $who } { COUNT($who) ->
        [one] is
       *[other] are
    } suffering from { $condition }.
event-condition_ended = { $who } { COUNT($who) ->
        [one] is
       *[other] are
    } no longer suffering from { $condition }.
event-recovered = The rest does { $who } some good.
event-recovery_blocked = A condition keeps { $who } from recovering.
event-rations_used = The party { KEY($supply) ->
        [water] drinks
       *[food] eats
    } { AMOUNT($amount, $supply) } ({ $left ->
        [0] the last
       *[other] { $left } left
    }).
event-ran_short = No { $supply } for { $who }.
event-tainted_taken = { $who } { COUNT($who) ->
        [one] makes
       *[other] make
    } do with tainted { $supply }.
event-cold_bites = The cold bites.

## Rot

event-rot_gained = { $who } takes a point of Rot{ $points ->
        [1] { "" }
       *[other] { " " }({ $points } in all)
    } and rolls { $dice }.
    .tray = { $who }, Rot { $dice }
event-rot_protection_rolled = { $who }'s protection { $dice } { $stopped ->
        [yes] stops the Rot.
       *[no] lets the Rot in.
    }
    .tray = { $who }, protection { $dice }
event-rot_sickness = { $who } { $symptom }.
event-rot_felt = A taste of metal. The Rot comes fast here!
event-rot_shed = { $who } sheds { $points ->
        [0] the last of the Rot.
       *[other] { $amount } Rot ({ $points } left).
    }
event-showered = { $who } showers, and the Rot falls from { $before } to { $after }.

## Mutations and effects

event-mutation_used = { $who } spends { PLURAL($points, "point", "points") } on { $mutation }, and rolls for backlash: { $dice }.
    .brief = { $who } spends { PLURAL($points, "point", "points") } on { $mutation }.
    .tray = Backlash { $dice }
event-backlash_struck = Backlash [{ $die }]: { $backlash }!
    .brief = Backlash: { $backlash }!
event-warped = { $who } loses a point of { $attribute } for good.
event-mutation_gained = { $who } has a new mutation: { $mutation }.
event-looks_changed = { $who } now has { $look }.
event-mutation_points_changed = { $who } { SIGN($amount) ->
        [minus] loses
       *[plus] gains
    } { PLURAL(ABS($amount), "mutation point", "mutation points") } (now { $points }).
event-paid_for_the_blow = { $who } pays for that blow.
event-stunned = { THE($who) } is stunned.
event-shoved = { THE($who) } is thrown aside.
event-shielded = { THE($who) } has { $amount } more armor for this fight.
event-rations_changed = { $clean ->
        [yes] The party cleans
       *[no] The Rot taints
    } { AMOUNT($amount, $supply) }.
event-charted = More of the map comes clear.

## On the move

event-weather_changed = { KEY($weather) ->
        [clear] The sky clears.
        [overcast] The sky clouds over.
        [rain] It starts to rain.
        [fog] A thick fog comes down.
        [frost] A frost sets in.
       *[other] The weather turns: { $weather }.
    }
event-sector_reached = The party comes to { $sector }.
event-no_scout = No scout is able to look ahead.
event-scouting_failed = { $known ->
        [yes] The scout learns nothing new.
       *[no] There is no telling what lives here.
    }
event-all_clear = Nothing lives here.
event-threat_spotted = The party spots { GROUP($creature, $count) }, { $in_the_way ->
        [yes] right in the way.
       *[no] off the path. A crossing would avoid the meeting.
    }
event-rot_read = Rot level { $level }: { $level ->
        [0] clean ground.
        [1] a point a day.
        [2] a point an hour.
       *[3] a point a minute. Keep out!
    }
event-stunt_bought = The party spends an extra success to { $stunt }.
event-journey_paused = { $reason ->
        [dusk] Night falls, and the ghouls come out. The party will stop at the edge of this sector.
       *[other] The party will stop at the edge of this sector.
    }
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

event-artifact_found = The party finds an artifact: { A($item) }{ $broken ->
        [yes] , in need of repair.
       *[no] .
    }
event-scrap_found = The party gathers scrap: { A($scrap) }.
event-foraged = The party forages { AMOUNT($amount, $supply) }: [{ $amount }].
    .brief = The party forages { AMOUNT($amount, $supply) }.
    .tray = Foraging [{ $amount }]
event-food_sorted = { PLURAL($amount, "ration proves", "rations prove") } clean.
event-cache_found = There is a locked store here.
event-cache_held = The lock holds.
event-nothing_found = Nothing worth carrying.
event-supplies_gained = The party gains { AMOUNT($amount, $supply) }.
event-supplies_lost = The party parts with { AMOUNT($amount, $supply) }.
event-comprehended = { $who } works it out: { A($item) }. { $about }
event-baffled = { $who } can make nothing of { THE($item) }.
event-taught = { $who } shows { $pupils } how to use { THE($item) }.
event-item_used = { $who } uses { THE($item) }.
event-item_spent = { THE($item) } { GENDER($item) ->
        [pl] are
       *[m] is
    } used up.
event-scrap_used = { $who } sets to work with { THE($scrap) }.
event-built = { THE($item) } { GENDER($item) ->
        [pl] are
       *[m] is
    } ready.
event-botched = { $who } botches the job, and the scrap is wasted.

## Encounters and fights

event-sized_up = { $success ->
        [yes] Now it is plain what to say.
       *[no] The staring goes down badly.
    }
event-initiative_rolled = Initiative { $dice }: { THE($who) }.
    .tray = Initiative { $dice }
event-initiative_shifted = { THE($who) } gets { SIGNED($amount) } initiative.
event-defence_declared = { THE($who) } defends{ $next_round ->
        [yes] , with next round's action.
       *[no] .
    }
event-parried = { THE($who) } { $left ->
        [0] wards it off.
       *[other] wards off part of it.
    }
event-protection_rolled = { $by ->
        [cover] Cover
       *[armor] Armor
    } { $dice } stops { $stopped ->
        [0] nothing.
       *[other] { PLURAL($stopped, "point", "points") }.
    }
    .brief = { $by ->
            [cover] Cover
           *[armor] Armor
        } stops { $stopped ->
            [0] nothing.
           *[other] { PLURAL($stopped, "point", "points") }.
        }
    .tray = { $by ->
        [cover] Cover
       *[armor] Armor
    } { $dice }
event-extras_spent = { THE($who) } { KEY($stunt) ->
        [damage] turns { $amount ->
            [1] an extra success
           *[other] extra successes
        } into +{ $amount } damage.
        [initiative] spends an extra success to { $stunt }.
       *[other] spends an extra success to { $stunt } the foe.
    }
event-knocked_down = { THE($who) } is knocked down.
event-disarmed = { THE($who) } drops { THE($item) }.
event-turn_lost = { THE($who) } loses the turn.

## At home

event-sold = { $buyer } gives { AMOUNT($bullets, "supply-bullets") } for { THE($item) }.
event-handed_in = The People take { THE($item) } apart and learn.
event-stepped_in = { $who } { COUNT($who) ->
        [one] takes a place
       *[other] take places
    } in the party, for the dead.
event-ark_fell = The Ark is down to { $people }: too few to keep it.
event-artifact_recognised = { THE($look) } { GENDER($look) ->
        [pl] have
       *[m] has
    } a name now: { $item }.
