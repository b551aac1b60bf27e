"""How a bot weighs the approaches of a scene, from their forecasts."""

from collections.abc import Callable
from math import fsum
from typing import Any

from zero_year.engine.view import View
from zero_year.engine.words import Fact
from zero_year.pacing.answers import Answers, Pick, topics

BRINGING = topics("effect-gift", "effect-meet")
GOAL = 100  # what a trip was for outweighs any price that a scene can ask


def by_effect(worth: dict[str, float]) -> dict[str, float]:
    """The same table, with each effect's `do` turned into the topic of its fact."""
    by_topic = {f"effect-{do}": value for do, value in worth.items()}
    topics(*by_topic)
    return by_topic


def best_approach(
    answers: Answers, view: View, usual_worth: Callable[[Fact], float], *, wary: bool
) -> Pick:
    """The approach with the best expected worth. A bot that is not `wary` ignores costs."""
    wanted = trip.wanted if (trip := view.trip_summary()) else None

    def worth(fact: Fact) -> float:
        is_goal = wanted and fact.topic in BRINGING and wanted in fact.details.values()
        return GOAL if is_goal else usual_worth(fact)

    def expected(pick: Pick) -> float:
        chance, gains, prices, losses = 1.0, 0.0, 0.0, 0.0
        for fact in pick.forecast():
            details: dict[str, Any] = fact.details
            if fact.topic == "check":
                chance = details["chance"]
            elif fact.topic == "else":
                losses = fsum(map(worth, details["facts"]))
            elif value := worth(fact):
                gains, prices = (gains + value, prices) if value > 0 else (gains, prices + value)
        costs = prices + (1 - chance) * losses if wary else 0
        return chance * gains + costs

    return max(answers.picks, key=expected)
