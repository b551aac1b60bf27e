"""The menu's forms for preferences and keys. Every change is written at once."""

from functools import partial

from zero_year.engine.words import Mistake
from zero_year.storage.preferences import THEMES
from zero_year.tui.keys import ACTIONS, by_position, can_bind
from zero_year.tui.screens.forms.form import Form, FormHost
from zero_year.tui.widgets.menu_panel import Choice


class PreferencesForm(Form):
    def __init__(self, menu: FormHost) -> None:
        super().__init__(menu)
        preferences = menu.appearance.preferences
        self.theme, self.ascii = preferences.theme, menu.appearance.ascii_only
        self.animation, self.hints = preferences.animation, preferences.hints
        self.dice_in_log = preferences.dice_in_log

    def choices(self) -> list[Choice]:
        return [
            self.cycling("theme", THEMES, "ui-theme"),
            *(
                self.cycling(field, (False, True), "ui-switch")
                for field in ("ascii", "animation", "hints", "dice_in_log")
            ),
            Choice(self.voice.say("ui-keys"), lambda: self.menu.show_form(KeysForm(self.menu))),
        ]

    def put(self, field: str, value: object) -> None:
        appearance = self.menu.appearance
        setattr(appearance.preferences, field, value)
        appearance.ascii_only = bool(value) if field == "ascii" else appearance.ascii_only
        super().put(field, value)
        self.menu.keep_preferences()


class KeysForm(Form):
    def choices(self) -> list[Choice]:
        choices = []
        for action in ACTIONS:
            name = self.voice.say(f"action-{action}")
            ask = partial(self.menu.ask_text, name, "", 1, partial(self._bind, action))
            choices.append(
                Choice(
                    f"{self._key(action)}  {name}",
                    ask,
                    self.voice.say("about-rebinding"),
                )
            )
        return choices

    def _key(self, action: str) -> str:
        return self.menu.appearance.preferences.keys.get(action, ACTIONS[action][0])

    def _bind(self, action: str, typed: str) -> None:
        def bind() -> None:
            key, bound = (
                by_position(typed) or ACTIONS[action][0],
                self.menu.appearance.preferences.keys,
            )
            if not can_bind(key):
                raise Mistake("bad-binding", action=action, key=key)
            # Whoever had the key gets this one's old key, so that nothing is left without.
            bound |= {other: self._key(action) for other in ACTIONS if self._key(other) == key} | {
                action: key
            }
            self.menu.show_form(self, keep_cursor=True)
            self.menu.keep_preferences()

        self.menu.attempt(bind)
