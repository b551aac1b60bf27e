"""Files in the user's own words, and what is said of them."""

import tomllib

import pytest

from tests.campaigns.users import refusal, warnings_of
from zero_year.campaigns.content import built_in_file
from zero_year.campaigns.registry import RULEBOOKS, file_kinds
from zero_year.campaigns.start import check_setup, content_of, make_setup, new_game
from zero_year.campaigns.written import overlay_for
from zero_year.desk.entries import listed_entries
from zero_year.expedition.files.numbers import read_count, read_minutes, read_number
from zero_year.storage.exports import party_toml
from zero_year.text.voice import voice_for

ANN = {
    "name": "Ann",
    "origin": "mutant",
    "role": "scout",
    "attributes": {"strength": 3, "agility": 5, "wits": 4, "empathy": 2},
}
VERA = {"name": "Vera", "background": "rigger", "stats": "777777"}


def zone(**fields):
    return make_setup("zone", "1", party={"survivors": [ANN | fields]})


def klondike(**fields):
    return make_setup("klondike", "1", party={"prospectors": [VERA | fields]})


def read_back(setup):
    party = tomllib.loads(party_toml(voice_for("en").for_game(setup), new_game(setup), setup))
    return party.get("survivors", party.get("prospectors"))[0]


def test_a_sheet_in_russian_is_the_same_sheet():
    russian = tomllib.loads("""
        [["выжившие"]]
        "имя" = "Ann"
        "пол" = "Ж"
        "происхождение" = "Мутант"
        "роль" = "РАЗВЕДЧИК"
        "характеристики" = { "СИЛ" = "3", "ловкость" = 5, "Смекалка" = 4, "ЭМП" = 2 }
        "навыки" = { "Разведка" = 3, "знание зоны" = 1 }
        "снаряжение" = "Лук"
    """)
    setup = make_setup("zone", "1", party=russian)
    english = zone(gender="f", skills={"scouting": 3, "zone_lore": 1}, gear=["bow"])
    assert (read_back(setup), warnings_of(setup)) == (read_back(english), [])


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_every_name_that_is_listed_is_understood(rulebook, language):
    setup = make_setup(rulebook)
    words, entries = overlay_for(setup).vocabulary, {}
    for kind in file_kinds(rulebook).words:
        entries[kind] = {
            e["id"]: e["name"] for e in listed_entries(voice_for(language), setup, kind)
        }
        for key, name in entries[kind].items():
            for typed in (name.upper(), name.replace("ё", "е")):
                assert key in words.meanings(kind, typed, entries[kind]), (kind, typed)
    assert all(entries.values())


def test_every_alias_of_content_stands_for_something():
    known = {}
    for rulebook in RULEBOOKS:
        for kind in file_kinds(rulebook).words:
            listed = listed_entries(voice_for("en"), make_setup(rulebook), kind)
            known.setdefault(kind, set()).update(entry["id"] for entry in listed)
    for kind, aliases in built_in_file("aliases.toml").items():
        assert set(aliases) <= known.get(kind, set(aliases)), kind


def test_the_published_names_are_read():
    skills = {"Find the Path": 3, "Scout": 2, "Know the Zone": 1, "Jury-Rig": 1, "Manipulate": 1}
    ann = read_back(zone(role="Stalker", skills=skills, trauma={"damage": 1, "fatigue": 2}))
    levels = {"scouting": 3, "notice": 2, "zone_lore": 1, "tinkering": 1, "persuade": 1}
    assert (ann["role"], ann["trauma"]) == ("scout", {"strength": 1, "agility": 2})
    assert {key: level for key, level in ann["skills"].items() if level} == levels


@pytest.mark.parametrize(("role", "skill"), [("scout", "scouting"), ("peddler", "notice")])
def test_the_skill_scout_depends_on_who_has_it_and_gets_a_note(role, skill):
    setup = zone(role=role, skills={"Scout": 2})
    assert read_back(setup)["skills"][skill] == 2
    assert "skills.Scout" in warnings_of(setup)[0]


@pytest.mark.parametrize(
    "stats", ["7A8965", "7a8 965", "7 10 8 9 6 5", "7А8965"]
)  # the last has a Cyrillic А
def test_a_2d6_sheet_is_read_as_it_is_printed(stats):
    vera = read_back(klondike(stats=stats, skills="Gun Combat-1, Recon 2"))
    assert list(vera["stats"].values()) == [7, 10, 8, 9, 6, 5]
    assert vera["skills"] == {"vigilance": 2, "guns": 1}


def test_a_calling_that_the_game_lacks_is_said_to_bring_no_skill():
    for setup in (zone(role="Dog handler"), klondike(background="Marine")):
        assert "brings no skill" in warnings_of(setup)[0]


