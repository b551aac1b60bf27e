"""A trip from an expedition file in words, for its game master."""

from collections.abc import Iterator
from typing import Any

from zero_year.engine.words import named
from zero_year.expedition.adventure import task_in
from zero_year.expedition.files.foes import Foes
from zero_year.expedition.files.trips import Place, Trip
from zero_year.text.voice import Voice


def foes_in_words(voice: Voice, foes: Foes) -> str:
    names = tuple(named("creature", kind) for kind in foes.kinds)
    if foes.are_counted_together:
        return voice.say("desk-foes-together", who=names, count=str(foes.counts[0]))
    return ", ".join(
        voice.say("desk-foes-rolled", who=name, count=str(count))
        if count.dice
        else voice.say("group", one=name, count=count.plus)
        for name, count in zip(names, foes.counts, strict=True)
    )


def goal_in_words(voice: Voice, trip: Trip[Any]) -> str:
    return voice.fact(task_in(trip.adventure())) if trip.goal else voice.say("desk-no-goal")


def supplies_in_words(voice: Voice, trip: Trip[Any]) -> str:
    packed = ", ".join(
        f"{voice.name(named('supply', key))} {n}" for key, n in trip.supplies.items()
    )
    said = [
        voice.say(
            "desk-start", hour=trip.hour, back=trip.way_back, supplies=packed, packed=bool(packed)
        )
    ]
    if trip.weather:
        said.append(voice.say("desk-weather", weather=named("weather", trip.weather)))
    if trip.vehicle:
        said.append(voice.say("desk-vehicle", what=named("item", trip.vehicle)))
    if trip.wounds:
        said.append(voice.say("desk-wounds", amount=trip.wounds))
    return " ".join(said)


def marks_of(voice: Voice, place: Place[Any]) -> Iterator[str]:
    """What a place holds, with the weightiest first."""
    if place.foes.kinds:
        yield foes_in_words(voice, place.foes)
    if place.scene:
        yield voice.say("desk-scene", scene=named("scene", place.scene))
    if place.finds:
        yield voice.say("desk-finds", items=tuple(named("item", key) for key in place.finds))
    if place.action == "camp" or (place.action == "explore" and not place.finds):
        yield voice.say(f"desk-action-{place.action}")
    yield voice.facts(place.land.facts, ", ")


def place_in_words(voice: Voice, place: Place[Any]) -> Iterator[str]:
    *marks, land = marks_of(voice, place)
    yield land
    yield from marks
    yield from map(voice.fact, place.land.details)
    if place.must_fight:
        yield voice.say("desk-must-fight")
    if place.range is not None:
        yield voice.say("desk-range", range=named("range", str(place.range)))
    if place.surprise:
        yield voice.say("desk-surprise", side=place.surprise)
    for lurker in place.land.lurkers:
        yield voice.say("desk-lurker", who=named("creature", lurker))
    if not place.foes.kinds and not place.foes.by_chance:
        yield voice.say("desk-no-threat")
    if place.minutes is not None:
        yield voice.say("desk-own-minutes", minutes=place.minutes)


def way_in_words(voice: Voice, way: tuple[Place[Any], ...]) -> str:
    return " → ".join(voice.title(place.name) for place in way)
