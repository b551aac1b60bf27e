"""A case's figures as a verdict, and as sections of sentences and bars, for any report."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from zero_year.pacing.minutes import clock
from zero_year.pacing.statistics import Figures
from zero_year.text.voice import Voice, percent


class Bar(NamedTuple):
    label: str
    value: float
    note: str
    interval: tuple[float, float] | None = None


class Section(NamedTuple):
    title: str
    lines: list[str]
    bars: Sequence[Bar] = ()
    curve: Sequence[float] = ()


def _within(figures: Figures) -> str:
    return f"{percent(figures['share'])} ({figures['low']:.0%}–{figures['high']:.0%})"


def title_of(voice: Voice, case: Figures) -> str:
    bot = voice.say(f"bot-{case['bot']}")
    parts = [case["name"], "" if case["label"].startswith(bot) else bot, case["label"]]
    return " · ".join([*filter(None, parts), voice.say("lab-runs", runs=case["runs"])])


def verdict(voice: Voice, case: Figures) -> str:
    table, shares = case["table"], case["shares"]
    if "fits" in table:
        time = voice.say(
            "lab-verdict-fits", limit=clock(table["limit"]), share=table["fits"]["share"]
        )
    else:
        time = voice.say(
            "lab-verdict-takes", clock=clock(table["minutes"]["median"] + table["overhead"])
        )
    aim = case["goal"]["aim"] if case["goal"] else "won" if "won" in shares else "none"
    goal = voice.say(
        "lab-verdict-goal", aim=aim, share=(shares.get("won") or shares["achieved"])["share"]
    )
    dies = case["someone_dies"]["share"]
    return f"{time} · {goal} · {voice.say('lab-verdict-dies', share=dies, ever=dies > 0)}"


def _table_lines(voice: Voice, table: Figures) -> Iterator[str]:
    yield voice.say(
        "lab-table-time",
        median=clock(table["minutes"]["median"]),
        p90=clock(table["minutes"]["p90"]),
    )
    if "fits" in table:
        yield voice.say("lab-fits", limit=clock(table["limit"]), share=_within(table["fits"]))
    yield voice.say("lab-overhead", minutes=round(table["overhead"]))
    yield (
        voice.say("lab-profile", name=table["profile"])
        if table["profile"]
        else voice.say("lab-no-profile")
    )


def _largest_first(table: Mapping[str, float]) -> list[tuple[str, float]]:
    return sorted(table.items(), key=lambda item: -item[1])


def sections(
    voice: Voice, summary: Figures, case: Figures, watch: Callable[[int], str]
) -> Iterator[Section]:
    say, table, rulebook = voice.say, case["table"], summary["rulebook"]

    def spread(name: str) -> dict[str, float]:
        return {key: round(value, 1) for key, value in case[name].items()}

    def chance(label: str, figures: Figures) -> Bar:
        return Bar(label, figures["share"], _within(figures), (figures["low"], figures["high"]))

    where = [
        Bar(say(f"lab-minutes-{what}"), minutes, say("time-minutes", n=round(minutes)))
        for what, minutes in _largest_first(table["where"])
    ]
    yield Section(say("lab-table"), list(_table_lines(voice, table)), where)
    yield Section(
        say("lab-outcomes"),
        [
            say(
                "lab-fights",
                a_run=round(sum(case["fights"].values()) / case["runs"], 1),
                **case["fights"],
            )
        ],
        [chance(say(f"lab-outcome-{o}"), f) for o, f in case["shares"].items()],
    )
    deaths = sorted(case["deaths"].items(), key=lambda item: -item[1]["count"])
    yield Section(
        say("lab-deaths"),
        [] if deaths else [say("lab-no-deaths")],
        [chance(say(f"cause-{c}"), f) for c, f in deaths],
    )
    lines = [
        say("lab-hours", **spread("game_hours")),
        say("lab-decisions", **spread("decisions_a_run")),
    ]
    if summary["campaign"]:
        lines.append(say("lab-trips", **spread("trips")))
    hours = [
        Bar(say(f"lab-doing-{what}"), n, say("time-hours", n=round(n, 1)))
        for what, n in _largest_first(case["hours_spent"])
    ]
    yield Section(say("lab-duration"), lines, hours)
    lines = [
        say(f"lab-covers-{rulebook}", **case["covers_90"]),
        say("lab-loot", found=spread("found")["mean"], left=spread("left_behind")["mean"]),
        say(f"lab-exposure-{rulebook}", **spread("exposure")),
    ]
    if case["pushes"]["mean"]:
        pushes, trauma = spread("pushes")["mean"], spread("push_trauma")["mean"]
        lines.append(say("lab-pushes", pushes=pushes, trauma=trauma))
    wants = [
        say("lab-condition-share", what=what, share=share)
        for what, share in case["conditions"].items()
    ]
    lines.append(
        say("lab-conditions", listed=", ".join(wants)) if wants else say("lab-no-conditions")
    )
    if not summary["campaign"]:
        lines.append(say("lab-recovery", **spread("recovery_days")))
    if case["needs_treatment"]:
        lines.append(say("lab-treatment", share=case["needs_treatment"]))
    yield Section(say("lab-costs"), lines)
    pace = say("lab-pace", encounters=round(case["encounters_a_day"], 1), **spread("lull_hours"))
    condition = say("lab-condition", least=min(case["condition"]), last=case["condition"][-1])
    yield Section(say("lab-pacing"), [pace, condition], curve=case["condition"])
    yield Section(
        say("lab-watch"),
        [
            say("lab-typical"),
            watch(case["typical_run"]),
            say("lab-worst"),
            watch(case["worst_run"]),
        ],
    )


def comparison(voice: Voice, summary: Figures) -> list[list[str]]:
    """A table with a heading row: each case, and how it differs from the first."""
    cases = summary["cases"]
    outcomes = [outcome for outcome in cases[0]["outcomes"] if outcome != "returned"]
    rows = [
        [
            "",
            *(voice.say(f"lab-column-{outcome}") for outcome in outcomes),
            voice.say("lab-mean-minutes"),
            voice.say("lab-column-deaths"),
            *[voice.say("lab-column-fits")] * ("fits" in cases[0]["table"]),
        ]
    ]
    for case in cases:
        cells = [percent(case["shares"][outcome]["share"]) for outcome in outcomes] + [
            str(round(case["table"]["minutes"]["mean"]))
        ]
        if against := case.get("against_first"):
            for index, name in enumerate([*outcomes, "minutes"]):
                scale, change = 1 if name == "minutes" else 100, against[name]
                mean, margin = change["mean"] * scale, (change["high"] - change["mean"]) * scale
                cells[index] += f" ({round(mean):+d} ±{margin:.0f})"
        cells.append(percent(case["someone_dies"]["share"]))
        if "fits" in case["table"]:
            cells.append(percent(case["table"]["fits"]["share"]))
        rows.append([case["label"] or voice.say(f"bot-{case['bot']}"), *cells])
    return rows
