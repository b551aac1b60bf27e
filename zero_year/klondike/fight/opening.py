"""Setting up a fight: the foes, the range and initiative."""

from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.components import Fighter, Side
from zero_year.expedition.fight import LONG, NEAR, SHORT, Fight
from zero_year.expedition.fight_events import FightBegan
from zero_year.expedition.party import meet, names_of
from zero_year.klondike.checks.check import modifier_of
from zero_year.klondike.fight.chokehold import is_strangler, seize
from zero_year.klondike.land.threats import groups_in, spawn_beast, staging_for
from zero_year.klondike.schema.enums import Stat
from zero_year.klondike.state.activities import Meeting, Skirmish
from zero_year.klondike.state.gear import total
from zero_year.klondike.state.world import Klondike


@stored("order_rolled")
class OrderRolled(Event):
    who: tuple[Name, ...]
    dice: tuple[int, ...]  # two for each
    totals: tuple[int, ...]


def open_route_fight(world: Klondike, meeting: Meeting, surprise: Side | None) -> None:
    foes = [
        spawn_beast(world, key, number)
        for key, count in groups_in(world, meeting)
        for number in (range(1, count + 1) if count > 1 else [0])
    ]
    usual, staged = NEAR if surprise is Side.FOES else SHORT, staging_for(world, meeting).range
    skirmish = _open(
        world, world.members.copy(), foes, surprise, usual if staged is None else staged
    )
    skirmish.staged = meeting.staged


def open_site_fight(world: Klondike, who: Entity, foe: Entity, surprise: Side | None) -> None:
    world.interrupt("fight")
    beast = world.beasts[foe]
    beast.hunting = beast.sighted = True
    beast.dozing, beast.called_to, beast.baited = False, None, False
    meet(world, beast.kind)
    _open(world, [who], [foe], surprise, 0)
    if surprise is Side.FOES and is_strangler(world, foe):
        seize(world, foe, who)


def _open(
    world: Klondike, crew: list[Entity], foes: list[Entity], surprise: Side | None, lanes: int
) -> Skirmish:
    world.emit(
        FightBegan("none" if surprise is None else "party" if surprise is Side.PARTY else "sudden")
    )
    world.march.unbroken = 0
    dice = {}
    for who in (*crew, *foes):
        side = Side.PARTY if who in crew else Side.FOES
        dice[who] = world.dice.roll(2, "klondike.fight.initiative", who)
        initiative = sum(dice[who]) + modifier_of(world.vitals[who].now[Stat.DEXTERITY])
        initiative += total(world, who, "initiative")
        if side is surprise:
            initiative += world.house.fights.surprise
        lane = min(1, LONG - lanes) + (0 if side is Side.PARTY else lanes)
        world.add(who, Fighter(side, lane, initiative))
    order = sorted(dice, key=lambda who: -world.fighters[who].initiative)
    totals = tuple(world.fighters[who].initiative for who in order)
    faces = tuple(face for who in order for face in dice[who])
    world.emit(OrderRolled(names_of(world, order), faces, totals), "klondike.fight")
    skirmish = Skirmish(world.beasts[foes[0]].kind)
    world.begin(Fight(world.spawn(skirmish), order))
    return skirmish
