"""The large panel: the map or, during a fight, the fight."""

from collections.abc import Callable, Iterable

from rich.text import Text
from textual.events import Click

from zero_year.text import describe
from zero_year.tui import palette
from zero_year.tui.canvas import Canvas, Line, console_strips
from zero_year.tui.look import Look
from zero_year.tui.zone.fight_scene import FightScene
from zero_year.tui.zone.sector_map import At, Camera, blank, draw_map
from zero_year.zone.view import ZoneView


class Stage(Canvas):
    def __init__(self, look: Look, view: ZoneView, on_sector: Callable[[At], None]) -> None:
        super().__init__(look)
        self.view = view
        self.cursor: At | None = None
        self.path: tuple[At, ...] = ()
        self.target: int | None = None
        self._on_sector = on_sector
        self._centre = view.position
        self._camera: Camera | None = None

    def paint(self, width: int, height: int) -> Iterable[Line]:
        view, voice = self.view, self.look.voice
        console = blank(max(8, width - 2), max(4, height - 2))
        here = view.place(*view.position)
        assert here is not None
        title = voice.title(here.name)
        if battle := view.battle():
            self._camera = None
            FightScene(console, self.look, battle).draw(view.moment(), self.target)
            footer = voice.say("ui-round", round=battle.round)
        else:
            self._camera = Camera.on(self._focus(), view.size, console.width, console.height)
            draw_map(
                console, self._camera, view, self.path, self.cursor, ascii_only=self.look.ascii_only
            )
            notes = describe.place(voice, here)
            while len(footer := " · ".join(notes)) > width - 4 and len(notes) > 1:
                notes.pop()
            if not view.moment().away:
                footer = describe.stores(voice, view.stores())
        return self.framed(
            console_strips(console), width, height, title, Text(footer, palette.FACT)
        )

    def look_at(self, at: At, *, follow: bool) -> None:
        """The view follows the keyboard's cursor, but stays still under the mouse."""
        self._centre = at if follow else self._focus()
        self.cursor = at
        self.repaint()

    def _focus(self) -> At:
        """The party, with the view leaning toward its goal."""
        (x, y), goal = self.view.position, self.view.goal()
        if self.cursor:
            return self._centre
        if goal is None or goal.done:
            return x, y
        return x + max(-3, min(3, (goal.at[0] - x) // 2)), y + max(
            -3, min(3, (goal.at[1] - y) // 2)
        )

    def on_click(self, event: Click) -> None:
        inside = 0 < event.x < self.size.width - 1 and 0 < event.y < self.size.height - 1
        if self._camera and inside and event.button == 1:
            self._on_sector(self._camera.sector_at(event.x - 1, event.y - 1))
