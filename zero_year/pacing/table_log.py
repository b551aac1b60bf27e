"""Counts what would take time at a table, and notes the place that each thing belongs to."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from zero_year.engine.clock import HOUR
from zero_year.engine.view import View
from zero_year.engine.words import Name, named
from zero_year.expedition.fight import TurnEnded
from zero_year.expedition.fight_events import (
    CreaturesMet,
    FightBegan,
    FightFled,
    FightLost,
    FightWon,
)
from zero_year.expedition.scenes import Scene, SceneEnded, SceneOpened
from zero_year.expedition.trip_events import LeftForDead, RestBegan
from zero_year.pacing.measures import Measures
from zero_year.pacing.minutes import OF_A_FIGHT
from zero_year.pacing.run import Run, Visit

A_NIGHT = 5 * HOUR  # a shorter rest is only said, and not played
ENDINGS: dict[type, str] = {FightWon: "won", FightFled: "fled", FightLost: "lost"}
SHARED: dict[type, str] = {
    CreaturesMet: "meeting",
    SceneOpened: "scene",
    SceneEnded: "scene_ended",
    FightBegan: "fight",
    TurnEnded: "turn",
    RestBegan: "rest",
    LeftForDead: "left",
    **dict.fromkeys(ENDINGS, "fight_ended"),
}
Rules = tuple[str, ...]


class TableLog:
    """It has a method `_on_<word>` for each word that `SHARED` and the measures give an event."""

    def __init__(
        self,
        run: Run,
        measures: Measures[Any, Any],
        view: View,
        scenes: Mapping[str, Scene],
        estimates: Sequence[float | None],
    ) -> None:
        """`estimates` has the game master's own minutes, or None, for each place of the trip."""
        self.in_a_fight, self.away = False, False
        self._run, self._measures, self._view = run, measures, view
        self._scenes, self._estimates = scenes, estimates
        self._visit, self._depth = run.rest, 0
        self._last_fight: tuple[Visit, Name] | None = None
        self._killed_in_this_fight = 0
        self._seconds: dict[str, int] = {}  # at which each of a few things last happened
        self._sites: dict[int, tuple[int, int]] = {}

    def follow(self, second: int) -> None:
        """What happens short of the farthest place is the way home, unless the party returns."""
        if not self._estimates or (depth := self._measures.depth(self._view)) == self._depth:
            return
        run = self._run
        self.take_stock()
        if depth > len(run.places):
            run.places.append(Visit(second=second))
            if (estimate := self._estimates[depth - 1]) is not None:
                run.places[-1].counts["estimate"] = estimate  # type: ignore[assignment]
                run.places[-1].eventful = True  # the game master has something in mind
        if depth == len(run.places):
            run.places[-1].take_in(run.rest)
            if self._last_fight and self._last_fight[0] is run.rest:
                self._last_fight = run.places[-1], self._last_fight[1]
            run.rest = Visit()
        self._depth, self._visit = depth, run.places[-1] if depth == len(run.places) else run.rest

    def take_stock(self) -> None:
        summary = self._view.summary()
        self._visit.health = summary.health if summary.alive else 0
        self._visit.water = self._measures.stock(self._view)["water"]

    def _count(self, what: str, second: int, times: float = 1) -> None:
        """A game master's own estimate takes the place of all but a fight."""
        visit = self._visit
        is_estimated = visit is not self._run.rest and self._estimates[self._depth - 1] is not None
        if what in OF_A_FIGHT or not (is_estimated or self._seconds.get("estimate") == second):
            visit.counts[what] += times  # type: ignore[assignment]

    def _is_new(self, what: str, second: int) -> bool:
        is_new, self._seconds[what] = self._seconds.get(what) != second, second
        return is_new

    def _on_check(self, event: object, second: int, rules: Rules) -> None:
        if self.in_a_fight:
            self._count("fight_check", second)
        elif self._measures.together.isdisjoint(rules):
            self._count("check", second)
        else:
            self._count("group_check", second)
            self._count("group", second, self._is_new("group", second))

    def _on_push(self, event: object, second: int, rules: Rules) -> None:
        self._on_check(event, second, ())

    def _on_rot(self, event: object, second: int, rules: Rules) -> None:
        self._count("rot_each", second)
        self._count("rot", second, self._is_new("rot", second) and not self.in_a_fight)

    def _on_crossing(self, event: object, second: int, rules: Rules) -> None:
        self._count("crossing", second)

    def _on_search(self, event: object, second: int, rules: Rules) -> None:
        self._count("search", second)
        self._visit.eventful = True

    def _on_mishap(self, event: object, second: int, rules: Rules) -> None:
        self._visit.eventful = True

    def _on_rest(self, rest: RestBegan, second: int, rules: Rules) -> None:
        self._count("camp", second, self.away and rest.seconds >= A_NIGHT)

    def _on_meeting(self, event: object, second: int, rules: Rules) -> None:
        self._run.encounters += 1
        self._visit.eventful, self._seconds["meeting"] = True, second
        self._count("meeting", second)

    def _on_scene(self, opened: SceneOpened, second: int, rules: Rules) -> None:
        self._run.encounters += 1
        self._visit.eventful = True
        scene = self._scenes.get(opened.scene.key.removeprefix("scene-"))
        if scene and scene.minutes:
            self._count("estimate", second, scene.minutes)
            self._seconds["estimate"] = second
        else:
            self._count("scene", second)

    def _on_scene_ended(self, event: object, second: int, rules: Rules) -> None:
        self._seconds.pop("estimate", None)
        self._visit.tried = True

    def _on_fight(self, event: object, second: int, rules: Rules) -> None:
        if self._seconds.pop("meeting", None) == second:
            self._count("meeting", second, -1)
            self._count("meeting_fought", second)
        self._count("fight", second)
        self.in_a_fight = self._visit.eventful = True

    def _on_turn(self, event: object, second: int, rules: Rules) -> None:
        self._visit.counts["turn"] += 1

    def _on_fight_ended(self, ending: FightWon, second: int, rules: Rules) -> None:
        self._visit.fights[ENDINGS[type(ending)]] += 1
        self._visit.killers += [ending.creature] * self._killed_in_this_fight
        self.in_a_fight, self._killed_in_this_fight = False, 0
        self._last_fight = self._visit, ending.creature

    def _on_site(self, event: object, second: int, rules: Rules) -> None:
        self._count("site", second)
        self._visit.eventful = self._visit.tried = True
        self._on_rooms(event, second, rules)

    def _on_rooms(self, event: object, second: int, rules: Rules) -> None:
        """A room is described once, however often it is walked through."""
        site, *seen = self._measures.site(self._view)
        before = self._sites.get(site, (0, 0))
        rooms, hazards = self._sites[site] = max(seen[0], before[0]), max(seen[1], before[1])
        self._count("room", second, rooms - before[0])
        self._count("hazard", second, hazards - before[1])

    def _on_fell(self, fall: Any, second: int, rules: Rules) -> None:
        if self.in_a_fight and fall.who not in self._visit.fallen:
            self._visit.fallen.append(fall.who)

    def _on_left(self, left: LeftForDead, second: int, rules: Rules) -> None:
        self._run.left_for_dead.append(left.who)

    def _on_died(self, death: Any, second: int, rules: Rules) -> None:
        """One who is left behind counts to whatever struck them down, and wounds to their fight."""
        run, cause = self._run, str(death.cause)
        cause = run.hurt_by.get(death.who, cause) if cause == "abandoned" else cause
        run.deaths[cause] += 1
        run.dead.append(death.who)
        self._on_fell(death, second, rules)
        if self.in_a_fight:
            self._killed_in_this_fight += 1
        elif cause == "attack" and self._last_fight:
            self._last_fight[0].killers.append(self._last_fight[1])
        else:
            self._visit.killers.append(named("cause", cause))


def handlers(
    measures: Measures[Any, Any],
) -> dict[type, Callable[[TableLog, Any, int, Rules], None]]:
    words = {**SHARED, **measures.at_the_table}
    return {kind: getattr(TableLog, f"_on_{word}") for kind, word in words.items()}
