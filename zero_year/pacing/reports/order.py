"""The running order: each place of a trip, with when the table gets to it and what comes of it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple, Self

from zero_year.engine.clock import DAY
from zero_year.engine.words import Name
from zero_year.expedition.files.trips import Place
from zero_year.pacing.minutes import BREAK, SETTLING, clock
from zero_year.pacing.statistics import Figures, part
from zero_year.pacing.tally import FIGHT_ENDINGS, PlaceTally, Tally
from zero_year.text.voice import Voice, percent, time_of_day

NO_BREAK_UNDER = 90  # minutes of play
CAMP_IS_NEARER = 15  # minutes by which a camp is preferred as the place to break


class Session(NamedTuple):
    """An evening: the time that the table has, if it was given, and what is not play."""

    limit: int | None
    overhead: float
    break_after: int | None  # an index of a place

    @classmethod
    def of(cls, tally: Tally, limit: int | None) -> Self:
        play = tally.spreads["minutes"].at(0.5)
        overhead = tally.rates.overhead_in(limit) if limit else tally.rates.overhead_on(play)
        middle = min(play, limit - overhead) / 2 if limit else play / 2
        return cls(
            limit, overhead, place_ending_near(tally, middle) if play >= NO_BREAK_UNDER else None
        )

    @property
    def for_play(self) -> float:
        return (self.limit or 0) - self.overhead

    def clock_at(self, index: int, play: float) -> float:
        """The minutes since the table sat down, on coming to a place after so much play."""
        has_broken = self.break_after is not None and index > self.break_after
        return play + self.overhead * (SETTLING + BREAK * has_broken)


def end_of(tally: Tally, index: int) -> float:
    """The minutes of play by the end of a place, in a middling run that gets so far."""
    place, following = tally.places[index], tally.places[index + 1 : index + 2]
    if following and following[0].reached:
        return following[0].arrival.at(0.5)
    return place.arrival.at(0.5) + place.minutes.at(0.5)


def place_ending_near(tally: Tally, play: float) -> int | None:
    has_way_home = tally.rest.minutes.at(0.5) > 0
    usual = [n for n, place in enumerate(tally.places) if place.reached * 2 >= tally.runs]

    def miss(index: int) -> float:
        return abs(end_of(tally, index) - play) - CAMP_IS_NEARER * (
            tally.case.way[index].action == "camp"
        )

    return min(usual if has_way_home else usual[:-1], key=miss, default=None)


def commonest(counts: Counter[Name]) -> tuple[Name, int] | None:
    """Ties go by the name, since the order of a set is not the same in every process."""
    return min(counts.items(), key=lambda one: (-one[1], one[0].key, one[0].text), default=None)


def _row(voice: Voice, place: PlaceTally, runs: int) -> Figures:
    killer = commonest(place.killers)
    return {
        "reached": part(place.reached, runs),
        "minutes": place.minutes.at(0.5),
        "minutes_p10": place.minutes.at(0.1),
        "minutes_p90": place.minutes.at(0.9),
        "fight": part(place.fought, place.reached),
        "fights": {ending: place.fights[ending] for ending in FIGHT_ENDINGS},
        "deaths": part(place.deadly, place.reached),
        "killer": killer and voice.say("lab-killer", who=killer[0]),
        "quiet": part(place.reached - place.eventful, place.reached),
        "party": round(place.health.mean, 2),
        "water": place.water.at(0.5),
    }


def running_order(voice: Voice, tally: Tally, session: Session) -> Figures:
    """But for `reached`, a place's figures are of the runs that reached it."""
    places, trip = [], tally.case.trip
    for index, (place, own) in enumerate(zip(tally.case.way, tally.places, strict=True)):
        second = int(own.second.at(0.5))
        places.append(
            {
                "number": place.number,
                "name": voice.title(place.name),
                **_row(voice, own, tally.runs),
                "arrive": round(session.clock_at(index, own.arrival.at(0.5)), 1),
                "day": second // DAY + 1,
                "time": time_of_day(second),
                "camp": place.action == "camp",
                "goal": _is_goal(tally, place),
                "break_after": index == session.break_after,
            }
        )
    home = None
    if trip and tally.rest.minutes.at(0.5):
        arrive = round(session.clock_at(len(places), tally.rest.arrival.at(0.5)), 1)
        home = {
            "name": voice.say("lab-way-home"),
            **_row(voice, tally.rest, tally.runs),
            "arrive": arrive,
            "water": None,  # what is brought home goes back into the stores
        }
    people = sorted(
        {*tally.fell, *tally.dead},
        key=lambda who: (-tally.dead[who], -tally.fell[who], who.key, who.text),
    )
    return {
        "places": places,
        "way_home": home,
        "people": [
            {
                "name": str(voice.name(who)),
                "falls": part(tally.fell[who], tally.runs),
                "dies": part(tally.dead[who], tally.runs),
            }
            for who in people
        ],
    }


def _is_goal(tally: Tally, place: Place[Any]) -> bool:
    goal = tally.case.trip and tally.case.trip.goal
    return place.number in goal.places if goal else place is tally.case.way[-1]


def rounded(minutes: float) -> int:
    """Nobody plans an evening to the minute."""
    return round(minutes) if minutes < 20 else round(minutes / 5) * 5


def order_rows(voice: Voice, case: Figures) -> Iterator[list[str]]:
    """A heading row, and then one for each place."""
    columns = ("place", "reached", "arrive", "takes", "fight", "party", "water", "deaths")
    yield ["", *(voice.say(f"lab-column-{column}") for column in columns)]
    numbered = [(str(place["number"]), place) for place in case["places"]]
    for number, place in numbered + [("", case["way_home"])] * bool(case["way_home"]):
        name = voice.say("lab-place", name=place["name"], camp=place.get("camp", False))
        if not place["reached"]:
            yield [number, name, percent(0), *"–" * 6]
            continue
        least, most = rounded(place["minutes_p10"]), rounded(place["minutes_p90"])
        yield [
            number,
            name,
            percent(place["reached"]) if number else "",
            clock(place["arrive"]),
            str(least) if least == most else f"{least}–{most}",
            percent(place["fight"]) if place["fight"] else "–",
            percent(place["party"]),
            "–" if place["water"] is None else f"{place['water']:g}",
            f"{percent(place['deaths'])}, {place['killer']}" if place["deaths"] else "–",
        ]
