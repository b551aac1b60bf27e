"""The danger arrives: run with the haul, drop it, or stand and fight for it."""

from collections.abc import Callable, Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.adventure import staging_of, tell_of_the_others
from zero_year.expedition.components import Side
from zero_year.expedition.fight_events import CreaturesMet, ThreatPassed
from zero_year.expedition.party import meet
from zero_year.zone import abilities
from zero_year.zone.body.trauma import suffer
from zero_year.zone.checks import perks
from zero_year.zone.checks.effects import Use
from zero_year.zone.checks.foresight import foresee
from zero_year.zone.checks.pool import Pool, best_of, modifier, pool_for
from zero_year.zone.checks.skill_check import chance_of, check
from zero_year.zone.land import hunters
from zero_year.zone.schema.enums import Attribute, Cause, Loot, Occasion, Skill, Temper
from zero_year.zone.state.activities import Cornered, Encounter
from zero_year.zone.state.components import Threat
from zero_year.zone.state.search import Exit, Search
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals
from zero_year.zone.story.effects import apply_story_effects
from zero_year.zone.story.tricks import trick_options
from zero_year.zone.survival.haul import describe_find, lose_haul
from zero_year.zone.travel import encounter
from zero_year.zone.travel.stakes import fight_forecast

RULE = "zone.haul"
SCARED_BACK = 2  # steps
RUN_DOWN = 3  # initiative lost by a party that is caught running


@stored("hazard_came")
class HazardCame(Alarm, Tale):
    about: Name


@stored("got_away")
class GotAway(Boon, Tale):
    clean: bool


@stored("driven_back")
class DrivenBack(Boon):
    steps: int


def arrive(world: Zone, search: Search) -> Action[None] | None:
    threat = world.threats.get(world.trek.sector)
    if threat is None:
        world.emit(HazardCame(named("about-danger", world.terrain.hazard)), RULE)
        options = _ways_out(world, search, None)
        return decide("danger", options, danger=named("danger", world.terrain.hazard), count=0)
    meeting = Cornered(threat.creature, threat.count, not search.known, resident=True, met=True)
    threat.seen = search.known = world.here.threat_known = True
    meet(world, threat.creature)
    name, about = named("creature", threat.creature), named("about-creature", threat.creature)
    world.emit(CreaturesMet(name, threat.count, meeting.surprised, about), RULE)
    tell_of_the_others(world, staging_of(world, world.trek.sector).others)
    world.begin(meeting)
    return encounter.offer_reflexes(world, meeting)


def stand_or_run(world: Zone, meeting: Cornered) -> Action[None] | None:
    search = world.doing(Search)
    assert search is not None
    if not world.standing:
        world.finish(meeting)
        search.exit = Exit.ONWARD
        return None
    options = [*_ways_out(world, search, meeting), *_facing_them(world, search, meeting)]
    return decide(
        "danger", options, danger=named("creature", meeting.creature), count=meeting.count
    )


def _go(world: Zone, search: Search, meeting: Cornered | None, way: Exit) -> None:
    search.exit = way
    if meeting:
        world.finish(meeting)


def _get_away(world: Zone, search: Search, meeting: Cornered | None) -> None:
    world.emit(GotAway(clean=True), RULE)
    _go(world, search, meeting, Exit.ONWARD)


def _ways_out(world: Zone, search: Search, meeting: Cornered | None) -> list[Option[Deed]]:
    get_away = partial(_get_away, world, search, meeting)
    tricks = trick_options(world, Occasion.DANGER, won=get_away)
    return [*_running(world, search, meeting), *tricks, *_dropping(world, search, meeting)]


def _can_run(search: Search, meeting: Cornered | None) -> bool:
    return bool(search.haul) and (search.getaway or not (meeting and meeting.surprised))


def _dropping(world: Zone, search: Search, meeting: Cornered | None) -> Iterator[Option[Deed]]:
    def drop() -> None:
        lose_haul(world, search, "dropped")
        _go(world, search, meeting, Exit.BACK if meeting else Exit.ONWARD)

    # A getaway costs nothing, and thieves can take no more than dropping it would lose.
    pointless = search.getaway or (meeting and _temper(world, meeting) is Temper.THIEF)
    if not (_can_run(search, meeting) and pointless):
        facts = [Fact("sure"), *_goal_at_stake(world, search)]
        if meeting and search.back != world.trek.sector:
            facts.append(Fact("driven-out"))
        yield Option("drop_haul", drop, forecast=facts, empty=not search.haul)


def _goal_at_stake(world: Zone, search: Search) -> list[Fact]:
    if kept := perks.HAUL_KEPT(world, []):
        return [Fact("keeps", find=describe_find(world, kept[0]))]
    return [Fact("goal-lost")] if any(find.loot is Loot.GOAL for find in search.haul) else []


def _temper(world: Zone, meeting: Cornered) -> Temper:
    return world.content.creatures[meeting.creature].temper


