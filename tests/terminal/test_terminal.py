"""What only a terminal can do to a game: raw keys, a resize, a hang-up, a kill."""

import re
import signal

from tests.storage.situations import after_dice, both_campaigns, on_the_map, save_at
from zero_year.storage.saves import SavedGame, read_save

IN_A_GAME = "v sheets"
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:[349][0-8]|10[0-7])[;m]")


@both_campaigns
def test_raw_keys_a_resize_and_a_request_to_end(start, tmp_path, rulebook):
    path = save_at(tmp_path, rulebook, on_the_map)
    made, terminal = len(read_save(path).choices), start("resume", TERM="xterm")
    terminal.shows("arrows walk")
    on_map = terminal.screen
    # Escape twice, keypad 5 in three spellings, Escape run into a letter, and the tail of a PgDn.
    for keys in ("\x1b\x1b", "\x1b[E", "\x1bOE", "5", "\x1be", "[6~"):
        terminal.send(keys)
    # On a busy machine the next key may come in the same burst, and be dropped with it.
    terminal.until(lambda: "arrows look" in terminal.screen or terminal.send("x"))
    terminal.send("\x1b")
    terminal.shows(on_map)
    terminal.send("м")  # v, in the Russian layout
    terminal.shows("← → page")
    dialog = terminal.screen
    terminal.resize(40, 10)
    terminal.shows("too small")
    terminal.send("\r")
    terminal.resize(80, 24)
    terminal.shows(dialog)
    terminal.send("\n")  # keypad Enter
    terminal.shows(on_map)
    assert len(read_save(path).choices) == made

    terminal.send("\x1b[6~")
    terminal.until(lambda: len(read_save(path).choices) > made)
    assert read_save(path).choices[made].startswith("walk/step:se ")
    assert COLOUR.search(terminal.output)
    assert "38;" not in terminal.output  # 16 colours

    terminal.process.terminate()
    assert terminal.ends() == 128 + signal.SIGTERM
    assert terminal.restored


@both_campaigns
def test_a_closed_window_or_a_kill_leaves_the_same_prompt_and_dice(start, tmp_path, rulebook):
    path = save_at(tmp_path, rulebook, after_dice)
    (tmp_path / "preferences.toml").write_text("hints = false\nanimation = false")
    saved, first = path.read_bytes(), start("resume")
    first.shows(IN_A_GAME)
    prompt = first.screen
    assert first.close_window() == -signal.SIGHUP
    second = start("resume")
    second.shows(prompt)
    second.process.kill()
    second.ends()
    SavedGame.open(path).close()
    assert path.read_bytes() == saved


def test_the_game_ends_with_a_window_that_sends_no_hang_up(start):
    terminal = start(controlling=False, NO_COLOR="1")
    terminal.shows("Preferences")
    assert not COLOUR.search(terminal.output)
    assert terminal.close_window() == 1


def test_an_empty_no_color_leaves_the_colours_on(start):
    terminal = start(NO_COLOR="")
    terminal.shows("Preferences")
    assert COLOUR.search(terminal.output)


@both_campaigns
def test_an_error_restores_the_terminal_and_leaves_a_report(start, tmp_path, rulebook):
    path = save_at(tmp_path, rulebook, after_dice)
    broken = {  # one in the rules, and one in a screen
        "zone": "from zero_year.storage.recording import Recording as R; import sys\n"
        "choose, screen = R.choose, 'zero_year.tui.screens.play'\n"
        "R.choose = lambda *a: 1 / 0 if screen in sys.modules else choose(*a)",
        "klondike": "from zero_year.tui.screens.play import Play; Play.press = lambda *_: 1 / 0",
    }
    saved, terminal = path.read_bytes(), start("resume", prelude=broken[rulebook])
    terminal.shows(IN_A_GAME)
    terminal.send("\r")
    assert terminal.ends() == 1
    (report,) = tmp_path.glob("error-*.txt")
    assert terminal.restored
    assert str(report) in terminal.output
    assert "Traceback" not in terminal.output
    assert f"\nseed: {read_save(path).setup.seed}\n" in report.read_text("utf-8")
    assert "ZeroDivisionError" in report.read_text("utf-8")
    assert path.read_bytes() == saved


def test_preferences_are_kept_between_runs(start):
    first = start()
    first.shows("Preferences")
    up, down, end = "\x1b[A", "\x1b[B", "\x1b[F"
    first.send(f"{end}{up}{up}\r\r{down}\r{down}\r{down}\r{down}{down}\r\r;\r")
    first.shows(";  Attack")
    first.send("\x1b")
    first.shows("Preferences")
    first.send(f"{end}{up}\r\x03")
    assert first.ends() == 0
    assert first.restored

    second = start()
    second.shows("English")
    second.send(f"{end}{up}\r{up}\r")
    for line in ("Theme: light", "ASCII only: on", "Animation: off", "hints: off"):
        second.shows(line)
    second.send(f"{end}{up}\r")
    second.shows(";  Attack")
    assert second.screen.isascii()


def test_a_byte_that_is_not_utf8_is_dropped(start):
    terminal = start("new", "zone", "--seed", "1")
    terminal.shows("At the Ark")
    terminal.send(b"\xe9")
    terminal.send("?")
    terminal.until(lambda: "At the Ark" not in terminal.screen)
    assert terminal.process.poll() is None
