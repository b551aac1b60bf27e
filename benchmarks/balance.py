"""Measures the balance of a rulebook with the lab's bots. It takes some minutes.

python benchmarks/balance.py zone|klondike [first|campaigns|picks|rules]... [KEY=VALUE]...
"""

import json
import os
import sys
from collections import Counter
from collections.abc import Iterator
from statistics import fmean as mean

from zero_year.campaigns.content import built_in_file
from zero_year.campaigns.start import content_of, make_setup
from zero_year.pacing.bots import BOTS
from zero_year.pacing.run import Run
from zero_year.pacing.runner import run_study
from zero_year.pacing.study import Case, Study, check_case
from zero_year.teaching.reference import rule_ids

SCALE = float(os.environ.get("SCALE", "1"))  # below 1, for a quick look
GROUPS = {
    "attack": "fights",
    **dict.fromkeys(("rot", "radiation"), "Rot or radiation"),
    **dict.fromkeys(("hunger", "thirst", "cold", "sleep"), "privation"),
}
rulebook, *arguments = sys.argv[1:] or sys.exit(__doc__)
settings = dict(argument.split("=") for argument in arguments if "=" in argument)


def runs_of(
    bot: str, count: int, *, campaign: bool = False, journal: bool = False, **start
) -> Iterator[Run]:
    check_case(rulebook, case := Case(bot, settings))
    study = Study(make_setup(rulebook, "lab", **start), (case,), campaign)
    runs = run_study(study, max(1, round(count * SCALE)), jobs=os.cpu_count() or 1, journal=journal)
    return (run for _, run in runs)


def shares(counts: Counter) -> str:
    return ", ".join(f"{key} {count / counts.total():.1%}" for key, count in counts.most_common())


def deaths(runs: list[Run]) -> str:
    causes = sum((run.deaths for run in runs), Counter())
    grouped = Counter(GROUPS.get(cause, "other hazards") for cause in causes.elements())
    return f"{grouped.total()} deaths: {shares(grouped)} ({shares(causes)})"


def first() -> None:
    for bot in os.environ.get("BOTS", "careful reckless").split():
        runs = list(runs_of(bot, 1000))
        print(f"first trip, {bot}: {shares(Counter(run.outcome for run in runs))}; {deaths(runs)}")


def campaigns() -> None:
    for bot in os.environ.get("BOTS", " ".join(BOTS)).split():
        runs = list(runs_of(bot, 200, campaign=True))
        trips = sorted(run.trips for run in runs if run.outcome == "won") or [0]
        print(
            f"campaign, {bot}: {shares(Counter(run.outcome for run in runs))}; "
            f"a median win takes {trips[len(trips) // 2]} trips; {deaths(runs)}"
        )


def parties() -> Iterator[tuple[str, dict]]:
    """The ready party, with every origin changed, or with its last member replaced."""
    content = content_of(make_setup(rulebook))
    if rulebook == "klondike":
        ready = [
            {"name": key, **sheet, "gear": list(content.backgrounds[sheet["background"]].gear)}
            for key, sheet in built_in_file("klondike/gear.toml")["prospectors"].items()
        ]
        for key, background in content.backgrounds.items():
            last = ready[-1] | {"background": key, "gear": list(background.gear)}
            yield key, {"prospectors": [*ready[:-1], last], "pack": ["respirator", "rope"]}
        return
    ready = [
        {"name": key, **sheet}
        for key, sheet in built_in_file("zone/people.toml")["survivors"].items()
    ]
    for key, origin in content.origins.items():
        mutations = ["furnace_gut"] if origin.mutates else []
        yield key, {"survivors": [one | {"origin": key, "mutations": mutations} for one in ready]}
    for key, role in content.roles.items():
        attributes = {"strength": 3, "agility": 3, "wits": 3, "empathy": 3} | {
            role.attribute.value: 5
        }
        skills = {role.skill.value: 3} | dict(
            zip(map(str, role.favours), (2, 2, 2, 1), strict=False)
        )
        last = ready[-1] | {
            "role": key,
            "attributes": attributes,
            "skills": skills,
            "gear": list(role.gear),
        }
        yield key, {"survivors": [*ready[:-1], last]}


def picks() -> None:
    for name, party in parties():
        runs = list(runs_of("careful", 2000, party=party))
        campaigns = list(runs_of("careful", 200, campaign=True, party=party))
        print(
            f"{name:<11} achieved {mean(run.outcome == 'achieved' for run in runs):.1%}, "
            f"deaths {mean(run.deaths.total() for run in runs):.2f}, "
            f"hours {mean(run.seconds / 3600 for run in runs):.1f}, "
            f"finds {mean(run.found for run in runs):.2f}, "
            f"recovery days {mean(run.recovery_days for run in runs):.2f}; "
            f"campaigns won {mean(run.outcome == 'won' for run in campaigns):.0%}"
        )


def rules() -> None:
    cited = Counter()
    for bot in BOTS:
        for run in runs_of(bot, 40, campaign=True, journal=True):
            cited.update(rule for line in run.journal for rule in json.loads(line)["rules"])
    rarest = sorted(rule_ids(rulebook), key=cited.__getitem__)[:6]
    print("rarest rules:", ", ".join(f"{rule} {cited[rule]}" for rule in rarest))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (first, campaigns, picks, rules)}
    for name in [argument for argument in arguments if argument in parts] or parts:
        parts[name]()
