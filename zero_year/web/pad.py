"""The buttons that stand beside a phone's screen, for keys that have nothing to tap."""

from typing import NamedTuple

from zero_year.teaching.loose_rolls import rerolled
from zero_year.tui.screens.base import BaseScreen
from zero_year.tui.screens.browser import ReferenceBrowser
from zero_year.tui.screens.dice_table import DiceTable
from zero_year.tui.screens.play import Play
from zero_year.tui.screens.text_entry import TextEntryScreen


class Button(NamedTuple):
    label: str
    keys: str
    question: str = ""  # its answer is pasted before the keys are sent


def buttons_for(screen: BaseScreen) -> list[Button]:
    """At most five, and then Back."""
    say, key_of, buttons = screen.appearance.voice.say, screen.appearance.key_of, []
    match screen:
        case ReferenceBrowser():
            buttons = [Button(say("ui-search"), "", say("ui-search"))]
        case TextEntryScreen(is_typing=True):
            buttons = [Button(say("pad-type"), "\r", screen.field.question)]
        case Play():
            verbs = ("quit", "sheets", "messages", "why", "help")
            buttons = [Button(say(f"pad-{verb}"), key_of(verb)) for verb in verbs]
        case DiceTable(last=last):
            keys = {"faces": "t", "roll": "r"} | ({"why": "w"} if last else {})
            keys |= {"push": "p", "pushed-faces": "o"} if last and rerolled(last) else {}
            buttons = [Button(say(f"pad-{name}"), key) for name, key in keys.items()]
    return [*buttons, Button(say("ui-back"), "\x1b")]
