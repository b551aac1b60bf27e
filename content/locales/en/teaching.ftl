### Lessons, "why?", the reference, the dice table, the sandbox, hints and preferences.

ui-learn = Learn the rules
about-learn = New here? A ten-minute tour gets you ready for the table.
ui-lessons = Lessons
about-lessons = One part of the rules at a time, in 2 to 4 minutes each.
ui-show-tour = Show a tour to a group
about-show-tour = It plays itself, with captions. You can pause it and step through it.
ui-reference = Rules
about-reference = Every rule, with an example. Type to search.
ui-dice-table = Dice table
about-dice-table = Build any pool or check, see its odds, and roll it or type in real dice.
ui-sandbox = Sandbox
about-sandbox = Play one creature, scene or hazard, with the hidden facts shown.
option-why = Why?
option-rules = Rules

ui-dice-set = the dice are set
ui-preface = In a lesson the dice are set, so that each rule shows itself. Most rules are the book's. But a “ruling” is how this game reads an unclear rule, and a “house rule” fills a gap: at your table, those two may differ.
# At most 78 characters.
ui-hint-lesson = Press an option's letter, or use ↑↓ and Enter. { $why } explains any roll.
ui-hint-tour = Space pause · → step · q leave
ui-hint-tour-paused = paused · Space play · → step
ui-hint-leave = { $quit } leave
question-lesson = When you are ready
option-next = Go on
question-quiz = Your answer
option-answer = { $text }

# The people of the lessons.
cast-ada = Ada
cast-ira = Ira
cast-lev = Lev
cast-tim = Tim
cast-timur = Timur
cast-vera = Vera

ui-grade-core = Core
ui-grade-ruling = Ruling
ui-grade-house = House rule
ui-example = Example
ui-grades-note = A core rule is the book's. A ruling is this game's reading where the book allows several, and a house rule fills a gap. A table may have other rulings and house rules.
ui-manual-note = This page is generated from the default settings, by `zero-year rules --markdown --lang en > docs/rules.md`.
ui-sheet-title = { $rulebook }: the core rules
ui-sheet-note = Core rules, as this table's settings have them. Ask your game master about rulings and house rules.
ui-nothing-found = Nothing matches.
# These two fit 76 characters together.
ui-search = Search
ui-hint-search = a word, or a rule's id
ui-hint-browser = ↑↓ choose · ←→ scroll · Esc back

why-no-rule = No rule of the book shaped this. It is the game's own story or bookkeeping.
why-source = { $source }: { SIGNED($dice) } { $die } { $dice ->
        [1] die
        [-1] die
       *[other] dice
    }
why-no-dice = no dice
why-sixes = Each 6 is a success. Sixes: { $sixes }.{ $cancelled ->
        [0] { "" }
       *[other] { " " }Sixes on negative dice cancel { $cancelled }, which leaves { $successes }.
    }
why-unpushed = Dice that a push would roll again: { $loose }.{ $ones ->
        [0] { "" }
       *[other] { " " }The 1s would stay and do harm; without a push they cost nothing.
    }
why-pushed = After a push every 1 counts. Trauma from attribute dice: { $attribute }.{ $gear ->
        [0] { "" }
       *[other] { " " }A gear die shows a 1, which harms the item.
    }
why-rot = Rot points held now: { $points }. Dice: { $dice }. Each 1 is a point of damage: { $damage }.
why-rot-protection = Protection { $rating } rolls that many dice: { $dice }. Any 6 stops the point.
why-armor = A rating of { $rating } rolls that many dice: { $dice }. Each 6 stops a point: { $stopped }.
why-backlash = One die for each point spent: { $dice }. { $ones ->
        [0] There is no 1, and so no backlash.
       *[other] There is a 1, and so one roll on the backlash table.
    }
why-initiative = { $who }: { $dice } { SIGNED($bonus) } = { $total }
why-backlash-table = One d6 picks the backlash from its table: { $dice }.
why-healed = Healing: { $dice }{ $plus ->
        [0] { "" }
       *[other] , and { SIGNED($plus) } from what is worn
    } = { $total }. Each point goes to the lowest characteristic.
