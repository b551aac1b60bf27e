### What is said of the files that users write.

mistake-huge-file = { $path } is larger than the limit of { $limit } KB.
mistake-deep-file = { $path } is nested deeper than the limit of { $limit } levels.
mistake-not-utf8 = { $path } is not in UTF-8. Save it again as UTF-8.
mistake-huge-number = { $path } holds a number that is too large.
mistake-form-not-a-table = { $where }: this must be a table of fields.
mistake-form-missing = { $where }: this is missing.
mistake-form-not-a-number = { $where }: { $value } is not a whole number from { $low } to { $high }.
mistake-form-not-a-line = { $where }: { $value } is not a line of text of 1 to { $limit } characters.
mistake-form-too-many = { $where }: the limit is { $limit }.
mistake-form-not-a-mutant = { $where }: only a Mutant can have these.
mistake-form-no-threat = { $where }: it does nothing unless threat names a creature.
mistake-form-namesake = { $where }: two in the party have this name, and the log will not tell them apart.
mistake-form-over-budget = { $where }: over the budget of a beginner ({ $total } in all; the budget is { $points }, and at most { $best } in one). It is kept as written.
mistake-form-too-heavy = { $where }: they can carry { $most } kg, so this goes to the shared pack: { $items }.
mistake-form-over-kg = { $where }: { $over } kg more than the party can carry, before supplies. Something must stay behind.
mistake-form-over-slots = { $where }: the load is { $over } over what the party can carry, before supplies. Something must stay behind.
mistake-form-no-vehicle = { $where }: the content in force has no vehicle.
mistake-pack-files = The folder { $path } must hold 1 to { $limit } TOML files, of at most { $size } KB in all.
fact-problem-new = { $where }: there is no such entry to change, and a new one needs a name. The nearest is { $nearest }
mistake-empty-pack = The pack { $path } is empty.
fact-problem-rulebook = { $where }: in a pack every table begins with its rulebook, as in [{ $nearest }.creatures.ID]
fact-problem-text = { $where }: this must be a text of 1 to { $limit } characters, or a table of them by language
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
fact-problem-no-effect = { $where }: the field "do" must name an effect
fact-problem-scenes-only = { $where }: the effect "{ $effect }" works only in a scene
fact-problem-approaches = { $where }: a scene has { $low } to { $high } approaches
fact-problem-no-way = { $where }: one approach must be open to any party, and cost no supplies or money
fact-problem-needs-search = { $where }: a scene that gives food, clean water or artifacts needs when = "explore"
fact-problem-unknown = { $where }: there is no "{ $value }". { $hint }
fact-problem-field = { $where }: there is no such field. { $hint }
fact-problem-field-twice = { $where }: this is given twice, in two spellings
fact-problem-id = { $where }: an id begins with a letter, and has up to 40 letters, digits and underscores
fact-problem-attributes = { $where }: it needs at least one of { $names }, each from 1 to { $high }
fact-problem-fixed = { $where }: a pack cannot add or change these. It can have { $known }
fact-problem-no-model = { $where }: a scene cannot be made like another
fact-problem-steps = { $where }: a lesson is a list of 1 to { $limit } steps
mistake-bad-toml = { $path } is not valid TOML, at line { $number }, column { $column } ({ $cause ->
        [letters] a Russian word needs straight quotes round it, as a key too
        [quotes] these quotes must be straight ones: "
        [time] a time needs quotes, as in "0:30"
        [dice] dice need quotes, as in "1d6"
        [comma] a fraction needs a point, or quotes: 0.5 or "0,5"
        [space] a word processor has put in a special space or dash
        [twice] this table or field is given twice; each entry of a list begins with double brackets
       *[other] { $reason }
    }): { $line }

## Hints

ui-note = Note: { $text }
fact-hint-nearest = The nearest is { $nearest }
fact-hint-among = Choose from: { $en }
fact-hint-listed = The command "{ $command }" lists them

## Parties and trips

mistake-file-of-other-sort = The file given as { $flag } is { $sort ->
        [party] a party
        [trip] a trip
        [pack] a pack
       *[table] a table profile
    }. Give it as { $right }.
