"""A Zone fight, as the stage draws it."""

from zero_year.engine.words import named
from zero_year.text.voice import Voice
from zero_year.text.zone import describe
from zero_year.tui.appearance import Appearance
from zero_year.tui.fight.field import Field, Figure, creature, person
from zero_year.zone.schema.enums import Attribute
from zero_year.zone.view.party_view import ZoneView
from zero_year.zone.view.values import Combatant


def field_of(appearance: Appearance, view: ZoneView) -> Field | None:
    if (battle := view.battle()) is None:
        return None
    voice, ground, lanes = appearance.voice, battle.ground, []
    for lane, rating in enumerate(battle.cover):
        cover = [voice.say("ui-cover", rating=rating), f"▄{rating}"] if rating else [""]
        lying = [f"/ {voice.name(name)}" for name, where in battle.lying if where == lane]
        marks = [lying[0], "/"] if lying else [""]
        wordings = [f"{one} {mark}".strip() for one in cover for mark in marks]
        usable = [voice.name(one.name) for one in battle.features if one.lane == lane]
        lanes.append([f"◆{name}" for name in usable] + wordings)
    return Field(
        [_figure(voice, view, fighter) for fighter in battle.fighters],
        battle.acting,
        battle.round,
        ground.picture,
        ground.ascii if appearance.ascii_only else ground.glyphs,
        ground.colour,
        lanes,
    )


def _figure(voice: Voice, view: ZoneView, fighter: Combatant) -> Figure:
    notes = describe.stance(voice, fighter)
    if not fighter.broken:
        notes += [
            f"{voice.title(named('attribute', key))} {value}/{fighter.full[key]}"
            for key, value in fighter.now.items()
            if key is not Attribute.STRENGTH and value < fighter.full[key]
        ]
    kit: list[str] = [voice.name(fighter.weapon)] if fighter.weapon else []
    kit += [voice.say("fact-trait-armor", amount=fighter.armor)] if fighter.armor else []
    is_person = fighter.glyph == "@"
    return Figure(
        id=fighter.id,
        name=fighter.name,
        label=voice.title(fighter.name),
        glyph=fighter.glyph,
        looks=person(fighter.reach)
        if is_person
        else creature(view.picture(fighter.name), fighter.glyph),
        ours=fighter.ours,
        lane=fighter.lane,
        initiative=fighter.initiative,
        left=fighter.now[Attribute.STRENGTH],
        full=fighter.full[Attribute.STRENGTH],
        fallen=fighter.broken,
        notes=notes,
        kit=kit,
        prone=fighter.prone,
        covered=fighter.covered,
        stunned=fighter.stunned,
        menacing=fighter.menacing,
    )
