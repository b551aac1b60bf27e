"""Stages Klondike games: set dice, a quiet line of places, and sites drawn by hand."""

import json
import tomllib
from collections import deque
from functools import cache
from itertools import pairwise
from pathlib import Path

from attrs import evolve

from tests.campaigns.users import written_for
from tests.dice import SetDice
from zero_year.campaigns.content import load_content
from zero_year.campaigns.start import make_setup, new_game
from zero_year.engine.clock import HOUR
from zero_year.engine.dice import Dice
from zero_year.engine.events import Record
from zero_year.engine.game import Game
from zero_year.expedition.compass import Direction
from zero_year.expedition.components import Item
from zero_year.expedition.items import create_item
from zero_year.klondike.body.fatigue import LEAST_SLEEP
from zero_year.klondike.building.waking import wake
from zero_year.klondike.fight.opening import open_route_fight
from zero_year.klondike.land.routes import look_around
from zero_year.klondike.land.threats import spawn_beast
from zero_year.klondike.life.surge import start_clock
from zero_year.klondike.rulebook import KLONDIKE
from zero_year.klondike.schema.enums import PHYSICAL, Ground, Stat
from zero_year.klondike.site.rounds import look_around_site
from zero_year.klondike.state.activities import Inside, Meeting, Sleep, Trip
from zero_year.klondike.state.components import (
    Contract,
    FloorPlan,
    HotMetal,
    Place,
    Prospector,
    Restless,
    Route,
    Sign,
    Spot,
    Vitals,
)
from zero_year.klondike.state.floor.plan import lay_down, number_of
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.contracts import sign
from zero_year.klondike.survival.needs import set_out_fresh
from zero_year.pacing.bots import habits_of, make_bot

PROPS = tomllib.loads((Path(__file__).parent / "props.toml").read_text("utf-8"))

# The tunable numbers that tests lean on. Nothing is met unless a test asks for it.
_HOUSE = {
    "fights": {"aim": 1, "shoot_short": 0, "shoot_near": 0, "surprise": 3, "most_rounds": 30},
    "body": {
        "first_aid_dice": 1,
        "rest_hours": 24,
        "roll_bonus": 2,
        "drag_penalty": -2,
        "kg_a_load": 4,
        "least_load": 4,
        "belt": 2,
    },
    "routes": dict.fromkeys(
        ("trap", "meeting", "meeting_a_depth", "scene", "camp_meeting", "camp_scene"), 0
    ),
    "sites": {"hours": 1, "sight": 10, "bolt_metres": 4, "run_up_metres": 2},
    "living": {
        "surge_rounds": 30,
        "surge_every": 1,
        "surge_times": 10,
        "shut_hours": 8,
        "turnaround_rounds": 10,
        "watch_rounds": 8,
        "quiet_rounds": 20,
        "heavy_load": 7,
        "filter_rounds": 20,
        "throw_metres": 6,
        "smash_rounds": 6,
        "cover": -2,
    },
    "camp": {
        "start_hour": 6,
        "crew": 3,
        "money": 1000,
        "contracts_for_key": 2,
        "resale": 0.4,
        "barter_discount": 0.25,
        "hire_price": 150,
        "repair_price": 25,
        "treatment_price": 300,
        "map_price": 60,
        "map_routes": 1,
        "straggler_days": 3,
    },
    "debt": {"days": 100, "first": 300, "growth": 100, "payments": 4, "penalty": 0.5},
}
QUIET = {"klondike.hot_ground": "always", "klondike.rules": "table"} | {
    f"klondike.{section}.{key}": str(value)
    for section, numbers in _HOUSE.items()
    for key, value in numbers.items()
}
CAMPAIGN = {"rules": "campaign"}  # a stage plays by the table's rules unless it is given these


def person(*gear, dose=0, **levels):
    """A prospector with 7 in each characteristic and only Science, but for the levels given."""
    stats = {stat.value: levels.pop(stat.value, 7) for stat in Stat}
    skills = {"science": 0} | levels
    return {"background": "extra", "stats": stats, "skills": skills, "gear": [*gear], "dose": dose}


def giant(*gear, **levels):
    """Someone who lives through any one roll, and whose physical modifiers start at +2."""
    return person(*gear, **dict.fromkeys(("strength", "dexterity", "endurance"), 24) | levels)


def creature(**fields):
    """A creature as a content file gives it, with no behaviour but for the fields given."""
    return {"glyph": "x", "strength": 7, "dexterity": 7, "endurance": 7} | fields


@cache
def shipped_content():
    return load_content(KLONDIKE, {})


