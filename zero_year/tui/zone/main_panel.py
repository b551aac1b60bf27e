"""The Zone's large panel: the map, a fight, the Ark, a scene, or a survivor being chosen."""

from collections.abc import Callable, Iterable

from rich.text import Text
from tcod.console import Console

from zero_year.engine.words import Name
from zero_year.expedition.compass import At
from zero_year.text.zone import describe
from zero_year.tui.appearance import Appearance
from zero_year.tui.fight.field import Field
from zero_year.tui.fight.stage import Stage
from zero_year.tui.render import palette
from zero_year.tui.render.painting import blank, console_strips
from zero_year.tui.widgets.canvas import Line
from zero_year.tui.widgets.main_panel import ABOUT_SOMEONE, TARGETED, MainPanel, UnderCursor
from zero_year.tui.zone.ark_scene import draw_ark
from zero_year.tui.zone.field import field_of
from zero_year.tui.zone.sector_map import KEY, Camera, draw_map
from zero_year.tui.zone.sheets import card
from zero_year.tui.zone.walked_map import draw_walked
from zero_year.zone.view.party_view import ZoneView

LEAN = 3  # sectors that the view may shift from the party toward where it is bound


class ZonePanel(MainPanel):
    view: ZoneView

    def __init__(
        self, appearance: Appearance, view: ZoneView, on_spot: Callable[[At], None]
    ) -> None:
        super().__init__(appearance, view, on_spot)
        self._centre = view.position
        self._camera: Camera | None = None

    def shows(self) -> object:
        return self.subject(TARGETED + ABOUT_SOMEONE), self._bound_for()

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
            case "to_goal" | "set_out" if goal:
                return goal.at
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
        title, self._camera = voice.title(here.name), None
        notes = (
            describe.place(voice, here) if moment.away else [describe.stores(voice, view.stores())]
        )
        lines: list[Line]
        if who := self.subject(ABOUT_SOMEONE) or view.draft():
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
        elif moment.away or self.cursor or self._bound_for():
            self._draw_map(console)
            lines = [*console_strips(console)]
        else:
            outlook = describe.outlook(voice, view.outlook())
            console = blank(console.width, max(4, console.height - len(outlook)))
            draw_ark(console, voice, view.hull(), view.levels(), moment)
            lines = [*console_strips(console), *(Text(f" {line}", palette.KEY) for line in outlook)]
        return self.mounted(lines, width, height, title, notes)

    def _draw_map(self, console: Console) -> None:
        view, goal, bound_for = self.view, self.view.goal(), self._bound_for()
        stars = [goal.at, *goal.more] if goal and not goal.done else []
        path: tuple[At, ...] = ()
        if self.option and bound_for:
            homeward = self.option.verb == "go_home"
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
        return self._camera.sector_at(x, y) if self._camera else None
