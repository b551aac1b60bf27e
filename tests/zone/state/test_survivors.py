"""The house limits on survivors, held against the game's own content."""

import pytest

from tests.zone.staging import shipped_content
from zero_year.zone.schema.things import Bonuses


def test_attributes_are_two_to_four_or_five_for_the_roles_key_and_total_fourteen():
    content = shipped_content()
    for sheet in content.survivors.values():
        key = content.roles[sheet.role].attribute
        assert all(2 <= value <= 4 + (name is key) for name, value in sheet.attributes.items())
        assert (len(sheet.attributes), sum(sheet.attributes.values())) == (4, 14)


def test_skills_are_zero_to_three_and_total_ten_with_no_other_roles_skill():
    content = shipped_content()
    role_skills = {role.skill for role in content.roles.values()}
    for sheet in content.survivors.values():
        assert all(0 <= level <= 3 for level in sheet.skills.values())
        assert sum(sheet.skills.values()) == 10
        assert role_skills & set(sheet.skills) == {content.roles[sheet.role].skill}


def test_each_role_adds_a_skill_of_its_own():
    roles = shipped_content().roles
    assert len({role.skill for role in roles.values()}) == len(roles)
    assert (roles["scout"].skill, roles["gearhead"].skill) == ("scouting", "tinkering")


@pytest.mark.parametrize("key", ["half_blood", "pureblood"])
def test_an_origin_with_no_mutations_has_an_advantage_instead(key):
    origin = shipped_content().origins[key]
    assert not origin.mutates
    assert origin.traits != Bonuses()
