"""A bot may find a fact or an option absent, but may not ask for one that does not exist."""

import pytest

from zero_year.engine.choices import Option
from zero_year.engine.words import Fact
from zero_year.pacing.answers import Answers, figure, says, topics
from zero_year.pacing.scenes import by_effect

PUSH = Option("push", True, forecast=[Fact("push-success", chance=0.5)])


def test_a_real_fact_or_option_may_be_absent():
    assert figure(PUSH, "push-success") == 0.5
    assert (figure(PUSH, "push-broken"), says(PUSH, "push-broken")) == (0, False)
    assert Answers([PUSH]).first("accept") is None


@pytest.mark.parametrize(
    "ask",
    [
        lambda: figure(PUSH, "renamed"),
        lambda: says(PUSH, "renamed"),
        lambda: topics("hit", "renamed"),
        lambda: by_effect({"harm": -3, "renamed": 1}),
        lambda: Answers([PUSH]).first("renamed"),
        lambda: Answers([PUSH]).all("push", "renamed"),
        lambda: Answers([PUSH]).menu("renamed"),
    ],
)
def test_one_that_does_not_exist_is_an_error(ask):
    with pytest.raises(LookupError, match="renamed"):
        ask()
