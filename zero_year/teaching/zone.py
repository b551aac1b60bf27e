"""The Zone, as lessons, the reference and the sandbox need it."""

from zero_year.engine.words import named
from zero_year.teaching.material import Material, PaperSheet
from zero_year.text.voice import Voice, percent
from zero_year.zone.checks import odds
from zero_year.zone.checks.pool import Size
from zero_year.zone.schema.content import Content
from zero_year.zone.view.values import CharacterSheet


def _figures(content: Content) -> dict[str, object]:
    return {
        **{f"shed_{key}": origin.hours_to_shed_rot for key, origin in content.origins.items()},
        **{f"backlash_{face}": result for face, result in enumerate(content.tables.backlash, 1)},
        "cloak": content.items["rot_cloak"].traits.rot_protection,
    }


def _sheet(voice: Voice, sheet: CharacterSheet) -> PaperSheet:
    member, say = sheet.member, voice.say
    names = {skill: voice.title(named("skill", skill)) for skill in sheet.skills}
    rows = [
        [names[skill], str(level or "–"), str(dice), percent(odds.at_least(1, max(0, dice)))]
        for skill, (level, dice) in sheet.skills.items()
    ]
    notes = [
        say("paper-zone-line", armor=sheet.armor, protection=sheet.rot_protection, rot=member.rot)
    ]
    if member.mutation_points is not None:
        notes.append(say("paper-mutation-points", points=member.mutation_points))
    return PaperSheet(
        name=voice.name(member.name),
        calling=f"{voice.name(member.origin)}, {voice.name(member.role)}",
        tracks=[(say(f"attribute-{key}"), member.now[key], n) for key, n in member.full.items()],
        skills=[[say(f"paper-{column}") for column in ("skill", "level", "dice", "chance")], *rows],
        trained=[
            f"{voice.name(named('skill', key))} {n}" for key, (n, _) in sheet.skills.items() if n
        ],
        key=say("paper-key-zone", origin=voice.name(sheet.about_origin)),
        notes=notes + [voice.title(mark) for mark in sheet.marks],
        things=[*sheet.gear, *sheet.mutations, *sheet.talents, *sheet.trait],
    )


def _odds_table(voice: Voice, content: Content) -> list[list[str]]:
    """Attribute and gear dice fall alike, and skill dice are better in a push."""
    rows = [[voice.say("paper-odds-zone-corner"), *map(str, range(6))]]
    for dice in range(1, 9):
        pools = [Size(dice, skill, 0, 0) for skill in range(6)]
        rows.append(
            [
                str(dice),
                *(f"{percent(odds.success(p))} / {percent(odds.success_pushed(p))}" for p in pools),
            ]
        )
    return rows


MATERIAL = Material[Content](
    blank_face=3,  # neither a success nor a harm
    figures=_figures,
    check_rules=("zone.pool.attribute", "zone.push.attribute"),
    sheets=lambda voice, view: [_sheet(voice, view.sheet(one.id)) for one in view.members()],
    odds_table=_odds_table,
    stops_field="sectors",
    empty_stop={"terrain": "blocks", "threat": "none"},
    by_the_book={"zone.rules": "table"},
    quiet={"zone.scenes.exploring": "0", "zone.scenes.crossing": "0", "zone.scenes.camp": "0"},
)
