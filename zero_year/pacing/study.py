"""The question that a simulation asks: what is played, by whom, and under which settings."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod

from attrs import evolve, frozen

from zero_year.campaigns.content import (
    built_in_file,
    default_settings,
    leaves,
    read_settings,
    refuse_unknown,
)
from zero_year.campaigns.registry import rulebook_named
from zero_year.campaigns.start import check_setup
from zero_year.engine.bounds import within
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake
from zero_year.pacing.bots import check_bot, habits_of, leader_for
from zero_year.pacing.habits import Habits
from zero_year.storage.recording import Save

DEFAULT_SEED = "lab"
MOST_RUNS, MOST_CASES = 1_000_000, 200


@frozen
class Minutes:
    check: float = within(0, 600)
    fight_turn: float = within(0, 600)
    scene: float = within(0, 600)
    sector: float = within(0, 600)
    site: float = within(0, 600)
    rot_roll: float = within(0, 600)


@frozen
class Case:
    bot: str
    settings: dict[str, str]  # of the rulebook, the bot and the table alike

    def part(self, prefix: str) -> dict[str, str]:
        return {key: value for key, value in self.settings.items() if key.startswith(f"{prefix}.")}

    @property
    def minutes(self) -> Minutes:
        return read_settings("table", built_in_file("table.toml"), self.part("table"), Minutes)


@frozen
class Study:
    setup: Setup  # its seed is the study's, and its settings are those of `save`, if any
    cases: tuple[Case, ...]
    campaign: bool = False
    save: Save | None = None

    def seed_of(self, run: int) -> str:
        return f"{self.setup.seed}/{run}"

    def setup_of(self, case: Case, run: int) -> Setup:
        settings = self.setup.settings | case.part(self.setup.rulebook)
        seed = self.save.setup.seed if self.save else self.seed_of(run)
        return evolve(self.setup, seed=seed, settings=settings)

    def habits_of(self, case: Case) -> Habits:
        planned = leader_for(self.setup.rulebook).ON_A_PLANNED_TRIP if self.setup.expedition else {}
        return habits_of(case.bot, {**planned, **case.part("bot")})

    def check(self) -> list[Mistake]:
        """Refuse whatever is wrong before anything runs. Returns what is merely odd."""
        known, warnings = every_setting(self.setup.rulebook), []
        for case in self.cases:
            check_bot(case.bot)
            refuse_unknown(case.settings, known)
            _ = self.habits_of(case), case.minutes
            warnings = check_setup(self.setup_of(case, 1))
        return warnings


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


def make_cases(
    bots: Sequence[str], settings: Mapping[str, str], sweeps: Sequence[str]
) -> tuple[Case, ...]:
    axes = {}
    for sweep in sweeps:
        key, equals, values = sweep.partition("=")
        if not equals or key.strip() in axes:
            raise Mistake("sweep-form", text=sweep[:80])
        axes[key.strip()] = [value.strip() for value in values.split(",")]
    if len(bots) * prod(map(len, axes.values())) > MOST_CASES:
        raise Mistake("too-many", what="--sweep", limit=MOST_CASES)
    return tuple(
        Case(bot, {**settings, **dict(zip(axes, values, strict=True))})
        for bot in bots
        for values in product(*axes.values())
    )
