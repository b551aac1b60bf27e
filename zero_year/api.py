"""The game for other programs. It hands out plain values, so that the rest is free to change."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from types import UnionType
from typing import Any, get_args
from warnings import warn

from attrs import frozen

from zero_year.campaigns.start import check_setup, make_setup, new_game, read_files
from zero_year.engine.choices import Menu, Option, Typed
from zero_year.engine.dice import Dice
from zero_year.engine.setup import Setup
from zero_year.engine.stored import tag_of
from zero_year.engine.words import Mistake
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.text.catalog import LANGUAGES
from zero_year.text.narrator import narrator_for
from zero_year.text.voice import Voice, voice_for

ROLLS = ("check", "hit", "chance", "push-success", "push-better")  # topics of forecasts


class Refused(ValueError):
    """A bad argument, file or key. The message names the cause, and nothing has changed."""


@frozen(kw_only=True)
class Choice:
    key: str
    text: str
    forecast: tuple[str, ...]  # its odds and its price, as the screen says them
    chance: float | None  # of the roll that it leads to, if it leads to one
    takes_text: bool


@frozen(kw_only=True)
class Event:
    second: int
    kind: str
    rules: tuple[str, ...]
    text: str


@frozen(kw_only=True)
class Status:
    day: int
    away: bool
    alive: int
    health: float
    exposure: int
    lines: tuple[str, ...]


class Game:
    """One campaign, in memory, as its player sees it. `start` makes one."""

    def __init__(self, setup: Setup, voice: Voice) -> None:
        self._voice, self._game = voice.for_game(setup), new_game(setup)
        self._seed = setup.seed
        habits, dice = habits_of("careful", {}), Dice(f"bot/{setup.seed}")
        self._adviser = make_bot(setup.rulebook, "careful", habits, dice)
        self._advice: str | None = None

    @property
    def seed(self) -> str:
        return self._seed

    @property
    def ending(self) -> str | None:
        return self._game.ending or None

    @property
    def topic(self) -> str | None:
        return self._game.question.topic if self._game.question else None

    @property
    def question(self) -> str | None:
        return self._voice.question(self._game.question) if self._game.question else None

    def status(self) -> Status:
        view, rulebook = self._game.view, self._game.rulebook.id
        summary = view.summary()
        return Status(
            day=view.moment().day,
            away=summary.away,
            alive=summary.alive,
            health=summary.health,
            exposure=summary.exposure,
            lines=tuple(filter(None, narrator_for(rulebook).surroundings(self._voice, view))),
        )

    def choices(self) -> list[Choice]:
        """Every answer, with the menus opened. The list is empty once the game has ended."""
        return list(self._choices(self._game.question.options)) if self._game.question else []

    def _choices(self, options: Iterable[Option[Any]], *menus: Menu) -> Iterator[Choice]:
        for option in options:
            path = (*menus, option)
            if isinstance(option, Menu):
                yield from self._choices(option.open(), *menus, option)
                continue
            facts = option.forecast()
            rolls = (fact.details for fact in facts if fact.topic in ROLLS)
            yield Choice(
                key="/".join(step.key for step in path),
                text=": ".join(map(self._voice.option, path)),
                forecast=tuple(filter(None, map(self._voice.fact, facts))),
                chance=next((float(str(roll["chance"])) for roll in rolls), None),
                takes_text=isinstance(option, Typed),
            )

    def advice(self) -> str | None:
        """The key that the `careful` bot would choose."""
        # The bot counts its rests and searches, so it is asked once for each question.
        if self._advice is None and self._game.question:
            self._advice = self._adviser.choose(self._game.question, self._game.view)
        return self._advice

    def choose(self, key: str | Choice, *, text: str | None = None) -> list[Event]:
        """Answer the question, and return what the party witnesses before the next one."""
        key = key.key if isinstance(key, Choice) else key
        _expect("key", key, str)
        _expect("text", text, str | None)
        with _refusing(self._voice):
            self._game.choose(key if text is None else Typed.with_text(key, text))
        self._advice = None
        return [
            Event(second=second, kind=tag_of(event), rules=rules, text=self._voice.event(event))
            for second, event, rules in self._game.news
        ]

    def play(
        self, bot: Callable[["Game"], str | Choice | None], *, limit: int = 200_000
    ) -> str | None:
        """Let a bot answer, up to the ending or `limit` decisions. None takes the advice."""
        _expect("limit", limit, int)
        if not callable(bot):
            raise Refused(f"bot must be a function of the game, not {type(bot).__name__}")
        for _ in range(limit):
            if self.ending:
                break
            self.choose(bot(self) or self.advice() or "")
        return self.ending


def start(
    rulebook: str,
    *,
    seed: str | int | None = None,
    mode: str | None = None,
    settings: Mapping[str, object] | None = None,
    party: str | PathLike[str] | None = None,
    expedition: str | PathLike[str] | None = None,
    packs: Iterable[str | PathLike[str]] | str | PathLike[str] | None = (),
    language: str = "en",
) -> Game:
    """The arguments are those of `zero-year new`. What is merely odd in a file is a warning."""
    if language not in LANGUAGES:
        raise Refused(f"language is one of {', '.join(LANGUAGES)}, not {language!r}")
    _expect("rulebook", rulebook, str)
    _expect("mode", mode, str | None)
    _expect("settings", settings, Mapping | None)
    _expect("packs", packs, Iterable | PathLike | None)
    packs = [packs] if isinstance(packs, str | PathLike) else list(packs or ())
    for name, path in (("party", party), ("expedition", expedition)):
        _expect(name, path, str | PathLike | None)
    for pack in packs:
        _expect("each of packs", pack, str | PathLike)
    for key in settings or ():
        _expect("each key of settings", key, str)
    voice = voice_for(language)
    with _refusing(voice):
        files = read_files(
            Path(party) if party else None,
            Path(expedition) if expedition else None,
            map(Path, packs),
        )
        as_typed = {
            key: str(value).lower() if isinstance(value, bool) else str(value)
            for key, value in (settings or {}).items()
        }
        setup = make_setup(rulebook, None if seed is None else str(seed), mode, as_typed, **files)
        for oddity in check_setup(setup):
            warn(voice.mistake(oddity), stacklevel=2)
        return Game(setup, voice)


def _expect(name: str, value: object, kind: type | UnionType) -> None:
    if not isinstance(value, kind):
        kinds: tuple[Any, ...] = get_args(kind) or (kind,)
        wanted = " or ".join(one.__name__ for one in kinds)
        raise Refused(
            f"{name} must be {wanted.replace('NoneType', 'None')}, not {type(value).__name__}"
        )


@contextmanager
def _refusing(voice: Voice) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise Refused(voice.mistake(mistake)) from None
