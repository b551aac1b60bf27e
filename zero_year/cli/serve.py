"""`zero-year serve`."""

import sys
from typing import Annotated
from urllib.parse import quote

import typer

from zero_year.cli.options import (
    ExpeditionFile,
    Lang,
    Packs,
    PartyFile,
    Saves,
    Settings,
    in_range,
)
from zero_year.cli.surroundings import Surroundings
from zero_year.engine.words import Mistake


def serve(
    context: typer.Context,
    lesson: Annotated[str | None, typer.Argument()] = None,
    port: int = 8000,
    host: Annotated[str, typer.Option("--host", metavar="ADDRESS")] = "127.0.0.1",
    guests: int = 8,
    idle: Annotated[int, typer.Option("--idle", metavar="MINUTES")] = 60,
    disk: Annotated[int, typer.Option("--disk", metavar="MB")] = 20,
    party: PartyFile = None,
    expedition: ExpeditionFile = None,
    lang: Lang = None,
    saves: Saves = None,
    settings: Settings = None,
    packs: Packs = None,
) -> None:
    """Show the game in browsers, by a link."""
    import asyncio

    from zero_year.cli.outputs import make_folder
    from zero_year.teaching.course import Course
    from zero_year.web.table import Table

    try:
        from zero_year.web.hosting import addresses_of, listen
        from zero_year.web.seats import Caps, Seats
        from zero_year.web.server import Server
    except ImportError:
        raise Mistake("needs-extra", option="serve", extra="web") from None

    around: Surroundings = context.obj.take(lang, saves, settings=settings, packs=packs)
    in_range("--port", port, 0, 65535)
    in_range("--guests", guests, 1, 100)
    in_range("--idle", idle, 1, 1440)
    in_range("--disk", disk, 1, 1000)
    if not host.strip():  # to a socket it would mean every network
        raise Mistake("no-host")
    table = Table.read(around.language, around.settings, around.packs, party, expedition)
    around.warn(table.check())
    if lesson:
        around.warn(Course(lesson, table.setup).notes)
    folder, told = make_folder((around.folder / "guests").absolute()), set()

    def tell_host(notice: str) -> None:
        if notice == "fault" or (notice in ("full", "no-room") and notice not in told):
            told.add(notice)
            print(around.voice.say(f"serve-{notice}", folder=str(folder)), file=sys.stderr)

    server = Server(Seats(folder, table, Caps(guests, idle * 60, disk * 2**20), tell_host))

    def on_ready(real_port: int) -> None:
        path = f"{server.token}/" + (f"?lesson={quote(lesson)}" if lesson else "")
        links = [f"http://{address}:{real_port}/{path}" for address in addresses_of(host)]
        _announce(around, links, is_local=host in ("127.0.0.1", "localhost", "::1"))

    asyncio.run(listen(server, host, port, on_ready))


def _announce(around: Surroundings, links: list[str], *, is_local: bool) -> None:
    """The link comes last, so that it stays on a screen of 24 rows with the code above it."""
    from rich.console import Console

    from zero_year.web.hosting import qr_code

    console, say = Console(highlight=False, markup=False, soft_wrap=True), around.voice.say
    for link in links[1:]:
        console.print(say("serve-other-link", link=link))
    if not around.plain and not around.ascii_only:
        for line in qr_code(links[0]).splitlines():
            console.print(line, style="#ffffff on #000000")
    console.print(links[0], style="bold")
    console.print(say("serve-local" if is_local else "serve-network"))
    console.print(say("serve-stop"))
