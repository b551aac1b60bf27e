"""Which way the Klondike's bot takes, where it has a choice."""

from zero_year.klondike.view.party_view import KlondikeView
from zero_year.pacing.answers import Answers, Pick, figure, says
from zero_year.pacing.habits import Habits

# What each is worth, in hours of walking.
A_MILLISIEVERT, A_CHIT, THIRST = 0.06, 0.03, 15
NIGHT_OUT = 120  # mSv, from which it is better to lose the rest of the day


def _hours(way: Pick) -> float:
    rolled = figure(way, "takes", "seconds") / 3600
    return figure(way, "about-hours", "hours") or figure(way, "route-dice", "hours") or rolled


def _cost(way: Pick) -> float:
    dose = figure(way, "way-dose", "dose") + figure(way, "ground", "dose")
    rumour = figure(way, "rumoured", "worth") * figure(way, "rumoured", "chance")
    dry = says(way, "runs-out") + says(way, "lack-harms")
    late = says(way, "rival-first") + 3 * says(way, "ruin")
    return _hours(way) + dose * A_MILLISIEVERT - rumour * A_CHIT + THIRST * (dry + late)


def choose_way(
    answers: Answers, view: KlondikeView, goal: int | None, habits: Habits
) -> Pick | None:
    """The way to a contract's place or, with no `goal`, home."""
    if goal is None and (pick := answers.first("go_in")):
        return pick
    first = next((one.place for one in view.open_goals()), None)
    usual = answers.first(
        "go_home" if goal is None else "to_goal" if goal == first else "to_second"
    )
    if usual is None:
        return None
    others = (
        way for way in answers.all("other_way") if way.details["place"] == usual.details["place"]
    )
    ways = [usual, *others]
    if habits.ways == "quickest":
        return min(ways, key=_hours)
    way = min(ways, key=_cost) if len(ways) > 1 else usual
    if habits.wary and figure(way, "night-out", "dose") > NIGHT_OUT:
        camp = answers.all("make_camp")[0]
        if (
            figure(camp, "ground", "dose") < figure(way, "night-out", "dose") / 2
            and view.moment().worked
        ):
            return camp
    shelter = answers.first("sit_out") if habits.wary else None
    caught = figure(way, "caught-out", "likely") or says(way, "grave-dose")
    exposed = shelter and figure(shelter, "takes", "seconds") < 4 * 3600 and caught
    return shelter if exposed else way
