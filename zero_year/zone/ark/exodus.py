"""The exodus: the wagons cross the Zone from crisis to crisis, a day for each."""

from collections.abc import Iterator
from math import ceil

from zero_year.engine.clock import DAY
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Boon, Setback, Tale
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name
from zero_year.expedition.items import held_by, move_item
from zero_year.expedition.party import names_of
from zero_year.expedition.scenes import open_scene
from zero_year.zone.ark.outfit import RATIONS, transfer
from zero_year.zone.checks.effects import Use, apply
from zero_year.zone.land.routes import RouteFinder
from zero_year.zone.schema import effects as fx
from zero_year.zone.state import activities as doing
from zero_year.zone.state.activities import Encounter, Exodus, Stage
from zero_year.zone.state.gear import is_medicine, is_scrap
from zero_year.zone.state.sectors import look_around, sector_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story.cues import Past, Subject, subject_of
from zero_year.zone.story.effects import apply_story_effects
from zero_year.zone.story.wagons import eaten_in_a_day, hungry_days

RULE = "zone.exodus"
# The party eats and sleeps with the wagons, and hunters come only as a crisis.
LEFT_BEHIND = (
    *(doing.ArkDay, doing.Mealtime, doing.Lack, doing.Chill),
    *(doing.WeatherTurns, doing.Prowl, doing.LeadFades),
)


@stored("exodus_began")
class ExodusBegan(Tale):
    people: int
    crises: int


@stored("stores_left")
class StoresLeft(Setback):
    pass


@stored("wagons_came")
class WagonsCame(Boon):
    sector: Name
    number: int
    crises: int


@stored("wagons_ran_short")
class WagonsRanShort(Alarm, Tale):
    pass


@stored("wagons_overrun")
class WagonsOverrun(Alarm, Tale):
    pass


def describe_exodus(world: Zone) -> Iterator[Fact]:
    yield Fact("exodus", people=world.ark.people, fewest=_fewest(world))
    for supply, eaten in eaten_in_a_day(world).items():
        if eaten:
            load = min(world.house.arc.wagons_hold, world.stores[supply] + world.supplies[supply])
            yield Fact("days-of", supply=supply, days=load // eaten)


def _fewest(world: Zone) -> int:
    return ceil(world.ark.people * world.house.arc.must_get_through)


def begin_exodus(world: Zone, gate: Entity) -> None:
    clock = world.clock
    clock.agenda = [due for due in clock.agenda if not isinstance(due[1], LEFT_BEHIND)]
    for supply in RATIONS:
        transfer(world, supply, -world.supplies[supply])
    for item in held_by(world, world.storehouse):  # what a crisis may ask for comes along
        if is_scrap(world, item) or is_medicine(world, item):
            move_item(world, item, world.party)
    road = RouteFinder(world, homely=True).path_to(gate)
    stages = _plan_stages(world, road)
    exodus = Exodus(road, stages, world.ark.people, _fewest(world), world.house.arc.efforts)
    world.hunters.clear()
    world.begin(exodus)
    world.emit(ExodusBegan(world.ark.people, len(exodus.stages)), RULE)
    _load_the_wagons(world)
    world.remember("exodus", people=world.ark.people, who=names_of(world, world.members))


def _load_the_wagons(world: Zone) -> None:
    most = world.house.arc.wagons_hold
    if spare := [supply for supply, amount in world.stores.items() if amount > most]:
        world.stores.update(dict.fromkeys(spare, most))
        world.emit(StoresLeft(), RULE)


def _draw_crises(world: Zone, past: Past, count: int, *, last: bool) -> dict[str, Subject]:
    """No two are about the same thing. More mild ones come only if the hard ones run out."""
    crises = world.content.crises
    fitting = {
        key: subject
        for key, crisis in crises.items()
        if crisis.last == last and crisis.weight and (subject := subject_of(world, crisis, past))
    }
    drawn: dict[str, Subject] = {}
    spare: dict[str, Subject] = {}
    while fitting and len(drawn) < count:
        key = world.dice.weighted({key: crises[key].weight for key in fitting}, RULE)
        subject = drawn[key] = fitting.pop(key)
        enough_mild = sum(crises[one].is_mild for one in drawn) >= world.house.arc.mild_crises
        for other, rival in list(fitting.items()):
            same_cue = crises[key].cue and crises[other].cue is crises[key].cue
            same_name = subject.name and subject.name == rival.name
            if same_cue or same_name:
                del fitting[other]
            elif enough_mild and crises[other].is_mild:
                spare[other] = fitting.pop(other)
        fitting = fitting or dict([spare.popitem()] if spare else [])
    return drawn


def _plan_stages(world: Zone, road: list[Entity]) -> list[Stage]:
    """A crisis that has a place is met there, and the others are spread along the road."""
    rules, past = world.house.arc, Past(world.chronicle, road)
    count = world.dice.between(
        rules.fewest_crises, max(rules.fewest_crises, rules.most_crises), RULE
    )
    drawn = _draw_crises(world, past, count - 1, last=False)
    stages = [
        Stage(key, it.sector or road[n * (len(road) - 1) // count], it.name, it.creature, it.foes)
        for n, (key, it) in enumerate(drawn.items(), 1)
    ]
    stages.sort(key=lambda stage: world.sectors[stage.sector].distance)
    for key, it in _draw_crises(world, past, 1, last=True).items():
        stages.append(Stage(key, road[-1], it.name, it.creature, it.foes))
    return stages


def lead_the_wagons(world: Zone, exodus: Exodus) -> None:
    if exodus.battle is not None:
        _count_the_cost(world, exodus.battle)
        exodus.battle = None
    elif world.ark.people < exodus.fewest:
        _end(world, exodus, "scattered")
    elif exodus.arrived:
        exodus.arrived, stage = False, exodus.stages[exodus.reached - 1]
        open_scene(world, stage.scene, stage.subject)
    elif exodus.reached == len(exodus.stages):
        _end(world, exodus, "won")
    else:
        _roll_on(world, exodus)


def _roll_on(world: Zone, exodus: Exodus) -> None:
    """A day's travel, with no rest. The party takes as much Rot as it sheds, so none is told."""
    stage = exodus.stages[exodus.reached]
    exodus.reached, exodus.arrived = exodus.reached + 1, True
    world.clock.now += DAY
    world.move_to(stage.sector)
    world.here.entered = True
    look_around(world)
    world.emit(
        WagonsCame(sector_name(world, stage.sector), exodus.reached, len(exodus.stages)), RULE
    )
    if hungry_days(world, world.stores, 1):
        world.emit(WagonsRanShort(), RULE)
        apply_story_effects(world, (fx.People(-world.house.campaign.famine_deaths),))
    for supply, amount in eaten_in_a_day(world).items():
        world.stores[supply] = max(0, world.stores[supply] - amount)


@apply.register
def _battle(_effect: fx.Battle, world: Zone, _: Use) -> None:
    exodus = world.doing(Exodus)
    if exodus and (stage := exodus.stages[exodus.reached - 1]).creature:
        exodus.battle = len(world.chronicle)
        world.begin(Encounter(stage.creature, stage.foes, surprised=False, resident=False))


def _count_the_cost(world: Zone, first_entry: int) -> None:
    if all(entry.topic != "fight-won" for entry in world.chronicle[first_entry:]):
        world.emit(WagonsOverrun(), RULE)
        apply_story_effects(world, (fx.People(-world.house.arc.lost_battle),))


def _end(world: Zone, exodus: Exodus, ending: str) -> None:
    world.remember(f"exodus-{ending}", people=world.ark.people, set_out=exodus.people)
    world.ending = ending
