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
mistake-bad-setting = "{ $value }" is not a value for { $key }, whose default is { $default }.
mistake-bad-content = { $problems }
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
        [EADDRINUSE] Address already in use
        [EADDRNOTAVAIL] This computer has no such address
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

## The lab

mistake-sweep-form = --sweep takes KEY=A,B,C, once for each key, and not "{ $text }".
mistake-too-many = { $what } makes more than the limit of { $limit } cases.
mistake-out-of-range = { $what } must be from { $low } to { $high }.
mistake-needs-extra = { $option } needs more packages. Install the game again with its extra, from its folder: pip install ".[{ $extra }]"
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

mistake-bad-faces = Type { $count } faces, each from 1 to 6.
mistake-bad-binding = "{ $key }" cannot be the key for { $action }: it must be one free character that does not move, and no capital.

mistake-unknown-start = There is no start "{ $name }". Choose from: { $known }.
mistake-no-ladder = The rulebook { $rulebook } has no ladder.
mistake-unknown-setting = There is no setting "{ $key }". { $hint }.
mistake-unknown-bot = There is no bot "{ $name }". { $hint }.
mistake-unknown-lesson = There is no lesson "{ $name }". { $hint }.
mistake-unknown-rule = No rule matches "{ $name }". { $hint }.
mistake-unknown-subject = There is no creature, scene or hazard "{ $name }". { $hint }.
mistake-unknown-action = preferences.toml, keys: there is no action "{ $name }". { $hint }.
