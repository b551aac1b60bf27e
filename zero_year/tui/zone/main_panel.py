"""The Zone's large panel: the map, a fight, the Ark, a scene, or a survivor being chosen."""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import evolve
from rich.text import Text
from tcod.console import Console

from zero_year.engine.choices import Option
from zero_year.engine.words import Name
from zero_year.expedition.compass import At
from zero_year.text.voice import Voice
from zero_year.text.zone import describe
from zero_year.tui.appearance import Appearance
from zero_year.tui.fight.field import Field
from zero_year.tui.fight.stage import Stage
from zero_year.tui.render import palette
from zero_year.tui.render.painting import blank, console_strips
from zero_year.tui.widgets.canvas import Line
from zero_year.tui.widgets.main_panel import ABOUT_SOMEONE, TARGETED, MainPanel, UnderCursor
from zero_year.tui.zone import sector_scene
from zero_year.tui.zone.ark_scene import draw_ark
from zero_year.tui.zone.field import field_of
from zero_year.tui.zone.sector_map import KEY, Camera, draw_map
from zero_year.tui.zone.sector_scene import Lot, SectorScene
from zero_year.tui.zone.sheets import card
from zero_year.tui.zone.walked_map import draw_walked
from zero_year.zone.view.party_view import ZoneView
from zero_year.zone.view.values import DrawnSector, Place

LEAN = 3  # sectors that the view may shift from the party toward where it is bound
BOTH = 26  # rows, from which the sector and the map are shown together
WAYS = ("quick_way", "known_way", "by_lead")


def _of_the_rot(voice: Voice, here: Place) -> list[str]:
    if here.rot is not None:
        return [voice.say("ui-rot-level", level=here.rot)]
    return [voice.say("ui-rot-felt")] if here.sickening else []


