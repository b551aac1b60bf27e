"""Carries a party that has won the Zone into the Klondike, by the table in `crossing.toml`."""

from typing import TYPE_CHECKING, cast

from zero_year.campaigns.content import built_in_file
from zero_year.campaigns.start import content_of, make_setup
from zero_year.engine.game import Game
from zero_year.engine.setup import Carried, Setup
from zero_year.engine.words import Fact, Mistake, named

if TYPE_CHECKING:
    from zero_year.zone.view.party_view import ZoneView

BEST_STAT, BEST_SKILL = 12, 4


def can_cross(game: Game) -> bool:
    return game.rulebook.id == "zone" and game.ending == "won"


def crossing_table() -> list[Fact]:
    table = built_in_file("crossing.toml")
    facts = [
        Fact(
            "cross-stat",
            stat=named("stat", stat),
            base=table["base"],
            one=named("attribute", one),
            other=named("attribute", other),
        )
        for stat, (one, other) in table["stats"].items()
    ]
    for skill, sources in table["skills"].items():
        facts.append(
            Fact(
                "cross-skill",
                skill=named("skill", skill),
                sources=tuple(named("skill", s) for s in sources),
            )
        )
    for knack, talents in table["knacks"].items():
        sources = tuple(named("talent", talent) for talent in talents)
        facts.append(Fact("cross-knack", knack=named("knack", knack), sources=sources))
    return [*facts, Fact("cross-rest")]


def cross_over(setup: Setup, game: Game) -> Setup:
    if not can_cross(game):
        raise Mistake("cannot-cross")
    table = built_in_file("crossing.toml")
    backgrounds = content_of(make_setup("klondike")).backgrounds
    view, prospectors, carried = cast("ZoneView", game.view), [], []
    for number, member in enumerate(view.members(), 1):
        sheet = view.sheet(member.id)
        roles = table["backgrounds"]
        background = roles.get(member.role.key.removeprefix("role-"), next(iter(roles.values())))
        levels = {
            skill: max(sheet.skills.get(s, (0, 0))[0] for s in sources)
            for skill, sources in table["skills"].items()
        }
        talents = {talent.name.key.removeprefix("talent-") for talent in sheet.talents}
        prospectors.append(
            {
                # The real name is in `carried`, where it keeps its translations.
                "name": str(number),
                "background": background,
                "trait": member.trait.key.removeprefix("trait-") if member.trait else "",
                "knacks": [knack for knack, had in table["knacks"].items() if talents & set(had)],
                "gear": list(backgrounds[background].gear),
                "stats": {
                    stat: min(BEST_STAT, table["base"] + sum(member.full[a] for a in pair))
                    for stat, pair in table["stats"].items()
                },
                "skills": {
                    skill: min(BEST_SKILL, level - 1) for skill, level in levels.items() if level
                },
            }
        )
        scars = (injury.about for injury in sheet.injuries)
        carried.append(Carried(member.name, tuple(dict.fromkeys((*sheet.marks, *scars)))))
    party = {"prospectors": prospectors}
    return make_setup(
        "klondike",
        setup.seed,
        setup.mode,
        party=party,
        packs=setup.packs,
        carried=tuple(carried),
        past=tuple(game.chronicle),
    )
