"""Files as people save them, and the limits on them."""

import pytest

from tests.campaigns.users import EXAMPLES, refusal
from zero_year.campaigns.files import DEEPEST, LARGEST_FILE_KB, read_toml
from zero_year.campaigns.packs.reading import MOST_FILES, read_pack


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.name)
def test_a_file_from_notepad_reads_as_a_clean_one(tmp_path, example):
    path = tmp_path / "Мой отряд.toml"
    path.write_text(example.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert read_toml(path) == read_toml(example)


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "koi8-r"])
def test_another_encoding_is_told_to_become_utf8(tmp_path, encoding):
    path = tmp_path / "party.toml"
    path.write_text('name = "Весна"\n', encoding)
    assert refusal(read_toml, path) == f"{path} is not in UTF-8. Save it again as UTF-8."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("a = 1\nb = \n", "line 2", id="syntax"),
        pytest.param("#" * (LARGEST_FILE_KB * 1024 + 1), f"{LARGEST_FILE_KB:,} KB", id="size"),
        pytest.param("a = " + "[" * 20 + "]" * 20, f"{DEEPEST} levels", id="deep"),
        pytest.param("a = " + "[" * 100_000, f"{DEEPEST} levels", id="bottomless"),
        pytest.param("a." * 400_000 + "a = 1", f"{DEEPEST} levels", id="dotted"),
        pytest.param("[" + "\"a\" . 'b'." * 90_000 + "a]", f"{DEEPEST} levels", id="quoted"),
        pytest.param("a = 0x" + "f" * 9000, "too large", id="number"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(tmp_path, text, cause):
    path = tmp_path / "x.toml"
    path.write_text(text)
    message = refusal(read_toml, path)
    assert str(path) in message
    assert cause in message


def test_what_a_save_could_not_hold_becomes_text(tmp_path):
    (tmp_path / "x.toml").write_text("day = 2001-02-03\nodd = [nan, inf, 0.5]")
    assert read_toml(tmp_path / "x.toml") == {"day": "2001-02-03", "odd": ["nan", "inf", 0.5]}


def test_a_folder_is_read_in_the_order_of_names_without_its_litter(tmp_path):
    for name in ("b.toml", "a.TOML"):
        (tmp_path / name).write_text("[zone]")
    for name in ("._a.toml", "notes.txt"):
        (tmp_path / name).write_bytes(b"\xff")
    assert [file["file"] for file in read_pack(tmp_path)] == ["a.TOML", "b.toml"]


@pytest.mark.parametrize(("files", "size"), [(0, 0), (MOST_FILES + 1, 1), (2, 600_000)])
def test_a_folder_with_nothing_or_too_much_is_refused(tmp_path, files, size):
    for number in range(files):
        (tmp_path / f"{number}.toml").write_text("#" * size)
    assert f"1 to {MOST_FILES} TOML files" in refusal(read_pack, tmp_path)


def test_an_empty_or_absent_pack_is_refused(tmp_path):
    assert "Cannot read" in refusal(read_pack, tmp_path / "x.toml")
    (tmp_path / "x.toml").touch()
    assert "is empty" in refusal(read_pack, tmp_path / "x.toml")
