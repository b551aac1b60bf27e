"""The report as one HTML page, with its plots inside it."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from importlib.resources import files
from io import StringIO
from itertools import count

from jinja2 import Environment
from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from zero_year.pacing.meter import Run
from zero_year.pacing.report import Bar, comparison, label_of, sections
from zero_year.pacing.statistics import Figures, minutes_of
from zero_year.pacing.study import Study
from zero_year.text.spacing import glued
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


def _histogram(voice: Voice, minutes: list[float], limit: int | None, axes: Axes) -> None:
    axes.hist(minutes, bins=24, color=INK)
    axes.set(xlabel=voice.say("lab-axis-minutes"), ylabel=voice.say("lab-axis-runs"))
    if limit:
        axes.axvline(limit, color=ACCENT, linestyle="--")


def _kept_together(value: object) -> object:
    """A command is left as it is, so that it can be copied."""
    return glued(value) if type(value) is str and "zero-year " not in value else value


def render_page(
    voice: Voice,
    study: Study,
    results: Sequence[list[Run]],
    summary: Figures,
    watch: Callable[[int, int], str],
) -> str:
    cases, numbers = [], count(1)
    for index, (case, runs) in enumerate(zip(summary["cases"], results, strict=True)):
        parts, rates = [], study.cases[index].minutes
        for section in sections(voice, summary, case, partial(watch, index)):
            plots = (
                [_plot(next(numbers), 0.3 + 0.28 * len(section.bars), partial(_bars, section.bars))]
                if section.bars
                else []
            )
            plots += (
                [_plot(next(numbers), 1.9, partial(_curve, voice, section.curve))]
                if section.curve
                else []
            )
            parts.append((section, plots))
        minutes = [minutes_of(run, rates) for run in runs]
        parts[0][1].insert(
            0,
            _plot(
                next(numbers), 1.9, partial(_histogram, voice, minutes, case["table"].get("limit"))
            ),
        )
        label = label_of(voice, case, summary["cases"])
        title = f"{label} · {voice.say('lab-runs', runs=case['runs'])}"
        cases.append({"title": title, "headline": parts[0][0].lines.pop(0), "parts": parts})
    template = (files("zero_year.pacing") / "page.html.jinja").read_text("utf-8")
    return (
        Environment(autoescape=True, finalize=_kept_together)
        .from_string(template)
        .render(
            say=voice.say,
            language=voice.language,
            rulebook=voice.say(f"rulebook-{summary['rulebook']}"),
            seed=summary["seed"],
            cases=cases,
            comparison=comparison(voice, summary) if len(cases) > 1 else None,
        )
    )
