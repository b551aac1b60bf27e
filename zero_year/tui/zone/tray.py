"""The dice tray: the faces of a roll, drawn small or large."""

from collections.abc import Sequence

from rich.text import Text

from zero_year.engine.events import Event
from zero_year.text.voice import Voice
from zero_year.text.zone import dice
from zero_year.tui.render import palette
from zero_year.zone.checks.pool import Roll, Thrown
from zero_year.zone.schema.enums import Die

STYLES = {
    Die.ATTRIBUTE: palette.ATTRIBUTE_DIE,
    Die.SKILL: palette.SKILL_DIE,
    Die.GEAR: palette.GEAR_DIE,
    Die.NEGATIVE: palette.NEGATIVE_DIE,
}
CORNERS = {Die.ATTRIBUTE: "┌┐└┘", Die.SKILL: "╭╮╰╯", Die.GEAR: "/\\\\/", Die.NEGATIVE: "┬┬┴┴"}


def _face(face: dice.Face, text: str) -> Text:
    style = STYLES[face.die]
    if face.success:
        style += palette.SUCCESS
    elif face.value == 1:
        style = palette.ALARM
    return Text(text, style)


def dice_text(roll: Roll) -> Text:
    return Text().join(_face(face, str(face)) for face in dice.faces(roll))


def dice_of(event: Event) -> Text:
    return dice_text(event.dice) if isinstance(event, Thrown) else Text()


def tray(
    voice: Voice, table: Sequence[Thrown], width: int, tall: bool, landed: float
) -> list[Text]:
    """The rolls that a question is about. `landed` is the share of the dice that have settled."""
    if len(table) > 1:
        column = min(20, max(len(voice.name(thrown.who)) for thrown in table)) + 2
        names = (voice.name(thrown.who)[:20].ljust(column) for thrown in table)
        return [
            Text.assemble("   ", n, dice_text(t.dice)) for n, t in zip(names, table, strict=True)
        ]
    groups = list(dice.groups(voice, table[0]))
    settled = round(sum(len(faces) for _, faces in groups) * landed)
    blocks = []
    for label, faces in groups:
        shown = [face if i < settled else None for i, face in enumerate(faces)]
        settled -= len(faces)
        blocks.append(
            (_big if tall else _small)(label, faces[0].die if faces else Die.SKILL, shown)
        )
    return _side_by_side(blocks, width)


def _small(label: str, die: Die, faces: Sequence[dice.Face | None]) -> list[Text]:
    rolling = Text("·".join(dice.BRACKETS[die]), STYLES[die])
    row = Text(" ").join(_face(face, str(face)) if face else rolling for face in faces)
    return [Text.assemble((f"{label} ", palette.DIM), row)]


def _big(label: str, die: Die, faces: Sequence[dice.Face | None]) -> list[Text]:
    (a, b, c, d), (left, right), style = list(CORNERS[die]), dice.BRACKETS[die], STYLES[die]
    left, right = ("│", "│") if die is Die.ATTRIBUTE else (left, right)
    middle = (
        Text.assemble((left, style), _face(f, f" {f.value} ") if f else " · ", (right, style))
        for f in faces
    )
    return [
        Text(label, palette.DIM),
        Text(" ".join([f"{a}───{b}"] * len(faces)), style),
        Text(" ").join(middle),
        Text(" ".join([f"{c}───{d}"] * len(faces)), style),
    ]


def _side_by_side(blocks: list[list[Text]], width: int) -> list[Text]:
    lines: list[Text] = []
    x = width
    for block in blocks:
        wide = max(line.cell_len for line in block)
        if x + 3 + wide > width:
            lines += [Text() for _ in block]
            x = 0
        for line, part in zip(lines[-len(block) :], block, strict=True):
            line.append(" " * (x + 3 - line.cell_len))
            line.append(part)
        x += 3 + wide
    return lines
