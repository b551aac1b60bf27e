"""How the Zone's bot fights."""

from zero_year.pacing.answers import Answers, Pick, figure, says, topics
from zero_year.pacing.habits import Habits
from zero_year.zone.view.party_view import ZoneView

ATTACKS = ("strike", "charge", "draw_attack", "aim_shoot", "prepare_shoot", "shoot")
HURTFUL = topics("effect-harm", "effect-stun", "effect-knock_down")


def take_turn(answers: Answers, view: ZoneView, habits: Habits) -> Pick | None:
    fight = view.fight_summary()
    if not fight.has_action:
        close_in = ["advance"] if fight.gap > 1 and not habits.wary else []
        return answers.first("prepare", "take_cover", *close_in, "end_turn")
    if fight.anyone_fallen and (pick := answers.first("heal")):
        return pick
    if habits.wary and (fight.anyone_fled or fight.ours * 3 < fight.theirs):
        way_out = answers.first("flee_with", "flee")
        if way_out and not says(way_out, "leaves-fallen"):
            return way_out
    least = 2 if habits.wary else 1  # mutation points that are worth a backlash
    if fight.mutation_points >= least:
        powers = [pick for pick in answers.menu("mutations") if pick.details["points"] >= least]
        powers.sort(key=lambda pick: -pick.details["points"])
        for pick in powers:
            if not HURTFUL.isdisjoint(pick.facts):
                return pick
    if not fight.armed and (
        pick := answers.first("draw_attack", "ready", "pick_up", "take_weapon")
    ):
        return pick
    # The list begins with the nearest and weakest foe.
    top = answers.top()
    return top if top.verb in ATTACKS else answers.first("advance", "end_turn")


def defend(answers: Answers, view: ZoneView, habits: Habits) -> Pick | None:
    """Defend only against a blow that would break somebody, since it costs an attack."""
    take_it, guard = answers.picks
    harm = take_it.facts["deals"]
    standing = (member for member in view.vitals() if not member.broken)
    deadly = min(member.now[harm["attribute"]] for member in standing) <= harm["amount"]
    helps = habits.wary and deadly and figure(guard, "hit") < figure(take_it, "hit") * 0.7
    return guard if helps else take_it
