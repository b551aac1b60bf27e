### The screens. Everything here must fit 80×24.

ui-title = Zero Year
ui-tagline = The Ark is failing. What could save it lies out in the Zone.
ui-continue = Continue
ui-saves = Saved games
ui-quit = Quit
ui-back = Back
# Each language names the other one, in that language.
ui-other-language = Русский
ui-damaged = damaged
ui-open-backup = Choose it under Saved games to open its previous good copy.
ui-save-summary = Day { $day }, { $decisions } { $decisions ->
        [one] decision
       *[other] decisions
    }
ui-rewound = The last answers in this save could not be redone, so it resumes just before them.
ui-too-small = The window is too small. Zero Year needs { $width }×{ $height }. Nothing is lost: make it larger to go on.
ui-replay-over = The replay is over

ui-past = Past campaigns
ui-custom = New game: choose how…
about-custom = A gentler game, a single expedition, your own party, or a seed.
ui-start = Start
ui-field-rulebook = Rulebook
ui-field-mode = Mode
ui-field-party = Party
ui-field-file = Party file
ui-no-file = none
about-field-file = The path of a TOML file with your table's own characters.
ui-field-trip = Expedition file
about-field-trip = The path of a TOML file with a trip of your own.
ui-field-seed = Seed
ui-no-seed = random
about-field-seed = Any text. The same seed gives the same world.
ui-party-ready = ready party
about-ui-party-ready = Start at once, with people who are good at their work.
ui-party-own = make your own
about-ui-party-own = Make each member in turn, or take a random one with a key.
ui-name = Name
ui-warning = Warning: { $text }
ui-warnings = About your files
ui-party-written = The party is written to { $path }
ui-chronicle-written = The chronicle is in { $path }

option-back = Back
option-screens = More
option-look = Look at the map
option-travel_by_map = Look, travel
option-go_there = Go there
option-sheets = Character sheets
option-messages = Log
option-chronicle = Chronicle
option-write_party = Write the party to a file
option-help = Help
option-quit = Leave

# Hints stand in a border: keep them short.
ui-hint-help = { $why } why? · { $help } help
ui-hint-map = arrows walk · Enter list
ui-hint-to-map = Esc map · { $help } help
ui-hint-look = arrows look · Esc back
ui-hint-back = Esc back
ui-hint-go-on = Enter go on
ui-hint-type = type, then Enter · Esc cancel
ui-hint-pages = ← → page
ui-hint-scroll = ↑ ↓ scroll
ui-hint-sheets = { $sheets } sheets · { $messages } log · { $help } help
# At most 78 characters.
ui-hint-replay = Space pause · → step · ↑↓ speed · f next fight · e next trip · q leave

# The status line: at most 40 characters.
ui-moment = Day { $day }, { $clock } · { $weather } · { $night ->
        [yes] dawn
       *[no] dusk
    } in { TIME($turns) }
ui-day = Day { $day }
ui-goal = Goal
ui-goal-line = { $task }: { $where }
ui-goal-where = { $distance ->
        [0] here
       *[other] { $distance } { FULL($direction) }
    }
ui-goal-late = Too late
ui-goal-done = Done: get home

# The party panel is 28 characters wide.
ui-party = Party
ui-rot = Rot { $points }
ui-load = Load { $load }/{ $capacity }
ui-way-home = Way home: { TIME($seconds) }{ $rations ->
        [0] { "" }
       *[other] , { PLURAL($rations, "ration", "rations") }
    }
ui-broken = broken
ui-dying = dies in { TIME($seconds) }
ui-injured = injured
ui-mutation-points = mutation points { $points }
ui-skills-key = Each skill shows its level, and then all the dice that it rolls now.
ui-marks = Marks: { $marks }.
ui-stores = Stores: { $stock }

ui-rot-level = Rot { $level }
ui-rot-unknown = Rot unknown
ui-rot-felt = Rot comes fast
ui-explored = explored
ui-unexplored = unexplored
ui-has-items = things left here
ui-threat = { GROUP($creature, $count) }
ui-unseen = Not on the map

ui-log = Log
ui-news = What happened
ui-log-cut = What came before this is no longer kept. The chronicle has its story.
ui-repeated = ({ $times ->
        [2] twice
       *[other] { $times } times
    })
ui-more-log = ({ $count } more: press { $messages })
ui-dice = Dice
ui-column-chance = chance
ui-column-time = time
ui-column-price = price
ui-column-weight = weight
ui-miss = miss
ui-next = next: { $who }
ui-order = Order of play
ui-map-key = On the map
mark-goal = the goal
mark-landmark = a landmark
mark-threat = a threat
mark-rot = the level of Rot
mark-rot-felt = Rot comes fast
mark-walked = crossed, explored
mark-things = things lie here
mark-site = a site, not yet entered
mark-visited = visited, walked
mark-hours = hours on the route
mark-ground-residual = residual radiation
mark-ground-contaminated = contaminated
mark-ground-hot = hot zone
mark-ground-unknown = radiation unknown

ui-round = Round { $round }
ui-initiative = initiative { $initiative }
ui-acting = acting now
ui-range = range: { $range }
# At most 11 characters.
ui-cover = ▄▄ cover { $rating }
ui-covered = in cover
ui-down = down
ui-stunned = stunned
