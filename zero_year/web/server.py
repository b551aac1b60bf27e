"""The routes. Each lies under the link's token, and the socket also checks where it is from."""

import asyncio
import json
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from zero_year.engine.words import Mistake
from zero_year.pacing.reports.templates import render
from zero_year.storage.preferences import read_preferences
from zero_year.teaching.course import every_lesson
from zero_year.text.voice import voice_for
from zero_year.web.process import GuestProcess, send_away
from zero_year.web.seats import Seats, TurnedAway
from zero_year.web.table import Arrival

COOKIE, YEAR = "zero_year_guest", 365 * 24 * 3600
LARGEST_MESSAGE = 8192  # bytes from a page
LARGEST_SCREEN = {"width": 400, "height": 150}
TYPING_SPEED = 4000  # characters a second, past which a page is made to wait
CAPS_EVERY = 1  # seconds

_STOCK, _OURS = Path(str(files("textual_serve"))) / "static", Path(__file__).parent / "static"
# Only these are served, so no name in a request ever becomes a path.
STATIC = {
    "textual.js": (_STOCK / "js" / "textual.js", "text/javascript"),
    "xterm.css": (_STOCK / "css" / "xterm.css", "text/css"),
    "font.ttf": (_STOCK / "fonts" / "RobotoMono-VariableFont_wght.ttf", "font/ttf"),
    "page.js": (_OURS / "page.js", "text/javascript"),
    "screen.js": (_OURS / "screen.js", "text/javascript"),
    "screen.html": (_OURS / "screen.html", "text/html"),
}
HEADERS = {
    # Xterm writes styles of its own, and older Safaris do not count a socket as 'self'.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src data:; connect-src 'self' ws://{host}; frame-ancestors 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def new_token() -> str:
    """About 80 bits, in letters that cannot be misread by someone who has to type them."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(16))


def _guest_of(request: web.Request) -> str:
    """The id names a folder, so only what the server could have made is taken."""
    guest = request.cookies.get(COOKIE, "")
    return guest if re.fullmatch("[0-9a-f]{32}", guest) else ""


def _check_origin(request: web.Request) -> None:
    if request.headers.get("Origin", "").partition("://")[2] != request.host:
        raise web.HTTPForbidden


def _size(given: Any) -> tuple[int, int]:
    width, height = (max(1, min(int(given[side]), most)) for side, most in LARGEST_SCREEN.items())
    return width, height


class Server:
    def __init__(self, seats: Seats) -> None:
        self.seats, self.token = seats, new_token()
        self._lessons = set(every_lesson(seats.table.setup))
        self.app = web.Application(middlewares=[self._guard], client_max_size=LARGEST_MESSAGE)
        self.app.add_routes(
            [
                web.get("/{token}", self._add_slash),
                web.get("/{token}/", self._page),
                web.get("/{token}/ws", self._socket),
                web.post("/{token}/delete", self._delete),
                web.get("/{token}/{name}", self._static),
            ]
        )
        self.app.cleanup_ctx.append(self._keeping_caps)
        self.app.on_shutdown.append(lambda _: seats.close())

    async def _keeping_caps(self, _: web.Application) -> AsyncIterator[None]:
        async def keep() -> None:
            while True:
                await asyncio.sleep(CAPS_EVERY)
                await self.seats.keep_caps()

        task = asyncio.create_task(keep())
        yield
        task.cancel()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        given = request.match_info.get("token", "").encode(errors="replace")
        is_invited = secrets.compare_digest(given, self.token.encode())
        response = await handler(request) if is_invited else self._html("link", 404, live=False)
        if not response.prepared:
            host = re.sub(r"[^\w.:\[\]-]", "", request.host, flags=re.ASCII)
            response.headers.update({key: it.format(host=host) for key, it in HEADERS.items()})
        return response

    def _html(
        self, notice: str, status: int, *, guest: str = "", live: bool = True
    ) -> web.Response:
        """A page that is not `live` has only its notice, and no script."""
        language, caps = self.seats.table.language, self.seats.caps
        with suppress(Mistake):
            language = (
                guest and read_preferences(self.seats.folder / guest)[0].language
            ) or language
        page = render(
            voice_for(language),
            "zero_year.web",
            "page.html.jinja",
            shown=notice,
            live=live,
            caps={"guests": caps.guests, "minutes": int(caps.idle // 60), "mb": caps.disk >> 20},
        )
        return web.Response(text=page, status=status, content_type="text/html")

    async def _add_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(request.rel_url.with_path(f"/{self.token}/", keep_query=True))

    async def _page(self, request: web.Request) -> web.Response:
        guest, lesson = _guest_of(request) or secrets.token_hex(16), request.query.get("lesson")
        if lesson and lesson not in self._lessons:
            response = self._html("lesson", 404, guest=guest)
        elif notice := self.seats.refusal(guest):
            response = self._html(notice, 503, guest=guest)
        else:
            response = self._html("loading", 200, guest=guest)
        # The cookie is for every token, so that a guest's saves are there on another evening.
        response.set_cookie(COOKIE, guest, max_age=YEAR, httponly=True, samesite="Lax")
        return response

    async def _static(self, request: web.Request) -> web.StreamResponse:
        if request.match_info["name"] not in STATIC:
            return self._html("link", 404, live=False)
        path, kind = STATIC[request.match_info["name"]]
        return web.FileResponse(path, headers={"Content-Type": kind})

    async def _delete(self, request: web.Request) -> web.Response:
        _check_origin(request)
        if guest := _guest_of(request):
            await self.seats.delete_games(guest)
        return web.Response(status=204)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        _check_origin(request)
        try:
            size = _size({"width": 80, "height": 24} | dict(request.query))
        except ValueError:
            raise web.HTTPBadRequest from None
        page = web.WebSocketResponse(heartbeat=20, max_msg_size=LARGEST_MESSAGE)
        await page.prepare(request)
        guest, lesson = _guest_of(request), request.query.get("lesson", "")
        try:
            if not guest or (lesson and lesson not in self._lessons):
                raise TurnedAway("lesson" if guest else "cookies")
            arrival = Arrival(lesson, "taps" in request.query)
            process = await self.seats.seat(guest, arrival, page, *size)
        except TurnedAway as refusal:
            await send_away(page, refusal.notice)
            return page
        try:
            await _relay(page, process)
        finally:
            process.detach(page)
        return page


async def _relay(page: web.WebSocketResponse, process: GuestProcess) -> None:
    """Pass on keys and sizes, and nothing else. What no page of ours would send ends the talk."""
    with suppress(ValueError, TypeError, LookupError, OverflowError, RecursionError):
        async for message in page:
            if message.type is not WSMsgType.TEXT or process.page is not page:
                continue
            match json.loads(message.data):
                case ["stdin", str(text)]:
                    await process.type(text)
                case ["resize", size]:
                    await process.set_terminal_size(*_size(size))
            await asyncio.sleep(len(message.data) / TYPING_SPEED)
