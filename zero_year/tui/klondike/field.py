"""A Klondike fight, as the stage draws it."""

from zero_year.expedition.fight import LONG
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.text.voice import Voice
from zero_year.tui.fight.field import Field, Figure, creature, person
from zero_year.tui.render.art import TINTS


def field_of(voice: Voice, view: KlondikeView) -> Field | None:
    """In a site, the map shows the distances, so the two sides only face each other."""
    if (battle := view.battle()) is None:
        return None
    site, ground = view.site(), view.ground()
    figures = [
        Figure(
            id=f.id,
            name=f.name,
            label=voice.title(f.name),
            glyph=f.glyph,
            looks=person(f.reach) if f.ours else creature(view.picture(f.name), f.glyph),
            ours=f.ours,
            lane=int(not f.ours) if site else f.lane,
            initiative=f.initiative,
            left=f.left,
            full=f.full,
            fallen=f.unconscious,
            notes=[],
            kit=[voice.say("fact-trait-armor", amount=f.armor)] if f.armor else [],
        )
        for f in battle.fighters
    ]
    now = figures, battle.acting, battle.round
    if site:
        return Field(*now, site.kind.picture, ".", site.kind.colour, [[], []], ranged=False)
    colour = TINTS[ground.picture.tint]
    return Field(*now, ground.picture, ground.glyphs, colour, [[]] * (LONG + 1))
