"""A world as JSON-ready data, and back."""

import hashlib
import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from cattrs.gen import make_dict_unstructure_fn
from cattrs.preconf.json import make_converter

from zero_year.campaigns.registry import rulebook_named
from zero_year.campaigns.start import empty_world
from zero_year.engine.chronicle import Entry
from zero_year.engine.dice import Dice
from zero_year.engine.events import RawRecord
from zero_year.engine.setup import Setup
from zero_year.engine.stored import stored_in, tag_of
from zero_year.engine.words import Name
from zero_year.engine.world import World

Json = dict[str, Any]
MOST_DRAWS = 20_000_000  # a stream is restored by drawing again, so this bounds the wait

converter = make_converter()
converter.register_unstructure_hook(
    Name, make_dict_unstructure_fn(Name, converter, _cattrs_omit_if_default=True)
)


def _tagged(thing: object) -> list[Any]:
    return [tag_of(thing), converter.unstructure(thing)]


def dump_record(record: RawRecord) -> list[Any]:
    second, event, rules = record
    return [second, _tagged(event), list(rules)]


def dump_world(world: World) -> Json:
    """Call this only between actions: an action's local state is not in the world."""
    return dump_state(world) | {"log": [dump_record(record) for record in world.log]}


def dump_state(world: World) -> Json:
    """All but the log, which is long and seldom worth dumping again."""
    components = {}
    for kind, table in world.tables.items():
        if table:
            unstructure = converter.get_unstructure_hook(kind)
            components[tag_of(kind)] = [[entity, unstructure(c)] for entity, c in table.items()]
    return {
        "second": world.clock.now,
        "dice": [world.dice.seed, world.dice.drawn],
        "ending": world.ending,
        "last_entity": world.last_entity,
        "components": dict(sorted(components.items())),
        "agenda": [[second, _tagged(what)] for second, what in world.clock.agenda],
        "activities": [_tagged(activity) for activity in world.activities],
        "chronicle": converter.unstructure(world.chronicle, list[Entry]),
        "log_trimmed": world.log_trimmed,
    }


@cache
def _classes(rulebook: str) -> dict[str, type]:
    return stored_in(*rulebook_named(rulebook).packages)


def load_world(setup: Setup, data: Json) -> World:
    classes = _classes(setup.rulebook)

    def thing(tag: str, fields: Json) -> Any:
        return converter.structure(fields, classes[tag])

    seed, drawn = data["dice"]
    if drawn > MOST_DRAWS:
        raise ValueError("too many dice drawn")
    world = empty_world(setup, Dice(seed, drawn))
    world.clock.now = int(data["second"])
    world.ending = str(data["ending"])
    world.last_entity = int(data["last_entity"])
    for tag, table in data["components"].items():
        for entity, fields in table:
            world.add(entity, thing(tag, fields))
    world.bind()
    world.clock.agenda = [(second, thing(*what)) for second, what in data["agenda"]]
    world.activities = [thing(*activity) for activity in data["activities"]]
    world.log.extend((at, thing(*event), tuple(rules)) for at, event, rules in data["log"])
    world.log_trimmed = bool(data["log_trimmed"])
    world.chronicle = converter.structure(data["chronicle"], list[Entry])
    return world


def _hash(data: object) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()


def digest(world: World) -> str:
    """Equal for equal games, in any process and any language."""
    return _hash(dump_world(world))


def checksum(records: Iterable[RawRecord]) -> str:
    """A short print of what a choice led to, by which a replay knows that it is still in step."""
    return _hash([dump_record(record) for record in records])[:6]
