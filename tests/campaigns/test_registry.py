"""The registry names each rulebook's parts as text, so only a test can show that they are there."""

import subprocess
import sys

import pytest

from zero_year.campaigns.registry import RULEBOOKS, rulebook_named
from zero_year.pacing.bot import ByTopic
from zero_year.pacing.bots import leader_for
from zero_year.pacing.measures import Measures, measures_for
from zero_year.teaching.material import Material, material_for
from zero_year.text.narrator import Narrator, narrator_for
from zero_year.tui.rulebook_ui import RulebookUI, ui_for


@pytest.mark.parametrize("name", RULEBOOKS)
def test_each_part_is_of_the_kind_that_its_layer_takes(name):
    assert rulebook_named(name).id == name
    assert isinstance(narrator_for(name), Narrator)
    assert isinstance(material_for(name), Material)
    assert issubclass(leader_for(name), ByTopic)
    assert isinstance(measures_for(name), Measures)
    assert isinstance(ui_for(name), RulebookUI)


def test_a_game_does_not_import_the_other_rulebook_or_the_screens():
    program = "import sys, zero_year; zero_year.start('zone').status(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "zero_year.zone.rulebook" in modules
    assert not [name for name in modules if "klondike" in name or name.startswith("textual")]
