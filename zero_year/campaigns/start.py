"""Starts games."""

import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from zero_year.campaigns.changes import is_change, with_changes
from zero_year.campaigns.content import built_in_content, load_content
from zero_year.campaigns.files import read_toml
from zero_year.campaigns.packs.reading import read_pack
from zero_year.campaigns.registry import RULEBOOKS, rulebook_named
from zero_year.campaigns.written import packs_of, understand
from zero_year.engine.dice import Dice
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake
from zero_year.engine.world import World
from zero_year.expedition.files.vocabulary import as_id

LONGEST_SEED = 100


def make_setup(
    rulebook: str,
    seed: str | None = None,
    mode: str | None = None,
    settings: Mapping[str, str] | None = None,
    **start: Any,
) -> Setup:
    """`start` holds the other fields of a `Setup`."""
    modes = RULEBOOKS[rulebook_named(rulebook).id].modes
    if mode is not None and mode not in modes:
        raise Mistake("unknown-mode", name=mode, known=modes)
    if start.get("expedition") is not None:
        if mode not in (None, "single"):
            raise Mistake("either-or", one="--expedition", other=f"--mode {mode}")
        mode = "single"
    if seed is None:
        seed = secrets.token_hex(4)
    if not seed.strip() or len(seed) > LONGEST_SEED or not seed.isprintable():
        raise Mistake("bad-seed", limit=LONGEST_SEED)
    rules = {key: text for key, text in (settings or {}).items() if not is_change(rulebook, key)}
    return with_changes(Setup(rulebook, seed, mode or modes[0], rules, **start), settings or {})


def starts_of(rulebook: str) -> tuple[list[str], list[str]]:
    """The rulebook's starts, the usual one first, and the rungs of its ladder."""
    tables = built_in_content(rulebook)
    return list(tables.get("starts", ())), list(tables.get("rungs", ()))


def with_start(
    rulebook: str, settings: Mapping[str, str], start: str | None, rung: int | None
) -> dict[str, str]:
    """A start and a rung are two more settings, so that the lab can play them too."""
    starts, rungs = starts_of(rulebook_named(rulebook).id)
    if rung and not rungs:
        raise Mistake("no-ladder", rulebook=rulebook)
    if start is not None and as_id(start) not in starts:
        raise Mistake("unknown-start", name=start[:60], known=", ".join(starts))
    if rung is not None and not 0 <= rung <= len(rungs):
        raise Mistake("out-of-range", what="--rung", low="0", high=str(len(rungs)))
    chosen = {"start": start and as_id(start), "rung": rung}
    return dict(settings) | {f"{rulebook}.{key}": str(it) for key, it in chosen.items() if it}


def read_files(
    party: Path | None, expedition: Path | None, packs: Iterable[Path]
) -> dict[str, Any]:
    """The fields of a `Setup` that come from the user's files."""
    return {
        "party": read_toml(party) if party else None,
        "expedition": read_toml(expedition) if expedition else None,
        "packs": tuple(file for pack in packs for file in read_pack(pack)),
    }


def content_of(setup: Setup) -> Any:
    """It does not read the party or the trip, which a save has no more need of."""
    return load_content(rulebook_named(setup.rulebook), setup.settings, packs_of(setup))


def check_setup(setup: Setup) -> list[Mistake]:
    """Refuse what is wrong before anything is written or drawn. Returns what is merely odd."""
    return understand(setup).warnings.copy()


def settings_for(rulebook: str, settings: Mapping[str, str]) -> dict[str, str]:
    """The settings, without those that belong to another rulebook."""
    others = tuple(f"{other}." for other in RULEBOOKS if other != rulebook)
    return {key: value for key, value in settings.items() if not key.startswith(others)}


def empty_world(setup: Setup, dice: Dice) -> World:
    world: World = rulebook_named(setup.rulebook).empty_world(content_of(setup), dice)
    return world


def new_world(setup: Setup) -> World:
    """The map and the play have separate streams, so a change to one leaves the other alone."""
    rulebook, (content, written, _) = rulebook_named(setup.rulebook), understand(setup)
    world: World = rulebook.empty_world(content, Dice(f"play/{setup.seed}"))
    world.chronicle += setup.past
    rulebook.populate(world, Dice(f"world/{setup.seed}"), setup, written)
    return world


def new_game(setup: Setup) -> Game:
    """A game that keeps no save and takes no snapshots."""
    return Game(rulebook_named(setup.rulebook), new_world(setup))
