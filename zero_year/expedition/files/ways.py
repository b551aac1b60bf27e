"""The ways through a trip, which forks wherever a place's `next` names several."""

from collections.abc import Iterator, Sequence
from itertools import islice

from zero_year.engine.hints import hint
from zero_year.expedition.files.forms import Form
from zero_year.expedition.files.vocabulary import as_id

MOST_WAYS, MOST_BRANCHES = 16, 4
GATE = -1

Way = tuple[int, ...]  # places, by their order in the file, from 0


def places_called(titles: Sequence[str], word: object) -> list[int]:
    """A place is called by its name or by its number in the file."""
    text = " ".join(str(word).split())
    return (
        [n for n, title in enumerate(titles) if title and title == text]
        or [n for n, title in enumerate(titles) if as_id(title) and as_id(title) == as_id(text)]
        or [n for n in range(len(titles)) if str(n + 1) == text]
    )


def _named_next(form: Form, titles: Sequence[str]) -> list[int] | None:
    if not form.has("next"):
        return None
    following = []
    for word in form.values("next", MOST_BRANCHES):
        found, text = places_called(titles, word), form.line("next", word)
        if len(found) > 1:
            form.refuse("two-places", "next", value=text)
        elif text and not found:
            known = {title.casefold(): title for title in titles if title}
            advice = hint(text, known or [str(n + 1) for n in range(len(titles))])
            form.refuse("no-place", "next", value=text, hint=advice)
        following += found[:1]
    return list(dict.fromkeys(following))


def read_ways(trip: Form, forms: Sequence[Form], titles: Sequence[str]) -> list[Way]:
    """Every way from the gate to an end. It is empty after a mistake."""
    mistakes = len(trip.reading.problems)
    named = {n: _named_next(form, titles) for n, form in enumerate([trip, *forms], GATE)}
    if len(trip.reading.problems) > mistakes or not forms:
        return []
    following = {}
    for place, given in named.items():
        # The branches of a fork are alternatives, so one does not run on into the next.
        others = {other for fork in named.values() if fork and place in fork for other in fork}
        later = [n for n in range(place + 1, len(forms)) if n not in others]
        following[place] = later[:1] if given is None else given
    following[GATE] = following[GATE] or [0]
    ways = list(islice(_walk(following, ()), MOST_WAYS + 1))
    if circle := next((way for way in ways if way[-1] in way[:-1]), None):
        forms[circle[-2]].refuse("circle", "next", value=titles[circle[-1]] or circle[-1] + 1)
        return []
    if len(ways) > MOST_WAYS:
        trip.refuse("too-many-ways", "next", limit=MOST_WAYS)
        return []
    for place, form in enumerate(forms):
        if not any(place in way for way in ways):
            form.warn("never-reached", "")
    return ways


def _walk(following: dict[int, list[int]], way: Way) -> Iterator[Way]:
    """A way that comes round to a place again ends there."""
    ahead = following[way[-1] if way else GATE]
    if way and (not ahead or way[-1] in way[:-1]):
        yield way
    else:
        for place in ahead:
            yield from _walk(following, (*way, place))


def chosen_ways(trip: Form, ways: list[Way], titles: Sequence[str]) -> list[Way]:
    """`way` holds the party to one way, by its number, or to those that pass a named place."""
    if not trip.has("way") or not ways:
        return ways
    word = trip.value("way")
    if str(word).strip().isdecimal():
        return [ways[trip.whole("way", word, 1, len(ways)) - 1]]
    through = [way for way in ways if set(way) & set(places_called(titles, word))]
    if not through:
        text = trip.line("way", word)
        trip.refuse("no-place", "way", value=text, hint=hint(text, list(filter(None, titles))))
    return through
