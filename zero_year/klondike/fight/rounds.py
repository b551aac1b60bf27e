"""The Klondike's side of the fight frame: who is up, what a round does, and how a fight ends."""

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.engine.words import Name, named
from zero_year.expedition.components import Side
from zero_year.expedition.fight import Fight, run_fight
from zero_year.expedition.fight_events import FightFled, FightLost, FightWon
from zero_year.klondike.body.damage import kill
from zero_year.klondike.fight.foes import beast_acts
from zero_year.klondike.fight.positions import leave, present, up
from zero_year.klondike.fight.turn import prospector_acts
from zero_year.klondike.schema.beings import CreatureKind
from zero_year.klondike.schema.enums import Cause
from zero_year.klondike.site.rounds import pass_hazard_round
from zero_year.klondike.state.activities import FallenNoticed, Skirmish
from zero_year.klondike.state.components import Breath, Choked
from zero_year.klondike.state.floor.plan import lift
from zero_year.klondike.state.stock import change_money
from zero_year.klondike.state.world import Klondike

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
        key = world.get(fight.field, Skirmish).creature
        kind, name = world.content.creatures[key], named("creature", key)
        foes, left = [who for who in fight.order if who in world.beasts], up(world, Side.FOES)
        ran = bool(left) and any(world.fighters[who].fled for who in fight.order if who not in foes)
        how = "fled" if ran else "lost" if left else "won"
        world.remember(f"fight-{how}", creature=name, count=len(foes), where=world.place_name())
        in_site = foes[0] in world.spots
        if not left:
            world.emit(FightWon(name, fight.round))
            change_money(world, kind.bounty * sum(foe in world.unconscious for foe in foes))
        elif ran:
            world.emit(FightFled(name))
            _run(world, name, in_site=in_site)
        else:
            world.emit(FightLost(name, "leave" if in_site else kind.victory))
            if not in_site:
                _at_their_mercy(world, kind, name)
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
