"""The screens on which a study is played and then read."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text
from textual.worker import get_current_worker

from zero_year.desk.encounter import fight_lines, pointed_to, summarise_fights, to_be_played
from zero_year.engine.words import Mistake
from zero_year.pacing.reports.figures import summarise
from zero_year.pacing.reports.terminal import report_lines
from zero_year.pacing.request import Asked, Request
from zero_year.pacing.runner import run_study
from zero_year.pacing.tally import Tallies
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.screens.forms.sandbox import SandboxPlay
from zero_year.tui.screens.reader import Reader


class Report(Reader):
    """A progress bar, and then the report. Leaving it stops the runs."""

    def __init__(self, appearance: Appearance, title: str, asked: Asked, runs: int) -> None:
        super().__init__(appearance, [(appearance.voice.say(title), lambda _: self._lines)])
        self.study, self.warnings = asked
        self._runs, self._lines = runs, list[Text]()

    def report(self, tallies: Tallies) -> Iterable[Text]:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.run_worker(self._simulate, thread=True)

    def _simulate(self) -> None:
        voice, worker, tallies = self.appearance.voice, get_current_worker(), Tallies(self.study)
        total = self._runs * len(self.study.cases)
        warnings = [Text(voice.warning(oddity), palette.BAD) for oddity in self.warnings]
        try:
            for done, (case, run) in enumerate(run_study(self.study, self._runs), 1):
                if worker.is_cancelled:
                    return
                tallies.add(case, run)
                if done % (total // 100 + 1) == 0:
                    filled = 40 * done // total
                    self._put(
                        [Text(f"{'█' * filled}{'·' * (40 - filled)} {done}/{total}"), *warnings]
                    )
        except Mistake as mistake:
            self._put([Text(voice.mistake(mistake), palette.ALARM)])
            return
        self._put(list(self.report(tallies)))

    def _put(self, lines: list[Text]) -> None:
        self._lines = lines
        self.app.call_from_thread(self.page_view.renew)


class LabReport(Report):
    def __init__(
        self, appearance: Appearance, asked: Asked, runs: int, request: Request, minutes: int
    ) -> None:
        super().__init__(appearance, "ui-lab", asked, runs)
        self._request, self._minutes = request, minutes

    def report(self, tallies: Tallies) -> Iterable[Text]:
        voice = self.appearance.voice
        summary = summarise(voice, tallies, self._minutes, self.warnings)
        return report_lines(voice, summary, partial(self._request.watch_command, self.study))


class FightReport(Report):
    """Space plays the fight that it points to, and a digit the one with that many foes."""

    def __init__(self, appearance: Appearance, asked: Asked, runs: int) -> None:
        super().__init__(appearance, "ui-size-a-fight", asked, runs)
        self._pointed_to: int | None = None

    def report(self, tallies: Tallies) -> Iterable[Text]:
        summary = summarise_fights(self.appearance.voice, tallies, self.warnings)
        self._pointed_to, self.page_view.way_out = pointed_to(summary), "ui-hint-play-fight"
        return fight_lines(self.appearance.voice, summary)

    def press(self, key: str) -> None:
        counts = {str(number): number - 1 for number in range(1, len(self.study.cases) + 1)}
        case = self._pointed_to if key == "space" else counts.get(key)
        if case is None or self._pointed_to is None:
            super().press(key)
            return
        setup, game = to_be_played(self.study, case)
        self.app.push_screen(SandboxPlay(self.appearance, game, setup))
