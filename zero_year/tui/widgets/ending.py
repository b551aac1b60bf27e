"""The end of a game: its picture, each person's fate, the map as walked, the score and the seed."""

from collections.abc import Iterable

from rich.text import Text

from zero_year.engine.game import Game
from zero_year.engine.words import named
from zero_year.expedition.pictures import LARGE, POSTER
from zero_year.text.ending import fates, merit_phrases, merits
from zero_year.tui.render import palette
from zero_year.tui.render.art import centred_art
from zero_year.tui.render.painting import blank, console_strips
from zero_year.tui.widgets.canvas import Canvas, Line, rule, spread
from zero_year.tui.widgets.main_panel import MainPanel

TALLY = 34  # columns, where the score has a table of its own


class EndingPanel(Canvas):
    def __init__(self, main_panel: MainPanel, game: Game, seed: str) -> None:
        super().__init__(main_panel.appearance)
        self._main, self._game, self._seed = main_panel, game, seed

    def paint(self, width: int, height: int) -> Iterable[Line]:
        say, game = self.appearance.voice.say, self._game
        ending = f"{game.rulebook.id}-{game.ending}"
        large = width >= 2 * LARGE[0] and height >= 2 * LARGE[1]
        story = self.padded(
            [Text(say(f"ending-{ending}"), palette.STORY)], min(width, 2 * LARGE[0])
        )
        score = Text(say("ui-score", score=game.score), palette.TITLE)
        if large:
            people = self._fates(width - TALLY - 2, height - LARGE[1] - len(story) - 5)
            rest = self.beside((people, width - TALLY - 1), (self._tally(score), TALLY))
        else:
            parts = merit_phrases(self.appearance.voice, game)
            total = self.padded(
                [Text.assemble(score, (f"  {' · '.join(parts)}", palette.FACT))], width
            )
            rest = [*self._fates(width, height - 1 - POSTER[1] - len(story) - len(total)), *total]
        rows = height - 1 - len(story) - len(rest)
        gap = [Text()] * (rows >= POSTER[1] + 2)
        details = f"{say('ui-day', day=game.view.moment().day)} · {say('ui-seed', seed=self._seed)}"
        title = Text(say(f"ending-title-{ending}"), palette.TITLE)
        return [
            rule(width, title, Text(details, palette.FACT)),
            *self._pictures(width, rows - 2 * len(gap), large=large),
            *gap,
            *story,
            *gap,
            *rest,
        ]

    def _pictures(self, width: int, height: int, *, large: bool) -> list[Line]:
        """The ending's own, and the map beside it."""
        poster = self._game.view.picture(named("ending", self._game.ending))
        art = poster.large if large and poster.large else poster.art
        wide = (LARGE if large else POSTER)[0] + 2
        lines = centred_art(poster, wide, art)
        console = blank(width - wide - 1, max(POSTER[1], height))
        self._main.draw_walked(console)
        lines[:0] = [Text()] * ((height - len(lines) + 1) // 2)
        return self.beside((lines, wide), (console_strips(console), console.width))

    def _fates(self, width: int, room: int) -> list[Text]:
        """A line each, with asides if they fit. Short of room they run on, and then are cut."""
        voice = self.appearance.voice
        people = list(fates(voice, self._game))
        texts = [
            Text.assemble(
                ("† " * fate.dead + fate.text, palette.BAD if fate.dead else palette.TEXT)
            )
            for fate in people
        ]
        whole = [
            Text.assemble(text, (f"  {fate.aside}", palette.DIM))
            for text, fate in zip(texts, people, strict=True)
        ]
        best = (
            one if one.cell_len <= width - 2 else text
            for one, text in zip(whole, texts, strict=True)
        )
        if len(lines := self.padded(best, width)) <= room:
            return lines
        for kept in range(len(texts), -1, -1):
            more = voice.say("ui-more-fates", count=len(texts) - kept)
            tail = [Text(more, palette.KEY)] if kept < len(texts) else []
            if len(lines := self.padded([Text(" ").join(texts[:kept] + tail)], width)) <= room:
                break
        return lines

    def _tally(self, score: Text) -> list[Text]:
        lines = [
            spread(TALLY, Text(what, palette.FACT), Text(f"+{points}", palette.FIGURE))
            for what, points in merits(self.appearance.voice, self._game)
        ]
        return [*lines, Text("─" * TALLY, palette.FRAME), spread(TALLY, Text(), score)]
