"""The bot that leads a Zone party: on the road, and at each roll."""

from collections import Counter
from typing import ClassVar

from zero_year.engine.clock import HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.view import PartySummary
from zero_year.pacing.answers import Answers, Pick, figure, topics
from zero_year.pacing.bot import MOST_ROUTS, ByTopic
from zero_year.pacing.habits import Habits
from zero_year.pacing.scenes import best_approach
from zero_year.pacing.zone import fighting, housekeeping, meeting, searching, tricks
from zero_year.pacing.zone.worth import effect_worth
from zero_year.zone.schema.enums import Attribute, Condition, Supply
from zero_year.zone.view.party_view import ZoneView
from zero_year.zone.view.values import SectorSummary, Vitals

FIT = 0.8  # the share of its health below which the party rests
REMEDIES = topics("effect-restore", "effect-tend", "effect-purify", "effect-mend")
WORTH_A_SEARCH = 7


class Leader(ByTopic):
    ON_A_PLANNED_TRIP: ClassVar = {"bot.searches": "0"}  # the file says where to search

    def __init__(self, habits: Habits, dice: Dice) -> None:
        super().__init__(habits, dice)
        self._searches = self._rests = self._set_out_with = 0
        self._riddles = 0  # the artifacts that nobody in the party could work out
        self._homeward = self._settled = self._spent = False
        self._tries = 0  # at the goal
        self._shied: Counter[tuple[int, int]] = Counter()  # how often it has turned from a sector

    def _on_home(self, answers: Answers, view: ZoneView) -> Pick | None:
        self._searches, self._rests, self._homeward = 0, 0, False
        self._shied.clear()
        self._riddles, self._tries, self._spent = 0, 0, False
        self._set_out_with = view.headcount()
        pick = housekeeping.at_home(answers, view, self.habits, settled=self._settled)
        self._settled = pick is not None and pick.verb == "goal"
        return self.unless_just_back(pick, answers, view)

    def _is_spent(self, view: ZoneView, summary: PartySummary, members: list[Vitals]) -> bool:
        self.reason = self._why_turn_back(view, summary, members)
        return bool(self.reason)

    def _why_turn_back(self, view: ZoneView, summary: PartySummary, members: list[Vitals]) -> str:
        if (trip := view.trip_summary()) and trip.routs >= MOST_ROUTS:
            return "beaten"
        if not self.habits.turn_back:
            return ""
        strength, hungry, dry, maimed = 0.0, 0, False, summary.alive < self._set_out_with
        for member in members:
            strength += member.now[Attribute.STRENGTH] / member.full[Attribute.STRENGTH]
            maimed |= member.injured and member.broken
            if member.conditions:
                if Condition.HUNGER in member.conditions:
                    hungry += 1
                dry = not view.pack().supplies[Supply.WATER]
        weak = min(summary.health, strength / summary.alive) <= self.habits.turn_back
        rested = self._rests > 0 or self.habits.turn_back >= FIT
        reasons = {
            "thirst": dry,
            "hunger": hungry * 2 > summary.alive,
            "exposure": summary.exposure >= 7,
            "hurt": maimed or (weak and rested),
        }
        return next((reason for reason, holds in reasons.items() if holds), "")

    def _on_sector(self, answers: Answers, view: ZoneView) -> Pick | None:
        summary = view.summary()
        if pick := self._chore(answers, view, summary):
            return pick
        if (trip := view.trip_summary()) and trip.camp and (pick := answers.first("sleep")):
            return pick
        here, members = view.sector_summary(), view.vitals()
        tainted = here.sickening or here.rot > 1
        restful = not here.home and not (tainted and self.habits.wary)
        if restful and (pick := self._rest(answers, view, summary, members)):
            return pick
        self._rests = self._rests if summary.health < FIT else 0
        if not self._homeward and not self._is_spent(view, summary, members):
            if pick := answers.first("delve", "hunt_down"):
                return pick
            goal = view.goal_summary()
            late = goal is not None and (goal.seconds_left or 0) < 0
            if goal and not goal.done and not late and self._shied.total() <= 8:
                pick = answers.first("explore" if goal.here else "to_goal")
                if pick and goal.here:
                    self._tries += 1
                    pick = pick if self._tries <= 2 else None  # at a landmark that it has failed
                if pick:
                    return (
                        pick
                        if goal.here
                        else self._way(pick, answers, view, goal.seconds_left is None)
                    )
        else:
            self._spent = self._spent or not self._homeward
        self._homeward = True
        if pick := answers.first("go_home"):
            goal = view.goal_summary()
            free = goal is None or goal.done or (goal.seconds_left or 0) < 0
            return self._way(pick, answers, view, free and not self._spent)
        return answers.first("go_in") or self._stuck(answers)

    def _way(self, usual: Pick, answers: Answers, view: ZoneView, at_leisure: bool) -> Pick:
        return searching.choose_way(usual, answers, view, self.habits) if at_leisure else usual

    _on_gate = _on_sector

    def _stuck(self, answers: Answers) -> Pick | None:
        self._rests += 1
        return answers.first("rest") if self._rests < 8 else answers.menu("abandon").any()

    def _chore(self, answers: Answers, view: ZoneView, summary: PartySummary) -> Pick | None:
        if pick := answers.first("take_tainted"):
            return pick
        if (unknown := view.unknown_artifacts()) > self._riddles:
            pick = answers.first_in("study")
            if pick and pick.details["item"].key.startswith("look"):
                return pick
        self._riddles = unknown
        if summary.health < 0.85:
            prize = trip.prize if (trip := view.trip_summary()) else None
            for pick in answers.menu("powers").picks:
                if not REMEDIES.isdisjoint(pick.facts) and not (
                    prize and prize in pick.details.values()
                ):
                    return pick
        return tricks.in_the_field(answers, view)

    def _rest(
        self, answers: Answers, view: ZoneView, summary: PartySummary, members: list[Vitals]
    ) -> Pick | None:
        late = not self.habits.night and view.light_left() < 2 * HOUR
        if late and (not self._homeward or view.way_home().seconds > HOUR):
            return answers.first("sleep")
        needed = self.habits.wary and summary.health < FIT
        for member in members:
            if member.conditions and Condition.THIRST in member.conditions:
                return None  # rest cures nothing, and the next day without water harms
            needed = needed or self._needs_rest(member)
        if needed and self._rests < 3:
            self._rests += 1
            return answers.first("rest")
        return None

    def _needs_rest(self, member: Vitals) -> bool:
        if "sleep" in member.conditions:
            return True
        if self.habits.wary:
            for key, now in member.now.items():
                if now <= 1 and (not now or member.full[key] > 2):
                    return True
        return False

    def _on_threshold(self, answers: Answers, view: ZoneView) -> Pick | None:
        here, wary, first = view.sector_summary(), self.habits.wary, answers.top()
        push = answers.first("push_scouting")
        if push and self._wants_push(push, failed=push.details["failed"]):
            return push
        searches = first.verb == "cross" and self._searching(answers, view, here)
        may_read = wary and here.stunts_to_spend and first.verb != "explore" and not searches
        if may_read and (pick := answers.first("read_rot")):
            return pick
        # On a trip from a file there is no way round.
        if (
            here.rot > 1
            and view.size[1] > 1
            and self._shied[here.at] < (3 if here.rot > 2 else wary)
        ):
            self._shied[here.at] += 1
            return answers.first("withdraw")
        if searches and (pick := answers.first("explore")):
            self._searches += 1
            return pick
        return first

    def _searching(self, answers: Answers, view: ZoneView, here: SectorSummary) -> bool:
        if here.by_spots and self.habits.wary:
            return self._searching_by_spots(view, here)
        if self._homeward or here.landmark:
            return not self._homeward
        if self._searches >= self.habits.searches:
            return False
        if self.habits.wary:
            if here.threat or here.sickening or here.rot > 1 or not here.stunts_to_spend:
                return False
            pick = answers.first("explore") if view.summary().health > 0.85 else None
            if not pick or figure(pick, "takes", "seconds") > 4 * HOUR:
                return False
        goal = view.goal_summary()
        return goal is None or goal.seconds_left is None

    def _searching_by_spots(self, view: ZoneView, here: SectorSummary) -> bool:
        goal = view.goal_summary()
        hurried = goal is not None and not goal.done and (goal.seconds_left or 0) > 0
        if hurried or here.sickening or here.rot > 1 or not self.habits.searches:
            return False
        worth, pressing = searching.search_worth(view, self.habits)
        if pressing or here.lead:
            return view.summary().health > 0.7 and worth > WORTH_A_SEARCH / 2
        has_time = self._searches < self.habits.searches + 2 * (self.habits.style == "greedy")
        fresh = not self._homeward and view.summary().health > 0.85 and view.light_left() > 3 * HOUR
        return has_time and fresh and (here.landmark or worth > WORTH_A_SEARCH)

    def _on_scouting_stunt(self, answers: Answers, view: ZoneView) -> Pick | None:
        pack = view.pack()
        lacking = [
            s.value for s in (Supply.WATER, Supply.FOOD) if pack.supplies[s] < 2 * pack.mouths
        ]
        order = [*lacking, "haste", "water", "food", "bullets", "read_rot"]
        return min(answers.picks, key=lambda pick: order.index(str(pick.ids[0])))

    def _on_halt(self, answers: Answers, view: ZoneView) -> Pick | None:
        in_rot = answers.details["reason"] == "rot"
        if (
            in_rot
            and self.habits.wary
            and view.size[1] > 1
            and (back := answers.first("turn_back"))
        ):
            self._shied[view.position] += 1
            if (
                self._shied[view.position] < 3
                and figure(
                    (answers.all("stop_after") or answers.all("go_on"))[0], "takes", "seconds"
                )
                > HOUR
            ):
                return back
        if answers.first("break_off"):
            return answers.first("break_off" if view.sector_summary().sickening else "go_on")
        pause = not (view.light_left() or self.habits.night) or view.summary().health < FIT
        if pause and (pick := answers.first("stop_after")):
            return pick
        return answers.first("go_on") or self._stuck(answers)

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

    def _on_push(self, answers: Answers, view: ZoneView) -> Pick | None:
        accept, push = answers.picks
        return push if self._wants_push(push, failed=not accept.details["successes"]) else accept

    def _on_group_push(self, answers: Answers, view: ZoneView) -> Pick | None:
        # A failed Endure costs about what the push would.
        return answers.first("push_for") if self.habits.push in ("failed", "always") else None

    def _on_trigger(self, answers: Answers, view: ZoneView) -> Pick | None:
        return answers.picks[1 if self.habits.wary else -1]

    def _on_scene(self, answers: Answers, view: ZoneView) -> Pick | None:
        return best_approach(answers, view, effect_worth, wary=self.habits.wary)

    def _on_talent(self, answers: Answers, view: ZoneView) -> Pick | None:
        return self.dice.pick(answers.picks, "bot")

    _on_mutation = _on_work = _on_talent

    def _on_encounter(self, answers: Answers, view: ZoneView) -> Pick | None:
        goal = view.goal_summary()
        hunting = goal is not None and goal.kind == "hunt" and goal.here
        hunting |= bool((trip := view.trip_summary()) and trip.hunting)
        if not self.habits.wary or (hunting and not self._homeward):
            return answers.first("ambush", "fight")
        return meeting.meet(answers, view, self.habits)

    def _on_search(self, answers: Answers, view: ZoneView) -> Pick | None:
        return searching.choose_spot(answers, view, self.habits)

    def _on_overloaded(self, answers: Answers, view: ZoneView) -> Pick | None:
        return searching.lighten(answers, view, self.habits) if view.need() else None

    def _on_danger(self, answers: Answers, view: ZoneView) -> Pick | None:
        return searching.face_danger(answers, view, self.habits)

    def _on_turn(self, answers: Answers, view: ZoneView) -> Pick | None:
        return fighting.take_turn(answers, view, self.habits)

    def _on_defend(self, answers: Answers, view: ZoneView) -> Pick | None:
        return fighting.defend(answers, view, self.habits)

    def _on_stunt(self, answers: Answers, view: ZoneView) -> Pick | None:
        return (
            answers.picks[0]
            if self.dice.chance(0.8, "bot")
            else self.dice.pick(answers.picks, "bot")
        )
