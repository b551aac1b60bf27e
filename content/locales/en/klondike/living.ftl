### Living sites: their options, forecasts, events and tiles.

question-visit = { $who }, inside
ui-column-rounds = rounds
ui-column-spare = spare
ui-surge = { $state ->
        [due] Surge in { $rounds }
        [now] THE SURGE IS ON
       *[none] No surge
    } · way out ~{ $steps }
# The party panel is 28 characters wide.
ui-in-hand = { $heavy ->
        [yes] HEAVY
       *[no] Light
    } · flares { $flares } · mask { $filter }
ui-struck-here = THIS TILE WILL BE STRUCK in the next round.
ui-struck-beside = Struck in the next round: { FULL($directions) }.

option-seek = Head for { THE($what) } ({ $direction })
option-skirt = Go round to { THE($what) }
option-shortcut = Short cut to { THE($what) }
option-elsewhere = Other finds
option-sound = Bolt a way to { THE($what) }
option-dare = { $aimed ->
        [yes] { $how ->
            [water] Swim for it
            [gas] Go through the gas
            [fire] Run through the fire
            [boards] Cross the boards
            [signs] Walk through the signs
            [creature] Creep past
           *[distortion] Make a dash
        }
       *[no] { $how ->
            [water] Swim to
            [gas] Through gas to
            [fire] Through fire to
            [boards] Over the boards to
            [signs] Through the signs to
            [creature] Creep to
           *[distortion] Dash to
        } { THE($what) }
    }
option-take_all = Take all { $count } that fit
option-watch = Watch the { $what }
option-wait_out = { $fire ->
        [yes] Wait for the fire to die
       *[no] Wait for the gas to clear
    }
option-smash = Smash the crates ({ $direction })
option-wedge = Wedge the door open
option-fall_on = Fall on { THE($target) }
option-haul = Haul { $who } up
option-throws = Throw
option-throw_at = Throw at a tile
option-throw = { $how ->
        [at] { $missile } at { THE($what) }
        [past] { $missile }, to draw { THE($what) } off
        [trap] { $missile }, to draw { THE($what) } into harm
        [over] { $missile } over the boards
        [feet] { $missile } over yourself
       *[here] Throw { THE($missile) } here
    }
option-shove = Shove it into { $what }
option-sidestep = Step clear
missile-bolt = a bolt
missile-flare = a flare
missile-water = 2 l of water
missile-food = some food
glint-artifact = an artifact
glint-salvage = something heavy
glint-gear = some gear
glint-junk = some junk

fact-rounds = { PLURAL($rounds, "round", "rounds") }
    .cell = { $rounds }
fact-about-rounds = about { PLURAL($rounds, "round", "rounds") }
    .cell = ~{ $rounds }
fact-spare = { SIGN($rounds) ->
        [minus] back { ABS($rounds) } too late
       *[plus] back with { $rounds } to spare
    }
    .cell = { SIGNED($rounds) }
fact-overstay = in the surge: ~{ $dose } mSv
fact-will-strike = the { $what } strikes: ~{ NUMBER($mean, maximumFractionDigits: 0) } damage{ $out ->
        [0] { "" }
       *[other] , knocks out { PERCENT($out) }
    }
fact-may-strike = if the { $what } strikes: ~{ NUMBER($mean, maximumFractionDigits: 0) } damage{ $out ->
        [0] { "" }
       *[other] , knocks out { PERCENT($out) }
    }
fact-untested = { PLURAL($count, "untested sign", "untested signs") }, each perhaps ~{ NUMBER($mean, maximumFractionDigits: 0) } damage{ $out ->
        [0] { "" }
       *[other] , knocks out { PERCENT($out) }
    }
fact-flash = the gas goes up: ~{ NUMBER($mean, maximumFractionDigits: 0) } damage{ $out ->
        [0] { "" }
       *[other] , knocks out { PERCENT($out) }
    }
fact-gives-way = falls { $metres } m: ~{ NUMBER($mean, maximumFractionDigits: 0) } damage{ $out ->
        [0] { "" }
       *[other] , knocks out { PERCENT($out) }
    }
fact-short-of-air = out of air: ~{ NUMBER($mean, maximumFractionDigits: 0) } damage{ $out ->
        [0] { "" }
       *[other] , knocks out { PERCENT($out) }
    }
