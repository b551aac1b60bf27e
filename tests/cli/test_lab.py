"""`simulate` and `watch`, as a game master runs them."""

import csv
import json
import re
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from errno import EACCES
from pathlib import Path
from unittest.mock import Mock

import pytest
from distributed import LocalCluster

from tests.conftest import REFUSED
from zero_year.pacing import runner
from zero_year.pacing.request import Request
from zero_year.pacing.study import Case
from zero_year.storage.saves import replace_file

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
QUICK = ("--runs", "3", "--jobs", "1")


def rows(path):
    return list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines()))


def test_sweeps_and_bots_multiply_and_equal_runs_print_equal_bytes(run):
    asked = ("simulate", "zone", "--runs", 2, "--json", "--bot", "careful", "--bot", "reckless")
    asked += ("--sweep", "zone.rot_roll=held,one")
    printed = run(*asked, "--jobs", 1)
    assert printed == run(*asked, "--jobs", 2)
    cases = json.loads(printed)["cases"]
    assert [(case["bot"], case["settings"]["zone.rot_roll"]) for case in cases] == [
        (bot, value) for bot in ("careful", "reckless") for value in ("held", "one")
    ]
    assert all(sum(case["outcomes"].values()) == case["runs"] == 2 for case in cases)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("rulebook", "trip"), [("zone", "saturday"), ("klondike", "pump-run")])
def test_a_report_on_a_tables_own_party_and_trip(run, rulebook, trip, language):
    files = ("--party", EXAMPLES / f"{rulebook}-party.toml")
    files += ("--expedition", EXAMPLES / f"{trip}.toml")
    report = run("simulate", rulebook, *files, *QUICK, "--table-minutes", 240, "--lang", language)
    assert re.search(r"4:00.*\d%", report.splitlines()[1])
    assert re.search(r"^2 .*\d% +\d:\d\d", report, re.M)
    assert report.count(f"zero-year watch {rulebook}") == 2
    assert bool(re.search("[а-я]", report)) == (language == "ru")


@pytest.mark.parametrize("rulebook", ["zone", "klondike"])
def test_the_reports_watch_command_shows_exactly_that_run(run, rulebook):
    report = run("simulate", rulebook, *QUICK, "--set", "bot.searches=0", "--csv", "runs.csv")
    command = shlex.split(re.search("zero-year (watch.*)", report)[1])
    shown = run(*command, "--plain")
    row = rows("runs.csv")[int(command[-1]) - 1]
    assert len(re.findall("^> ", shown, re.M)) == int(row["decisions"])


def test_the_journal_has_every_event_with_its_dice(run):
    run("simulate", "zone", *QUICK, "--bot", "reckless", "--journal", "zone.jsonl")
    run("simulate", "klondike", "--runs", 1, "--journal", "klondike.jsonl")
    zone, klondike = (
        list(map(json.loads, Path(f"{name}.jsonl").read_text("utf-8").splitlines()))
        for name in ("zone", "klondike")
    )
    assert all(line.keys() >= {"case", "run", "second", "event", "rules"} for line in zone)
    assert {line["run"] for line in zone} == {1, 2, 3}
    pools = [line for line in zone if line["event"] in ("pool_rolled", "pool_pushed")]
    assert {line["event"] for line in pools} == {"pool_rolled", "pool_pushed"}
    for line in pools:
        sixes = {kind: faces.count(6) for kind, faces in line["dice"].items()}
        assert list(sixes) == ["attribute", "skill", "gear", "negative"]
        assert line["successes"] == max(0, sum(sixes.values()) - 2 * sixes["negative"])
    checks = [line for line in klondike if line["event"] == "check_rolled"]
    assert checks
    for line in checks:
        assert line["success"] == (sum(line["kept"]) + line["modifier"] >= line["target"])
        assert len(line["dice"]) >= len(line["kept"]) == 2


def test_a_seed_stays_text_in_the_sheet_and_the_page(run):
    run("simulate", "zone", *QUICK, "--seed", "=<b>1", "--csv", "runs.csv", "--html", "r.html")
    page = Path("r.html").read_text("utf-8")
    assert [(row["seed"], row["run"]) for row in rows("runs.csv")] == [("'=<b>1", n) for n in "123"]
    assert "=&lt;b&gt;1" in page
    assert "<b>1" not in page
    assert page.count("<svg") >= 4
    assert not re.search(r"<script|<link|\bsrc=", page)


def test_the_next_trip_from_a_save_keeps_its_world_and_its_file(run, tmp_path):
    run("new", "zone", "--seed", "mine", "--plain", lines=b"1\n" * 4)
    (save,) = (tmp_path / "saves").glob("*.json")
    before = save.read_bytes()
    run("simulate", "zone", "--from", save, "--runs", 4, "--jobs", 1, "--csv", "runs.csv")
    assert len({row["game_hours"] + row["decisions"] for row in rows("runs.csv")}) > 1
    assert save.read_bytes() == before
    assert save.name in run("simulate", "klondike", "--from", save, status=REFUSED)


