"""How the Zone's bot fights."""

from zero_year.pacing.answers import Answers, Pick, figure, says, topics
from zero_year.pacing.habits import Habits
from zero_year.pacing.zone import tricks
from zero_year.zone.view.party_view import ZoneView

ATTACKS = ("strike", "charge", "draw_attack", "aim_shoot", "prepare_shoot", "shoot")
COUNTERS = ("trip", "call_shot", "steady", "feint", "drown_out", "guard_pack", "cut_off")
FOILING = {"maul": 4, "aim": 4, "dread": 3.5, "guard": 1.5, "howl": 3, "snatch": 1.5, "bolt": 3}
HURTFUL = topics("effect-harm", "effect-stun", "effect-knock_down")


def take_turn(answers: Answers, view: ZoneView, habits: Habits) -> Pick | None:
    if not answers.details["action"]:
        close_in = ["advance"] if not habits.wary and view.fight_summary().gap > 1 else []
        return answers.first("prepare", "take_cover", *close_in, "end_turn")
    fight = view.fight_summary()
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
    if fight_on := answers.first("fight_on"):
        return (
            tricks.in_a_fight(answers, view, fight.theirs)
            or _best_deed(answers, top, fight.theirs)
            or fight_on
        )
    return top if top.verb in ATTACKS else answers.first("prepare", "advance", "end_turn")


def _best_deed(answers: Answers, top: Pick, theirs: int) -> Pick | None:
    """A counter or a use of the ground, if it beats the attack. Each is weighed as damage."""
    attack = (
        figure(top, "hit") * (figure(top, "deals", "amount") + 0.4) if top.verb in ATTACKS else 0
    )
    best, most = None, attack
    for pick in answers.all("use_ground", *COUNTERS):
        if foils := pick.fact("foils"):
            worth = FOILING[foils["intent"]] * foils["count"] * (1.3 if theirs > 8 else 0.7)
        else:
            each = figure(pick, "effect-harm", "amount") + figure(pick, "effect-stun", "amount")
            worth = (each + figure(pick, "effect-shield", "amount") / 8) * figure(
                pick, "strikes", "count"
            )
        if (worth := worth * figure(pick, "chance", default=1)) > most:
            best, most = pick, worth
    return best


def defend(answers: Answers, view: ZoneView, habits: Habits) -> Pick | None:
    """Defend only against a blow that would break somebody, since it costs an attack."""
    take_it, guard = answers.picks
    harm = take_it.facts["deals"]
    standing = (member for member in view.vitals() if not member.broken)
    deadly = min(member.now[harm["attribute"]] for member in standing) <= harm["amount"]
    helps = habits.wary and deadly and figure(guard, "hit") < figure(take_it, "hit") * 0.7
    return guard if helps else take_it
