"""Meeting creatures on a route: slipping past, an ambush, talk, a toll, or a fight."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.words import Fact, named
from zero_year.expedition.adventure import beside_them, tell_of_the_others
from zero_year.expedition.components import Side
from zero_year.expedition.fight_events import CreaturesMet, ThreatPassed
from zero_year.expedition.party import meet
from zero_year.klondike.checks.check import Check, best_check, chance_of, check_for, roll, term
from zero_year.klondike.fight.opening import open_route_fight
from zero_year.klondike.land.threats import describe_creature, groups_in, place_ahead, staging_for
from zero_year.klondike.schema.enums import Skill
from zero_year.klondike.state.activities import Meeting
from zero_year.klondike.state.stock import change_money
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.staged import leave_foes


def face(world: Klondike, meeting: Meeting) -> Action[None]:
    name = named("creature", meeting.creature)
    if not world.standing:
        world.finish(meeting)
    elif not meeting.met:
        meeting.met = True
        meet(world, meeting.creature)
        world.emit(
            CreaturesMet(
                name, meeting.count, meeting.surprised, named("about-creature", meeting.creature)
            )
        )
        tell_of_the_others(world, staging_for(world, meeting).others)
    else:
        yield from decide(
            "encounter", list(_approaches(world, meeting)), creature=name, count=meeting.count
        )


def _approaches(world: Klondike, meeting: Meeting) -> Iterator[Option[Deed]]:
    groups, staging = groups_in(world, meeting), staging_for(world, meeting)
    kinds, count = [world.content.creatures[key] for key, _ in groups], sum(n for _, n in groups)

    def fight(surprise: Side | None) -> None:
        world.finish(meeting)
        open_route_fight(world, meeting, surprise)

    def passed(how: str) -> None:
        world.finish(meeting)
        world.emit(ThreatPassed(how))
        if meeting.staged:
            leave_foes(world, place_ahead(world))

    def foes() -> Iterator[Fact]:
        yield from describe_creature(kinds[0])
        yield from beside_them(staging.others)

    def attempt(verb: str, check: Check, won: Deed, lost: Deed, *gains: Fact) -> Option[Deed]:
        facts = [chance_of(world, check), *gains, Fact(f"stake-{verb}")]
        return Option(verb, lambda: won() if roll(world, check) else lost(), forecast=facts)

    first = Side.PARTY if staging.surprise == "party" else None
    even = partial(fight, Side.FOES if meeting.surprised else first)
    if not meeting.surprised:
        keen = term("keen", -max(kind.keen for kind in kinds))
        sneaks = [check_for(world, who, Skill.STEALTH, keen) for who in world.standing]
        # The one who is best at it picks the way, and the others follow in their steps.
        sneak = max(sneaks, key=lambda check: check.chance)
        if not staging.must_fight:
            yield attempt("sneak", sneak, partial(passed, "sneak"), even)
        if not staging.surprise:
            gain = Fact("trait-initiative", amount=world.house.fights.surprise)
            yield attempt(
                "ambush", sneak, partial(fight, Side.PARTY), partial(fight, Side.FOES), gain
            )
    # Those who take a toll call off whatever is with them, at the same price a head.
    if not staging.must_fight and (toll := max(kind.toll for kind in kinds) * count):
        if talker := best_check(world, Skill.BARTER, term("numbers", 1 - count)):
            yield attempt("talk", talker, partial(passed, "talk"), even)

        def pay() -> None:
            change_money(world, -toll)
            passed("pay")

        if world.ledger.money >= toll:
            yield Option(
                "pay",
                pay,
                forecast=[Fact("sure")],
                supply=named("supply", "chits"),
                amount=toll,
            )
    yield Option("fight", even, forecast=foes)
