"""The language, theme and keys in force. None of it is saved with a game."""

from attrs import Factory, define

from zero_year.storage.preferences import Preferences, Seen
from zero_year.text.voice import Voice
from zero_year.tui.keys import ACTION_OF, ACTIONS


@define
class Appearance:
    voice: Voice
    ascii_only: bool = False
    preferences: Preferences = Factory(Preferences)
    seen: Seen | None = None  # with none, no hint is shown
    guest: bool = False  # the player is in a browser, and is shown no file of this machine
    by_taps: bool = False  # a finger cannot hover, and may miss a line

    def key_of(self, verb: str) -> str:
        action = ACTION_OF.get(verb, "")
        return self.preferences.keys.get(action) or ACTIONS.get(action, ("", ""))[0]

    def hint(self, message: str) -> str:
        """A hint that names keys, as they are bound now."""
        return self.voice.say(
            message, **{verb: self.key_of(verb) for verb in ("why", "help", "sheets", "messages")}
        )
