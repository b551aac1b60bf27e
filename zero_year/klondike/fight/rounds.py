"""The Klondike's side of the fight frame: who is up, what a round does, and how a fight ends."""

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.adventure import Bout, defeated, hold_the_ground, quarry_at, staging_of
from zero_year.expedition.components import Side
from zero_year.expedition.fight import Fight, run_fight, worst_victor
from zero_year.expedition.fight_events import FightFled, FightLost, FightWon
from zero_year.klondike.body.damage import kill
from zero_year.klondike.fight.foes import beast_acts
from zero_year.klondike.fight.positions import leave, present, up
from zero_year.klondike.fight.turn import prospector_acts
from zero_year.klondike.land.threats import place_ahead
from zero_year.klondike.schema.beings import CreatureKind
from zero_year.klondike.schema.enums import Cause
from zero_year.klondike.site.rounds import pass_hazard_round
from zero_year.klondike.state.activities import FallenNoticed, Skirmish, Walk
from zero_year.klondike.state.components import Breath, Choked
from zero_year.klondike.state.floor.plan import lift
from zero_year.klondike.state.stock import change_money
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.staged import leave_foes, planned_for
from zero_year.klondike.travel.journeys import turn_back

SHAKEN_OFF, LOSES_INTEREST = 12, 40  # rounds before a creature in a site hunts again


class KlondikeFight:
    def rank(self, world: Klondike, who: Entity) -> tuple[int, ...]:
        return (world.fighters[who].initiative,)

    def begin_round(self, world: Klondike, fight: Fight) -> None:
        skirmish = world.get(fight.field, Skirmish)
        if fight.round > 1:
            pass_hazard_round(world, skirmish.rolling)
        skirmish.rolling = []
        for who in list(world.choked):
            if who in world.unconscious:
                world.remove(who, Choked)
        if fight.round > world.house.fights.most_rounds:
            for foe in up(world, Side.FOES):
                leave(world, foe)

    def act(self, world: Klondike, who: Entity) -> Action[None]:
        if who in world.beasts:
            beast_acts(world, who)
        else:
            yield from prospector_acts(world, who)

    def conclude(self, world: Klondike, fight: Fight) -> None:
        skirmish, kinds = world.get(fight.field, Skirmish), world.content.creatures
        name = named("creature", skirmish.creature)
        foes, left = [who for who in fight.order if who in world.beasts], up(world, Side.FOES)
        ran = bool(left) and any(world.fighters[who].fled for who in fight.order if who not in foes)
        how = "fled" if ran else "lost" if left else "won"
        world.remember(f"fight-{how}", creature=name, count=len(foes), where=world.place_name())
        in_site, keys = foes[0] in world.spots, {foe: world.beasts[foe].kind for foe in foes}
        if not left:
            world.emit(FightWon(name, fight.round))
            change_money(
                world, sum(kinds[keys[foe]].bounty for foe in foes if foe in world.unconscious)
            )
        elif ran:
            world.emit(FightFled(name))
            _run(world, name, in_site=in_site)
        else:
            victor = worst_victor(kinds, (keys[foe] for foe in left))
            name, kind = named("creature", victor), kinds[victor]
            world.emit(FightLost(name, "leave" if in_site else kind.victory))
            if not in_site:
                _at_their_mercy(world, kind, name)
        if skirmish.staged:
            _settle_the_staged(world, [keys[foe] for foe in left], ran=ran)
        if not left and not any(one.creature for one in planned_for(world, place_ahead(world))):
            defeated(world, place_ahead(world), keys.values())
        for foe in foes:
            if in_site and foe in left:
                beast = world.beasts[foe]
                beast.hunting = False
                if not beast.baited:
                    beast.dazed = SHAKEN_OFF if ran else LOSES_INTEREST
            else:
                if in_site:
                    lift(world, foe)
                world.despawn(foe)
        world.despawn(fight.field)
        world.fighters.clear()
        world.choked.clear()
        for who in world.members:
            if who not in world.spots:
                world.remove(who, Breath)
        world.clock.schedule(0, FallenNoticed())


def _settle_the_staged(world: Klondike, left: list[str], *, ran: bool) -> None:
    """Foes who win keep the route. A crew that runs gets past, unless it has to beat them."""
    place, walk = place_ahead(world), world.doing(Walk)
    bound_to = staging_of(world, place).must_fight or quarry_at(world, place)
    if left and (bound_to or not ran):
        leave_foes(world, place, hold_the_ground(world, place, left, lost=not ran))
        if walk:
            turn_back(world, walk)
    else:
        leave_foes(world, place)


def end_bout(world: Klondike, _: Bout) -> None:
    held = any(planned.creature for planned in planned_for(world, world.march.place))
    world.ending = "returned" if held else "achieved"


def _run(world: Klondike, foe: Name, *, in_site: bool) -> None:
    if not in_site:
        for who in present(world, Side.PARTY):
            kill(world, who, Cause.ABANDONED, foe)
        world.interrupt("fled")


def _at_their_mercy(world: Klondike, kind: CreatureKind, foe: Name) -> None:
    if kind.victory == "kill" and world.members:
        kill(world, world.dice.pick(world.members, "klondike.spoils"), Cause.ATTACK, foe)
    elif kind.victory == "rob":
        change_money(world, -(world.ledger.money // 2))


def fight_on(world: Klondike, fight: Fight) -> Action[None] | None:
    return run_fight(world, fight, KlondikeFight())
