"""What a campaign remembers. It belongs to no rulebook, so a party can carry it into another."""

from collections.abc import Sequence

from attrs import Factory, frozen

from zero_year.engine.words import Name


@frozen
class Entry:
    day: int
    topic: str
    names: dict[str, tuple[Name, ...]] = Factory(dict)
    numbers: dict[str, int] = Factory(dict)

    @classmethod
    def of(cls, day: int, topic: str, details: dict[str, int | Name | tuple[Name, ...]]) -> "Entry":
        entry = cls(day, topic)
        for key, value in details.items():
            if isinstance(value, int):
                entry.numbers[key] = int(value)
            else:
                entry.names[key] = (value,) if isinstance(value, Name) else value
        return entry


def in_this_land(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Without what a party has brought from another rulebook."""
    crossings = (at for at, entry in enumerate(entries) if entry.topic == "crossed")
    return entries[max(crossings, default=0) :]
