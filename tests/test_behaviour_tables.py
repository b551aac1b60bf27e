"""Whatever behaviour content can name has a function, a text, and a line in the docs."""

from pathlib import Path

import pytest

from tests.klondike.staging import shipped_content as klondike_content
from tests.zone.staging import shipped_content as zone_content
from zero_year.klondike.fight import tactics as klondike_tactics
from zero_year.klondike.schema import enums as klondike
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for
from zero_year.zone import abilities
from zero_year.zone.fight import instincts
from zero_year.zone.fight import tactics as zone_tactics
from zero_year.zone.schema import enums as zone

PACK_DOCS = (Path(__file__).parents[1] / "docs" / "content.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("field", "enum", "table"),
    [
        ("tactic", zone.Tactic, zone_tactics.TACTICS),
        ("prey", zone.Prey, instincts.PREY),
        ("flees", zone.Flees, instincts.FLEES),
        ("tactic", klondike.Tactic, klondike_tactics.TACTICS),
    ],
)
def test_each_behaviour_of_a_creature_is_in_its_table_and_in_the_docs(field, enum, table):
    assert set(table) == set(enum)
    row = f"| `{field}` | {', '.join(f'`{value}`' for value in enum)} |"
    assert row in PACK_DOCS.splitlines(), "docs/content.md lacks this row"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sandbox_can_say_each_tactic(language):
    wanted = {f"tactic-{tactic}" for tactic in (*zone.Tactic, *klondike.Tactic)}
    assert wanted - set(voice_for(language).catalog.sources) == set()


def test_each_tactic_belongs_to_some_creature():
    assert {kind.tactic for kind in zone_content().creatures.values()} == set(zone.Tactic)
    assert {kind.tactic for kind in klondike_content().creatures.values()} == set(klondike.Tactic)


def test_each_ability_has_one_moment_and_one_role():
    tables = (
        abilities.AFTER_A_SEARCH,
        abilities.AFTER_A_REST,
        abilities.IN_AN_ENCOUNTER,
        abilities.AT_THE_MARKET,
        abilities.AS_WORK,
    )
    assert sorted(key for table in tables for key in table) == sorted(zone.Ability)
    roles = zone_content().roles.values()
    assert sorted(key for role in roles for key in role.abilities) == sorted(zone.Ability)
