"""A setup's party on paper."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from attrs import evolve

from zero_year.campaigns.start import new_game
from zero_year.campaigns.written import understand
from zero_year.engine.setup import Setup
from zero_year.engine.view import Thing
from zero_year.engine.words import named
from zero_year.teaching.material import PaperSheet, material_for
from zero_year.text.voice import Voice


class PaperParty(NamedTuple):
    sheets: list[PaperSheet]
    pack: list[Thing]
    brought: list[list[Thing]]  # by each person, of what is in the pack
    unruled: list[list[str]]  # of each person and then of the pack: what has no rules


def party_on_paper(voice: Voice, setup: Setup) -> PaperParty:
    """It is made without the trip, so that nothing of that can come into it."""
    by_the_book = setup.settings | {f"{setup.rulebook}.rules": "table"}
    setup = evolve(setup, expedition=None, mode="single", settings=by_the_book)
    view: Any = new_game(setup).view
    sheets, written = (
        material_for(setup.rulebook).sheets(voice, view),
        understand(setup).written.party,
    )
    unruled = (
        [one.unruled for one in (*written.people, written)] if written else [[]] * (len(sheets) + 1)
    )
    pack = [thing for thing in view.items() if thing.holder is None]
    unclaimed = pack.copy()
    brought = [
        list(_claim(unclaimed, written.people[number].sheet.gear if written else (), sheet.things))
        for number, sheet in enumerate(sheets)
    ]
    return PaperParty(sheets, pack, brought, unruled)


def _claim(pack: list[Thing], gear: Iterable[str], held: Iterable[Thing]) -> Iterator[Thing]:
    """Take out of the pack whatever is on someone's list, and is not in hand or worn."""
    listed = Counter(named("item", key) for key in gear) - Counter(thing.name for thing in held)
    for name in listed.elements():
        if thing := next((thing for thing in pack if thing.name == name), None):
            pack.remove(thing)
            yield thing
