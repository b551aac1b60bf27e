from zero_year.engine.stored import stored, stored_in, tag_of
from zero_year.expedition.components import Item


def test_a_stored_class_and_its_instances_carry_the_tag():
    @stored("note")
    class Note:
        text: str

    assert tag_of(Note) == tag_of(Note("a")) == "note"


def test_every_tag_in_the_rules_names_one_class():
    classes = stored_in("zero_year.expedition", "zero_year.zone")
    assert classes["item"] is Item
    assert all(tag_of(cls) == tag for tag, cls in classes.items())