why-healed-less = Only { $amount } of it could be used: locked damage does not heal, and first aid mends only the fresh wound.
why-injury = The injury table is rolled on 2d6: { $dice } = { $total }.
why-kept = { COUNT($dice) ->
        [0] There are no dice to roll.
       *[other] Dice: { $dice }{ $dropped ->
            [0] { "" }
           *[other] , of which { $dropped } dropped, leaving { COUNT($kept) ->
                [0] no dice
               *[other] { $kept }
            }
        } = { $total }
    }
why-check = { $total } in all, against { $target } or more: { $success ->
        [yes] a success.
       *[no] a failure.
    }
why-damage = { $sign ->
        [less] Armor or a suit: { SIGNED($plus) }.{ " " }
        [more] On top of the dice: { SIGNED($plus) }.{ " " }
       *[same] { "" }
    }Damage: { $amount }.
why-left = Left: Strength { $strength }, Dexterity { $dexterity }, Endurance { $endurance }.
why-radiation = { $dice } × { $times } = { $total } mSv. Each prospector takes that, less their protection.

ui-someone = the roll
ui-field-sort = What
ui-table-pool = Zone pool
ui-table-check = 2d6 check
# At most 14 characters.
ui-field-attribute = Attribute
ui-field-skill = Skill
ui-field-gear = Gear
ui-field-modifier = Modifier
ui-field-target = Target
ui-field-edge = Extra die
# At most 76 characters.
ui-hint-table-pool = arrows set · r roll · p push · t type dice · o type a push · w why · Esc
ui-hint-table-check = arrows set · r roll · t type dice · w why · Esc back
ui-type-faces = Faces ({ $count })
ui-faces-order = In this order: { $groups }. A 1 on a skill die counts as a 2.
ui-table-result = Successes: { $successes }
ui-table-pushed = Pushed. Successes: { $successes }
ui-axis-successes = Successes, with no push:
ui-axis-total = Total:
ui-axis-hours = Hours:
ui-axis-damage = Damage:
fact-odds-pool = Success { PERCENT($plain) }, or { PERCENT($pushed) } if a failure is pushed
fact-odds-push = Always pushed: { $trauma } trauma on average, and a 1 on the gear { PERCENT($gear) }
fact-odds-check = { $target } or more: { PERCENT($chance) }
fact-odds-mean = Mean: { $mean }
fact-odds-agile = With the Dexterity success: { $mean }

ui-sort-creature = creature
ui-sort-scene = scene
ui-sort-hazard = hazard
ui-field-count = How many
ui-pick-subject = Choose which…
ui-hidden = Hidden
tile-dust = dust
fact-secret-rot = Rot { $level }, { PERCENT($share) } of the way to a point
fact-secret-foe = { $who }: { $levels }
fact-secret-thing = { $what } { $distance } { $direction }
fact-secret-tactic = { $tactic }
tactic-rush = closes in
tactic-snipe = keeps its distance and aims
tactic-skirmish = strikes and steps back
tactic-guard = defends
tactic-rooted = cannot move
tactic-strangle = goes for the throat
hazard-rot = a search in Rot 2
hazard-deadly_rot = Rot 3
hazard-hard_terrain = hard terrain
hazard-night = a search by night
hazard-cold = frost
hazard-thirst = no water
hazard-hot_zone = a hot zone
hazard-long_march = a forced march
hazard-gap = a gap
hazard-drop = a long drop
hazard-gas = gas
hazard-flood = a flooded passage
hazard-fire = fire
hazard-hot_metal = hot metal
hazard-distortions = a field of distortions

## First-time hints, by the question that they go with. Each is at most 150 characters.

