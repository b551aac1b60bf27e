"""The check: 2d6 and modifiers, against a target."""

from attrs import frozen

from zero_year.engine.dice import Dice
from zero_year.engine.entities import Entity
from zero_year.engine.events import Event
from zero_year.engine.stored import stored
from zero_year.engine.words import Fact, Name, named
from zero_year.expedition.party import name_of
from zero_year.klondike.checks import odds
from zero_year.klondike.schema.enums import PHYSICAL, STAT_OF, UNSKILLED, Skill, Stat
from zero_year.klondike.state.gear import traits_of
from zero_year.klondike.state.load import is_dragging, load_of, penalty_at
from zero_year.klondike.state.world import Klondike

TARGET = 8


@frozen
class Term:
    """One modifier, and where it came from. An edge is +d6 or −d6."""

    name: Name
    amount: int = 0
    edge: int = 0
    rule: str = ""


@frozen
class Check:
    """A check before it is rolled, as the list of its modifiers."""

    who: Entity
    what: Name  # the skill, or the characteristic
    target: int
    terms: tuple[Term, ...]
    subtracts: bool = False  # an edge's die is added or subtracted, and none is dropped

    @property
    def modifier(self) -> int:
        return sum(term.amount for term in self.terms)

    @property
    def edge(self) -> int:
        """1 is +d6, and −1 is −d6. Several of a kind do not stack, and the two kinds cancel."""
        return sum({term.edge for term in self.terms})

    @property
    def chance(self) -> float:
        return odds.success(self.target, self.modifier, self.edge, self.subtracts)


@stored("check_rolled")
class CheckRolled(Event):
    who: Name
    what: Name
    terms: tuple[Term, ...]
    dice: tuple[int, ...]
    kept: tuple[int, ...]
    modifier: int
    target: int
    success: bool
    against: Name | None = None  # whom an attack is aimed at


def modifier_of(value: int) -> int:
    return -1 if value < 6 else 0 if value < 9 else 1 if value < 12 else 2


def term(reason: str, amount: int, rule: str = "") -> Term:
    return Term(named("modifier", reason), amount, rule=rule)


def check_for(
    world: Klondike,
    who: Entity,
    test: Skill | Stat,
    *extra: Term,
    target: int = TARGET,
    laden: bool = True,
) -> Check:
    stat, sort = (STAT_OF[test], "skill") if isinstance(test, Skill) else (test, "stat")
    terms = [Term(named("stat", stat), modifier_of(world.vitals[who].now[stat]))]
    prospector, what = world.prospectors.get(who), named(sort, test)
    subtracts = world.house.minus_d6 == "subtract"
    if prospector is None:
        skill = world.creature_kind(who).skill
        return Check(who, what, target, (*terms, Term(what, skill), *extra), subtracts)
    if isinstance(test, Skill):
        level = prospector.skills.get(test)
        terms.append(term("unskilled", UNSKILLED) if level is None else Term(what, level))
    terms += [one for one in extra if one.amount or one.edge]
    for name, traits in traits_of(world, who):
        amount = traits.stat_bonus.get(stat, 0)
        amount += traits.bonus.get(test, 0) if isinstance(test, Skill) else 0
        edge = 1 if test in traits.edge else 0
        if test in traits.hindrance:
            edge -= 1
        if amount or edge:
            terms.append(Term(name, amount, edge))
    if stat in PHYSICAL:
        if laden and (penalty := penalty_at(world, who, load_of(world, who))):
            terms.append(term("load", penalty, "klondike.load"))
        if (penalty := world.house.body.drag_penalty) and is_dragging(world, who):
            terms.append(term("dragging", penalty, "klondike.load"))
    if prospector.fatigue:
        terms.append(Term(named("modifier", "fatigue"), edge=-1, rule="klondike.fatigue"))
    return Check(who, what, target, tuple(terms), subtracts)


def best_check(world: Klondike, test: Skill | Stat, *extra: Term) -> Check | None:
    checks = (check_for(world, who, test, *extra) for who in world.standing)
    return max(checks, key=lambda check: check.chance, default=None)


def keep(dice: tuple[int, ...], *, highest: int = 0, lowest: int = 0) -> tuple[int, ...]:
    """The dice that are left, in the order in which they fell, once some are dropped."""
    if not highest and not lowest:
        return dice
    ranked, kept = sorted(dice), list(dice)
    for face in ranked[:lowest] + ranked[::-1][:highest]:
        kept.remove(face)
    return tuple(kept)


def throw_check(dice: Dice, who: Name, check: Check) -> CheckRolled:
    edge, modifier, terms = check.edge, check.modifier, check.terms
    faces = dice.roll(odds.CHECK_DICE + abs(edge), "klondike.check", check.who)
    if edge and check.subtracts:
        swing, faces = edge * faces[-1], faces[:-1]
        kept, modifier, terms = faces, modifier + swing, (*terms, term("edge_die", swing))
    else:
        kept = keep(faces, highest=edge < 0, lowest=edge > 0)
    success = sum(kept) + modifier >= check.target
    return CheckRolled(who, check.what, terms, faces, kept, modifier, check.target, success)


def roll(world: Klondike, check: Check, *rules: str, against: Name | None = None) -> bool:
    rolled = throw_check(world.dice, name_of(world, check.who), check)
    rolled.against = against
    shaped = dict.fromkeys([*rules, *(one.rule for one in check.terms if one.rule)])
    world.emit(rolled, "klondike.check", *shaped)
    return rolled.success


def chance_of(world: Klondike, check: Check) -> Fact:
    return Fact("check", who=name_of(world, check.who), skill=check.what, chance=check.chance)


def bare_chance(check: Check) -> Fact:
    """As `chance_of`, without naming the roller."""
    return Fact("chance", skill=check.what, chance=check.chance)
