"""The pages for the night itself: the game master's, and the players'."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from attrs import evolve

from zero_year.campaigns.content import default_settings
from zero_year.campaigns.counts import in_force
from zero_year.campaigns.registry import rulebook_named
from zero_year.campaigns.start import content_of
from zero_year.campaigns.written import overlay_for
from zero_year.desk.entries import Entry, SceneNotes, entry_of, scene_notes
from zero_year.desk.people import party_on_paper
from zero_year.engine.setup import Setup
from zero_year.engine.view import Thing
from zero_year.expedition.files.trips import Place, Trip
from zero_year.pacing.reports.drawings import timeline, trip_map
from zero_year.pacing.reports.order import order_rows
from zero_year.pacing.reports.sections import title_of, verdict
from zero_year.pacing.reports.templates import render
from zero_year.pacing.statistics import Figures
from zero_year.teaching.material import material_for
from zero_year.teaching.reference import Reference, Rule, rule_ids
from zero_year.text.trips import goal_in_words, place_in_words, supplies_in_words
from zero_year.text.voice import Voice


class PlaceNotes(NamedTuple):
    title: str
    facts: list[str]
    notes: str
    onward: str
    plan: str
    scene: SceneNotes | None


def _place_notes(voice: Voice, setup: Setup, trip: Trip[Any], place: Place[Any]) -> PlaceNotes:
    following = dict.fromkeys(
        way[way.index(place) + 1] for way in trip.every_way if place in way[:-1]
    )
    onward = " / ".join(f"{one.number}. {voice.title(one.name)}" for one in following)
    return PlaceNotes(
        f"{place.number}. {voice.title(place.name)}",
        list(place_in_words(voice, place)),
        place.notes,
        onward if trip.every_way[1:] else "",
        "\n".join(place.land.plan),
        scene_notes(voice, setup, place.scene) if place.scene else None,
    )


def _added_by_packs(setup: Setup, table: str) -> list[str]:
    return [key for file in overlay_for(setup).outlined for key in file.sections.get(table, ())]


def _changed_settings(voice: Voice, setup: Setup) -> Iterator[str]:
    usual = default_settings(rulebook_named(setup.rulebook))
    for key, value in in_force(setup.rulebook, content_of(setup)).items():
        if value != usual[key]:
            yield f"{key}={str(value).lower()}: {voice.say('setting-' + key.replace('.', '-'))}"


def masters_pages(voice: Voice, setup: Setup, trip: Trip[Any] | None, summary: Figures) -> str:
    """Without a trip they have whatever the packs add."""
    voice, places = voice.for_game(setup), trip.places if trip else ()
    foes = (
        [key for place in places for key in place.creatures]
        if trip
        else _added_by_packs(setup, "creatures")
    )
    items = dict.fromkeys(key for place in places for key in place.items)
    cases = [
        {
            "title": title_of(voice, case),
            "verdict": verdict(voice, case),
            "order": list(order_rows(voice, case)),
            "advice": case["advice"],
            "timeline": timeline(voice, case),
        }
        for case in summary["cases"]
    ]
    return render(
        voice,
        __package__,
        "master.html.jinja",
        title=next(
            (case["name"] for case in summary["cases"]), voice.say(f"rulebook-{setup.rulebook}")
        ),
        outline=[goal_in_words(voice, trip), supplies_in_words(voice, trip)] if trip else [],
        notes=trip and trip.notes,
        cases=cases,
        map=trip and trip_map(voice, setup.rulebook, trip),
        places=[_place_notes(voice, setup, trip, place) for place in places] if trip else [],
        scenes=[]
        if trip
        else [scene_notes(voice, setup, key) for key in _added_by_packs(setup, "scenes")],
        foes=[entry_of(voice, setup, "creature", key) for key in dict.fromkeys(foes)],
        items=[entry_of(voice, setup, "item", key) for key in items],
        party=party_on_paper(voice, setup).sheets,
        settings=list(_changed_settings(voice, setup)),
        profile=next((case["table"]["profile"] for case in summary["cases"]), None),
        warnings=summary["warnings"],
    )


def _as_played(rule: Rule) -> str:
    """The command line is no business of the players'."""
    sentences = re.split(
        r"(?<=[.;]) ", " ".join(text for grade, text in rule.parts.items() if grade != "core")
    )
    return " ".join([rule.in_short, *(one for one in sentences if "--set" not in one)])


def players_pages(voice: Voice, setup: Setup) -> str:
    """Nothing of the trip reaches them, and of a pack only what the characters have."""
    setup = evolve(setup, expedition=None)
    voice = voice.for_game(setup)
    party, reference = party_on_paper(voice, setup), Reference.of_game(voice, setup)

    def entry(thing: Thing) -> Entry:
        kind, _, key = thing.name.key.partition("-")
        about = entry_of(voice, setup, kind, key).about if kind == "mutation" else ""
        return Entry(voice.title(thing.name), about, voice.facts(thing.facts, ", "))

    brought = [thing for things in party.brought for thing in things]
    rules = map(reference.rule, rule_ids(setup.rulebook, own=False))
    return render(
        voice,
        __package__,
        "players.html.jinja",
        rulebook=setup.rulebook,
        sheets=[
            (sheet, list(map(entry, sheet.things)), list(map(entry, brought)), own)
            for sheet, brought, own in zip(party.sheets, party.brought, party.unruled, strict=False)
        ],
        pack=[
            *(entry(thing) for thing in party.pack if not any(thing is one for one in brought)),
            *(Entry(text, "", "") for text in party.unruled[-1]),
        ],
        odds=material_for(setup.rulebook).odds_table(voice, content_of(setup)),
        rules=[(rule, _as_played(rule)) for rule in rules],
    )
