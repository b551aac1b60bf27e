"""What a round of a living site does to the people, creatures and finds in it."""

from zero_year.engine.clock import MINUTE
from zero_year.engine.entities import Entity
from zero_year.engine.events import Alarm, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name, named
from zero_year.expedition.compass import At
from zero_year.expedition.party import name_of
from zero_year.klondike.body.damage import roll_damage
from zero_year.klondike.hazards.breath import hold_breath
from zero_year.klondike.hazards.distortion import deal_element, distort
from zero_year.klondike.hazards.fire import burn, ignite, put_out
from zero_year.klondike.hazards.gas import GAS_DICE
from zero_year.klondike.life.hazards import Hazards, Round, hazards_here
from zero_year.klondike.life.noise import rouse
from zero_year.klondike.life.weight import break_boards, is_heavy, lose
from zero_year.klondike.schema.enums import Cause, Element, Habit, Tile
from zero_year.klondike.schema.things import SalvageKind
from zero_year.klondike.state.components import Restless
from zero_year.klondike.state.floor.plan import lift, people_inside, set_tiles, site_index
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.gear import kind_of, sealed_suit
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.effects import enter_distortion

RULE = "klondike.elements"
FLASH_DICE = 2


@stored("gas_flashed")
class GasFlashed(Alarm):
    pass


@stored("fire_spreads")
class FireSpreads(Event):
    pass


@stored("pulled_in")
class PulledIn(Alarm):
    who: Name
    distortion: Name


def is_proof(world: Klondike, who: Entity, against: str) -> bool:
    beast = world.beasts.get(who)
    return beast is not None and against in world.content.creatures[beast.kind].proof


def suffer(world: Klondike, who: Entity, distortion: str) -> None:
    if who not in world.beasts:
        enter_distortion(world, who, distortion)
    elif not is_proof(world, who, world.content.distortions[distortion].element):
        distort(world, who, distortion)


def _strike(world: Klondike, hazards: Hazards, one: Restless, who: Entity) -> None:
    """Having struck somebody, a distortion rests."""
    hazards.quieten(one, world.house.living.quiet_rounds)
    one.noticed = True
    suffer(world, who, one.kind)


def tread(world: Klondike, who: Entity, at: At) -> None:
    """Meet what lives on a tile, on stepping onto it."""
    hazards = hazards_here(world)
    tile, terrain = hazards.terrain.frame.tile(at), hazards.terrain
    if tile & terrain.wet:
        put_out(world, who)
    for one in hazards.life.distortions:
        if tile & hazards.body_of(one) and who in world.spots:
            _strike(world, hazards, one, who)
    if tile & terrain.boards and who in world.spots and is_heavy(world, who):
        break_boards(world, tile)


def stir(world: Klondike) -> None:
    """Play one round of the site here."""
    hazards, site = hazards_here(world), site_index(world)
    life, was_calm = hazards.life, not hazards.life.fire
    round = hazards.advance()
    if round.flash & site.plan.seen:
        world.emit(GasFlashed(), RULE)
        world.interrupt("fire")
    if was_calm and life.fire and life.fire[0] & site.plan.seen:
        world.emit(FireSpreads(), RULE)
        world.interrupt("fire")
    # A creature that nobody has stirred knows its own den.
    stirred = [e for e, _, beast in site.beasts if beast.sighted or beast.hunting]
    for who in (*people_inside(world), *stirred):
        health = sum(world.vitals[who].now.values())
        _suffer_round(world, hazards, round, who)
        if who in stirred:
            wake_if_hurt(world, who, health)
    if life.fire:
        _burn_finds(world, life.fire[0])
    if round.burnt:
        boards = round.burnt & hazards.terrain.boards
        set_tiles(world, round.burnt & ~boards, Tile.FLOOR)
        if boards:
            break_boards(world, boards)
    clear_the_fallen(world)


def wake_if_hurt(world: Klondike, beast: Entity, health: int) -> None:
    if beast not in world.unconscious and sum(world.vitals[beast].now.values()) < health:
        rouse(world, beast)


def _suffer_round(world: Klondike, hazards: Hazards, round: Round, who: Entity) -> None:
    spot = world.spots[who]
    tile = hazards.terrain.frame.tile(spot.at)
    for one, tiles in round.struck:
        # A distortion takes no more notice of the fallen than of the floor.
        if tiles & tile and who not in world.unconscious and not hazards.is_quiet(one):
            if hazards.kinds[one.kind].habit is Habit.PULL and spot.at != one.at:
                if is_heavy(world, who):
                    continue
                spot.at, name = one.at, named("distortion", one.kind)
                world.emit(PulledIn(name_of(world, who), name), "klondike.weight")
            _strike(world, hazards, one, who)
    if who not in world.spots:
        return
    if not is_proof(world, who, Element.FIRE):
        if tile & round.flash:
            deal_element(world, who, FLASH_DICE, Element.FIRE, Cause.FIRE, RULE)
        if tile & hazards.burning:
            ignite(world, who)
    if who in world.beasts:
        _beast_breathes(world, who, in_gas=bool(tile & hazards.life.gas))
    elif tile & hazards.life.gas and who in world.standing and not sealed_suit(world, who):
        hold_breath(world, who)


def _beast_breathes(world: Klondike, who: Entity, *, in_gas: bool) -> None:
    beast = world.beasts[who]
    if who in world.unconscious:
        return
    if in_gas and world.clock.now >= beast.gassed_until and not is_proof(world, who, "gas"):
        beast.gassed_until = world.clock.now + MINUTE
        roll_damage(world, who, GAS_DICE, Cause.GAS, "klondike.gas")
    if who not in world.unconscious:
        burn(world, who, rolling=False)


def flammable(world: Klondike, tiles: Tiles) -> list[Entity]:
    """The salvage that lies on some tiles. Artifacts and gear come through a fire."""
    site = site_index(world)
    return [
        thing
        for thing, at in site.finds
        if tiles & site.frame.tile(at)
        and thing in world.items
        and isinstance(kind_of(world, thing), SalvageKind)
    ]


def _burn_finds(world: Klondike, caught: Tiles) -> None:
    for thing in flammable(world, caught):
        lose(world, thing, "fire")


def clear_the_fallen(world: Klondike) -> None:
    """Take away the creatures that have fallen outside a fight. A fight clears its own."""
    for who, _, _ in site_index(world).beasts.copy():
        if who in world.unconscious and who not in world.fighters:
            lift(world, who)
            world.despawn(who)
