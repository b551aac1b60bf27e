"""The report as lines of text."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from textwrap import wrap

from rich.cells import cell_len
from rich.text import Text

from zero_year.pacing.reports.order import order_rows
from zero_year.pacing.reports.sections import Section, comparison, sections, title_of, verdict
from zero_year.pacing.statistics import Figures
from zero_year.text.voice import Voice

BAR, SPARKS = 24, "▁▂▃▄▅▆▇█"
WIDTH, WIDEST_NAME = 76, 20  # so that it fits a framed page at 80 columns
HEADING = "bold yellow"


def paragraph(text: str, first: str = "  ", style: str = "") -> Iterator[Text]:
    lines = wrap(
        text,
        WIDTH,
        initial_indent=first,
        subsequent_indent=" " * len(first),
        break_long_words=False,
        break_on_hyphens=False,
    )
    return (Text(line, style) for line in lines)


def columns(rows: Sequence[Sequence[str]], name: int = 0) -> Iterator[Text]:
    """The first row is the heading. A long `name` has a line to itself, and is never cut."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    if sum(widths) + 2 * len(widths) > WIDTH:
        widths[name] = max(width for row in rows if (width := cell_len(row[name])) <= WIDEST_NAME)
    for number, row in enumerate(rows):
        cells, style = list(row), "" if number else "dim"
        if cell_len(cells[name]) > widths[name]:
            yield Text(_joined(cells[: name + 1], widths), style)
            cells[: name + 1] = [""] * (name + 1)
        yield Text(_joined(cells, widths), style)


def _joined(cells: Sequence[str], widths: Sequence[int]) -> str:
    padded = (
        cell + " " * (width - cell_len(cell)) for cell, width in zip(cells, widths, strict=False)
    )
    return ("  " + "  ".join(padded)).rstrip()


def _section(section: Section) -> Iterator[Text]:
    yield Text(section.title, HEADING)
    for line in section.lines:  # a command is left whole, so that it can be copied
        yield from [Text(f"  {line}")] if line.startswith("zero-year") else paragraph(line)
    column = max((len(bar.label) for bar in section.bars), default=0)
    are_shares = any(bar.interval for bar in section.bars)
    most = 1 if are_shares else max((bar.value for bar in section.bars), default=1)
    for bar in section.bars:
        filled = ceil(BAR * bar.value / (most or 1))
        yield Text.assemble(
            f"  {bar.label:<{column}} ",
            ("▇" * filled, "cyan"),
            ("·" * (BAR - filled), "dim"),
            f" {bar.note}",
        )
    if section.curve:
        heights = (max(0, round((value - 0.5) * 2 * (len(SPARKS) - 1))) for value in section.curve)
        yield Text.assemble("  ", ("".join(SPARKS[h] * 3 for h in heights), "green"), " 50–100%")


def _opening(voice: Voice, case: Figures) -> Iterator[Text]:
    yield Text(title_of(voice, case), "bold reverse")
    yield Text(verdict(voice, case), "bold")
    if case["places"]:
        yield from (line[2:] for line in columns(list(order_rows(voice, case)), name=1))
    if case["advice"]:
        yield Text(voice.say("lab-advice"), HEADING)
        for line in case["advice"]:
            yield from paragraph(line, "- ")


def warning_lines(voice: Voice, warnings: Sequence[str]) -> Iterator[Text]:
    if warnings:
        yield Text(voice.say("ui-warnings"), HEADING)
        yield from (Text(f"  {warning}") for warning in warnings)


def report_lines(
    voice: Voice, summary: Figures, watch: Callable[[int, int], str]
) -> Iterator[Text]:
    """What a game master acts on comes first, for every case. The details follow."""
    cases = summary["cases"]
    for case in cases:
        yield from _opening(voice, case)
        yield Text()
    if len(cases) > 1:
        yield Text(voice.say("lab-comparison"), HEADING)
        yield from columns(comparison(voice, summary))
        yield Text()
    if any(case["places"] for case in cases):
        yield from paragraph(voice.say("lab-order-key"), "", "dim")
        yield Text()
    if summary["warnings"]:
        yield from (*warning_lines(voice, summary["warnings"]), Text())
    for index, case in enumerate(cases):
        if len(cases) > 1:
            yield Text(title_of(voice, case), "reverse")
        for section in sections(voice, summary, case, partial(watch, index)):
            yield from _section(section)
        yield Text()
