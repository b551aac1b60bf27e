import pytest
from attrs import field, frozen
from attrs.validators import ge

from zero_year.engine.reading import strict_converter, structure
from zero_year.engine.words import Mistake


@frozen
class Entry:
    count: int = field(validator=ge(1))
    hard: bool = False


def test_a_table_that_fits_becomes_its_class():
    assert structure(strict_converter(), {"count": 2}, Entry) == Entry(2)


@pytest.mark.parametrize(
    ("raw", "culprit"),
    [
        ({}, "count"),
        ({"count": 2.5}, "count"),
        ({"count": "2"}, "count"),
        ({"count": True}, "count"),
        ({"count": 0}, "count"),
        ({"count": 1, "hard": "no"}, "hard"),
        ({"count": 1, "hrad": True}, "hrad"),
    ],
)
def test_what_does_not_fit_is_a_mistake_that_names_the_field(raw, culprit):
    with pytest.raises(Mistake) as refused:
        structure(strict_converter(), raw, Entry)
    assert culprit in refused.value.details["problems"]
