"""What a homecoming makes of the party: talents to pick, and mutations that the Rot has ripened."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.events import Boon
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.party import name_of
from zero_year.zone.checks.backlash import gain_mutation, mutations_lacked
from zero_year.zone.checks.bonuses import describe_bonuses
from zero_year.zone.checks.mutations import describe_mutation
from zero_year.zone.schema.content import Content
from zero_year.zone.state.activities import Growing
from zero_year.zone.state.world import Zone
from zero_year.zone.survival.descriptions import describe_trick

RULE = "zone.growth"
TALENTS_ON_OFFER, OF_THE_ROLE, MUTATIONS_ON_OFFER = 3, 2, 2


@stored("talent_learned")
class TalentLearned(Boon):
    who: Name
    talent: Name


def grow(world: Zone, growing: Growing) -> Action[None] | None:
    if mutant := next(filter(partial(_is_ripe, world), world.members), None):
        return _offer_mutations(world, mutant)
    pupils = [who for who in world.members if who not in growing.taught and _is_ready(world, who)]
    if pupils and len(growing.taught) < world.house.growth.talents_a_stay:
        growing.taught.append(min(pupils, key=lambda who: len(world.survivors[who].talents)))
        return _offer_talents(world, growing.taught[-1])
    world.finish(growing)
    return None


def _is_ready(world: Zone, who: Entity) -> bool:
    survivor = world.survivors[who]
    has_room = len(survivor.talents) < world.house.growth.most_talents
    return has_room and survivor.experience >= world.house.roster.experience_a_level


def describe_talent(content: Content, key: str) -> Iterator[Fact]:
    talent = content.talents[key]
    yield from describe_bonuses(talent.bonuses)
    if talent.trick:
        yield from describe_trick(content, talent.trick)


def _talents_for(world: Zone, who: Entity) -> list[str]:
    """Two of the role's and one for anyone. None is offered that the party has already."""
    held = [key for other in world.members for key in world.survivors[other].talents]
    free = {key: kind.role for key, kind in world.content.talents.items() if key not in held}
    role = world.survivors[who].role
    own = world.dice.shuffled((key for key in free if role and free[key] == role), RULE)
    common = world.dice.shuffled((key for key in free if not free[key]), RULE)
    return [*own[:OF_THE_ROLE], *common, *own[OF_THE_ROLE:]][:TALENTS_ON_OFFER]


def _offer_talents(world: Zone, who: Entity) -> Action[None] | None:
    survivor, name = world.survivors[who], name_of(world, who)

    def learn(key: str) -> None:
        survivor.experience -= world.house.roster.experience_a_level
        survivor.talents.append(key)
        world.emit(TalentLearned(name, named("talent", key)), RULE)
        world.remember("talent", who=name, talent=named("talent", key))

    options: list[Option[Deed]] = [
        Option(
            "learn",
            partial(learn, key),
            *(who, key),
            forecast=partial(describe_talent, world.content, key),
            what=named("talent", key),
        )
        for key in _talents_for(world, who)
    ]
    return decide("talent", options, who=name) if options else None


def _is_ripe(world: Zone, who: Entity) -> bool:
    mutant, rules = world.mutants.get(who), world.house.growth
    if mutant is None or len(mutant.mutations) >= rules.most_mutations:
        return False
    return world.rots[who].taken >= rules.rot_a_mutation


def _offer_mutations(world: Zone, who: Entity) -> Action[None]:
    world.rots[who].taken = 0
    lacked = world.dice.dealt(mutations_lacked(world, who), RULE)
    options: list[Option[Deed]] = [
        Option(
            "learn",
            partial(gain_mutation, world, who, key, RULE),
            *(who, key),
            forecast=partial(describe_mutation, world.content.mutations[key]),
            what=named("mutation", key),
        )
        for key in islice(lacked, MUTATIONS_ON_OFFER)
    ]
    return decide("mutation", options, who=name_of(world, who))
