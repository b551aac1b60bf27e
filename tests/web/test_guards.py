"""The server's guards and caps, with real guests' processes and no browser."""

import asyncio
import os
import re
import signal
import sys
from contextlib import asynccontextmanager, suppress
from time import monotonic, sleep

import psutil
import pytest
from aiohttp import ClientSession, DummyCookieJar, WSMsgType, WSServerHandshakeError
from aiohttp.test_utils import TestServer as Loopback
from yarl import URL

from tests.frames import screen_of
from tests.web.host import EXAMPLES, PATIENCE, Host
from zero_year.web import seats as seating
from zero_year.web.seats import Caps, Seats
from zero_year.web.server import COOKIE, STATIC, Server
from zero_year.web.table import Table

ANN, BOB = "a" * 32, "b" * 32
DOWN, ENTER = "\x1b[B", "\r"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")


class Page:
    def __init__(self, socket):
        self.socket, self.output = socket, b""

    @property
    def screen(self):
        """A terminal is cleared when it is set up, so only what is drawn after that counts."""
        _, set_up, drawn = self.output.decode().rpartition("\x1b[?1049h")
        return screen_of(drawn if set_up else "", 80, 24)

    async def shows(self, text):
        async with asyncio.timeout(PATIENCE):
            while text not in (screen := self.screen):
                message = await self.socket.receive()
                assert message.type in (WSMsgType.BINARY, WSMsgType.TEXT), (message, screen)
                self.output += message.data if message.type is WSMsgType.BINARY else b""
        return screen

    async def type(self, text):
        await self.socket.send_json(["stdin", text])

    async def notice(self):
        async with asyncio.timeout(PATIENCE):
            while (message := await self.socket.receive()).type is not WSMsgType.CLOSE:
                assert message.type in (WSMsgType.BINARY, WSMsgType.TEXT)
        return message.extra


class Door:
    def __init__(self, session, link):
        self.session, self.link = session, link
        self.origin = str(URL(link).origin())

    async def get(self, path="", guest=None):
        headers = {"Cookie": f"{COOKIE}={guest}"} if guest else {}
        url = URL((self.origin if path.startswith("/") else self.link) + path, encoded=True)
        async with self.session.get(url, headers=headers) as response:
            response.page = await response.text(errors="replace")
        return response

    async def enter(self, guest=ANN, query="", origin=..., link=None):
        socket = await self.session.ws_connect(
            f"{link or self.link}ws?{query}",
            origin=self.origin if origin is ... else origin,
            headers={"Cookie": f"{COOKIE}={guest}"},
        )
        return Page(socket)


@pytest.fixture
def serving(tmp_path):
    """Runs `script(door, seats)` against a server in this process."""

    def serving(script, table=None, guests=4, idle=600, disk=2**20):
        async def run():
            told = []
            seats = Seats(
                tmp_path / "guests", table or Table(), Caps(guests, idle, disk), told.append
            )
            server = Server(seats)
            async with (
                Loopback(server.app) as web,
                doorway(web.make_url(f"/{server.token}/")) as door,
            ):
                await script(door, seats)
            return told

        return asyncio.run(run())

    return serving


@asynccontextmanager
async def doorway(link):
    async with ClientSession(cookie_jar=DummyCookieJar()) as session:
        yield Door(session, str(link))


def test_nothing_is_served_without_the_token(serving):
    async def script(door, seats):
        for path in ("/", "/ws", "/static/", "/page.js", "/wrong/", "/wrong/page.js", "/%FF/"):
            response = await door.get(path)
            assert response.status == 404 and "out of date" in response.page
            assert URL(door.link).parts[1] not in response.page and not response.cookies
        with pytest.raises(WSServerHandshakeError, match="404"):
            await door.enter(link=f"{door.origin}/wrong/")
        assert not seats.taken

    serving(script)


def test_each_server_has_a_token_of_its_own(tmp_path):
    seats = Seats(tmp_path, Table(), Caps(1, 1, 1), print)
    assert len({Server(seats).token for _ in range(5)}) == 5


def test_only_the_page_itself_may_open_the_socket_or_delete_games(serving):
    async def script(door, seats):
        (seats.folder / ANN).mkdir(parents=True)
        for origin in (None, "null", "http://elsewhere.invalid", f"{door.origin}0"):
            with pytest.raises(WSServerHandshakeError, match="403"):
                await door.enter(origin=origin)
            headers = {"Cookie": f"{COOKIE}={ANN}"} | ({"Origin": origin} if origin else {})
            assert (await door.session.post(f"{door.link}delete", headers=headers)).status == 403
        assert not seats.taken and (seats.folder / ANN).exists()

    serving(script)


def test_no_folder_is_listed_and_no_file_is_served_but_the_page_s_own(serving):
    async def script(door, _):
        for name in STATIC:
            assert (await door.get(name)).status == 200
        for path in ("static/", "js/", "server.py", "..%2Fserver.py", "%2E%2E/", "download/x"):
            assert (await door.get(path)).status == 404
        assert (await door.get(URL(door.link).path.rstrip("/") + "?lesson=zone_tour")).url.query

    serving(script)


def test_the_page_names_no_other_host_and_may_ask_none(serving):
    async def script(door, _):
        response = await door.get()
        assert response.headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert response.cookies[COOKIE]["httponly"]
        for path in ("", "screen.html", "page.js", "screen.js"):
            assert not re.search(r"://|[\"'(]//", (await door.get(path)).page)

    serving(script)


