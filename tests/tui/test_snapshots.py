"""Each kind of screen, with its colours, against its picture in `snapshots/`.

If a change was meant, `make snapshots` writes the pictures again. Read their diff before you
commit it.
"""

import os
from difflib import unified_diff
from functools import cache
from pathlib import Path

import pytest

from tests.tui.pictures import lines_on, picture_of
from zero_year.campaigns.start import make_setup
from zero_year.engine.clock import HOUR
from zero_year.engine.dice import Dice
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.recording import Recording
from zero_year.storage.saves import SavedGame
from zero_year.text.zone.dice import faces

SNAPSHOTS = Path(__file__).with_name("snapshots")
RENEW = os.environ.get("RENEW_SNAPSHOTS") == "1"
MEDIUM, LARGE = (100, 30), (160, 50)
SEEDS, MOST_CHOICES = 30, 400


# Moments of a game. Each is found by a condition, so a change of the rules only needs a renewal.


def asked(topic):
    return lambda game: game.question is not None and game.question.topic == topic


def at_the_start(game):
    return True


def ended(game):
    return bool(game.ending)


on_the_map = asked("sector")


def with_marks_and_a_star(game):
    """Rot, a threat and a walked sector are marked near the party, and the goal is in sight."""
    if not on_the_map(game):
        return False
    view, (x, y), (width, height) = game.view, game.view.position, game.view.size
    spots = [(a, b) for a in range(x - 2, x + 3) for b in range(y - 2, y + 3)]
    near = [view.place(a, b) for a, b in spots if 0 <= a < width and 0 <= b < height]
    near, goal = [place for place in near if place and not place.home], view.goal()
    return (
        goal is not None
        and not goal.done
        and goal.at in spots
        and goal.at != (x, y)
        and any(place.rot is not None for place in near)
        and any(place.threat for place in near)
        and any(place.walked and not place.threat for place in near)
    )


def by_day(game):
    moment = game.view.moment()
    return 8 * HOUR <= moment.second <= 17 * HOUR and not moment.fog and with_marks_and_a_star(game)


def by_night(game):
    moment = game.view.moment()
    return on_the_map(game) and moment.night and not moment.fog


def in_fog(game):
    moment = game.view.moment()
    return on_the_map(game) and moment.fog and not moment.night


def pushing(game):
    """The tray holds a success and a 1, which have colours of their own."""
    if not asked("push")(game) or game.view.battle():
        return False
    (thrown,) = game.question.exhibit
    return {1, 6} <= {face.value for face in faces(thrown.dice)}


def pushing_together(game):
    return asked("group_push")(game) and len(game.question.exhibit) > 1


def with_a_haul(game):
    """The danger is a creature, and it is known."""
    search = asked("search")(game) and game.view.search_summary()
    return bool(search and search.haul and search.temper and not search.landmark)


def at_a_landmark(game):
    return asked("search")(game) and game.view.search_summary().landmark


def with_a_choice_of_ways(game):
    return on_the_map(game) and any(option.verb == "by_lead" for option in game.question.options)


def in_a_fight(game):
    battle = game.view.battle()
    return battle is not None and battle.round > 1 and asked("turn")(game)


def in_a_fight_on_a_route(game):
    return in_a_fight(game) and not game.view.site()


def in_a_site_fight(game):
    return in_a_fight(game) and game.view.site() is not None


def on_the_routes(game):
    """Some way out, with the goal still ahead."""
    if not asked("place")(game):
        return False
    view, goal = game.view, game.view.goal()
    visited = sum(place.visited for place in view.places().values())
    return visited > 2 and goal and not goal.done and goal.place != view.position().place


def on_a_route_in_the_evening(game):
    return asked("midway")(game) and game.view.moment().second >= 18 * HOUR


def in_a_site(game):
    """With several sorts of thing to see, a distortion to watch, and ground out of sight."""
    if not asked("visit")(game) or all(one.verb != "watch" for one in game.question.options):
        return False
    site = game.view.site()
    seen = sum(tile != " " for row in site.rows for tile in row)
    return len({mark.sort for mark in site.marks}) > 2 and seen > site.lit.sum() + 20


@cache
def save_where(rulebook, wanted, bot, mode, create):
    """The text of a save: a bot plays one seed after another until `wanted` holds."""
    for seed in map(str, range(SEEDS)):
        recording = Recording.start(make_setup(rulebook, seed, mode, create=create))
        game, player = recording.game, make_bot(rulebook, bot, habits_of(bot, {}), Dice(seed))
        while not wanted(game) and game.question and len(recording.choices) < MOST_CHOICES:
            recording.choose(player.choose(game.question, game.view))
        if wanted(game):
            return recording.to_json()
    pytest.fail(f"No {rulebook} game of the {bot} bot came to this moment.")


def zone(wanted, bot="careful", mode=None, create=False):
    return "zone", wanted, bot, mode, create


def klondike(wanted, bot="careful", mode=None, create=False):
    return "klondike", wanted, bot, mode, create


