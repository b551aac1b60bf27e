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
    asks_for_text: bool = False  # it is pasted before the keys are sent


def buttons_for(screen: BaseScreen) -> list[Button]:
    say, key_of = screen.appearance.voice.say, screen.appearance.key_of
    buttons = [Button(say("ui-back"), "\x1b")]
    match screen:
        case ReferenceBrowser():
            buttons.append(Button(say("ui-search"), "", asks_for_text=True))
        case TextEntryScreen(is_typing=True):
            buttons.append(Button(say("pad-type"), "\r", asks_for_text=True))
        case Play():
            buttons += (
                Button(say(f"pad-{verb}"), key_of(verb)) for verb in ("why", "help", "quit")
            )
        case DiceTable(last=last):
            buttons += [Button(say("pad-roll"), "r"), Button(say("pad-faces"), "t")]
            if last:
                buttons.append(Button(say("pad-why"), "w"))
            if last and rerolled(last):
                buttons.append(Button(say("pad-push"), "p"))
    return buttons
