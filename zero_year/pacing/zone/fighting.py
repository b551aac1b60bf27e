"""How the Zone's bot fights."""

from zero_year.pacing.answers import Asked, Pick, figure
from zero_year.pacing.habits import Habits
from zero_year.zone.view.party_view import ZoneView

ATTACKS = ("strike", "charge", "draw_attack", "aim_shoot", "prepare_shoot", "shoot")
HURTFUL = {"effect-harm", "effect-stun", "effect-knock_down"}


def take_turn(asked: Asked, view: ZoneView, habits: Habits) -> Pick | None:
    tide = view.tide()
    if not tide.has_action:
        close_in = ["advance"] * (tide.gap > 1 and not habits.wary)
        return asked.first("prepare", "take_cover", *close_in, "end_turn")
    if tide.anyone_down and (pick := asked.first("heal")):
        return pick
    if habits.wary and (tide.anyone_fled or tide.ours * 3 < tide.theirs):
        way_out = asked.first("flee_with", "flee")
        if way_out and "leaves-fallen" not in way_out.facts:
            return way_out
    least = 2 if habits.wary else 1  # mutation points that are worth a backlash
    if tide.mutation_points >= least:
        powers = [pick for pick in asked.menu("mutations") if pick.details["points"] >= least]
        powers.sort(key=lambda pick: -pick.details["points"])
        for pick in powers:
            if not HURTFUL.isdisjoint(pick.facts):
                return pick
    if not tide.armed and (pick := asked.first("draw_attack", "ready", "pick_up", "take_weapon")):
        return pick
    # The list begins with the nearest and weakest foe.
    top = asked.top()
    return top if top.verb in ATTACKS else asked.first("advance", "end_turn")


def defend(asked: Asked, view: ZoneView, habits: Habits) -> Pick | None:
    """Only against a blow that would break somebody, since it costs an attack."""
    take_it, guard = asked.picks
    harm = take_it.facts["deals"]
    standing = (member for member in view.vitals() if not member.broken)
    deadly = min(member.now[harm["attribute"]] for member in standing) <= harm["amount"]
    helps = habits.wary and deadly and figure(guard, "hit") < figure(take_it, "hit") * 0.7
    return guard if helps else take_it
