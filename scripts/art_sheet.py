"""Prints the game's character art as one sheet, to look it over.

python scripts/art_sheet.py                        # all of it
python scripts/art_sheet.py zone.creatures --ascii # what begins so, in its ASCII form
python scripts/art_sheet.py --unnamed              # numbered, for someone to guess
"""

from argparse import ArgumentParser
from collections.abc import Iterator

from attrs import fields
from rich.console import Console
from rich.text import Text

from zero_year.campaigns.content import load_content
from zero_year.campaigns.registry import RULEBOOKS, rulebook_named
from zero_year.expedition.pictures import PICTURE, Picture, Portrait, Poster
from zero_year.text.ascii import to_ascii
from zero_year.tui.render.art import art_lines

GAP = 3


def pictures() -> Iterator[tuple[str, Picture]]:
    for rulebook in RULEBOOKS:
        content = load_content(rulebook_named(rulebook), {})
        for table in fields(type(content)):
            entries = getattr(content, table.name)
            for key, entry in entries.items() if isinstance(entries, dict) else ():
                if (picture := getattr(entry, "picture", None)) and picture.art:
                    yield f"{rulebook}.{table.name}.{key}", picture


def blocks(picture: Picture) -> Iterator[list[Text]]:
    lines = art_lines(picture)
    lines = [Text()] * (PICTURE[1] - len(lines)) + lines
    if isinstance(picture, Portrait):
        forms = (art_lines(picture, form) for form in (picture.figure, picture.fallen) if form)
        small = [line for form in forms for line in (Text(), *form)]
        lines = beside([lines, [Text()] * (len(lines) - len(small)) + small], 1)
    yield lines
    if isinstance(picture, Poster) and picture.large:
        yield art_lines(picture, picture.large)


def width_of(block: list[Text]) -> int:
    return max(line.cell_len for line in block)


def beside(row: list[list[Text]], gap: int) -> list[Text]:
    lines, x = [Text() for _ in range(max(map(len, row)))], 0
    for block in row:
        for line, part in zip(lines, block, strict=False):
            line.pad_right(x - line.cell_len)
            line.append(part)
        x += width_of(block) + gap
    return lines


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[""])
    parser.add_argument("--ascii", action="store_true")
    parser.add_argument("--unnamed", action="store_true")
    parser.add_argument("--width", type=int, default=140)
    options = parser.parse_args()
    rows: list[list[list[Text]]] = [[]]
    chosen = (one for one in pictures() if one[0].startswith(tuple(options.names)))
    for number, (name, picture) in enumerate(chosen, 1):
        label = Text(str(number) if options.unnamed else name.rpartition(".")[2], "dim")
        for block in blocks(picture):
            if sum(width_of(one) + GAP for one in rows[-1]) + width_of(block) > options.width:
                rows.append([])
            rows[-1].append([*block, label])
    console = Console(
        width=options.width + PICTURE[0], force_terminal=True, color_system="truecolor"
    )
    for row in filter(None, rows):
        for line in [*beside(row, GAP), Text()]:
            line.plain = to_ascii(line.plain) if options.ascii else line.plain
            console.print(line, no_wrap=True)


if __name__ == "__main__":
    main()
