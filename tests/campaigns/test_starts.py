"""The starts and the ladder, from the command line and the menu, and what a party takes along."""

import json

import pytest

from tests.campaigns.users import refusal, warnings_of
from tests.cli import test_commands
from tests.tui import conftest
from tests.tui.reading import shown
from tests.zone.files.test_party import with_ira, written
from tests.zone.staging import shipped_content, shipped_game
from zero_year.campaigns.start import check_setup, make_setup, new_world, with_start
from zero_year.storage.saves import read_save

CONTENT = shipped_content()
run, drive = test_commands.run, conftest.drive


def first_morning(start=None, rung=None, **settings):
    return new_world(make_setup("zone", "1", settings=with_start("zone", settings, start, rung)))


def assert_has_come_about(world, stores, changes):
    """`changes` are a start and its rungs."""
    people, favour, hunters = CONTENT.house.campaign.people, {}, []
    stores = dict.fromkeys(world.stores, 0) | stores
    for effect in (effect for change in changes for effect in change.effects):
        match effect.do:
            case "people":
                people += effect.amount
            case "store":
                stores[effect.supply] = max(0, stores[effect.supply] + effect.amount)
            case "favour":
                favour[effect.person] = effect.amount
            case _:
                hunters.append((effect.creature, effect.count))
    assert (world.ark.people, world.stores, world.saga.favour) == (people, stores, favour)
    assert [(hunter.creature, hunter.count) for hunter in world.hunters.values()] == hunters
    perks = [perk for _, bonuses in world.party_bonuses for perk in bonuses.perks]
    assert perks == [perk for change in changes for perk in change.bonuses.perks]


@pytest.mark.parametrize("key", CONTENT.starts)
def test_a_start_has_its_own_party_and_gear(key):
    start, view = CONTENT.starts[key], shipped_game("1", {"zone.start": key}).view
    leading = view.members()[: len(start.survivors)]  # a reserve fills up a small party
    assert [one.name.key for one in leading] == [f"name-{who}" for who in start.survivors]
    assert (view.artifacts_carried(), view.unknown_artifacts()) == (len(start.gear), 0)


@pytest.mark.parametrize("rung", range(len(CONTENT.rungs) + 1))
@pytest.mark.parametrize("key", CONTENT.starts)
def test_a_start_sets_its_problem_and_each_rung_adds_to_those_below(key, rung):
    start, rungs = CONTENT.starts[key], list(CONTENT.rungs.values())[:rung]
    stores = start.stores or CONTENT.tables.first_stores
    assert_has_come_about(first_morning(key, rung), stores, [start, *rungs])


def test_table_rules_have_no_ladder():
    world = first_morning(rung=5, **{"zone.rules": "table"})
    assert_has_come_about(world, CONTENT.tables.first_stores, [])


def test_new_takes_a_start_and_a_rung(run, tmp_path):
    done = run("new", "zone", "--seed", "x", "--plain", "--start", "Feud", "--rung", "2")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Four fighters hanged a toll man" in done.stdout
    settings = read_save(tmp_path / "zone-x.json").setup.settings
    assert settings == {"zone.start": "feud", "zone.rung": "2"}


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("zone --start fued", 'There is no start "fued". Choose from: well, hold, feud, lamp.'),
        ("zone --rung 6", "--rung must be from 0 to 5."),
        ("klondike --start feud", "Choose from: debtors, discharged, heirs."),
        ("klondike --rung 1", "has no ladder."),
    ],
)
def test_a_start_or_a_rung_that_does_not_exist_is_refused(run, tmp_path, arguments, complaint):
    done = run("new", *arguments.split(), "--plain")
    assert (done.returncode, done.stdout) == (1, "")
    assert complaint in done.stderr
    assert not list(tmp_path.glob("*.json"))


async def pick(pilot, label):
    """Move the menu's cursor to a line, and press Enter."""
    for _ in range(12):
        if f"▸ {label}" in await shown(pilot):
            return await pilot.press("enter")
        await pilot.press("down")
    raise AssertionError(f"no line begins with {label}")


@pytest.mark.parametrize(
    ("more", "settings"), [([], {"zone.start": "hold", "zone.rung": "1"}), (["Rulebook"], {})]
)
def test_the_menus_form_picks_a_start_and_a_rung_for_the_zone_alone(drive, more, settings):
    async def script(pilot):
        for label in ("New game: choose how", "Beginning", "Ladder"):
            await pick(pilot, label)
        screen = await shown(pilot)
        assert "Beginning: the Empty Hold" in screen
        assert "Ladder: 1, thin ranks" in screen
        for label in (*more, "Start"):
            await pick(pilot, label)
        await pilot.pause()
        assert pilot.app.screen.saved.recording.setup.settings == settings

    drive(script)


def test_talents_and_traits_go_out_to_a_party_file_and_come_in_again():
    party = with_ira(trait="Afraid of dark", talents=["Dry Foot", "long_look"])
    assert warnings_of(make_setup("zone", party=party)) == []
    once = written(shipped_game("1", party=party))
    ira = once["survivors"][0]
    assert (ira["trait"], ira["talents"]) == ("afraid_of_dark", ["dry_foot", "long_look"])
    assert written(shipped_game("2", party=once))["survivors"] == once["survivors"]


@pytest.mark.parametrize(
    ("field", "typo", "meant"), [("trait", "jokr", "joker"), ("talents", "dry_fot", "dry_foot")]
)
def test_an_unknown_talent_or_trait_is_named_with_the_nearest_one(field, typo, meant):
    assert warnings_of(make_setup("zone", party=with_ira(**{field: typo}))) == [
        f'Ira, {field}: the game has no rules for "{typo}", so it does nothing.'
        f" The nearest is {meant}."
    ]


@pytest.mark.parametrize(
    ("field", "table", "most"), [("trait", "traits", 1), ("talents", "talents", 2)]
)
def test_too_many_talents_or_traits_are_refused(field, table, most):
    party = with_ira(**{field: list(getattr(CONTENT, table))[: most + 1]})
    complaint = refusal(check_setup, make_setup("zone", party=party))
    assert complaint == f"Ira, {field}: the limit is {most}."


def test_check_counts_the_campaigns_tables(run):
    counts = json.loads(run("check", "--json").stdout)["counts"]["zone"]
    for table in ("talents", "traits", "homecomings", "starts"):
        assert counts[table] == len(getattr(CONTENT, table)) > 0
