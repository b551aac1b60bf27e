"""The one list of rulebooks. Whatever differs between them is here, or is found from here.

The parts are named and not imported, so that a game never waits for the other rulebook's code, nor
a simulation for the screens. Each layer loads its own part, and gives it its type.
"""

from functools import cache
from pkgutil import resolve_name
from typing import Any

from attrs import frozen

from zero_year.engine.rulebook import AnyRulebook
from zero_year.engine.words import Mistake
from zero_year.expedition.files.kinds import FileKinds


@frozen(kw_only=True)
class Registered:
    modes: tuple[str, ...] = ("standard", "gentle", "single")  # the first is the default
    endings: tuple[str, ...]
    help_topics: tuple[str, ...]
    # Each is `module:name`, for `pkgutil.resolve_name`.
    rules: str  # an `engine.rulebook.Rulebook`
    files: str  # an `expedition.files.kinds.FileKinds`
    narrator: str  # a `text.narrator.Narrator`
    teaching: str  # a `teaching.material.Material`
    bot: str  # a subclass of `pacing.bot.ByTopic`
    measures: str  # a `pacing.measures.Measures`
    ui: str  # a `tui.rulebook_ui.RulebookUI`


RULEBOOKS = {
    "zone": Registered(
        endings=("won", "dwindled", "starved", "scattered", "lost", "achieved", "returned"),
        help_topics=("play", "keys", "map", "search", "dice", "fights", "needs"),
        rules="zero_year.zone.rulebook:ZONE",
        files="zero_year.zone.files.kinds:FILES",
        narrator="zero_year.text.zone.narrator:NARRATOR",
        teaching="zero_year.teaching.zone:MATERIAL",
        bot="zero_year.pacing.zone.bot:Leader",
        measures="zero_year.pacing.zone.measures:MEASURES",
        ui="zero_year.tui.zone.ui:UI",
    ),
    "klondike": Registered(
        endings=("won", "foreclosed", "overdue", "lost", "achieved", "returned"),
        help_topics=("debt", "keys", "routes", "visits", "sites", "body"),
        rules="zero_year.klondike.rulebook:KLONDIKE",
        files="zero_year.klondike.files.kinds:FILES",
        narrator="zero_year.text.klondike.narrator:NARRATOR",
        teaching="zero_year.teaching.klondike:MATERIAL",
        bot="zero_year.pacing.klondike.bot:Leader",
        measures="zero_year.pacing.klondike.measures:MEASURES",
        ui="zero_year.tui.klondike.ui:UI",
    ),
}
DEFAULT_RULEBOOK = next(iter(RULEBOOKS))


@cache
def rulebook_named(name: str) -> AnyRulebook:
    if name not in RULEBOOKS:
        raise Mistake("unknown-rulebook", name=name, known=tuple(RULEBOOKS))
    rulebook: AnyRulebook = resolve_name(RULEBOOKS[name].rules)
    return rulebook


@cache
def file_kinds(rulebook: str) -> FileKinds[Any]:
    kinds: FileKinds[Any] = resolve_name(RULEBOOKS[rulebook].files)
    return kinds
