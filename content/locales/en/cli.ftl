### The command line, the plain mode, and the user's mistakes.

time-days = { $n } d
time-hours = { $n } h
time-minutes = { $n } min

plain-welcome = Zero Year, seed { $seed }. Answer with a number. A ? describes the party and the pack in full.
plain-number = Type a number from 1 to { $most }.
plain-saved = The game is saved in { $path }
plain-pack = Pack: { $stock }. Load { $load } of { $capacity }.
plain-stores = The Ark: development level { $level }. Stores: { $stock }.
plain-around = Around: { $sectors }.
cli-verified = The replay matches the save. Decisions: { $decisions }. Digest: { $digest }

mistake-no-such-choice = "{ $key }" is not one of the choices now.
mistake-unknown-rulebook = There is no rulebook "{ $name }". Choose from: { $known }.
mistake-unknown-mode = There is no mode "{ $name }". Choose from: { $known }.
mistake-bad-seed = A seed is 1 to { $limit } printable characters, and not only spaces.
mistake-setting-form = --set takes KEY=VALUE, not "{ $text }".
mistake-unknown-setting = There is no setting "{ $key }". The nearest is { $nearest }.
mistake-bad-setting = "{ $value }" is not a value for { $key }, whose default is { $default }.
mistake-bad-content = A setting or the content is wrong: { $problems }
mistake-unknown-id = { $entry } names "{ $id }", which is not in { $table }.
mistake-no-terminal = The screens need a terminal. Use --plain to play through a pipe.
mistake-rules-from-save = A save keeps its own rules, so --set and --pack cannot be used with it.
mistake-json-needs-verify = --json goes with --verify.
mistake-no-saves = There is no save in { $folder }. Start a game with: zero-year new zone
mistake-no-such-save = There is no save "{ $name }", as a path or in { $folder }.
mistake-unreadable = Cannot read { $path }: { $reason }.
mistake-cannot-save = Cannot save to { $path }: { $reason }. An earlier save there is intact.
mistake-empty-save = The save { $path } is empty.
mistake-damaged-save = { $path } is damaged, cut short, or not a save.
mistake-huge-save = { $path } is larger than a save can be ({ $limit } MB).
mistake-newer-save = { $path } was saved by a newer release ({ $release }). Upgrade to open it.
mistake-save-in-use = { $path } is already open in another window.
mistake-has-backup = { $problem } The menu offers its previous good copy, { $path }.
mistake-replay-differs = The replay differs from the save at decision { $number }. Other rules or content made it, or it was edited.
mistake-replay-ends-elsewhere = The save's choices do not lead to its world. Other rules or content made it, or it was edited.
