"""The crew panel, and the status line above it."""

from bisect import bisect
from collections.abc import Iterable, Iterator

from rich.text import Text

from zero_year.engine.clock import DAY
from zero_year.engine.words import Name
from zero_year.klondike.body.radiation import THRESHOLDS
from zero_year.klondike.schema.enums import PHYSICAL
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.values import Member
from zero_year.text.klondike import describe
from zero_year.text.voice import Voice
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

# For no sickness, and then for each band of it.
DOSE_STYLES = (
    palette.DIM,
    palette.ROT,
    palette.TITLE,
    palette.BAD,
    palette.ALARM,
    palette.ALARM + palette.SUCCESS,
)
LATE = 10  # rounds to spare, under which a visit's clock is an alarm


class StatusLine(Canvas):
    def __init__(self, appearance: Appearance, view: KlondikeView) -> None:
        super().__init__(appearance)
        self.view = view

    def paint(self, width: int, height: int) -> Iterable[Line]:
        voice, view = self.appearance.voice, self.view
        time = Text(f" {describe.moment(voice, view.moment())}")
        if (site := view.site()) and (visit := site.visit):
            spare = visit.rounds_left - visit.steps_out if visit.rounds_left is not None else LATE
            clock = Text(
                f"{describe.surge(voice, visit)} ", palette.KEY if spare >= LATE else palette.ALARM
            )
            return [spread(width, time, clock)]
        if debt := view.outlook():
            short = debt.payment is None or debt.payment > view.pack().money
            style = (
                palette.DIM
                if not short
                else palette.ALARM
                if debt.arrears or debt.due_in <= 2 * DAY
                else palette.BAD
            )
            time.append(f" · {describe.payment(voice, debt)}", style)
        return [
            status_line(
                width, time, describe.goal(voice, view), describe.goal(voice, view, short=True)
            )
        ]


def purse(voice: Voice, view: KlondikeView) -> list[str]:
    pack = view.pack()
    money = voice.say("ui-money", money=pack.money)
    rations = voice.say("ui-rations", litres=pack.litres, portions=pack.portions)
    return [" · ".join([money, rations, voice.say("ui-spare-kg", kg=max(0, int(pack.spare_kg)))])]


class CrewPanel(RosterPanel):
    view: KlondikeView

    def _called(self, member: Member) -> str:
        name = str(self.appearance.voice.name(member.name))
        return f"{'%' if member.unconscious else '@'} {name}" if member.inside else name

    def _heading(self, member: Member, width: int) -> Text:
        voice = self.appearance.voice
        calm = voice.say("ui-guide") if member.guide else voice.name(member.background)
        laden = member.penalty and self.pitch < ROOMY
        badge = Text(f" {describe.load(voice, member)}" if laden else "", palette.BAD)
        troubles = describe.troubles(voice, member)
        return heading_line(
            width,
            self._called(member),
            troubles,
            "" if badge else calm,
            Text() if troubles else badge,
            fallen=member.unconscious,
        )

    def _dose(self, member: Member) -> Text:
        style = DOSE_STYLES[bisect(THRESHOLDS, member.dose)]
        return Text(self.appearance.voice.say("ui-dose", dose=member.dose), style)

    def _load(self, member: Member) -> Text:
        style = palette.BAD if member.penalty else palette.DIM
        return Text(describe.load(self.appearance.voice, member), style)

    def _bars(self, member: Member, label: str, width: int) -> list[Text]:
        return [
            Text.assemble(
                (self.appearance.voice.say(f"{label}-{stat}").ljust(width), palette.DIM),
                (f"{member.now[stat]:>2} ", level_style(member.now[stat], member.full[stat])),
                pips(member.now[stat], member.full[stat]),
            )
            for stat in PHYSICAL
        ]

    def beside_portrait(self, member: Member, width: int) -> tuple[Name, list[Text]]:
        return member.background, [
            self._heading(member, width),
            *self._bars(member, "initial-stat", 2),
            self._dose(member),
            self._load(member),
        ]

    def block(self, member: Member, width: int) -> list[Text]:
        voice, heading, dose = (
            self.appearance.voice,
            self._heading(member, width),
            self._dose(member),
        )
        if self.pitch == ROOMY:
            bars = zip(
                self._bars(member, "stat", 13), (self._load(member), dose, Text()), strict=True
            )
            return [heading, *(spread(width, Text(" ") + bar, aside) for bar, aside in bars)]
        form = "{}/{}" if self.pitch > 1 else "{}"  # one line has no room for both
        stats = Text(" ").join(
            Text.assemble(
                (voice.say(f"initial-stat-{stat}"), palette.DIM),
                (form.format(now, full), level_style(now, full)),
            )
            for stat in PHYSICAL
            for now, full in [(member.now[stat], member.full[stat])]
        )
        if self.pitch == 1:
            return [
                spread(
                    width,
                    Text(self._called(member), palette.STRONG),
                    Text.assemble(stats, " ", dose),
                )
            ]
        dose = (
            dose if stats.cell_len + dose.cell_len < width else Text(str(member.dose), dose.style)
        )
        return [heading, spread(width, stats, dose)]

    def supplies(self, width: int) -> Iterator[Text]:
        voice, pack = self.appearance.voice, self.view.pack()
        way = self.view.way_home() if self.view.moment().away else None
        enough = pack.days >= (way.days if way else 0)
        rations = Text(voice.say("ui-rations", litres=pack.litres, portions=pack.portions))
        if way and not (pack.litres and pack.portions):
            rations.stylize(palette.ALARM)
        yield spread(
            width,
            rations,
            Text(voice.say("time-days", n=pack.days), palette.FACT if enough else palette.ALARM),
        )
        yield spread(
            width,
            Text(voice.say("ui-money", money=pack.money)),
            Text(voice.say("fact-bolts", left=pack.bolts)),
        )
        site = self.view.site()
        for clock in [] if site else list(describe.clocks(voice, self.view))[:1]:
            yield Text(clock, palette.FACT)
        if site and (visit := site.visit):
            in_hand = voice.say(
                "ui-in-hand", heavy=visit.heavy, flares=visit.flares, filter=visit.filter
            )
            yield Text(in_hand, palette.KEY)
        elif way and way.hours:
            yield Text(describe.way_home(voice, way), palette.KEY)
