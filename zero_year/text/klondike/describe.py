"""The Klondike's state in words. The panels and the plain mode share these."""

import re
from collections.abc import Iterator
from math import ceil

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.words import Fact
from zero_year.expedition.compass import At
from zero_year.klondike.body.fatigue import FORCED_DAY, WORKING_DAY
from zero_year.klondike.checks.check import CheckRolled, Term
from zero_year.klondike.schema.enums import PHYSICAL, Tile
from zero_year.klondike.view import values
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.text.grammar import figure
from zero_year.text.voice import Voice, signed, time_of_day


def moment(voice: Voice, now: values.Moment) -> str:
    limit = FORCED_DAY if now.forcing else WORKING_DAY
    return voice.say(
        "ui-march-moment",
        day=now.day,
        clock=time_of_day(now.second),
        worked=now.worked // HOUR,
        limit=limit // HOUR,
    )


def goal(voice: Voice, view: KlondikeView, *, short: bool = False) -> str:
    """The first contract that is still to be done."""
    goals = view.goals()
    if not goals:
        return ""
    if goals[0].done and (trip := view.trip_summary()) and trip.wanted:
        return voice.say("ui-goal-missed")
    if (heading := next(iter(view.open_goals()), None)) is None:
        return voice.say("ui-goal-done")
    where = voice.say("ui-routes-away", count=view.routes_to(heading.place))
    if short:
        return f"{voice.say('ui-goal')}: {where}"
    return voice.say("ui-goal-line", task=heading.task, where=where)


def clocks(voice: Voice, view: KlondikeView) -> Iterator[str]:
    """What is coming, the soonest first: the rival crew, a hurried contract's end, an emission."""
    coming = []
    for goal in view.goals():
        if goal.rival_in:
            coming.append((goal.rival_in, voice.say("ui-rival", seconds=goal.rival_in)))
        if (due := goal.due_in) is not None and not goal.lost:
            coming.append((due, voice.say("ui-hurry", seconds=max(0, due), late=due < 0)))
    if (seconds := view.until_emission()) is not None:
        coming.append((seconds, voice.say("ui-emission", seconds=seconds)))
    yield from (text for _, text in sorted(coming))


def second_goal(voice: Voice, view: KlondikeView) -> Iterator[str]:
    for goal in view.goals()[1:]:
        where = voice.say("ui-routes-away", count=view.routes_to(goal.place))
        if not goal.done:
            yield voice.say(
                "ui-goal-line",
                task=goal.task,
                where=voice.say("ui-goal-taken") if goal.lost else where,
            )


def face(voice: Voice, who: values.FaceDetails) -> str:
    return voice.sentence("ui-face", {"face": who.name, "favour": who.favour, "line": who.line})


def payment(voice: Voice, debt: values.Outlook) -> str:
    return voice.say("ui-payment", amount=debt.payment or 0, days=ceil(debt.due_in / DAY))


def outlook(voice: Voice, debt: values.Outlook | None) -> list[str]:
    if debt is None:
        return []
    return [
        voice.say(
            "ui-debt-road",
            done=min(debt.fulfilled, debt.for_key),
            needed=debt.for_key,
            days=debt.days_left,
        )
    ]


def troubles(voice: Voice, member: values.Member) -> list[str]:
    states = {
        "unconscious": member.unconscious,
        "burning": member.burning,
        "fatigued": member.fatigue,
        "thirst": member.thirsty,
        "hunger": member.hungry,
    }
    notes = [voice.say("ui-breath", rounds=member.breath)] if member.breath is not None else []
    return notes + [voice.say(f"state-{state}") for state, present in states.items() if present]


def load(voice: Voice, member: values.Member) -> str:
    return voice.fact(Fact("load", load=member.load, penalty=member.penalty))


def condition(voice: Voice, member: values.Member) -> Iterator[str]:
    """What the numbers alone do not say."""
    yield f"{voice.say('fact-kg', kg=round(member.kg, 1))}, {load(voice, member)}"
    yield voice.say(
        "ui-dose-sheet",
        dose=member.dose,
        protection=member.protection,
        threshold=member.threshold or 0,
    )
    for cause, amount in member.locked.items():
        yield voice.say("ui-locked", cause=cause, amount=amount)
    if member.fatigue:
        yield voice.say("ui-fatigue-causes", causes=member.fatigue)


def member(voice: Voice, who: values.Member) -> str:
    parts = [f"{voice.say(f'stat-{stat}')} {who.now[stat]}/{who.full[stat]}" for stat in PHYSICAL]
    parts += [load(voice, who), voice.say("ui-dose", dose=who.dose), *troubles(voice, who)]
    return f"{voice.name(who.name)}, {voice.name(who.background)}: {', '.join(parts)}."


def stock(voice: Voice, pack: values.Pack) -> str:
    listed = (f"{voice.say(f'supply-{key}')} {count}" for key, count in pack.stock.items() if count)
    return ", ".join([voice.say("ui-money", money=pack.money), *listed])


def way_home(voice: Voice, way: values.Way) -> str:
    return voice.say("ui-way-back", hours=round(way.hours), days=way.days)


def place_notes(voice: Voice, place: values.MapPlace) -> list[str]:
    notes: list[str] = [voice.name(place.site)] if place.site else []
    notes += [voice.say("ui-well")] if place.well else []
    notes += [voice.fact(place.rumour)] if place.rumour else []
    if place.ground is None:
        return [*notes, voice.say("ui-unvisited")]
    return [*notes, voice.say("fact-ground", ground=place.ground, dose=0)]


def features(site: values.SiteMap) -> Iterator[tuple[At, Tile]]:
    """Each stretch of a row that is neither floor nor wall, at its end nearer to the prospector."""
    for y, row in enumerate(site.rows):
        for run in re.finditer(r"([^ .#])\1*", row):
            yield (max(run.start(), min(site.at[0], run.end() - 1)), y), Tile(run[1])


def surge(voice: Voice, visit: values.Visit) -> str:
    left = visit.rounds_left
    state = "none" if left is None else "due" if left > 0 else "now"
    return voice.say("ui-surge", state=state, rounds=left or 0, steps=visit.steps_out)


def about_tile(voice: Voice, site: values.SiteMap, at: At) -> list[str]:
    sort, name = next(((m.sort, m.name) for m in reversed(site.marks) if m.at == at), ("", None))
    tile = site.rows[at[1]][at[0]]
    if sort in ("sign", "metal", "glint"):
        return [voice.say(f"about-tile-{sort}")]
    if name and (about := voice.about(name)):
        return [about]
    if site.visit and tile == Tile.FLOOR and at in site.visit.earshot:
        return [voice.say("about-tile-earshot")]
    return [] if tile in " .#" else [voice.say(f"about-tile-{Tile(tile).name.lower()}")]


def check_dice(event: CheckRolled) -> Iterator[tuple[int, bool]]:
    """Each die, and whether it was kept."""
    kept = list(event.kept)
    for face in event.dice:
        counts = bool(kept) and face == kept[0]
        kept = kept[counts:]
        yield face, counts


def check_sum(event: CheckRolled) -> str:
    modifier = f" {signed(event.modifier)}" if event.modifier else ""
    return f"{modifier} = {figure(sum(event.kept) + event.modifier)} / {event.target}+"


def term(voice: Voice, one: Term) -> str:
    return (
        f"{voice.name(one.name)} {signed(one.amount) if one.amount else signed(one.edge)[0] + 'd6'}"
    )


def terms(voice: Voice, event: CheckRolled) -> str:
    return ", ".join(term(voice, one) for one in event.terms if one.amount or one.edge)
