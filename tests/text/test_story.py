"""The short log: what it sums, and what it must never lose."""

import re
from functools import cache

import pytest
from attrs import evolve

from zero_year.campaigns.start import make_setup, new_game
from zero_year.engine.dice import Dice
from zero_year.engine.events import Record, Tale
from zero_year.engine.words import Name, named
from zero_year.klondike.body.radiation import ArtifactGlows, Irradiated
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.text.log import blows, story
from zero_year.text.narrator import narrator_for
from zero_year.text.tone import Tone
from zero_year.text.voice import voice_for
from zero_year.zone.body.recovery import ConditionBegan
from zero_year.zone.body.rot import RotGained
from zero_year.zone.body.trauma import Died, TraumaSuffered
from zero_year.zone.checks.pool import PoolRolled
from zero_year.zone.land.scouting import StuntBought
from zero_year.zone.schema.enums import Attribute, Cause, Condition, Skill, Stunt
from zero_year.zone.story.experience import ExperienceGained

ANN, BOB = Name(text="Ann", gender="f"), Name(text="Bob", gender="m")
both_games = pytest.mark.parametrize("rulebook", ["zone", "klondike"])


def told(*events):
    records = [Record(0, event, ()) for event in events]
    return story(voice_for("en"), narrator_for("zone"), records)


@cache
def news_of(rulebook):
    """What followed each choice of several campaigns."""
    batches = []
    for seed, bot in enumerate(("careful", "reckless", "reckless", "random")):
        game = new_game(make_setup(rulebook, str(seed)))
        player = make_bot(rulebook, bot, habits_of(bot, {}), Dice(str(seed)))
        for _ in range(250):
            if game.question:
                game.choose(player.choose(game.question, game.view))
                batches.append(game.news)
    return batches


def hurt(who, amount, left):
    return TraumaSuffered(who, Attribute.STRENGTH, amount, left, Cause.ROT)


def test_five_points_of_experience_are_one_line():
    (line,) = told(*[ExperienceGained((ANN, BOB), 1)] * 5)
    assert line.text == "Ann and Bob gain 5 experience each."


def test_harm_is_graver_the_less_it_leaves():
    tones = [told(hurt(ANN, 1, left))[-1].tone for left in (3, 1, 0)]
    assert tones == [Tone.SLIGHT, Tone.BAD, Tone.GRAVE]


def test_no_sum_reaches_back_across_a_death():
    lines = told(hurt(ANN, 1, 2), Died(BOB, Cause.ROT), hurt(ANN, 1, 1))
    assert [line.must_read for line in lines] == [False, True, False]


def test_a_death_is_marked_and_mere_harm_is_not():
    assert [line.death for line in told(hurt(ANN, 1, 0), Died(ANN, Cause.ROT))] == [False, True]


def test_a_condition_is_told_once_for_all_who_have_it():
    began = [ConditionBegan((who,), kind) for who in (ANN, BOB) for kind in list(Condition)[:2]]
    assert [line.text.startswith("Ann and Bob are") for line in told(*began)] == [True, True]


def test_a_scouts_stunts_are_one_line():
    (line,) = told(*map(StuntBought, (Stunt.FOOD, Stunt.HASTE, Stunt.FOOD)))
    assert line.text == "The party spends 3 extra successes to find food and search faster."


def test_healing_a_companion_is_no_blow():
    roll = next(r.event for n in news_of("zone") for r in n if isinstance(r.event, PoolRolled))
    for skill, is_blow in ((Skill.FIGHT, True), (Skill.HEAL, False)):
        aimed = evolve(roll, who=ANN, against=BOB, skill=skill, successes=1)
        assert bool(list(blows(narrator_for("zone"), [Record(0, aimed, ())]))) == is_blow
        assert ("hits" in told(aimed)[0].text) == is_blow


def test_a_whole_partys_rot_is_one_line_that_names_each():
    ticks = [n for n in news_of("zone") if sum(isinstance(r.event, RotGained) for r in n) > 3]
    ticks = [news for news in ticks if not any(isinstance(r.event, Tale) for r in news)]
    assert len(ticks) > 3
    for news in ticks:
        lines = story(voice_for("en"), narrator_for("zone"), news)
        (rot,) = (line.text for line in lines if line.text.startswith("Rot: "))
        gainers = {record.event.who for record in news if isinstance(record.event, RotGained)}
        assert all(voice_for("en").name(who) in rot for who in gainers)


def test_a_marchs_radiation_is_told_as_each_ones_total():
    voice, marches = voice_for("en"), 0
    for news in news_of("klondike"):
        events = [record.event for record in news]
        doses = [event for event in events if isinstance(event, Irradiated)]
        if len(doses) > 2 and not any(isinstance(e, Tale | ArtifactGlows) for e in events):
            lines = story(voice, narrator_for("klondike"), news)
            (line,) = (line.text for line in lines if line.text.startswith("Radiation"))
            who = doses[0].who[0]
            total = sum(dict(zip(e.who, e.gains, strict=True)).get(who, 0) for e in doses)
            said = re.search(rf"{voice.name(who)}[^+]*\+([\d,]+\d|\d)", line)[1]
            assert int(said.replace(",", "")) == total
            marches += 1
    assert marches > 5


@both_games
@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_story_is_shorter_has_no_faces_and_keeps_every_tale(rulebook, language):
    voice, narrator, short, long = voice_for(language), narrator_for(rulebook), 0, 0
    for news in news_of(rulebook):
        lines = story(voice, narrator, news)
        text = " ".join(line.text for line in lines if line.must_read)
        tales = [record.event for record in news if isinstance(record.event, Tale)]
        assert all(voice.event(tale, "brief").rstrip(".!") in text for tale in tales)
        assert [line.text for line in lines if re.search(r"\[\d\]|log-|event-", line.text)] == []
        if len(news) >= 10:  # more than the log could show
            short, long = short + len(lines), long + len(news)
    assert short < 0.7 * long


@both_games
def test_the_blows_of_a_fight_add_up_to_its_wounds(rulebook):
    narrator, kinds = narrator_for(rulebook), set()
    for news in news_of(rulebook):
        struck = list(blows(narrator, news))
        wounds = [record.event.amount for record in news if narrator.is_wound(record.event)]
        assert sum(blow.harm for blow in struck) == sum(wounds)
        kinds |= {(bool(blow.harm), blow.missed, blow.fells) for blow in struck}
    assert kinds >= {(True, False, False), (False, True, False), (False, False, True)}


def test_a_description_is_found_by_a_name_or_is_empty():
    voice = voice_for("en")
    assert voice.about(named("creature", "ghoul")) == voice.say("about-creature-ghoul")
    assert voice.about(ANN) == ""