hint-zone-gate = A letter picks its option, and Enter steps into the list. Each ● on the map is a lead to a rich spot.
hint-zone-push = A push rolls again every die but the 1s and 6s. After it each 1 hurts, so read the price first.
hint-zone-threshold = Crossing is quick and safer. Only exploring finds food, clean water and artifacts.
hint-zone-encounter = Each option shows its chance and its price. A fight can win something.
hint-zone-turn = A turn is an action and a maneuver. A foe's red ! can be countered.
hint-zone-defend = Defending costs an action, so keep it for a blow that would break someone.
hint-zone-trigger = A mutation always works, but each point spent rolls a die, and a 1 brings a backlash.
hint-zone-tainted = A tainted ration gives a point of Rot, and each point held makes the next one worse.
hint-zone-shower = A shower removes half of the Rot, once. The water comes out of the Ark's stores.
hint-zone-sector = The party panel shows what the way home costs. A retreat keeps all that you have found.
hint-klondike-place = A route's hours are rolled as you set off. The party can walk 12 of them a day.
hint-klondike-midway = You can camp on a route, but hot ground goes on dosing you while you sleep.
hint-klondike-gear_up = The target of a long jump is the load carried, and a breath lasts as many steps as Endurance.
hint-klondike-site = Explore keeps to safe ground. Ways on lists each danger with its odds. A bolt tests a faint sign.
hint-klondike-visit = There is time for some of the glints, not all. “Spare” is what would be left before the surge, once you were out again.
hint-klondike-camp = Only the first contract counts toward the key. A second pays more, if you beat the rival crew to it.
hint-klondike-visit-watch = Once its count is learned, the walk past is timed for you. A bolt is quicker, and shows one beat.
hint-klondike-visit-slips-past = A sleeper hears steps on the tiles marked z. A thrown bolt draws it off, or into harm.
hint-klondike-visit-makes-heavy = Boards give way under the heavy, and nothing pulls them in. A find can be thrown across first.
hint-klondike-visit-airless = A breath lasts as many rounds as Endurance. In gas the mask then wears out. A flare burns gas off.
hint-klondike-visit-smash = Smashing is loud, and a flare is slow. Anything can be thrown: see Throw.
hint-klondike-visit-overstay = Each round of the surge is a dose, and when it has passed the finds are slag.
hint-klondike-fallen_inside = The clock is still running. A companion in a pit can be reached only with a rope.
hint-klondike-turn-shove = A shove into a pit or a distortion can end a fight at once. Thrown food ends one too.
hint-klondike-place-other_way = The ways differ in hours, in dose and in what lies along them. The map shows the one that is highlighted.
hint-klondike-place-to_second = The rivals' clock is in the party panel. Whoever arrives first has the job.
hint-klondike-place-emission = An emission doses only those who are on a route. It closes routes, and fills the sites again.
hint-klondike-place-rumoured = A rumour names a rich find. It is in the site only as often as its source is right.
hint-klondike-camp-set_out = The flasks hold three days' water. A longer trip needs a well on the way, or a jerrycan.
hint-klondike-camp-training = A lesson takes experience and money. The camp's people charge less if they think well of you.
hint-klondike-turn = An attack is 2d6 against 8. With two characteristics at 0, a fighter is out.

## Preferences

ui-preferences = Preferences
ui-field-theme = Theme
ui-theme-dark = dark
ui-theme-light = light
ui-theme-colour_blind = colour-blind safe
ui-field-ascii = ASCII only
ui-field-animation = Animation
ui-field-hints = First-time hints
ui-field-dice_in_log = Dice in the log
ui-switch-true = on
ui-switch-false = off
ui-keys = Keys…
about-rebinding = Type the new key, and Enter. Enter alone restores the default.
action-attack = Attack, ambush, study
action-cross = Cross, go on, take cover
action-defend = Defend, supplies, drag
action-explore = Explore, enter, end the turn
action-fight = Fight, buy, take
action-home = Go home, advance, goals
action-pack = Pack and load
action-orders = Orders, the Guide
action-push = Push, mutations, party
action-rest = Rest, flee, prepare
action-sleep = Sleep, sneak, set out
action-goal = To the goal, talk, ways on
action-withdraw = Withdraw, turn back
action-look = Look and travel
action-sheets = Character sheets
action-log = Log
action-why = Why?
action-rules = Rules
action-help = Help
action-quit = Leave
ui-tenths = { NUMBER($n, minimumFractionDigits: 1) }
