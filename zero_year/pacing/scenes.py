"""How a bot weighs the approaches of a scene, from their forecasts."""

from collections.abc import Callable

from zero_year.engine.words import Fact
from zero_year.pacing.asked import Asked, Pick


def best_approach(asked: Asked, worth: Callable[[Fact], float], *, wary: bool) -> Pick:
    def expected(pick: Pick) -> float:
        chance, total = pick.figure("check", default=1), 0.0
        for fact in pick.option.forecast():
            losses = fact.details["facts"] if fact.topic == "else" else ()
            assert isinstance(losses, tuple)
            value = worth(fact)
            total += value * chance if value > 0 else value * wary
            total += (1 - chance) * wary * sum(worth(f) for f in losses if isinstance(f, Fact))
        return round(total, 9)  # so that a tie is a tie on every Python version

    return max(asked, key=expected)
