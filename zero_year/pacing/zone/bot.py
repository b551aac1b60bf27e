"""The bot that leads a Zone party: on the road, and at each roll."""

from collections import Counter
from typing import Any

from zero_year.engine.clock import HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.words import Fact
from zero_year.pacing.asked import Asked, ByTopic, Pick
from zero_year.pacing.habits import Habits
from zero_year.pacing.scenes import best_approach
from zero_year.pacing.zone import fighting, housekeeping
from zero_year.zone.terms import Attribute, Condition, Supply
from zero_year.zone.view import ZoneView

WORTH = {
    "harm": -3, "restore": 1, "afflict": -2, "taint": -2, "cleanse": 1, "charge": 0.5, "stock": 0.4,
    "spoil": -0.3, "chart": 0.3, "delay": -0.6, "meet": -5, "gift": 3, "learn": 2, "people": 2,
    "recruit": 5, "store": 0.4, "respite": 2,
}  # fmt: skip
FIT = 0.8  # the share of its health below which the party rests
FINDS = {"artifact": 9, "gear": 3, "scrap": 1}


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

    def _is_spent(self, view: ZoneView) -> bool:
        if not self.habits.turn_back:
            return False
        members, pack = view.members(), view.pack()
        strength = sum(m.now[Attribute.STRENGTH] / m.full[Attribute.STRENGTH] for m in members)
        dry = not pack.supplies[Supply.WATER] and any(m.conditions for m in members)
        dry |= sum(Condition.HUNGER in m.conditions for m in members) * 2 > len(members)
        weak = min(view.pulse().health, strength / len(members)) <= self.habits.turn_back
        maimed = len(members) < self._set_out_with or any(m.injured and m.broken for m in members)
        rested = self._rests > 0 or self.habits.turn_back >= FIT
        return dry or maimed or max(m.rot for m in members) >= 7 or (weak and rested)

    def _on_sector(self, asked: Asked, view: ZoneView) -> Pick | None:
        goal, here = view.goal(), view.place(*view.position)
        assert here is not None
        late = goal is not None and (goal.seconds_left or 0) < 0
        over = goal is None or goal.done or late or sum(self._shied.values()) > 8
        if pick := self._chore(asked, view):
            return pick
        tainted = here.sickening or (here.rot or 0) > 1
        if (
            not here.home
            and not (tainted and self.habits.wary)
            and (pick := self._rest(asked, view))
        ):
            return pick
        self._rests = self._rests if view.pulse().health < FIT else 0
        self._homeward |= self._is_spent(view)
        if not self._homeward:
            if pick := asked.first("delve", "hunt_down"):
                return pick
            if goal and not over:
                return asked.first("explore" if goal.at == view.position else "to_goal", "go_home")
        self._homeward = True
        return asked.first("go_in", "go_home") or self._stuck(asked)

    _on_gate = _on_sector

    def _stuck(self, asked: Asked) -> Pick | None:
        self._rests += 1
        return asked.first("rest") if self._rests < 8 else asked.menu("abandon").any()

    def _chore(self, asked: Asked, view: ZoneView) -> Pick | None:
        if pick := asked.first("take_tainted"):
            return pick
        pick = next(iter(asked.menu("study")), None)
        if pick and pick.details["item"].key.startswith("look"):
            return pick
        remedies = {"effect-restore", "effect-tend", "effect-purify", "effect-mend"}
        powers = asked.menu("powers") if view.pulse().health < 0.85 else ()
        return next((pick for pick in powers if remedies & pick.facts.keys()), None)

    def _rest(self, asked: Asked, view: ZoneView) -> Pick | None:
        moment, members = view.moment(), view.members()
        late = moment.night or moment.until_light_turns < 2 * HOUR
        if late and not self.habits.night and view.way_home().seconds > HOUR * self._homeward:
            return asked.first("sleep")
        hurt = any(n <= 1 < m.full[key] - 1 or not n for m in members for key, n in m.now.items())
        sleepy = any("sleep" in member.conditions for member in members)
        wanted = sleepy or (self.habits.wary and (hurt or view.pulse().health < FIT))
        if wanted and self._rests < 3:
            self._rests += 1
            return asked.first("rest")
        return None

    def _on_threshold(self, asked: Asked, view: ZoneView) -> Pick | None:
        here, wary, first = view.place(*view.position), self.habits.wary, asked.picks[0]
        assert here is not None
        if (
            wary
            and (pick := asked.first("read_rot"))
            and first.verb != "explore"
            and not self._searching(asked, view)
        ):
            return pick
        level = (here.rot or 0) * (view.size[1] > 1)  # on a trip from a file there is no way round
        if (level > 2 and self._shied[here.at] < 3) or (
            wary and level > 1 and not self._shied[here.at]
        ):
            self._shied[here.at] += 1
            return asked.first("withdraw")
        if first.verb == "cross" and self._searching(asked, view):
            self._searches += 1
            return asked.first("explore")
        return first

    def _searching(self, asked: Asked, view: ZoneView) -> bool:
        pick, here = asked.first("explore"), view.place(*view.position)
        if pick is None or here is None or self._homeward:
            return False
        if here.landmark:
            return True
        goal = view.goal()
        if self._searches >= self.habits.searches or (goal and goal.seconds_left is not None):
            return False
        quiet = not here.threat and not here.sickening and (here.rot or 0) < 2
        worth_it = "stunts-to-spend" in pick.facts and pick.figure("takes", "seconds") <= 4 * HOUR
        return not self.habits.wary or (quiet and worth_it and view.pulse().health > 0.85)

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
                and asked.all("go_on")[0].figure("takes", "seconds") > HOUR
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
                safe = pick.figure("push-broken") < 0.08 and pick.figure("push-gear") < 0.35
                return failed and safe and pick.figure("push-certain", "amount") < 2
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
        best = max(tries, key=lambda pick: pick.figure("check"), default=None)
        if best and best.verb == "talk" and (size_up := asked.first("size_up")):
            return size_up
        if best and best.figure("check") > 0.55:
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
