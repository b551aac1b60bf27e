"""Options as rows: what goes in which column, and where the highlight starts."""

import pytest

from zero_year.engine.choices import Option, Rash
from zero_year.engine.words import Fact, Name, named
from zero_year.text.narrator import narrator_for
from zero_year.text.option_rows import Row, rows_of, safe_default
from zero_year.text.tone import Tone
from zero_year.text.voice import voice_for

ANN, ROPE = Name(text="Ann"), named("item", "rope")
HARM = Fact("harm", dice=3, mean=10.5, out=0.5)


def rows(*options):
    return rows_of(voice_for("en"), narrator_for("klondike"), options)


def test_a_chance_and_a_time_go_to_their_columns_and_the_roller_to_the_notes():
    check = Fact("check", who=ANN, skill=named("skill", "stealth"), chance=0.42)
    (row,) = rows(Option("sneak", None, forecast=[check, Fact("takes", seconds=7200)]))
    assert row.cells == {"chance": "42%", "time": "2 h"}
    assert [note.text for note in row.notes] == ["Ann, Stealth"]


def test_prices_make_a_column_only_if_there_are_several():
    rope = Option("buy", None, item=ROPE, price=25)
    assert [(row.label, row.cells) for row in rows(rope, rope)] == [("Rope", {"price": "25"})] * 2
    assert [note.text for note in rows(rope)[0].notes] == ["for 25"]


def test_a_foes_chance_stays_out_of_the_partys_column():
    (row,) = rows(Option("take_it", None, forecast=[Fact("hit", chance=0.72)]))
    assert (row.cells, row.notes[0].text) == ({}, "hit 72%")


def test_harm_is_a_danger_unless_it_is_dealt_to_a_foe():
    strike = Option("strike", None, forecast=[HARM], target=ANN)
    swim = Option("run_through", None, forecast=[Fact("else", facts=(HARM,))])
    dangers = [row.danger for row in rows(strike, swim, Rash("anyway", None))]
    assert dangers == [Tone.PLAIN, Tone.GRAVE, Tone.GRAVE]


@pytest.mark.parametrize(
    ("dangers", "from_tone", "default"),
    [
        ("GRAVE BAD PLAIN", "BAD", 2),
        ("GRAVE BAD BAD", "BAD", 1),
        ("BAD BAD PLAIN", "BAD", 2),
        ("SLIGHT PLAIN", "SLIGHT", 1),
        ("SLIGHT PLAIN", "BAD", 0),
        ("SLIGHT SLIGHT PLAIN", "SLIGHT", 2),
        ("BAD BAD", "SLIGHT", 0),
    ],
)
def test_the_default_is_the_first_that_is_not_the_most_dangerous(dangers, from_tone, default):
    listed = [Row("", {}, [], Tone[danger], []) for danger in dangers.split()]
    assert safe_default(listed, from_tone=Tone[from_tone]) == default
