### The command line, the plain mode, and the user's mistakes.

time-days = { $n } d
time-hours = { $n } h
time-minutes = { $n } min

plain-welcome = Zero Year, seed { $seed }. Answer with a number. Or type ? for the party in full, w for why, or /word for a rule.
plain-number = Type a number from 1 to { $most }.
plain-text = Type it, in at most { $limit } characters. An empty line keeps it as it is.
plain-saved = The game is saved in { $path }
plain-pack = Pack: { $stock }. Load { $load } of { $capacity }.
plain-stores = The Ark: development level { $level }. Stores: { $stock }.
plain-around = Around: { $sectors }.
plain-neighbour = { $direction } { $what }
cli-verified = The replay matches the save. Decisions: { $decisions }. Digest: { $digest }
cli-fault = An unexpected error stopped the game: { $error }
cli-fault-seed = The seed is { $seed }
cli-fault-save = The last save is kept: { $path }
cli-fault-report = If you report this, please attach { $path }

mistake-no-such-choice = "{ $key }" is not one of the choices now.
mistake-unknown-rulebook = There is no rulebook "{ $name }". Choose from: { $known }.
mistake-unknown-mode = There is no mode "{ $name }". Choose from: { $known }.
mistake-bad-seed = A seed is 1 to { $limit } printable characters, and not only spaces.
mistake-setting-form = --set takes KEY=VALUE, not "{ $text }".
mistake-unknown-setting = There is no setting "{ $key }". The nearest is { $nearest }.
mistake-bad-setting = "{ $value }" is not a value for { $key }, whose default is { $default }.
mistake-bad-content = { $problems }
fact-problem-unknown = { $where }: there is no "{ $value }". The nearest is { $nearest }
fact-problem-field = { $where }: there is no such field. The nearest is { $nearest }
fact-problem-missing = { $where }: this is missing
fact-problem-value = { $where }: { $reason }
fact-problem-type = { $where }: this must be { $kind ->
        [int] a whole number
        [float] a number
        [bool] true or false
        [str] a text in quotes
        [list] a list in square brackets
       *[dict] a table of fields
    }
fact-problem-range = { $where }: this must be from { $low } to { $high }
fact-problem-span = { $where }: this must be [least, most], both from { $low } to { $high }
fact-problem-length = { $where }: this must be a list of { $length }
fact-problem-too-many = { $where }: the limit is { $limit }
fact-problem-repeats = { $where }: something is listed twice
fact-problem-art = { $where }: a drawing here has at most { $width } columns and { $height } rows
fact-problem-glyph = { $where }: this must be one narrow, visible character
fact-problem-set-piece = { $where }: a set piece is { $width }×{ $height }, walled but for the middle of its west side, with one *, only the signs of its legend, and `first` and `second` for A and B
fact-problem-twice = { $where }: { $table } has an item with this id too
fact-problem-attributes = { $where }: each of { $names } must be from 1 to { $high }
fact-problem-no-effect = { $where }: the field "do" must name an effect
fact-problem-scenes-only = { $where }: the effect "{ $effect }" works only in a scene
fact-problem-approaches = { $where }: a scene has { $low } to { $high } approaches
fact-problem-no-way = { $where }: one approach must be open to any party, and cost no supplies or money
fact-problem-needs-search = { $where }: a scene that gives food, clean water or artifacts needs when = "explore"
mistake-no-terminal = The screens need a terminal. Use --plain to play through a pipe.
mistake-rules-from-save = A save keeps its own rules, so --set and --pack cannot be used with it.
mistake-json-needs-verify = --json goes with --verify.
mistake-no-saves = There is no save in { $folder }. Start a game with: zero-year new zone
mistake-no-such-save = There is no save "{ $name }", as a path or in { $folder }.
mistake-unreadable = Cannot read { $path }: { $reason }.
fact-system = { $code ->
        [ENOENT] No such file or directory
        [EACCES] Permission denied
        [EPERM] Operation not permitted
        [EISDIR] Is a directory
        [ENOTDIR] Not a directory
        [EEXIST] File exists
        [ENOSPC] No space left on device
        [EDQUOT] Disk quota exceeded
        [EROFS] Read-only file system
        [ENAMETOOLONG] File name too long
        [EFBIG] File too large
        [ELOOP] Too many levels of symbolic links
        [EIO] Input/output error
        [EINVAL] Invalid argument
        [EBUSY] Device or resource busy
       *[other] { $text }
    }
mistake-cannot-save = Cannot save to { $path }: { $reason }. An earlier save there is intact.
mistake-empty-save = The save { $path } is empty.
mistake-damaged-save = { $path } is damaged, cut short, or not a save.
mistake-huge-save = { $path } is larger than a save can be ({ $limit } MB).
mistake-newer-save = { $path } was saved by a newer release ({ $release }). Upgrade to open it.
mistake-save-in-use = { $path } is already open in another window.
mistake-has-backup = { $problem } The menu offers its previous good copy, { $path }.
mistake-replay-differs = The replay differs from the save at decision { $number }. Other rules or content made it, or it was edited.
mistake-replay-ends-elsewhere = The save's choices do not lead to its world. Other rules or content made it, or it was edited.
mistake-either-or = { $one } and { $other } cannot be used together.
mistake-cannot-write = Cannot write { $path }: { $reason }.
mistake-no-party = Nobody is in the party.
cli-checked = { $rulebook }: the content is sound.

