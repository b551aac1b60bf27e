"""A study as a user asks for it, and the command that shows one of its runs."""

import shlex
import sys
from pathlib import Path
from subprocess import list2cmdline

from attrs import evolve, frozen

from zero_year.campaigns.start import make_setup, read_files
from zero_year.engine.words import Mistake
from zero_year.pacing.study import DEFAULT_SEED, Case, Study
from zero_year.storage.saves import blamed_on, read_save
from zero_year.storage.snapshot import load_world


@frozen
class Request:
    rulebook: str
    seed: str | None = None
    campaign: bool = False
    save: Path | None = None
    party: Path | None = None
    expedition: Path | None = None
    packs: tuple[Path, ...] = ()

    def study(self, cases: tuple[Case, ...]) -> Study:
        given = {
            "--from": self.save,
            "--party": self.party,
            "--expedition": self.expedition,
            "--campaign": self.campaign,
            "--pack": self.packs,
        }
        for one, other in (
            ("--from", "--party"),
            ("--from", "--expedition"),
            ("--from", "--pack"),
            ("--campaign", "--expedition"),
        ):
            if given[one] and given[other]:
                raise Mistake("either-or", one=one, other=other)
        seed = DEFAULT_SEED if self.seed is None else self.seed
        setup = make_setup(
            self.rulebook, seed, **read_files(self.party, self.expedition, self.packs)
        )
        if self.save is None:
            return Study(setup, cases, self.campaign)
        save = read_save(self.save)
        if save.setup.rulebook != self.rulebook:
            raise Mistake("other-rulebook", path=str(self.save), rulebook=save.setup.rulebook)
        if save.summary.ending or (self.campaign and save.setup.mode == "single"):
            raise Mistake("nothing-left", path=str(self.save))
        with blamed_on(self.save):
            load_world(save.setup, save.world)
        return Study(evolve(save.setup, seed=seed), cases, self.campaign, save)

    def watch_command(self, study: Study, case: int, run: int) -> str:
        words = ["zero-year", "watch", self.rulebook, "--seed", study.setup.seed]
        if self.campaign:
            words.append("--campaign")
        files = [
            ("--from", self.save),
            ("--party", self.party),
            ("--expedition", self.expedition),
            *(("--pack", pack) for pack in self.packs),
        ]
        words += [word for flag, path in files if path for word in (flag, str(path))]
        for key, value in study.cases[case].settings.items():
            words += [] if key.startswith("table.") else ["--set", f"{key}={value}"]
        words += ["--bot", study.cases[case].bot, "--run", str(run)]
        return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
