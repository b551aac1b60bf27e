"""What the Klondike's bot does in camp."""

from zero_year.engine.clock import DAY
from zero_year.klondike.schema.enums import PHYSICAL
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.values import Outlook
from zero_year.pacing.answers import Answers, Pick, figure, inside, says
from zero_year.pacing.habits import Habits
from zero_year.pacing.klondike.travelling import A_MILLISIEVERT

SICK = 450  # mSv, from which a week in the clinic is worth it
RESERVE = 120  # chits, for the next kit
AN_HOUR = 30  # chits, that a detour for a second contract must earn
FIT = 300  # mSv, up to which the party is good for a longer trip


def in_camp(answers: Answers, view: KlondikeView, habits: Habits) -> Pick | None:
    if (debt := view.outlook()) and (pick := _business(answers, view, debt, habits)):
        return pick
    if view.spare_kg() < 0 and not all(member.unconscious for member in view.members()):
        return lighten(answers, view)
    rest = answers.first("rest_day", "wait")
    if rest is answers.picks[0] and (view.moment().worked or (habits.wary and _healable(view) > 6)):
        return rest
    if view.goal() is None and (contracts := answers.menu("contracts").picks):
        return max(contracts, key=_appeal)
    if len(view.goals()) == 1 and (pick := _second(answers, view, habits)):
        return pick
    return _cans(answers, view) or answers.first("buy_kit", "set_out") or rest


def _second(answers: Answers, view: KlondikeView, habits: Habits) -> Pick | None:
    """It is worth the risk to a fit party that cannot yet meet the next payment."""

    def rate(offer: Pick) -> float:
        hours, dose = figure(offer, "adds-hours", "hours"), figure(offer, "adds-hours", "dose")
        return _appeal(offer, 1) / (4 + hours + dose * A_MILLISIEVERT)

    debt, weighs = view.outlook(), habits.seconds == "weigh"
    short = debt is not None and view.pack().money <= (debt.payment or 0)
    if habits.seconds == "never" or (weighs and not (short and view.summary().exposure <= FIT)):
        return None
    best = max(answers.menu("second_contract").all("contract"), key=rate, default=None)
    return best if best and (not weighs or rate(best) >= AN_HOUR) else None


def _cans(answers: Answers, view: KlondikeView) -> Pick | None:
    """A long trip needs more water than the flasks hold."""
    set_out = answers.first("set_out")
    cans = sum(any(fact.topic == "trait-canteen" for fact in item.facts) for item in view.items())
    if set_out and cans < min(2, figure(set_out, "needs-days", "days") - 3):
        return next((p for p in answers.menu("shop").all("buy") if says(p, "trait-canteen")), None)
    return None


def _healable(view: KlondikeView) -> int:
    return sum(
        sum(m.full.values()) - sum(m.now.values()) - sum(m.locked.values()) for m in view.members()
    )


def _appeal(contract: Pick, routes: float = 0) -> float:
    if says(contract, "clears-debt"):
        return 10**6
    pay = figure(contract, "pays", "money") + 150 * says(contract, "reward")
    pay *= 0.7 if says(contract, "burden") else 0.8 if says(contract, "hurried") else 1
    return pay / (routes or 1 + figure(contract, "routes", "count"))


def _business(answers: Answers, view: KlondikeView, debt: Outlook, habits: Habits) -> Pick | None:
    if pick := answers.menu("selling").first("sell_salvage", "sell"):
        return pick
    if pick := best_hand(answers.menu("crew"), view):
        return pick
    if view.goal() or not (debt.fulfilled or view.summary().exposure > SICK):
        return None
    members = view.members()
    last_trip = debt.fulfilled >= debt.for_key
    owed = debt.payment if debt.payment and (debt.due_in < 5 * DAY or debt.arrears) else 0
    spare = view.pack().money - owed - RESERVE
    if not habits.wary:
        return _armor(answers.menu("shop"), view)
    sick = sum(member.dose > SICK for member in members)
    for pick in answers.menu("clinic").all("treat"):
        if pick.ids[0] == sick and debt.days_left > 16 and figure(pick, "costs", "money") < spare:
            return pick
    shop = answers.menu("shop")
    if pick := shop.first("repair"):
        return pick
    least = min(member.protection for member in members)
    suits = [
        p
        for p in shop.all("buy")
        if figure(p, "trait-protection", "amount") >= least + 30 and p.details["price"] <= spare
    ]
    if suits:
        return shop.first("haggle") or min(suits, key=lambda pick: pick.details["price"])
    if spare > 250 and (pick := _lesson(answers.menu("training"), view)):
        return pick
    if debt.fulfilled == debt.for_key - 1 and spare > 0 and len(view.roads()) < 30:
        return next((pick for pick in shop.all("buy") if says(pick, "effect-sketch")), None)
    drugs = (pick for pick in answers.menu("supplies") if says(pick, "drug"))
    wanted = len(members) * (8 if last_trip else debt.fulfilled // 2)
    return next(
        (
            p
            for p in drugs
            if figure(p, "in-pack", "count") < wanted and p.details["price"] < spare + RESERVE / 2
        ),
        None,
    )


def _lesson(pupils: Answers, view: KlondikeView) -> Pick | None:
    """The Guide learns the way, and the others what helps in a site."""
    guide = next((member.id for member in view.members() if member.guide), 0)
    for pupil in pupils.all("pupil"):
        lessons = inside(pupil).all("lesson")
        wanted = ("navigation", "vigilance") if pupil.ids[0] == guide else ("stealth", "medicine")
        timely = (
            p
            for p in lessons
            if says(p, "trait-surge") or says(p, "trait-hush") or says(p, "trait-watch")
        )
        skills = (p for p in lessons if p.ids[0] in wanted)
        if pick := (None if pupil.ids[0] == guide else next(timely, None)) or next(skills, None):
            return pick
    return None


def _armor(shop: Answers, view: KlondikeView) -> Pick | None:
    """A crew that walks through distortions dresses for it, whatever it owes."""
    owned, spare = {item.name for item in view.items()}, view.pack().money - RESERVE
    suits = [
        pick
        for pick in shop.all("buy")
        if (says(pick, "ward") or says(pick, "trait-full_armor"))
        and pick.details["item"] not in owned
        and pick.details["price"] <= spare
    ]
    return max(suits, key=lambda pick: pick.details["price"], default=None)


def best_hand(answers: Answers, view: KlondikeView) -> Pick | None:
    def vigour(hand: Pick) -> int:
        return sum(view.sheet(int(hand.ids[0])).member.full[stat] for stat in PHYSICAL)

    return max(answers.all("hire"), key=vigour, default=None)


def lighten(answers: Answers, view: KlondikeView) -> Pick | None:
    """Leave whatever is worth least for its weight."""
    pack = answers.menu("pack")
    prize = trip.prize if (trip := view.trip_summary()) else None
    finds = [
        pick for pick in pack.all("item") if says(pick, "worth") and pick.details["item"] != prize
    ]
    if worst := min(
        finds,
        key=lambda p: figure(p, "worth", "money") / (0.1 + figure(p, "kg", "kg")),
        default=None,
    ):
        return inside(worst).first("leave")
    return pack.first("dump_heap", "dump") or inside(pack.picks[0]).first("leave")
