"""A bot of one's own: it pushes whenever the odds are even, and leaves the rest to `careful`."""

from collections import Counter

import zero_year


def gambler(game: zero_year.Game) -> str | None:
    if game.topic != "push":
        return None
    push = next(choice for choice in game.choices() if choice.key == "push")
    return push.key if (push.chance or 0) >= 0.5 and game.status().health > 0.7 else "accept"


endings = Counter(
    zero_year.start("zone", seed=f"gambler {number}", mode="single").play(gambler)
    for number in range(10)
)
for ending, count in endings.most_common():
    print(ending, count)
