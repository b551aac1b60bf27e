"""Where everything stands on a trip's map and on its timeline. The templates draw them."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest
from math import ceil
from textwrap import shorten, wrap
from typing import Any, NamedTuple

from zero_year.expedition.files.trips import Place, Trip
from zero_year.pacing.minutes import BREAK, SETTLING, WRAPPING, clock
from zero_year.pacing.statistics import Figures
from zero_year.text.trips import marks_of
from zero_year.text.voice import Voice

ACROSS, BOX, GAP = 5, (156, 96), (30, 22)  # boxes in a row; their size; the room between them
LETTERS, NAME_LINES, LINES = 22, 2, 6  # that a box holds
ROW, LABELS, SCALE = 24, 190, 700  # of the timeline


class Box(NamedTuple):
    x: int
    y: int
    name: list[str]
    marks: list[str]
    look: str  # its classes


class Arrow(NamedTuple):
    path: str
    taken: bool


class Map(NamedTuple):
    width: int
    height: int
    boxes: list[Box]
    arrows: list[Arrow]


def _cut(text: str, lines: int, letters: int = LETTERS) -> list[str]:
    return wrap(text, letters, max_lines=max(1, lines), placeholder="…")


def _corners(trip: Trip[Any]) -> dict[Place[Any] | None, tuple[int, int]]:
    """Places at one depth stand in a column, and a long trip winds to and fro."""
    depths: dict[Place[Any] | None, int] = {None: 0}
    for way in trip.every_way * 2:  # twice, so that what follows a longer branch is moved on too
        for before, place in pairwise((None, *way)):
            depths[place] = max(depths.get(place, 0), depths[before] + 1)
    columns = [
        [one for one, at in depths.items() if at == depth]
        for depth in range(max(depths.values()) + 1)
    ]
    corners, top, pitch = {}, 2, BOX[1] + GAP[1]
    for band in range(ceil(len(columns) / ACROSS)):
        row = columns[band * ACROSS : (band + 1) * ACROSS]
        tallest = max(map(len, row))
        for number, column in enumerate(row):
            x = 2 + (ACROSS - 1 - number if band % 2 else number) * (BOX[0] + GAP[0])
            for lane, one in enumerate(column):
                corners[one] = x, top + lane * pitch + (tallest - len(column)) * pitch // 2
        top += tallest * pitch + GAP[1] // 2
    return corners


def _path(start: tuple[int, int], end: tuple[int, int]) -> str:
    (x, y), (to_x, to_y), (width, height) = start, end, BOX
    if x == to_x:
        return f"M{x + width // 2} {y + height}V{to_y}"
    left, right = (x + width, to_x) if x < to_x else (x, to_x + width)
    middle, y, to_y = (left + right) // 2, y + height // 2, to_y + height // 2
    return f"M{left} {y}C{middle} {y} {middle} {to_y} {right} {to_y}"


def trip_map(
    voice: Voice, rulebook: str, trip: Trip[Any], taken: tuple[Place[Any], ...] = ()
) -> Map:
    """With a way that is `taken`, the places off it are faint."""
    corners, boxes = _corners(trip), []
    for place, (x, y) in corners.items():
        if place is None:
            boxes.append(Box(x, y, [voice.say(f"lab-home-{rulebook}")], [], "home"))
            continue
        name = _cut(f"{place.number}. {voice.title(place.name)}", NAME_LINES, LETTERS - 5)
        marks = [line for mark in marks_of(voice, place) for line in _cut(mark, 2)]
        if len(marks) > (room := LINES - len(name)):
            marks[room - 1 :] = [marks[room - 1].rstrip(",…") + "…"]
        is_goal = (
            place.number in trip.goal.places
            if trip.goal
            else any(place is way[-1] for way in trip.every_way)
        )
        looks = {
            "aside": taken and place not in taken,
            "foes": place.foes.kinds,
            "goal": is_goal,
            "camp": place.action == "camp",
        }
        boxes.append(Box(x, y, name, marks, " ".join(filter(looks.get, looks))))
    legs = dict.fromkeys(leg for way in trip.every_way for leg in pairwise((None, *way)))
    walked = set(pairwise((None, *taken)))
    arrows = [Arrow(_path(corners[a], corners[b]), not taken or (a, b) in walked) for a, b in legs]
    height = max(y for _, y in corners.values()) + BOX[1] + 2
    return Map(ACROSS * (BOX[0] + GAP[0]) - GAP[0] + 4, height, boxes, arrows)


class Span(NamedTuple):
    y: int
    label: str
    x: float
    width: float
    fight: float  # as much of the width as there are runs with a fight
    late: float  # where it ends in a slow run
    is_play: bool


class Timeline(NamedTuple):
    width: int
    height: int
    spans: list[Span]
    hours: list[tuple[float, str]]
    limit: float | None


def _stretches(voice: Voice, case: Figures) -> Iterator[tuple[str, float, float, Figures | None]]:
    """Each with its label, its start, its length, and its place if it is play."""
    overhead, end = case["table"]["overhead"], 0.0
    yield voice.say("lab-settling"), 0, overhead * SETTLING, None
    rows = [place for place in (*case["places"], case["way_home"]) if place and place["reached"]]
    for place, following in zip_longest(rows, rows[1:]):
        yield place["name"], place["arrive"], place["minutes"], place
        end = place["arrive"] + place["minutes"]
        if place.get("break_after"):
            start = following["arrive"] - overhead * BREAK if following else end
            yield voice.say("lab-break"), start, overhead * BREAK, None
    yield voice.say("lab-wrapping"), end, overhead * WRAPPING, None


def timeline(voice: Voice, case: Figures) -> Timeline:
    stretches, limit = list(_stretches(voice, case)), case["table"].get("limit")
    ends = [
        start + (place["minutes_p90"] if place else length) for _, start, length, place in stretches
    ]
    longest = max(*ends, limit or 0, 1) * 1.03

    def wide(minutes: float) -> float:
        return round(SCALE * minutes / longest, 1)

    spans = [
        Span(
            ROW * row + ROW,
            shorten(label, 26, placeholder="…") if " " in label else label[:26],
            LABELS + wide(start),
            max(1, wide(length)),
            wide(length * place["fight"]) if place else 0,
            LABELS + wide(late),
            place is not None,
        )
        for row, ((label, start, length, place), late) in enumerate(
            zip(stretches, ends, strict=True)
        )
    ]
    step = 30 if longest < 200 else 60 * ceil(longest / 600)
    hours = [
        (LABELS + wide(minutes), clock(minutes)) for minutes in range(0, int(longest) + 1, step)
    ]
    return Timeline(
        LABELS + SCALE + 16,
        ROW * len(spans) + ROW + 4,
        spans,
        hours,
        LABELS + wide(limit) if limit else None,
    )
