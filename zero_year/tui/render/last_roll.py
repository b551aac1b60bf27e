"""The tray under the log: the faces of the last roll."""

from collections.abc import Callable, Sequence

from rich.text import Text

from zero_year.engine.clock import HOUR
from zero_year.engine.events import Event, Record
from zero_year.text.voice import Voice
from zero_year.tui.render import palette

MOST = 8  # more than a line could hold
STALE = 12 * HOUR


def rolls_in(voice: Voice, records: Sequence[Record]) -> list[Record]:
    return [record for record in records if voice.has_form(record.event, "tray")]


def unless_stale(rolls: list[Record], since: Sequence[Record]) -> list[Record]:
    """Yesterday's dice would seem to belong to today's question."""
    return [] if rolls and since and since[-1].second - rolls[-1].second > STALE else rolls


def last_check(rolls: Sequence[Event], dice_of: Callable[[Event], Text]) -> Event | None:
    """A check is a roll whose faces the rulebook draws itself."""
    return next((roll for roll in reversed(rolls) if dice_of(roll)), None)


def tray_line(
    voice: Voice, rolls: Sequence[Event], dice_of: Callable[[Event], Text], width: int
) -> Text:
    """As many rolls as fit: the last check, what was rolled after it, and then those before."""
    check = last_check(rolls, dice_of)
    at = max(n for n, roll in enumerate(rolls) if roll is check or check is None)
    shown: dict[int, Text] = {}
    for n in [*range(at, len(rolls)), *range(at - 1, -1, -1)][:MOST]:
        text = Text.assemble((voice.event(rolls[n], "tray"), palette.DIM))
        if dice := dice_of(rolls[n]):
            text = Text.assemble(text, " ", dice)
        if shown and sum(one.cell_len + 3 for one in shown.values()) + text.cell_len > width:
            break
        shown[n] = text
    return Text("   ").join(shown[n] for n in sorted(shown))
