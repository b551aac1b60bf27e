"""What a creature of each tactic does with its turn, beside one that simply rushes."""

from tests.zone.staging import Stage, creature, person
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.fight.maneuvers import Maneuvered


def facing(tactic, *party, gap, settings=None, foe_first=True, **fields):
    """A fight with one creature, `gap` range steps away. Attacks miss unless dice are set."""
    stage = Stage(*party, settings=settings, creatures={"foe": creature(tactic=tactic, **fields)})
    stage.foe = stage.fight("foe", gap=gap, foe_first=foe_first)
    return stage


def deeds(stage, *keys):
    """Make these choices. Returns the creature's maneuvers and the skills it rolled, in order."""
    stage.play(*keys)
    events = [record.event for record in stage.game.log]
    return [
        event.maneuver if isinstance(event, Maneuvered) else event.skill
        for event in events
        if isinstance(event, Maneuvered | PoolRolled) and event.who.key == "creature-foe"
    ]


def test_a_rusher_closes_in_and_a_rooted_creature_waits():
    assert deeds(facing("rush", gap=1)) == ["advance", "fight"]
    assert deeds(facing("rooted", gap=1)) == []


def test_a_rooted_creature_attacks_only_what_is_in_its_reach():
    assert deeds(facing("rooted", gap=1, carries="pistol")) == ["shoot"]
    assert deeds(facing("rooted", gap=2, carries="pistol")) == []


def test_a_pressed_gunman_steps_back_to_shoot_but_a_rooted_one_uses_its_fists():
    assert deeds(facing("rush", gap=0, carries="rifle")) == ["fall_back", "shoot"]
    assert deeds(facing("rooted", gap=0, carries="rifle")) == ["fight"]


def test_a_sniper_takes_cover_and_from_then_on_aims():
    sniper = deeds(facing("snipe", gap=2, carries="rifle"), "end_turn")
    assert sniper == ["take_cover", "shoot", "aim", "shoot"]
    assert deeds(facing("rush", gap=2, carries="rifle"), "end_turn") == ["shoot", "shoot"]


def test_a_sniper_on_open_ground_aims_at_once_and_gains_a_die():
    bare = {"zone.fights.cover_chance": "0"}
    sniper, rusher = (facing(t, gap=1, carries="rifle", settings=bare) for t in ("snipe", "rush"))
    assert (deeds(sniper), deeds(rusher)) == (["aim", "shoot"], ["shoot"])
    assert len(sniper.last(PoolRolled).dice.skill) == len(rusher.last(PoolRolled).dice.skill) + 1


def test_a_sniper_that_had_to_move_shoots_without_cover_or_aim():
    assert deeds(facing("snipe", gap=1, carries="pistol")) == ["take_cover", "shoot"]
    assert deeds(facing("snipe", gap=2, carries="pistol")) == ["advance", "shoot"]


def test_a_skirmisher_strikes_and_steps_back():
    assert deeds(facing("skirmish", gap=0)) == ["fight", "fall_back"]
    assert deeds(facing("rush", gap=0)) == ["fight"]


def test_a_skirmisher_that_has_felled_one_does_not_run_at_the_next():
    def after_felling(tactic):
        stage = facing(tactic, person(), person(), gap=0, attack={"damage": 4})
        stage.fighter(stage.people[1]).lane = 2
        stage.dice.successes(1, stage.foe)
        return deeds(stage)

    assert after_felling("skirmish") == ["fight"]
    assert after_felling("rush") == ["fight", "advance"]


def test_a_guard_parries_a_blow_that_a_rusher_takes():
    def damage_to(tactic):
        stage = facing(tactic, person("club"), gap=0, foe_first=False)
        stage.dice.successes(1, stage.hero)
        stage.dice.successes(1, stage.foe)
        stage.play(f"strike:{stage.foe}")
        return stage.body(stage.foe).full["strength"] - stage.now(stage.foe)[0]

    assert (damage_to("guard"), damage_to("rush")) == (0, 2)


def test_a_guard_that_has_struck_does_not_give_up_its_next_blow_to_parry():
    struck, fresh = (facing("guard", person("club"), gap=0, foe_first=f) for f in (True, False))
    assert deeds(struck, f"strike:{struck.foe}") == ["fight", "fight"]
    assert deeds(fresh, f"strike:{fresh.foe}") == []
