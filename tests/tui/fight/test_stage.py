"""The stage of a fight: where figures stand, and how blows are shown."""

from itertools import combinations
from random import Random

import pytest

from zero_year.engine.words import Name
from zero_year.text.log import Blow
from zero_year.text.voice import voice_for
from zero_year.tui.fight.field import Field, Figure, creature, mirrored, person
from zero_year.tui.fight.ranks import form_ranks
from zero_year.tui.fight.replay import FRAMES, MOST_MOVING, Replay
from zero_year.tui.fight.stage import Stage
from zero_year.tui.render.painting import blank, console_strips


def figure(number, label, *, ours, lane=0):
    looks = person(0) if ours else creature(None, "w")
    return Figure(number, Name(text=label), label, "w", looks, ours, lane, 1, 3, 3, False, [], [])


def field(*figures):
    return Field(list(figures), 1, 1, None, ".", (90, 160, 85), [[]] * 4)


ANN, WOLF = figure(1, "Ann", ours=True), figure(2, "Wolf", ours=False, lane=2)
KILL = [Blow(ANN.name, WOLF.name, 3), Blow(None, WOLF.name, fells=True)]


def drawn(replay):
    console = blank(48, 11)
    Stage(console, voice_for("en"), replay.field, replay).draw(12 * 3600, None)
    return [line.text for line in console_strips(console)]


def column_of(text, lines):
    return next(line.index(text) for line in lines if text in line)


def after(blows, now, *, moving):
    replay = Replay()
    replay.follow(field(ANN, WOLF), [], moving=moving)
    replay.follow(now, blows, moving=moving)
    return replay


@pytest.mark.parametrize("size", [(48, 11), (48, 8), (68, 15), (76, 31)])
def test_no_two_of_a_crowd_stand_on_each_other_or_off_the_stage(size):
    random, (width, height) = Random(1), size
    for _ in range(150):
        figures = [
            figure(n, f"{'x' * random.randint(2, 20)} {n}", ours=n < 5, lane=random.randrange(4))
            for n in range(random.randint(2, 12))
        ]
        ranks = form_ranks(field(*figures), width, height - 1)
        spots = ranks.spots.values()
        assert len(spots) == len(figures)
        assert all(0 <= spot.x < width and 0 < spot.feet < height - 2 for spot in spots)
        for one, other in combinations(spots, 2):
            apart = 2 * abs(one.x - other.x) >= one.width + other.width - 1
            assert apart or abs(one.feet - other.feet) >= ranks.shape.slot


def test_a_figure_turns_to_face_the_other_way():
    assert mirrored("<o_/\n(╭") == "\\_o>\n  ╮)"


def test_a_hit_and_a_miss_are_marked_on_their_targets():
    blows = [Blow(ANN.name, WOLF.name, 2), Blow(WOLF.name, ANN.name, missed=True)]
    lines = drawn(after(blows, field(ANN, WOLF), moving=False))
    assert abs(column_of("−2", lines) - column_of("Wolf", lines)) < 5
    assert abs(column_of("miss", lines) - column_of("Ann", lines)) < 5


def test_a_blow_flies_then_lands_and_only_then_does_its_target_fall():
    replay, seen = after(KILL, field(ANN), moving=True), []
    while replay.moving:
        text = "\n".join(drawn(replay))
        seen.append(("►" in text, "−3" in text, WOLF.looks.fallen in text))
        replay.advance()
    assert seen[0] == (True, False, False)
    assert seen[FRAMES - 1] == (False, True, False)
    assert seen[-1] == (False, True, True)


def test_a_fight_that_has_ended_is_shown_only_while_its_last_blow_moves():
    replay = after(KILL, None, moving=True)
    assert replay.field
    replay.finish()
    assert replay.field is None
    assert after(KILL, None, moving=False).field is None


def test_the_dead_of_one_fight_do_not_lie_in_the_next():
    rat = figure(3, "Rat", ours=False, lane=2)
    assert after(KILL, field(ANN, rat), moving=True).field.figures == [ANN, rat]


def test_harm_that_follows_a_question_moves_with_its_attacker():
    replay = after([Blow(ANN.name, WOLF.name, pending=True)], field(ANN, WOLF), moving=True)
    assert not replay.moving
    replay.follow(field(ANN, WOLF), [Blow(None, WOLF.name, 2)], moving=True)
    assert replay.under_way() == (Blow(ANN.name, WOLF.name, 2), 0)


def test_only_the_last_blows_of_many_move():
    replay, frames = after([Blow(ANN.name, WOLF.name, 1)] * 20, field(ANN, WOLF), moving=True), 0
    while replay.moving:
        replay.advance()
        frames += 1
    assert frames == FRAMES * MOST_MOVING
    assert "−20" in "".join(drawn(replay))
