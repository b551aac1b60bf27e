"""How the Zone's bot fights."""

from zero_year.pacing.asked import Asked, Pick, figure
from zero_year.pacing.habits import Habits
from zero_year.zone.terms import Attribute
from zero_year.zone.view import ZoneView

ATTACKS = ("strike", "charge", "draw_attack", "aim_shoot", "prepare_shoot", "shoot")
HURTFUL = {"effect-harm", "effect-stun", "effect-knock_down"}


def take_turn(asked: Asked, view: ZoneView, habits: Habits) -> Pick | None:
    battle = view.battle()
    assert battle is not None
    me = next(fighter for fighter in battle.fighters if fighter.id == battle.acting)
    ours = [fighter for fighter in battle.fighters if fighter.ours]
    foes = [fighter for fighter in battle.fighters if not fighter.ours and not fighter.broken]
    gap = min(abs(foe.lane - me.lane) for foe in foes)
    if not battle.has_action:
        close_in = ["advance"] * (gap > 1 and not habits.wary)
        return asked.first("prepare", "take_cover", *close_in, "end_turn")
    if pick := asked.first("heal"):
        return pick
    might = [sum(f.now[Attribute.STRENGTH] for f in side if not f.broken) for side in (ours, foes)]
    routed = len(ours) < view.pulse().alive or might[0] * 3 < might[1]
    way_out = asked.first("flee_with", "flee")
    if habits.wary and routed and way_out and "leaves-fallen" not in way_out.facts:
        return way_out
    attacks = asked.all(*ATTACKS)
    powers = [pick for pick in asked.menu("mutations") if HURTFUL & pick.facts.keys()]
    strongest = max(powers, key=lambda pick: pick.details["points"], default=None)
    if strongest and (strongest.details["points"] > 1 or not habits.wary):
        return strongest
    if me.weapon is None and (
        pick := asked.first("draw_attack", "ready", "pick_up", "take_weapon")
    ):
        return pick
    if attacks:
        return max(attacks[:2], key=lambda pick: round(figure(pick, "hit"), 1))
    return asked.first("advance", "end_turn")


def defend(asked: Asked, view: ZoneView, habits: Habits) -> Pick | None:
    """Only against a blow that would break somebody, since it costs an attack."""
    take_it, guard = asked.picks
    harm = take_it.facts["deals"]
    standing = (member for member in view.members() if not member.broken)
    deadly = min(member.now[harm["attribute"]] for member in standing) <= harm["amount"]
    helps = habits.wary and deadly and figure(guard, "hit") < figure(take_it, "hit") * 0.7
    return guard if helps else take_it