def test_a_cookie_or_a_lesson_that_the_server_did_not_make_starts_nothing(serving):
    async def script(door, seats):
        for guest in ("", "..", "../" + ANN, ANN.upper()):
            assert await (await door.enter(guest)).notice() == "cookies"
        assert await (await door.enter(query="lesson=--help")).notice() == "lesson"
        response = await door.get("?lesson=%3Cscript%3E")
        assert response.status == 404 and "<script>" not in response.page
        assert not seats.taken and not seats.folder.exists()

    serving(script)


def test_a_lesson_outlasts_its_page_and_what_no_page_would_send(serving):
    async def script(door, seats):
        page = await door.enter(query="lesson=zone_tour")
        await page.shows("In a lesson the dice are set")
        process = seats.taken[ANN]
        for junk in ("{", '["resize", 1]', '["resize", {"width": 1e999}]', "[" * 5000, "x" * 9000):
            await page.socket.send_str(junk)
            await page.notice()
            page = await door.enter()
            await page.shows("In a lesson the dice are set")
        assert b"\x1b[?1000h" in page.output, "the new terminal is asked for clicks too"
        for keys in ("", "\ud800", "\x1b[200~\x1b[201~", "\x03q"):
            await page.type(keys)
        await page.shows("Dice table")
        newer = await door.enter()
        assert await page.notice() == "elsewhere"
        await newer.shows("Dice table")
        assert seats.taken == {ANN: process}

    serving(script)


def test_a_full_table_turns_a_newcomer_away_until_somebody_has_been_gone_a_while(
    serving, monkeypatch
):
    async def script(door, seats):
        page = await door.enter(ANN)
        await page.shows("Dice table")
        response = await door.get(guest=BOB)
        assert response.status == 503 and '<section id="full" role="alert">' in response.page
        assert (await door.get(guest=ANN)).status == 200
        await page.socket.close()
        assert await (await door.enter(BOB)).notice() == "full"
        monkeypatch.setattr(seating, "AWAY", 0)
        await (await door.enter(BOB)).shows("Dice table")
        assert list(seats.taken) == [BOB] and not (seats.folder / ANN).exists()

    assert serving(script, guests=1) == ["full"]


def test_an_idle_guest_loses_the_seat_and_comes_back_to_the_same_question(serving):
    table = Table.read("en", {}, (), EXAMPLES / "zone-party.toml", EXAMPLES / "clinic.toml")

    async def script(door, seats):
        page = await door.enter()
        await page.shows("Dice table")
        await page.type(DOWN * 6 + ENTER)
        await page.shows("At the Ark's gate")
        await page.type("r")
        await page.shows("Day 1, 10:00")
        seats.taken[ANN].last_key = monotonic() - seats.caps.idle
        assert await page.notice() == "idle"
        assert "Big Lev" in await (await door.enter()).shows("Day 1, 10:00")
        assert "Continue" not in await (await door.enter(BOB)).shows("Dice table")

    serving(script, table)


def test_a_guest_past_the_disk_cap_is_stopped_and_may_delete_only_their_own_games(serving):
    async def script(door, seats):
        page = await door.enter()
        await page.shows("Dice table")
        (seats.folder / BOB).mkdir()
        (seats.folder / ANN / "large.bak").write_bytes(bytes(seats.caps.disk + 1))
        assert await page.notice() == "disk"
        assert await (await door.enter()).notice() == "disk"
        assert (await door.get(guest=ANN)).status == 503
        headers = {"Cookie": f"{COOKIE}={ANN}", "Origin": door.origin}
        assert (await door.session.post(f"{door.link}delete", headers=headers)).status == 204
        assert [path.name for path in seats.folder.iterdir()] == [BOB]
        assert (await door.get(guest=ANN)).status == 200

    serving(script)


def test_new_cookies_do_not_give_endless_disk(serving):
    async def script(door, seats):
        for number in range(seating.SHARES + 1):
            (seats.folder / f"{number:032}").mkdir(parents=True)
        assert await (await door.enter()).notice() == "no-room"

    assert serving(script, disk=seating.BLOCK) == ["no-room"]


@posix_only
def test_a_game_that_dies_or_hangs_frees_its_seat(serving):
    async def script(door, seats):
        for sent, notice in ((signal.SIGKILL, "fault"), (signal.SIGSTOP, "idle")):
            page = await door.enter()
            await page.shows("Dice table")
            seats.taken[ANN]._process.send_signal(sent)
            seats.taken[ANN].last_key -= seats.caps.idle * (notice == "idle")
            assert await page.notice() == notice

    assert serving(script) == ["fault"]


@posix_only
@pytest.mark.parametrize("sent", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_however_the_server_stops_its_guests_end(sent, tmp_path):
    host = Host(tmp_path)

    async def script():
        async with doorway(host.link) as door:
            page = await door.enter()
            await page.shows("Dice table")
            (child,) = psutil.Process(host.process.pid).children()
            os.kill(host.process.pid, getattr(signal, sent))
            assert sent == "SIGKILL" or await page.notice() == "stopped"
        return child

    try:
        child = asyncio.run(script())
        assert host.process.wait(PATIENCE) == (-9 if sent == "SIGKILL" else 0)
    finally:
        host.stop()
    deadline = monotonic() + PATIENCE
    with suppress(psutil.NoSuchProcess):
        while child.status() != psutil.STATUS_ZOMBIE:
            assert monotonic() < deadline
            sleep(0.05)
