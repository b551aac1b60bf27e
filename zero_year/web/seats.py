"""Who has a game running, and the caps on guests, idle time and disk."""

import asyncio
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic

from aiohttp.web import WebSocketResponse
from attrs import evolve, frozen

from zero_year.web.process import GuestProcess
from zero_year.web.table import Arrival, Table

AWAY = 300  # seconds with no page, after which a seat may go to a newcomer
SHARES = 25  # all the guests' folders together may hold as much as this many full ones
BLOCK = 4096  # the least that a file or a folder takes


@frozen
class Caps:
    guests: int  # at once
    idle: float  # seconds with no key
    disk: int  # bytes for each guest


class TurnedAway(Exception):
    def __init__(self, notice: str) -> None:
        self.notice = notice


def bytes_in(folder: Path) -> int:
    total = 0
    for parent, folders, files in os.walk(folder):
        for name in folders + files:
            with suppress(OSError):  # a save's draft comes and goes
                total += max(BLOCK, Path(parent, name).stat().st_size)
    return total


class Seats:
    def __init__(
        self, folder: Path, table: Table, caps: Caps, tell_host: Callable[[str], object]
    ) -> None:
        """`tell_host` is given the notice of each guest who is turned away, or whose game fails."""
        self.folder, self.table, self.caps, self._tell_host = folder, table, caps, tell_host
        self.taken: dict[str, GuestProcess] = {}  # by the guest's id
        self._failed: set[str] = set()  # their save may be what failed, so they get the menu
        self._changing, self._closed = asyncio.Lock(), False

    def refusal(self, guest: str) -> str:
        """The notice that says why this guest cannot sit down now, if there is a reason."""
        if self._closed:
            return "stopped"
        if self._is_over_disk(guest):
            return "disk"
        if guest in self.taken:
            return ""
        if bytes_in(self.folder) > SHARES * self.caps.disk:
            return "no-room"
        return "full" if len(self.taken) >= self.caps.guests and not self._longest_away() else ""

    def _is_over_disk(self, guest: str) -> bool:
        return bytes_in(self.folder / guest) > self.caps.disk

    def _longest_away(self) -> str:
        gone = {guest: one.left_at for guest, one in self.taken.items() if one.page is None}
        guest = min(gone, key=gone.__getitem__, default="")
        return guest if guest and monotonic() - gone[guest] > AWAY else ""

    async def seat(
        self, guest: str, arrival: Arrival, page: WebSocketResponse, width: int, height: int
    ) -> GuestProcess:
        """A guest whose game is running comes back to it, unless their link names a lesson."""
        async with self._changing:
            if notice := self.refusal(guest):
                self._tell_host(notice)
                raise TurnedAway(notice)
            if guest in self.taken and arrival.lesson:
                await self._free(guest, "elsewhere")
            if guest not in self.taken:
                if len(self.taken) >= self.caps.guests:
                    await self._free(self._longest_away(), "idle")
                arrival = evolve(arrival, resumes=guest not in self._failed)
                process = GuestProcess(self.folder / guest, self.table, arrival)
                try:
                    await process.start(width, height)
                except OSError as error:  # the disk or the memory is full
                    self._tell_host("no-room")
                    raise TurnedAway("no-room") from error
                self.taken[guest] = process
                self._failed.discard(guest)
            process = self.taken[guest]
        await process.attach(page, width, height)
        return process

    async def _free(self, guest: str, notice: str) -> None:
        await self.taken[guest].end(notice)
        del self.taken[guest]

    async def keep_caps(self) -> None:
        async with self._changing:
            for guest, process in list(self.taken.items()):
                if process.has_ended:
                    self._failed.add(guest)
                    self._tell_host("fault")
                    await self._free(guest, "fault")
                elif monotonic() - process.last_key > self.caps.idle:
                    await self._free(guest, "idle")
                elif self._is_over_disk(guest):
                    await self._free(guest, "disk")

    async def delete_games(self, guest: str) -> None:
        async with self._changing:
            if guest in self.taken:
                await self._free(guest, "elsewhere")
            shutil.rmtree(self.folder / guest, ignore_errors=True)

    async def close(self) -> None:
        async with self._changing:
            self._closed = True
            await asyncio.gather(*(self._free(guest, "stopped") for guest in list(self.taken)))
