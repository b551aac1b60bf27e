"""The loop, under a toy rulebook: roll a die until you stop."""

import pytest
from attrs import define

from zero_year.engine.choices import Option, ask
from zero_year.engine.dice import Dice
from zero_year.engine.events import Event, Secret
from zero_year.engine.game import Game
from zero_year.engine.rulebook import Rulebook
from zero_year.engine.words import Mistake
from zero_year.engine.world import World


@define
class Said(Event):
    what: object


def gamble(world, _):
    if (yield from ask("gamble", [Option("roll", True), Option("stop", False)])):
        world.emit(Said(world.dice.d6("toy")))
        world.emit(Secret())
    else:
        world.ending = "stopped"


SYSTEMS = {str: gamble, int: lambda world, due: world.emit(Said(f"due {due}"))}
TOY = Rulebook(
    id="toy",
    packages=(),
    read_content=dict,
    empty_world=World,
    populate=print,
    systems=SYSTEMS,
    view=id,
    secrets=print,
)


@pytest.fixture
def world():
    world = World(Dice("toy"))
    world.begin("gambling")
    return world


def test_news_is_what_was_witnessed_since_the_last_choice(world):
    game = Game(TOY, world)
    game.choose("roll")
    game.choose("roll")
    dice = Dice("toy")
    faces = dice.d6("toy"), dice.d6("toy")
    assert [record.event for record in game.log] == [Said(face) for face in faces]
    assert [record.event for record in game.news] == [Said(faces[1])]


def test_a_refused_key_changes_nothing_and_rolls_no_die(world):
    game = Game(TOY, world)
    game.choose("roll")
    before = (game.question, game.news, game.log, world.dice.drawn)
    with pytest.raises(Mistake):
        game.choose("cheat")
    assert (game.question, game.news, game.log, world.dice.drawn) == before


def test_what_is_due_happens_before_the_activity_goes_on(world):
    world.clock.schedule(0, 1)
    world.clock.schedule(5, 2)
    assert [record.event for record in Game(TOY, world).news] == [Said("due 1")]


def test_an_ended_game_asks_nothing_and_takes_no_choice(world):
    game = Game(TOY, world)
    game.choose("stop")
    assert (game.ending, game.question) == ("stopped", None)
    with pytest.raises(Mistake):
        game.choose("roll")


def test_a_driver_is_called_between_actions_and_at_the_end(world):
    seen = []
    game = Game(TOY, world, lambda now: seen.append((now.dice.drawn, now.ending)))
    game.choose("roll")
    game.choose("stop")
    assert seen == [(0, ""), (1, ""), (1, "stopped")]
