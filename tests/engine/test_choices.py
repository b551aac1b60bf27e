import pytest

from zero_year.engine.choices import Menu, Option, Question, ask, offered


@pytest.fixture
def question():
    inner = Menu("item", lambda: [Option("give", "given", 7, "left")], 3)
    return Question(
        "topic", [Option("rest", 1), Menu("pack", lambda: [inner]), Menu("no", list)], {}
    )


def test_a_key_is_the_verb_and_ids_under_the_path_of_its_menus(question):
    assert question.answers() == ["rest", "pack/item:3/give:7:left"]
    assert question.find("pack/item:3/give:7:left").value == "given"


@pytest.mark.parametrize(
    "key", ["", "1", "pack", "pack/", "pack/item:3", "rest/rest", "give:7:left"]
)
def test_anything_but_the_whole_key_of_an_answer_finds_nothing(question, key):
    assert question.find(key) is None


def test_an_empty_menu_is_not_offered(question):
    assert [option.key for option in offered(question.options)] == ["rest", "pack"]


def test_a_question_with_one_answer_is_not_asked():
    with pytest.raises(StopIteration) as answered:
        next(ask("topic", [Option("only", 42)]))
    assert answered.value.value == 42


def test_a_forecast_is_computed_only_when_it_is_asked_for():
    calls = []
    option = Option("go", None, forecast=lambda: calls.append(1) or ["fact"])
    Question("topic", [option], {}).answers()
    assert calls == []
    assert option.forecast() == ["fact"]
