"""What the things that happen in a run would take at a real table."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from attrs import Factory, asdict, fields_dict, frozen

from zero_year.campaigns.content import built_in_file, read_settings
from zero_year.campaigns.files import read_toml
from zero_year.campaigns.written import FLAGS, sort_of
from zero_year.engine.bounds import within
from zero_year.engine.words import Mistake
from zero_year.expedition.files.forms import Form, Reading
from zero_year.expedition.files.trips import LONGEST_TITLE

SESSION = 240  # the minutes that `overhead` is stated for
SETTLING, BREAK, WRAPPING = 20 / 45, 15 / 45, 10 / 45  # the parts of the overhead
MOST, MOST_OVERHEAD = 600, 200
# Each key that counts only if it is set, and the one that most nearly stands for it otherwise.
COARSE = {
    "check": "roll",
    "fight_turn": "turn",
    "scene": "played_scene",
    "sector": "crossing",
    "site": "room",
    "rot_roll": "party_roll",
}
# What the meter counts, by the heading that a report gives it.
HEADINGS = {
    "check": ("check", "group", "group_check"),
    "fight_turn": ("fight", "turn", "fight_check"),
    "scene": ("scene", "meeting", "meeting_fought"),
    "sector": ("crossing", "search", "camp"),
    "site": ("site", "room", "hazard"),
    "rot_roll": ("rot", "rot_each"),
    "estimate": ("estimate",),
}
OF_A_FIGHT = HEADINGS["fight_turn"]


@frozen
class Minutes:
    roll: float = within(0, MOST)
    party_roll: float = within(0, MOST)
    fight: float = within(0, MOST)
    turn: float = within(0, MOST)
    played_scene: float = within(0, MOST)
    meeting: float = within(0, MOST)
    crossing: float = within(0, MOST)
    search: float = within(0, MOST)
    camp: float = within(0, MOST)
    room: float = within(0, MOST)
    hazard: float = within(0, MOST)
    estimate: float = within(0, MOST)
    overhead: float = within(0, MOST_OVERHEAD)
    check: float = within(0, MOST)
    fight_turn: float = within(0, MOST)
    scene: float = within(0, MOST)
    sector: float = within(0, MOST)
    site: float = within(0, MOST)
    rot_roll: float = within(0, MOST)


class Rates:
    """The minutes for each thing that the meter counts, under some `table.*` settings."""

    def __init__(self, settings: Mapping[str, str]) -> None:
        self.minutes = read_settings("table", built_in_file("table.toml"), settings, Minutes)
        self.coarse = [key for key in COARSE if f"table.{key}" in settings]
        self.each = _each(self.minutes, self.coarse)

    def of(self, counts: Mapping[str, float]) -> float:
        return round(sum(count * self.each[what] for what, count in counts.items()), 2)

    def by_heading(self, counts: Mapping[str, float]) -> dict[str, float]:
        headings = HEADINGS
        if {"check", "fight_turn"} & set(self.coarse):  # a fight's checks are then checks
            headings = headings | {
                "check": (*HEADINGS["check"], "fight_check"),
                "fight_turn": ("fight", "turn"),
            }
        return {
            heading: sum(counts.get(what, 0) * self.each[what] for what in whats)
            for heading, whats in headings.items()
        }

    def assumptions(self) -> dict[str, float]:
        values = asdict(self.minutes)
        return values | {
            key: values[fine] for key, fine in COARSE.items() if key not in self.coarse
        }

    def overhead_in(self, session: float) -> float:
        return self.minutes.overhead * session / SESSION

    def overhead_on(self, play: float) -> float:
        return self.minutes.overhead * play / (SESSION - self.minutes.overhead)


def _each(minutes: Minutes, coarse: Collection[str]) -> dict[str, float]:
    each = dict.fromkeys((what for whats in HEADINGS.values() for what in whats), 0.0) | {
        "check": minutes.roll,
        "group": minutes.party_roll,
        "rot": minutes.party_roll,
        "fight": minutes.fight + minutes.turn,  # the last turn has no end of its own to count
        "scene": minutes.played_scene,
        **{
            what: getattr(minutes, what)
            for what in (
                "turn",
                "meeting",
                "crossing",
                "search",
                "camp",
                "room",
                "hazard",
                "estimate",
            )
        },
    }
    # What a coarse key is the price of, and what it makes free.
    takes_over = {
        "fight_turn": (("fight", "turn"), ()),
        "check": (("check", "fight_check", "group_check"), ("group",)),
        "scene": (HEADINGS["scene"], ()),
        "sector": (("crossing", "search"), ("camp",)),
        "site": (("site",), ("room", "hazard")),
        "rot_roll": (("rot_each",), ("rot",)),
    }
    if "fight_turn" in coarse:
        each["fight_check"] = minutes.roll
    for key in coarse:
        priced, freed = takes_over[key]
        each |= dict.fromkeys(priced, getattr(minutes, key)) | dict.fromkeys(freed, 0)
    return each


@frozen
class Profile:
    """One table's own minutes, as `table.*` settings. `--set` outranks them."""

    name: str = ""
    settings: dict[str, str] = Factory(dict)


class ProfileFile(NamedTuple):
    profile: Profile
    warnings: list[Mistake]


def read_profile(path: Path) -> ProfileFile:
    return profile_from(read_toml(path), path.name.encode(errors="replace").decode())


def profile_from(data: dict[str, Any], file: str) -> ProfileFile:
    if (sort := sort_of(data)[0]) not in ("table", ""):
        raise Mistake("file-of-other-sort", flag="--table", sort=sort, right=FLAGS[sort])
    form = Form(data, reading := Reading(), file)
    name = form.text("name", "", LONGEST_TITLE) or file
    table = form.table("table") if form.has("table") else form
    settings = {
        f"table.{key}": str(table.minutes(key, MOST_OVERHEAD if key == "overhead" else MOST))
        for key in fields_dict(Minutes)
        if table.has(key)
    }
    if not settings:
        form.refuse("missing", "[table]")
    for part in dict.fromkeys((table, form)):
        part.done()
    reading.finish()
    return ProfileFile(Profile(name, settings), reading.warnings)


def clock(minutes: float) -> str:
    return f"{round(minutes) // 60}:{round(minutes) % 60:02}"
