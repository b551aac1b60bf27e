"""Character art: that the game has all of it, and that a pack may bring some or none."""

import pytest

from tests.campaigns.test_content_packs import WOLF, mistakes_in, with_packs
from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import content_of, make_setup, new_game
from zero_year.engine.words import named
from zero_year.text.ascii import to_ascii
from zero_year.text.voice import voice_for
from zero_year.tui.fight.field import creature, person

PICTURED = {
    "zone": "creatures terrains scenes crises folk roles buildings endings",
    "klondike": "creatures grounds sites scenes backgrounds buildings endings",
}
NAMED_WOLF = WOLF + 'name = "wolf"\n'


def forms(picture):
    return [getattr(picture, form, "") for form in ("art", "figure", "fallen", "large")]


@pytest.mark.parametrize(
    ("rulebook", "table"), [(key, table) for key in PICTURED for table in PICTURED[key].split()]
)
def test_every_entry_has_a_picture_of_its_own_with_an_ascii_form(rulebook, table):
    pictures = [
        entry.picture for entry in getattr(content_of(make_setup(rulebook)), table).values()
    ]
    assert pictures and all(picture and picture.art for picture in pictures)
    assert len({picture.art for picture in pictures}) == len(pictures)
    assert all(to_ascii("".join(forms(picture))).isascii() for picture in pictures)
    assert table != "creatures" or all(picture.figure and picture.fallen for picture in pictures)


def test_the_figures_of_people_have_an_ascii_form():
    figures = [*map(person, (None, 0, 2)), creature(None, "w")]
    assert all(to_ascii("".join(forms(figure))).isascii() for figure in figures)


@pytest.mark.parametrize("rulebook", RULEBOOKS)
@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_ending_has_an_entry_and_a_fate_for_the_living(rulebook, language):
    endings = content_of(make_setup(rulebook)).endings
    assert set(endings) == set(RULEBOOKS[rulebook].endings)
    assert all(f"fate-{rulebook}-{key}" in voice_for(language).catalog.sources for key in endings)


def test_a_packs_creature_with_no_picture_fights_as_its_glyph():
    picture = new_game(with_packs(NAMED_WOLF)).view.picture(named("creature", "wolf"))
    assert picture is None
    assert "( w )" in creature(picture, "w").figure


def test_a_packs_creature_may_have_only_a_figure():
    game = new_game(with_packs(NAMED_WOLF + 'picture = { figure = "<w~" }'))
    looks = creature(game.view.picture(named("creature", "wolf")), "w")
    assert looks.figure == "<w~" and looks.fallen


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        (f'art = "{"x" * 25}"', "24"),
        ('figure = "a\\u001b[2J"', "figure"),
        ('tint = "pink"', "tint"),
    ],
)
def test_a_picture_that_could_not_be_drawn_is_refused(field, cause):
    assert cause in " ".join(mistakes_in(NAMED_WOLF + f"picture = {{ {field} }}"))