# What a player does. A step is a key, or a function of the pilot.


async def settled(pilot):
    """The screen, once it has stopped changing. A layout takes a few turns of the event loop."""
    last, same = None, 0
    for _ in range(100):
        await pilot.pause()
        lines = lines_on(pilot.app.screen)
        same, last = same + 1 if lines == last else 0, lines
        if same == 2:
            return lines
    pytest.fail("The screen keeps changing.")


def choose(message):
    """Moves down the list to the entry that begins with this message, and takes it."""

    async def step(pilot):
        label = pilot.app.appearance.voice.say(message)
        for _ in range(30):
            rows = [line.text.partition("▸")[2] for line in await settled(pilot)]
            # In a game, a hotkey may stand between the arrow and the label.
            if any(label in row[: len(label) + 3] for row in rows):
                await pilot.press("enter")
                return
            await pilot.press("down")
        pytest.fail(f"The list has no {label!r}.")

    return step


async def work_is_done(pilot):
    await settled(pilot)
    await pilot.app.workers.wait_for_complete()


class Shot:
    """It begins in `game`, or else at the menu. `options` are those of `drive`."""

    def __init__(self, *steps, game=None, saves=(), theme="dark", colours="truecolor", **options):
        self.steps, self.game, self.saves = steps, game, saves
        self.theme, self.colours, self.options = theme, colours, options


ARK, DAY, PUSH, FIGHT = zone(at_the_start), zone(by_day), zone(pushing), zone(in_a_fight)
CAMP, ROUTES, SITE = klondike(at_the_start), klondike(on_the_routes), klondike(in_a_site)
ZONE_END, KLONDIKE_END = zone(ended, "reckless"), klondike(ended, "reckless")
NEW_SURVIVOR = zone(at_the_start, create=True)
SAVES = (ZONE_END, KLONDIKE_END, ROUTES, DAY)
LEARN, LAB = choose("ui-learn"), choose("ui-lab")
LESSONS, SANDBOX = (LEARN, choose("ui-lessons")), (LEARN, choose("ui-sandbox"))
DICE_TABLE = (LEARN, choose("ui-dice-table"))

