"""The question that a simulation asks: what is played, by whom, and under which settings."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from attrs import Factory, evolve, frozen

from zero_year.campaigns.changes import is_change
from zero_year.campaigns.content import (
    built_in_file,
    default_settings,
    leaves,
    refuse_unknown,
)
from zero_year.campaigns.registry import rulebook_named
from zero_year.campaigns.written import understand
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake
from zero_year.expedition.files.trips import Place, Trip
from zero_year.pacing.bots import check_bot, habits_of, leader_for
from zero_year.pacing.habits import Habits
from zero_year.pacing.minutes import Profile, Rates
from zero_year.storage.recording import Save

DEFAULT_SEED = "lab"
MOST_RUNS, MOST_CASES = 1_000_000, 200


@frozen
class Case:
    bot: str
    settings: dict[str, str]  # of the rulebook, the bot, the table and the files alike
    # `Request` fills in the rest.
    setup: Setup | None = None  # with its own files, and the changes to them made
    party: Path | None = None
    expedition: Path | None = None
    fork: int = 0  # the number of its way, if its trip has several

    def part(self, prefix: str) -> dict[str, str]:
        return {key: value for key, value in self.settings.items() if key.startswith(f"{prefix}.")}

    def rules(self, rulebook: str) -> dict[str, str]:
        return {
            key: value for key, value in self.part(rulebook).items() if not is_change(rulebook, key)
        }

    @cached_property
    def trip(self) -> Trip[Any] | None:
        trip: Trip[Any] | None = (
            understand(self.setup).written.trip if self.setup and self.setup.expedition else None
        )
        return trip

    @property
    def way(self) -> tuple[Place[Any], ...]:
        return self.trip.ways[0] if self.trip else ()


@frozen
class Study:
    setup: Setup  # its seed is the study's, and its settings are those of `save`, if any
    cases: tuple[Case, ...]
    campaign: bool = False
    save: Save | None = None
    profile: Profile = Factory(Profile)

    def seed_of(self, run: int) -> str:
        return f"{self.setup.seed}/{run}"

    def setup_of(self, case: Case, run: int) -> Setup:
        settings = self.setup.settings | case.rules(self.setup.rulebook)
        seed = self.save.setup.seed if self.save else self.seed_of(run)
        return evolve(case.setup or self.setup, seed=seed, settings=settings)

    def habits_of(self, case: Case) -> Habits:
        planned = leader_for(self.setup.rulebook).ON_A_PLANNED_TRIP if self.setup.expedition else {}
        return habits_of(case.bot, {**planned, **case.part("bot")})

    def rates_of(self, case: Case) -> Rates:
        return Rates(self.profile.settings | case.part("table"))


def check_case(rulebook: str, case: Case) -> None:
    """Refuse a bot or a setting that is wrong, before any file is read."""
    check_bot(case.bot)
    refuse_unknown(
        (key for key in case.settings if not is_change(rulebook, key)), every_setting(rulebook)
    )
    habits_of(case.bot, case.part("bot"))
    Rates(case.part("table"))


def every_setting(*rulebooks: str) -> dict[str, object]:
    """Every `--set` key, with its default."""
    settings = {
        key: value
        for name in rulebooks
        for key, value in default_settings(rulebook_named(name)).items()
    }
    return (
        settings
        | dict(leaves(built_in_file("bots.toml")["careful"], "bot"))
        | dict(leaves(built_in_file("table.toml"), "table"))
    )


def _values_in(text: str) -> Iterator[str]:
    """A comma inside brackets is part of a value."""
    start = depth = 0
    for at, sign in enumerate(text):
        depth += (sign in "[{") - (sign in "]}")
        if sign == "," and depth <= 0:
            yield text[start:at].strip()
            start = at + 1
    yield text[start:].strip()


def make_cases(
    bots: Sequence[str], settings: Mapping[str, str], sweeps: Sequence[str]
) -> tuple[Case, ...]:
    axes = {}
    for sweep in sweeps:
        key, equals, values = sweep.partition("=")
        if not equals or key.strip() in axes:
            raise Mistake("sweep-form", text=sweep[:80])
        axes[key.strip()] = list(_values_in(values))
    if len(bots) * prod(map(len, axes.values())) > MOST_CASES:
        raise Mistake("too-many", what="--sweep", limit=MOST_CASES)
    return tuple(
        Case(bot, {**settings, **dict(zip(axes, values, strict=True))})
        for bot in bots
        for values in product(*axes.values())
    )
