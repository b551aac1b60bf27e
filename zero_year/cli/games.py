"""`zero-year new`, `resume`, `replay` and `party`."""

import json
from typing import Annotated

import typer

from zero_year.cli.options import (
    Ascii,
    AsJson,
    ExpeditionFile,
    Lang,
    Packs,
    PartyFile,
    PlainMode,
    Refused,
    RulebookName,
    Saves,
    Seed,
    Settings,
)
from zero_year.cli.surroundings import Surroundings
from zero_year.engine.words import Mistake


def new(
    context: typer.Context,
    rulebook: RulebookName,
    seed: Seed = None,
    mode: str | None = None,
    start: Annotated[str | None, typer.Option("--start", metavar="NAME")] = None,
    rung: Annotated[int | None, typer.Option("--rung", metavar="N")] = None,
    party: PartyFile = None,
    expedition: ExpeditionFile = None,
    create: Annotated[bool, typer.Option("--create")] = False,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Start a game at once, with a ready party."""
    from zero_year.campaigns.start import check_setup, make_setup, read_files, with_start
    from zero_year.storage.saves import SavedGame

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain, settings, packs)
    if create and (party or expedition):
        raise Mistake("either-or", one="--party" if party else "--expedition", other="--create")
    files = read_files(party, expedition, around.packs)
    rules = with_start(rulebook, around.settings, start, rung)
    setup = make_setup(rulebook, seed, mode, rules, create=create, **files)
    around.warn(check_setup(setup))
    around.need_terminal()
    around.play(SavedGame.create(around.folder, setup))


def resume(
    context: typer.Context,
    save: Annotated[str | None, typer.Argument()] = None,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    refused: Refused = None,
) -> None:
    """Go on with a saved game."""
    from zero_year.storage.saves import (
        SavedGame,
        backup_of,
        find_save,
        is_readable,
        is_stray,
        list_saves,
    )

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain)
    if refused or around.settings or around.packs:
        raise Mistake("rules-from-save")
    path = find_save(around.folder, save)
    if save is None:
        strays = (one for one in list_saves(around.folder) if one != path and is_stray(one))
        around.warn(Mistake("stray-file", path=str(one)) for one in strays)
    try:
        saved = SavedGame.open(path)
    except Mistake as mistake:
        if not is_readable(path) and is_readable(backup_of(path)):
            raise Mistake(
                "has-backup", problem=around.voice.mistake(mistake), path=str(backup_of(path))
            ) from mistake
        raise
    around.need_terminal()
    around.play(saved)


def replay(
    context: typer.Context,
    save: Annotated[str, typer.Argument()],
    verify: Annotated[bool, typer.Option("--verify")] = False,
    as_json: AsJson = False,
    lang: Lang = None,
    saves: Saves = None,
    ascii_only: Ascii = False,
    plain: PlainMode = False,
    refused: Refused = None,
) -> None:
    """Play a save again from its seed and choices."""
    from zero_year.storage.replay import Replay
    from zero_year.storage.saves import blamed_on, find_save, read_save

    around: Surroundings = context.obj.take(lang, saves, ascii_only, plain)
    if refused or around.settings or around.packs:
        raise Mistake("rules-from-save")
    if as_json and not verify:
        raise Mistake("json-needs-verify")
    path = find_save(around.folder, save)
    with blamed_on(path):
        again = Replay(read_save(path))
        digest = again.verify() if verify else ""
    if as_json:
        print(json.dumps({"decisions": again.length, "digest": digest}))
    elif verify:
        print(around.voice.say("cli-verified", decisions=again.length, digest=digest))
    else:
        around.watch(again)


def party(
    context: typer.Context,
    save: Annotated[str | None, typer.Argument()] = None,
    lang: Lang = None,
    saves: Saves = None,
) -> None:
    """Print a save's party as a party file."""
    from zero_year.storage.exports import party_toml
    from zero_year.storage.recording import Recording
    from zero_year.storage.saves import blamed_on, find_save, read_save

    around: Surroundings = context.obj.take(lang, saves)
    path = find_save(around.folder, save)
    with blamed_on(path):
        recording = Recording.resume(read_save(path))
    print(party_toml(around.voice, recording.game, recording.setup), end="")
