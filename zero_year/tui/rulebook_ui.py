"""What the screens need from a rulebook."""

from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from attrs import frozen
from rich.text import Text

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.engine.events import Event
from zero_year.engine.view import View
from zero_year.expedition.compass import At
from zero_year.text.voice import Voice
from zero_year.tui.appearance import Appearance
from zero_year.tui.widgets.canvas import Canvas
from zero_year.tui.widgets.main_panel import MainPanel
from zero_year.tui.widgets.pages import Page

V = TypeVar("V", bound=View)


@frozen(kw_only=True)
class RulebookUI(Generic[V]):
    status: Callable[[Appearance, V], Canvas]
    main_panel: Callable[[Appearance, V, Callable[[At], None]], MainPanel]
    party: Callable[[Appearance, V, Callable[[int], None]], Canvas]
    pages: Callable[[Voice, V], list[Page]]  # one for each member, then the pack, then others
    purse: Callable[[Voice, V], list[str]]  # what the party can spend, and what it carries
    dice: Callable[[Event], Text]  # that an event's own sentence leaves out
    # The rolls that a question is about: given a width, whether there is room to draw them
    # large, and the share of the dice that have settled.
    tray: Callable[[Voice, Sequence[Any], int, bool, float], list[Text]]


def ui_for(rulebook: str) -> RulebookUI[Any]:
    ui: RulebookUI[Any] = resolve_name(RULEBOOKS[rulebook].ui)
    return ui
