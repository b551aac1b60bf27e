"""A guest's process, as the server sees it: a page may come, go and come again."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from pathlib import Path
from time import monotonic

from aiohttp.web import WebSocketResponse
from cattrs import unstructure
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from zero_year.web.table import Arrival, Table

PATIENCE = 3  # seconds, for a page to take a frame or a process to end
SENT_AWAY = 4000  # the code with which a socket closes. Its reason is the id of a notice.


async def send_away(page: WebSocketResponse, notice: str) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(page.close(code=SENT_AWAY, message=notice.encode()), PATIENCE)


class GuestProcess(AppService):
    def __init__(self, folder: Path, table: Table, arrival: Arrival) -> None:
        super().__init__(
            "",
            write_bytes=self._show,
            write_str=self._show,
            close=self._close_input,
            download_manager=DownloadManager(),
        )
        self.folder, self._briefing = folder, json.dumps(unstructure([table, arrival]))
        self.page: WebSocketResponse | None = None
        self.last_key = self.left_at = monotonic()
        self._pad = ""  # the buttons, as they were last sent

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        """Textual-serve would go through a shell, which a signal to the game would not pass."""
        environment = self._build_environment(width, height) | {
            "TEXTUAL_DRIVER": "zero_year.web.driver:GuestDriver",
            "LINES": str(height),
            "PYTHONUTF8": "1",
        }
        environment.pop("NO_COLOR", None)  # it speaks of the host's terminal
        self.folder.mkdir(parents=True, exist_ok=True)
        self._process = process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "zero_year.web.guest"),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            cwd=self.folder,
            env=environment,
            start_new_session=True,  # Ctrl+C is for the server, which ends its guests in order
        )
        self._stdin = process.stdin
        self.stdin.write(f"{self._briefing}\n".encode())
        return process

    @property
    def has_ended(self) -> bool:
        return self._task is None or self._task.done()

    async def attach(self, page: WebSocketResponse, width: int, height: int) -> None:
        """Show the game on this page, and no longer on any other."""
        other, self.page, self.last_key = self.page, page, monotonic()
        await self.set_terminal_size(width, height)
        await self.focus()
        await self.send_meta({"type": "attach"})
        if self._pad:
            await self._show(self._pad)
        if other is not None:
            await send_away(other, "elsewhere")

    def detach(self, page: WebSocketResponse) -> None:
        if self.page is page:
            self.page, self.left_at = None, monotonic()

    async def type(self, text: str) -> None:
        self.last_key = monotonic()
        # Spelt out, Escape need not be told from the start of a sequence by waiting.
        keys = ("\x1b[27u" if text == "\x1b" else text).encode(errors="ignore")
        if keys:  # Textual's reader does not survive an empty packet
            await self.send_bytes(keys)

    async def on_meta(self, data: bytes) -> None:
        meta = json.loads(data)
        if meta["type"] == "pad":
            self._pad = json.dumps(["pad", meta])
            await self._show(self._pad)
        else:
            await super().on_meta(data)

    async def _show(self, frame: bytes | str) -> None:
        """A page that takes nothing, such as a sleeping phone's, must not hold up the game."""
        if (page := self.page) is None:
            return
        try:
            sending = page.send_str(frame) if isinstance(frame, str) else page.send_bytes(frame)
            await asyncio.wait_for(sending, PATIENCE)
        except (OSError, TimeoutError):
            self.detach(page)
            await send_away(page, "lost")

    async def _close_input(self) -> None:
        self.stdin.close()

    async def end(self, notice: str) -> None:
        """Stop the game, by force if need be, and tell the page why."""
        assert self._process is not None
        page, self.page = self.page, None
        try:
            async with asyncio.timeout(PATIENCE):
                await self.send_meta({"type": "quit"})
                await self._process.wait()
        except TimeoutError:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.wait()
        await self.stop()
        with suppress(OSError):
            self.folder.rmdir()  # if the guest has saved nothing
        if page is not None:
            await send_away(page, notice)
