"""The party panel, and the status line above it."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from zero_year.engine.words import Name, named
from zero_year.text.voice import Voice
from zero_year.text.zone import describe
from zero_year.text.zone.gravity import rot_tone
from zero_year.tui.appearance import Appearance
from zero_year.tui.render import palette
from zero_year.tui.widgets.canvas import Canvas, Line, spread
from zero_year.tui.widgets.party import (
    ROOMY,
    RosterPanel,
    heading_line,
    level_style,
    pips,
    status_line,
)
from zero_year.zone.schema.enums import Attribute, Supply
from zero_year.zone.view.party_view import ZoneView
from zero_year.zone.view.values import Member, Wagons


class StatusLine(Canvas):
    def __init__(self, appearance: Appearance, view: ZoneView) -> None:
        super().__init__(appearance)
        self.view = view

    def paint(self, width: int, height: int) -> Iterable[Line]:
        voice, moment = self.appearance.voice, self.view.moment()
        sky = ("☾ ", palette.FACT) if moment.night else ("☼ ", palette.KEY)
        time = Text.assemble(" ", sky, describe.moment(voice, moment))
        if wagons := self.view.wagons():
            people, stage = describe.wagons(voice, wagons)
            return [status_line(width, time, f"{people} · {stage}", stage)]
        if outlook := self.view.outlook():
            style = palette.ALARM if outlook.days_left <= 7 else palette.DIM
            time.append(f" · {voice.say('ui-ark-days', days=outlook.days_left)}", style)
        goal = self.view.goal()
        return [
            status_line(
                width, time, describe.goal(voice, goal), describe.goal(voice, goal, short=True)
            )
        ]


def purse(voice: Voice, view: ZoneView) -> list[str]:
    pack = view.pack()
    load = voice.say("ui-load", load=pack.load, capacity=pack.capacity)
    carried = f"{voice.say('option-pack')}: {describe.stock(voice, pack.supplies)} · {load}"
    return [carried] if view.moment().away else [describe.stores(voice, view.stores()), carried]


class PartyPanel(RosterPanel):
    view: ZoneView

    def block(self, member: Member, width: int) -> list[Text]:
        return self._roomy(member, width) if self.pitch == ROOMY else self._compact(member, width)

    def title(self) -> str:
        if need := self.view.need():
            voice, have = self.appearance.voice, min(need.in_hand, need.amount)
            return voice.say("ui-need", loot=need.loot, have=have, amount=need.amount)
        return super().title()

    def _heading(self, member: Member, width: int, calm: str) -> Text:
        voice, points = self.appearance.voice, member.mutation_points
        badge = Text("" if points is None else f" ◆{points}", palette.MUTATION)
        return heading_line(
            width,
            voice.name(member.name),
            describe.troubles(voice, member),
            calm,
            badge,
            fallen=member.broken,
        )

    def _rot(self, member: Member) -> Text:
        style = palette.TONES[rot_tone(member.rot)] if member.rot else palette.DIM
        return Text(self.appearance.voice.say("ui-rot", points=member.rot), style)

    def _compact(self, member: Member, width: int) -> list[Text]:
        voice = self.appearance.voice
        form = "{}/{}" if self.pitch > 1 else "{}"  # one line has no room for both
        attributes = Text(" ").join(
            Text.assemble(
                (voice.say(f"initial-{key}"), palette.DIM),
                (form.format(now, member.full[key]), level_style(now, member.full[key])),
            )
            for key, now in member.now.items()
        )
        if self.pitch == 1:
            name = Text(voice.name(member.name), palette.STRONG)
            return [spread(width, name, Text.assemble(attributes, " ", self._rot(member)))]
        heading = self._heading(member, width, voice.name(member.role))
        return [heading, spread(width, attributes, self._rot(member))]

    def _roomy(self, member: Member, width: int) -> list[Text]:
        voice = self.appearance.voice

        def bar(key: Attribute) -> Text:
            label = Text(f" {voice.name(named('attribute', key)):<13}", palette.DIM)
            text = Text.assemble(label, pips(member.now[key], member.full[key]))
            text.truncate(width // 2, pad=True)
            return text

        gear = ", ".join(map(voice.name, self.view.gear_of(member.id)))
        return [
            self._heading(member, width, f"{voice.name(member.role)}, {voice.name(member.origin)}"),
            Text.assemble(bar(Attribute.STRENGTH), bar(Attribute.WITS)),
            Text.assemble(bar(Attribute.AGILITY), bar(Attribute.EMPATHY)),
            spread(width, Text(f" {gear}", palette.FACT), self._rot(member)),
        ]

    def beside_portrait(self, member: Member, width: int) -> tuple[Name, list[Text]]:
        voice = self.appearance.voice
        bars = [
            Text.assemble(
                (f"{voice.name(named('attribute', key)):<13}", palette.DIM),
                pips(now, member.full[key]),
            )
            for key, now in member.now.items()
        ]
        gear = ", ".join(map(voice.name, self.view.gear_of(member.id)))
        return member.role, [
            self._heading(
                member, width, ", ".join(map(voice.name, filter(None, [member.role, member.trait])))
            ),
            spread(width, bars[0], self._rot(member)),
            *bars[1:],
            Text(gear, palette.FACT),
        ]

    def _in_the_wagons(self, wagons: Wagons) -> Iterator[Text]:
        voice, stores = self.appearance.voice, self.view.stores().supplies

        def stock(supply: Supply) -> str:
            return f"{voice.title(named('supply', supply))} {stores[supply]}"

        yield Text(f"{stock(Supply.FOOD)}  {stock(Supply.WATER)}")
        yield Text(stock(Supply.BULLETS))
        style = palette.ALARM if wagons.people < 2 * wagons.fewest else palette.KEY
        yield Text(describe.wagons(voice, wagons)[0], style)

    def supplies(self, width: int) -> Iterator[Text]:
        voice, pack = self.appearance.voice, self.view.pack()
        if wagons := self.view.wagons():
            yield from self._in_the_wagons(wagons)
            return
        away = self.view.moment().away and pack.mouths
        way = self.view.way_home() if away else None
        needed = max(1, way.meals if way else 0) * pack.mouths

        def rations(clean: Supply, tainted: Supply) -> Text:
            have, bad = pack.supplies[clean], pack.supplies[tainted]
            text = Text(f"{voice.title(named('supply', clean))} {have}")
            text.stylize(palette.TEXT if have >= needed else palette.ALARM)
            return Text.assemble(text, (f"+{bad}" if bad else "", palette.ROT))

        days = min(pack.supplies[Supply.FOOD], pack.supplies[Supply.WATER]) // max(1, pack.mouths)
        food = rations(Supply.FOOD, Supply.TAINTED_FOOD)
        water = rations(Supply.WATER, Supply.TAINTED_WATER)
        lasts = Text(voice.say("time-days", n=days), palette.FACT if days else palette.ALARM)
        yield spread(width, Text.assemble(food, "  ", water), lasts)
        bullets = Text(f"{voice.title(named('supply', 'bullets'))} {pack.supplies[Supply.BULLETS]}")
        load = voice.say("ui-load", load=pack.load, capacity=pack.capacity)
        yield spread(
            width, bullets, Text(load, palette.ALARM if pack.load > pack.capacity else palette.TEXT)
        )
        if way:
            yield Text(describe.way_home(voice, way, pack.mouths), palette.KEY)
