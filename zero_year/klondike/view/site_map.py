"""A site as the crew knows it: the view's map of it, and what stands on a tile."""

from collections.abc import Iterator
from itertools import product

from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.compass import At
from zero_year.expedition.components import Item
from zero_year.expedition.party import name_of
from zero_year.expedition.paths import Grid
from zero_year.klondike.land.threats import describe_beast
from zero_year.klondike.schema.things import ArtifactKind
from zero_year.klondike.site.dangers import danger_name
from zero_year.klondike.state.activities import Inside
from zero_year.klondike.state.components import Beast, Chart, HotMetal, Sign
from zero_year.klondike.state.floor.plan import (
    is_seen,
    number_of,
    people_inside,
    plan_here,
    site_index,
    spot_of,
    things,
)
from zero_year.klondike.state.gear import item_name, kind_of
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import is_wanted
from zero_year.klondike.survival.finds import describe_item
from zero_year.klondike.view import living_site, values
from zero_year.klondike.visit.ways import Ways


def site_map(world: Klondike) -> values.SiteMap | None:
    inside = world.doing(Inside)
    people = people_inside(world)
    if not people:
        return None
    plan = plan_here(world)
    who = inside.who if inside and inside.who in people else people[0]
    at, site = spot_of(world, who), site_index(world)
    ways = Ways(world, who) if world.life else None
    lit, known = site.frame.grid(site.sight[at]), site.frame.grid(plan.seen).tolist()
    rows = (
        "".join(char if saw else " " for char, saw in zip(row, seen, strict=True))
        for row, seen in zip(living_site.overlaid(world) if ways else plan.rows, known, strict=True)
    )
    hot = frozenset(
        (x + dx, y + dy)
        for _, (x, y), metal in things(world, HotMetal)
        if metal.found
        for dx, dy in product(range(-metal.dice, metal.dice + 1), repeat=2)
    )
    kind = world.here.site
    return values.SiteMap(
        named("site", kind),
        world.content.sites[kind],
        tuple(rows),
        lit,
        hot,
        (*(living_site.marks(ways) if ways else ()), *_marks(world, lit)),
        at,
        living_site.visit(ways) if ways else None,
    )


def _marks(world: Klondike, lit: Grid) -> Iterator[values.Mark]:
    plan = plan_here(world)
    for _, at, sign in things(world, Sign):
        if is_seen(plan, at):
            yield values.Mark(at, "distortion" if sign.revealed else "sign", danger_name(world, at))
    for _, at, metal in things(world, HotMetal):
        if metal.found:
            yield values.Mark(at, "metal", named("tile", "metal"))
    for entity, at, _ in things(world, Chart):
        if is_seen(plan, at):
            yield values.Mark(at, "chart", named("tile", "chart"), id=entity)
    for entity, at, _ in things(world, Item):
        if is_seen(plan, at):
            sort = "artifact" if isinstance(kind_of(world, entity), ArtifactKind) else "find"
            if world.life and is_wanted(world, entity):
                sort = "prize"
            elif world.items[entity].kind == world.content.tables.junk:
                sort = "junk"
            yield values.Mark(at, sort, item_name(world, entity), id=entity)
    for entity, at, beast in things(world, Beast):
        if beast.sighted and (lit[at[::-1]] or beast.dozing):
            yield values.Mark(
                at,
                "sleeper" if beast.dozing or (world.life and beast.dazed) else "beast",
                name_of(world, entity),
                world.content.creatures[beast.kind].glyph,
                id=entity,
                doing=living_site.beast_doing(world, entity, beast) if world.life else None,
            )
    for who in sorted(people_inside(world), key=world.standing.__contains__):
        yield values.Mark(
            spot_of(world, who),
            "prospector" if who in world.standing else "fallen",
            name_of(world, who),
            id=who,
        )


def tile_seen(world: Klondike, at: At) -> tuple[Name, tuple[Fact, ...]] | None:
    """What a tile of the site is, or None if it has not been seen."""
    plan = plan_here(world)
    if not is_seen(plan, at):
        return None
    metres = plan.metres.get(number_of(plan, at))
    facts = [Fact("falls", metres=metres)] if metres else []
    if site := site_map(world):
        for mark in site.marks:
            if mark.at == at and mark.sort in ("beast", "sleeper"):
                facts = [*describe_beast(world, mark.id)]
            elif mark.at == at and mark.sort in ("find", "artifact", "junk", "prize"):
                facts = [*describe_item(world, mark.id)]
            if mark.at == at and mark.doing:
                facts.insert(0, mark.doing)
    return danger_name(world, at), tuple(facts)
