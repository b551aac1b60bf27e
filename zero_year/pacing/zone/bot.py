"""The bot that leads a Zone party: on the road, and at each roll."""

from collections import Counter
from functools import lru_cache
from typing import Any

from zero_year.engine.clock import HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.words import Fact
from zero_year.expedition.party import Pulse
from zero_year.pacing.asked import Asked, ByTopic, Pick, figure
from zero_year.pacing.habits import Habits
from zero_year.pacing.scenes import best_approach
from zero_year.pacing.zone import fighting, housekeeping
from zero_year.zone.sights import Member, Place
from zero_year.zone.terms import STRENGTH, Condition, Supply
from zero_year.zone.view import ZoneView

WORTH = {
    "harm": -3, "restore": 1, "afflict": -2, "taint": -2, "cleanse": 1, "charge": 0.5, "stock": 0.4,
    "spoil": -0.3, "chart": 0.3, "delay": -0.6, "meet": -5, "gift": 3, "learn": 2, "people": 2,
    "recruit": 5, "store": 0.4, "respite": 2,
}  # fmt: skip
FIT = 0.8  # the share of its health below which the party rests
REMEDIES = {"effect-restore", "effect-tend", "effect-purify", "effect-mend"}
FINDS = {"artifact": 9, "gear": 3, "scrap": 1}


@lru_cache(maxsize=1024)
def _worth(fact: Fact) -> float:
    details: dict[str, Any] = fact.details
    each = FINDS[details["what"]] if fact.topic == "effect-find" else WORTH.get(fact.topic[7:], 0)
    everyone = "whom" in details and details["whom"].key == "whom-party"
    return float(each * details.get("amount", details.get("hours", 1)) * (3 if everyone else 1))


