"""What extra successes do in a scene: more of its gain, or else less time, or else experience."""

from math import ceil

from attrs import evolve

from zero_year.engine.effects import Effect
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.enums import Extra
from zero_year.zone.schema.story import Approach

Countable = fx.Stock | fx.Store | fx.Find | fx.Respite | fx.Chart


def _gain(approach: Approach) -> Countable | None:
    """The first thing won that there can be more of."""
    for effect in approach.win:
        rare = isinstance(effect, fx.Find) and effect.what != "scrap"
        if isinstance(effect, Countable) and effect.amount > 0 and not rare:
            return effect
    return None


def extra_in(approach: Approach) -> Extra:
    if _gain(approach):
        return Extra.MORE
    slow = any(isinstance(effect, fx.Delay) for effect in approach.price + approach.win)
    return Extra.SOONER if slow else Extra.EXPERIENCE


def shortened(approach: Approach, seconds: int, extras: int) -> int:
    return seconds >> extras if extra_in(approach) is Extra.SOONER else seconds


def winnings(approach: Approach, extras: int) -> tuple[Effect, ...]:
    if extras and (gain := _gain(approach)):
        more = evolve(gain, amount=gain.amount + extras * ceil(gain.amount / 4))
        return tuple(more if effect is gain else effect for effect in approach.win)
    if extras and extra_in(approach) is Extra.EXPERIENCE:
        return *approach.win, fx.Learn(amount=extras)
    return approach.win
