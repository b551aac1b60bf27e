"""A simulation's figures as sections of sentences and bars, for the terminal and the page."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from rich.text import Text

from zero_year.pacing.statistics import Figures
from zero_year.text.voice import Voice, percent

BAR, SPARKS = 24, "▁▂▃▄▅▆▇█"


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


def clock(minutes: float) -> str:
    return f"{round(minutes) // 60}:{round(minutes) % 60:02}"


def _within(figures: Figures) -> str:
    return f"{percent(figures['share'])} ({figures['low']:.0%}–{figures['high']:.0%})"


def label_of(voice: Voice, case: Figures, cases: Sequence[Figures]) -> str:
    """Only what tells it from the others."""
    differs = [
        f"{key}={value}"
        for key, value in case["settings"].items()
        if any(c["settings"][key] != value for c in cases)
    ]
    return " ".join([voice.say(f"bot-{case['bot']}"), *differs])


def headline(voice: Voice, case: Figures) -> str:
    table = case["table"]
    times = voice.say(
        "lab-table-time",
        median=clock(table["minutes"]["median"]),
        p90=clock(table["minutes"]["p90"]),
    )
    if "fits" not in table:
        return times[0].upper() + times[1:]
    fits = voice.say("lab-fits", limit=clock(table["limit"]), share=table["fits"]["share"])
    return f"{fits}; {times}"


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
        Bar(
            say(f"lab-minutes-{what}"),
            minutes,
            say("lab-minutes-each", total=round(minutes), each=table["assumptions"][what]),
        )
        for what, minutes in _largest_first(table["where"])
    ]
    yield Section(say("lab-table"), [headline(voice, case), say("lab-assumptions")], where)
    yield Section(
        say("lab-outcomes"),
        [],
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
    if not summary["campaign"]:
        lines.append(say("lab-recovery", **spread("recovery_days")))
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
            *(voice.say(f"lab-outcome-{outcome}") for outcome in outcomes),
            voice.say("lab-mean-minutes"),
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
        rows.append([label_of(voice, case, cases), *cells])
    return rows


def report_lines(
    voice: Voice, summary: Figures, watch: Callable[[int, int], str]
) -> Iterator[Text]:
    cases = summary["cases"]
    for index, case in enumerate(cases):
        yield Text(
            f"{label_of(voice, case, cases)} · {voice.say('lab-runs', runs=case['runs'])}",
            "bold reverse",
        )
        for section in sections(voice, summary, case, partial(watch, index)):
            yield Text(section.title, "bold yellow")
            yield from (Text(f"  {line}") for line in section.lines)
            column = max((len(bar.label) for bar in section.bars), default=0)
            most = (
                1
                if any(bar.interval for bar in section.bars)
                else max((bar.value for bar in section.bars), default=1)
            )
            for bar in section.bars:
                filled = ceil(BAR * bar.value / (most or 1))
                yield Text.assemble(
                    f"  {bar.label:<{column}} ",
                    ("▇" * filled, "cyan"),
                    ("·" * (BAR - filled), "dim"),
                    f" {bar.note}",
                )
            if section.curve:
                heights = (
                    max(0, round((value - 0.5) * 2 * (len(SPARKS) - 1))) for value in section.curve
                )
                yield Text.assemble(
                    "  ", ("".join(SPARKS[h] * 3 for h in heights), "green"), " 50–100%"
                )
        yield Text()
    if len(cases) > 1:
        yield Text(voice.say("lab-comparison"), "bold yellow")
        rows = comparison(voice, summary)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield from (Text("  " + "  ".join(map(str.ljust, row, widths)).rstrip()) for row in rows)
