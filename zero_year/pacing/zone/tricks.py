"""When the Zone's bot uses a talent or an artifact's trick."""

from math import fsum

from zero_year.pacing.answers import Answers, Pick, figure, says
from zero_year.pacing.zone.worth import effect_worth
from zero_year.zone.view.party_view import ZoneView


def tricks_of(answers: Answers) -> list[Pick]:
    return [*answers.all("trick"), *answers.menu("tricks")]


def plain_worth(pick: Pick) -> float:
    """Of the effects that are worth the same wherever they come."""
    worths = [effect_worth(fact) for fact in pick.forecast()]
    chance = figure(pick, "check", default=1)
    return fsum(worth * chance if worth > 0 else worth for worth in worths)


def at_home(answers: Answers) -> Pick | None:
    return next(iter(tricks_of(answers)), None)


def in_the_field(answers: Answers, view: ZoneView) -> Pick | None:
    goal = view.goal_summary()
    if goal and not goal.done and goal.seconds_left is not None:
        return None
    for pick in tricks_of(answers):
        # Harm to everyone is slept off, so it counts for less than it does in a scene.
        slept_off = 7 * says(pick, "effect-harm") * (view.summary().health == 1)
        if plain_worth(pick) + slept_off > 0.5 and not says(pick, "rot"):
            return pick
    return None


def in_a_search(answers: Answers, best: Pick, haul: float) -> Pick | None:
    """A trick that would make the best spot safer or surer, or would leave time for another."""
    comes, chance = figure(best, "comes"), figure(best, "chance", default=1)
    for pick in tricks_of(answers):
        helps = (
            (figure(pick, "effect-lure", "amount") > 0 and comes > 0.3)
            or (says(pick, "effect-stash") and comes * haul > 3)
            or (says(pick, "effect-force") and says(best, "way-in") and chance < 0.7)
            or (says(pick, "effect-linger") and says(best, "yields") and comes < 0.1)
        )
        if helps:
            return pick
    return None


def in_a_fight(answers: Answers, view: ZoneView, theirs: int) -> Pick | None:
    for pick in tricks_of(answers):
        if view.summary().health < 0.75 if says(pick, "effect-restore") else theirs > 7:
            return pick
    return None
