"""A Zone roll as text. Each kind of die has its own brackets, so colour is never needed."""

from collections.abc import Iterator
from typing import NamedTuple

from zero_year.text.voice import Voice, signed
from zero_year.zone.checks.pool import Roll, Thrown
from zero_year.zone.schema.enums import Die

BRACKETS = {
    Die.ATTRIBUTE: ("[", "]"),
    Die.SKILL: ("(", ")"),
    Die.GEAR: ("<", ">"),
    Die.NEGATIVE: ("{", "}"),
}


class Face(NamedTuple):
    die: Die
    value: int
    success: bool  # a 6 that counts: not a negative die's, and not one that it cancels

    def __str__(self) -> str:
        left, right = BRACKETS[self.die]
        return f"{left}{self.value}{right}"


def faces(roll: Roll) -> Iterator[Face]:
    uncounted = roll.successes
    for die in Die:
        for value in getattr(roll, die.value):
            success = value == 6 and die is not Die.NEGATIVE and uncounted > 0
            uncounted -= success
            yield Face(die, value, success)


def sources(voice: Voice, thrown: Thrown, die: Die) -> str:
    """Where the dice of one kind came from, as "Shoot 2, range −1"."""
    kind = Die.SKILL if die is Die.NEGATIVE else die
    own, *modifiers = [source for source in thrown.sources if source.die is kind]
    changes = (f"{voice.name(m.name)} {signed(m.dice)}" for m in modifiers)
    level = f" {own.dice}" if modifiers else ""
    return ", ".join([f"{voice.title(own.name)}{level}", *changes])


def groups(voice: Voice, thrown: Thrown) -> Iterator[tuple[str, list[Face]]]:
    """Each kind of die that was rolled, with its label."""
    everything = list(faces(thrown.dice))
    for die in (Die.ATTRIBUTE, Die.SKILL, Die.NEGATIVE, Die.GEAR):
        rolled = [face for face in everything if face.die is die]
        modified = sum(source.die is die for source in thrown.sources) > 1
        if rolled or (modified and not thrown.dice.negative):  # modifiers may have left no dice
            yield sources(voice, thrown, die), rolled
