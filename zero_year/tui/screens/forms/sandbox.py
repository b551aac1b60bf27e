"""The sandbox: its form in the menu, and its play."""

from functools import partial

from rich.text import Text

from zero_year.campaigns.registry import DEFAULT_RULEBOOK, RULEBOOKS
from zero_year.campaigns.start import check_setup, content_of
from zero_year.engine.events import Record
from zero_year.teaching.sandbox import SORTS, sandbox, subjects
from zero_year.tui.render import palette
from zero_year.tui.screens.forms.form import Form, typed_path
from zero_year.tui.screens.play import Play
from zero_year.tui.widgets.menu_panel import Choice, by_alphabet


class SandboxPlay(Play):
    teaches = True

    def submit(self, key: str) -> list[Record]:
        self.game.choose(key)
        return self.game.news

    def remarks(self) -> list[Text]:
        secrets = self.appearance.voice.facts(self.game.secrets)
        return (
            [Text(f" {self.appearance.voice.say('ui-hidden')}: {secrets}", palette.MUTATION)]
            if secrets and not self.game.ending
            else []
        )


class SandboxForm(Form):
    rulebook, sort, file, count = DEFAULT_RULEBOOK, "creature", "", 1

    def choices(self) -> list[Choice]:
        count = [self.cycling("count", range(1, 7))] if self.sort == "creature" else []
        return [
            self.cycling("rulebook", list(RULEBOOKS), "rulebook"),
            self.cycling("sort", SORTS, "ui-sort"),
            *count,
            *self.paths("file"),
            Choice(self.voice.say("ui-pick-subject"), lambda: self.menu.attempt(self._list)),
        ]

    def _list(self) -> None:
        plain = self.menu.games.setup(self.rulebook, party=typed_path(self.file))
        check_setup(plain)
        voice, known = self.voice.for_game(plain), subjects(self.rulebook, content_of(plain))
        choices = [
            Choice(voice.title(name), partial(self.menu.attempt, partial(self._play, key)))
            for key, (sort, name) in known.items()
            if sort == self.sort
        ]
        self.menu.show_list(by_alphabet(choices))

    def _play(self, subject: str) -> None:
        plain = self.menu.games.setup(self.rulebook, party=typed_path(self.file))
        setup, game = sandbox(plain, subject, self.count if self.sort == "creature" else 1)
        self.menu.open(SandboxPlay(self.menu.appearance, game, setup), check_setup(setup))
