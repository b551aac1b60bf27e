"""The bot that leads a Klondike crew: on the routes, in sites and in fights."""

from collections import Counter
from functools import lru_cache
from typing import Any, ClassVar

from zero_year.engine.clock import HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.words import Fact
from zero_year.klondike.body.fatigue import FORCED_DAY, WORKING_DAY
from zero_year.klondike.body.radiation import GROUND_TIMES
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.values import GoalDetails
from zero_year.pacing.answers import Answers, Pick, figure, says
from zero_year.pacing.bot import MOST_ROUTS, ByTopic
from zero_year.pacing.habits import Habits
from zero_year.pacing.klondike import housekeeping
from zero_year.pacing.klondike.travelling import NIGHT_OUT, choose_way
from zero_year.pacing.klondike.visiting import Visitor, peril
from zero_year.pacing.scenes import best_approach, by_effect

WORTH = by_effect({
    "hurt": -3.5, "heal": 1, "ignite": -5, "corrode": -1, "tear": -1, "distort": -10, "tire": -1.5,
    "meet": -6, "gift": 3, "sketch": 0.2, "defer": 2, "money": 0.04, "goods": 0.15,
    "irradiate": -0.12, "tumble": -1.7, "smother": -0.6, "gas": -3.5,
    "regard": 1.5, "rival": 0.3, "rumour": 1.5, "experience": 2,
})  # fmt: skip
FINDS = {"artifact": 7, "gear": 3, "salvage": 2}
SIZES = ("amount", "dice", "times", "metres", "rounds", "hours")
RACE = 12 * HOUR  # with the rivals so near, no site is worth a look


@lru_cache(maxsize=1024)
def _worth(fact: Fact) -> float:
    details: dict[str, Any] = fact.details
    each = FINDS[details["what"]] if fact.topic == "effect-find" else WORTH.get(fact.topic, 0)
    size = next((details[key] for key in SIZES if key in details), 1)
    everyone = "whom" in details and details["whom"].key == "whom-party"
    return float(each * size * (3 if everyone else 1))


def _is_vital(view: KlondikeView) -> bool:
    """Whether this site holds a companion, or what a contract is for."""
    here = view.position().place
    return any(goal.place == here for goal in view.open_goals()) or view.has_fallen_inside()


def _is_losing(view: KlondikeView) -> bool:
    battle = view.battle()
    assert battle is not None
    me, *others = (fighter for fighter in battle.fighters if fighter.ours)
    return not others and me.left * 3 < me.full


