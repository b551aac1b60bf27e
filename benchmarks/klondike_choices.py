"""Measures the Klondike's choices on paired seeds: how many there are, and whether they matter.

python benchmarks/klondike_choices.py [prompts|arc|rules|starts]... [KEY=VALUE]...
"""

import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from statistics import fmean as mean
from statistics import median
from typing import NamedTuple

from zero_year.campaigns.start import make_setup, starts_of
from zero_year.engine.stored import tag_of
from zero_year.pacing.playthrough import Playthrough
from zero_year.pacing.study import Case, Study

CAMPAIGNS = round(200 * float(os.environ.get("SCALE", "1")))  # below 1, for a quick look
MOST_DECISIONS = 5000
PARTS = ("prompts", "arc", "rules", "starts")
RULES = [
    *({"bot.loot": rule} for rule in ("prize", "all")),
    *({"bot.obstacles": rule} for rule in ("rush", "round")),
    *({"bot.seconds": rule} for rule in ("always", "never")),
    {"bot.ways": "quickest"},
]
STARTS = [{"klondike.start": start} for start in starts_of("klondike")[0][1:]]
SETTINGS = dict(argument.split("=") for argument in sys.argv[1:] if "=" in argument)
# Exploring, bolts, picking up, waiting and leaving.
CHORES = ("explore", "sound", "fetch", "take_all", "stand_still", "go_out", "seek_out")


class Campaign(NamedTuple):
    ending: str
    trips: list[Counter]  # each trip's prompts by topic, with the stay at home before it
    answers: Counter
    events: Counter
    scenes: set[str]
    first_takings: int
    deaths: Counter
    visits: list[int]  # the damage taken on each


def verb_of(key: str) -> str:
    """Heading for the way out is leaving, and heading for a glint is a choice among glints."""
    verb, _, ids = key.rpartition("/")[2].partition(":")
    return "seek_out" if verb == "seek" and ids == "0" else verb


def play(habits: dict[str, str], number: int) -> Campaign:
    case = Case("careful", SETTINGS | habits)
    run = Playthrough(Study(make_setup("klondike", "choices"), (case,), True), case, number)
    trips, answers, events, deaths = [Counter()], Counter(), Counter(), Counter()
    scenes, takings, visits, inside = set(), 0, [], False
    while not run.outcome and run.done < MOST_DECISIONS:
        topic = run.game.question.topic
        trips[-1][topic] += 1
        answers[topic, verb_of(run.next_key)] += 1
        run.step()
        for _, event, _ in run.world.news:
            events[tag := tag_of(event)] += 1
            if tag == "scene_opened":
                scenes.add(event.scene.key)
            elif tag == "came_home":
                trips.append(Counter())
            elif tag in ("contract_paid", "cashed_in") and events["set_out"] == 1:
                takings += getattr(event, "pay", 0) or event.money
            elif tag == "perished":
                deaths[str(event.cause)] += 1
            elif tag in ("went_in", "came_out"):
                inside = tag == "went_in"
                visits += [0] * inside
            elif tag == "damage_taken" and inside:
                visits[-1] += event.amount
    trips = [trip for trip in trips if trip]
    return Campaign(run.game.ending, trips, answers, events, scenes, takings, deaths, visits)


def campaigns(habits: dict[str, str]) -> list[Campaign]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(play, habits), range(CAMPAIGNS), chunksize=5))


def wins(played: list[Campaign]) -> float:
    return mean(campaign.ending == "won" for campaign in played)


def prompts(played: list[Campaign]) -> None:
    trips = [trip for campaign in played for trip in campaign.trips]
    answers = sum((campaign.answers for campaign in played), Counter())
    in_sites = Counter()
    for (topic, verb), count in answers.items():
        in_sites[verb] += count if topic == "visit" else 0
    chores = sum(in_sites[verb] for verb in CHORES) / answers.total()
    print(
        f"prompts in a median expedition: {median(trip.total() for trip in trips)}; chores "
        f"{chores:.0%}, or {chores + in_sites['seek'] / answers.total():.0%} counting the glints"
    )
    for topic, count in sum(trips, Counter()).most_common():
        given = [f"{v} {n / count:.0%}" for (t, v), n in answers.most_common() if t == topic]
        print(f"  {topic:<15}{count / len(trips):5.1f}  {', '.join(given[:11])}")
    events = sum((campaign.events for campaign in played), Counter())
    shown = "went_in surge_began fight_began passed_out rival_beaten rival_won emission_struck"
    shown += " went_without lesson_taken treated payment_missed"
    print("a trip:", ", ".join(f"{tag} {events[tag] / len(trips):.2f}" for tag in shown.split()))
    visits = [damage for campaign in played for damage in campaign.visits]
    print(f"visits that cost health: {mean(damage > 0 for damage in visits):.0%}")


def arc(played: list[Campaign]) -> None:
    """A campaign's scenes are compared with those of the one before it."""
    whole = [campaign for campaign in played if campaign.ending == "won"]
    for name, some in (("all", played), ("won", whole)):
        again = mean(
            len(a.scenes & b.scenes) / len(b.scenes) for a, b in pairwise(some) if b.scenes
        )
        shown = mean(len(campaign.scenes) for campaign in some)
        print(f"{name} campaigns: {shown:.0f} scenes, and {again:.0%} were in the one before")
    print(f"a first trip takes in {median(campaign.first_takings for campaign in played)} chits")
    deaths = sum((campaign.deaths for campaign in played), Counter())
    causes = ", ".join(f"{cause} {n / deaths.total():.0%}" for cause, n in deaths.most_common())
    print(f"{deaths.total() / len(played):.1f} deaths a campaign: {causes}")


def main() -> None:
    parts = [part for part in sys.argv[1:] if "=" not in part] or PARTS
    played = campaigns({})
    lengths = [len(campaign.trips) for campaign in played if campaign.ending == "won"] or [0]
    endings = dict(Counter(campaign.ending for campaign in played))
    print(
        f"careful wins {wins(played):.1%}, in a median of {median(lengths)} expeditions: {endings}"
    )
    if "prompts" in parts:
        prompts(played)
    if "arc" in parts:
        arc(played)
    variants = {"rules": RULES, "starts": STARTS}
    for habits in (habits for part in parts for habits in variants.get(part, ())):
        share = wins(campaigns(habits))
        name = "=".join(*habits.items())
        print(
            f"{name:<26} wins {share:.1%} ({100 * (share - wins(played)):+.1f} points)", flush=True
        )


if __name__ == "__main__":
    main()