fact-slips-past = unheard { PERCENT($chance) }
fact-filter = uses { $rounds } of the mask's { $left }
fact-airless = { PLURAL($rounds, "round", "rounds") } on a breath of { $breath }
fact-exposed = { $airless ->
        [yes] and it goes on, out of sight
       *[no] stops in its reach, to see what is beyond
    }
fact-may-attack = { THE($who) } may attack
fact-leads-to = as far as { $how ->
        [water] the water
        [gas] the gas
        [fire] the fire
        [boards] the boards
        [signs] the signs
        [creature] a creature
        [crates] the crates
        [gap] an edge
       *[distortion] a distortion
    }
fact-makes-heavy = HEAVY
fact-find = { $sort ->
        [wanted] for the contract
        [junk] to throw, or for ballast
        [gear] gear
       *[other] worth { $money }
    }, { $kg } kg
fact-may-slip = or they slip back: d6
fact-learns = learns its count
fact-loud = loud
fact-airs = { $renewed ->
        [yes] lets the gas out, and more comes
       *[no] the gas clears, 1 m in 2 rounds
    }
fact-throw-hits = hits { PERCENT($chance) }{ $dice ->
        [0] , and sets it alight
       *[other] , { $dice }d6
    }
fact-douses = puts the fire out
fact-quickens = wakes the Heart: surge in { $rounds }
fact-unburnt = it does not burn, and will wake
fact-wets = leaves a puddle
fact-baits = keeps { THE($who) } busy
fact-feeds = the { $what } takes it, and { $rounds ->
        [0] is gone
       *[other] rests for { $rounds }
    }
fact-shows-beat = shows only its next beat
fact-lost-below = { $boards ->
        [yes] breaks the boards, and is lost
       *[no] it is lost
    }
fact-draws = draws { THE($who) }
fact-own-fire = YOU ARE IN ITS WAY
fact-clears-gas = burns off the gas
fact-lights = sets { $count } m² alight
fact-scorches = burns { THE($who) }
fact-ruins = ruins { THE($items) }
fact-shots-at-you = shots at you { SIGNED($amount) }
fact-out-of-harm = this tile is about to be struck
fact-until-wounded = until somebody is hurt
fact-clock-runs = the surge is { PLURAL($rounds, "round", "rounds") } off
fact-spoiled = the surge has taken the finds
fact-walker = Stealth { PERCENT($stealth) }, learns a count in { $watch } rounds
fact-site-asks = { $layout ->
        [tunnels] flooded channels, some of them live
        [yard] an open field of signs
        [caves] easy to go down, slow to climb out
        [rooms] gas behind the doors
        [hall] pits, oil and fire on a count
        [stacks] a maze, and things that listen
       *[heart] there is no plan of it
    }
fact-trait-hush = { SIGN($amount) ->
        [minus] steps carry { ABS($amount) } m farther
       *[plus] steps carry { $amount } m less
    }
fact-trait-throw = throws { SIGNED($amount) } m
fact-trait-watch = learns a count { PLURAL(ABS($amount), "round", "rounds") } { SIGN($amount) ->
        [minus] slower
       *[plus] sooner
    }
fact-trait-ballast = { SIGN($amount) ->
        [minus] lighter by { ABS($amount) }
       *[plus] heavier by { $amount }
    } for boards and pulls
fact-trait-surge = surge { ABS($amount) } rounds { SIGN($amount) ->
        [minus] sooner
       *[plus] later
    }
fact-trait-filter = a mask lasts { $amount } rounds more
fact-trait-wrecking = shoves +{ $amount }, breaks crates at once and in silence
fact-trait-appraisal = glints show what they are

# What a distortion or a creature will do next.
fact-doing-unknown = count unknown
fact-doing-rests = rests for { $rounds }
fact-doing-moves = moves { FULL($direction) }
fact-doing-listens = listens
fact-doing-turns = turns round
fact-doing-stays = { $gas ->
        [yes] gives off gas
       *[no] full grown
    }
fact-doing-beats = { KEY($habit) ->
        [pull] pulls
        [grow] grows
       *[pulse] strikes
    } in { $rounds }
