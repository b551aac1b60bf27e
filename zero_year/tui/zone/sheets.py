"""The character sheets, and the page that lists the pack."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from rich.text import Text

from zero_year.engine.words import Fact, named
from zero_year.text.voice import Voice
from zero_year.text.zone import describe
from zero_year.tui.render import palette
from zero_year.tui.widgets.canvas import spread
from zero_year.tui.widgets.pages import Page
from zero_year.tui.widgets.party import pips, things
from zero_year.zone.schema.enums import ATTRIBUTE_OF, Attribute
from zero_year.zone.view.party_view import ZoneView
from zero_year.zone.view.values import CharacterSheet

WIDEST_COLUMN = 28


def sheet_pages(voice: Voice, view: ZoneView) -> list[Page]:
    pages: list[Page] = [
        (voice.name(member.name), partial(character, voice, view.sheet(member.id)))
        for member in view.members()
    ]
    return [
        *pages,
        (voice.say("option-pack"), partial(_pack, voice, view)),
        (voice.title(named("terrain", "ark")), partial(_ark, voice, view)),
        *([(voice.say("ui-folk"), lambda _: things(voice, folk))] if (folk := view.folk()) else []),
    ]


def _ark(voice: Voice, view: ZoneView, _width: int) -> Iterator[Text]:
    if outlook := view.outlook():
        yield from (Text(line, palette.KEY) for line in describe.outlook(voice, outlook))
        changes = (Fact("effect-stock", supply=s, amount=n) for s, n in outlook.daily.items())
        yield Text(voice.say("ui-ark-daily", changes=tuple(changes)))
        if outlook.landmark and outlook.clue:
            yield Text(
                f"{voice.title(outlook.landmark)}. {voice.name(outlook.clue)}", palette.STORY
            )
    yield Text(describe.stores(voice, view.stores()))
    if graves := view.graves():
        yield Text(voice.say("ui-graves", who=tuple(graves)), palette.DIM)
    yield from things(voice, view.circumstances(), about=False)
    yield Text()
    for level in view.levels():
        yield Text(describe.level(voice, level), palette.GOOD if level.built else palette.DIM)


def card(voice: Voice, sheet: CharacterSheet, width: int) -> Iterator[Text]:
    """A whole survivor in a few lines."""
    member = sheet.member
    yield Text(f"{voice.title(member.role)}, {voice.name(member.origin)}", palette.STRONG)
    for attribute, full in member.full.items():
        name = Text(f"{voice.name(named('attribute', attribute)):<13}", palette.TITLE)
        yield Text.assemble(name, pips(member.now[attribute], full))
    skills = sorted(sheet.skills.items(), key=lambda item: -item[1][0])
    yield Text(", ".join(f"{voice.say(f'skill-{s}')} {n}" for s, (n, _) in skills if n))
    yield from things(voice, sheet.trait + sheet.talents + sheet.mutations, about=width > 60)
    if width > 60:
        about = filter(None, (sheet.about_role, sheet.about_origin))
        yield from (Text(voice.name(text), palette.DIM) for text in about)


def character(voice: Voice, sheet: CharacterSheet, width: int) -> Iterator[Text]:
    member = sheet.member
    for name, about in ((member.role, sheet.about_role), (member.origin, sheet.about_origin)):
        yield Text.assemble(
            (f"{voice.title(name)}. ", palette.STRONG),
            (voice.name(about) if about else "", palette.DIM),
        )
    yield Text()
    column = min(WIDEST_COLUMN, (width + 2) // len(Attribute))
    columns = [list(_column(voice, sheet, attribute, column - 2)) for attribute in Attribute]
    for row in zip_longest(*columns, fillvalue=Text(" " * (column - 2))):
        yield Text("  ").join(row)
    yield Text(voice.say("ui-skills-key"), palette.DIM)
    yield Text()
    state = [
        Text(voice.say("ui-rot", points=member.rot), palette.ROT),
        Text(voice.say("fact-trait-armor", amount=sheet.armor)),
        Text(voice.say("fact-trait-rot_protection", amount=sheet.rot_protection)),
        Text(voice.say("ui-experience", points=sheet.experience)),
        *(Text(trouble, palette.ALARM) for trouble in describe.troubles(voice, member)),
    ]
    if member.mutation_points is not None:
        state.append(
            Text(voice.say("ui-mutation-points", points=member.mutation_points), palette.MUTATION)
        )
    yield Text(" · ").join(state)
    yield Text()
    yield from things(voice, sheet.trait + sheet.talents + sheet.mutations)
    yield from things(voice, sheet.gear + sheet.injuries, about=False)
    if sheet.marks:
        yield Text(voice.say("ui-marks", marks=sheet.marks), palette.DIM)


def _column(
    voice: Voice, sheet: CharacterSheet, attribute: Attribute, width: int
) -> Iterator[Text]:
    name = Text(voice.name(named("attribute", attribute)), palette.TITLE)
    heading = Text.assemble(
        name, " ", pips(sheet.member.now[attribute], sheet.member.full[attribute])
    )
    if heading.cell_len > width:
        heading = Text.assemble(
            name, f" {sheet.member.now[attribute]}/{sheet.member.full[attribute]}"
        )
    heading.truncate(width, pad=True)
    yield heading
    for skill, (level, dice) in sheet.skills.items():
        if ATTRIBUTE_OF[skill] is attribute:
            label = Text(voice.name(named("skill", skill)), palette.TEXT if level else palette.DIM)
            yield spread(width, label, Text.assemble(f"{level}", (f"/{dice:<2}", palette.FACT)))


def _pack(voice: Voice, view: ZoneView, _width: int) -> Iterator[Text]:
    pack = view.pack()
    stock = describe.stock(voice, pack.supplies)
    yield Text(voice.say("plain-pack", stock=stock, load=pack.load, capacity=pack.capacity))
    yield Text()
    yield from things(voice, view.items())
