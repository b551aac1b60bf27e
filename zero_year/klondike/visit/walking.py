"""Carries out an errand step by step, and stops it when something changes."""

from collections.abc import Callable

from zero_year.engine.choices import Action
from zero_year.engine.events import Alarm, Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Name
from zero_year.expedition.compass import Direction, steps_between
from zero_year.expedition.party import name_of
from zero_year.klondike.life.known_dangers import KnownDangers
from zero_year.klondike.life.noise import CLATTER
from zero_year.klondike.schema.enums import Tile
from zero_year.klondike.site.commands import attack_options
from zero_year.klondike.site.dangers import edge_options, step
from zero_year.klondike.site.entrance import come_out
from zero_year.klondike.site.stalking import pass_round
from zero_year.klondike.state.activities import Errand, Inside
from zero_year.klondike.state.floor.plan import plan_here, site_index, spot_of, tile_at
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.visit import deeds, seeking
from zero_year.klondike.visit.errands import begin
from zero_year.klondike.visit.forecast import dose_on
from zero_year.klondike.visit.missiles import missiles, throw
from zero_year.klondike.visit.ways import Ways


@stored("broke_off")
class BrokeOff(Event):
    who: Name


def run_errand(world: Klondike, errand: Errand) -> Action[None] | None:
    inside = world.doing(Inside)
    assert inside is not None
    who, life = inside.who, world.lives[world.march.place]
    while errand.steps:
        if _must_stop(world, inside, errand):
            world.finish(errand)
            _break_off(world, inside, errand)
            return None
        sighted, at = _sighted(world), errand.steps.pop(0)
        errand.round += 1
        if len(errand.steps) == errand.take_at:
            deeds.pick_up(world, inside, errand.thing)
        elif at == spot_of(world, who):
            deeds.stand_still(world, who)
        else:
            step(world, who, at)
        if world.fighters or world.clock.is_due() or who not in world.standing:
            return None
        if _sighted(world) > sighted and _is_calm(KnownDangers(world, who)):
            # A sleeper: think again.
            inside.halted = inside.halted or ("" if errand.then in AGAIN else "creature")
            errand.steps = []
        elif _can_replan(world, inside, errand):
            inside.halted, errand.steps = "", []
    world.finish(errand)
    upset = inside.halted or inside.owed or life.round != errand.round
    if errand.then == "leave" and who in world.standing and not inside.owed:
        if spot_of(world, who) == plan_here(world).exit:
            come_out(world, inside)
    elif errand.then and who in world.standing and not upset:
        return ON_ARRIVAL[errand.then](world, inside, errand)
    else:
        _break_off(world, inside, errand)
    return None


def _break_off(world: Klondike, inside: Inside, errand: Errand) -> None:
    """Say so, if it was to end in a deed or if nothing else tells why it has stopped."""
    is_walk = errand.then in ("", "leave", "wade", *AGAIN)
    unexplained = errand.steps and not any(isinstance(event, Alarm) for _, event, _ in world.news)
    if (unexplained or not is_walk) and inside.who in world.standing:
        world.emit(BrokeOff(name_of(world, inside.who)))


def _can_replan(world: Klondike, inside: Inside, errand: Errand) -> bool:
    """Whether what has just been noticed only calls for finding the way anew."""
    if inside.halted not in ("distortion", "metal") or errand.then not in AGAIN:
        return False
    ways = Ways(world, inside.who)
    return _is_calm(ways.known) and dose_on(ways, errand.steps) <= seeking.SLIGHT_DOSE


def _sighted(world: Klondike) -> int:
    return sum(beast.sighted for _, _, beast in site_index(world).beasts)


def _is_calm(known: KnownDangers) -> bool:
    return not (known.uneasy & ~known.overheard) & known.site.frame.tile(known.at)


def _must_stop(world: Klondike, inside: Inside, errand: Errand) -> bool:
    """An alarm does not stop anybody under water or between two beats, unless worse lies ahead."""
    who, onward = inside.who, errand.steps[0]
    if who not in world.standing or inside.owed:
        return True
    out_of_step = world.lives[world.march.place].round != errand.round
    if out_of_step or steps_between(spot_of(world, who), onward) > 1:
        return True
    site = site_index(world)
    blocked = any(spot.at == onward for _, spot, _ in site.beasts)
    if blocked or tile_at(site.plan, onward) is Tile.GAP:
        return True
    if not inside.halted:
        return False
    known = KnownDangers(world, who)
    return bool(known.threatened & site.frame.tile(onward)) or _is_calm(known)


def _throw(world: Klondike, inside: Inside, errand: Errand) -> None:
    for missile in missiles(world, inside.who):
        if missile.key == errand.what:
            throw(world, inside.who, missile, errand.at)
            pass_round(world, inside.who)
            return


def _lure(world: Klondike, inside: Inside, errand: Errand) -> None:
    """Throw, and stand still until whatever it draws has got there."""
    _throw(world, inside, errand)
    beasts = site_index(world).beasts
    walks = [steps_between(spot.at, errand.at) for _, spot, beast in beasts if beast.called_to]
    if walks and inside.who in world.standing and not world.fighters:
        begin(world, [spot_of(world, inside.who)] * min(CLATTER, max(walks) + 1))


def _attack(world: Klondike, inside: Inside, errand: Errand) -> Action[None] | None:
    attacks = (option for option in attack_options(world, inside) if option.ids == (errand.thing,))
    return next((option.value() for option in attacks), None)


def _at_the_edge(world: Klondike, inside: Inside, errand: Errand) -> Action[None] | None:
    verb, _, direction = errand.what.partition(" ")
    at = spot_of(world, inside.who)
    options = edge_options(world, inside.who, at, Direction(direction)) or ()
    return next((option.value() for option in options if option.verb == verb), None)


ON_ARRIVAL: dict[str, Callable[[Klondike, Inside, Errand], Action[None] | None]] = {
    "explore": seeking.explore,
    "seek": seeking.seek,
    "skirt": seeking.seek,
    "wade": seeking.wade,
    "take_all": seeking.take_all,
    "throw": _throw,
    "lure": _lure,
    "attack": _attack,
    "edge": _at_the_edge,
    "smash": lambda world, inside, errand: deeds.smash(world, inside.who, errand.at),
    "wedge": lambda world, inside, errand: deeds.wedge(world, inside.who, errand.at),
}
AGAIN = ("explore", "seek", "skirt")  # these find their way anew after each leg
