"""A study as a user asks for it, and the command that shows one of its runs."""

import shlex
import sys
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from subprocess import list2cmdline
from typing import NamedTuple

from attrs import evolve, frozen

from zero_year.campaigns.changes import is_change, with_changes
from zero_year.campaigns.files import read_toml
from zero_year.campaigns.registry import rulebook_named
from zero_year.campaigns.start import content_of, make_setup, read_files
from zero_year.campaigns.told import Told
from zero_year.campaigns.written import understand
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake
from zero_year.expedition.files.kinds import Table
from zero_year.pacing.minutes import Profile, read_profile
from zero_year.pacing.study import DEFAULT_SEED, MOST_CASES, Case, Study, check_case
from zero_year.storage.saves import blamed_on, read_save
from zero_year.storage.snapshot import load_world


class Asked(NamedTuple):
    study: Study
    warnings: list[Mistake]


@frozen
class Request:
    rulebook: str
    seed: str | None = None
    campaign: bool = False
    save: Path | None = None
    parties: tuple[Path, ...] = ()
    expeditions: tuple[Path, ...] = ()
    packs: tuple[Path, ...] = ()
    profile: Path | None = None
    made_trips: tuple[Table, ...] = ()  # in place of files

    def study(self, cases: Sequence[Case]) -> Asked:
        """Each case is played with each party, on each trip, by each of its ways."""
        self._refuse_clashes(cases)
        for case in cases:
            check_case(rulebook_named(self.rulebook).id, case)
        told, seed = Told(), DEFAULT_SEED if self.seed is None else self.seed
        profile = Profile()
        if self.profile:
            with told.gathering():
                profile, warnings = read_profile(self.profile)
                told.warn(warnings)
        if self.save:
            told.finish()
            return Asked(self._from_the_save(self.save, seed, tuple(cases), profile), told.warnings)
        base = make_setup(self.rulebook, seed, **read_files(None, None, self.packs))
        made = tuple(self._cases(base, cases, told))
        told.finish()
        _refuse_too_many(len(made))
        return Asked(
            Study(evolve(made[0].setup or base, settings={}), made, self.campaign, None, profile),
            told.warnings,
        )

    def _refuse_clashes(self, cases: Sequence[Case]) -> None:
        changes = [
            key
            for case in cases
            for key in case.settings
            if is_change(rulebook_named(self.rulebook).id, key)
        ]
        beside_a_save = {
            "--party": self.parties,
            "--expedition": self.expeditions,
            "--pack": self.packs,
        }
        for other in [*filter(beside_a_save.get, beside_a_save), *changes] if self.save else ():
            raise Mistake("either-or", one="--from", other=other[:80])
        if self.campaign and self.expeditions:
            raise Mistake("either-or", one="--campaign", other="--expedition")
        _refuse_too_many(len(cases) * len(self.parties or [0]) * len(self.expeditions or [0]))

    def _cases(self, base: Setup, cases: Sequence[Case], told: Told) -> Iterator[Case]:
        data = {}
        for path in (*self.parties, *self.expeditions):
            with told.gathering():
                data[path] = read_toml(path)
        trips: list[tuple[Path | None, Table | None]] = [(None, made) for made in self.made_trips]
        trips += [(path, data[path]) for path in self.expeditions if path in data]
        for party, (trip, written), case in product(
            self.parties or [None], trips or [(None, None)], cases
        ):
            if party and party not in data:
                continue
            files = evolve(
                base,
                settings=case.rules(self.rulebook),
                party=data[party] if party else None,
                expedition=written,
                mode="single" if written is not None else base.mode,
            )
            # With several files of a sort, a message has to say which it is about.
            about = {
                "party": party if self.parties[1:] else None,
                "trip": trip if self.expeditions[1:] else None,
            }
            with told.gathering(about):
                setup = with_changes(files, case.settings)
                told.warn(understand(setup).warnings, about)
                yield from _by_each_way(evolve(case, setup=setup, party=party, expedition=trip))

    def _from_the_save(
        self, path: Path, seed: str, cases: tuple[Case, ...], profile: Profile
    ) -> Study:
        save = read_save(path)
        if save.setup.rulebook != self.rulebook:
            raise Mistake("other-rulebook", path=str(path), rulebook=save.setup.rulebook)
        if save.summary.ending or (self.campaign and save.setup.mode == "single"):
            raise Mistake("nothing-left", path=str(path))
        with blamed_on(path):
            load_world(save.setup, save.world)
        study = Study(
            evolve(save.setup, seed=make_setup(self.rulebook, seed).seed),
            cases,
            self.campaign,
            save,
            profile,
        )
        for case in cases:
            content_of(study.setup_of(case, 1))
        return study

    def watch_command(self, study: Study, index: int, run: int) -> str:
        case = study.cases[index]
        words = ["zero-year", "watch", self.rulebook, "--seed", study.setup.seed]
        if self.campaign:
            words.append("--campaign")
        files = [("--from", self.save), ("--party", case.party), ("--expedition", case.expedition)]
        files += [("--pack", pack) for pack in self.packs]
        words += [word for flag, path in files if path for word in (flag, str(path))]
        settings = case.settings | ({"trip.way": str(case.fork)} if case.fork else {})
        for key, value in settings.items():
            words += [] if key.startswith("table.") else ["--set", f"{key}={value}"]
        return as_typed([*words, "--bot", case.bot, "--run", str(run)])


def as_typed(words: list[str]) -> str:
    return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _refuse_too_many(cases: int) -> None:
    if cases > MOST_CASES:
        raise Mistake("too-many-cases", limit=MOST_CASES)


def _by_each_way(case: Case) -> Iterator[Case]:
    if not (case.trip and case.setup and case.trip.every_way[1:]):
        yield case
        return
    for way in case.trip.ways:
        number = case.trip.every_way.index(way) + 1
        yield evolve(case, setup=with_changes(case.setup, {"trip.way": str(number)}), fork=number)
