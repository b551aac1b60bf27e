"""The Zone's panels, as the screens take them."""

from zero_year.tui.rulebook_ui import RulebookUI
from zero_year.tui.zone.main_panel import ZonePanel
from zero_year.tui.zone.party import PartyPanel, StatusLine
from zero_year.tui.zone.sheets import sheet_pages
from zero_year.tui.zone.tray import dice_of, tray

UI = RulebookUI(StatusLine, ZonePanel, PartyPanel, sheet_pages, dice_of, tray)
