"""Meeting creatures on a route: slipping past, an ambush, talk, a toll, or a fight."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zero_year.engine.choices import Action, Deed, Option, decide
from zero_year.engine.words import Fact, named
from zero_year.expedition.components import Side
from zero_year.expedition.fight_events import CreaturesMet, ThreatPassed
from zero_year.expedition.party import meet
from zero_year.klondike.checks.check import Check, best_check, chance_of, check_for, roll, term
from zero_year.klondike.fight.opening import open_route_fight
from zero_year.klondike.land.threats import describe_creature
from zero_year.klondike.schema.enums import Skill
from zero_year.klondike.state.activities import Meeting
from zero_year.klondike.state.stock import change_money
from zero_year.klondike.state.world import Klondike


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
    else:
        yield from decide(
            "encounter", list(_approaches(world, meeting)), creature=name, count=meeting.count
        )


def _approaches(world: Klondike, meeting: Meeting) -> Iterator[Option[Deed]]:
    kind = world.content.creatures[meeting.creature]

    def fight(surprise: Side | None) -> None:
        world.finish(meeting)
        open_route_fight(world, meeting, surprise)

    def passed(how: str) -> None:
        world.finish(meeting)
        world.emit(ThreatPassed(how))

    def attempt(verb: str, check: Check, won: Deed, lost: Deed, *gains: Fact) -> Option[Deed]:
        facts = [chance_of(world, check), *gains, Fact(f"stake-{verb}")]
        return Option(verb, lambda: won() if roll(world, check) else lost(), forecast=facts)

    even = partial(fight, Side.FOES if meeting.surprised else None)
    if not meeting.surprised:
        sneaks = [
            check_for(world, who, Skill.STEALTH, term("keen", -kind.keen)) for who in world.standing
        ]
        # The one who is best at it picks the way, and the others follow in their steps.
        sneak = max(sneaks, key=lambda check: check.chance)
        yield attempt("sneak", sneak, partial(passed, "sneak"), even)
        gain = Fact("trait-initiative", amount=world.house.fights.surprise)
        yield attempt("ambush", sneak, partial(fight, Side.PARTY), partial(fight, Side.FOES), gain)
    if toll := kind.toll * meeting.count:
        if talker := best_check(world, Skill.BARTER, term("numbers", 1 - meeting.count)):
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
    yield Option("fight", even, forecast=partial(describe_creature, kind))
