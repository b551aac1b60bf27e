"""Makes the README's recording and the pictures in the docs, from the real screens.

    python scripts/record.py

A bot plays, and the first seed that shows enough is used, so a change of the rules needs no edit
here. Pillow and the font come with matplotlib, in the `report` extra.
"""

import asyncio
import os
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"
os.environ.pop("NO_COLOR", None)

from matplotlib import get_data_path
from PIL import Image, ImageDraw, ImageFont
from textual.pilot import Pilot

from zero_year.campaigns.start import make_setup
from zero_year.engine.dice import Dice
from zero_year.engine.game import Game
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.listing import GameFolder
from zero_year.storage.recording import Recording
from zero_year.storage.saves import SavedGame
from zero_year.text.voice import voice_for
from zero_year.tui.app import ZeroYear
from zero_year.tui.appearance import Appearance
from zero_year.tui.render.palette import NIGHT
from zero_year.tui.screens import game as game_screen

DOCS = Path(__file__).parent.parent / "docs"
CELL = (9, 18)
FONTS = [
    ImageFont.truetype(Path(get_data_path(), "fonts", "ttf", f"DejaVuSansMono{weight}.ttf"), 15)
    for weight in ("", "-Bold")
]
SEEDS, MOST_CHOICES = 500, 28
MILLISECONDS = {"scene": 4500, "encounter": 3000, "search": 2500, "home": 1500, "turn": 1100}
Frames = list[tuple[Image.Image, int]]


def picture(pilot: Pilot) -> Image.Image:
    width, height = pilot.app.size
    image = Image.new("RGB", (width * CELL[0], height * CELL[1]), NIGHT)
    draw = ImageDraw.Draw(image)
    for y, line in enumerate(pilot.app.screen._compositor.render_strips()):
        cells = ((glyph, style) for text, style, _ in line for glyph in text)
        for x, (glyph, style) in enumerate(cells):
            ink, paper = (colour.get_truecolor() for colour in (style.color, style.bgcolor))
            ink, paper = (paper, ink) if style.reverse else (ink, paper)
            left, top = x * CELL[0], y * CELL[1]
            draw.rectangle((left, top, left + CELL[0] - 1, top + CELL[1] - 1), tuple(paper))
            draw.text((left, top), glyph, tuple(ink), FONTS[bool(style.bold)])
    return image


def games(rulebook: str, bot: str, most: int) -> Iterator[tuple[str, list[str], Game]]:
    """Seed after seed, the game after each of a bot's first choices, with those choices."""
    for seed in map(str, range(SEEDS)):
        game, keys = Recording.start(make_setup(rulebook, seed)).game, []
        player = make_bot(rulebook, bot, habits_of(bot, {}), Dice(seed))
        while game.question and len(keys) < most:
            keys.append(player.choose(game.question, game.view))
            game.choose(keys[-1])
            yield seed, keys, game


def on_screen(
    rulebook: str, seed: str, size: tuple[int, int], script: Callable[[Pilot], Awaitable[None]]
) -> None:
    async def run(folder: Path) -> None:
        saved = SavedGame.create(folder, make_setup(rulebook, seed))
        app = ZeroYear(Appearance(voice_for("en")), GameFolder(folder), saved)
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            pilot.app.screen.show_hidden_tale = lambda sequel_to=None: None
            await script(pilot)

    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder)))


def has_a_story(_seed: str, keys: list[str], game: Game) -> bool:
    won = any(entry.topic == "fight-won" for entry in game.chronicle[-1:])
    spots = sum(key.startswith("spot") for key in keys)
    has_blows = keys.count("fight_on") > 1
    return won and spots > 1 and has_blows and any(key.startswith("approach") for key in keys)


def record() -> None:
    """From the Ark, through a search, a scene and a fight."""
    seed, keys, _ = next(one for one in games("zone", "careful", MOST_CHOICES) if has_a_story(*one))
    frames: Frames = []

    async def script(pilot: Pilot) -> None:
        screen = pilot.app.screen
        for key in keys:
            question, prompt = screen.question, screen.prompt
            if (index := prompt.index_of(key.partition("/")[0])) is not None:
                prompt.point(index)
                screen.lay_out()
            await pilot.pause()
            frames.append((picture(pilot), MILLISECONDS.get(question.topic, 1100)))
            screen.answer(key)
            while screen.is_moving:
                await pilot.pause()
                frames.append((picture(pilot), 90))
                screen.move()
        await pilot.pause()
        frames.append((picture(pilot), 4000))

    on_screen("zone", seed, (100, 30), script)
    images, durations = zip(*frames, strict=True)
    # With one palette for all, a frame stores only what has changed.
    sheet = Image.new("RGB", (images[0].width, images[0].height * len(images)))
    for number, image in enumerate(images):
        sheet.paste(image, (0, number * image.height))
    colours = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (image.quantize(palette=colours, dither=Image.Dither.NONE) for image in images)
    first.save(DOCS / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def still(name: str, rulebook: str, size: tuple[int, int], wanted: Callable[[Game], bool]) -> None:
    seed, keys, _ = next(one for one in games(rulebook, "careful", 120) if wanted(one[2]))

    async def script(pilot: Pilot) -> None:
        for key in keys:
            pilot.app.screen.answer(key)
        pilot.app.screen.move(to_the_end=True)
        await pilot.pause(0.1)
        picture(pilot).save(DOCS / f"{name}.png", optimize=True)

    on_screen(rulebook, seed, size, script)


def deep_in_a_fight(game: Game) -> bool:
    battle = game.view.battle()
    return bool(battle and battle.round > 1 and battle.has_action and game.question.topic == "turn")


def with_a_haul(game: Game) -> bool:
    search = game.question and game.question.topic == "search" and game.view.search_summary()
    return bool(search and search.haul and search.temper and not search.landmark)


def well_on_the_way(game: Game) -> bool:
    visited = sum(place.visited for place in game.view.places().values())
    return visited > 3 and game.question is not None and game.question.topic == "place"


def at_a_distortion(game: Game) -> bool:
    verbs = {option.verb for option in game.question.options} if game.question else set()
    return {"watch", "dare", "skirt"} <= verbs


if __name__ == "__main__":
    game_screen.FRAME_SECONDS = 3600  # the script steps through the motion itself
    record()
    still("search", "zone", (100, 30), with_a_haul)
    still("zone", "zone", (160, 50), deep_in_a_fight)
    still("klondike", "klondike", (100, 30), well_on_the_way)
    still("site", "klondike", (100, 30), at_a_distortion)
