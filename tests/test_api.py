"""The Python API, used as its page in the docs says."""

import re
import runpy
from pathlib import Path

import pytest

import zero_year

DOCS = Path(__file__).parents[1] / "docs"
both = pytest.mark.parametrize("rulebook", ["zone", "klondike"])


def test_the_api_is_these_names_and_the_docs_cover_each():
    names = ["Choice", "Event", "Game", "Refused", "Status", "__version__", "start"]
    assert zero_year.__all__ == names
    page = (DOCS / "api.md").read_text("utf-8")
    for name in [*names, *(name for name in vars(zero_year.Game) if name[0] != "_")]:
        assert re.search(rf"`(game\.)?{name}\b", page), name
    assert all(getattr(zero_year, name) for name in names)
    assert not hasattr(zero_year, "Setup")


def test_the_example_bot_plays_its_ten_trips(capsys):
    runpy.run_path(str(DOCS / "examples" / "gambler.py"))
    endings = dict(line.split() for line in capsys.readouterr().out.splitlines())
    assert endings.keys() <= {"achieved", "returned", "lost"}
    assert sum(map(int, endings.values())) == 10


def test_the_example_on_the_page_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (DOCS / "api.md").read_text("utf-8"), re.S)[1], {})
    assert len(capsys.readouterr().out.splitlines()) > 10


@both
def test_every_listed_choice_has_words_and_the_advice_is_among_them(rulebook):
    game, events = zero_year.start(rulebook, seed="api", mode="single", language="ru"), []
    for _ in range(25):
        choices = game.choices()
        assert re.search("[а-я]", game.question)
        assert all(choice.text and 0 <= (choice.chance or 0) <= 1 for choice in choices)
        assert game.advice() in [choice.key for choice in choices]
        events += game.choose(game.advice())
        if game.ending:
            break
    assert any(rule.startswith(rulebook) for event in events for rule in event.rules)
    assert [event.second for event in events] == sorted(event.second for event in events)


@both
def test_looking_and_refused_keys_leave_the_game_as_it_was(rulebook):
    def curious(game):
        game.advice(), game.advice(), game.status()
        with pytest.raises(zero_year.Refused, match="fly"):
            game.choose("fly")

    one, other = (zero_year.start(rulebook, seed="api", mode="single") for _ in range(2))
    assert one.play(curious) == other.play(lambda game: None) is not None
    assert one.status() == other.status()
    assert (one.question, one.topic, one.advice(), one.choices()) == (None, None, None, [])


def test_play_stops_at_its_limit():
    asked = []
    assert zero_year.start("zone", seed="api").play(asked.append, limit=3) is None
    assert len(asked) == 3


def test_a_choice_that_takes_text_keeps_it_as_text():
    game = zero_year.start("zone", seed="api")
    game.choose("recruits/make_recruit")
    typed = [choice for choice in game.choices() if choice.takes_text]
    game.choose(typed[0].key, text="a/b={ $x }")
    assert any("a/b={ $x }" in choice.text for choice in game.choices())


def test_files_and_settings_are_those_of_the_command_line():
    game = zero_year.start(
        "zone", expedition=DOCS / "examples" / "saturday.toml", settings={"zone.rot_roll": "one"}
    )
    assert game.play(lambda game: None) in ("achieved", "returned", "lost")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rulebook": "zoen"}, "zoen"),
        ({"rulebook": "zone", "mode": "easy"}, "easy"),
        ({"rulebook": "zone", "language": "de"}, "de"),
        ({"rulebook": "zone", "party": "nobody.toml"}, "nobody.toml"),
        ({"rulebook": "zone", "settings": {"zone.rot_rol": "one"}}, "zone.rot_roll"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(zero_year.Refused, match=cause):
        zero_year.start(**arguments)


def test_a_choice_may_stand_for_its_key_and_one_pack_for_a_list():
    pack = Path(__file__).parents[1] / "docs" / "examples" / "flood-year.toml"
    games = [zero_year.start("zone", seed=1, packs=one) for one in (pack, str(pack), [pack])]
    for game in games:
        game.play(lambda game: game.choices()[0], limit=5)
    assert games[0].status() == games[1].status() == games[2].status()
    assert games[0].status().away


@pytest.mark.parametrize("name", ["mode", "settings", "party", "expedition", "packs", "language"])
@pytest.mark.parametrize("value", [3.5, [3], {3: 3}])
def test_an_argument_of_the_wrong_type_is_refused(name, value):
    with pytest.raises(zero_year.Refused, match=name):
        zero_year.start("zone", **{name: value})


def test_a_key_a_bot_or_a_rulebook_of_the_wrong_type_is_refused():
    game = zero_year.start("zone")
    for wrong in (game.choose, game.play, zero_year.start, lambda n: game.choose("x", text=n)):
        with pytest.raises(zero_year.Refused, match="not int"):
            wrong(3)