class Leader(ByTopic):
    def __init__(self, habits: Habits, dice: Dice) -> None:
        super().__init__(habits, dice)
        self._searches = self._rests = self._set_out_with = 0
        self._homeward = False
        self._shied: Counter[tuple[int, int]] = Counter()  # how often it has turned from a sector

    def _on_home(self, asked: Asked, view: ZoneView) -> Pick | None:
        self._searches, self._rests, self._homeward = 0, 0, False
        self._shied.clear()
        self._set_out_with = view.pulse().alive
        return self.unless_just_back(housekeeping.at_home(asked, view, self.habits), asked, view)

    def _is_spent(self, view: ZoneView, pulse: Pulse, members: list[Member]) -> bool:
        if not self.habits.turn_back:
            return False
        strength, hungry, dry, maimed = 0.0, 0, False, pulse.alive < self._set_out_with
        for member in members:
            strength += member.now[STRENGTH] / member.full[STRENGTH]
            maimed |= member.injured and member.broken
            if member.conditions:
                hungry += Condition.HUNGER in member.conditions
                dry = not view.pack().supplies[Supply.WATER]
        weak = min(pulse.health, strength / pulse.alive) <= self.habits.turn_back
        rested = self._rests > 0 or self.habits.turn_back >= FIT
        return dry or hungry * 2 > pulse.alive or maimed or pulse.exposure >= 7 or (weak and rested)

    def _on_sector(self, asked: Asked, view: ZoneView) -> Pick | None:
        pulse = view.pulse()
        if pick := self._chore(asked, view, pulse):
            return pick
        here, members = view.place(*view.position), view.members()
        assert here is not None
        tainted = here.sickening or (here.rot or 0) > 1
        restful = not here.home and not (tainted and self.habits.wary)
        if restful and (pick := self._rest(asked, view, pulse, members)):
            return pick
        self._rests = self._rests if pulse.health < FIT else 0
        if not self._homeward and not self._is_spent(view, pulse, members):
            if pick := asked.first("delve", "hunt_down"):
                return pick
            goal = view.goal()
            late = goal is not None and (goal.seconds_left or 0) < 0
            if goal and not goal.done and not late and self._shied.total() <= 8:
                return asked.first("explore" if goal.at == here.at else "to_goal", "go_home")
        self._homeward = True
        return asked.first("go_in", "go_home") or self._stuck(asked)

    _on_gate = _on_sector

    def _stuck(self, asked: Asked) -> Pick | None:
        self._rests += 1
        return asked.first("rest") if self._rests < 8 else asked.menu("abandon").any()

    def _chore(self, asked: Asked, view: ZoneView, pulse: Pulse) -> Pick | None:
        if pick := asked.first("take_tainted"):
            return pick
        for pick in asked.menu("study").picks[:1] if view.has_unknown_artifact() else ():
            if pick.details["item"].key.startswith("look"):
                return pick
        for pick in asked.menu("powers").picks if pulse.health < 0.85 else ():
            if not REMEDIES.isdisjoint(pick.facts):
                return pick
        return None

    def _rest(
        self, asked: Asked, view: ZoneView, pulse: Pulse, members: list[Member]
    ) -> Pick | None:
        moment = view.moment()
        late = (moment.night or moment.until_light_turns < 2 * HOUR) and not self.habits.night
        if late and (not self._homeward or view.way_home().seconds > HOUR):
            return asked.first("sleep")
        if any(Condition.THIRST in member.conditions for member in members):
            return None  # rest cures nothing, and the next day without water harms
        if self._rests < 3 and (
            (self.habits.wary and pulse.health < FIT) or any(map(self._needs_rest, members))
        ):
            self._rests += 1
            return asked.first("rest")
        return None

    def _needs_rest(self, member: Member) -> bool:
        if "sleep" in member.conditions:
            return True
        lowered = member.now.items() if self.habits.wary and member.now != member.full else ()
        return any(now <= 1 < member.full[key] - 1 or not now for key, now in lowered)

    def _on_threshold(self, asked: Asked, view: ZoneView) -> Pick | None:
        here, wary, first = view.place(*view.position), self.habits.wary, asked.picks[0]
        assert here is not None
        if (
            wary
            and (pick := asked.first("read_rot"))
            and first.verb != "explore"
            and not self._searching(asked, view, here)
        ):
            return pick
        level = (here.rot or 0) * (view.size[1] > 1)  # on a trip from a file there is no way round
        if (level > 2 and self._shied[here.at] < 3) or (
            wary and level > 1 and not self._shied[here.at]
        ):
            self._shied[here.at] += 1
            return asked.first("withdraw")
        if first.verb == "cross" and self._searching(asked, view, here):
            self._searches += 1
            return asked.first("explore")
        return first

    def _searching(self, asked: Asked, view: ZoneView, here: Place) -> bool:
        pick = asked.first("explore")
        if pick is None or self._homeward:
            return False
        if here.landmark:
            return True
        if self._searches >= self.habits.searches:
            return False
        quiet = not here.threat and not here.sickening and (here.rot or 0) < 2
        if self.habits.wary and not (
            quiet
            and view.pulse().health > 0.85
            and "stunts-to-spend" in pick.facts
            and figure(pick, "takes", "seconds") <= 4 * HOUR
        ):
            return False
        goal = view.goal()
        return goal is None or goal.seconds_left is None

    def _on_scouting_stunt(self, asked: Asked, view: ZoneView) -> Pick | None:
        pack = view.pack()
        lacking = [
            s.value for s in (Supply.WATER, Supply.FOOD) if pack.supplies[s] < 2 * pack.mouths
        ]
        order = [*lacking, "haste", "water", "food", "bullets", "read_rot"]
        return min(asked, key=lambda pick: order.index(str(pick.ids[0])))

    def _on_halt(self, asked: Asked, view: ZoneView) -> Pick | None:
        if (
            asked.picks[0].verb == "turn_back" and self.habits.wary and view.size[1] > 1
        ):  # it comes first for Rot
            self._shied[view.position] += 1
            if (
                self._shied[view.position] < 3
                and figure(asked.all("go_on")[0], "takes", "seconds") > HOUR
            ):
                return asked.picks[0]
        if asked.first("break_off"):
            here = view.place(*view.position)
            return asked.first("break_off" if here and here.sickening else "go_on")
        pause = (view.moment().night and not self.habits.night) or view.pulse().health < FIT
        return asked.first(*["stop_after"] * pause, "go_on") or self._stuck(asked)

    def _wants_push(self, pick: Pick, *, failed: bool) -> bool:
        match self.habits.push:
            case "wise":
                return (
                    failed
                    and figure(pick, "push-broken") < 0.08
                    and figure(pick, "push-gear") < 0.35
                    and figure(pick, "push-certain", "amount") < 2
                )
            case "failed":
                return failed
        return self.habits.push == "always"

    def _on_push(self, asked: Asked, view: ZoneView) -> Pick | None:
        accept, push = asked.picks
        return push if self._wants_push(push, failed=not accept.details["successes"]) else accept

    def _on_group_push(self, asked: Asked, view: ZoneView) -> Pick | None:
        # A failed Endure costs about what the push would.
        return asked.first("push_for") if self.habits.push in ("failed", "always") else None

    def _on_trigger(self, asked: Asked, view: ZoneView) -> Pick | None:
        return asked.picks[1 if self.habits.wary else -1]

    def _on_scene(self, asked: Asked, view: ZoneView) -> Pick | None:
        return best_approach(asked, _worth, wary=self.habits.wary)

    def _on_encounter(self, asked: Asked, view: ZoneView) -> Pick | None:
        goal = view.goal()
        hunting = goal is not None and goal.kind == "hunt" and goal.at == view.position
        if not self.habits.wary or (hunting and not self._homeward):
            return asked.first("ambush", "fight")
        tries = asked.all("sneak", "talk", "menace")
        best = max(tries, key=lambda pick: figure(pick, "check"), default=None)
        if best and best.verb == "talk" and (size_up := asked.first("size_up")):
            return size_up
        if best and figure(best, "check") > 0.55:
            return best
        return asked.first("pay") or best or asked.first("fight")

    def _on_turn(self, asked: Asked, view: ZoneView) -> Pick | None:
        return fighting.take_turn(asked, view, self.habits)

    def _on_defend(self, asked: Asked, view: ZoneView) -> Pick | None:
        return fighting.defend(asked, view, self.habits)

    def _on_stunt(self, asked: Asked, view: ZoneView) -> Pick | None:
        return (
            asked.picks[0] if self.dice.chance(0.8, "bot") else self.dice.pick(asked.picks, "bot")
        )