def shipped_game(seed, settings=None, mode=None, **start):
    return new_game(make_setup("klondike", seed, mode, settings, **start))


def play_out(game, seed="test", most=20_000):
    bot = make_bot("klondike", "careful", habits_of("careful", {}), Dice(seed))
    for _ in range(most):
        if game.question is None:
            break
        game.choose(bot.choose(game.question, game.view))
    return game


def _with_props(raw):
    merged = raw | {table: raw[table] | props for table, props in PROPS.items()}
    return KLONDIKE.read_content(merged | {table: PROPS[table] for table in ("traps", "contracts")})


@cache
def _staged(creatures):
    """The rulebook with the props and, if any are given, with no other creatures than these."""
    table = json.loads(creatures)

    def read_content(raw):
        content = _with_props(raw | {"creatures": raw["creatures"] | table})
        only = {key: content.creatures[key] for key in table or content.creatures}
        return evolve(content, creatures=only)

    return evolve(KLONDIKE, read_content=read_content)


class Stage:
    """A crew at 6:00 on the second of four places in a line: camp, `near`, `far` and `heart`.

    The game starts at the first look at `game`, so arrange the world before that, or `refresh`.
    With `shipped`, the game's own content stands with no props laid over it. With `creatures`, a
    table of `creature(...)` by id, those are the only creatures.
    """

    def __init__(
        self,
        *people,
        settings=None,
        at_home=False,
        mode=None,
        seed="test",
        shipped=False,
        creatures=None,
    ):
        crew = [one | {"name": f"№{n}"} for n, one in enumerate(people or [person()], 1)]
        changed = {f"klondike.{key}": str(value) for key, value in (settings or {}).items()}
        setup = make_setup("klondike", seed, mode, QUIET | changed, party={"prospectors": crew})
        self.dice = SetDice(seed)
        self._creatures = creatures or PROPS["creatures"]
        rulebook = KLONDIKE if shipped else _staged(json.dumps(creatures or {}))
        content = load_content(rulebook, setup.settings)
        self.world = world = Klondike(content, self.dice)
        KLONDIKE.populate(world, Dice("stage"), setup, written_for(setup, world.content))
        self.people, self.hero, self._began = [*world.members], world.members[0], world.clock.now
        self._draw_map()
        if not at_home:
            world.march.place, world.march.away, world.march.slept = self.near, True, LEAST_SLEEP
            set_out_fresh(world)
            world.begin(Trip(world.clock.now))
        look_around(world)
        world.log, self._game = deque(), None

    def _draw_map(self):
        world = self.world
        for entity in [*world.each(Route), *world.each(Place)]:
            if entity != world.home:
                world.despawn(entity)
        heart = next(key for key, site in world.content.sites.items() if site.heart)
        places = [
            world.spawn(Place(30 * depth, 50, depth, depth, Ground.CLEAN, heart * (depth == 3)))
            for depth in (1, 2, 3)
        ]
        self.near, self.far, self.heart = places
        self.routes = [
            world.spawn(Route(ends, 1, Ground.CLEAN)) for ends in pairwise([world.home, *places])
        ]
        self.road = world.get(self.routes[1], Route)

    # Arranging

    def stock(self, **amounts):
        self.world.stock.update(amounts)

    def pack(self, kind, holder=None):
        return create_item(self.world, kind, holder or self.world.party)

    def lower(self, who=None, **values):
        self.vitals(who).now.update({Stat(key): value for key, value in values.items()})

    def checks(self, *throws, who=None):
        """Queue the dice of some checks."""
        for faces in throws:
            self.dice.set("klondike.check", *faces, who=who)

    def contract(self, kind, place, pay=100):
        sign(self.world, Contract(kind, place, pay))

    def site(self, *rows, metres=4, kind="shed", enter=True):
        """Draw a site, with a wall round it. The exit is `<`, and the hero stands on `@` or there.

        Beside the tiles: `?` dust, `!` a distortion, `1` to `3` hot metal, `$` a brick, and the
        glyphs of the creatures among the props.
        """
        world, wall = self.world, "#" * (len(rows[0]) + 2)
        rows = [wall, *(f"#{row}#" for row in rows), wall]
        chars = {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}
        spots = {char: at for at, char in chars.items()}
        beasts = {props["glyph"]: key for key, props in self._creatures.items()}
        floor = str.maketrans(dict.fromkeys([*"@?!123$", *beasts], "."))
        plan = FloorPlan([row.translate(floor) for row in rows], spots["<"], spots["<"], 1)
        plan.metres = {number_of(plan, at): metres for at, char in chars.items() if char in "_v"}
        world.here.site = kind
        world.add(world.march.place, plan)
        for at, char in chars.items():
            if char in "?!":
                lay_down(world, world.spawn(Sign("spark" * (char == "!"))), at)
            elif char in "123":
                lay_down(world, world.spawn(HotMetal(int(char))), at)
            elif char == "$":
                lay_down(world, self.pack("brick", world.march.place), at)
            elif char in beasts:
                lay_down(world, spawn_beast(world, beasts[char]), at)
        if enter:
            self.put_inside(spots.get("@", plan.exit))
        return plan

    def living(self, *rows, distortion="", known=True, dozing=True, rounds=0, enter=True):
        """Draw a living site as `site` does. `A` is a restless distortion, which first beats after
        a whole count, and whose habit may be `known`. With no `rounds` there is no surge.
        """
        world, spots = self.world, {}
        for y, row in enumerate(rows, 1):
            for x, char in enumerate(row, 1):
                spots.setdefault(char, []).append((x, y))
        plan = self.site(*(row.replace("A", ".") for row in rows), enter=False)
        plan.metres |= {number_of(plan, at): 4 for at in spots.get("%", ())}
        restless = [Restless(distortion, at, at) for at in spots.get("A", ())]
        finds = [thing for thing in plan.things if thing in world.items]
        headed = [(one, Direction.E) for one in restless]
        wake(world, world.march.place, self.dice, headed, finds, surveyed=True, rounds=rounds)
        for one in restless:
            one.at, one.heading, one.phase = one.home, Direction.E, 0
            one.noticed = one.learned = known
        for beast in filter(None, map(world.beasts.get, plan.things)):
            beast.dozing = dozing
        if enter:
            start_clock(world, world.life, self.hero)
            self.put_inside(spots.get("@", [plan.exit])[0])
        return world.life

    def lay(self, kind, at):
        lay_down(self.world, item := self.pack(kind, self.world.march.place), at)
        return item

    def wait(self, rounds):
        self.play(*["stand_still"] * rounds)

    def put_inside(self, at):
        self.world.add(self.hero, Spot(at))
        self.world.begin(Inside(self.hero))
        look_around_site(self.world, self.hero)

    def fight(self, creature="post", surprise=None):
        open_route_fight(self.world, Meeting(creature, 1, surprised=False), surprise)

    # Playing

    @property
    def game(self):
        return self._game or self.refresh()

    def refresh(self):
        self._game = Game(KLONDIKE, self.world)
        return self._game

    def play(self, *keys):
        for key in keys:
            self.game.choose(self._whole(key))

    def _whole(self, key):
        """A key may leave out the menus that lead to it, and its last ids."""
        assert self.offers(key), f"{key} is not among {self.answers}"
        return min(self.offers(key), key=len)

    def walk(self, hours):
        """Set off for `far`, on a route that takes so many hours."""
        self.road.hours = hours
        self.refresh()
        self.play(f"routes/route:{self.far}")

    def sleep(self, hours):
        self.world.begin(Sleep(hours * HOUR))
        self.refresh()

    # Looking

    @property
    def topic(self):
        return self.game.question.topic

    @property
    def answers(self):
        return self.game.question.answers()

    def offers(self, key):
        return [one for one in self.answers if any(f"/{key}{end}" in f"/{one}/" for end in ":/")]

    def forecast(self, key):
        option = self.game.question.find(self._whole(key))
        return {fact.topic: fact.details for fact in option.forecast()}

    @property
    def elapsed(self):
        return self.world.clock.now - self._began

    @property
    def at(self):
        return self.world.get(self.hero, Spot).at

    def records(self, kind):
        return [
            record for record in map(Record._make, self.world.log) if isinstance(record.event, kind)
        ]

    def events(self, kind):
        return [record.event for record in self.records(kind)]

    def last(self, kind):
        return self.events(kind)[-1]

    def cited(self, kind):
        return {rule for record in self.records(kind) for rule in record.rules}

    def times(self, kind):
        """When the events of a kind happened, in seconds from the start."""
        return [record.second - self._began for record in self.records(kind)]

    def thing(self, kind):
        return next(entity for entity, item in self.world.items.items() if item.kind == kind)

    def vitals(self, who=None):
        return self.world.get(who or self.hero, Vitals)

    def now(self, who=None):
        """Strength, Dexterity and Endurance, as they stand."""
        return tuple(self.vitals(who).now[stat] for stat in PHYSICAL)

    def prospector(self, who=None):
        return self.world.get(who or self.hero, Prospector)

    def has(self, component, who=None):
        return self.world.has(who or self.hero, component)

    def state(self, kind):
        return next(item for item in self.world.each(Item).values() if item.kind == kind)
