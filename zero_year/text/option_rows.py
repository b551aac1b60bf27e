"""Options as the rows of a table: a chance, a time and a price, and notes for the rest."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from zero_year.engine.choices import Menu, Option, Rash
from zero_year.engine.words import Fact
from zero_year.text.narrator import Narrator
from zero_year.text.tone import Tone
from zero_year.text.voice import Voice

# The topics of each column. A fact's `.cell` form goes there, and its `.rest` form to the notes.
COLUMNS = {
    "find": ("yields", "way-in"),
    "noise": ("noise",),
    "comes": ("comes",),
    "chance": ("check", "chance", "hit", "push-success", "push-better", "sure"),
    "time": (
        *("takes", "about-hours", "route-dice", "effect-delay"),
        *("no-time", "trip-days", "not-today"),
    ),
    "rounds": ("rounds", "about-rounds"),
    "spare": ("spare",),
    "price": ("price", "costs", "pays"),
    "weight": ("kg",),
}
COLUMN_OF = {topic: column for column, topics in COLUMNS.items() for topic in topics}
BARE = ("price", "weight")  # a number with no unit needs others to be read against
THEIR_ROLL = ("take_it", "defend")  # in the column, a foe's chance would read as the party's
# What these risk is plain from their names, so their forecasts do not spell it out.
DANGEROUS = (
    *("take_it", "fight", "push", "push_for", "force_march", "give_up", "attack_first"),
    *("storm", "push_scouting", "fall_on"),
    *("wait", "rest_day"),  # a day at home is a day of the clock that loses the campaign
)
# The harm that these tell of is for a foe, or is only what some thing can do.
NOT_AT_US = (
    *("strike", "charge", "shoot", "aim_shoot", "mutate", "mutate_at", "use", "use_on", "trigger"),
    "use_ground",
    *("item", "item_of", "buy", "sell", "take", "store", "leave", "hand_in_one", "pick"),
    *("learn", "lesson"),
)


class Note(NamedTuple):
    text: str
    tone: Tone


class Row(NamedTuple):
    label: str
    cells: dict[str, str]
    notes: list[Note]
    danger: Tone
    facts: list[Fact]


def tone_of(narrator: Narrator[Any], verb: str, fact: Fact) -> Tone:
    if verb in NOT_AT_US and fact.topic.startswith(("harm", "effect-")):
        return Tone.PLAIN
    if fact.topic == "else":
        losses: Any = fact.details["facts"]
        return max(Tone.SLIGHT, *(tone_of(narrator, verb, loss) for loss in losses))
    return narrator.gravity(fact)


def rows_of(voice: Voice, narrator: Narrator[Any], options: Sequence[Option[Any]]) -> list[Row]:
    forecasts = [_forecast(option) for option in options]
    counts = Counter(COLUMN_OF.get(fact.topic) for facts in forecasts for fact in facts)
    columns = {column for column in COLUMNS if column not in BARE or counts[column] > 1}
    if counts["find"]:  # only leaving has a time, and the spots' names need the room
        columns.remove("time")
    rows = [
        _row(voice, narrator, option, facts, columns)
        for option, facts in zip(options, forecasts, strict=True)
    ]
    _mute_what_all_share([row for row in rows if "find" in row.cells])
    return rows


def _mute_what_all_share(rows: list[Row]) -> None:
    """A slight cost of the hour itself must not crowd out what tells the spots apart."""
    slight = [{note for note in row.notes if note.tone <= Tone.SLIGHT} for row in rows]
    shared = set.intersection(*slight) if len(rows) > 1 else set()
    for row in rows:
        row.notes[:] = [Note(n.text, Tone.QUIET) if n in shared else n for n in row.notes]


def _forecast(option: Option[Any]) -> list[Fact]:
    price = option.details.get("price")
    return [*([Fact("price", amount=price)] if price is not None else []), *option.forecast()]


def _row(
    voice: Voice, narrator: Narrator[Any], option: Option[Any], facts: list[Fact], columns: set[str]
) -> Row:
    counts = Counter(COLUMN_OF.get(fact.topic) for fact in facts)
    cells, notes, rests = {}, [], []
    for fact in facts:
        column = COLUMN_OF.get(fact.topic)
        if column in columns and counts[column] == 1 and option.verb not in THEIR_ROLL:
            cells[column] = voice.fact(fact, "cell")
            if voice.has(f"fact-{fact.topic}", "rest") and (rest := voice.fact(fact, "rest")):
                rests.append(Note(rest, Tone.QUIET if column == "chance" else Tone.PLAIN))
        elif text := voice.fact(fact):
            notes.append(Note(text, tone_of(narrator, option.verb, fact)))
    danger = max(
        Tone.GRAVE if isinstance(option, Rash) else Tone.PLAIN,
        Tone.BAD if option.verb in DANGEROUS else Tone.PLAIN,
        *(note.tone for note in notes),
        *(narrator.gravity(fact) for fact in facts if fact.topic == "comes"),
    )
    label = voice.option(option, "bare") + ("…" if isinstance(option, Menu) else "")
    return Row(label, cells, rests + notes, danger, facts)


def safe_default(rows: Sequence[Row], *, from_tone: Tone) -> int:
    """The first row that is neither bad nor the most dangerous, or else the least dangerous.

    Danger that is below `from_tone` does not count.
    """
    dangers = [row.danger for row in rows]
    worst = max(dangers)
    if worst < from_tone:
        return 0
    safe = (index for index, danger in enumerate(dangers) if danger < min(worst, Tone.BAD))
    return next(safe, dangers.index(min(dangers)))
