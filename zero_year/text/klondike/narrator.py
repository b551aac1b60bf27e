"""A Klondike game as lines of text."""

from collections.abc import Iterator

from zero_year.engine.events import Event
from zero_year.engine.words import Name, named
from zero_year.expedition.compass import Direction, heading, steps_between
from zero_year.klondike.body.damage import DamageDealt, DamageTaken
from zero_year.klondike.body.healing import Healed
from zero_year.klondike.body.radiation import Irradiated, RadiationStopped
from zero_year.klondike.checks.check import CheckRolled
from zero_year.klondike.fight.opening import OrderRolled
from zero_year.klondike.state.floor.plan import ahead
from zero_year.klondike.travel.journeys import RouteRolled
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.values import CharacterSheet, SiteMap, Visit
from zero_year.text.klondike import describe, gravity, log
from zero_year.text.narrator import Narrator
from zero_year.text.voice import Voice

NEAREST = 8  # things in a site that are worth listing


def surroundings(voice: Voice, view: KlondikeView) -> Iterator[str]:
    now, debt = view.moment(), view.outlook()
    yield describe.moment(voice, now)
    yield describe.payment(voice, debt) if debt else ""
    yield from describe.outlook(voice, debt)
    yield describe.goal(voice, view)
    yield from (
        line for line in describe.second_goal(voice, view) if line != describe.goal(voice, view)
    )
    yield from describe.clocks(voice, view)
    yield from (describe.member(voice, member) for member in view.members())
    yield describe.stock(voice, view.pack())
    if draft := view.draft():
        yield from _sheet(voice, view.sheet(draft))
    elif scene := view.scene():
        yield voice.name(scene[1])
    elif site := view.site():
        yield from _around(voice, site)
    elif now.away:
        here = view.places()[view.position().place]
        yield f"{voice.title(here.name)}: {', '.join(describe.place_notes(voice, here))}."
        yield describe.way_home(voice, view.way_home())
    else:
        rumoured = (place for place in view.places().values() if place.rumour)
        yield from (
            f"{voice.title(p.name)}: {', '.join(describe.place_notes(voice, p))}." for p in rumoured
        )
    if battle := view.battle():
        yield voice.say("ui-round", round=battle.round)
        lane = next((f.lane for f in battle.fighters if f.id == battle.acting), 0)
        for foe in (
            fighter for fighter in battle.fighters if not fighter.ours and not fighter.unconscious
        ):
            gap = (
                []
                if view.site()
                else [voice.say("ui-range", range=named("range", str(abs(foe.lane - lane))))]
            )
            notes = [voice.say("fact-foe-toughness", amount=foe.left), *gap]
            yield f"{voice.title(foe.name)}: {', '.join(notes)}."


def _around(voice: Voice, site: SiteMap) -> Iterator[str]:
    """The nearest things and dangers, with what they will do next, and always the way out."""
    marks = [(m.at, m.name, m.doing) for m in site.marks if m.sort != "prospector"]
    tiles = [(at, named("tile", tile.name.lower()), None) for at, tile in describe.features(site)]
    known = sorted([*marks, *tiles], key=lambda one: steps_between(site.at, one[0]))
    always = {named("tile", "exit"), *(m.name for m in site.marks if m.sort in ("glint", "prize"))}
    if visit := site.visit:
        yield from _the_visit(voice, site, visit)
        # A cloud or a patch is one thing, and so is all of a distortion that has grown.
        known = list(
            {(name, id(doing)): (at, name, doing) for at, name, doing in known[::-1]}.values()
        )
        known.sort(key=lambda one: (one[2] is None, steps_between(site.at, one[0])))
    for number, (at, name, doing) in enumerate(known):
        if number < NEAREST or name in always:
            yield voice.say(
                "ui-in-site",
                what=voice.title(name),
                metres=steps_between(site.at, at),
                direction=heading(site.at, at),
                doing=doing or "none",
            )


def _the_visit(voice: Voice, site: SiteMap, visit: Visit) -> Iterator[str]:
    yield describe.surge(voice, visit)
    yield voice.say("ui-in-hand", heavy=visit.heavy, flares=visit.flares, filter=visit.filter)
    if site.at in visit.threatened:
        yield voice.say("ui-struck-here")
    if steps := tuple(d for d in Direction if ahead(site.at, d) in visit.threatened):
        yield voice.say("ui-struck-beside", directions=steps)


def sheets(voice: Voice, view: KlondikeView) -> Iterator[str]:
    for member in view.members():
        yield from _sheet(voice, view.sheet(member.id))
    yield from (f"{voice.thing(thing)}. {voice.name(thing.about)}" for thing in view.items())
    if not view.moment().away:
        yield from (describe.face(voice, face) for face in view.faces())


