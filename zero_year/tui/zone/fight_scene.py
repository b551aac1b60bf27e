"""A Zone fight, as the fight scene draws it."""

from zero_year.text.voice import Voice
from zero_year.text.zone import describe
from zero_year.tui.appearance import Appearance
from zero_year.tui.render.fight_scene import Field, Figure
from zero_year.zone.schema.enums import Attribute
from zero_year.zone.view.values import Battle, Combatant


def field_of(appearance: Appearance, battle: Battle) -> Field:
    voice, ground, lanes = appearance.voice, battle.ground, []
    for lane, rating in enumerate(battle.cover):
        cover = [voice.say("ui-cover", rating=rating)] if rating else []
        lying = [f"/ {voice.name(name)}" for name, where in battle.lying if where == lane][:1]
        lanes.append([" ".join(cover + rest) for rest in (lying, ["/"] * len(lying), [])])
    figures = [_figure(voice, fighter) for fighter in battle.fighters]
    return Field(
        figures,
        battle.acting,
        ground.ascii if appearance.ascii_only else ground.glyphs,
        ground.colour,
        lanes,
    )


def _figure(voice: Voice, fighter: Combatant) -> Figure:
    left, full = fighter.now[Attribute.STRENGTH], fighter.full[Attribute.STRENGTH]
    notes = describe.stance(voice, fighter)
    if not fighter.ours and not fighter.broken:
        notes += [
            f"{voice.say(f'initial-{key}')}{value}"
            for key, value in fighter.now.items()
            if key is not Attribute.STRENGTH and value < fighter.full[key]
        ]
    kit: list[str] = [voice.name(fighter.weapon)] if fighter.weapon else []
    kit += [voice.say("fact-trait-armor", amount=fighter.armor)] if fighter.armor else []
    health = "■" * left + "□" * (full - left) if full <= 6 else f"■{left}/{full}"
    return Figure(
        fighter.id,
        voice.title(fighter.name),
        fighter.glyph,
        fighter.ours,
        fighter.lane,
        fighter.initiative,
        fighter.broken,
        health,
        notes,
        kit,
        fighter.covered,
    )
