"""The sandbox: one creature, scene or hazard, played on its own with nothing hidden."""

from typing import Any

from attrs import evolve

from zero_year.campaigns.content import built_in_file
from zero_year.campaigns.start import check_setup, content_of, new_game
from zero_year.campaigns.written import overlay_for
from zero_year.engine.game import Game
from zero_year.engine.hints import hint
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake, Name, named
from zero_year.teaching.material import material_for

SORTS = ("creature", "scene", "hazard")
MOST_CREATURES = 12
ON_THE_WAY = ("to_goal", "to_goal/anyway", "accept", "cross")


def subjects(rulebook: str, content: Any) -> dict[str, tuple[str, Name]]:
    """Each id, with its sort and its name."""
    tables = (content.creatures, content.scenes, built_in_file("sandbox.toml")[rulebook])
    return {
        key: (sort, named(sort, key))
        for sort, table in zip(SORTS, tables, strict=True)
        for key in table
    }


def sandbox(plain: Setup, subject: str, count: int) -> tuple[Setup, Game]:
    """`plain` gives the rulebook, the seed, the party and the rules in force."""
    rulebook, known = plain.rulebook, subjects(plain.rulebook, content_of(plain))
    words = overlay_for(plain).vocabulary
    subject = next(filter(None, (words.find(sort, subject, known) for sort in SORTS)), subject)
    if subject not in known:
        raise Mistake(
            "unknown-subject",
            name=subject[:80],
            hint=hint(subject, known, f"zero-year sandbox {rulebook}"),
        )
    sort, material = known[subject][0], material_for(rulebook)
    if count > 1 and sort != "creature":
        raise Mistake("count-of-creatures")
    own: dict[str, dict[str, Any]] = {
        "creature": {"threat": subject, "count": count},
        "scene": {"scene": subject},
    }
    fields = own.get(sort) or built_in_file("sandbox.toml")[rulebook][subject]
    stop: dict[str, Any] = {**material.empty_stop, **fields}
    trip = {"way_back": "none", **stop.pop("trip", {}), material.stops_field: [stop]}
    settings = {**material.quiet, **plain.settings}
    setup = evolve(plain, mode="single", expedition=trip, settings=settings)
    check_setup(setup)
    game = new_game(setup)
    # A hazard is the walk itself, unless it lies in a site.
    while (sort != "hazard" or "site" in stop) and (question := game.question):
        key = next((key for key in ON_THE_WAY if question.find(key)), None)
        if key is None or question.topic in ("encounter", "scene"):
            break
        game.choose(key)
    return setup, game
