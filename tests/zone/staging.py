"""Stages Zone games: set dice, a quiet map, and a party put where a test needs it.

Only this file knows how a game starts, leaves the Ark, picks goals and ends.
"""

import json
import tomllib
from collections import deque
from functools import cache
from pathlib import Path

from attrs import define, evolve

from tests.campaigns.users import written_for
from tests.dice import SetDice
from zero_year.campaigns.content import load_content
from zero_year.campaigns.start import make_setup, new_game
from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.events import Record
from zero_year.engine.game import Game
from zero_year.engine.words import Name
from zero_year.expedition.compass import STEPS
from zero_year.expedition.components import Fighter, Inventory, Item, Side
from zero_year.expedition.items import create_item
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.zone.body.time import pass_time
from zero_year.zone.body.trauma import kill, suffer
from zero_year.zone.fight.opening import open_fight
from zero_year.zone.rulebook import ZONE
from zero_year.zone.schema.beings import Sheet
from zero_year.zone.schema.enums import Attribute, Cause, PushOrder, Skill, Supply
from zero_year.zone.schema.things import Bonuses
from zero_year.zone.state.activities import ArkDay, AtHome, Chill, Encounter, Expedition, Mealtime
from zero_year.zone.state.components import (
    Body,
    Goal,
    Landmark,
    Mutant,
    Rot,
    Sector,
    Survivor,
    Threat,
)
from zero_year.zone.state.sectors import look_around
from zero_year.zone.state.survivors import spawn_survivor
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals

PROPS = tomllib.loads((Path(__file__).parent / "props.toml").read_text("utf-8"))
CAMP_DISTANCE = 3  # sectors east of the Ark

# The tunable numbers that tests lean on. Nothing is met or found unless a test asks for it.
QUIET = {
    "zone.rules": "table",
    "zone.map.width": "15",
    "zone.map.height": "11",
    "zone.travel.sight": "2",
    "zone.threats.near_ark": "0",
    "zone.threats.per_sector": "0",
    "zone.threats.most": "1",
    "zone.finds.artifact_per_sector": "0",
    "zone.finds.gear": "0",
    "zone.finds.cache": "0",
    "zone.finds.tainted_food": "0.5",
    "zone.fights.cover_chance": "1",
    "zone.fights.debris_chance": "0",
    "zone.fights.unarmed_damage": "1",
    "zone.fights.most_rounds": "30",
    "zone.wellbeing.meal_hour": "20",
    "zone.wellbeing.cold_check_hours": "4",
    "zone.scenes.exploring": "0",
    "zone.scenes.crossing": "0",
    "zone.scenes.known_ground": "0",
    "zone.scenes.camp": "0",
    "zone.ark.level": "0",
    "zone.ark.repair_hours": "2",
    "zone.ark.repair_scrap": "1",
    "zone.ark.start_hour": "6",
    "zone.ark.goal_distance": "6",
    "zone.campaign.people": "50",
    "zone.campaign.fewest_people": "10",
    "zone.campaign.deaths_a_day": "1",
    "zone.campaign.famine_deaths": "1",
    "zone.campaign.famine_days": "6",
    "zone.campaign.food_a_day": "3",
    "zone.campaign.water_a_day": "3",
    "zone.campaign.road_level": "9",
    "zone.campaign.straggler_days": "3",
    "zone.roster.party": "4",
    "zone.roster.most": "8",
    "zone.roster.recruits": "2",
    "zone.roster.recruit_bullets": "8",
    "zone.roster.experience_a_level": "3",
    "zone.roster.best_skill": "5",
}


def person(*gear, origin="pureblood", mutations=(), **levels):
    """A sheet with 4 in each attribute and no skills, but for the levels given."""
    attributes = {attribute: levels.pop(attribute.value, 4) for attribute in Attribute}
    skills = {Skill(skill): level for skill, level in levels.items()}
    return Sheet(
        origin=origin,
        role="extra",
        attributes=attributes,
        skills=skills,
        mutations=tuple(mutations),
        gear=gear,
    )


