### The game master's desk: check, encounter, calibrate and the handouts.

## Files

desk-file = { $path }: { $kind ->
        [party] a party ({ $rulebook })
        [trip] a trip ({ $rulebook })
        [pack] a pack
       *[table] a table profile
    }
desk-entry = { $new ->
        [yes] Adds
       *[no] Changes
    } { $table }.{ $id }, { $name }
desk-way = Way { $number }: { $way }
desk-no-goal = The goal is to get through the last place
desk-start = It sets out at { $hour }:00, and { $back ->
        [none] ends at its last place
       *[same] comes home the same way
    }.{ $packed ->
        [yes] { " " }Supplies: { $supplies }.
       *[no] { "" }
    }
desk-foes-together = { PL($who) }: { $count } in all
desk-foes-rolled = { $count } { PL($who) }
desk-scene = scene { QUOTED($scene) }
desk-finds = find: { $items }
desk-action-camp = camp until morning
desk-action-explore = explored
desk-must-fight = must be fought
desk-range = range: { $range }
desk-surprise = { $side ->
        [party] the party has surprise
        [foes] the foes have surprise
       *[none] nobody has surprise
    }
desk-lurker = in the site: { $who }
desk-no-threat = no threat
desk-own-minutes = { $minutes } min by your estimate
desk-check = { $worst ->
        [yes] the worst at it rolls { $test }
       *[no] { $test }
    } { $how }
desk-needs = needs { $what }
desk-price = price: { $price }
desk-won = Success:
desk-lost = Failure:
desk-then = Then:
mistake-unknown-kind = There is no kind "{ $name }". { $hint }.
mistake-unknown-file = { $path } is no party, trip, pack or table profile. A party has [[survivors]] or [[prospectors]], a trip [[sectors]] or [[routes]], a pack tables such as [zone.creatures.ID], and a profile [table].
mistake-too-many-files = At most { $limit } files can be checked at once.
mistake-which-rulebook = Name the rulebook, zone or klondike, or give a party or a trip.
mistake-bad-table-minutes = --table-minutes takes whole minutes or a time, such as 210, 3:30 or 3.5h, and not "{ $text }".

## Lessons

mistake-lesson-changed = The lesson { $lesson } cannot go on with this party and these packs: the choice { $wanted } does not come up.
mistake-lesson-keeps-its-own = A short lesson keeps its own people and rulings. The tour, { $tour }, uses yours.
mistake-no-tour = This party cannot play any part of the tour. Is anyone standing?
mistake-form-own-lesson = { $where }: a built-in lesson has this id, and cannot be changed.
mistake-count-of-creatures = --count goes with a creature.

## Sizing a fight

ui-size-a-fight = Size a fight
about-size-a-fight = Let bots play one fight against more and more foes, and see how many are fair.
ui-field-pack = Pack
about-field-pack = A content pack: a TOML file or a folder.
ui-field-profile = Table profile
about-field-profile = Your table's own minutes, as "zero-year calibrate" writes them.
ui-field-up_to = Foes, from 1 to
ui-field-gap = Range
range-any = as the ground gives
ui-field-surprise = Surprise
ui-surprise-none = nobody's
ui-surprise-party = the party's
ui-surprise-foes = the foes'
ui-field-wounds = Damage taken by each
ui-pick-foe = Choose the foe
ui-hint-play-fight = Space or a digit play it · Esc back
mistake-unknown-foe = There is no creature "{ $name }". { $hint }.
mistake-foe-count = "{ $text }" needs a count of 1 or more after its colon, such as 3 or 1d6.
mistake-too-many-foes = A fight can have at most { $limit } foes.
mistake-unknown-range = --range takes melee, near, short or long, and not "{ $name }".
mistake-unknown-surprise = --surprise takes party, foes or none, and not "{ $name }".
fight-verdict = Against { $foes }, the fight is { $label }.
fight-hard-but-fair = Hard but fair: { $foes }.
fight-jump = The most that is fair: { $foes }. One more is worse than hard.
fight-all-fair = Even against { $foes } the fight is not hard. Try more, or a worse foe.
fight-none-fair = Even one is worse than hard. Try a lesser foe, or give the party surprise.
fight-column-foes = Foes
fight-column-label = It is
fight-column-won = Won
fight-column-fled = Fled
fight-column-lost = Lost
fight-column-dies = A death
fight-column-rounds = Rounds
fight-column-minutes = Minutes
fight-column-bullets = { $rulebook ->
        [klondike] Shots
       *[zone] Bullets
    }
