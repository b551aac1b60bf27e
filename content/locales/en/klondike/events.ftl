### The Klondike's log. A message is named after its event's tag, and has its fields as variables.

event-indebted = You owe the Company more than you can ever pay. Fulfil { PLURAL($contracts, "contract", "contracts") } to earn the key to the Heart, and bring the Lodestar back within { PLURAL($days, "day", "days") }. Miss two payments in a row, and it is over.
# The dice are drawn after the text.
event-check_rolled = { $who }, { $what }: { $success ->
        [yes] success
       *[no] failure
    }
    .brief = { $who }, { $what }: { $success ->
            [yes] success
           *[no] failure
        }.
    .tray = { THE($who) }, { $what }
# $left is Strength, Dexterity and Endurance.
event-damage_taken = { $who } takes { $amount ->
        [0] no
       *[other] { $amount }
    } damage{ KEY($cause) ->
        [attack] { "" }
       *[other] { " " }from { $cause }
    }{ ROLLED($dice, $kept, $plus) }{ SIGN($plus) ->
        [minus] { " " }for protection
       *[plus] { "" }
    }.
    .brief = { $who } takes { $amount ->
            [0] no
           *[other] { $amount }
        } damage{ KEY($cause) ->
            [attack] { "" }
           *[other] { " " }from { $cause }
        }.
    .tray = Damage{ ROLLED($dice, $kept, $plus) }
event-damage_dealt = { THE($who) } takes { $amount ->
        [0] no
       *[other] { $amount }
    } damage{ ROLLED($dice, $kept, $plus) }{ SIGN($plus) ->
        [minus] { " " }for protection
       *[plus] { "" }
    }.
    .brief = { THE($who) } takes { $amount ->
            [0] no
           *[other] { $amount }
        } damage.
    .tray = Damage{ ROLLED($dice, $kept, $plus) }
event-passed_out = { $who } is unconscious!
event-beast_fell = { THE($who) } falls.
event-perished = { KEY($cause) ->
        [abandoned] { $who } is left behind, and is never seen again.
       *[other] { $who } dies of { $cause }.
    }
event-healed = { $who } heals { $amount ->
        [0] nothing
       *[other] { PLURAL($amount, "point", "points") }
    }{ ROLLED($dice, $dice, $plus) }.{ $capped ->
        [yes] { " " }That is all that can heal.
       *[no] { "" }
    }
    .brief = { $who } heals { $amount ->
            [0] nothing
           *[other] { PLURAL($amount, "point", "points") }
        }.{ $capped ->
            [yes] { " " }That is all that can heal.
           *[no] { "" }
        }
    .tray = Healing{ ROLLED($dice, $dice, $plus) }
event-lock_lifted = { $who }'s damage from { $cause } can heal now.
event-fatigued = { $who } { COUNT($who) ->
        [one] has
       *[other] have
    } Fatigue, from { $cause }.
event-refreshed = A sound sleep rids { $who } of Fatigue.
event-supplies_used = The party { $litres ->
        [0] eats { PLURAL($portions, "portion", "portions") } of food
       *[other] drinks { $litres } l of water{ $portions ->
            [0] { "" }
           *[other] { " " }and eats { PLURAL($portions, "portion", "portions") } of food
        }
    }.
event-went_without = No { KEY($lack) ->
        [thirst] water
       *[hunger] food
    } for { $who }.

event-irradiated = Radiation { $dice }{ $times ->
        [1] { "" }
       *[other] ×{ $times }
    }{ $lessened ->
        [yes] { " " }less protection
       *[no] { "" }
    }{ COUNT($who) ->
        [1] : { BY_AMOUNT($who, $gains, "dose-alone") }
       *[other] . { BY_AMOUNT($who, $gains, "dose-share") }
    }.
    .tray = Radiation { $dice }{ $times ->
        [1] { "" }
       *[other] ×{ $times }
    }
# Helpers: one who takes a dose alone, and those of several who take the same.
dose-alone = { $who } takes { $amount } mSv
dose-share = { $who }: +{ $amount } mSv{ COUNT($who) ->
        [1] { "" }
       *[other] { " " }each
    }
event-radiation_stopped = Radiation { $dice }{ $times ->
        [1] { "" }
       *[other] ×{ $times }
    }: protection stops it.
event-artifact_glows = { $who }'s belt gives +{ $gain } mSv.
event-band_entered = { $who } has { $dose } mSv{ $band ->
        [200] , and cannot keep food down.
        [600] . Gums bleed, and hair comes away in the comb.
        [1000] , and has hours, not days, to get to the clinic!
        [10001] . Nobody walks away from that!
       *[100] , and begins to feel it.
    }
