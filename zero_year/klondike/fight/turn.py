"""A prospector's turn in a fight."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Menu, Option, decide
from zero_year.engine.entities import Entity
from zero_year.engine.words import Detail, Fact, named
from zero_year.expedition.components import Side
from zero_year.expedition.fight import ARMS_LENGTH, NEAR
from zero_year.expedition.party import name_of
from zero_year.klondike.body.healing import first_aid
from zero_year.klondike.checks.check import Check, bare_chance, chance_of, check_for, roll, term
from zero_year.klondike.fight import tiles
from zero_year.klondike.fight.attack import attack, attack_check, weapon_harm
from zero_year.klondike.fight.chokehold import release
from zero_year.klondike.fight.positions import enemies, gap, lane_toward, leave, move, present
from zero_year.klondike.fight.routine import with_routine
from zero_year.klondike.hazards.fire import dousing, put_out
from zero_year.klondike.schema.enums import Skill, Stat
from zero_year.klondike.site.dangers import step, step_options
from zero_year.klondike.site.known_paths import KnownPaths
from zero_year.klondike.state.activities import Skirmish
from zero_year.klondike.state.floor.plan import spot_of
from zero_year.klondike.state.gear import weapon_of
from zero_year.klondike.state.world import Klondike


def prospector_acts(world: Klondike, who: Entity) -> Action[None]:
    fighter, nearest = world.fighters[who], enemies(world, who)[0]
    # In a site it is Wait, as between fights: one Explore too many must not throw a turn away.
    end: Option[Deed] = Option(
        "stand_still" if who in world.spots else "end_turn", fighter.end_turn
    )
    moves = [] if who in world.choked else list(_moves(world, who, nearest))
    on_live_tiles = world.life is not None and who in world.spots
    in_harm = on_live_tiles and tiles.stands_in_harm(world, who)
    if fighter.can_act:
        options = list(_actions(world, who))
        if on_live_tiles and who not in world.choked:
            options += tiles.actions(world, who, nearest)
        options += [*moves, *_flight(world, who), end]
    else:
        # With the blow struck, only someone who shoots has any reason to move.
        may_move = weapon_of(world, who).reach or gap(world, who, nearest) or in_harm
        options = [end, *moves] if may_move else [end]
    if world.in_campaign and not in_harm:
        options = with_routine(world, who, options)
    yield from decide(
        "turn", options, who=name_of(world, who), action=fighter.can_act, parts=fighter.parts_left
    )


def _attempt(
    world: Klondike,
    verb: str,
    test: Callable[[], Check],
    then: Callable[[], None],
    *ids: int,
    **details: Detail,
) -> Option[Deed]:
    def deed() -> None:
        check = test()
        world.fighters[check.who].spend_action()
        if roll(world, check, "klondike.fight"):
            then()

    def forecast() -> list[Fact]:
        check = test()
        return [bare_chance(check), Fact("stake-action")]

    return Option(verb, deed, *ids, forecast=forecast, **details)


def _actions(world: Klondike, who: Entity) -> Iterator[Option[Deed]]:
    fighter, weapon = world.fighters[who], weapon_of(world, who)
    if who in world.burning:

        def roll_about() -> None:
            fighter.end_turn()
            world.get(world.owner(Skirmish), Skirmish).rolling.append(who)

        yield Option(
            "roll_about",
            roll_about,
            forecast=lambda: [chance_of(world, dousing(world, who, rolling=True))],
        )
    for other in world.burning:
        if other != who and other in present(world, Side.PARTY) and not gap(world, who, other):
            deed, name = partial(_beat_out, world, who, other), name_of(world, other)
            yield Option("beat_out", deed, other, forecast=[Fact("sure")], who=name)
    if who in world.choked:
        yield _attempt(
            world,
            "break_free",
            partial(check_for, world, who, Stat.STRENGTH),
            partial(release, world, who),
        )
    spare = fighter.parts_left > 1
    for foe in enemies(world, who):
        steps = gap(world, who, foe)
        if steps <= weapon.reach:
            verb = "strike" if not weapon.reach else "aim_shoot" if spare else "shoot"
            yield _attack_option(world, verb, who, foe, steps)
        elif steps == NEAR and spare and who not in world.spots and who not in world.choked:
            yield _attack_option(world, "charge", who, foe, 0)
    for patient in present(world, Side.PARTY):
        if (
            patient in world.unconscious
            and world.vitals[patient].untended
            and not gap(world, who, patient)
        ):
            check = check_for(world, who, Skill.MEDICINE)
            facts = [bare_chance(check)]
            yield Option(
                "heal",
                partial(_tend, world, check, patient),
                patient,
                forecast=facts,
                who=name_of(world, patient),
            )


def _beat_out(world: Klondike, who: Entity, other: Entity) -> None:
    world.fighters[who].spend_action()
    put_out(world, other)


def _tend(world: Klondike, check: Check, patient: Entity) -> None:
    world.fighters[check.who].spend_action()
    first_aid(world, check, patient)


def _attack_option(
    world: Klondike, verb: str, who: Entity, foe: Entity, steps: int
) -> Option[Deed]:
    aimed = verb == "aim_shoot"

    def deed() -> None:
        if verb == "charge":
            move(world, who, foe)
        attack(world, who, foe, aimed=aimed)

    def forecast() -> Iterator[Fact]:
        weapon = weapon_of(world, who)
        yield Fact("hit", chance=attack_check(world, who, foe, steps, aimed=aimed).chance)
        yield weapon_harm(world, weapon, foe).fact(world, foe)
        if weapon.ammo:
            yield Fact("shots", left=world.stock[weapon.ammo])

    return Option(verb, deed, foe, forecast=forecast, target=name_of(world, foe))


def _moves(world: Klondike, who: Entity, nearest: Entity) -> Iterator[Option[Deed]]:
    if who in world.spots and world.life:
        yield from tiles.moves(world, who, nearest)
        return
    if who in world.spots:
        known = KnownPaths(world, who)
        edge = known.beside(spot_of(world, nearest), or_on=False)
        if edge and edge != known.at:
            yield Option("advance", partial(step, world, who, known.paths.to(edge)[0]))
        yield Menu("walk", partial(step_options, world, who))
        return
    for verb, away in (("advance", False), ("fall_back", True)):
        if lane_toward(world, who, nearest, away=away) is not None and (
            away or gap(world, who, nearest)
        ):
            after = partial(_range_after, world, who, nearest, away)
            yield Option(verb, partial(_shift, world, who, nearest, away), forecast=after)


def _range_after(world: Klondike, who: Entity, nearest: Entity, away: bool) -> list[Fact]:
    lane = lane_toward(world, who, nearest, away=away) or 0
    step = min(abs(world.fighters[foe].lane - lane) for foe in enemies(world, who))
    return [Fact("range-after", range=named("range", str(step)))]


def _shift(world: Klondike, who: Entity, nearest: Entity, away: bool) -> None:
    move(world, who, nearest, away=away)


def _flight(world: Klondike, who: Entity) -> Iterator[Option[Deed]]:
    if who in world.choked:
        return
    pressed = term("range", -1 if gap(world, who, enemies(world, who)[0]) == ARMS_LENGTH else 1)

    def away(*people: Entity) -> None:
        for one in people:
            leave(world, one)

    for other in present(world, Side.PARTY):
        if other in world.unconscious:
            dragging = term("dragging", world.house.body.drag_penalty, "klondike.load")
            check = partial(check_for, world, who, Skill.ATHLETICS, pressed, dragging)
            yield _attempt(
                world,
                "flee_with",
                check,
                partial(away, who, other),
                other,
                who=name_of(world, other),
            )
    yield _attempt(
        world, "flee", partial(check_for, world, who, Skill.ATHLETICS, pressed), partial(away, who)
    )