def test_ctrl_c_reports_the_runs_that_have_finished(run, monkeypatch):
    play_chunk = runner.play_chunk

    def interrupted(study, chunk, journal):
        if chunk.numbers[0] > 1:
            raise KeyboardInterrupt
        return play_chunk(study, chunk, journal)

    monkeypatch.setattr(runner, "play_chunk", interrupted)
    summary = json.loads(run("simulate", "zone", "--runs", 500, "--jobs", 1, "--json", status=130))
    assert (summary["interrupted"], summary["cases"][0]["runs"]) == (True, runner.CHUNK)


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        (("--bot", "carefull"), "careful"),
        (("--set", "zone.rot_rol=one"), "zone.rot_roll"),
        (("--sweep", "bot.push=wise,nevre"), "never"),
        (("--set", "table.chek=2"), "table.check"),
        (("--set", "bot.turn_back=9"), "bot.turn_back"),
        (("--runs", "99999999999"), "1000000"),
        (("--campaign", "--expedition", EXAMPLES / "saturday.toml"), "--campaign"),
        (("--csv", "no/such/folder.csv"), "folder.csv"),
    ],
)
def test_a_mistake_is_named_before_anything_runs(run, monkeypatch, mistake, named):
    monkeypatch.delattr(runner, "play_chunk")
    assert named in run("simulate", "zone", *mistake, status=REFUSED)


def test_the_runs_before_a_workers_death_are_reported_and_kept(run, monkeypatch):
    class Dying(ThreadPoolExecutor):
        def submit(self, play, study, chunk, journal):
            if chunk.numbers[0] > 3:
                return super().submit(Mock(side_effect=BrokenProcessPool))
            return super().submit(play, study, chunk, journal)

    monkeypatch.setattr(runner, "_executor", lambda *_: Dying(1))
    printed = run("simulate", "zone", "--runs", 8, "--json", "--csv", "a.csv", status=1)
    assert (json.loads(printed)["interrupted"], len(rows("a.csv"))) == (True, 3)


def test_a_file_that_is_held_open_gets_the_runs_beside_it(run, monkeypatch):
    Path("a.csv").write_text("old")
    held = PermissionError(EACCES, "held")
    monkeypatch.setattr("zero_year.cli.outputs.replace_file", Mock(side_effect=held))
    assert "careful" in run("simulate", "zone", *QUICK, "--csv", "a.csv")
    assert (Path("a.csv").read_text(), len(rows("a-2.csv"))) == ("old", 3)


@pytest.mark.parametrize("output", ["--journal", "--csv", "--html"])
def test_an_input_is_never_overwritten(run, output):
    run("new", "zone", "--seed", "x", "--plain")
    save = Path("saves/zone-x.json")
    before = save.read_bytes()
    refusal = run("simulate", "zone", *QUICK, "--from", "zone-x", output, save, status=REFUSED)
    assert (output in refusal, save.read_bytes()) == (True, before)


def test_a_cluster_with_no_workers_says_so(run, monkeypatch):
    monkeypatch.setattr(runner, "CLUSTER_SECONDS", 1)
    with LocalCluster(n_workers=0, processes=False, dashboard_address=None) as cluster:
        address = cluster.scheduler_address
        assert "no workers" in run("simulate", "zone", "--scheduler", address, status=REFUSED)


@pytest.mark.parametrize(("language", "comma", "point"), [("en", ",", "."), ("ru", ";", ",")])
def test_a_csv_for_excel_has_a_mark_and_the_languages_separators(run, language, comma, point):
    asked = ("simulate", "zone", *QUICK, "--seed", "Зима", "--lang", language)
    run(*asked, "--csv", "plain.csv")
    run(*asked, "--csv", "excel.csv", "--excel")
    plain, excel = (Path(name).read_text("utf-8") for name in ("plain.csv", "excel.csv"))
    assert plain.startswith("case,")
    assert excel == "\ufeff" + plain.replace(",", comma).replace(".", point)


def test_the_page_repeats_no_id_and_names_its_bot_in_russian(run):
    run("simulate", "zone", *QUICK, "--html", "a.html", "--lang", "ru")
    page = Path("a.html").read_text("utf-8")
    ids = re.findall(r'\bid="([^"]*)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:url\(|href=")#([\w-]+)', page)) <= set(ids)
    assert "осторожный" in page


def test_on_windows_the_pool_the_quotes_and_the_renaming_suit_it(monkeypatch, tmp_path):
    request = Request("zone", "two words")
    study = request.study((Case("careful", {}),)).study
    pool, draft = Mock(), Mock(**{"replace.side_effect": [PermissionError, None]})
    monkeypatch.setattr(runner, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(runner, "Event", Mock())
    monkeypatch.setattr(sys, "platform", "win32")
    with runner._executor(100, None):
        assert pool.call_args.args == (61,)
    assert '--seed "two words"' in request.watch_command(study, 0, 1)
    replace_file(draft, tmp_path)
    assert draft.replace.call_count == 2
