"""The Klondike's panels, as the screens take them."""

from collections.abc import Sequence
from typing import Any

from rich.text import Text

from zero_year.engine.events import Event
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.text.klondike import describe
from zero_year.text.voice import Voice
from zero_year.tui.klondike.main_panel import KlondikePanel
from zero_year.tui.klondike.party import CrewPanel, StatusLine, purse
from zero_year.tui.klondike.sheets import sheet_pages
from zero_year.tui.render import palette
from zero_year.tui.rulebook_ui import RulebookUI


def dice_of(event: Event) -> Text:
    if not isinstance(event, CheckRolled):
        return Text()
    faces = (
        Text(f"[{face}]", palette.ATTRIBUTE_DIE) if kept else Text(f"({face})", palette.DIM)
        for face, kept in describe.check_dice(event)
    )
    return Text.assemble(
        *faces, (describe.check_sum(event), palette.GOOD if event.success else palette.BAD), "."
    )


def tray(voice: Voice, rolls: Sequence[Any], _width: int, tall: bool, _landed: float) -> list[Text]:
    if not tall:
        return [Text.assemble("   ", dice_of(roll)) for roll in rolls]
    check = rolls[-1]
    faces = [
        (f, palette.ATTRIBUTE_DIE if kept else palette.DIM)
        for f, kept in describe.check_dice(check)
    ]
    top, middle, bottom = (
        Text.assemble("  ", *((f" {form.format(face)}", style) for face, style in faces))
        for form in ("┌───┐", "│ {} │", "└───┘")
    )
    middle.append(describe.check_sum(check), palette.GOOD if check.success else palette.BAD)
    return [top, middle, bottom, Text(f"   {describe.terms(voice, check)}", palette.DIM)]


UI = RulebookUI[KlondikeView](
    status=StatusLine,
    main_panel=KlondikePanel,
    party=CrewPanel,
    pages=sheet_pages,
    purse=purse,
    dice=dice_of,
    tray=tray,
)
