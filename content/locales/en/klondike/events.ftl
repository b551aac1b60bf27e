### The Klondike's log. A message is named after its event's tag, and has its fields as variables.

event-indebted = You owe the Company more than you can ever pay. Fulfil { $contracts } contracts to earn the key to the Heart, and bring the Lodestar back within { $days } days. Miss two payments in a row, and it is over.
# The dice are drawn after the text.
event-check_rolled = { $who }, { $what }: { $success ->
        [yes] success
       *[no] failure
    }
# $left is Strength, Dexterity and Endurance.
event-damage_taken = { $who } takes { $amount }{ KEY($cause) ->
        [attack] { "" }
       *[other] { " " }from { $cause }
    }: { $kept }{ $plus ->
        [0] { "" }
       *[other] { " " }{ SIGNED($plus) }
    }.
event-damage_dealt = { $who } takes { $amount }: { $kept }{ $plus ->
        [0] { "" }
       *[other] { " " }{ SIGNED($plus) }
    }.
event-passed_out = { $who } is unconscious!
event-beast_fell = { $who } falls.
event-perished = { KEY($cause) ->
        [abandoned] { $who } is left behind, and is never seen again.
       *[other] { $who } dies of { $cause }.
    }
event-healed = { $who } heals { $amount }{ $capped ->
        [yes] , which is all that can heal
       *[no] { "" }
    }: { $dice }.
event-lock_lifted = { $who }: the damage from { $cause } can heal now.
event-fatigued = Fatigue, from { $cause }: { $who }.
event-refreshed = A sound sleep ends the Fatigue: { $who }.
event-supplies_used = The crew gets through { $litres } l of water and { $portions } food.
event-went_without = No { KEY($lack) ->
        [thirst] water
       *[hunger] food
    } for { $who }.

event-irradiated = Radiation { $dice }{ $times ->
        [1] { "" }
       *[other] ×{ $times }
    }: { $who } +{ LIST($gains) } mSv.
event-radiation_stopped = Radiation { $dice }×{ $times }: protection stops it.
event-artifact_glows = { $who }'s belt gives +{ $gain } mSv.
event-band_entered = { $who } has { $dose } mSv{ $band ->
        [200] , and cannot keep food down.
        [600] . Gums bleed, and hair comes away in the comb.
        [1000] , and has hours, not days, to get to the clinic!
        [10001] . Nobody walks away from that!
       *[100] , and begins to feel it.
    }
event-drug_taken = Protection +{ $protection } for { $hours } h: { $who }.
event-treated = { $who } leaves the clinic, { $dose } mSv lighter.

event-distortion_entered = { $who } is in a distortion: { $distortion }!
event-fell = { $who } falls { $metres } m.
event-caught_fire = { $who } is on fire!
event-fire_out = { $who } is no longer burning.
event-breath_held = { $who } holds a breath, good for { $rounds } rounds.
event-breath_gone = { $who } had no time to take a breath!
event-breath_spent = { $who } is out of breath!
event-gas_stopped = { $who }'s respirator holds.
event-gear_damaged = Damaged: { $item }.

event-route_rolled = To { $to }: { $dice }, { $hours } h.
event-arrived = Reached { $place } in { TIME($seconds) }.
event-trap_met = { $sprung ->
        [yes] A trap catches { $who }: { $trap }!
       *[no] { $who } spots a trap in time: { $trap }.
    }
event-routes_charted = { $count ->
        [0] The map shows nothing new.
       *[other] The map adds routes: { $count }.
    }
event-goods_changed = { CAP($supply) } { SIGNED($amount) }.
event-money_changed = Chits { SIGNED($amount) }, now { $money }.

event-went_in = { $who } goes in, with load { $load }.
event-came_out = Out again: { $who }.
event-danger_sighted = Something moves: { $creature }. { $about }
event-dosimeter_ticks = The dosimeter ticks: hot metal.
event-sign_read = { $distortion }! { $about }
event-door_opened = The bar lifts. This door is a way out, and now a way in.
event-jumped = { $who } clears { $metres } m.
event-climbed = { $who } climbs { $metres } m.
event-bolt_thrown = { $dust ->
        [0] The bolt does not land.
       *[other] The bolt passes: that was only dust.
    }
event-seized = { $by } has { $who } by the throat!
event-broke_free = { $who } is free.
event-order_rolled = Initiative: { $who } ({ LIST($totals) }).

event-contract_advanced = { $outcome }
event-contract_paid = The contract pays { $pay } chits.
event-key_given = The clerk slides a key across the counter. The Heart is open to you.
event-trip_account = Routes: { $routes }. Sites: { $sites }. Fights: { $fights }. { COUNT($dead) ->
        [0] Nobody died.
       *[other] Dead: { $dead }.
    }
event-cashed_in = Sold for { $money }: { $items }.
event-debt_paid = The Company takes { $amount } chits ({ $money } left).
event-payment_missed = It was not enough. { $arrears } is added to the next payment{ $interest ->
        [0] { "" }
       *[other] , { $interest } of it interest
    }, and there is no third chance.
event-debt_called_in = { $amount ->
        [0] The whole debt falls due, and the Lodestar is not on the counter.
       *[other] The Company asks for { $amount } chits, and there are only { $money }. That makes two missed in a row.
    }
event-debt_deferred = The payments move by { SIGNED($days) } d.