def _running_pool(world: Zone, search: Search) -> Pool:
    burden = modifier("haul", -(len(search.haul) // world.house.search.finds_a_die), RULE)
    slowest = best_of(world, world.standing, Skill.MOVE, worst=True)
    return pool_for(world, slowest, Skill.MOVE, burden)


def _running(world: Zone, search: Search, meeting: Cornered | None) -> Iterator[Option[Deed]]:
    if not _can_run(search, meeting):
        return
    if search.getaway:
        yield Option("run", partial(_get_away, world, search, meeting), forecast=[Fact("sure")])
        return
    pool = _running_pool(world, search)
    foretell, befall = CAUGHT[_temper(world, meeting) if meeting else None]
    follows = meeting is not None and _would_follow(world, meeting)
    losses = tuple(foretell(world, search, pool.who))

    def run() -> Action[None]:
        if (yield from check(world, pool, RULE, failure=losses)):
            world.emit(GotAway(clean=False), RULE)
            _go(world, search, meeting, Exit.ONWARD)
            if follows and meeting:
                hunters.rouse(world, meeting.creature, meeting.count, "followed")
                world.remove(world.trek.sector, Threat)
        else:
            befall(world, search, pool.who)

    facts = [chance_of(world, pool), *([Fact("they-follow")] if follows else [])]
    yield Option("run", run, forecast=[*facts, Fact("else", facts=losses)])


def _would_follow(world: Zone, meeting: Cornered) -> bool:
    """A keeper stays with its landmark, and a goal's quarry where it is to be hunted."""
    tied = world.layouts[world.trek.sector].landmark or goals.is_quarry(world)
    predator = _temper(world, meeting) is Temper.PREDATOR
    return predator and not tied and hunters.can_hunt(world, meeting.creature)


def _the_haul(world: Zone, search: Search, _: Entity) -> Iterator[Fact]:
    if len(search.haul) > len(perks.HAUL_KEPT(world, [])):
        yield Fact("haul-lost")
    yield from _goal_at_stake(world, search)


def _take_the_haul(world: Zone, search: Search, _: Entity) -> None:
    lose_haul(world, search, "taken")
    _go(world, search, world.doing(Cornered), Exit.ONWARD)


def _blow(world: Zone) -> int:
    return world.content.creatures[world.threats[world.trek.sector].creature].attack.damage + 1


def _a_wound(world: Zone, search: Search, _: Entity) -> Iterator[Fact]:
    yield Fact("mauled", amount=_blow(world))


def _wound(world: Zone, search: Search, slowest: Entity) -> None:
    by = named("creature", world.threats[world.trek.sector].creature)
    suffer(world, slowest, Attribute.STRENGTH, _blow(world), Cause.ATTACK, RULE, by=by)
    _go(world, search, world.doing(Cornered), Exit.ONWARD)


def _a_fight(world: Zone, search: Search, _: Entity) -> Iterator[Fact]:
    yield Fact("run-down")


def _run_down(world: Zone, search: Search, _: Entity) -> None:
    if meeting := world.doing(Cornered):
        meeting.surprised, meeting.edge = True, -RUN_DOWN
        encounter.begin_fight(world, meeting)


def _a_mishap(world: Zone, search: Search, slowest: Entity) -> Iterator[Fact]:
    hazard = world.content.hazards[world.terrain.hazard]
    if hazard.buries:
        yield from _the_haul(world, search, slowest)
    yield from foresee(world, hazard.caught, Use(slowest, slowest))


def _overtake(world: Zone, search: Search, slowest: Entity) -> None:
    hazard = world.content.hazards[world.terrain.hazard]
    if hazard.buries:
        lose_haul(world, search, "buried")
    apply_story_effects(world, hazard.caught, slowest)
    search.exit = Exit.ONWARD


# What a failed run brings, by the danger's temper: how it is foretold, and what happens.
CAUGHT: dict[
    Temper | None,
    tuple[Callable[[Zone, Search, Entity], Iterator[Fact]], Callable[[Zone, Search, Entity], None]],
] = {
    Temper.THIEF: (_the_haul, _take_the_haul),
    Temper.BRUTE: (_a_wound, _wound),
    Temper.PREDATOR: (_a_fight, _run_down),
    None: (_a_mishap, _overtake),
}


def _facing_them(world: Zone, search: Search, meeting: Cornered) -> Iterator[Option[Deed]]:
    def talk_them_round(_: int) -> None:
        world.emit(ThreatPassed("talk"))
        _go(world, search, meeting, Exit.ONWARD)

    def drive_back(_: int) -> None:
        world.finish(meeting)
        search.scared, world.layouts[world.trek.sector].steps = True, SCARED_BACK
        world.emit(DrivenBack(SCARED_BACK), RULE)

    def fight() -> None:
        """Scattered over the spots, the party is caught unready unless it laid a snare."""
        meeting.surprised = not search.snared
        encounter.begin_fight(world, meeting, Side.PARTY)

    if talker := encounter.talking_pool(world, meeting):
        yield encounter.attempt(world, "talk", talker, None, talk_them_round, fight)
    for ability, pool in () if search.scared else abilities.in_an_encounter(world, meeting):
        gain = Fact("back-off", steps=SCARED_BACK)
        yield encounter.attempt(world, ability.value, pool, None, drive_back, fight, gain)
    as_met = Encounter(meeting.creature, meeting.count, not search.snared, resident=True)
    facts = partial(fight_forecast, world, as_met, ambush=search.snared)
    yield Option("fight", fight, forecast=facts)
