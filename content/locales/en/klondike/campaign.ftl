### The Klondike's campaign: contracts, rumours, emissions, faces, lessons and starts.

option-second_contract = { $chosen ->
        [yes] Change the second contract
       *[no] A second contract
    }
option-hand_back = No second contract
option-to_second = To the second contract
option-other_way = { $how ->
        [quick] …by the quick way
        [rumour] …past the rumour
       *[well] …past a well
    }
option-sit_out = Sit out the emission
option-buy_rumour = Buy a rumour
option-training = Lessons
option-pupil = { $who }
option-lesson = { $what }

fact-hurried = half pay after { TIME($seconds) }
fact-fragile = fragile: half pay if anyone falls or faints
fact-burden = while it is carried, for all: { $facts }
fact-reward = and { $facts }
fact-goods = { $kg } kg
fact-client = for { $face }
fact-adds-hours = { $hours ->
        [0] on the way
       *[other] ~{ $hours } h more
    }{ $dose ->
        [0] {""}
       *[other] , +{ $dose } mSv
    }
fact-rival = rivals there in { TIME($seconds) }, forfeit { $forfeit }
fact-rival-first = rivals get there in { TIME($seconds) }
fact-emission = an emission in { TIME($seconds) }{ $times ->
        [0] , under cover
       *[other] : d6×{ $times } mSv on a route
    }
fact-caught-out = { $likely ->
        [yes] caught by
       *[no] may be caught by
    } the emission in { TIME($seconds) }: d6×{ $times } mSv
fact-closes = this way closes in { TIME($seconds) }
fact-night-out = a night on the route: ~{ $dose } mSv
fact-way-dose = { $dose ->
        [0] no dose
       *[other] ~{ $dose } mSv
    }
fact-rumoured = { NOM($item) } ({ $worth }), { $chance ->
        [1] for certain
       *[other] { PERCENT($chance) } likely
    }
fact-along = { $sites ->
        [0] { "" }
       *[other] { PLURAL($sites, "site", "sites") }{ $wells ->
            [0] { "" }
           *[other] ,{ " " }
        }
    }{ $wells ->
        [0] { "" }
        [1] a well
       *[other] { $wells } wells
    }
fact-needs-days = the walk needs { $days } d
fact-skill-gain = level { $level }: { SIGNED($amount) } on its checks
fact-trait-canteen = holds { $amount } l more water
fact-trait-dowsing = finds { $amount } l at each night's camp
fact-trait-trade = finds fetch { PERCENT(ABS($amount)) } { SIGN($amount) ->
        [minus] less
       *[plus] more
    }
fact-trait-rumours = { PLURAL($amount, "more rumour", "more rumours") } at each homecoming
fact-trait-aid = first aid heals { $amount }d6 more
fact-effect-regard = { $face } { SIGNED($amount) }
fact-effect-rival = rivals { SIGN($hours) ->
        [minus] gain
       *[plus] lose
    } { ABS($hours) } h
fact-effect-rumour = a rumour
fact-effect-mark = becomes { $trait }
fact-effect-experience = experience +{ $amount }

# The party panel is 28 characters wide.
ui-emission = Emission in { TIME($seconds) }
ui-rival = Rivals: { TIME($seconds) }
ui-hurry = { $late ->
        [yes] Late: half pay
       *[no] Due in { TIME($seconds) }
    }
ui-goal-taken = the rivals were first
ui-well = a well
ui-face = { $face } ({ SIGNED($favour) }): “{ $line }”
mark-well = a well
mark-rumour = a rumour
mark-closed = closed, or about to be

event-started_as = { $about }
event-said = { $who }: “{ $line }”
event-trait_changed = { $who } is { $trait } now.
event-goods_spoiled = Something tinkles inside { THE($item) }. That will be half pay.
event-contract_forfeited = The second contract is not fulfilled, and the office keeps { AMOUNT($money, "supply-chits") }.
event-favour_shifted = { $face } thinks { SIGN($amount) ->
        [minus] less
       *[plus] better
    } of you{ $share ->
        [0] .
       *[other] : { $service } { PERCENT(ABS($share)) } { SIGN($share) ->
            [minus] worse
           *[plus] better
        } than usual.
    }
