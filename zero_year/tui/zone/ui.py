"""The Zone's panels, as the screens take them."""

from zero_year.tui.rulebook_ui import Front
from zero_year.tui.zone.main_panel import ZoneStage
from zero_year.tui.zone.party import PartyPanel, StatusLine
from zero_year.tui.zone.sheets import sheet_pages
from zero_year.tui.zone.tray import dice_of, tray

FRONT = Front(StatusLine, ZoneStage, PartyPanel, sheet_pages, dice_of, tray)
