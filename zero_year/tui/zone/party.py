"""The party panel, and the status line above it."""

from collections.abc import Callable, Iterable, Iterator

from rich.style import Style
from rich.text import Text
from textual.events import Click

from zero_year.engine.words import named
from zero_year.text.voice import Voice
from zero_year.text.zone import describe
from zero_year.tui import palette
from zero_year.tui.canvas import Canvas, Line, spread
from zero_year.tui.look import Look
from zero_year.zone.sights import Member, Pack
from zero_year.zone.terms import Attribute, Supply
from zero_year.zone.view import ZoneView


def attribute_style(now: int, full: int) -> Style:
    return palette.TEXT if now == full else palette.BAD if now > 1 else palette.ALARM


def pips(now: int, full: int) -> Text:
    style = palette.GOOD if now == full else attribute_style(now, full)
    return Text.assemble(("■" * now, style), ("□" * (full - now), palette.DIM))


class StatusLine(Canvas):
    def __init__(self, look: Look, view: ZoneView) -> None:
        super().__init__(look)
        self.view = view

    def paint(self, width: int, height: int) -> Iterable[Line]:
        voice, moment = self.look.voice, self.view.moment()
        sky = ("☾ ", palette.FACT) if moment.night else ("☼ ", palette.KEY)
        time = Text.assemble(" ", sky, describe.moment(voice, moment))
        goal = describe.goal(voice, self.view.goal())
        if outlook := self.view.outlook():
            style = palette.ALARM if outlook.days_left <= 7 else palette.DIM
            time.append(f" · {voice.say('ui-ark-days', days=outlook.days_left)}", style)
        if time.cell_len + len(goal) + 5 > width:
            goal = describe.goal(voice, self.view.goal(), short=True)
        return [spread(width, time, Text(f"★ {goal} " if goal else "", palette.KEY))]


class PartyPanel(Canvas):
    def __init__(self, look: Look, view: ZoneView, on_member: Callable[[int], None]) -> None:
        super().__init__(look)
        self.view = view
        self._on_member = on_member
        self._pitch = 2

    def paint(self, width: int, height: int) -> Iterable[Line]:
        voice, members, pack = self.look.voice, self.view.members(), self.view.pack()
        inner, room = width - 2, height - 2
        below = list(self._supplies(voice, pack, inner)) if members else []
        spare = (room - len(below)) // max(1, len(members))
        self._pitch = 5 if spare >= 5 and inner >= 40 else max(1, min(3, spare))
        lines: list[Text] = []
        for member in members:
            block = self._roomy(member, inner) if self._pitch == 5 else self._compact(member, inner)
            lines += [*block, Text(), Text()][: self._pitch]
        lines += [Text()] * (room - len(lines) - len(below))
        footer = Text(voice.say("ui-hint-sheets"), palette.DIM)
        return self.framed([*lines, *below], width, height, voice.say("ui-party"), footer)

    def _heading(self, member: Member, width: int, calm: str) -> Text:
        troubles = describe.troubles(self.look.voice, member)
        name = Text(
            self.look.voice.name(member.name), palette.ALARM if member.broken else palette.STRONG
        )
        room = width - min(name.cell_len, 8) - 4
        while len(" ".join(troubles)) > room and len(troubles) > 1:
            troubles[-2:] = [troubles[-2].rstrip("+") + "+"]  # the sheet lists them all
        note = Text(" ".join(troubles), palette.ALARM if member.broken else palette.BAD)
        note = note if troubles else Text(calm, palette.DIM)
        if member.mutation_points is not None:
            note = Text.assemble(note, (f" ◆{member.mutation_points}", palette.MUTATION))
        return spread(width, name, note)

    def _rot(self, member: Member) -> Text:
        style = palette.ROT if member.rot else palette.DIM
        return Text(self.look.voice.say("ui-rot", points=member.rot), style)

    def _compact(self, member: Member, width: int) -> list[Text]:
        voice = self.look.voice
        attributes = Text(" ").join(
            Text.assemble(
                (voice.say(f"initial-{key}"), palette.DIM),
                (f"{now}/{member.full[key]}", attribute_style(now, member.full[key])),
            )
            for key, now in member.now.items()
        )
        if self._pitch == 1:
            return [spread(width, Text(voice.name(member.name), palette.STRONG), attributes)]
        heading = self._heading(member, width, voice.name(member.role))
        return [heading, spread(width, attributes, self._rot(member))]

    def _roomy(self, member: Member, width: int) -> list[Text]:
        voice = self.look.voice

        def bar(key: Attribute) -> Text:
            label = Text(f" {voice.name(named('attribute', key)):<13}", palette.DIM)
            text = Text.assemble(label, pips(member.now[key], member.full[key]))
            text.truncate(width // 2, pad=True)
            return text

        gear = ", ".join(map(voice.name, member.gear))
        return [
            self._heading(member, width, f"{voice.name(member.role)}, {voice.name(member.origin)}"),
            Text.assemble(bar(Attribute.STRENGTH), bar(Attribute.WITS)),
            Text.assemble(bar(Attribute.AGILITY), bar(Attribute.EMPATHY)),
            spread(width, Text(f" {gear}", palette.FACT), self._rot(member)),
        ]

    def _supplies(self, voice: Voice, pack: Pack, width: int) -> Iterator[Text]:
        away = self.view.moment().away and pack.mouths
        way = self.view.way_home() if away else None
        needed = max(1, way.meals if way else 0) * pack.mouths

        def rations(clean: Supply, tainted: Supply) -> Text:
            have, bad = pack.supplies[clean], pack.supplies[tainted]
            text = Text(f"{voice.title(named('supply', clean))} {have}")
            text.stylize(palette.TEXT if have >= needed else palette.ALARM)
            return Text.assemble(text, (f"+{bad}" if bad else "", palette.ROT))

        days = min(pack.supplies[Supply.FOOD], pack.supplies[Supply.WATER]) // max(1, pack.mouths)
        food, water = (
            rations(Supply.FOOD, Supply.TAINTED_FOOD),
            rations(Supply.WATER, Supply.TAINTED_WATER),
        )
        lasts = Text(voice.say("time-days", n=days), palette.FACT if days else palette.ALARM)
        yield spread(width, Text.assemble(food, "  ", water), lasts)
        bullets = Text(f"{voice.title(named('supply', 'bullets'))} {pack.supplies[Supply.BULLETS]}")
        load = voice.say("ui-load", load=pack.load, capacity=pack.capacity)
        yield spread(
            width, bullets, Text(load, palette.ALARM if pack.load > pack.capacity else palette.TEXT)
        )
        if way:
            yield Text(describe.way_home(voice, way, pack.mouths), palette.KEY)

    def on_click(self, event: Click) -> None:
        self._on_member(max(0, event.y - 1) // self._pitch)
