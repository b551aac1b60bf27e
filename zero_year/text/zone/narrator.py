"""A Zone game as lines of text."""

from collections.abc import Iterator

from zero_year.engine.events import Event
from zero_year.engine.words import Name
from zero_year.expedition.compass import STEPS
from zero_year.text.narrator import Narrator
from zero_year.text.voice import Voice
from zero_year.text.zone import describe, dice, gravity, log
from zero_year.zone.body.rot import RotGained, RotProtectionRolled
from zero_year.zone.body.trauma import Injured
from zero_year.zone.checks.backlash import BacklashStruck
from zero_year.zone.checks.mutations import MutationUsed
from zero_year.zone.checks.pool import PoolPushed, Thrown
from zero_year.zone.fight.armor import ProtectionRolled
from zero_year.zone.fight.initiative import InitiativeRolled
from zero_year.zone.search.noise import NoiseRolled
from zero_year.zone.view.party_view import ZoneView
from zero_year.zone.view.values import CharacterSheet


def surroundings(voice: Voice, view: ZoneView) -> Iterator[str]:
    pack, now = view.pack(), view.moment()
    yield describe.moment(voice, now)
    if wagons := view.wagons():
        yield from (*describe.wagons(voice, wagons), describe.stores(voice, view.stores()))
    else:
        yield from describe.outlook(voice, view.outlook())
    yield from map(voice.thing, view.circumstances())
    yield describe.goal(voice, view.goal())
    yield describe.need(voice, view.need())
    yield from (describe.member(voice, member) for member in view.members())
    stock = describe.stock(voice, pack.supplies)
    yield voice.say("plain-pack", stock=stock, load=pack.load, capacity=pack.capacity)
    if draft := view.draft():
        yield describe.member(voice, view.sheet(draft).member)
        yield from _sheet(voice, view.sheet(draft))
    elif scene := view.scene():
        yield voice.name(scene[1])
    elif battle := view.battle():
        yield from describe.battle(voice, battle)
    elif now.away:
        here = view.place(*view.position)
        assert here is not None
        yield f"{voice.title(here.name)}: {', '.join(describe.place(voice, here))}."
        if sector := view.drawn_sector():
            yield from describe.drawn_sector(voice, sector)
        yield from (describe.hunter(voice, one, view.position) for one in view.hunters())
        yield voice.say("plain-around", sectors="; ".join(_neighbours(voice, view)))
        yield describe.way_home(voice, view.way_home(), pack.mouths)
    else:
        stores = view.stores()
        stock = describe.stock(voice, stores.supplies)
        yield voice.say("plain-stores", level=stores.level, stock=stock)


def _neighbours(voice: Voice, view: ZoneView) -> Iterator[str]:
    x, y = view.position
    for direction, (dx, dy) in STEPS.items():
        if place := view.place(x + dx, y + dy):
            known = (
                place.walked
                or place.threat
                or place.sickening
                or place.rot is not None
                or place.lead
            )
            notes = describe.place(voice, place) if known and not place.home else []
            what = ", ".join(notes) or voice.name(place.terrain)
            yield voice.say("plain-neighbour", direction=direction, what=what)


def sheets(voice: Voice, view: ZoneView) -> Iterator[str]:
    for member in view.members():
        yield from _sheet(voice, view.sheet(member.id))
    yield from (f"{voice.thing(t)}. {voice.name(t.about)}" for t in view.items())
    yield from (f"{voice.thing(t)}. {voice.name(t.about)}" for t in view.folk())
    if graves := view.graves():
        yield voice.say("ui-graves", who=tuple(graves))
    yield from (describe.level(voice, level) for level in view.levels())


def _sheet(voice: Voice, sheet: CharacterSheet) -> Iterator[str]:
    member = sheet.member
    skills = (f"{voice.say(f'skill-{s}')} {n}" for s, (n, _) in sheet.skills.items() if n)
    yield f"{voice.name(member.name)}, {voice.name(member.origin)}: {', '.join(skills)}."
    own = sheet.trait + sheet.talents + sheet.mutations + sheet.injuries
    yield from (f"  {voice.thing(t)}" for t in own)
    yield from (f"  {voice.title(mark)}" for mark in sheet.marks)


