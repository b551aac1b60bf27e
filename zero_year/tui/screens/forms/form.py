"""A form in the menu: each field is a line that cycles through its values, or takes text."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake
from zero_year.storage.listing import GameFolder
from zero_year.tui.appearance import Appearance
from zero_year.tui.screens.base import BaseScreen
from zero_year.tui.widgets.menu_panel import Choice

LONGEST_PATH = 1000


class Form:
    """A list of fields. Each is an attribute of the subclass, named by `ui-field-<field>`."""

    def __init__(self, menu: "FormHost") -> None:
        self.menu, self.voice = menu, menu.appearance.voice

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def put(self, field: str, value: object) -> None:
        setattr(self, field, value)
        self.menu.show_form(self, keep_cursor=True)

    def cycling(self, field: str, values: Sequence[Any], message: str = "") -> Choice:
        """A line that steps through a field's values.

        With a `message`, `<message>-<value>` names a value, and `about-<message>-<value>` explains
        it.
        """
        value, say = getattr(self, field), self.voice.say
        shown = str(value).lower()
        following = (
            values[(values.index(value) + 1) % len(values)] if value in values else values[0]
        )
        label = f"{say(f'ui-field-{field}')}: {say(f'{message}-{shown}') if message else value}"
        about = f"about-{message}-{shown}"
        return Choice(
            label,
            lambda: self.put(field, following),
            say(about) if about in self.voice.catalog.sources else "",
        )

    def typed(self, field: str, longest: int = LONGEST_PATH) -> Choice:
        name, value = self.voice.say(f"ui-field-{field}"), getattr(self, field)
        ask = partial(self.menu.ask_text, name, value, longest, partial(self.put, field))
        unset = self.voice.say("ui-no-seed" if field == "seed" else "ui-no-file")
        label = f"{name}: {value[-40:] or unset}"
        return Choice(label, ask, self.voice.say(f"about-field-{field}"))

    def paths(self, *fields: str) -> list[Choice]:
        return [] if self.menu.appearance.guest else [self.typed(field) for field in fields]


class FormHost(Protocol):
    appearance: Appearance
    games: GameFolder

    def show_form(self, form: Form, *, keep_cursor: bool = False) -> None: ...

    def show_list(self, choices: list[Choice]) -> None: ...

    def ask_text(
        self, label: str, text: str, longest: int, on_done: Callable[[str], object]
    ) -> None: ...

    def attempt(self, deed: Callable[[], object]) -> None:
        """Call `deed`, and show any `Mistake` under the menu."""

    def keep_preferences(self) -> None: ...

    def start(self, setup: Setup) -> None: ...

    def open(self, screen: BaseScreen, warnings: Sequence[Mistake] = ()) -> None:
        """The warnings are shown first."""


def typed_path(text: str) -> Path | None:
    """The path that was typed, without the quotes that dropping a file on a terminal adds."""
    return Path(os.path.expanduser(text.strip("\"'"))) if text else None  # noqa: PTH111
