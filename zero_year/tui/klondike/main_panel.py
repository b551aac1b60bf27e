"""The Klondike's large panel: the route map, a site, a fight, a scene, or someone for hire."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from rich.text import Text
from tcod.console import Console

from zero_year.engine.choices import Along, ByRoutes
from zero_year.engine.words import Name, named
from zero_year.expedition.compass import At, Direction
from zero_year.klondike.state.floor.plan import ahead
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.values import FaceDetails, MapPlace, SiteMap
from zero_year.text.klondike import describe
from zero_year.tui.appearance import Appearance
from zero_year.tui.fight.field import Field
from zero_year.tui.fight.stage import Stage
from zero_year.tui.klondike.camp_scene import draw_camp, lit_by
from zero_year.tui.klondike.field import field_of
from zero_year.tui.klondike.legend import LEGEND_WIDTH, draw_legend, symbols
from zero_year.tui.klondike.route_map import KEY, RouteMap, columns_for_all
from zero_year.tui.klondike.sheets import card
from zero_year.tui.klondike.site_map import SiteCamera, draw_path, draw_site
from zero_year.tui.render import palette
from zero_year.tui.render.painting import blank, console_strips
from zero_year.tui.widgets.canvas import Line
from zero_year.tui.widgets.main_panel import ABOUT_SOMEONE, TARGETED, MainPanel, UnderCursor

CAMP_OVER_MAP = 14  # rows that the camp keeps, in a panel tall enough for both
LEAST_STAGE = 24  # columns, beside the map of a site


class KlondikePanel(MainPanel):
    view: KlondikeView

    def __init__(
        self, appearance: Appearance, view: KlondikeView, on_spot: Callable[[At], None]
    ) -> None:
        super().__init__(appearance, view, on_spot)
        self._under: Callable[[int, int], At | None] | None = None

    def shows(self) -> object:
        who = self.subject(TARGETED + ABOUT_SOMEONE)
        return (
            who,
            self._bound_for(),
            self._tile_in_question(),
            self._building(),
            self._path(),
            self._routes(),
        )

    def field(self) -> Field | None:
        return field_of(self.appearance.voice, self.view)

    def landscape(self) -> Name:
        if site := self.view.site():
            return site.name
        place = self._place_at(self.cursor) if self.cursor else None
        if place and place.ground:
            return place.site or named("ground", place.ground)
        if not place and (face := self._face()):
            return face.name
        return Name("ui-unseen") if place else named("ground", self.view.moment().ground)

    def calling(self, who: int) -> Name:
        return self.view.sheet(who).member.background

    def columns_wanted(self) -> int:
        if self.replay.field or self.card:
            return 0
        site = self.view.site()
        return 2 + (2 * len(site.rows[0]) if site else columns_for_all(self.view))

    def marks(self) -> Iterable[tuple[str, str]]:
        return () if self.view.site() else KEY

    def draw_walked(self, console: Console) -> None:
        RouteMap(console, self.appearance.voice, self.view, None, whole=True).draw((), None, None)

    def _building(self) -> str:
        option = self.option
        while option and option.menu:
            option = option.menu
        return lit_by(self.view.buildings(), option.verb) if option else ""

    def _face(self) -> FaceDetails | None:
        """Whoever keeps the building in question."""
        building = "" if self.view.moment().away else self._building()
        return next((face for face in self.view.faces() if face.building == building), None)

    def _bound_for(self) -> int | None:
        option, goals = self.option, self.view.open_goals()
        match option.verb if option else "":
            case "go_there" if self.cursor and not self.view.site():
                return self._place_at(self.cursor).id
            case "go_home":
                return next(place.id for place in self.view.places().values() if place.home)
            case "to_goal" | "set_out" if goals:
                return goals[0].place
            case "to_second":
                return self.view.goals()[1].place
            case "route" | "contract" | "other_way" if option:
                return int(option.ids[-1])
        return None

    def _routes(self) -> Sequence[int]:
        return self.option.routes if isinstance(self.option, ByRoutes) else ()

    def _path(self) -> Sequence[At]:
        return self.option.path if isinstance(self.option, Along) else ()

    def _tile_in_question(self) -> At | None:
        option = self.option
        if option and option.verb == "risk":
            return ahead((int(option.ids[1]), int(option.ids[2])), Direction(str(option.ids[3])))
        if option and option.verb in ("throw", "smash", "wedge", "watch"):
            return int(option.ids[-2]), int(option.ids[-1])
        going_for = ("fetch", "seek", "skirt", "shortcut", "sound", "dare")
        if (thing := self.subject(going_for)) and (site := self.view.site()):
            return next((mark.at for mark in site.marks if mark.id == thing), None)
        return None

    def paint(self, width: int, height: int) -> Iterable[Line]:
        view, voice = self.view, self.appearance.voice
        console = blank(max(8, width - 2), max(4, height - 2))
        here = view.places()[view.position().place]
        title, notes, self._under = voice.title(here.name), describe.place_notes(voice, here), None
        if road := view.roads().get(view.position().route or 0):
            ends = (
                voice.title(view.places()[end].name)
                for end in sorted(road.ends, key=here.id.__ne__)
            )
            title = " – ".join(ends)
            notes = [voice.say("fact-ground", ground=view.moment().ground, dose=0)]
        lines: list[Line]
        if who := self.subject(ABOUT_SOMEONE) or view.draft():
            sheet = view.sheet(who)
            title = voice.name(sheet.member.name)
            lines = self.page(who, list(card(voice, sheet)), width, height)
        elif field := self.replay.field:
            lines, notes = self._fight(console, field), self.fight_notes(field)
        elif site := view.site():
            title, notes = f"{title}: {voice.name(site.name)}", self._draw_site(console, site)
            lines = [*console_strips(console)]
        elif met := self.card:
            lines = self.with_card(met, self._draw_map, console.width, console.height)
            self._under = None
        elif view.moment().away or self.cursor:
            self._draw_map(console)
            lines = [*console_strips(console)]
        else:
            lines = self._camp(console.width, console.height)
        return self.mounted(lines, width, height, title, notes)

    def _camp(self, width: int, height: int) -> list[Line]:
        """The camp, or the way that is in question, or both if there is room."""
        view, voice = self.view, self.appearance.voice
        prospects = describe.outlook(voice, view.outlook())
        if (face := self._face()) and not self._bound_for():
            prospects = [*prospects[: height >= CAMP_OVER_MAP], describe.face(voice, face)]
        outlook = self.padded((Text(line, palette.KEY) for line in prospects), width)
        room = height - len(outlook)
        both = room >= 2 * CAMP_OVER_MAP
        rows = CAMP_OVER_MAP if both else 0 if self._bound_for() else room
        lines: list[Line] = []
        if rows:
            console = blank(width, rows)
            draw_camp(console, voice, view.buildings(), self._building(), view.moment().second)
            lines += console_strips(console)
        if rows < room:
            console = blank(width, room - rows if rows else height)
            self._draw_map(console, rows)
            lines += console_strips(console)
        return [*lines, *outlook]

    def _fight(self, console: Console, field: Field) -> list[Line]:
        view, site = self.view, self.view.site()
        beside = site is not None and not field.ranged
        wide = max(LEAST_STAGE, console.width // 2) if beside else console.width
        stage = blank(wide, console.height)
        drawing = Stage(stage, self.appearance.voice, field, self.replay)
        drawing.draw(view.moment().second, self.subject(TARGETED))
        if not (site and beside):
            return [*console_strips(stage)]
        tiles = blank(console.width - wide - 1, console.height)
        self._draw_site(tiles, site)
        border = [Text("│", palette.FRAME)] * console.height
        return self.beside(
            (console_strips(tiles), tiles.width), (border, 1), (console_strips(stage), wide)
        )

    def _draw_site(self, console: Console, site: SiteMap) -> list[str]:
        """Draw a site. Returns its legend as notes, unless that fitted beside it."""
        cursor, listed = (
            self.cursor or self._tile_in_question(),
            symbols(self.appearance.voice, site),
        )
        wide = SiteCamera.on(site, site.at, console.width, console.height).wide
        beside = console.width >= wide * len(site.rows[0]) + LEGEND_WIDTH
        columns = console.width - LEGEND_WIDTH if beside else console.width
        # In a living site the eye stays with the prospector, and a way is drawn toward what is far.
        focus = self.cursor or (site.at if site.visit else cursor or site.at)
        camera = SiteCamera.on(site, focus, columns, console.height)
        draw_site(console, camera, site, cursor, ascii_only=self.appearance.ascii_only)
        draw_path(console, camera, site, self._path())
        self._under = camera.tile
        if beside:
            draw_legend(console, listed)
        return [] if beside else [f"{symbol.glyph} {symbol.meaning}" for symbol in listed]

    def _draw_map(self, console: Console, top: int = 0) -> None:
        view, bound_for = self.view, self._bound_for()
        homeward = self.option is not None and self.option.verb == "go_home"
        way = view.way_home().routes if homeward else view.way_to(bound_for) if bound_for else ()
        way = tuple(self._routes()) or way
        pointed = self._place_at(self.cursor).id if self.cursor else bound_for
        drawing = RouteMap(console, self.appearance.voice, view, pointed, whole=False)
        star = next((goal.place for goal in view.open_goals()), None)
        drawing.draw(way, star, pointed)

        def under(x: int, y: int) -> At:
            cells = drawing.cells
            return self._spot_of(
                min(
                    cells, key=lambda key: abs(cells[key][0] - x) + 2 * abs(cells[key][1] + top - y)
                )
            )

        self._under = under

    def _ranks(self) -> list[list[MapPlace]]:
        """The places in columns, west to east. The map's cursor moves over these."""
        places = sorted(self.view.places().values(), key=lambda place: place.at)
        return [list(rank) for _, rank in groupby(places, key=lambda place: place.at[0])]

    def _place_at(self, spot: At) -> MapPlace:
        return self._ranks()[spot[0]][spot[1]]

    def _spot_of(self, place: int) -> At:
        return next(
            (x, y)
            for x, rank in enumerate(self._ranks())
            for y, other in enumerate(rank)
            if other.id == place
        )

    def spot_under(self, x: int, y: int) -> At | None:
        return self._under(x, y) if self._under else None

    def first_spot(self) -> At | None:
        if site := self.view.site():
            return site.at
        return (
            None
            if self.view.battle() or self.view.draft()
            else self._spot_of(self.view.position().place)
        )

    def look_at(self, at: At, *, follow: bool) -> UnderCursor | None:
        voice, (x, y) = self.appearance.voice, at
        if site := self.view.site():
            if not (0 <= y < len(site.rows) and 0 <= x < len(site.rows[0])):
                return None
            self.cursor = at
            self.repaint()
            name, facts = self.view.tile(at) or (named("ui", "unseen"), ())
            name = next((mark.name for mark in reversed(site.marks) if mark.at == at), name)
            notes = [*map(voice.fact, facts), *describe.about_tile(voice, site, at)]
            return UnderCursor(voice.title(name), notes, (f"travel/to:{x}:{y}",))
        ranks = self._ranks()
        if not 0 <= x < len(ranks):
            return None
        self.cursor = x, max(0, min(y, len(ranks[x]) - 1))
        self.repaint()
        place = self._place_at(self.cursor)
        key = f"journey/route:{place.id}"
        return UnderCursor(
            voice.title(place.name), describe.place_notes(voice, place), (key, f"{key}/anyway")
        )
