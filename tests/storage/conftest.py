import gc
import io
import signal
import sys

import pytest

from zero_year.cli.main import main


@pytest.fixture
def plain(tmp_path, monkeypatch, capsys):
    """Runs `zero-year ... --plain` in this process. Returns its output, and its last word."""
    monkeypatch.setattr(gc, "set_threshold", lambda _: None)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def plain(*arguments, lines=""):
        options = ("--plain", "--lang", "en", "--saves", str(tmp_path))
        monkeypatch.setattr(sys, "argv", ["zero-year", *arguments, *options])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
        with pytest.raises(SystemExit) as ended:
            main()
        return "".join(capsys.readouterr()), ended.value.code or ""

    return plain
