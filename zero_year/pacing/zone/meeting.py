"""How the Zone's bot meets creatures."""

from zero_year.pacing.answers import Answers, Pick, figure, says
from zero_year.pacing.habits import Habits
from zero_year.pacing.zone.tricks import plain_worth
from zero_year.pacing.zone.worth import Wants
from zero_year.zone.schema.enums import Loot, Supply
from zero_year.zone.view.party_view import ZoneView

A_POINT, AN_OUTPOST, SURPRISE, A_HUNTER = 1.3, 1.5, 2, 3
LOOT_OF = {Supply.FOOD: Loot.FOOD, Supply.WATER: Loot.WATER}


def fight_worth(pick: Pick, view: ZoneView, wants: Wants) -> float:
    """Each point of harm counts for more in a hard fight, and for a party that is hurt."""
    harm, spoils = figure(pick, "fight-harm", "harm"), pick.fact("spoils")
    cost = harm * A_POINT * (1 + harm / 10) / view.summary().health ** 3 * wants.style.caution
    gain = wants.of(spoils["loot"], spoils["amount"]) * 0.8 if spoils else 0
    return gain + AN_OUTPOST * says(pick, "outpost") + wants.style.blood - cost


def weigh(pick: Pick, fighting: float, wants: Wants) -> float:
    """What an answer to creatures is worth, where a fight is worth `fighting`."""
    if pick.verb == "fight":
        return fighting
    chance = figure(pick, "check")
    match pick.verb:
        case "ambush":
            return fighting + chance * SURPRISE - (1 - chance) * SURPRISE
        case "sneak" | "talk":
            return (1 - chance) * (fighting - SURPRISE * says(pick, "stake-ambush"))
        case "menace":
            return (1 - chance) * (fighting - SURPRISE) - chance * figure(pick, "grudge") * A_HUNTER
        case "pay":
            loot = LOOT_OF.get(pick.details["supply"], Loot.BULLETS)
            return -0.5 - wants.of(loot, pick.details["amount"]) * 1.5
        case "trick":
            chance = figure(pick, "check", default=1)
            return (
                plain_worth(pick)
                + 2 * chance * says(pick, "effect-spoils")
                + (1 - chance) * fighting
            )
    return -9


def meet(answers: Answers, view: ZoneView, habits: Habits) -> Pick | None:
    if habits.encounters != "weigh":
        return answers.first(
            *{"fight": ["ambush"]}.get(habits.encounters, []), habits.encounters, "fight"
        )
    fight = answers.first("fight")
    assert fight is not None
    if "fight-harm" in fight.facts:
        wants = Wants(view, habits)
        fighting = fight_worth(fight, view, wants)
        picks = [*answers.picks, *answers.menu("tricks")]
        best: Pick | None = max(picks, key=lambda pick: weigh(pick, fighting, wants))
    else:  # at a table a fight wins nothing, so the likeliest way round it is best
        best = max(
            answers.all("sneak", "talk", "menace"), key=lambda p: figure(p, "check"), default=None
        )
        if not (
            best
            and ((best.verb == "talk" and answers.first("size_up")) or figure(best, "check") > 0.55)
        ):
            best = answers.first("pay") or best or fight
    return (answers.first("size_up") or best) if best and best.verb == "talk" else best
