"""The pacing lab, as the menu reaches it."""

from functools import partial

from rich.text import Text
from textual.worker import get_current_worker

from zero_year.campaigns.registry import DEFAULT_RULEBOOK, RULEBOOKS
from zero_year.campaigns.start import settings_for
from zero_year.engine.words import Mistake
from zero_year.pacing.bots import BOTS
from zero_year.pacing.playthrough import Playthrough
from zero_year.pacing.report import report_lines
from zero_year.pacing.request import Request
from zero_year.pacing.runner import run_study
from zero_year.pacing.statistics import summarise
from zero_year.pacing.study import Case, Study
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.screens.forms.form import Form, typed_path
from zero_year.tui.screens.reader import Reader
from zero_year.tui.screens.watch import Watch
from zero_year.tui.widgets.menu_panel import Choice


class LabForm(Form):
    rulebook, bot, span, file, trip = DEFAULT_RULEBOOK, "careful", "trip", "", ""
    runs, minutes = 100, 240

    def choices(self) -> list[Choice]:
        return [
            self.cycling("rulebook", list(RULEBOOKS), "rulebook"),
            self.cycling("span", ("trip", "campaign"), "ui-span"),
            self.cycling("bot", BOTS, "bot"),
            self.cycling("runs", (20, 100, 300, 1000)),
            self.cycling("minutes", (120, 180, 240, 300, 360)),
            self.typed("file"),
            self.typed("trip"),
            Choice(self.voice.say("ui-simulate"), lambda: self.menu.attempt(self._simulate)),
            Choice(self.voice.say("ui-watch-one"), lambda: self.menu.attempt(self._watch)),
        ]

    def _ask(self) -> tuple[Request, Study, list[Text]]:
        games = self.menu.games
        request = Request(
            self.rulebook,
            None,
            self.span == "campaign",
            None,
            typed_path(self.file),
            typed_path(self.trip),
            games.packs,
        )
        study = request.study((Case(self.bot, settings_for(self.rulebook, games.settings)),))
        warnings = [Text(self.voice.warning(oddity), palette.BAD) for oddity in study.check()]
        return request, study, warnings

    def _simulate(self) -> None:
        self.menu.open(LabReport(self.menu.appearance, *self._ask(), self.runs, self.minutes))

    def _watch(self) -> None:
        _, study, warnings = self._ask()
        self.menu.open(Watch(self.menu.appearance, Playthrough(study, study.cases[0], 1)))
        if warnings:
            page = self.voice.say("ui-warnings"), lambda _: warnings
            self.menu.open(Reader(self.menu.appearance, [page]))


class LabReport(Reader):
    """A progress bar, and then the report. Leaving it stops the runs."""

    def __init__(
        self,
        appearance: Appearance,
        request: Request,
        study: Study,
        warnings: list[Text],
        runs: int,
        minutes: int,
    ) -> None:
        super().__init__(appearance, [(appearance.voice.say("ui-lab"), lambda _: self._lines)])
        self._lines = self._warnings = warnings
        self._request, self._study, self._runs, self._minutes = request, study, runs, minutes

    def on_mount(self) -> None:
        self.run_worker(self._simulate, thread=True)

    def _simulate(self) -> None:
        voice, worker, runs = self.appearance.voice, get_current_worker(), []
        try:
            for _, run in run_study(self._study, self._runs):
                if worker.is_cancelled:
                    return
                runs.append(run)
                done = 40 * len(runs) // self._runs
                self._put([Text(f"{'█' * done}{'·' * (40 - done)} {len(runs)}/{self._runs}")])
        except Mistake as mistake:
            self._put([Text(voice.mistake(mistake), palette.ALARM)])
            return
        summary = summarise(self._study, [runs], self._minutes)
        self._put(
            list(report_lines(voice, summary, partial(self._request.watch_command, self._study)))
        )

    def _put(self, lines: list[Text]) -> None:
        self._lines = self._warnings + lines
        self.app.call_from_thread(self.page_view.repaint)
