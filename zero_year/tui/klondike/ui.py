"""The Klondike's panels, as the screens take them."""

from collections.abc import Sequence

from rich.text import Text

from zero_year.engine.events import Event
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.text.klondike import describe
from zero_year.text.voice import Voice
from zero_year.tui.klondike.main_panel import KlondikePanel
from zero_year.tui.klondike.party import CrewPanel, StatusLine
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


def tray(
    voice: Voice, rolls: Sequence[Event], _width: int, _tall: bool, _landed: float
) -> list[Text]:
    return [Text.assemble("   ", dice_of(roll)) for roll in rolls]


UI = RulebookUI[KlondikeView](
    status=StatusLine,
    main_panel=KlondikePanel,
    party=CrewPanel,
    pages=sheet_pages,
    dice=dice_of,
    tray=tray,
)