SHOTS = {
    "menu": Shot(),
    "menu-continue-ru": Shot(saves=[DAY], language="ru"),
    "menu-large": Shot(size=LARGE),
    "new-game": Shot(choose("ui-custom")),
    "new-game-typing": Shot(choose("ui-custom"), choose("ui-field-seed"), *"alder"),
    "new-game-mistake": Shot(
        choose("ui-custom"), choose("ui-field-file"), *"no.toml", "enter", choose("ui-start")
    ),
    "saves": Shot(choose("ui-saves"), saves=SAVES),
    "past-campaigns": Shot(choose("ui-past"), saves=SAVES),
    "preferences": Shot(choose("ui-preferences")),
    "preferences-keys": Shot(choose("ui-preferences"), choose("ui-keys")),
    "too-small": Shot(game=ARK, size=(60, 15)),
    "help": Shot("?"),
    "help-keys-ru": Shot("?", "right", game=ARK, language="ru"),
    "learn": Shot(LEARN),
    "reference": Shot(LEARN, choose("ui-reference")),
    "reference-search-ru-large": Shot("/", *"гнил", game=ARK, language="ru", size=LARGE),
    "dice-table-pool": Shot(*DICE_TABLE, "t", *"1345623", "enter"),
    "dice-table-check": Shot(*DICE_TABLE, "up", "right", "t", *"63", "enter"),
    "lessons": Shot(*LESSONS),
    "lesson": Shot(*LESSONS, "enter", "enter", "enter"),
    "tour-paused-ru": Shot(LEARN, choose("ui-show-tour"), "enter", "space", "right", language="ru"),
    "sandbox-form": Shot(*SANDBOX),
    "sandbox": Shot(*SANDBOX, choose("ui-pick-subject"), "enter"),
    "lab-form": Shot(LAB),
    # The number of runs goes round to its smallest.
    "lab-report-large": Shot(
        LAB,
        *[choose("ui-field-runs")] * 3,
        choose("ui-simulate"),
        work_is_done,
        size=LARGE,
    ),
    # The jump to the first fight also pauses it.
    "watch": Shot(LAB, choose("ui-field-span"), choose("ui-watch-one"), "f"),
    "zone-creation": Shot(game=NEW_SURVIVOR),
    "zone-creation-typing": Shot("e", *"ka", game=NEW_SURVIVOR),
    "zone-ark": Shot(game=ARK),
    "zone-ark-ru-large": Shot(game=ARK, language="ru", size=LARGE),
    "zone-goals": Shot("g", game=ARK),
    "zone-map-day": Shot(game=DAY),
    "zone-map-day-large": Shot(game=DAY, size=LARGE),
    "zone-map-day-ru": Shot(game=DAY, language="ru"),
    "zone-map-ascii": Shot(game=DAY, ascii_only=True),
    "zone-map-light": Shot(game=DAY, theme="light"),
    "zone-map-colour-blind": Shot(game=DAY, theme="colour_blind"),
    "zone-map-16-colours": Shot(game=DAY, colours="standard"),
    "zone-map-look": Shot("x", "left", "left", "up", game=DAY),
    "zone-map-night": Shot(game=zone(by_night, "reckless")),
    "zone-map-fog": Shot(game=zone(in_fog)),
    "zone-threshold": Shot(game=zone(asked("threshold"))),
    "zone-ways": Shot(game=zone(with_a_choice_of_ways)),
    "zone-search": Shot(game=zone(with_a_haul)),
    "zone-search-ru-large": Shot(game=zone(with_a_haul), language="ru", size=LARGE),
    "zone-search-ascii": Shot(game=zone(with_a_haul), ascii_only=True),
    "zone-landmark": Shot(game=zone(at_a_landmark)),
    "zone-danger": Shot(game=zone(asked("danger"))),
    "zone-push": Shot(game=PUSH),
    "zone-push-large": Shot(game=PUSH, size=LARGE),
    "zone-group-push": Shot(game=zone(pushing_together)),
    "zone-why": Shot("w", game=PUSH),
    "zone-scene": Shot(game=zone(asked("scene"))),
    "zone-encounter": Shot(game=zone(asked("encounter"))),
    "zone-encounter-large": Shot(game=zone(asked("encounter")), size=LARGE),
    "zone-fight": Shot(game=FIGHT),
    "zone-fight-ru-large": Shot(game=FIGHT, language="ru", size=LARGE),
    "zone-sheet": Shot("v", game=DAY),
    "zone-pack": Shot("i", game=DAY),
    "zone-pack-page": Shot("i", game=PUSH),
    "zone-log": Shot("m", game=FIGHT),
    "zone-ending": Shot(game=ZONE_END),
    "zone-ending-ru-large": Shot(game=ZONE_END, language="ru", size=LARGE),
    "zone-chronicle": Shot(choose("option-chronicle"), game=ZONE_END),
    "klondike-creation": Shot(game=klondike(at_the_start, create=True)),
    "klondike-camp": Shot(game=CAMP),
    "klondike-shop-ru": Shot("f", game=CAMP, language="ru"),
    "klondike-routes": Shot(game=ROUTES),
    "klondike-routes-ru-large": Shot(game=ROUTES, language="ru", size=LARGE),
    "klondike-routes-evening": Shot(game=klondike(on_a_route_in_the_evening)),
    "klondike-site": Shot(game=SITE),
    "klondike-site-large": Shot(game=SITE, size=LARGE),
    "klondike-site-fight": Shot(game=klondike(in_a_site_fight, "reckless")),
    "klondike-scene": Shot(game=klondike(asked("scene"))),
    "klondike-scene-ru-medium": Shot(game=klondike(asked("scene")), language="ru", size=MEDIUM),
    "klondike-fight": Shot(game=klondike(in_a_fight_on_a_route, "reckless")),
    "klondike-sheet": Shot("v", game=ROUTES),
    "klondike-ending": Shot(game=KLONDIKE_END),
}


def write_save(game, order=0):
    """The path is relative, because an ending shows it. Saves are listed by their time."""
    path = Path(f"{game[0]}-{order}.json")
    path.write_text(save_where(*game), "utf-8")
    os.utime(path, (order, order))
    return path


def take(shot, drive):
    pictures = []

    async def script(pilot):
        for step in shot.steps:
            await (step(pilot) if callable(step) else pilot.press(step))
            await pilot.pause()
        pictures.append(picture_of(await settled(pilot)))

    for order, game in enumerate(shot.saves, 1):
        write_save(game, order)
    first = shot.game and SavedGame.open(write_save(shot.game))
    drive(script, first=first, theme=shot.theme, **shot.options)
    return pictures[0]


@pytest.mark.parametrize("name", SHOTS)
def test_a_screen_looks_as_its_snapshot(name, drive, tmp_path, monkeypatch):
    # The terminal that runs the tests must have no say in the colours.
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", SHOTS[name].colours)
    monkeypatch.chdir(tmp_path)
    path, picture = SNAPSHOTS / f"{name}.txt", take(SHOTS[name], drive)
    if RENEW:
        path.write_text(picture, "utf-8", newline="\n")
    if not path.exists():
        pytest.fail(f"{path.name} is missing. `make snapshots` writes it.", pytrace=False)
    kept = path.read_text("utf-8")
    if picture != kept:
        diff = unified_diff(kept.splitlines(True), picture.splitlines(True), path.name, "now")
        pytest.fail(f"If this is meant, run `make snapshots`.\n{''.join(diff)}", pytrace=False)


def test_no_snapshot_is_left_without_a_screen():
    stale = [path for path in SNAPSHOTS.glob("*.txt") if path.stem not in SHOTS]
    while RENEW and stale:
        stale.pop().unlink()
    assert not stale, "`make snapshots` removes them."
