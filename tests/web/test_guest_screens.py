"""What a guest can reach from the menu, and what the host is told."""

import asyncio
import shutil
import socket
from types import SimpleNamespace

import pytest
from textual.events import Click

from tests.conftest import REFUSED
from tests.web.host import EXAMPLES, Host
from zero_year.campaigns.start import make_setup
from zero_year.storage.saves import SavedGame
from zero_year.tui.screens.saved_play import SavedPlay
from zero_year.web.guest import GuestApp
from zero_year.web.hosting import addresses_of, qr_code
from zero_year.web.table import Arrival, Table

PARTY, TRIP = EXAMPLES / "zone-party.toml", EXAMPLES / "clinic.toml"
SETTING = {"zone.push_gear": "wear"}


@pytest.fixture
def as_guest(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def as_guest(script, table=None, **arrival):
        app = GuestApp(table or Table(), Arrival(**arrival))

        async def run():
            async with app.run_test(size=(80, 24)) as pilot:
                await pilot.pause()
                await script(pilot, app.screen_stack[1])

        asyncio.run(run())

    return as_guest


def labels(menu):
    return [choice.label for choice in menu.panel.choices]


async def choose(pilot, menu, *path):
    menu.show_main()
    for label in path:
        next(choice for choice in menu.panel.choices if choice.label.startswith(label)).run()
    await pilot.pause()


def test_a_guest_s_menus_have_no_lab_no_way_out_and_no_field_for_a_path(as_guest):
    async def script(pilot, menu):
        seen = labels(menu)
        for path in (["Sandbox"], ["Lessons"], ["Play"], ["Play", "New game: ch"], ["Preferences"]):
            await choose(pilot, menu, *path)
            seen += labels(menu)
        assert {"Rules", "Dice table", "The Zone in ten minutes", "Seed: random"} <= set(seen)
        assert not [it for it in seen if any(w in it.lower() for w in ("file", " lab", "quit"))]
        await pilot.press("q", "ctrl+c")
        assert pilot.app.is_running and not pilot.app._exit

    as_guest(script)


def test_guests_meet_the_table_s_people_pack_and_rulings_after_its_files_are_gone(
    as_guest, tmp_path
):
    copies = [shutil.copy(one, tmp_path) for one in (EXAMPLES / "flood-year.toml", PARTY, TRIP)]
    pack, party, trip = map(tmp_path.joinpath, copies)
    table = Table.read("en", SETTING, [pack], party, trip)
    for path in (pack, party, trip):
        path.unlink()

    async def script(pilot, menu):
        ways = (["This table"], ["Play", "New game: the Zone"], ["The Zone in ten"])
        for path in (*ways, ["Sandbox", "Choose", ""]):
            await choose(pilot, menu, *path)
            screen = pilot.app.screen
            assert screen.setup.party == table.party and screen.setup.packs[0] == table.packs[0]
            assert SETTING.items() <= screen.setup.settings.items()
            await pilot.press("q")
            await pilot.pause()
        await choose(pilot, menu, "Play", "New game: the Klondike")
        assert pilot.app.screen.setup.party is None

    as_guest(script, table)


def test_a_guest_s_game_offers_no_file_and_its_troubles_name_no_folder(as_guest, tmp_path):
    saved = SavedGame.create(tmp_path, Table().setup("zone"))
    saved.close()

    async def script(pilot, menu):
        screen = pilot.app.screen
        assert isinstance(screen, SavedPlay)
        assert "write_party" not in [option.verb for option in screen.screens]
        saved.path.unlink()
        saved.path.mkdir()
        screen.saved.save()
        (trouble,) = screen.remarks()
        assert trouble.plain.startswith(f"Cannot save to {saved.path.name}:")

    as_guest(script)


def test_a_change_to_the_table_s_trip_or_party_leaves_the_other_games_alone():
    table = Table.read("en", {"trip.way": "Bridge", "party.ark_level": "5"}, (), PARTY, TRIP)
    assert not table.check()
    assert (table.trip["way"], table.setup("zone").party["ark_level"]) == ("Bridge", 5)


def test_a_tap_chooses_only_what_is_highlighted_and_a_double_tap_only_once(as_guest, tmp_path):
    SavedGame.create(tmp_path, make_setup("klondike", "taps")).close()

    async def script(pilot, menu):
        screen, picked = pilot.app.screen, []
        lower, prompt = screen.lower, screen.prompt
        lower._on_pick = picked.append
        row = next(y for y in range(24) if prompt.index_at(3, y) not in (None, prompt.cursor))
        for clicks, picks in ((1, 0), (2, 1)):
            for _ in range(clicks):
                lower.on_click(
                    Click(lower, 3, row + lower.prompt_top, 0, 0, 1, False, False, False)
                )
            assert len(picked) == picks and prompt.cursor == prompt.index_at(3, row)

    as_guest(script, by_taps=True)


def test_the_host_gets_a_link_on_the_loopback_address_and_its_qr_code(tmp_path):
    host = Host(tmp_path, "zone_tour")
    host.stop()
    assert host.link.startswith("http://127.0.0.1:") and host.link.endswith("/?lesson=zone_tour")
    assert "\n".join(host.printed[:-1]) == qr_code(host.link)
    assert len(host.printed) + 2 <= 24


def test_a_server_for_every_network_names_the_home_one_first(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "169.254.3.4", "192.168.1.7"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in ips]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses_of("0.0.0.0") == ["192.168.1.7", "172.17.0.1"]
    assert addresses_of("::1") == ["[::1]"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["zone_tuor"], "zone_tour"),
        (["--port", 70000], "--port"),
        (["--host", " "], "--host is empty"),
        (["--party", "none.toml"], "none.toml"),
        (["--party", TRIP], "--expedition"),
        (["--party", PARTY, "--expedition", EXAMPLES / "pump-run.toml"], "other rulebook"),
        (["--set", "zone.nothing=1"], "zone.nothing"),
    ],
)
def test_the_host_s_mistakes_are_told_before_any_guest_comes(run, arguments, words):
    assert words in run("serve", *arguments, status=REFUSED)


def test_a_port_in_use_is_named(run, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in run("serve", "--port", taken.getsockname()[1], status=REFUSED)