def roll(voice: Voice, event: Event) -> str:
    if not isinstance(event, Thrown):
        return ""
    return "; ".join(
        f"{label}: {' '.join(map(str, faces)) or voice.say('why-no-dice')}"
        for label, faces in dice.groups(voice, event)
    )


def explain(voice: Voice, event: Event) -> Iterator[str]:
    say = voice.say
    match event:
        case Thrown():
            yield from _explain_pool(voice, event)
        case NoiseRolled():
            yield say("why-noise", dice=event.dice, closer=event.closer)
        case RotGained():
            yield say("why-rot", dice=event.dice, points=event.points, damage=event.damage)
        case RotProtectionRolled():
            yield say("why-rot-protection", dice=event.dice, rating=len(event.dice))
        case ProtectionRolled():
            yield say("why-armor", dice=event.dice, rating=len(event.dice), stopped=event.stopped)
        case MutationUsed():
            yield say("why-backlash", dice=event.dice, ones=event.dice.count(1))
        case BacklashStruck():
            yield say("why-backlash-table", dice=(event.die,))
        case InitiativeRolled():
            for who, die, total in zip(event.who, event.dice, event.totals, strict=True):
                yield say("why-initiative", who=who, dice=(die,), bonus=total - die, total=total)
        case Injured():
            yield say("why-injury", dice=event.dice, total=sum(event.dice))


def _explain_pool(voice: Voice, thrown: Thrown) -> Iterator[str]:
    rolled, pushed = thrown.dice, isinstance(thrown, PoolPushed)
    for source in thrown.sources:
        if source.dice:
            yield voice.say("why-source", source=source.name, dice=source.dice, die=source.die)
    yield roll(voice, thrown)
    yield voice.say(
        "why-sixes",
        sixes=rolled.sixes,
        cancelled=rolled.negative.count(6),
        successes=rolled.successes,
    )
    ones = {"attribute": rolled.attribute.count(1), "gear": rolled.gear.count(1)}
    if pushed:
        yield voice.say("why-pushed", **ones)
    else:
        yield voice.say("why-unpushed", loose=sum(rolled.loose), ones=sum(ones.values()))


def map_rows(voice: Voice, view: ZoneView) -> list[str]:
    def cell(x: int, y: int) -> str:
        place = view.place(x, y)
        if place is None:
            return "   "
        if place.home or (x, y) == view.position:
            return "[H]" if place.home else "[@]"
        mark = "L" if place.is_landmark else "x" if place.explored else "+"
        ground = place.kind.ascii[0]
        return f"{ground}{mark if place.walked or place.landmark else ground} "

    width, height = view.size
    rows = ("".join(cell(x, y) for x in range(width)).rstrip() for y in range(height))
    return [*rows, "", voice.say("chronicle-map-key-zone")]


def roll_call(voice: Voice, view: ZoneView) -> Iterator[tuple[Name, str]]:
    # A single expedition that comes home is the story of those who went.
    is_theirs = view.members() and view.outlook() is None
    for member in view.members() + ([] if is_theirs else view.reserves()):
        sheet = view.sheet(member.id)
        own = (thing.name for thing in sheet.trait + sheet.talents + sheet.mutations)
        traits = (member.role, member.origin, *own, *sheet.marks)
        yield member.name, ", ".join(map(voice.name, traits))


def own_fate(view: ZoneView, ending: str, who: Name) -> str:
    """After an exodus, what becomes of each follows from their trait."""
    traits = (one.trait for one in view.members() + view.reserves() if one.name == who)
    trait = next(traits, None)
    return f"fate-{trait.key}" if trait and ending == "won" else ""


NARRATOR = Narrator[ZoneView](
    surroundings=surroundings,
    sheets=sheets,
    sums=log.SUMS,
    only_dice=log.only_dice,
    is_wound=log.is_wound,
    is_fall=log.is_fall,
    tone=gravity.tone,
    gravity=gravity.gravity,
    roll=roll,
    explain=explain,
    map_rows=map_rows,
    roll_call=roll_call,
    own_fate=own_fate,
)
