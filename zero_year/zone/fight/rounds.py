"""The Zone's side of the fight frame: who is up, what a round does, and how a fight ends."""

from zero_year.engine.choices import Action
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.components import Side
from zero_year.expedition.fight import Fight, range_between, run_fight
from zero_year.expedition.party import name_of
from zero_year.zone.body.time import pass_round
from zero_year.zone.checks.effects import Use, apply_all
from zero_year.zone.fight import aftermath, foes, intents, maneuvers, routine, turn
from zero_year.zone.fight.initiative import rank, roll_initiative
from zero_year.zone.schema.effects import Effect
from zero_year.zone.schema.enums import Cause
from zero_year.zone.state import positions
from zero_year.zone.state.world import Zone


@stored("turn_lost")
class TurnLost(Event):
    who: Name


class ZoneFight:
    def rank(self, world: Zone, who: Entity) -> tuple[int, ...]:
        return rank(world, who)

    def begin_round(self, world: Zone, fight: Fight) -> None:
        pass_round(world)
        for stance in world.stances.values():
            stance.maneuvers, stance.struck_again = 0, False
        for foe in positions.up(world, Side.FOES) if fight.round > 1 else ():
            _set_off(world, foe, world.creature_kind(foe).each_round)
        _settle_fallen_foes(world)
        if fight.round > world.house.fights.most_rounds:  # a stand-off, and they lose interest
            for foe in positions.up(world, Side.FOES):
                positions.leave(world, foe)
                positions.battlefield(world).carried_off = True
        if world.in_campaign:
            intents.review(world)

    def act(self, world: Zone, who: Entity) -> Action[None]:
        stance = world.stances[who]
        if stance.stunned:
            stance.stunned -= 1
            world.fighters[who].end_turn()
            world.emit(TurnLost(name_of(world, who)))
        elif stance.down:
            maneuvers.stand_up(world, who)
        else:
            act = foes.act if who in world.creatures else turn.act
            yield from act(world, who) or ()
            if world.broken:
                _settle_fallen_foes(world)
        if world.in_campaign:
            if who in world.creatures and not world.fighters[who].parts_left:
                intents.turn_over(world, who)
            intents.review(world)

    def conclude(self, world: Zone, fight: Fight) -> None:
        aftermath.conclude(world, fight)


def _settle_fallen_foes(world: Zone) -> None:
    """Make each creature that has just fallen drop its weapon, and apply its `on_fall`."""
    for foe, creature in world.creatures.items():
        if foe in world.broken and not (stance := world.stances[foe]).mourned:
            stance.mourned = True
            positions.drop_weapon(world, foe)
            intents.take_back(world, foe)
            effects = world.content.creatures[creature.kind].on_fall
            for who in _at_arms_length(world, foe):
                apply_all(world, effects, Use(foe, who, cause=Cause.HAZARD))


def _at_arms_length(world: Zone, foe: Entity) -> list[Entity]:
    return [who for who in positions.enemies(world, foe) if not range_between(world, foe, who)]


def _set_off(world: Zone, foe: Entity, effects: tuple[Effect, ...]) -> None:
    """A `target` is everyone at arm's length. What falls on nobody happens once, if any is."""
    for effect in effects:
        near, whom = _at_arms_length(world, foe), getattr(effect, "whom", None)
        for who in {"target": near, None: near[:1]}.get(whom, [foe]):
            apply_all(world, [effect], Use(foe, who, cause=Cause.HAZARD))


_RULES = ZoneFight()


def fight_on(world: Zone, fight: Fight) -> Action[None] | None:
    if not fight.round and positions.battlefield(world).ambush:
        return _spring_the_ambush(world, fight)
    return run_fight(world, fight, _RULES)


def _spring_the_ambush(world: Zone, fight: Fight) -> Action[None]:
    field = positions.battlefield(world)
    field.ambush = False
    if positions.up(world, Side.PARTY):  # the push that won the ambush may have broken the last
        yield from routine.first_blows(world)
    _settle_fallen_foes(world)
    if positions.up(world, Side.FOES):
        roll_initiative(world, fight, Side.PARTY, field.edge)
