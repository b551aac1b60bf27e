from copy import deepcopy
from itertools import permutations

import pytest

from tests.pacing.running import play
from zero_year.engine.dice import Dice
from zero_year.engine.game import Game
from zero_year.klondike.land.routes import find_way, quickest, truly_coolest
from zero_year.klondike.schema.enums import Ground
from zero_year.klondike.state.components import HotMetal, Place, Route, Sign
from zero_year.klondike.story.contracts import current
from zero_year.pacing.bots import BOTS, make_bot
from zero_year.pacing.playthrough import Playthrough
from zero_year.storage.snapshot import dump_world, load_world
from zero_year.zone.state.components import Sector, Threat

both = pytest.mark.parametrize("rulebook", ["zone", "klondike"])


def change_the_zones_secrets(world):
    world.trek.exposure += 1800
    for entity, sector in world.each(Sector).items():
        # Rot that came fast enough to be felt is no secret.
        if not sector.rot_read and not sector.sickening and entity != world.home:
            sector.rot = 3 - sector.rot
        if not sector.threat_known and not world.has(entity, Threat) and entity != world.home:
            world.add(entity, Threat("ghoul", 5, in_the_way=True))


def priced_by_the_office(world):
    """A second contract shows the dose of its ways, so their ground is no secret."""
    first = current(world)
    if not first or world.march.away:
        return set()
    return {
        route
        for offer in world.ledger.offers
        for ends in permutations((world.home, first.place, offer.place), 2)
        for cost in (quickest, truly_coolest)
        for route in find_way(world, *ends, known=False, cost_of=cost)
    }


def change_the_klondikes_secrets(world):
    priced = priced_by_the_office(world)
    for entity, route in world.each(Route).items():
        route.ground = route.ground if route.read or entity in priced else list(Ground)[-1]
    for place in world.each(Place).values():
        place.ground = place.ground if place.visited else list(Ground)[-1]
    for sign in world.each(Sign).values():
        if not sign.revealed:
            sign.distortion = "" if sign.distortion else next(iter(world.content.distortions))
    for metal in world.each(HotMetal).values():
        metal.dice += not metal.found


def keep(gaps):
    return lambda world: gaps.append(dump_world(world))


CHANGES = {"zone": change_the_zones_secrets, "klondike": change_the_klondikes_secrets}


@both
@pytest.mark.parametrize("name", ["careful", "reckless"])
def test_changing_a_hidden_fact_does_not_change_a_bots_choice(study, rulebook, name):
    study = study(rulebook, name)
    bot, compared = make_bot(rulebook, name, study.habits_of(study.cases[0]), Dice("bot")), 0
    for run in (1, 2):
        gaps = []
        playthrough = Playthrough(study, study.cases[0], run, keep(gaps))
        while not playthrough.outcome and playthrough.done < 40:
            worlds = [load_world(playthrough.setup, gaps[-1]) for _ in range(2)]
            CHANGES[rulebook](worlds[1])
            worlds[1].dice = Dice("other dice")
            games = [Game(playthrough.game.rulebook, world) for world in worlds]
            # Where something happened before the question, the secret has begun to show.
            quiet = all(game.question and not game.journal for game in games)
            if quiet and not worlds[1].dice.drawn:
                one, other = (deepcopy(bot).choose(game.question, game.view) for game in games)
                assert one == other
                compared += 1
            playthrough.step()
    assert compared >= 10


@both
@pytest.mark.parametrize("name", BOTS)
def test_every_bot_brings_a_trip_to_an_end(study, rulebook, name):
    run = play(study(rulebook, name), 0, 1)
    assert run.outcome in ("achieved", "returned", "lost")
    assert run.decisions > 0


@both
def test_the_idle_bot_loses_a_campaign_without_leaving_home(study, rulebook):
    run = play(study(rulebook, "idle", campaign=True), 0, 1)
    assert (run.outcome, run.trips) == ("lost", 0)


def test_pushing_is_a_habit(study):
    def pushes(habit):
        answers = study("zone", settings={"bot.push": habit})
        return sum(play(answers, 0, run).pushes for run in (1, 2, 3))

    assert 0 == pushes("never") < pushes("wise") < pushes("always")


def test_travel_by_night_and_turning_back_are_habits(study):
    def runs(key, value):
        return [play(study("zone", settings={key: value}), 0, run) for run in range(1, 7)]

    by_day, by_night = (
        sum(run.hours["resting"] for run in runs("bot.night", value)) for value in ("false", "true")
    )
    assert by_night < by_day
    assert "achieved" not in {run.outcome for run in runs("bot.turn_back", "1")}


def test_forcing_the_march_is_a_habit(study):
    def forced(value):
        answers = study("klondike", settings={"bot.force_march": value, "bot.searches": "0"})
        lines = (line for run in (1, 2) for line in play(answers, 0, run, journal=True).journal)
        return sum('"fatigued"' in line and "march" in line for line in lines)

    assert 0 == forced("false") < forced("true")
