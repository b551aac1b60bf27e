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
    }{ $ending ->
        [none] { "" }
       *[other] , ended
    }
ui-rewound = The last answers in this save could not be redone, so it resumes just before them.
ui-too-small = The window is too small. Zero Year needs { $width }×{ $height }. Nothing is lost: make it larger to go on.
ui-the-end = The end
ui-replay-over = The replay is over

mode-zone-standard = New game: the Zone
about-mode-zone-standard = Lead a party of four out of the Ark, and bring it back.
ending-lost = Nobody came back. At the Ark they leave the gate unbarred for one more night.

option-back = Back
option-screens = More
option-look = Look at the map
option-travel_by_map = Travel
option-go_there = Go there
option-sheets = Character sheets
option-messages = Log
option-help = Help
option-quit = Save and leave

# Hints stand in a border: keep them short.
ui-hint-help = ? help
ui-hint-map = arrows walk · Enter list
ui-hint-to-map = Esc map · ? help
ui-hint-look = arrows look · Esc back
ui-hint-back = Esc back
ui-hint-pages = ← → page
ui-hint-scroll = ↑ ↓ scroll
ui-hint-sheets = v sheets · m log · ? help
ui-hint-replay = { $done }/{ $of } · Space pause · → step · q quit

# The status line: at most 48 characters.
ui-moment = Day { $day } · { $clock } · { $night ->
        [yes] dawn
       *[no] dusk
    } in { TIME($turns) } · { $weather }
ui-day = Day { $day }
ui-goal = Explore { $sector }, { $distance ->
        [0] here
       *[other] { $distance } { $direction }
    }
# At most 22 characters.
ui-goal-short = Goal: { $distance ->
        [0] explore here
       *[other] { $distance } { $direction }
    }
ui-goal-done = Goal done: get home

# The party panel is 28 characters wide.
ui-party = Party
ui-rot = Rot { $points }
ui-load = Load { $load }/{ $capacity }
ui-way-home = Way home: { TIME($seconds) }{ $rations ->
        [0] { "" }
       *[other] , { $rations } rations
    }
ui-broken = broken
ui-dying = dies in { TIME($seconds) }
ui-injured = injured
ui-mutation-points = mutation points { $points }
ui-skills-key = Each skill shows its level, and then all the dice that it rolls now.
ui-marks = Marks: { $marks }.
ui-stores = Level { $level } · { $stock }

ui-rot-level = Rot { $level }
ui-rot-unknown = Rot unknown
ui-rot-felt = Rot comes fast
ui-explored = explored
ui-unexplored = unexplored
ui-has-items = things left here
ui-threat = { GROUP($creature, $count) }
ui-unseen = Not on the map

ui-log = Log
ui-more-log = { $lines } more lines: press m

ui-round = Round { $round }
ui-initiative = initiative { $initiative }
ui-acting = acting now
ui-range = range: { $range }
# At most 11 characters.
ui-cover = ▄▄ cover { $rating }
ui-covered = in cover
ui-down = down
ui-stunned = stunned
