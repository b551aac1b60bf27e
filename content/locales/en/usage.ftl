### `--help`, and what is said of a command line that cannot be parsed.

cli-usage = Usage: { $words } [OPTIONS]{ $group ->
        [yes] { " " }COMMAND
       *[no] { "" }
    }
cli-heading-arguments = Arguments
cli-heading-options = Options
cli-heading-commands = Commands
cli-try-help = For more: { $command } --help
cli-wrong-missing = { $what } is missing.
cli-wrong-value = { $what }: { $value } is not { $whole ->
        [yes] a whole number.
       *[no] a value that it takes.
    }
cli-wrong-use = { $name } { $needs ->
        [yes] needs a value.
       *[no] takes no value.
    }
cli-wrong-option = There is no option { $name }. { $hint }.
cli-wrong-command = There is no command "{ $name }". { $hint }.
cli-wrong-count = There are too many arguments, or too few.

## Commands

cli = Zero Year: lead a small party through a ruined world. With no command, open the menu.
cli-new = Start a game at once, with a ready party.
cli-resume = Go on with a saved game.
cli-replay = Play a save again from its seed and choices.
cli-party = Print a save's party as a party file.
cli-simulate = Let bots play many runs, and report how they pace.
cli-watch = Watch a bot play, in the real screens.
cli-learn = Learn the rules, in short lessons with set dice.
cli-rules = Look up a rule.
cli-sandbox = Play one creature, scene or hazard, with the hidden facts shown. Nothing is saved.
cli-odds = Print exact odds.
cli-odds-pool = A Zone pool.
cli-odds-check = A Klondike check.
cli-odds-route = The hours of a route.
cli-odds-fall = The damage of a fall.
cli-odds-distortion = The damage of a distortion.
cli-resume-save = A path or a name. The newest by default.
cli-party-save = A path or a name. The newest by default.
cli-replay-save = A path or a name.

## Parameters

cli-any-help = Show this help.
cli-any-lang = The language.
cli-any-saves = The saves folder (or ZERO_YEAR_SAVES).
cli-any-ascii_only = Draw maps, dice and borders in ASCII.
cli-any-plain = Play as lines of text.
cli-any-settings = Change a ruling or a house number.
cli-any-packs = A content pack: a TOML file or a folder.
cli-any-version = Print the version.
cli-any-rulebook = The rulebook.
cli-any-seed = Any text. The same seed, the same game.
cli-any-mode = standard, gentle or single.
cli-any-party = A party in TOML.
cli-any-expedition = A trip of your own, in TOML.
cli-any-create = Make the party first.
cli-any-verify = Check it, with no screen.
cli-any-as_json = Print JSON, and nothing else.
cli-any-campaign = A run is a whole campaign.
cli-any-save = A run is this save's next trip.
cli-any-bot = careful, reckless, random or idle.
cli-any-runs = Of each case: 200, or 40 campaigns.
cli-any-jobs = Processes. One for each core by default.
cli-any-scheduler = A Dask scheduler.
cli-any-csv = Write a row for each run.
cli-any-excel = Write the CSV as Excel reads it, in the language's own way.
cli-any-html = Write a page with plots.
cli-any-journal = Write every event as JSON lines.
cli-any-run = Which run of the simulation to show. The first by default.
cli-any-lesson = A lesson or a tour. With none, they are listed.
cli-any-by_itself = It plays itself, with captions.
cli-any-words = A rule's id, a rulebook, or words to search for.
cli-any-sheet = Write a printable page for each rulebook, in this folder.
cli-any-markdown = Print the whole reference as Markdown.
cli-any-subject = A creature, a scene or a hazard. With none, they are listed.
cli-any-count = How many creatures. One by default.
cli-any-attribute = Attribute dice.
cli-any-skill = Skill dice.
cli-any-gear = Gear dice.
cli-any-modifier = Added to the skill dice, or to the total.
cli-any-roll = Roll it too.
cli-any-faces = Explain these faces of real dice.
cli-any-push = Roll it, or take --faces, and push.
cli-any-push_faces = Push, with these faces for the dice rolled again.
cli-any-target = The target.
cli-any-fatigued = −d6.
cli-any-edge = +d6.
cli-any-dice = How many d6.
cli-any-guided = The Guide has succeeded.
cli-any-metres = The height.
cli-any-armor = Points of full armor.

cli-any-start = A campaign's start. Zone: well, hold, feud or lamp. Klondike: debtors, discharged or heirs.
cli-any-rung = Harder settings, from 0 to 5.
## The game master's desk

cli-check = Say what a party, a trip, a pack or a table profile is understood to mean. With no file, list the settings.
cli-list = List the ids and names that files can use.
cli-encounter = Size a fight, by playing it many times.
cli-calibrate = Fit the minutes to your table, from what a real session took.
cli-handout = Write pages to print: the game master's, and the players'.
cli-any-files = Files of any sort. The packs among them hold for the others.
cli-any-kind = Such as creatures, items or skills. With none, all of them.
cli-any-table_minutes = The time that the table has, such as 240 or 4:00.
cli-any-profile = A table profile, as calibrate writes it.
cli-any-sweep = Compare values of a setting, or of a field such as trip.supplies.water.
cli-simulate-party = A party in TOML. Repeat it to compare parties.
cli-simulate-expedition = A trip of your own, in TOML. Repeat it to compare trips.
cli-any-foes = A creature's name or id, and how many: ghoul:3 or ghoul:1d6.
cli-any-up_to = Try 1 to N of the first foe. A fight has at most 12.
cli-any-steps = melee, near, short or long. By default, as the ground gives.
cli-any-surprise = The side that has surprise. None by default.
cli-any-wounds = Damage that each of the party has taken already.
cli-any-play = Play the fight yourself, in the sandbox.
cli-encounter-runs = Of each fight: 200.
cli-calibrate-runs = 200 by default.
cli-handout-runs = Of each way: 200.
cli-calibrate-rulebook = The rulebook, if no file says.
cli-handout-rulebook = The rulebook, if no file says.
cli-any-took = The whole session, with its breaks, such as 4:20.
cli-any-place = What one place took on the way out, such as Bridge=0:40. Repeat it.
cli-any-fought = A place where it came to a fight. Repeat it. The others then had none.
cli-any-overhead = How much of it was settling down, breaks and wrapping up.
cli-calibrate-name = What reports call the profile.
cli-calibrate-out = The profile to write. By default, a new file in this folder.
cli-handout-out = The folder to write in. This one by default.
cli-learn-party = Your table's party, for the tour to use.
cli-encounter-expedition = A trip whose own foes can be named. Or name one of its places in place of the foes.
cli-serve = Show the game in browsers, by a link for your table's own network.
cli-serve-lesson = The lesson that the link opens. Without one, it opens the menu.
cli-serve-port = The port (8000). With 0, any that is free.
cli-serve-host = The address to listen on (127.0.0.1). For phones, 0.0.0.0.
cli-serve-guests = How many may play at once (8).
cli-serve-idle = The time with no key after which a seat is freed (60).
cli-serve-disk = The room for each guest's saves (20).
cli-serve-party = Your table's party, for the tour, the sandbox and play.
cli-serve-expedition = A trip of your own, for the guests' menu.
