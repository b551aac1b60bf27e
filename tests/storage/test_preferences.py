"""The preferences file, as the game writes it and as people edit it."""

import pytest

from tests.campaigns.users import refusal
from zero_year.campaigns.files import read_toml
from zero_year.storage.preferences import Preferences, Seen, read_preferences, write_preferences

CHOSEN = Preferences("ru", "light", ascii=True, animation=False, hints=False, keys={"why": "y"})


@pytest.fixture
def file(tmp_path):
    (tmp_path / "Сохранения").mkdir()
    return tmp_path / "Сохранения" / "preferences.toml"


def test_with_no_file_the_defaults_hold(file):
    assert read_preferences(file.parent) == (Preferences(), [])


@pytest.mark.parametrize("preferences", [CHOSEN, Preferences()])
def test_they_are_kept_between_runs_and_through_notepad(file, preferences):
    write_preferences(file.parent, preferences)
    assert read_preferences(file.parent) == (preferences, [])
    file.write_text("# Мои настройки\n" + file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert read_preferences(file.parent) == (preferences, [])


def test_values_are_read_as_people_write_them(file):
    file.write_text('Theme = "Colour-blind"\nlanguage = ""')
    assert read_preferences(file.parent) == (Preferences(theme="colour_blind"), [])


def test_an_unknown_field_is_a_warning_and_survives_a_change(file):
    file.write_text('thme = "light"\nHints = true')
    (warning,) = read_preferences(file.parent)[1]
    assert warning.details["hint"].details["nearest"] == "theme"
    write_preferences(file.parent, CHOSEN)
    assert read_toml(file)["thme"] == "light"
    assert read_preferences(file.parent)[0] == CHOSEN


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"theme = ", "not valid TOML"),
        (b'theme = "pink"', "dark, light, colour_blind"),
        (b"keys = 3", "table of fields"),
        (b"format = 99", "format"),
        ("# Мои".encode("cp1251"), "Save it again as UTF-8"),
    ],
)
def test_a_broken_file_is_named_and_never_overwritten(file, data, cause):
    file.write_bytes(data)
    message = refusal(read_preferences, file.parent)
    assert str(file) in message
    assert cause in message
    assert refusal(write_preferences, file.parent, CHOSEN) == message
    assert file.read_bytes() == data


def test_what_has_been_seen_is_remembered(tmp_path):
    Seen(tmp_path).add("hint")
    assert "hint" in Seen(tmp_path)
    assert "other" not in Seen(tmp_path)