def _sheet(voice: Voice, sheet: CharacterSheet) -> Iterator[str]:
    member = sheet.member
    stats = (f"{voice.say(f'stat-{stat}')} {value}" for stat, value in member.now.items())
    skills = (
        f"{voice.say(f'skill-{s}')} {n}" for s, (n, _) in sheet.skills.items() if n is not None
    )
    who = f"{voice.name(member.name)}, {voice.name(member.background)}"
    yield f"{who}: {', '.join([*stats, *skills])}."
    yield from (f"  {line}" for line in describe.condition(voice, member))
    yield from (f"  {voice.thing(thing)}" for thing in sheet.character)
    if sheet.experience is not None:
        yield f"  {voice.say('ui-experience', points=sheet.experience)}"
    yield from (f"  {voice.title(mark)}" for mark in sheet.marks)


def roll(voice: Voice, event: Event) -> str:
    if not isinstance(event, CheckRolled):
        return ""
    dice = "".join(
        f"[{face}]" if kept else f"({face})" for face, kept in describe.check_dice(event)
    )
    return "; ".join(filter(None, [dice + describe.check_sum(event), describe.terms(voice, event)]))


def explain(voice: Voice, event: Event) -> Iterator[str]:
    say = voice.say
    match event:
        case CheckRolled():
            yield _kept(voice, event.dice, event.kept)
            yield from (
                f"  {describe.term(voice, one)}" for one in event.terms if one.amount or one.edge
            )
            total = sum(event.kept) + event.modifier
            yield say("why-check", total=total, target=event.target, success=event.success)
        case DamageTaken() | DamageDealt():
            yield _kept(voice, event.dice, event.kept)
            yield say(
                "why-damage",
                plus=event.plus,
                sign="more" if event.plus > 0 else "less" if event.plus else "same",
                amount=event.amount,
            )
            if isinstance(event, DamageTaken):
                yield say(
                    "why-left",
                    strength=event.left[0],
                    dexterity=event.left[1],
                    endurance=event.left[2],
                )
        case Healed():
            rolled = max(0, sum(event.dice) + event.plus)
            yield say("why-healed", dice=event.dice, plus=event.plus, total=rolled)
            if event.amount < rolled:
                yield say("why-healed-less", amount=event.amount)
        case RouteRolled():
            yield _kept(voice, event.dice, event.kept)
        case Irradiated() | RadiationStopped():
            yield say(
                "why-radiation",
                dice=event.dice,
                times=event.times,
                total=sum(event.dice) * event.times,
            )
        case OrderRolled():
            for index, (who, total) in enumerate(zip(event.who, event.totals, strict=True)):
                dice = event.dice[2 * index : 2 * index + 2]
                yield say(
                    "why-initiative", who=who, dice=dice, bonus=total - sum(dice), total=total
                )


def _kept(voice: Voice, dice: tuple[int, ...], kept: tuple[int, ...]) -> str:
    return voice.say(
        "why-kept", dice=dice, kept=kept, dropped=len(dice) - len(kept), total=sum(kept)
    )


def map_rows(voice: Voice, view: KlondikeView) -> list[str]:
    places = view.places()
    rows = []
    for place in places.values():
        roads = (road for road in view.roads().values() if road.ends[0] == place.id)
        onward = [
            f"{'=' if road.walked else '-'}{road.dice}d6-> {voice.name(places[road.ends[1]].name)}"
            for road in roads
        ]
        if onward:
            rows.append(f"{voice.title(place.name):<16} {'  '.join(onward)}")
    return [*rows, "", voice.say("chronicle-map-key-klondike")]


def roll_call(voice: Voice, view: KlondikeView) -> Iterator[tuple[Name, str]]:
    for member in view.members():
        sheet = view.sheet(member.id)
        traits = [
            *map(voice.name, (member.background, *(t.name for t in sheet.character), *sheet.marks)),
            voice.say("ui-dose", dose=member.dose),
        ]
        yield member.name, ", ".join(traits)


def own_fate(view: KlondikeView, ending: str, who: Name) -> str:
    """A win does not take a dose away."""
    dose = next((member.dose for member in view.members() if member.name == who), 0)
    if ending != "won" or dose < 200:
        return ""
    return "fate-klondike-won-ill" if dose >= 600 else "fate-klondike-won-dosed"


NARRATOR = Narrator[KlondikeView](
    surroundings=surroundings,
    own_fate=own_fate,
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
)
