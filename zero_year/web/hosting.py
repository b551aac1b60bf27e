"""Listens until the host stops it, and finds the links by which guests can come."""

import asyncio
import signal
from collections.abc import Callable
from io import StringIO
from ipaddress import ip_address

import ifaddr
import segno
from aiohttp import web

from zero_year.engine.words import Mistake, because
from zero_year.web.server import Server


def addresses_of(host: str) -> list[str]:
    """Of a host that means every network, this machine's IPv4 addresses: a home network's first."""
    if host != "0.0.0.0":
        return [f"[{host}]" if ":" in host else host]
    own = (one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips)
    found = [ip_address(ip) for ip in own if isinstance(ip, str)]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    return sorted(usable, key=lambda ip: not ip.startswith("192.168.")) or ["127.0.0.1"]


def qr_code(link: str) -> str:
    """In half blocks, of which the lit ones are the paper."""
    segno.make_qr(link).terminal(drawing := StringIO(), compact=True, border=2)
    return drawing.getvalue().rstrip("\n")


async def listen(server: Server, host: str, port: int, on_ready: Callable[[int], None]) -> None:
    """`on_ready` is given the port. This returns once every guest's process has ended."""
    stopped, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if number := getattr(signal, name, None):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    runner = web.AppRunner(server.app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            reason = because(error) if isinstance(error, OSError) else str(error)
            raise Mistake("cannot-listen", host=host[:80], port=str(port), reason=reason) from error
        on_ready(runner.addresses[0][1])
        await stopped.wait()
    finally:
        await runner.cleanup()