class ZonePanel(MainPanel):
    view: ZoneView

    def __init__(
        self, appearance: Appearance, view: ZoneView, on_spot: Callable[[At], None]
    ) -> None:
        super().__init__(appearance, view, on_spot)
        self._centre = view.position
        self._camera: Camera | None = None
        self._map_top = 0  # the map's first row, where it lies under a sector
        self._lots: list[Lot] = []

    def shows(self) -> object:
        spots = self.option and self.option.verb == "spot" and tuple(self.keys.items())
        own = self.option.key if self.option and self.option.verb in (*WAYS, "learn") else None
        return self.subject((*TARGETED, *ABOUT_SOMEONE, "spot")), self._bound_for(), own, spots

    def field(self) -> Field | None:
        return field_of(self.appearance, self.view)

    def landscape(self) -> Name:
        place = self.view.place(*self.cursor or self.view.position)
        return place.terrain if place else Name("ui-unseen")

    def calling(self, who: int) -> Name:
        return self.view.sheet(who).member.role

    def marks(self) -> Iterable[tuple[str, str]]:
        if not self.view.moment().away:
            return ()
        if self.view.drawn_sector() and not self.cursor:
            return sector_scene.KEY
        return [
            (plain if self.appearance.ascii_only else glyph, mark) for glyph, plain, mark in KEY
        ]

    def draw_walked(self, console: Console) -> None:
        draw_walked(console, self.view, ascii_only=self.appearance.ascii_only)

    def _bound_for(self) -> At | None:
        option, goal = self.option, self.view.goal()
        match option.verb if option else "":
            case "go_there":
                return self.cursor
            case "go_home":
                return self.view.way_home().path[-1]
            case "to_goal" | "set_out" | "lead_out" if goal:
                return goal.at
            case verb if option and verb in WAYS:
                return self.view.ways()[verb, option.ids].path[-1]
            case "follow_trail":
                return self.view.trail()
            case "goal" if option:
                return int(option.ids[1]), int(option.ids[2])
        return None

    def paint(self, width: int, height: int) -> Iterable[Line]:
        view, voice, moment = self.view, self.appearance.voice, self.view.moment()
        console = blank(max(8, width - 2), max(4, height - 2))
        here = view.place(*view.position)
        assert here is not None
        title, self._camera, self._lots, self._map_top = voice.title(here.name), None, [], 0
        notes = (
            describe.place(voice, here) if moment.away else [describe.stores(voice, view.stores())]
        )
        lines: list[Line]
        if self.option and self.option.verb == "learn":
            title, lines = self._on_offer(self.option, width, height)
        elif who := self.subject(ABOUT_SOMEONE) or view.draft():
            sheet = view.sheet(who)
            title = voice.name(sheet.member.name)
            lines = self.page(who, list(card(voice, sheet, width - 4)), width, height)
        elif field := self.replay.field:
            stage = Stage(console, voice, field, self.replay)
            stage.draw(moment.second, self.subject(TARGETED), fog=moment.fog)
            lines, notes = [*console_strips(console)], self.fight_notes(field)
        elif met := self.card:
            lines = self.with_card(met, self._draw_map, console.width, console.height)
            self._camera = None
            if moment.away:  # what lives here would read as a caption to the card
                notes = describe.place(voice, evolve(here, threat=None))
        elif not self.cursor and (sector := view.drawn_sector()):
            lines = self._with_sector(sector, here, console.width, console.height)
            notes = [*describe.danger(voice, sector), *_of_the_rot(voice, here)]
            if sector.turns:
                title = f"{title} · {describe.haul(voice, sector)}"
                title = title if len(title) <= width - 4 else describe.haul(voice, sector)
        elif moment.away or self.cursor or self._bound_for():
            self._draw_map(console)
            lines = [*console_strips(console)]
            hunted = [describe.hunter(voice, one, here.at) for one in view.hunters()]
            notes = hunted + notes if moment.away else notes
        else:
            outlook = describe.outlook(voice, view.outlook())
            console = blank(console.width, max(4, console.height - len(outlook)))
            draw_ark(console, voice, view.hull(), view.levels(), view.graves(), moment)
            lines = [*console_strips(console), *(Text(f" {line}", palette.KEY) for line in outlook)]
        return self.mounted(lines, width, height, title, notes)

    def _on_offer(self, option: Option[Any], width: int, height: int) -> tuple[str, list[Line]]:
        """A talent or a mutation in full, and under it what its pupil is already."""
        voice, who, what = self.appearance.voice, int(option.ids[0]), option.details["what"]
        sheet = self.view.sheet(who)
        text = [
            Text(voice.title(what), palette.TITLE),
            Text(voice.about(what), palette.STORY),
            Text(voice.facts(option.forecast()), palette.FACT),
            Text(),
            *card(voice, sheet, width - 4),
        ]
        return voice.name(sheet.member.name), self.page(who, text, width, height)

    def _with_sector(self, sector: DrawnSector, here: Place, width: int, height: int) -> list[Line]:
        """The sector and, where there is room for both, the map under it."""
        rows = (
            height - len(self.tray) if height < BOTH else max(sector_scene.ROOMY, height * 3 // 5)
        )
        console, need = blank(width, max(4, rows)), self.view.need()
        scene = SectorScene(console, self.appearance.voice, here, sector)
        keys = {sign.number: self.keys.get(f"spot:{sign.number}", "") for sign in sector.signs}
        needed = need.loot if need and need.in_hand < need.amount else None
        ascii_only = self.appearance.ascii_only
        scene.draw(self.view.moment(), keys, self.subject(("spot",)), needed, ascii_only=ascii_only)
        self._lots, lines = scene.lots, list[Line](console_strips(console))
        if height >= BOTH:
            self._draw_map(below := blank(width, height - rows - 1))
            lines += [Text("─" * width, palette.FRAME), *console_strips(below)]
            self._map_top = rows + 1
        return lines

    def option_under(self, x: int, y: int) -> str | None:
        return next((f"spot:{lot.sign.number}" for lot in self._lots if lot.holds(x, y)), None)

    def _draw_map(self, console: Console) -> None:
        view, goal, bound_for = self.view, self.view.goal(), self._bound_for()
        stars = [goal.at, *goal.more] if goal and not goal.done else []
        path: tuple[At, ...] = ()
        if self.option and bound_for:
            homeward = self.option.verb == "go_home"
            if self.option.verb in WAYS:
                path = view.ways()[self.option.verb, self.option.ids].path
            else:
                path = (view.way_home() if homeward else view.way_to(*bound_for)).path
            stars = [bound_for] if self.option.verb in ("goal", "follow_trail") else stars
        if not self.cursor:
            (x, y), (to_x, to_y) = view.position, stars[0] if stars else view.position
            lean = 0 if self.card else LEAN
            self._centre = (
                x + max(-lean, min(lean, (to_x - x) // 2)),
                y + max(-lean, min(lean, (to_y - y) // 2)),
            )
        self._camera = Camera.on(self._centre, view.size, console.width, console.height)
        ascii_only = self.appearance.ascii_only
        draw_map(console, self._camera, view, path, stars, self.cursor, ascii_only=ascii_only)

    def first_spot(self) -> At | None:
        return None if self.view.battle() or self.view.draft() else self.view.position

    def look_at(self, at: At, *, follow: bool) -> UnderCursor | None:
        """Move the cursor. The view follows the keyboard, but stays still under the mouse."""
        voice, (width, height) = self.appearance.voice, self.view.size
        if not (0 <= at[0] < width and 0 <= at[1] < height):
            return None
        self.cursor, self._centre = at, at if follow else self._centre
        self.repaint()
        place = self.view.place(*at)
        if place is None:
            return UnderCursor(voice.say("ui-unseen"), [])
        key = f"{'travel' if place.walked else 'head_for'}/to:{at[0]}:{at[1]}"
        return UnderCursor(voice.title(place.name), describe.place(voice, place), (key,))

    def spot_under(self, x: int, y: int) -> At | None:
        return (
            self._camera.sector_at(x, y - self._map_top)
            if self._camera and y >= self._map_top
            else None
        )
