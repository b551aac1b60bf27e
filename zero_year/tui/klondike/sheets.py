"""The prospectors' sheets, and the page that lists the pack."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from rich.text import Text

from zero_year.klondike.schema.enums import PHYSICAL
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.values import CharacterSheet
from zero_year.text.klondike import describe
from zero_year.text.voice import Voice, signed
from zero_year.tui.render import palette
from zero_year.tui.widgets.pages import Page
from zero_year.tui.widgets.party import level_style, things

COLUMN = 36


def sheet_pages(voice: Voice, view: KlondikeView) -> list[Page]:
    pages: list[Page] = [
        (voice.name(m.name), partial(_sheet, voice, view.sheet(m.id))) for m in view.members()
    ]
    return [*pages, (voice.say("option-pack"), partial(_pack, voice, view))]


def _stats(voice: Voice, sheet: CharacterSheet) -> Iterator[Text]:
    member = sheet.member
    for stat, full in member.full.items():
        now = member.now[stat]
        value = Text(
            f"{now}/{full}".rjust(5) if stat in PHYSICAL else f"{now:>5}", level_style(now, full)
        )
        yield Text.assemble(
            (f"{voice.say(f'stat-{stat}'):<13}", palette.TITLE),
            value,
            (f" {signed(sheet.modifiers[stat])}", palette.FACT),
        )


def card(voice: Voice, sheet: CharacterSheet) -> Iterator[Text]:
    yield Text(voice.title(sheet.member.background), palette.STRONG)
    yield from _stats(voice, sheet)
    yield Text(
        ", ".join(
            f"{voice.say(f'skill-{s}')} {n}" for s, (n, _) in sheet.skills.items() if n is not None
        )
    )
    yield from things(voice, sheet.character, about=False)


def _sheet(voice: Voice, sheet: CharacterSheet, _width: int) -> Iterator[Text]:
    member = sheet.member
    skills = [
        Text.assemble(
            (f"{voice.say(f'skill-{skill}'):<14}", palette.DIM if level is None else palette.TEXT),
            f"{'–' if level is None else level:>2}",
            (f" {signed(modifier)}", palette.FACT),
        )
        for skill, (level, modifier) in sheet.skills.items()
    ]
    left = [Text(voice.title(member.background), palette.STRONG), Text(), *_stats(voice, sheet)]
    for stat, skill in zip_longest(left, skills, fillvalue=Text()):
        yield Text.assemble(stat, " " * (COLUMN - stat.cell_len), skill)
    yield Text(voice.say("ui-modifiers-key"), palette.DIM)
    yield Text()
    yield from (Text(line) for line in describe.condition(voice, member))
    yield Text(
        ", ".join(
            [voice.say("fact-trait-armor", amount=sheet.armor), *describe.troubles(voice, member)]
        )
    )
    yield Text()
    yield from things(voice, sheet.gear, about=False)
    yield from things(voice, sheet.character)
    if sheet.experience is not None:
        yield Text(voice.say("ui-experience", points=sheet.experience), palette.DIM)
    if sheet.marks:
        yield Text(voice.say("ui-marks", marks=sheet.marks), palette.DIM)


def _pack(voice: Voice, view: KlondikeView, _width: int) -> Iterator[Text]:
    yield Text(describe.stock(voice, view.pack()))
    yield Text()
    yield from things(voice, view.items())
