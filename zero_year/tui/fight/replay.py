"""The blows since the last question, as frames of motion and then as marks that stay."""

from collections.abc import Iterator, Sequence

from zero_year.engine.words import Name
from zero_year.text.log import Blow
from zero_year.tui.fight.field import Field

FRAMES = 3  # for a blow: two on its way, and one as it lands
MOST_MOVING = 5  # blows, so that the motion is over in about a second


def _is_another_fight(before: Field | None, field: Field | None) -> bool:
    """One fight can end and the next begin between two questions."""
    if not (before and field):
        return False
    foes = {figure.id for figure in field.figures if not figure.ours}
    return bool(foes) and foes.isdisjoint(figure.id for figure in before.figures)


class Replay:
    def __init__(self) -> None:
        self._field: Field | None = None
        self._over = False  # the fight has ended, and is shown only until its last blow lands
        self._blows: list[Blow] = []
        self._pending: Blow | None = None
        self._frame = 0

    def follow(self, field: Field | None, blows: Sequence[Blow], *, moving: bool) -> None:
        before = None if self._over or _is_another_fight(self._field, field) else self._field
        self._over, self._field = field is None, field or before
        earlier = before.figures if before else []
        down = {figure.name for figure in earlier if figure.fallen}
        blows = [b for b in self._settled(blows) if not (b.fells and b.target in down)]
        felled = {blow.target for blow in blows if blow.fells}
        # The rules take the dead off the field at once, and they must be seen to fall.
        figures = list(field.figures) if field else [f for f in earlier if f.name not in felled]
        there = {figure.id for figure in figures}
        dead = (f for f in earlier if f.name in felled and f.id not in there)
        figures += [figure._replace(fallen=True, left=0) for figure in dead]
        self._field = self._field and self._field._replace(figures=figures)
        names = {figure.name for figure in figures}
        self._blows = [blow for blow in blows if blow.target in names]
        self._frame = FRAMES * max(0, len(self._blows) - (MOST_MOVING if moving else 0))

    def _settled(self, blows: Sequence[Blow]) -> Iterator[Blow]:
        """Harm that comes after a question is shown with the attack that came before it."""
        for blow in blows:
            waiting, self._pending = self._pending, blow if blow.pending else None
            if waiting and blow.harm and (blow.who, blow.target) == (None, waiting.target):
                yield blow._replace(who=waiting.who)
            elif not blow.pending:
                yield blow

    @property
    def moving(self) -> bool:
        return self._frame < FRAMES * len(self._blows)

    @property
    def field(self) -> Field | None:
        return self._field if self.moving or not self._over else None

    def advance(self) -> None:
        self._frame += 1

    def finish(self) -> None:
        self._frame = FRAMES * len(self._blows)

    def under_way(self) -> tuple[Blow, int] | None:
        """The blow that is being struck, and its frame."""
        number, frame = divmod(self._frame, FRAMES)
        return (self._blows[number], frame) if self.moving else None

    def landed(self, name: Name) -> list[Blow]:
        return [blow for blow in self._blows[: self._landed] if blow.target == name]

    def has_yet_to_fall(self, name: Name) -> bool:
        return any(blow.fells and blow.target == name for blow in self._blows[self._landed :])

    @property
    def _landed(self) -> int:
        return (self._frame + 1) // FRAMES
