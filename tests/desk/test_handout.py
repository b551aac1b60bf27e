import re
from pathlib import Path

import pytest

QUICK = ("--runs", 3, "--jobs", 1)
FILES = {
    "zone": ("--party", "zone-party.toml", "--expedition", "clinic.toml"),
    "klondike": ("--party", "klondike-party.toml", "--expedition", "night-shift.toml"),
}
SECRETS = {"zone": ("Reeds", "accine case", "The clinic"), "klondike": ("Slag Heap", "Foreman")}


def pages(desk, *arguments):
    written = desk("handout", *arguments, *QUICK).splitlines()
    return [Path(path).read_text("utf-8").replace("\xa0", " ") for path in written]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("rulebook", FILES)
def test_the_trip_is_on_the_masters_pages_alone_and_neither_asks_for_anything(
    desk, rulebook, language
):
    master, players = pages(desk, *FILES[rulebook], "--lang", language)
    assert all(secret in master and secret not in players for secret in SECRETS[rulebook])
    assert {"zone": "Sprocket", "klondike": "Old Timur"}[rulebook] in players
    assert not re.search(r"src=|href=|url\(|<script|@import", master + players)


def test_a_packs_foes_and_scenes_stay_off_the_players_pages(desk):
    master, players = pages(desk, "zone", "--pack", "flood-year.toml")
    assert all(
        word in master.lower() and word not in players.lower() for word in ("heron", "ferry")
    )


def test_the_players_rules_follow_the_tables_rulings(desk):
    usual = pages(desk, "zone")[1]
    master, ours = pages(desk, "zone", "--set", "zone.rot_roll=one")
    assert ours != usual and "--set" not in ours
    assert "zone.rot_roll=one" in master
    assert len(list(Path().glob("zone-players*.html"))) == 2


def test_spare_gear_is_on_its_owners_sheet(desk):
    sheets = pages(desk, "--party", "zone-party.toml")[1].split('<section class="sheet">')[1:]
    assert ["Tool roll" in sheet.split("</section>")[0] for sheet in sheets] == [False, False, True]


def test_a_users_text_stays_text_in_every_page(desk, file):
    mark = "<i>{{7*7}}&"
    for name, words in (("zone-party.toml", ("Ira",)), ("clinic.toml", ("Depot", "The clinic"))):
        text = Path(name).read_text("utf-8").replace("vaccine case", f"{mark}v")
        file(name, re.sub("|".join(words), rf"{mark}\g<0>", text))
    desk("simulate", "zone", *FILES["zone"], *QUICK, "--html", "report.html")
    for page in (*pages(desk, *FILES["zone"]), Path("report.html").read_text("utf-8")):
        assert "&lt;i&gt;{{7*7}}&amp;" in page and "<i>{{" not in page


def test_the_master_has_the_notes_the_weather_and_a_traps_numbers(desk):
    notes = ("--set", "trip.Depot.notes=He lies.", "--set", "trip.weather=fog")
    master, players = pages(desk, *FILES["zone"], *notes)
    assert "He lies." in master and "He lies." not in players and "fog" in master
    master = pages(desk, *FILES["klondike"], "--set", "trip.1.trap=hot puddle")[0]
    assert re.search(r"hot puddle.*Vigilance.*mSv", master)


def test_a_skill_with_no_rules_stays_on_its_sheet(desk):
    assert "Pilot 2" in pages(desk, *FILES["klondike"], "--set", "party.1.skills.Pilot=2")[1]