def mutant(*mutations, gear=(), **levels):
    return person(*gear, origin="mutant", mutations=mutations, **levels)


def creature(**fields):
    """A creature as a content file gives it, with no behaviour but for the fields given."""
    attributes = {"strength": 8, "agility": 3, "wits": 3, "empathy": 3}
    return {"glyph": "x", "attributes": attributes} | fields


@cache
def shipped_content():
    return load_content(ZONE, {})


def shipped_game(seed, settings=None, mode=None, **start):
    """A whole game, with the game's own content and fair dice."""
    return new_game(make_setup("zone", seed, mode, settings, **start))


def play_out(game, bot_name, seed="test", most=5000):
    """Let a bot play until the game ends, or it has made `most` choices."""
    bot = make_bot("zone", bot_name, habits_of(bot_name, {}), Dice(seed))
    for _ in range(most):
        if game.question is None:
            break
        game.choose(bot.choose(game.question, game.view))
    return game


@cache
def _contents(settings, creatures):
    """The content to found a world with, and the same with only the props left in its tables."""
    tables = PROPS | {"creatures": json.loads(creatures)}

    def with_props(raw):
        return ZONE.read_content(raw | {key: raw[key] | props for key, props in tables.items()})

    whole = load_content(evolve(ZONE, read_content=with_props), dict(settings))
    only_props = {
        table: {key: getattr(whole, table)[key] for key in tables[table]}
        for table in PROPS.keys() - {"tables", "terrains"}
    }
    origins = {key: evolve(origin, traits=Bonuses()) for key, origin in whole.origins.items()}
    # The game's own roles say who has which ability. Their gear is not among the props.
    only_props["roles"] |= {key: evolve(role, gear=()) for key, role in whole.roles.items()}
    return whole, evolve(whole, origins=origins, **only_props)


@define
class _Errand:
    action: object


@define
class _Waiting:
    left: int
    resting: bool


def _wait(world, waiting):
    waiting.left -= pass_time(world, waiting.left, resting=waiting.resting)
    if not waiting.left:
        world.finish(waiting)


def _run_errand(world, goal_summary):
    world.finish(goal_summary)
    return goal_summary.action


_STAGED = evolve(ZONE, systems={**ZONE.systems, _Errand: _run_errand, _Waiting: _wait})


