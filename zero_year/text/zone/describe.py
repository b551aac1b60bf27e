"""The Zone's state in words. The panels and the plain mode share these."""

from collections.abc import Iterator

from zero_year.engine.clock import HOUR
from zero_year.engine.words import named
from zero_year.expedition.compass import At, steps_between
from zero_year.text.voice import Voice, time_of_day
from zero_year.zone.schema.enums import Supply
from zero_year.zone.view import values


def moment(voice: Voice, now: values.Moment) -> str:
    clock = time_of_day(now.second)
    hours = max(now.until_light_turns // HOUR * HOUR, min(now.until_light_turns, HOUR))
    return voice.say(
        "ui-moment", day=now.day, clock=clock, night=now.night, turns=hours, weather=now.weather
    )


def goal(voice: Voice, heading: values.GoalDetails | None, *, short: bool = False) -> str:
    if heading is None:
        return ""
    if heading.done:
        return voice.say("ui-goal-done")
    if heading.lost:
        return voice.say("ui-goal-lost")
    where = voice.say("ui-goal-where", distance=heading.distance, direction=heading.direction)
    if heading.seconds_left is not None:
        if heading.seconds_left < 0:
            return voice.say("ui-goal-late")
        where += f", {voice.duration(heading.seconds_left)}"
    if short:
        return f"{voice.say('ui-goal')}: {where}"
    return voice.say("ui-goal-line", task=heading.task, where=where)


def outlook(voice: Voice, ark: values.Outlook | None) -> list[str]:
    """The clock, and what winning takes."""
    if ark is None:
        return []
    road = voice.say("ui-ark-road", level=ark.level, needed=ark.road_level, left=ark.landmarks_left)
    return [
        voice.say("ui-ark-clock", people=ark.people, days=ark.days_left),
        voice.say("ui-ark-leaving") if ark.leaving else road,
    ]


def wagons(voice: Voice, exodus: values.Wagons) -> list[str]:
    return [
        voice.say("ui-wagons-people", people=exodus.people, fewest=exodus.fewest),
        voice.say("ui-wagons-stage", stage=exodus.stage, stages=exodus.stages),
    ]


def level(voice: Voice, level: values.Level) -> str:
    works = " / ".join(map(voice.name, level.works))
    works += f" ({voice.facts(level.facts, ', ')})" if level.facts else ""
    opens = "; ".join([works, *map(voice.name, level.gear)])
    return voice.say("ui-level", level=level.number, opens=opens, built=level.built)


def place(voice: Voice, sector: values.Place) -> list[str]:
    """What the party knows of a sector, the most pressing first."""
    if sector.home:
        return [voice.say("ui-rot-level", level=0)]
    notes = []
    if sector.landmark:
        notes.append(voice.say("ui-landmark"))
    if sector.outpost:
        notes.append(voice.say("ui-outpost"))
    if sector.lead:
        notes.append(voice.say("ui-lead", facts=sector.lead[1]))
    elif sector.threat:
        notes.append(voice.say("ui-threat", creature=sector.threat[0], count=sector.threat[1]))
    if sector.rot is not None:
        notes.append(voice.say("ui-rot-level", level=sector.rot))
    else:
        notes.append(voice.say("ui-rot-felt" if sector.sickening else "ui-rot-unknown"))
    notes.append(voice.say("ui-explored" if sector.explored else "ui-unexplored"))
    notes.append(voice.name(sector.terrain))
    if sector.kind.hard:
        notes.append(voice.say("fact-hard-terrain"))
    if sector.has_items:
        notes.append(voice.say("ui-has-items"))
    return notes


def need(voice: Voice, short_of: values.Shortage | None) -> str:
    if short_of is None:
        return ""
    return voice.say(
        "ui-need-line",
        need=short_of.name,
        loot=short_of.loot,
        amount=short_of.amount,
        have=short_of.in_hand,
        missed=short_of.missed,
    )


def hunter(voice: Voice, who: values.Pursuer, party: At) -> str:
    distance = steps_between(who.at, party)
    return voice.sentence(
        "ui-hunter",
        {"hunter": who.name, "creature": who.creature, "count": who.count, "distance": distance},
    )


def danger(voice: Voice, sector: values.DrawnSector) -> list[str]:
    if (coming := sector.danger) is None:
        return [
            voice.say("ui-no-danger")
            if sector.safe
            else voice.say("ui-danger-unknown", heard=sector.heard)
        ]
    notes = [voice.say("ui-danger", danger=coming.name, count=coming.count, steps=coming.steps)]
    return [*notes, voice.say("ui-temper", temper=coming.temper)] if coming.temper else notes


def haul(voice: Voice, sector: values.DrawnSector) -> str:
    return voice.say("ui-haul", haul=sector.haul) if sector.haul else voice.say("ui-no-haul")


def sign(voice: Voice, spot: values.Sign) -> str:
    """What a spot holds, or why it cannot be worked."""
    if spot.access in ("done", "gone") or (spot.access == "shut" and not spot.loot):
        return voice.say(f"ui-spot-{spot.access}")
    if spot.loot:
        return voice.name(named("loot", spot.loot))
    return voice.say("ui-way-deeper" if spot.heart else "ui-way-in")


def drawn_sector(voice: Voice, sector: values.DrawnSector) -> Iterator[str]:
    spots = (f"{voice.name(spot.name)} ({sign(voice, spot)})" for spot in sector.signs)
    yield voice.say("plain-spots", spots=", ".join(spots))
    state = "; ".join([*danger(voice, sector), *([haul(voice, sector)] if sector.turns else [])])
    yield f"{state[:1].upper()}{state[1:]}."


def troubles(voice: Voice, member: values.Member) -> list[str]:
    notes = []
    if member.dies_in is not None:
        notes.append(voice.say("ui-dying", seconds=member.dies_in))
    elif member.broken:
        notes.append(voice.say("ui-broken", who=member.name))
    notes += [voice.name(named("state", condition)) for condition in member.conditions]
    if member.injured:
        notes.append(voice.say("ui-injured"))
    return notes


def stock(voice: Voice, supplies: dict[Supply, int]) -> str:
    listed = (
        s for s, n in supplies.items() if n or s in (Supply.FOOD, Supply.WATER, Supply.BULLETS)
    )
    return ", ".join(f"{voice.name(named('supply', s))} {supplies[s]}" for s in listed)


def stores(voice: Voice, ark: values.Stores) -> str:
    return voice.say("ui-stores", level=ark.level, stock=stock(voice, ark.supplies))


def way_home(voice: Voice, way: values.Way, mouths: int) -> str:
    return voice.say("ui-way-home", seconds=way.seconds, rations=way.meals * mouths)


def stance(voice: Voice, fighter: values.Combatant) -> list[str]:
    if fighter.broken:
        return [voice.say("ui-broken", who=fighter.name)]
    states = {
        "ui-stunned": fighter.stunned,
        "ui-down": fighter.prone,
        "ui-covered": fighter.covered,
    }
    intent = [voice.fact(fighter.intent)] if fighter.intent else []
    return intent + [voice.say(key, who=fighter.name) for key, holds in states.items() if holds]


def member(voice: Voice, who: values.Member) -> str:
    parts = [
        f"{voice.name(named('attribute', attribute))} {value}/{who.full[attribute]}"
        for attribute, value in who.now.items()
    ]
    parts.append(voice.say("ui-rot", points=who.rot))
    if who.mutation_points is not None:
        parts.append(voice.say("ui-mutation-points", points=who.mutation_points))
    parts += troubles(voice, who)
    return f"{voice.name(who.name)}, {voice.name(who.role)}: {', '.join(parts)}."


def battle(voice: Voice, fight: values.Battle) -> Iterator[str]:
    """Each fighter in the order of initiative, with their range from whoever acts."""
    lane = next((f.lane for f in fight.fighters if f.id == fight.acting), 0)
    yield voice.say("ui-round", round=fight.round)
    for fighter in fight.fighters:
        strength, full = next(iter(fighter.now.values())), next(iter(fighter.full.values()))
        notes = [
            f"{voice.say('attribute-strength')} {strength}/{full}",
            voice.say("ui-initiative", initiative=fighter.initiative),
            voice.say("ui-acting")
            if fighter.id == fight.acting
            else voice.say("ui-range", range=named("range", str(abs(fighter.lane - lane)))),
            *([voice.name(fighter.weapon)] if fighter.weapon else []),
            *stance(voice, fighter),
        ]
        yield f"{voice.title(fighter.name)}: {', '.join(notes)}."
    for one in fight.features:
        gap = named("range", str(abs(one.lane - lane)))
        yield voice.sentence("ui-feature", {"feature": one.name, "range": gap, "facts": one.facts})