def test_every_mistake_of_every_file_is_told_at_once():
    party = {"survivors": [ANN | {"origin": "elf", "rot": -1}, ANN | {"name": "Bo", "gender": 3}]}
    trip = {"sectors": [{"name": "Ford", "terrain": "rivr", "count": "lots", "threat": "ghoul"}]}
    pack = {"file": "p.toml", "data": {"zone": {"creatures": {"ghoul": {"armor": -1}}}}}
    setup = make_setup("zone", party=party, expedition=trip, packs=(pack,))
    assert [line.rsplit(": ")[0] for line in refusal(check_setup, setup).splitlines()] == [
        *("p.toml", "Ann, origin", "Ann, rot", "Bo, gender", "Ford, terrain", "Ford, count"),
    ]


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"gear": ["crowbr"]}, "The nearest is crowbar"),
        ({"gear": ["guitar"]}, "zero-year list zone items"),
        ({"role": "Dog handler"}, "scout, gearhead"),
    ],
)
def test_a_hint_is_given_only_when_it_is_close(fields, advice):
    (warning,) = warnings_of(zone(**fields))
    assert advice in warning
    assert ("nearest" in warning) == ("nearest" in advice)


def test_a_mistake_in_a_plan_names_its_row_and_sign():
    route = {"dice": 1, "site": "quarry", "plan": "#####\n<.Z$#\n#...\n#####"}
    told = refusal(check_setup, make_setup("klondike", expedition={"routes": [route]}))
    sign, length = told.splitlines()
    assert "row 2" in sign and "Z" in sign and "row 3" in length


@pytest.mark.parametrize(
    ("make", "gear", "figure"),
    [
        (zone, {"name": "saw", "bonus": 2, "damage": 3}, "damage"),
        (klondike, {"name": "saw", "dice": "3d6"}, "dice"),
    ],
)
def test_gear_in_place_is_held_and_goes_out_to_a_party_file_whole(make, gear, figure):
    setup = make(gear=[gear])
    (kind,) = (one for key, one in content_of(setup).items.items() if key not in BUILT_IN)
    assert (getattr(kind.weapon, figure), kind.found) == (3, 0)
    assert (read_back(setup)["gear"], warnings_of(setup)) == ([gear], [])


BUILT_IN = {key for name in RULEBOOKS for key in content_of(make_setup(name)).items}


def test_a_packs_entries_need_only_a_name():
    tables = {
        name: {table: {"Новое": {}} for table in kinds.pack_tables if table != "scenes"}
        for name, kinds in zip(RULEBOOKS, map(file_kinds, RULEBOOKS), strict=True)
    }
    for name, own in tables.items():
        for table, entries in own.items():
            pack = {"file": "p.toml", "data": {name: {table: entries}}}
            assert "новое" in getattr(content_of(make_setup(name, packs=(pack,))), table)


def test_a_party_has_a_packs_role_and_mutation_by_their_names():
    data = {
        "roles": {"handler": {"name": "Псарь", "skill": "Trapping"}},
        "mutations": {"spit": {"name": "Плевок"}},
    }
    party = {"survivors": [ANN | {"role": "псарь", "mutations": ["плевок"]}]}
    setup = make_setup("zone", "1", party=party, packs=({"file": "p", "data": {"zone": data}},))
    ann = read_back(setup)
    assert (ann["role"], ann["mutations"], warnings_of(setup)) == ("handler", ["spit"], [])


@pytest.mark.parametrize("stats", ["C9A", "C9A777", {"STR": 12, "DEX": 9, "END": 10}])
def test_a_klondike_creature_takes_stats_as_a_prospector_does(stats):
    pack = {"file": "p", "data": {"klondike": {"creatures": {"wolf": {"stats": stats}}}}}
    wolf = content_of(make_setup("klondike", packs=(pack,))).creatures["wolf"]
    assert (wolf.strength, wolf.dexterity, wolf.endurance) == (12, 9, 10)


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [("4:00", 240), ("0,5", 0.5), ("1 ч 30 мин", 90), ("1.5h", 90), (90, 90), ("4:75", None)],
)
def test_a_time_is_read_as_it_is_printed(typed, minutes):
    assert read_minutes(typed) == minutes


def test_a_number_that_could_mean_two_things_is_not_guessed():
    assert [read_number(typed) for typed in ("1,000", "1.000", "1 000", True)] == [
        *(None, None, 1000, None)
    ]


@pytest.mark.parametrize(
    ("typed", "span"), [("1d6", (1, 6)), ("2к6", (2, 12)), ("D3+1", (2, 4)), ("2–4", (2, 4))]
)
def test_a_count_can_be_rolled(typed, span):
    assert (read_count(typed).least, read_count(typed).most) == span


def test_what_is_sound_but_hardly_meant_gets_a_warning():
    (gun,) = warnings_of(klondike(gear=[{"name": "rifle", "damage": "3D", "ammo": "cartridges"}]))
    ways = {"pay": {"price": [{"do": "money", "amount": 3}]}, "leave": {}}
    pack = {"file": "p", "data": {"klondike": {"scenes": {"booth": {"approaches": ways}}}}}
    (price,) = warnings_of(make_setup("klondike", packs=(pack,)))
    assert "melee weapon" in gun and "minus" in price


@pytest.mark.parametrize(
    ("gear", "cause"), [({"damage": "3d6+2"}, "cannot do"), ({"reach": "miles"}, "short, long")]
)
def test_what_the_game_cannot_do_is_said_to_be_so(gear, cause):
    assert cause in refusal(check_setup, klondike(gear=[{"name": "rifle"} | gear]))