fact-doing-beast = { $state ->
        [hunts] hunts you
        [busy] busy
        [drawn] goes to look
        [dozes] dozes
       *[awake] awake
    }
habit-still = stays where it is
habit-pulse = strikes on a count
habit-drift = drifts to and fro
habit-pull = pulls in the light
habit-follow = follows noise
habit-grow = grows
habit-fume = gives off gas

event-habit_noticed = A restless distortion: the { $distortion }. { $about }
event-habit_learned = The { $distortion } { KEY($habit) ->
        [drift] keeps to its line, a metre a round.
        [pull] pulls every { $period } rounds.
       *[pulse] strikes every { $period } rounds.
    }
event-beat_shown = { KEY($habit) ->
        [drift] The bolt shows where the { $distortion } is going, for { PLURAL($rounds, "round", "rounds") }.
       *[pulse] The bolt hangs in the air: the { $distortion } beats in { PLURAL($rounds, "round", "rounds") }.
    }
event-distortion_fed = The { $distortion } swallows it, and { $rounds ->
        [0] closes over it for good.
       *[other] rests for { PLURAL($rounds, "round", "rounds") }.
    }
event-pulled_in = The { $distortion } drags { THE($who) } in!
event-gas_flashed = The gas goes up with a thump!
event-fire_spreads = Something has caught fire, and it is spreading.
event-fire_doused = The fire hisses, and goes out.
event-beast_alight = { THE($who) } is on fire.
event-floor_gave_way = The boards give way!
event-beast_plunged = { THE($who) } goes down with a long clatter, and does not come up.
event-find_lost = That is the end of { THE($item) }: { $to ->
        [fire] the fire has it.
        [pit] it is a long way down.
       *[distortion] the distortion keeps it.
    }
event-beast_roused = { THE($who) } has noticed you!
event-slipped_past = { THE($who) } hears nothing.
event-beast_drawn = { THE($who) } goes to see what that was.
event-bait_taken = { THE($who) } has smelt the food.
event-thrown = { $who } throws { THE($what) }.
event-broke_off = { $who } stops short: something has changed.
event-crates_smashed = { $who } { $loud ->
        [yes] smashes through the crates. Everything in here has heard it.
       *[no] takes the crates apart without a sound.
    }
event-door_wedged = { $who } jams a bolt under the door, and it stays open.
event-hauled_up = { $who } comes up on the rope.
event-foe_shoved = { $who } shoves { THE($target) } back.
event-surge_due = The air tastes of coins. The surge is { PLURAL($rounds, "round", "rounds") } off.
event-heart_quickened = The Lodestar comes up like a tooth. It rings, once, and everything in the Heart turns round to look. The surge is { PLURAL($rounds, "round", "rounds") } off.
event-surge_felt = The dust is lifting off the floor. { PLURAL($rounds, "round", "rounds") } to the surge!
event-surge_began = The surge! It comes in waves, and each is a dose.
event-surge_passed = The surge has passed, and what was left here is slag.

tile-swing_door = a door
tile-puddle = a puddle
tile-litter = dry litter
tile-boards = rotten boards
tile-crates = crates
tile-bars = bars
tile-reach = the reach of the { $what }
legend-swing_door = door
legend-puddle = puddle
legend-litter = litter
legend-boards = boards
legend-crates = crates
legend-bars = bars
legend-glint = glint
legend-reach = its reach
legend-earshot = overheard
legend-threatened = struck next
about-tile-swing_door = It swings shut, and holds gas, fire, noise and animals.
about-tile-puddle = It splashes, carries a shock, and puts out fire.
about-tile-litter = It crunches, and it burns.
about-tile-boards = They bear the light, and they burn.
about-tile-crates = Cover from shots. They can be smashed, or burnt.
about-tile-bars = Cover from shots. Gas, noise and a throw go through.
about-tile-glint = The survey marks something here.
about-tile-earshot = A step here may be heard by what is dozing.
modifier-cover = cover
modifier-heavy_foe = a heavy foe
modifier-wrecking = wrecking
supply-flare = flares
    .one = flare
    .many = flares
item-cinder_block = cinder block
about-item-cinder_block = Worth nothing, and weighs something. A distortion cannot tell it from treasure.
