"""Numbers, times and dice as people type them. Each reader gives None for what it cannot read."""

import re
from math import isfinite
from typing import NamedTuple
from unicodedata import normalize

from zero_year.engine.dice import Dice

_DECIMAL = r"[0-9]{1,9}(?:[.,][0-9]{1,9})?"
_HOURS, _MINUTES = (
    r"(?:h|hrs?|hours?|ч|час|часа|часов)\.?",
    r"(?:m|mins?|minutes?|м|мин|минут[аы]?)\.?",
)


def _typed(value: object) -> str:
    """With no spaces, and with one kind of dash."""
    text = normalize("NFKC", value) if isinstance(value, str) else ""
    return re.sub("[−–—]", "-", "".join(text.split())).casefold()[:40]


def read_number(value: object) -> float | None:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value if isinstance(value, int) or isfinite(value) else None
    # "1,000" may be one or a thousand.
    if re.fullmatch(rf"[+-]?{_DECIMAL}", text := _typed(value)) and not _is_grouped(text):
        return float(text.replace(",", "."))
    return None


def _is_grouped(text: str) -> bool:
    return bool(re.fullmatch(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}", text))


def read_whole(value: object) -> int | None:
    number = read_number(value)
    return int(number) if number is not None and number == int(number) else None


def read_minutes(value: object) -> float | None:
    """Such as 30, "0,5", "4:00", "90 min" or "1 ч 30 мин"."""
    if (plain := read_number(value)) is not None:
        return plain
    text = _typed(value).replace(",", ".")
    if clock := re.fullmatch(r"([0-9]{1,4}):([0-5][0-9])(?::([0-5][0-9]))?", text):
        return int(clock[1]) * 60 + int(clock[2]) + int(clock[3] or 0) / 60
    worded = re.fullmatch(rf"(?:({_DECIMAL}){_HOURS})?(?:({_DECIMAL})(?:{_MINUTES})?)?", text)
    if worded and text and not _is_grouped(text):
        return float(worded[1] or 0) * 60 + float(worded[2] or 0)
    return None


class Count(NamedTuple):
    """A number that may be rolled: so many dice, and so much more."""

    plus: int
    dice: int = 0
    sides: int = 6

    @property
    def least(self) -> int:
        return self.dice + self.plus

    @property
    def most(self) -> int:
        return self.dice * self.sides + self.plus

    def roll(self, dice: Dice) -> int:
        return self.plus + sum(dice.between(1, self.sides, "count") for _ in range(self.dice))

    def __str__(self) -> str:
        if not self.dice:
            return str(self.plus)
        return f"{self.dice}d{self.sides}{f'{self.plus:+d}' if self.plus else ''}"


def read_count(value: object) -> Count | None:
    """Such as 3, "1d6", "d3+1", "2к6" or "2-4"."""
    if (fixed := read_whole(value)) is not None:
        return Count(fixed)
    text = _typed(value)
    if rolled := re.fullmatch(r"([0-9]{0,3})[dкд]([1-9][0-9]{0,2})?([+-][0-9]{1,3})?", text):
        return Count(int(rolled[3] or 0), int(rolled[1] or 1), int(rolled[2] or 6))
    if (span := re.fullmatch(r"([0-9]{1,3})-([0-9]{1,3})", text)) and int(span[1]) <= int(span[2]):
        return Count(int(span[1]) - 1, 1, int(span[2]) - int(span[1]) + 1)
    return None
