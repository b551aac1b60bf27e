"""Whole campaigns through ordinary choices, and a party that walks on from the Zone."""

import pytest

from tests.klondike.staging import play_out, shipped_game
from tests.zone import staging as zone
from zero_year.campaigns.carry_over import cross_over
from zero_year.campaigns.content import built_in_file
from zero_year.campaigns.start import make_setup, new_game
from zero_year.engine.dice import Dice
from zero_year.engine.words import Mistake, named
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.saves import SavedGame
from zero_year.zone.state.components import Survivor


def test_a_campaign_is_won_through_ordinary_choices():
    games = (play_out(shipped_game(seed), seed) for seed in map(str, range(10)))
    game = next((game for game in games if game.ending == "won"), None)
    assert game is not None
    outlook = game.view.outlook()
    assert (game.question, outlook.fulfilled > outlook.for_key) == (None, True)


def won_zone(folder):
    for seed in map(str, range(10)):
        saved = SavedGame.create(folder, make_setup("zone", seed), f"zone-{seed}")
        game, bot = saved.game, make_bot("zone", "careful", habits_of("careful", {}), Dice(seed))
        while game.question:
            saved.recording.choose(bot.choose(game.question, game.view))
        if game.ending == "won":
            return saved
        saved.close()
    pytest.fail("no game was won")


def test_a_party_that_wins_the_zone_walks_on_once(tmp_path):
    saved = won_zone(tmp_path)
    before, onward = saved.game, saved.walk_on()
    after, table = onward.game, built_in_file("crossing.toml")
    assert after.chronicle[: len(before.chronicle)] == before.chronicle
    assert after.view.members()
    for old, new in zip(before.view.members(), after.view.members(), strict=True):
        assert (new.name, new.now, new.dose, new.fatigue) == (old.name, new.full, 0, ())
        assert f"trait-{after._world.prospectors[new.id].trait}" == old.trait.key
        had = {
            talent.name.key.removeprefix("talent-") for talent in before.view.sheet(old.id).talents
        }
        knacks = {knack for knack, talents in table["knacks"].items() if had & set(talents)}
        assert set(after._world.prospectors[new.id].knacks) == knacks and bool(knacks) == bool(had)
        assert set(after.view.sheet(new.id).marks) >= set(before.view.sheet(old.id).marks)
        for stat, sources in table["stats"].items():
            assert new.full[stat] == min(12, table["base"] + sum(old.full[a] for a in sources))
    onward.choose("wait")
    moment = onward.game.view.moment()
    onward.close()
    again = saved.walk_on()
    assert (again.path, again.game.view.moment()) == (onward.path, moment)
    again.close()
    saved.close()


def test_scars_carry_over_and_wounds_do_not():
    stage, scar = zone.Stage(zone.person(shoot=3, sneak=1)), named("scar", "any")
    stage.world.get(stage.hero, Survivor).scars.append("any")
    stage.lower(strength=1)
    stage.world.ending = "won"
    view = new_game(cross_over(make_setup("zone"), stage.game)).view
    sheet = view.sheet(view.members()[0].id)
    assert (sheet.marks, sheet.member.now) == ((scar,), sheet.member.full)


def test_a_party_that_has_not_won_the_zone_cannot_cross():
    with pytest.raises(Mistake, match="cannot-cross"):
        cross_over(make_setup("zone"), zone.shipped_game("1"))
