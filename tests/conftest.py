import sys
from io import BytesIO, TextIOWrapper

import pytest

from zero_year.cli.main import main
from zero_year.engine.memory import collect_seldom

REFUSED = "refused"

collect_seldom()  # as the game itself does


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, in an empty folder. Returns its output, or its refusal."""
    monkeypatch.setenv("ZERO_YEAR_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("LANG", "C")
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0, lines=b""):
        monkeypatch.setattr(sys, "argv", ["zero-year", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", TextIOWrapper(BytesIO(lines)))
        with pytest.raises(SystemExit) as ended:
            main()
        if status == REFUSED:
            assert isinstance(ended.value.code, str)
            return ended.value.code
        assert (ended.value.code or 0) == status
        return capsys.readouterr().out

    return run
