"""Reads all that a user wrote for a game together: the packs, the party and the trip."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from zero_year.campaigns.content import built_in_content, load_content, overlay_of
from zero_year.campaigns.names import spellings_of
from zero_year.campaigns.packs.in_place import packs_in_place, written_in_place
from zero_year.campaigns.packs.overlay import Overlay
from zero_year.campaigns.registry import RULEBOOKS, file_kinds, rulebook_named
from zero_year.engine.setup import Setup, Written
from zero_year.engine.words import Mistake, Mistakes
from zero_year.expedition.files.forms import Form, Reading, in_place_id
from zero_year.expedition.files.kinds import Table
from zero_year.expedition.files.vocabulary import Vocabulary

FLAGS = {"party": "--party", "trip": "--expedition", "pack": "--pack", "table": "--table"}


class Understood(NamedTuple):
    content: Any
    written: Written
    warnings: list[Mistake]


def sort_of(data: Table) -> tuple[str, str]:
    """What a file is, by its tables: a party, a trip, a pack or a table profile, and whose."""
    words = Vocabulary("", spellings_of)
    for sort, field in (("party", "people_field"), ("trip", "places_field")):
        for rulebook in RULEBOOKS:
            if any(
                words.find("field", key, (getattr(file_kinds(rulebook), field),)) for key in data
            ):
                return sort, rulebook
    if any(words.find("field", key, ("table",)) for key in data):
        return "table", ""
    tables = (key for key, value in data.items() if isinstance(value, dict))
    return (
        ("pack", "") if any(words.find("rulebook", key, RULEBOOKS) for key in tables) else ("", "")
    )


def rulebook_of(files: Iterable[Table]) -> str:
    """That of the first party or trip which shows whose it is, if any does."""
    return next(filter(None, (sort_of(data)[1] for data in files)), "")


def packs_of(setup: Setup) -> list[Table]:
    """Its packs, and then what its party and its trip have written in place."""
    if setup.party is None and setup.expedition is None:
        return list(setup.packs)
    kinds, content = file_kinds(setup.rulebook), built_in_content(setup.rulebook)
    own = packs_in_place(setup.rulebook, kinds, content, setup.party, setup.expedition)
    return [*setup.packs, *own]


def tables_in_place(setup: Setup) -> dict[str, Table]:
    """The gear and foes that are written in place, by the ids that were made for them."""
    kinds, files = file_kinds(setup.rulebook), filter(None, (setup.party, setup.expedition))
    return {in_place_id(one[2]): one[2] for file in files for one in written_in_place(kinds, file)}


def overlay_for(setup: Setup) -> Overlay:
    return overlay_of(rulebook_named(setup.rulebook), packs_of(setup))


def understand(setup: Setup) -> Understood:
    """It raises every mistake of every file at once. The lab asks for each run, so it is cached."""
    return _understand(
        setup.rulebook, json.dumps([setup.settings, setup.packs, setup.party, setup.expedition])
    )


@lru_cache(maxsize=256)
def _understand(name: str, data: str) -> Understood:
    settings, packs, party, trip = json.loads(data)
    rulebook, setup = rulebook_named(name), Setup(name, "", "", settings, party, trip, packs)
    overlay = overlay_for(setup)
    reading = Reading(overlay.vocabulary, warnings=overlay.remarks.warnings.copy())
    try:
        content = load_content(rulebook, settings, packs_of(setup))
    except Mistakes as unsound:
        # The other files can still be read, but for what they say of the packs' own entries.
        read_written(setup, load_content(rulebook, {}), reading)
        problems, warnings = (
            [one for one in told if not overlay.vocabulary.is_taught(str(one.details.get("value")))]
            for told in (reading.problems, reading.warnings)
        )
        certain = [one for one in problems if "goal" not in one.topic]
        raise Mistakes([*unsound.each, *certain], warnings) from None
    written = read_written(setup, content, reading)
    reading.finish()
    return Understood(content, written, reading.warnings)


def read_written(setup: Setup, content: Any, reading: Reading) -> Written:
    kinds, read = file_kinds(setup.rulebook), []
    files = (("party", setup.party, kinds.read_party), ("trip", setup.expedition, kinds.read_trip))
    for wanted, data, reader in files:
        before = len(reading.problems), len(reading.warnings)
        fits = data is not None and _is_what_it_should_be(data, wanted, setup.rulebook, reading)
        read.append(reader(content, Form(data, reading)) if fits else None)
        for remark in reading.problems[before[0] :] + reading.warnings[before[1] :]:
            remark.about = wanted
    return Written(*read)


def _is_what_it_should_be(data: Table, wanted: str, rulebook: str, reading: Reading) -> bool:
    """A file of another sort would have a mistake in every line, and none would name the cause."""
    kinds = file_kinds(rulebook)
    field = kinds.people_field if wanted == "party" else kinds.places_field
    if Form(data, Reading(reading.vocabulary)).has(field):
        return True
    sort, whose = sort_of(data)
    if sort == wanted:
        reading.problems.append(
            Mistake("file-of-other-rulebook", flag=FLAGS[wanted], rulebook=whose)
        )
    elif sort:
        reading.problems.append(
            Mistake("file-of-other-sort", flag=FLAGS[wanted], sort=sort, right=FLAGS[sort])
        )
    return not sort
