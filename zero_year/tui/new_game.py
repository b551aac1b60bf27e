"""The menu's form for a new game."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from attrs import define

from zero_year.campaigns.files import read_toml
from zero_year.campaigns.start import LONGEST_SEED, MODES, make_setup
from zero_year.engine.game import Setup
from zero_year.text.voice import Voice
from zero_year.tui.editor import Editor
from zero_year.tui.menu_panel import Choice

LONGEST_PATH = 1000


def after(value: str, values: Sequence[str]) -> str:
    return values[(values.index(value) + 1) % len(values)]


@define
class NewGame:
    rulebook: str
    mode: str = "standard"
    party: str = "ready"
    file: str = ""
    seed: str = ""

    def setup(self, settings: Mapping[str, str]) -> Setup:
        path = Path(self.file.strip("\"'")).expanduser()  # a dropped file comes in quotes
        party = read_toml(path) if self.file else None
        create = self.party == "own" and party is None
        seed = self.seed or None
        return make_setup(self.rulebook, seed, self.mode, settings, party=party, create=create)

    def choices(
        self, voice: Voice, edit: Callable[[Editor], None], changed: Callable[[], None]
    ) -> list[Choice]:
        def put(field: str, value: str) -> None:
            setattr(self, field, value)
            changed()

        def cycling(field: str, values: Sequence[str], message: str) -> Choice:
            value = getattr(self, field)
            label = f"{voice.say(f'ui-field-{field}')}: {voice.say(f'{message}-{value}')}"
            about = voice.say(f"about-{message}-{value}")
            return Choice(label, lambda: put(field, after(value, values)), about)

        def typed(field: str, longest: int) -> Choice:
            name, value = voice.say(f"ui-field-{field}"), getattr(self, field)
            editor = Editor(name, value, longest, lambda text: put(field, text))
            label = f"{name}: {value[-40:] or voice.say(f'ui-no-{field}')}"
            return Choice(label, lambda: edit(editor), voice.say(f"about-field-{field}"))

        return [
            cycling("rulebook", list(MODES), "rulebook"),
            cycling("mode", MODES[self.rulebook], f"mode-{self.rulebook}"),
            cycling("party", ("ready", "own"), "ui-party"),
            typed("file", LONGEST_PATH),
            typed("seed", LONGEST_SEED),
        ]
