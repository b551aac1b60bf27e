"""The lab and the sizing of fights, from the menu."""

from tests.campaigns.users import EXAMPLES
from tests.tui.reading import shown
from zero_year.tui.screens.forms.lab import FightForm, LabForm
from zero_year.tui.screens.forms.sandbox import SandboxPlay


async def finished(pilot):
    await pilot.pause()
    await pilot.app.workers.wait_for_complete()
    return await shown(pilot)


def test_the_lab_opens_on_the_running_order(drive):
    async def script(pilot):
        form = LabForm(pilot.app.screen)
        form.trip, form.runs = str(EXAMPLES / "clinic.toml"), 2
        form._simulate()
        assert "Depot, camp" in await finished(pilot)

    drive(script)


def test_one_key_plays_the_fight_that_was_sized(drive):
    async def script(pilot):
        form = FightForm(pilot.app.screen)
        form.up_to, form.RUNS = 3, 4
        form._size("ghoul")
        assert "The risk to each" in await finished(pilot)
        await pilot.press("2")
        assert isinstance(pilot.app.screen, SandboxPlay)
        assert sum(not one.ours for one in pilot.app.screen.game.view.battle().fighters) == 2

    drive(script)
