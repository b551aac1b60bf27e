"""The Klondike's large panel: the route map, a site, a fight, a scene, or someone for hire."""

from collections.abc import Callable, Iterable
from itertools import groupby

from tcod.console import Console

from zero_year.engine.words import named
from zero_year.expedition.compass import At, Direction
from zero_year.expedition.fight import LONG
from zero_year.klondike.state.floor.plan import ahead
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.values import Battle, MapPlace, SiteMap
from zero_year.text.klondike import describe
from zero_year.tui.appearance import Appearance
from zero_year.tui.klondike.legend import LEGEND_WIDTH, draw_legend, symbols
from zero_year.tui.klondike.route_map import RouteMap
from zero_year.tui.klondike.sheets import card
from zero_year.tui.klondike.site_map import SiteCamera, draw_site
from zero_year.tui.render.fight_scene import Field, FightScene, Figure
from zero_year.tui.render.painting import blank, console_strips
from zero_year.tui.widgets.canvas import Line
from zero_year.tui.widgets.main_panel import ABOUT_SOMEONE, TARGETED, MainPanel, UnderCursor

SKYLINE, WASTE = "▗▖♠,", (130, 150, 120)


class KlondikePanel(MainPanel):
    def __init__(
        self, appearance: Appearance, view: KlondikeView, on_spot: Callable[[At], None]
    ) -> None:
        super().__init__(appearance, on_spot)
        self.view = view
        self._under: Callable[[int, int], At | None] | None = None

    def shows(self) -> object:
        return self.subject(TARGETED + ABOUT_SOMEONE), self._bound_for(), self._tile_in_question()

    def _bound_for(self) -> int | None:
        option, goal = self.option, self.view.goal()
        match option.verb if option else "":
            case "go_there" if self.cursor and not self.view.site():
                return self._place_at(self.cursor).id
            case "go_home":
                return next(place.id for place in self.view.places().values() if place.home)
            case "to_goal" | "set_out" if goal:
                return goal.place
            case "route" | "contract" if option:
                return int(option.ids[-1])
        return None

    def _tile_in_question(self) -> At | None:
        option = self.option
        if option and option.verb == "risk":
            return ahead((int(option.ids[1]), int(option.ids[2])), Direction(str(option.ids[3])))
        if (thing := self.subject(("fetch",))) and (site := self.view.site()):
            return next(mark.at for mark in site.marks if mark.id == thing)
        return None

    def paint(self, width: int, height: int) -> Iterable[Line]:
        view, voice, battle = self.view, self.appearance.voice, self.view.battle()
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
        elif not view.moment().away:
            notes = describe.outlook(voice, view.outlook())
        if battle:
            notes = [voice.say("ui-round", round=battle.round)]
        if who := self.subject(ABOUT_SOMEONE) or view.draft():
            sheet = view.sheet(who)
            return self.mounted(
                self.page(card(voice, sheet), width),
                width,
                height,
                voice.name(sheet.member.name),
                notes,
            )
        if site := view.site():
            title, key = f"{title}: {voice.name(site.name)}", self._draw_site(console, site)
            foes = (f for f in (battle.fighters if battle else ()) if not f.ours)
            health = [f"{voice.name(f.name)} ■{f.left}/{f.full}" for f in foes]
            notes = notes + health if battle else key
        elif battle:
            FightScene(console, voice, self._field(battle)).draw(
                view.moment().second, self.subject(TARGETED)
            )
        else:
            self._draw_map(console)
        lines: list[Line] = [*console_strips(console)]
        if not self.cursor and (scene := view.scene()):
            lines = self.with_card(lines, voice.name(scene[1]), width - 2, height - 2)
            self._under = None
        return self.mounted(lines, width, height, title, notes)

    def _draw_site(self, console: Console, site: SiteMap) -> list[str]:
        """Draw a site. Returns its legend as notes, unless that fitted beside it."""
        cursor, listed = (
            self.cursor or self._tile_in_question(),
            symbols(self.appearance.voice, site),
        )
        beside = console.width >= len(site.rows[0]) + LEGEND_WIDTH
        columns = console.width - LEGEND_WIDTH if beside else console.width
        camera = SiteCamera.on(site, cursor or site.at, columns, console.height)
        draw_site(console, camera, site, cursor, ascii_only=self.appearance.ascii_only)
        self._under = camera.tile
        if beside:
            draw_legend(console, listed)
        return [] if beside else [f"{symbol.glyph} {symbol.meaning}" for symbol in listed]

    def _field(self, battle: Battle) -> Field:
        voice = self.appearance.voice
        figures = [
            Figure(
                f.id,
                voice.title(f.name),
                f.glyph,
                f.ours,
                f.lane,
                f.initiative,
                f.unconscious,
                f"■{f.left}/{f.full}",
                [],
                [voice.say("fact-trait-armor", amount=f.armor)] if f.armor else [],
            )
            for f in battle.fighters
        ]
        return Field(
            figures,
            battle.acting,
            ",&" if self.appearance.ascii_only else SKYLINE,
            WASTE,
            [[]] * (LONG + 1),
        )

    def _draw_map(self, console: Console) -> None:
        view, goal, bound_for = self.view, self.view.goal(), self._bound_for()
        homeward = self.option is not None and self.option.verb == "go_home"
        way = view.way_home().routes if homeward else view.way_to(bound_for) if bound_for else ()
        drawing = RouteMap(console, self.appearance, view)
        star = goal.place if goal and not goal.done else None
        drawing.draw(way, star, self._place_at(self.cursor).id if self.cursor else bound_for)

        def under(x: int, y: int) -> At:
            cells = drawing.cells
            return self._spot_of(
                min(cells, key=lambda key: abs(cells[key][0] - x) + 2 * abs(cells[key][1] - y))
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
