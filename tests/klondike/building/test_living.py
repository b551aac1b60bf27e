"""Every generated site can be finished and left, and a walk that shows no harm meets none."""

from random import Random

import pytest

from tests.klondike.staging import shipped_content
from zero_year.campaigns.start import make_setup, new_world
from zero_year.engine.dice import Dice
from zero_year.engine.game import Game
from zero_year.klondike.body.damage import DamageTaken
from zero_year.klondike.building.generators import GENERATORS
from zero_year.klondike.building.living import Builder
from zero_year.klondike.camp.home import set_out
from zero_year.klondike.life.hazards import hazards_here
from zero_year.klondike.rulebook import KLONDIKE
from zero_year.klondike.schema.enums import Ground, Habit
from zero_year.klondike.state.components import Contract
from zero_year.klondike.state.floor.flood_fill import FloodFill
from zero_year.klondike.state.floor.plan import site_index
from zero_year.klondike.state.gear import issue
from zero_year.klondike.story.contracts import sign
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.pacing.klondike.visiting import HARMS

SITES = shipped_content().sites
ORDINARY = [key for key, kind in SITES.items() if not kind.heart]
AT_THE_SITE = ("visit", "turn", "fallen_inside", "gear_up")
SUITS = [key for key, kind in shipped_content().gear.items() if kind.sold and kind.slot == "body"]
APART = ("attack", "radiation")  # a creature may wake, and a small dose that was shown may sicken
WALKS = ("explore", "seek", "skirt", "shortcut", "sound", "fetch", "take_all", "watch", "smash")


def at_a_site(kind, seed):
    """The usual party with a sensible kit, at a site that holds its contract's prize."""
    world = new_world(make_setup("klondike", f"{kind} {seed}"))
    depth = 7 if SITES[kind].heart else 1 + seed % 6
    place = next(entity for entity, one in world.places.items() if one.depth == depth)
    world.places[place].site, world.places[place].ground = kind, Ground.CLEAN
    world.ledger.fulfilled = world.house.camp.contracts_for_key
    sign(world, Contract("heart" if SITES[kind].heart else "lost_log", place, 100))
    world.stock.update(bolt=10, flare=2, litre=12, tins=9, cartridge=12)
    set_out(world)
    world.march.place = place
    return world


def inside(world):
    game = Game(KLONDIKE, world)
    game.choose("enter_site")
    game.choose("send_in")
    return game


def test_each_kind_of_site_has_a_generator_of_its_own():
    assert len({GENERATORS[SITES[kind].layout] for kind in ORDINARY}) == len(ORDINARY) >= 6


@pytest.mark.parametrize("kind", ORDINARY)
def test_dry_firm_ground_joins_the_way_out_to_every_set_piece_and_back(kind):
    """The set pieces have their own test. Crates can be smashed, and what beats can be timed."""
    world = at_a_site(kind, 5)
    for seed in range(60):
        builder = Builder(world, GENERATORS[SITES[kind].layout](Dice(f"{kind} {seed}")))
        builder.mix_in_pieces()
        plan = builder.finish()
        site, hazards = site_index(world), hazards_here(world)
        real = site.frame.of(at for at, one in site.signs.items() if world.signs[one].distortion)
        for one in hazards.life.distortions:
            real |= 0 if hazards.kinds[one.kind].habit is Habit.DRIFT else site.frame.tile(one.at)
        floor = (site.terrain.firm | site.terrain.crates) & ~real
        for x, y in (plot.doorstep for plot in builder.sketch.plots):
            doorstep = x if plan.inward > 0 else site.frame.width - 1 - x, y
            assert FloodFill(site.frame, plan.exit, floor).reaches(doorstep), seed
        assert len(hazards.life.glints) == world.house.living.pieces


def is_robbed(kind, seed, luck):
    """After four tries, the party has bought one suit or another."""
    world = at_a_site(kind, seed)
    world.dice.roll(luck + 1, "test")  # the same site, and another run of dice
    if luck >= 4:
        issue(world, SUITS[luck % len(SUITS)])
    game = inside(world)
    name = ("careful", "reckless")[luck % 2]
    bot = make_bot("klondike", name, habits_of(name, {"bot.loot": "prize"}), Dice("a"))
    for _ in range(150):
        if game.question is None or game.question.topic not in AT_THE_SITE:
            break
        game.take(bot.pick(game.question, game.view))
    return len(world.members) == 3 and game.question.topic == "place" and game.view.goal().done


@pytest.mark.parametrize("kind", SITES)
def test_the_usual_party_can_bring_out_the_prize_and_all_live(kind):
    failed = [s for s in range(12) if not any(is_robbed(kind, s, luck) for luck in range(16))]
    assert failed == []


@pytest.mark.parametrize("kind", SITES)
def test_a_walk_that_shows_no_danger_meets_none(kind):
    walked = 0
    for seed in range(12):
        world, random = at_a_site(kind, seed), Random(seed)
        game = inside(world)
        world.life.surge_at = 0  # a walk does show the surge, and this walker pays no heed
        for _ in range(25):
            walks = [option for option in game.question.options if option.verb in WALKS]
            walks = [walk for walk in walks if HARMS.isdisjoint(walk.facts)]
            if game.question.topic != "visit" or not walks:
                break
            walk = random.choice(walks)
            game.take(walk)
            hurts = [event for _, event, _ in game.news if isinstance(event, DamageTaken)]
            assert [hurt for hurt in hurts if hurt.cause not in APART] == [], (seed, walk.key)
            walked += 1
    assert walked > 30
