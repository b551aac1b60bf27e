"""Starts games."""

import secrets
from collections.abc import Mapping

from zero_year.campaigns.content import load_content
from zero_year.engine.dice import Dice
from zero_year.engine.game import Game, Rulebook, Setup
from zero_year.engine.words import Mistake
from zero_year.engine.world import World
from zero_year.zone.rulebook import ZONE

RULEBOOKS = {ZONE.id: ZONE}
LONGEST_SEED = 100


def rulebook_named(name: str) -> Rulebook:
    if name not in RULEBOOKS:
        raise Mistake("unknown-rulebook", name=name, known=tuple(RULEBOOKS))
    return RULEBOOKS[name]


def make_setup(
    rulebook: str,
    seed: str | None = None,
    mode: str | None = None,
    settings: Mapping[str, str] | None = None,
) -> Setup:
    modes = rulebook_named(rulebook).modes
    if mode is not None and mode not in modes:
        raise Mistake("unknown-mode", name=mode, known=modes)
    if seed is None:
        seed = secrets.token_hex(4)
    if not seed.strip() or len(seed) > LONGEST_SEED or not seed.isprintable():
        raise Mistake("bad-seed", limit=LONGEST_SEED)
    return Setup(rulebook, seed, mode or modes[0], dict(settings or {}))


def check_settings(settings: Mapping[str, str]) -> None:
    """Refuse a wrong setting before anything is written or drawn."""
    if settings:
        load_content(ZONE, settings)


def empty_world(setup: Setup, dice: Dice) -> World:
    rulebook = rulebook_named(setup.rulebook)
    return rulebook.empty_world(load_content(rulebook, setup.settings), dice)


def new_world(setup: Setup) -> World:
    """The map and the play have separate streams, so a change to one leaves the other alone."""
    world = empty_world(setup, Dice(f"play/{setup.seed}"))
    rulebook_named(setup.rulebook).populate(world, Dice(f"world/{setup.seed}"), setup)
    return world


def new_game(setup: Setup) -> Game:
    """A game that keeps no save and takes no snapshots."""
    return Game(rulebook_named(setup.rulebook), new_world(setup))