fight-column-falls = Falls
fight-column-own-death = Dies
fight-figure = { $n }
fight-people = The risk to each, in { $runs } fights against { $foes }
fight-key = What the words mean
fight-label-easy = easy
fight-label-fair = fair
fight-label-hard = hard
fight-label-deadly = deadly
fight-label-hopeless = hopeless
fight-means-easy = Easy: at least { PERCENT($won) } won, a death in under { PERCENT($losses) }, and someone falls in under { PERCENT($falls) }.
fight-means-fair = Fair: at least { PERCENT($won) } won, and a death in under { PERCENT($losses) }.
fight-means-hard = Hard: at least { PERCENT($won) } won, and a death in under { PERCENT($losses) }.
fight-means-deadly = Deadly: worse than hard, but at least { PERCENT($won) } won.
fight-means-hopeless = Hopeless: worse than deadly, with most fights lost or fled.
fight-method = Lost means that the whole party is down. Being left behind counts as a death, and so does dying of wounds afterwards. Minutes are a median; rounds and ammunition are means.

## Calibrating

mistake-bad-time = { $what } takes a time of up to { $hours } hours, such as 40, 0:40 or 4:20, and not "{ $text }".
mistake-place-form = --place takes NAME=TIME, once for each place, and not "{ $text }".
mistake-nothing-timed = Say what the session took: --took 4:20 for all of it, or --place NAME=0:40 for a place.
mistake-times-disagree = The places and the overhead add up to more than --took.
mistake-which-way = The trip has { $ways } ways. Say which the party took: time a place on it, or add --set trip.way=NAME.
mistake-no-such-way = No one way of the trip passes all those places.
mistake-no-pace = Those times are over { $quickest } times shorter, or { $slowest } times longer, than expected. A bare number is minutes: four hours is 4:00.
desk-column-took = Took
desk-column-expected = Expected
desk-column-fitted = Now
desk-the-rest = The rest of play
desk-all-play = All of play
desk-pace = { $kind ->
        [fights] Fights
        [scenes] Scenes and meetings
        [sites] Sites
        [estimates] Your own estimates
       *[rest] Travel and checks
    }: × { $pace }
desk-own-overhead = Overhead: { $minutes } min in four hours
desk-profile-written = The profile is written. Use it with: --table { $path }

## Handouts

paper-master = For the game master only
paper-players = for the players
paper-places = Place by place
paper-onward = Then: { $places }
paper-plan-key = # wall, < way out, $ find, c creature, O distortion, : harmless sign, & hot metal, _ gap, v drop, ~ water, " gas, ^ fire, + barred door, ? map. A sign is a metre.
paper-foes = Foes
paper-items = Things to be found
paper-party = The party
paper-settings = Changed at this table
paper-pack = The shared pack
paper-rules = The rules, as this table plays them
paper-in-pack = in the pack
paper-odds = Odds
paper-odds-zone = The chance of at least one 6: on the first throw / if you push a failure.
paper-odds-zone-corner = Attribute + gear ↓ · skill →
paper-odds-klondike = The chance to reach a target on 2d6: as usual / with −d6.
paper-odds-klondike-corner = Modifier ↓ · target →
paper-skill = Skill
paper-level = Level
paper-dice = Dice
paper-chance = Chance
paper-total = Roll
paper-at-eight = At 8+
paper-zone-line = Armor { $armor } · Rot protection { $protection } · Rot { $rot }
paper-mutation-points = Mutation points { $points }
paper-klondike-line = Armor { $armor } · Protection { $protection } mSv · Dose { $dose } mSv
desk-roams = { NOM($who) }: also met by chance, anywhere. With weight = 0 in its pack, it is only where the trip puts it.
desk-weather = The weather, all the way: { $weather }.
desk-vehicle = They have a vehicle: { NOM($what) }.
desk-wounds = Damage taken by each already: { $amount }.
paper-key-zone = Dice are the attribute and the skill, with your origin, talents and the party's best tool. Add a weapon's bonus yourself. { $origin }
paper-key-klondike = The roll is the characteristic's modifier and the skill. The chance leaves out any +d6 or −d6, and some checks have another target: see the odds table.
mistake-few-minutes = --table-minutes { $minutes } is minutes. For hours, write { $minutes }:00.
fight-marked = * is the most that is no worse than hard.
