"""The menu's form for a new game."""

from zero_year.campaigns.registry import DEFAULT_RULEBOOK, RULEBOOKS
from zero_year.campaigns.start import LONGEST_SEED, starts_of
from zero_year.tui.screens.forms.form import Form, typed_path
from zero_year.tui.widgets.menu_panel import Choice


class NewGame(Form):
    rulebook, mode, party, file, trip, seed = DEFAULT_RULEBOOK, "standard", "ready", "", "", ""
    start, rung = "", 0

    def choices(self) -> list[Choice]:
        starts, rungs = starts_of(self.rulebook)
        self.start = self.start if self.start in starts else starts[0]
        ladder = [self.cycling("rung", range(len(rungs) + 1), "ladder")] if rungs else []
        return [
            self.cycling("rulebook", list(RULEBOOKS), "rulebook"),
            self.cycling("mode", RULEBOOKS[self.rulebook].modes, f"mode-{self.rulebook}"),
            self.cycling("start", starts, "start"),
            *ladder,
            self.cycling("party", ("ready", "own"), "ui-party"),
            *self.paths("file", "trip"),
            self.typed("seed", LONGEST_SEED),
            Choice(self.voice.say("ui-start"), lambda: self.menu.attempt(self._start)),
        ]

    def _start(self) -> None:
        party, trip = typed_path(self.file), typed_path(self.trip)
        mode, create = None if trip else self.mode, self.party == "own" and not party and not trip
        starts, rungs = starts_of(self.rulebook)
        start, rung = self.start if self.start in starts[1:] else None, self.rung if rungs else None
        self.menu.start(
            self.menu.games.setup(
                self.rulebook,
                self.seed or None,
                mode,
                party,
                trip,
                create=create,
                start=start,
                rung=rung,
            )
        )