event-drug_taken = { $who } { COUNT($who) ->
        [one] takes
       *[other] take
    } the drug: protection +{ $protection } for { $hours } h.
event-treated = { $who } leaves the clinic, { $dose } mSv lighter.

event-distortion_entered = { $who } is in a distortion: { NOM($distortion) }!
event-fell = { $who } falls { $metres } m.
event-caught_fire = { THE($who) } is on fire!
event-fire_out = { THE($who) } is no longer burning.
event-breath_held = { $who } holds a breath{ $rounds ->
        [0] , but is too spent to keep it
       *[other] , good for { PLURAL($rounds, "round", "rounds") }
    }.
event-breath_gone = { $who } had no time to take a breath!
event-breath_spent = { $who } is out of breath!
event-gas_stopped = { $who }'s respirator holds.
event-gear_damaged = { THE($item) } { GENDER($item) ->
        [pl] are
       *[m] is
    } damaged.

event-route_rolled = The way to { NOM($to) } will take { $hours } h{ ROLLED($dice, $kept) }.
    .brief = The way to { NOM($to) } will take { $hours } h.
    .tray = Route hours{ ROLLED($dice, $kept) }
event-arrived = Reached { NOM($place) } in { TIME($seconds) }.
event-trap_met = { $sprung ->
        [yes] A trap catches { $who }: { A($trap) }!
       *[no] { $who } spots a trap in time: { A($trap) }.
    }
event-routes_charted = The map shows { $count ->
        [0] nothing new.
       *[other] { PLURAL($count, "new route", "new routes") }.
    }
event-goods_changed = The party { SIGN($amount) ->
        [minus] parts with
       *[plus] gains
    } { AMOUNT(ABS($amount), $supply) }.
event-money_changed = The party { SIGN($amount) ->
        [minus] parts with
       *[plus] gains
    } { AMOUNT(ABS($amount), "supply-chits") } ({ $money ->
        [0] all it had
       *[other] now { $money }
    }).

event-went_in = { $who } goes in, with load { $load }.
event-came_out = { $who } { COUNT($who) ->
        [one] is
       *[other] are
    } out again.
event-danger_sighted = { $dozing ->
        [yes] Something is dozing
       *[no] Something moves
    }: { A($creature) }. { $about }
event-dosimeter_ticks = The dosimeter ticks: hot metal.
event-sign_read = A distortion: { NOM($distortion) }! { $about }
event-door_opened = The bar lifts. This door is a way out, and now a way in.
event-jumped = { $who } clears { $metres } m.
event-climbed = { $who } { $down ->
        [yes] goes { $metres } m down the rope.
       *[no] climbs { $metres } m back up.
    }
event-bolt_thrown = { $dust ->
        [0] The bolt does not land.
       *[other] The bolt passes: that was only dust.
    }
event-seized = { THE($by) } has { $who } by the throat!
event-broke_free = { $who } is free.
event-order_rolled = Initiative: { RANKED($who, $totals) }.

event-contract_advanced = { $outcome }
event-contract_paid = The contract pays { $halved ->
        [yes] only half:{ " " }
       *[no] { "" }
    }{ AMOUNT($pay, "supply-chits") }.
event-key_given = The clerk slides a key across the counter. The Heart is open to you.
event-trip_account = Routes: { $routes }. Sites: { $sites }. Fights: { $fights }. { COUNT($dead) ->
        [0] Nobody died.
       *[other] Dead: { $dead }.
    }
event-cashed_in = The party sells { THE($items) } for { AMOUNT($money, "supply-chits") }.
event-debt_paid = { $amount ->
        [0] There is nothing for the Company to take.
       *[other] The Company takes { AMOUNT($amount, "supply-chits") } ({ $money ->
            [0] all there was
           *[other] { $money } left
        }).
    }
event-payment_missed = It was not enough. The next payment grows by { AMOUNT($arrears, "supply-chits") }{ $interest ->
        [0] { "" }
       *[other] , with { $interest } of that as interest
    }, and there is no third chance.
event-debt_called_in = { $amount ->
        [0] The whole debt falls due, and the Lodestar is not on the counter.
       *[other] The Company asks for { AMOUNT($amount, "supply-chits") }, and you have { $money ->
            [0] nothing
           *[other] only { $money }
        }. That makes two missed in a row.
    }
event-debt_deferred = The payments fall due { PLURAL(ABS($days), "day", "days") } { SIGN($days) ->
        [minus] sooner.
       *[plus] later.
    }