class Leader(ByTopic):
    ON_A_PLANNED_TRIP: ClassVar = {"bot.searches": "50"}  # every site of the file is meant

    def __init__(self, habits: Habits, dice: Dice) -> None:
        super().__init__(habits, dice)
        self._entries: Counter[int] = Counter()
        self._steps = self._rests = self._dose_at_start = 0
        self._homeward = False
        self._visitor = Visitor(habits)
        self._given_up: set[int] = set()  # places of contracts, on this trip
        self._spurned: set[tuple[int | str, ...]] = set()  # finds, on this visit to a site

    def _on_camp(self, answers: Answers, view: KlondikeView) -> Pick | None:
        self._entries.clear()
        self._given_up.clear()
        self._dose_at_start = view.summary().exposure
        self._homeward, self._rests = False, 0
        return self.unless_just_back(
            housekeeping.in_camp(answers, view, self.habits), answers, view
        )

    def _on_no_crew(self, answers: Answers, view: KlondikeView) -> Pick | None:
        return housekeeping.best_hand(answers, view)

    def _is_spent(self, view: KlondikeView, goal: GoalDetails) -> bool:
        self.reason = self._why_turn_back(view, goal)
        return bool(self.reason)

    def _why_turn_back(self, view: KlondikeView, goal: GoalDetails) -> str:
        if (trip := view.trip_summary()) and trip.routs >= MOST_ROUTS:
            return "beaten"
        if not self.habits.turn_back:
            return ""
        summary, last_leg = view.summary(), goal.task.topic == "contract-heart"
        # A party that set out sick, having no money for the clinic, must still earn some.
        dosed = summary.exposure > (
            900 if last_leg else min(900, max(550, self._dose_at_start + 150))
        )
        if dosed or summary.health <= self.habits.turn_back:
            return "exposure" if dosed else "hurt"
        if view.is_ailing():
            return "thirst" if any(member.thirsty for member in view.members()) else "hurt"
        return ""

    def _shielded(self, answers: Answers, pick: Pick | None) -> Pick | None:
        """The same choice, but with a drug first if the ground calls for one."""
        if pick is None or not self.habits.wary or not (drug := answers.first("take_drug")):
            return pick
        worst = pick.fact("worst-ground") or pick.fact("way-dose")
        hot = figure(pick, "ground", "dose") > 25 or (worst and GROUND_TIMES[worst["ground"]] > 1)
        return drug if hot else pick

    def _on_place(self, answers: Answers, view: KlondikeView) -> Pick | None:
        now, here = view.moment(), view.position().place
        goals = [goal for goal in view.open_goals() if goal.place not in self._given_up]
        if view.spare_kg() < 0:
            return housekeeping.lighten(answers, view)
        self._homeward = self._homeward or not goals or self._is_spent(view, goals[0])
        wanted = any(goal.place == here for goal in goals)
        enter = answers.first("enter_site")
        fresh = (
            not view.is_looted()
            and self._is_worth_a_look(enter, goals)
            and (not self.habits.wary or view.summary().health > 0.85)
        )
        day_ends = WORKING_DAY - HOUR if wanted else WORKING_DAY  # going in takes an hour
        forcing = self.habits.force_march and now.worked < FORCED_DAY - HOUR
        if now.worked >= day_ends and not forcing:
            return self._shielded(answers, answers.first("make_camp"))
        if enter and ((wanted and not self._homeward and self._entries[here] < 3) or fresh):
            self._entries[here] += 1
            self._steps = 0
            self._spurned.clear()
            return enter
        if (trip := view.trip_summary()) and trip.camp:
            return self._shielded(answers, answers.first("make_camp"))
        if wanted and not self._homeward:
            # The Heart is worth a night's wait for its surge to pass, and nothing else is.
            if not enter and self._entries[here] < 3 and goals[0].task.topic == "contract-heart":
                return self._shielded(answers, answers.first("make_camp"))
            self._given_up.add(here)
            return self._on_place(answers, view)
        bound_for = None if self._homeward else goals[-1].place  # the race comes first
        walk = choose_way(answers, view, bound_for, self.habits)
        return self._shielded(answers, walk) or self._stuck(answers)

    def _is_worth_a_look(self, enter: Pick | None, goals: list[GoalDetails]) -> bool:
        racing = any(0 < goal.rival_in < RACE for goal in goals)
        if (
            enter is None
            or racing
            or (goals and goals[0].task.topic == "contract-heart" and self.habits.wary)
        ):
            return False
        return len(self._entries) < self.habits.searches + says(enter, "rumoured")

    def _stuck(self, answers: Answers) -> Pick | None:
        self._rests += 1
        return (answers.first("abandon") if self._rests > 4 else None) or answers.first("make_camp")

    def _on_midway(self, answers: Answers, view: KlondikeView) -> Pick | None:
        if view.spare_kg() < 0:
            return housekeeping.lighten(answers, view)
        force, camp = answers.first("force_march"), answers.all("make_camp")[0]
        sleeps_hot = self.habits.wary and figure(camp, "ground", "dose") > NIGHT_OUT
        if force and (self.habits.force_march or (sleeps_hot and not says(force, "stops-short"))):
            return force
        return self._shielded(
            answers, answers.first("go_on") or (camp if force else self._stuck(answers))
        )

    def _on_fallen_inside(self, answers: Answers, view: KlondikeView) -> Pick | None:
        self._entries[-1] += 1
        self._steps = 0
        if self._entries[-1] < 3:
            return answers.first("rescue", "abandon")
        return answers.first("abandon")

    def _on_gear_up(self, answers: Answers, view: KlondikeView) -> Pick | None:
        self._visitor = Visitor(self.habits)
        return answers.first("send_in")

    def _on_visit(self, answers: Answers, view: KlondikeView) -> Pick | None:
        return self._visitor.pick(answers, view)

    def _on_site(self, answers: Answers, view: KlondikeView) -> Pick | None:
        self._steps += 1
        if pick := answers.first("roll_about"):
            return pick
        if self._steps < 80 and (pick := answers.first("drag")):
            return pick
        if answers.first("let_go") or self._steps > 80:
            return answers.first("go_out", "explore", "risks", "let_go", "stand_still")
        for find in answers.all("fetch"):
            if find.ids not in self._spurned and (pick := self._consider(find, answers, view)):
                return pick
        if pick := answers.first("explore"):
            return pick
        leave = answers.first("go_out")
        risks = [risk for risk in answers.menu("risks") if risk.details["onward"] or not leave]
        perils = list(map(peril, risks))
        if risks and self._dares(min(perils), view, trapped=not leave):
            return risks[perils.index(min(perils))]
        return leave or answers.first("stand_still")

    def _dares(self, peril: float, view: KlondikeView, *, trapped: bool) -> bool:
        if trapped or not self.habits.wary:
            return peril <= (1 if trapped else 0.6)
        return peril <= 0.04 or (peril <= 0.2 and _is_vital(view))

    def _consider(self, find: Pick, answers: Answers, view: KlondikeView) -> Pick | None:
        worth, kg = figure(find, "worth", "money", 50), figure(find, "kg", "kg")
        liftable = not says(find, "too-heavy")
        if says(find, "contracted"):
            load = [] if liftable else answers.menu("on_my_back").all("leave")
            return (
                find if liftable else max(load, key=lambda p: figure(p, "kg", "kg"), default=None)
            )
        poor = self.habits.wary and worth <= 6 * kg
        if poor or kg >= view.spare_kg() - 30 or (kg > 2 and _is_vital(view)):
            self._spurned.add(find.ids)
            return None
        return find if liftable else None

    def _on_scene(self, answers: Answers, view: KlondikeView) -> Pick | None:
        return best_approach(answers, view, _worth, wary=self.habits.wary)

    def _on_encounter(self, answers: Answers, view: KlondikeView) -> Pick | None:
        if not self.habits.wary or ((trip := view.trip_summary()) and trip.hunting):
            return answers.first("ambush", "fight")
        best = max(
            answers.all("sneak", "talk"), key=lambda pick: figure(pick, "check"), default=None
        )
        return (
            best
            if best and figure(best, "check") > 0.6
            else answers.first("pay") or best or answers.first("fight")
        )

    def _on_turn(self, answers: Answers, view: KlondikeView) -> Pick | None:
        if not answers.details["action"]:
            return answers.first("sidestep", "fight_on", "end_turn", "stand_still")
        if self.habits.wary and (flee := answers.first("flee")) and _is_losing(view):
            return flee
        attacks = answers.all("strike", "charge", "aim_shoot", "shoot")
        best = max(
            attacks,
            key=lambda pick: figure(pick, "hit") * (0.3 + figure(pick, "harm", "out")),
            default=None,
        )
        return (
            answers.first("roll_about", "beat_out", "sidestep")
            or next((p for p in answers.all("shove") if figure(p, "chance") > 0.5), None)
            or answers.first("fight_on")
            or best
            or answers.first("break_free", "advance", "flee", "end_turn", "stand_still")
        )
