"""Measures the Zone's choices on paired seeds: how many there are, and whether they matter.

python benchmarks/zone_choices.py [prompts|arc|rules|styles|starts]... [KEY=VALUE]...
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

CAMPAIGNS = round(400 * float(os.environ.get("SCALE", "1")))  # below 1, for a quick look
MOST_DECISIONS = 5000
PARTS = ("prompts", "arc", "rules", "styles", "starts")
RULES = [
    *({"bot.encounters": rule} for rule in ("menace", "sneak", "fight")),
    *({"bot.spots": rule} for rule in ("richest", "lair", "no_lair")),
    {"bot.ways": "quickest"},
]
STYLES = [{"bot.style": style} for style in ("quiet", "violent", "greedy")]
STARTS, RUNGS = starts_of("zone")
HARDER = [
    *({"zone.start": start} for start in STARTS[1:]),
    *({"zone.rung": str(rung)} for rung in range(1, len(RUNGS) + 1)),
]
SETTINGS = dict(argument.split("=") for argument in sys.argv[1:] if "=" in argument)


class Campaign(NamedTuple):
    ending: str
    trips: list[Counter]  # each trip's prompts by topic, with the stay at home before it
    answers: Counter
    events: Counter
    scenes: set[str]
    chronicle: list


def play(habits: dict[str, str], number: int) -> Campaign:
    case = Case("careful", SETTINGS | habits)
    run = Playthrough(Study(make_setup("zone", "choices"), (case,), True), case, number)
    trips, answers, events = [Counter()], Counter(), Counter()
    scenes = set()
    packed = Counter()  # the rations that are left of those that the party set out with
    while not run.outcome and run.done < MOST_DECISIONS:
        topic, key = run.game.question.topic, run.next_key
        trips[-1][topic] += 1
        answers[topic, key.partition(":")[0]] += 1
        run.step()
        tags = [tag_of(event) for _, event, _ in run.world.news]
        events.update(tags)
        if "set_out" in tags:
            packed = Counter(run.world.supplies)
        for _, event, _ in run.world.news:
            if tag_of(event) == "rations_used":
                packed[event.supply] -= event.amount
            elif tag_of(event) == "scene_opened":
                scenes.add(event.scene.key)
        if "came_home" in tags:
            events["ate_more"] += min(packed.values()) < 0
            trips.append(Counter())
    trips = [trip for trip in trips if trip]
    return Campaign(run.game.ending, trips, answers, events, scenes, run.game.chronicle)


def campaigns(habits: dict[str, str]) -> list[Campaign]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(play, habits), range(CAMPAIGNS), chunksize=10))


def wins(played: list[Campaign]) -> float:
    return mean(campaign.ending == "won" for campaign in played)


def prompts(played: list[Campaign]) -> None:
    trips = [trip for campaign in played for trip in campaign.trips]
    pushes = median(trip["push"] + trip["group_push"] for trip in trips)
    print(
        f"prompts in a median expedition: {median(t.total() for t in trips)}, {pushes} on pushing"
    )
    answers = sum((campaign.answers for campaign in played), Counter())
    for topic, count in sum(trips, Counter()).most_common():
        given = [f"{v} {n / count:.0%}" for (t, v), n in answers.most_common() if t == topic]
        print(f"  {topic:<15}{count / len(trips):5.1f}  {', '.join(given[:7])}")
    crowded = mean(trip["overloaded"] > 0 for trip in trips)
    print(f"trips that leave something behind for want of room: {crowded:.0%}")
    events = sum((campaign.events for campaign in played), Counter())
    short = events["ate_more"] / events["came_home"]
    print(f"trips that eat more than they set out with: {short:.0%}")
    shown = "explored spot_worked haul_lost fight_began outpost_made hunter_roused hunter_caught_up"
    shown += " need_met need_missed goal_lost artifact_found ran_short died"
    print("a trip:", ", ".join(f"{tag} {events[tag] / len(trips):.2f}" for tag in shown.split()))


def arc(played: list[Campaign]) -> None:
    """A campaign's scenes are compared with those of the one before it."""
    whole = [campaign for campaign in played if campaign.ending in ("won", "scattered")]
    for name, some in (("all", played), ("whole", whole)):
        again = mean(len(a.scenes & b.scenes) / len(b.scenes) for a, b in pairwise(some))
        shown = mean(len(campaign.scenes) for campaign in some)
        print(f"{name} campaigns: {shown:.0f} scenes, and {again:.0%} were in the one before")
    entries = [entry for campaign in whole for entry in campaign.chronicle]
    ends = [entry.numbers for entry in entries if entry.topic.startswith("exodus-")]
    out, through = (mean(end[key] for end in ends) for key in ("set_out", "people"))
    print(
        f"the exodus: {wins(whole):.0%} won; {out:.0f} people set out, and {through:.0f} are left"
    )
    won = (campaign.chronicle for campaign in whole if campaign.ending == "won")
    crises = Counter(sum(entry.topic == "crisis" for entry in entries) for entries in won)
    print("crises in an exodus that is won:", dict(sorted(crises.items())))
    topics = Counter(entry.topic for entry in entries)
    shown = "talent mutated trait died artifact handed-in homecoming feeling-friend crisis"
    counts = (f"{topic} {topics[topic] / len(whole):.1f}" for topic in shown.split())
    print("a whole campaign:", ", ".join(counts))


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
    variants = {"rules": RULES, "styles": STYLES, "starts": HARDER}
    for habits in (habits for part in parts for habits in variants.get(part, ())):
        share = wins(campaigns(habits))
        name = "=".join(*habits.items())
        print(
            f"{name:<24} wins {share:.1%} ({100 * (share - wins(played)):+.1f} points)", flush=True
        )


if __name__ == "__main__":
    main()