mistake-file-of-other-rulebook = The file given as { $flag } is for the other rulebook: { $rulebook }.
mistake-form-field-twice = { $where }: it is given twice, also as "{ $other }".
mistake-form-not-one-of = { $where }: there is no "{ $value }". { $hint }.
mistake-form-not-a-flag = { $where }: { $value } is not true or false.
mistake-form-not-a-time = { $where }: { $value } is not a time of up to { $most } minutes, such as 30 or "1:15".
mistake-form-not-a-count = { $where }: { $value } is not a number or a roll, such as 3 or "1d6", that gives 1 to { $high }.
mistake-form-not-six-digits = { $where }: { $value } is neither a table nor six hex digits from 1 to F, such as "7A8965".
mistake-form-unknown-entry = { $where }: the game has no rules for "{ $value }", so it does nothing. { $hint }.
mistake-form-unknown-field = { $where }: there is no such field, so it is ignored. { $hint }.
mistake-form-namesakes = { $where }: "{ $value }" is read as { $taken }. It is also the name of { $others }.
mistake-form-no-calling = { $where }: "{ $value }" is none of the game's, so it brings no skill. { $hint }.
mistake-form-no-level = { $where }: "{ $value }" has no level after it.
mistake-form-one-skill = { $where }: in this game it is the same skill as "{ $other }", so the higher counts: { $level }.
mistake-form-scout = { $where }: this is read as { $skill }.
mistake-form-idle-bonus = { $where }: it does nothing without damage, for a weapon, or the skills that it helps.
mistake-form-in-the-trip = { $where }: these are ignored here. They belong in the expedition file.
mistake-form-zone-only = { $where }: only the Zone has this, so it is ignored.
mistake-form-klondike-only = { $where }: only the Klondike has this, so it is ignored.
mistake-form-too-many-foes = { $where }: a fight can have at most { $limit } foes.
mistake-form-foe-twice = { $where }: a creature is listed twice. Give it a count instead.
mistake-form-counted-twice = { $where }: the foes in threat have counts of their own already.
mistake-form-counts-differ = { $where }: the list has { $counts }, and threat has { $kinds }. Give one for each, or one for them all.
mistake-form-too-few-foes = { $where }: it is of them all together, and is too few for each of the { $kinds } kinds to come.
mistake-form-fight-in-a-search = { $where }: the game cannot force a fight in a sector that is searched by spots.
mistake-form-no-fight = { $where }: the first place needs a creature as its threat.
mistake-form-no-place = { $where }: there is no place "{ $value }". { $hint }.
mistake-form-two-places = { $where }: two places are called "{ $value }". Rename one, or give its number.
mistake-form-circle = { $where }: it leads back to "{ $value }". A trip cannot go in a circle; way_back is the way home.
mistake-form-too-many-ways = { $where }: the forks make more than the limit of { $limit } ways.
mistake-form-never-reached = { $where }: no way leads to this place, so it is never played.
mistake-form-no-goal = { $where }: "{ $value }" is no item, creature or place. { $hint }.
mistake-form-goal-form = { $where }: this table needs just one of item, creature and place.
mistake-form-two-goals = { $where }: "{ $value }" can mean two things on this trip. Say which, as in {"{"} creature = "{ $value }" {"}"}, or give a place's number.
mistake-form-goal-nowhere = { $where }: "{ $value }" is nowhere on this trip. { $aim ->
        [item] Make it a place's find, or the gift of a place's scene.
       *[creature] Make it a place's threat.
    }
mistake-form-goal-in-prose = { $where }: "{ $value }" is no item, creature or place, so it is ignored, and the trip is achieved at its last place.
mistake-form-way-misses-goal = { $where }: it cannot be met by the way { $way }.

## Drawn sites

mistake-form-not-a-grid = { $where }: this must be a text of rows, at most { $width } by { $height }.
mistake-form-plan-row = { $where }: row { $row } has { $length } signs, and the rows must be of equal length, { $width }.
mistake-form-plan-sign = { $where }: row { $row }, column { $column } has "{ $sign }". A plan is drawn with { $legend }
mistake-form-plan-living = { $where }: row { $row }, column { $column } has "{ $sign }", which needs living = true.
mistake-form-plan-wall = { $where }: row { $row }, column { $column } has "{ $sign }", but a site needs a wall all round.
mistake-form-plan-exits = { $where }: a site needs one way out, "<", and this has { $count }.
mistake-form-plan-no-find = { $where }: a site needs at least one find, "$".
mistake-form-plan-walled-off = { $where }: the find in row { $row }, column { $column } is walled off.
mistake-form-needs-plan = { $where }: it does nothing without a plan.
mistake-form-needs-living = { $where }: it does nothing without living = true.
mistake-form-not-drawn = { $where }: it does nothing, since the plan has no "{ $sign }".

## --set on a file

mistake-long-change = { $key }: a value has at most { $limit } characters, and a key { $steps } parts after its first.
mistake-change-needs-file = { $key } changes a file, so it needs { $flag }.
mistake-change-nowhere = { $key }: there is no "{ $name }". { $hint }.
mistake-change-no-table = { $key }: { $name } has no fields of its own.
mistake-form-price-pays = { $where }: a positive amount is given to the party. For a cost, write it with a minus.
mistake-form-no-reach = { $where }: with none, this is a melee weapon. For a gun, give near, short or long.
fact-problem-dice-plus = { $where }: the game rolls whole d6 with nothing added, so it cannot do "{ $value }". Take the nearest number of dice
fact-problem-reach = { $where }: there is no "{ $value }". Choose from: melee, near, short, long
mistake-form-not-a-text = { $where }: this must be a text of at most { $limit } characters.
