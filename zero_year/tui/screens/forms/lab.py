"""The pacing lab and the sizing of fights, as the menu reaches them."""

from functools import partial

from zero_year.campaigns.registry import DEFAULT_RULEBOOK, RULEBOOKS
from zero_year.campaigns.start import content_of, settings_for
from zero_year.desk.encounter import Fight
from zero_year.engine.words import named
from zero_year.expedition.files.foes import MOST_FOES
from zero_year.expedition.files.trips import RANGES, SURPRISES
from zero_year.pacing.bots import BOTS
from zero_year.pacing.playthrough import Playthrough
from zero_year.pacing.request import Request
from zero_year.pacing.study import Case
from zero_year.tui.screens.forms.form import Form, typed_path
from zero_year.tui.screens.reports import FightReport, LabReport
from zero_year.tui.screens.watch import Watch
from zero_year.tui.widgets.menu_panel import Choice, by_alphabet


class DeskForm(Form):
    """The files that both forms take. They are kept from one form to the other."""

    rulebook, bot, file, trip, pack, profile = DEFAULT_RULEBOOK, "careful", "", "", "", ""

    def request(self, *, campaign: bool = False, with_trip: bool = True) -> Request:
        parties, trips, packs = (
            tuple(filter(None, [typed_path(text)]))
            for text in (self.file, self.trip * with_trip, self.pack)
        )
        return Request(
            self.rulebook,
            None,
            campaign,
            None,
            parties,
            trips,
            self.menu.games.packs + packs,
            typed_path(self.profile),
        )

    def case(self) -> Case:
        return Case(self.bot, settings_for(self.rulebook, self.menu.games.settings))


class LabForm(DeskForm):
    span, runs, minutes = "trip", 100, 240

    def choices(self) -> list[Choice]:
        say, attempt = self.voice.say, self.menu.attempt
        return [
            self.cycling("rulebook", list(RULEBOOKS), "rulebook"),
            self.cycling("span", ("trip", "campaign"), "ui-span"),
            self.cycling("bot", BOTS, "bot"),
            self.cycling("runs", (20, 100, 300, 1000)),
            self.cycling("minutes", (120, 180, 240, 300, 360)),
            *self.paths("file", "trip", "pack", "profile"),
            Choice(say("ui-simulate"), partial(attempt, self._simulate)),
            Choice(say("ui-watch-one"), partial(attempt, self._watch)),
            Choice(say("ui-size-a-fight"), self._size_a_fight, say("about-size-a-fight")),
        ]

    def _simulate(self) -> None:
        request = self.request(campaign=self.span == "campaign")
        asked = request.study([self.case()])
        self.menu.open(LabReport(self.menu.appearance, asked, self.runs, request, self.minutes))

    def _watch(self) -> None:
        study, warnings = self.request(campaign=self.span == "campaign").study([self.case()])
        self.menu.open(Watch(self.menu.appearance, Playthrough(study, study.cases[0], 1)), warnings)

    def _size_a_fight(self) -> None:
        form = FightForm(self.menu)
        for field in ("rulebook", "file", "pack", "profile"):
            setattr(form, field, getattr(self, field))
        self.menu.show_form(form)


class FightForm(DeskForm):
    up_to, gap, surprise, wounds = 6, "any", "none", 0
    RUNS = 200

    def choices(self) -> list[Choice]:
        return [
            self.cycling("rulebook", list(RULEBOOKS), "rulebook"),
            *self.paths("file", "pack"),
            self.cycling("up_to", (*range(1, 9), MOST_FOES)),
            self.cycling("gap", ("any", *RANGES), "range"),
            self.cycling("surprise", SURPRISES, "ui-surprise"),
            self.cycling("wounds", (0, 1, 2, 3, 5, 8)),
            Choice(self.voice.say("ui-pick-foe"), partial(self.menu.attempt, self._list)),
        ]

    def _list(self) -> None:
        setup = self.request(with_trip=False).study([self.case()]).study.setup
        voice = self.voice.for_game(setup)
        choices = [
            Choice(
                voice.title(name := named("creature", key)),
                partial(self.menu.attempt, partial(self._size, key)),
                voice.about(name),
            )
            for key in content_of(setup).creatures
        ]
        self.menu.show_list(by_alphabet(choices))

    def _size(self, foe: str) -> None:
        fight = Fight(
            (foe,), self.up_to, None if self.gap == "any" else self.gap, self.surprise, self.wounds
        )
        asked = fight.study(self.request(with_trip=False), self.case())
        self.menu.open(FightReport(self.menu.appearance, asked, self.RUNS))
