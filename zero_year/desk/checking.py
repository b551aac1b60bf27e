"""`check`: reads any of a user's files, and says what it understood."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from zero_year.campaigns.changes import is_change, with_changes
from zero_year.campaigns.content import leaves, refuse_unknown
from zero_year.campaigns.files import read_toml
from zero_year.campaigns.packs.reading import read_pack
from zero_year.campaigns.registry import RULEBOOKS, file_kinds
from zero_year.campaigns.start import make_setup
from zero_year.campaigns.told import Told
from zero_year.campaigns.written import overlay_for, sort_of, understand
from zero_year.desk.entries import entry_of
from zero_year.desk.people import party_on_paper
from zero_year.engine.setup import Setup
from zero_year.engine.view import Thing
from zero_year.engine.words import Mistake, named
from zero_year.expedition.files.forms import Reading
from zero_year.expedition.files.kinds import Table
from zero_year.expedition.files.trips import Trip
from zero_year.expedition.files.vocabulary import IN_PLACE
from zero_year.pacing.minutes import profile_from
from zero_year.pacing.study import every_setting
from zero_year.teaching.pack_lessons import lessons_in
from zero_year.teaching.staged_act import StagedAct
from zero_year.text.trips import goal_in_words, place_in_words, supplies_in_words, way_in_words
from zero_year.text.voice import Voice

MOST_FILES = 50


class File(NamedTuple):
    path: Path
    sort: str
    rulebook: str
    data: Any  # a table or, of a pack, its files


class Checked(NamedTuple):
    files: list[dict[str, Any]]  # as `--json` prints them
    setups: dict[str, Setup]  # each rulebook, with the packs and the settings
    warnings: list[Mistake]


def _open(path: Path, *, is_pack: bool) -> File:
    """What is nothing else is read as a pack, whose messages say how one begins."""
    if not is_pack and not os.path.isdir(path):  # noqa: PTH112
        sort, rulebook = sort_of(data := read_toml(path))
        if sort not in ("pack", ""):
            return File(path, sort, rulebook, data)
        if not sort and data and not any(isinstance(value, dict) for value in data.values()):
            raise Mistake("unknown-file", path=str(path))
    return File(path, "pack", "", read_pack(path))


def check_files(
    voice: Voice, paths: Sequence[Path], packs: Sequence[Path], settings: Mapping[str, str]
) -> Checked:
    """The packs among the files hold for the others. All their mistakes are raised at once."""
    if len(paths) + len(packs) > MOST_FILES:
        raise Mistake("too-many-files", limit=MOST_FILES)
    refuse_unknown(
        (key for key in settings if not any(is_change(name, key) for name in RULEBOOKS)),
        every_setting(*RULEBOOKS),
    )
    told, files = Told(), list[File]()
    for number, path in enumerate((*packs, *paths)):
        with told.gathering():
            files.append(_open(path, is_pack=number < len(packs)))
    laid = tuple(one for file in files if file.sort == "pack" for one in file.data)
    setups, said = {}, []
    for name in RULEBOOKS:
        own = {key: text for key, text in settings.items() if key.startswith(f"{name}.")}
        with told.gathering():
            setups[name] = make_setup(name, "check", None, own, packs=laid)
            told.warn(understand(setups[name]).warnings)
            _check_lessons(setups[name], told)
    for file in files:
        about = {file.sort: file.path if files[1:] else None}
        with told.gathering(about):
            lines = _understood(voice, file, setups, settings, told, about)
            said.append(
                {
                    "path": str(file.path),
                    "kind": file.sort,
                    "rulebook": file.rulebook or None,
                    "understood": list(lines),
                }
            )
    told.finish()
    return Checked(said, setups, told.warnings)


def _check_lessons(setup: Setup, told: Told) -> None:
    reading = Reading(overlay_for(setup).vocabulary)
    found = lessons_in(setup, reading)
    told.warn(reading.warnings)
    for key in overlay_for(setup).lessons:
        with told.gathering():
            staged = StagedAct(key, found[key].acts["only"], setup)
            told.warn(understand(staged.setup).warnings)
            staged.rehearse()


def _understood(
    voice: Voice,
    file: File,
    setups: Mapping[str, Setup],
    settings: Mapping[str, str],
    told: Told,
    about: Mapping[str, Path | None],
) -> Iterator[str]:
    if file.sort == "table":
        profile, warnings = profile_from(file.data, file.path.name)
        told.warn(warnings)
        yield profile.name
        yield ", ".join(f"{key}={float(value):g}" for key, value in profile.settings.items())
    elif file.sort == "pack":
        for setup in setups.values():
            understand(setup)
            yield from _pack_lines(voice.for_game(setup), setup, file.data)
    elif file.rulebook in setups:
        own = "party" if file.sort == "party" else "expedition"
        changes = {
            key: text for key, text in settings.items() if key.split(".")[0] in (own, file.sort)
        }
        setup = with_changes(evolve(setups[file.rulebook], **{own: file.data}), changes)
        told.warn(understand(setup).warnings, about)
        describe = _party_lines if file.sort == "party" else _trip_lines
        yield from describe(voice.for_game(setup), setup)


def _party_lines(voice: Voice, setup: Setup) -> Iterator[str]:
    party = party_on_paper(voice, setup)
    for sheet in party.sheets:
        yield f"{sheet.name}: {sheet.calling}"
        yield "  " + ", ".join(
            f"{name} {f'{now}/' * (now < full)}{full}" for name, now, full in sheet.tracks
        )
        if sheet.trained:
            yield f"  {', '.join(sheet.trained)}"
        yield from (f"  {_thing_line(voice, setup, thing)}" for thing in sheet.things)
    if party.pack:
        yield voice.say("paper-pack")
        yield from (f"  {_thing_line(voice, setup, thing)}" for thing in party.pack)


def _thing_line(voice: Voice, setup: Setup, thing: Thing) -> str:
    """An item is told as its game master knows it, whether or not the party understands it."""
    kind, _, key = thing.name.key.partition("-")
    numbers = entry_of(voice, setup, kind, key).numbers or voice.facts(thing.facts, ", ")
    return f"{voice.title(thing.name)}: {numbers}".rstrip(": ")


def _trip_lines(voice: Voice, setup: Setup) -> Iterator[str]:
    trip: Trip[Any] = understand(setup).written.trip
    yield from filter(
        None, (trip.title, goal_in_words(voice, trip), supplies_in_words(voice, trip))
    )
    for place in trip.places:
        words = "; ".join(place_in_words(voice, place))
        yield f"{place.number}. {voice.title(place.name)}: {words}"
    for number, way in enumerate(trip.every_way, 1) if trip.every_way[1:] else ():
        yield voice.say("desk-way", number=number, way=way_in_words(voice, way))
    for kind, keys in (
        ("creature", [k for p in trip.places for k in p.creatures]),
        ("item", [k for p in trip.places for k in p.finds]),
    ):
        for key in dict.fromkeys(key for key in keys if key.startswith(IN_PLACE)):
            entry = entry_of(voice, setup, kind, key)
            yield f"{entry.name}: {entry.numbers}"
    added = {key for file in overlay_for(setup).outlined for table, key in file.new}
    for key in dict.fromkeys(key for place in trip.places for key in place.creatures):
        is_quarry = trip.goal is not None and trip.goal.key == key
        if key in added and understand(setup).content.creatures[key].weight and not is_quarry:
            yield voice.say("desk-roams", who=named("creature", key))


def _pack_lines(voice: Voice, setup: Setup, files: list[Table]) -> Iterator[str]:
    overlay, tables = overlay_for(setup), file_kinds(setup.rulebook).pack_tables
    for outlined in (one for one in overlay.outlined if one.file in files):
        for table, entries in outlined.sections.items():
            if table == "house":
                yield from (
                    f"{key}={str(value).lower()}" for key, value in leaves(entries, setup.rulebook)
                )
                continue
            for key in entries:
                entry, is_new = (
                    entry_of(voice, setup, tables[table].kind, key),
                    (table, key) in outlined.new,
                )
                line = voice.say("desk-entry", table=table, id=key, name=entry.name, new=is_new)
                yield f"{line}: {entry.numbers}" if entry.numbers else line
        for table, key in sorted(outlined.new):
            if table == "lessons":
                yield voice.say(
                    "desk-entry", table=table, id=key, name=named("lesson", key), new=True
                )
