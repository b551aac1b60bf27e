"""What the Zone's bot does at the Ark."""

from functools import partial

from zero_year.pacing.answers import WAITING, Answers, Pick, answer_in, figure, inside, says, topics
from zero_year.pacing.habits import Habits
from zero_year.pacing.zone import tricks
from zero_year.zone.schema.enums import Supply
from zero_year.zone.view.party_view import ZoneView
from zero_year.zone.view.values import Outlook

FULL_PARTY, LOW_STORES = 4, 24


def at_home(answers: Answers, view: ZoneView, habits: Habits, *, settled: bool) -> Pick | None:
    goal = view.goal_summary()
    # A goal is chosen last of all, so with one just chosen there is nothing left to see to.
    if not settled and (pick := _business(answers, view)):
        return pick
    if (
        goal
        and (habits.wary or not answers.first("set_out", "lead_out"))
        and answers.top().verb in WAITING
    ):
        return answers.top()
    if goal is None and (goals := answers.menu("goals").picks):
        return max(goals, key=partial(_appeal, view.outlook()))
    pack = view.pack()
    if pack.load > pack.capacity:
        return inside(max(answers.menu("pack"), key=lambda pick: pick.verb == "item")).first(
            "store"
        )
    return answers.first("set_out", "lead_out", *WAITING)


def _business(answers: Answers, view: ZoneView) -> Pick | None:
    outlook, stores = view.outlook(), view.stores().supplies
    if outlook is None:
        return None
    if view.headcount() < FULL_PARTY:
        pick = answers.menu("roster").first("bring") or answers.menu("recruits").first("hire")
        if pick:
            return pick
    if outlook.level < outlook.road_level and (
        pick := min(answers.menu("hand_in"), key=_usefulness, default=None)
    ):
        return pick
    if pupil := answers.menu("train").first("train_all", "train_one"):
        return answer_in(pupil)
    if pick := tricks.at_home(answers):
        return pick
    if pick := _workshop(answers.menu("workshop"), view):
        return pick
    short = min((Supply.FOOD, Supply.WATER), key=stores.__getitem__)
    if stores[short] < LOW_STORES:
        market = answers.menu("buying")
        rations = (pick for pick in market.all("buy_rations") if pick.details["supply"] is short)
        return (
            answers.first("housekeeping")
            or (
                stores[short] < LOW_STORES / 2 and answers.menu("selling").first("sell_all", "sell")
            )
            or market.first("haggle")
            or next(rations, None)
        )
    return None


def _usefulness(artifact: Pick) -> bool:
    return says(artifact, "perk") or says(artifact, "trick-when")


def _workshop(jobs: Answers, view: ZoneView) -> Pick | None:
    if pick := jobs.first("repair"):
        return pick
    for pick in jobs.all("build"):
        armor = figure(pick, "trait-armor", "amount")
        if armor and armor > 2 + min(view.armor_of(member.id) for member in view.members()):
            return pick
        if says(pick, "vehicle") and not _has_vehicle(view):
            return pick
    return None


def _has_vehicle(view: ZoneView) -> bool:
    return any(fact.topic in topics("vehicle") for item in view.items() for fact in item.facts)


def _appeal(outlook: Outlook | None, goal: Pick) -> float:
    kind = goal.ids[0]
    if outlook is None:
        return -float(goal.details["distance"])
    behind = outlook.road_level - outlook.level - 2 * (outlook.landmarks_left - 1)
    hungry = outlook.days_left < 12
    appeal = {
        "trail": 5,
        "recover": 3 + 2 * behind,
        "supply": 7 if hungry else 2,
        "hunt": 4 if hungry else 1,
    }
    if says(goal, "wins") or says(goal, "opens-the-road"):
        return 99
    return appeal.get(str(kind), 3 if hungry else 1) - float(goal.details["distance"]) / 100