class Stage:
    """A party in camp on a clean, level, empty map, with a walked road west to the Ark.

    Nobody is asked to push or to defend, and nobody eats, unless a test turns that on. The game
    starts at the first look at `game`, so arrange the world before that, or call `refresh`.
    With `shipped`, the game's own content stands in place of the props. With `creatures`, a table
    of `creature(...)` by id, those are the only creatures.
    """

    def __init__(
        self,
        *sheets,
        settings=None,
        hour=8,
        weather="fair",
        pushes=False,
        defends=False,
        meals=False,
        at_home=False,
        seed="test",
        fair=False,
        mode=None,
        shipped=False,
        creatures=PROPS["creatures"],
    ):
        setup = make_setup("zone", seed, mode, settings=QUIET | (settings or {}))
        if shipped:
            whole = props = load_content(ZONE, setup.settings)
        else:
            whole, props = _contents(tuple(sorted(setup.settings.items())), json.dumps(creatures))
        self.dice = SetDice(seed, fair=fair)
        self.world = world = Zone(whole, self.dice)
        ZONE.populate(world, Dice("stage"), setup, written_for(setup, world.content))
        self._clear_founding()
        world.content = props
        if not shipped:
            world.sky.weather = weather
        world.orders.push = PushOrder.ASK if pushes else PushOrder.NEVER
        world.orders.ask_defend = defends
        self.people = [
            spawn_survivor(world, Name(text=f"survivor {number}"), sheet)
            for number, sheet in enumerate(sheets or [person()], 1)
        ]
        self.hero = self.people[0]
        world.members[:] = world.ark.roster[:] = self.people
        self._began = world.clock.now = hour * HOUR
        world.clock.schedule(world.house.wellbeing.cold_check_hours * HOUR, Chill())
        if meals:
            world.clock.schedule(world.clock.until_hour(20), Mealtime())
        world.activities = [AtHome()]
        self._level_map("fields" if shipped else "plain")
        if not at_home:
            self._make_camp()
        self._game = self.result = None

    def _clear_founding(self):
        world = self.world
        for entity in [*world.each(Survivor), *world.each(Item)]:
            world.despawn(entity)
        world.each(Inventory).clear()
        world.kits.clear()
        world.each(Landmark).clear()
        world.ark.trail.clear()
        world.ark.recruits.clear()
        world.stores.update(dict.fromkeys(Supply, 0))
        world.clock.agenda.clear()
        world.log = deque()

    def _level_map(self, terrain):
        for sector in self.world.each(Sector).values():
            if sector.distance:
                sector.terrain, sector.rot, sector.seen = terrain, 0, False
        self.world.index_sectors()

    def _make_camp(self):
        world = self.world
        for _ in range(CAMP_DISTANCE):
            world.move_to(self.sector("e", walked=True, explored=True))
            look_around(world)
        world.trek.away = True
        world.trek.sleep_due = world.clock.now + DAY
        world.begin(Expedition(world.clock.now))

    # Arranging

    def sector(self, *directions, **state):
        """The sector some steps from the party, after changing what is given of its state."""
        x, y = self.world.here.x, self.world.here.y
        for direction in directions:
            x, y = x + STEPS[direction][0], y + STEPS[direction][1]
        entity = self.world.grid[x, y]
        if state.get("walked"):
            state = {"seen": True, "entered": True} | state
        for key, value in state.items():
            setattr(self.world.get(entity, Sector), key, value)
        self.world.index_sectors()
        return entity

    def lurk(self, sector, creature="brute", *, in_the_way=True):
        return self.world.add(sector, Threat(creature, 1, in_the_way))

    def stock(self, **amounts):
        self.world.supplies.update({Supply(key): amount for key, amount in amounts.items()})

    def pack(self, kind, **state):
        """Put a new item in the shared pack."""
        item = create_item(self.world, kind, self.world.party)
        for key, value in state.items():
            setattr(self.world.get(item, Item), key, value)
        return item

    def lower(self, who=None, **values):
        """Set attributes to values above 0, with no event."""
        self.body(who).now.update({Attribute(key): value for key, value in values.items()})

    def fell(self, who, attribute="agility", cause=Cause.HAZARD):
        """Break a survivor by emptying an attribute."""
        suffer(self.world, who, Attribute(attribute), self.body(who).now[attribute], cause)

    def lose_party(self):
        for who in self.world.members.copy():
            kill(self.world, who, Cause.HAZARD)
        self.refresh()

    def reserve(self, sheet=None):
        """Add a survivor who waits at the Ark."""
        name = Name(text=f"survivor {len(self.world.ark.roster) + 1}")
        self.world.ark.roster.append(spawn_survivor(self.world, name, sheet or person()))
        return self.world.ark.roster[-1]

    def start_ark_clock(self, **stores):
        """The Ark's first day ends in an hour."""
        self.world.stores.update({Supply(key): amount for key, amount in stores.items()})
        self.world.clock.schedule(HOUR, ArkDay())

    def set_goal(self, sector, kind="errand", **state):
        """Give the party a goal, as if it had set out with it."""
        goal = self.world.add(self.world.party, Goal(sector, kind, **state))
        goals.set_out(self.world, goal)

    def lay_trail(self, **sectors):
        """Put landmarks on the trail, in order. Only the first is known."""
        for place, (landmark, sector) in enumerate(sectors.items()):
            self.world.add(sector, Landmark(landmark, hidden=place > 0))
            self.world.get(sector, Sector).seen = True
            self.world.ark.trail.append(sector)

    def open_fight(self, creature, count=1, surprise=None):
        """Open a fight with its own initiative and ranges. Returns the foes."""
        open_fight(self.world, Encounter(creature, count, False, False), surprise)
        fighters = self.world.each(Fighter)
        return [who for who, fighter in fighters.items() if fighter.side is Side.FOES]

    def fight(self, creature="post", *, gap=0, foe_first=False):
        """Open a fight with one foe, in which the party acts in its own order. Returns the foe."""
        (foe,) = self.open_fight(creature)
        for place, who in enumerate(self.people):
            self.fighter(who).lane, self.fighter(who).initiative = 0, 100 - 10 * place
        self.fighter(foe).lane, self.fighter(foe).initiative = gap, 200 if foe_first else 0
        return foe

    # Playing

    @property
    def game(self):
        return self._game or self.refresh()

    def refresh(self):
        """Ask the current question anew, after a change to the world."""
        self._game = Game(_STAGED, self.world)
        return self._game

    def play(self, *keys):
        for key in keys:
            self.game.choose(self._whole(key))

    def _whole(self, key):
        """A key may leave out the menus that lead to it."""
        found = [answer for answer in self.answers if f"/{answer}".endswith(f"/{key}")]
        assert found, f"{key} is not among {self.answers}"
        return min(found, key=len)

    def run(self, action):
        """Run one rule's generator inside the game. What it returns ends up in `result`."""

        def keeping_result():
            self.result = yield from action

        self.world.begin(_Errand(keeping_result()))
        self.refresh()

    def wait(self, seconds, *, resting=False):
        """Stand still, with nothing to interrupt the party."""
        self.world.begin(_Waiting(seconds, resting))
        self.refresh()

    def set_out(self):
        if "set_out" not in self.answers:
            self.play(self.offers("goals/")[0])
        self.play("set_out")

    def go_home(self):
        """Walk home, or in at the gate, up to the first question there."""
        self.play("go_in" if "go_in" in self.answers else "go_home")

    # Looking

    @property
    def is_home(self):
        return not self.world.trek.away

    @property
    def is_lost(self):
        return self.game.ending == "lost"

    @property
    def goal_reached(self):
        return self.game.view.goal().done

    @property
    def topic(self):
        return self.game.question.topic

    @property
    def answers(self):
        return self.game.question.answers()

    def offers(self, start):
        """The answers that begin so, at the top or inside a menu."""
        return [key for key in self.answers if f"/{start}" in f"/{key}"]

    def forecast(self, key):
        option = self.game.question.find(self._whole(key))
        return {fact.topic: fact.details for fact in option.forecast()}

    @property
    def elapsed(self):
        return self.world.clock.now - self._began

    def records(self, kind):
        return [
            record for record in map(Record._make, self.world.log) if isinstance(record.event, kind)
        ]

    def events(self, kind):
        return [record.event for record in self.records(kind)]

    def last(self, kind):
        return self.events(kind)[-1]

    def cited(self, kind):
        """The ids that the events of a kind cite."""
        return {rule for record in self.records(kind) for rule in record.rules}

    def times(self, kind):
        """When the events of a kind happened, in seconds from the start."""
        return [record.second - self._began for record in self.records(kind)]

    def body(self, who=None):
        return self.world.get(who or self.hero, Body)

    def now(self, who=None):
        """Strength, Agility, Wits and Empathy, as they stand."""
        return tuple(self.body(who).now[attribute] for attribute in Attribute)

    def rot(self, who=None):
        return self.world.get(who or self.hero, Rot)

    def mutant(self, who=None):
        return self.world.get(who or self.hero, Mutant)

    def conditions(self, who=None):
        return self.world.get(who or self.hero, Survivor).conditions

    def fighter(self, who=None):
        return self.world.get(who or self.hero, Fighter)

    def item(self, kind):
        """The first item of a kind."""
        return next(entity for entity, item in self.world.each(Item).items() if item.kind == kind)

    def state(self, kind):
        return self.world.get(self.item(kind), Item)