## Files that users write

mistake-huge-file = { $path } is larger than the limit of { $limit } KB.
mistake-deep-file = { $path } is nested deeper than the limit of { $limit } levels.
mistake-not-utf8 = { $path } is not in UTF-8. Save it again as UTF-8.
mistake-bad-toml = { $path } is not valid TOML, at line { $number }, column { $column } ({ $reason }): { $line }
mistake-huge-number = { $path } holds a number that is too large.
mistake-form-not-a-table = { $where }: this must be a table of fields.
mistake-form-field-twice = { $where }: a field is given twice, in two spellings.
mistake-form-missing = { $where }: this is missing.
mistake-form-not-a-number = { $where }: { $value } is not a whole number from { $low } to { $high }.
mistake-form-not-a-line = { $where }: { $value } is not a line of text of 1 to { $limit } characters.
mistake-form-not-one-of = { $where }: "{ $value }" is not one of: { $known }
mistake-form-too-many = { $where }: the limit is { $limit }.
mistake-form-not-a-mutant = { $where }: only a Mutant can have these.
mistake-form-unknown-entry = { $where }: the game has no rules for "{ $value }", so it does nothing. The nearest is { $nearest }.
mistake-form-unknown-field = { $where }: there is no such field, so it is ignored. The nearest is { $nearest }.
mistake-form-no-threat = { $where }: it does nothing unless threat names a creature.
mistake-form-namesake = { $where }: two in the party have this name, and the log will not tell them apart.
mistake-form-over-budget = { $where }: over the budget of a beginner ({ $total } in all; the budget is { $points }, and at most { $best } in one). It is kept as written.
mistake-form-too-heavy = { $where }: they can carry { $most } kg, so this goes to the shared pack: { $items }.
mistake-form-over-kg = { $where }: { $over } kg more than the party can carry, before supplies. Something must stay behind.
mistake-form-over-slots = { $where }: the load is { $over } over what the party can carry, before supplies. Something must stay behind.
mistake-form-no-vehicle = { $where }: the content in force has no vehicle.
mistake-unknown-bot = There is no bot "{ $name }". The nearest is { $nearest }. Choose from: { $known }.
mistake-pack-files = The folder { $path } must hold 1 to { $limit } TOML files, of at most { $size } KB in all.
fact-problem-new = { $where }: there is no such entry to change, and a new one needs a name. The nearest is { $nearest }
mistake-empty-pack = The pack { $path } is empty.
fact-problem-rulebook = { $where }: in a pack every table begins with its rulebook, as in [{ $nearest }.creatures.ID]
fact-problem-id = { $where }: an id is up to 40 lower-case Latin letters, digits and underscores
fact-problem-text = { $where }: this must be a text of 1 to { $limit } characters, or a table of them by language

## The lab

mistake-sweep-form = --sweep takes KEY=A,B,C, once for each key, and not "{ $text }".
mistake-too-many = { $what } makes more than the limit of { $limit } cases.
mistake-out-of-range = { $what } must be from { $low } to { $high }.
mistake-needs-extra = { $option } needs more packages. Install them with: pip install "zero-year[{ $extra }]"
mistake-no-scheduler = Cannot reach a Dask scheduler at { $address }: { $reason }
mistake-other-rulebook = { $path } is a save of another rulebook: { $rulebook }.
mistake-nothing-left = { $path } has nothing of that kind left to play.
mistake-nothing-finished = Stopped before every case had finished a run.
mistake-no-workers = The Dask scheduler at { $address } has no workers.
mistake-would-overwrite = { $option } would write over { $path }, which this command also uses. Name another file.
mistake-kept-beside = Cannot replace { $path }: { $reason }. It is written as { $kept } instead.
mistake-excel-needs-csv = --excel goes with --csv.
mistake-stray-file = { $path } is not a save, so it is passed over.
mistake-bad-preferences = { $problem } The default preferences are used, and the file is left as it is.
mistake-run-failed = Run { $run } of seed "{ $seed }" failed, with the bot { $bot }. It is a fault in the game, and no result is given. { $reason }

## Teaching and preferences

mistake-unknown-lesson = There is no lesson "{ $name }". The nearest is { $nearest }.
mistake-lesson-changed = The lesson { $lesson } cannot go on under this pack: it needs the choice { $wanted }.
mistake-unknown-rule = No rule matches "{ $name }". The nearest id is { $nearest }.
mistake-unknown-subject = There is no creature, scene or hazard "{ $name }". The nearest is { $nearest }.
mistake-bad-faces = Type { $count } faces, each from 1 to 6.
mistake-unknown-action = preferences.toml, keys: there is no action "{ $name }". The nearest is { $nearest }.
mistake-bad-binding = "{ $key }" cannot be the key for { $action }: it must be one free character that does not move, and no capital.
mistake-form-not-a-grid = { $where }: this must be rows of equal length, at most { $width } by { $height }, drawn with { $legend }
mistake-form-bad-plan = { $where }: a site needs a wall all round, one way out, and at least one find, none of them walled off.

mistake-unknown-start = There is no start "{ $name }". Choose from: { $known }.
mistake-no-starts = The rulebook { $rulebook } has no ladder.
