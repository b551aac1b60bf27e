"""The Klondike, as lessons, the reference and the sandbox need it."""

from zero_year.klondike.checks import odds
from zero_year.klondike.checks.check import TARGET
from zero_year.klondike.schema.content import Content
from zero_year.klondike.view.values import CharacterSheet
from zero_year.teaching.material import Material, PaperSheet
from zero_year.text.voice import Voice, percent, signed

TARGETS = (5, 6, 7, 8, 9, 10, 12)


def _figures(content: Content) -> dict[str, object]:
    drug = content.supplies["antirad"]
    return {"drug_protection": drug.protection, "drug_hours": drug.hours}


def _sheet(voice: Voice, sheet: CharacterSheet) -> PaperSheet:
    member, say = sheet.member, voice.say
    rows = [
        [
            say(f"skill-{skill}"),
            "–" if level is None else str(level),
            signed(total),
            percent(odds.success(TARGET, total)),
        ]
        for skill, (level, total) in sheet.skills.items()
    ]
    line = say(
        "paper-klondike-line",
        armor=sheet.armor,
        protection=member.protection,
        dose=member.dose,
    )
    return PaperSheet(
        name=voice.name(member.name),
        calling=voice.name(member.background),
        tracks=[
            (f"{say(f'stat-{key}')} ({signed(sheet.modifiers[key])})", member.now[key], n)
            for key, n in member.full.items()
        ],
        skills=[
            [say(f"paper-{column}") for column in ("skill", "level", "total", "at-eight")],
            *rows,
        ],
        trained=[
            f"{say(f'skill-{key}')} {n}" for key, (n, _) in sheet.skills.items() if n is not None
        ],
        key=say("paper-key-klondike"),
        notes=[line, *map(voice.title, sheet.marks)],
        things=[*sheet.gear, *sheet.character],
    )


def _odds_table(voice: Voice, content: Content) -> list[list[str]]:
    subtracts = content.house.minus_d6 == "subtract"
    rows = [[voice.say("paper-odds-klondike-corner"), *(f"{target}+" for target in TARGETS)]]
    for modifier in range(-3, 6):
        chances = (
            [odds.success(target, modifier, edge, subtracts) for edge in (0, -1)]
            for target in TARGETS
        )
        rows.append([signed(modifier), *(" / ".join(map(percent, pair)) for pair in chances)])
    return rows


MATERIAL = Material[Content](
    blank_face=4,  # two of them make the usual target of 8
    figures=_figures,
    check_rules=("klondike.check", "klondike.check"),
    sheets=lambda voice, view: [_sheet(voice, view.sheet(one.id)) for one in view.members()],
    odds_table=_odds_table,
    stops_field="routes",
    empty_stop={"dice": 1, "threat": "none"},
    quiet={"klondike.routes.camp_meeting": "0", "klondike.routes.camp_scene": "0"},
)
