import pytest

from zero_year.engine.choices import Option
from zero_year.engine.option_table import OptionTable, menu


def row(verbs):
    def make(log):
        log.append(verbs)
        return [Option(verb, lambda verb=verb: log.append(f"did {verb}")) for verb in verbs.split()]

    return verbs, make


_, sing = row("sing")
MEAL = OptionTable(("fast", lambda _: ()), row("eat drink"), row("nap"), menu("more", sing))


def test_asking_for_a_verb_makes_only_the_row_that_has_it():
    log = []
    options = next(MEAL.decide("meal", log)).options
    assert log == []
    assert [option.verb for option in options.with_verb("nap")] == ["nap"]
    assert options.with_verb("fly") == []
    assert log == ["nap"]


def test_the_top_option_skips_empty_rows_and_makes_no_later_one():
    log = []
    assert next(MEAL.decide("meal", log)).options.top().verb == "eat"
    assert log == ["eat drink"]


def test_a_listing_keeps_the_order_of_the_rows_and_is_made_once():
    log = []
    question = next(MEAL.decide("meal", log))
    assert [option.verb for option in question.options] == ["eat", "drink", "nap", "more"]
    assert question.answers() == ["eat", "drink", "nap", "more/sing"]
    assert log == ["eat drink", "nap", "sing"]


def test_the_chosen_deed_is_done():
    log = []
    action = MEAL.decide("meal", log)
    chosen = next(action).find("drink")
    with pytest.raises(StopIteration):
        action.send(chosen.value)
    assert log[-1] == "did drink"


def test_a_row_cannot_offer_a_verb_that_it_has_not_declared():
    with pytest.raises(AssertionError, match="never find"):
        OptionTable(("nap", sing)).listed([])