event-rumour_heard = { $source ->
        [0] A drunk swears that
        [1] An old hand has heard that
       *[2] Somebody has seen it, and could not lift a finger:
    } { THE($item) } ({ $worth }) lies at { NOM($place) }.
event-rumour_tested = { $true ->
        [yes] The rumour was right: the detector sings of { THE($item) }.
       *[no] There is no trace of { THE($item) }. Somebody got a drink out of that story.
    }
event-rival_won = A green rocket goes up over { NOM($place) }. Jackdaw's crew has got there first, and the second contract is theirs.
event-rival_beaten = No bootprints. You are { TIME($seconds) } ahead of Jackdaw's crew, and the job is yours.
event-emission_struck = The sky goes the colour of a bruise: an emission! { $caught ->
        [yes] It catches the party in the open.
       *[no] The party is under cover.
    } The hot ground has moved, and the sites that you have left behind are full again.{ $closed ->
        [0] { "" }
       *[other] { " " }{ PLURAL($closed, "route that you know is", "routes that you know are") } closed.
    }
event-lodestar_woke = Out of doors the Lodestar begins to hum. The dosimeters go quiet and the compasses go mad. From now on an emission comes every { $hours } h, and it will try to shut the way home.
event-ready_to_learn = { $who } { COUNT($who) ->
        [one] has
       *[other] have
    } seen enough to take a lesson.
event-lesson_taken = { $who } pays { AMOUNT($price, "supply-chits") }, and learns: { $what }{ $level ->
        [none] { "" }
       *[other] { " " }{ $level }
    }.
chronicle-rival-won = Jackdaw's crew is first at { NOM($where) }.
chronicle-lodestar = The Lodestar is out of the Heart.
service-contracts = contracts pay
service-shop = prices are
service-clinic = the clinic's fee is
service-training = the price of lessons is
service-rumours = the price of rumours is

face-carbon = Carbon
    .gender = f
about-face-carbon = The clerk. She keeps a copy of everything, and is believed to be one.
face-makeweight = Makeweight
about-face-makeweight = The storekeeper. His thumb has been on the scales so long that it is in the inventory.
face-doctor = Doctor Perhaps
about-face-doctor = He has never lost a patient. He knows where each of them is buried.
face-cotter = Old Cotter
about-face-cotter = He went in forty times, and teaches from the bottom bunk what is left of that.
face-latch = Aunt Latch
    .gender = f
about-face-latch = She keeps the gate, counts who goes out and who comes back, and sells the difference as news.

start-debtors = the Debtors
about-start-debtors = Three who signed without reading, with an advance that is already being charged for.
start-discharged = the Discharged
about-start-discharged = Three old hands, let out of the clinic to free the beds. They know the work, they have a lead suit, and their doses are still with them.
start-heirs = the Heirs
about-start-heirs = Two sisters have inherited their father's three artifacts and his debt, which is larger. The third bunk is empty, and there is no money to fill it.
name-klyukva = Cranberry
    .gender = f
name-utyug = Flatiron
name-gradus = Proof
name-igolka = Needle
    .gender = f
name-nitka = Thread
    .gender = f
trait-glowing = aglow
about-trait-glowing = Can read in bed without a lamp, and feels it in the fillings when something is near.

fact-contract-medicines = Take medicines to { NOM($place) }
purpose-contract-medicines = deliver medicines
done-contract-medicines = A hand comes out of a dugout, signs, and takes the chest in. It has six fingers, and the sixth is new.
fact-contract-effects = Fetch a man's things from { NOM($place) }
purpose-contract-effects = fetch a dead man's things
fact-contract-specimen = Catch a specimen at { NOM($place) }
purpose-contract-specimen = bring back a live specimen
item-medicine_chest = medicine chest
about-item-medicine_chest = Iodine, mostly, and forms for saying that it did not help.
item-last_effects = dead man's kitbag
about-item-last_effects = His widow wants the photograph. The Company wants the boots.
item-live_specimen = live specimen
about-item-live_specimen = A jar with air holes. The air comes out of them.
item-jerrycan = jerrycan
about-item-jerrycan = Eight more litres, tasting of whatever was in it before the war.
