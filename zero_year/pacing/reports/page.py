"""The report as one HTML page, with its plots inside it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import StringIO
from itertools import count

from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from zero_year.pacing.reports.drawings import timeline, trip_map
from zero_year.pacing.reports.order import order_rows
from zero_year.pacing.reports.sections import Bar, Section, comparison, sections, title_of, verdict
from zero_year.pacing.reports.templates import render
from zero_year.pacing.statistics import Figures, Spread
from zero_year.pacing.tally import Tallies
from zero_year.text.voice import Voice

INK, ACCENT = "#3d6b8c", "#c4572e"
STYLE = {
    "svg.hashsalt": "zero-year",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.parse_math": False,
    "font.size": 9,
}


def _plot(number: int, height: float, draw: Callable[[Axes], None]) -> Markup:
    with rc_context(STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=(4.6, height), layout="constrained")
        draw(figure.subplots())
        figure.savefig(
            svg := StringIO(),
            format="svg",
            metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")),
        )
    # Each plot numbers its ids from 1, and a page must not repeat one.
    drawn = svg.getvalue()[svg.getvalue().index("<svg") :]
    return Markup(re.sub(r'\bid="|url\(#|href="#', rf"\g<0>plot{number}-", drawn))


def _bars(bars: Sequence[Bar], axes: Axes) -> None:
    drawn = axes.barh([bar.label for bar in bars], [bar.value for bar in bars], color=INK)
    axes.invert_yaxis()
    ends = [bar.interval[1] if bar.interval else bar.value for bar in bars]
    for patch, bar, end in zip(drawn, bars, ends, strict=True):
        y = patch.get_y() + patch.get_height() / 2
        axes.annotate(bar.note, (end, y), (4, 0), textcoords="offset points", va="center")
        if bar.interval:
            axes.plot(bar.interval, (y, y), color=ACCENT)
    axes.set_xlim(0, max(ends) * 1.55 or 1)
    axes.xaxis.set_visible(False)
    axes.spines["bottom"].set_visible(False)


def _curve(voice: Voice, curve: Sequence[float], axes: Axes) -> None:
    axes.plot([n / (len(curve) - 1) for n in range(len(curve))], curve, color=INK, marker="o")
    axes.set(ylim=(0, 1.05), xlabel=voice.say("lab-axis-trip"))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))


def _histogram(voice: Voice, minutes: Spread, table: Figures, axes: Axes) -> None:
    values, weights = zip(*sorted(minutes.counts.items()), strict=True)
    axes.hist(values, bins=24, weights=weights, color=INK)
    axes.set(xlabel=voice.say("lab-axis-minutes"), ylabel=voice.say("lab-axis-runs"))
    if "limit" in table:
        axes.axvline(table["limit"] - table["overhead"], color=ACCENT, linestyle="--")


def _plots(voice: Voice, section: Section, numbers: Iterator[int]) -> Iterator[Markup]:
    if section.bars:
        yield _plot(next(numbers), 0.3 + 0.28 * len(section.bars), partial(_bars, section.bars))
    if section.curve:
        yield _plot(next(numbers), 1.9, partial(_curve, voice, section.curve))


def render_page(
    voice: Voice, tallies: Tallies, summary: Figures, watch: Callable[[int, int], str]
) -> str:
    cases, numbers, study = [], count(1), tallies.study
    for index, (case, tally) in enumerate(zip(summary["cases"], tallies.cases, strict=True)):
        told = sections(voice, summary, case, partial(watch, index))
        parts = [(section, list(_plots(voice, section, numbers))) for section in told]
        histogram = partial(_histogram, voice, tally.spreads["minutes"], case["table"])
        parts[0][1].insert(0, _plot(next(numbers), 1.9, histogram))
        trip, own = tally.case.trip, voice.for_game(study.setup_of(tally.case, 1))
        cases.append(
            {
                "title": title_of(voice, case),
                "verdict": verdict(voice, case),
                "order": trip and list(order_rows(voice, case)),
                "advice": case["advice"],
                "map": trip and trip_map(own, summary["rulebook"], trip, tally.case.way),
                "timeline": trip and timeline(voice, case),
                "parts": parts,
            }
        )
    rulebook = voice.say(f"rulebook-{summary['rulebook']}")
    return render(
        voice,
        __package__,
        "page.html.jinja",
        title=f"{voice.say('ui-lab')}: {rulebook}",
        seed=summary["seed"],
        cases=cases,
        comparison=comparison(voice, summary) if len(cases) > 1 else None,
        warnings=summary["warnings"],
    )
