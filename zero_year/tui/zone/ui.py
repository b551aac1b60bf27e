"""The Zone's panels, as the screens take them."""

from zero_year.tui.rulebook_ui import RulebookUI
from zero_year.tui.zone.main_panel import ZonePanel
from zero_year.tui.zone.party import PartyPanel, StatusLine, purse
from zero_year.tui.zone.sheets import sheet_pages
from zero_year.tui.zone.tray import dice_of, tray
from zero_year.zone.view.party_view import ZoneView

UI = RulebookUI[ZoneView](
    status=StatusLine,
    main_panel=ZonePanel,
    party=PartyPanel,
    pages=sheet_pages,
    purse=purse,
    dice=dice_of,
    tray=tray,
)
