import subprocess
import sys
from pathlib import Path
from time import sleep

import dask
import pytest
from distributed import LocalCluster

from tests.pacing.running import play
from zero_year.engine.words import Mistake
from zero_year.pacing import runner
from zero_year.pacing.runner import run_study
from zero_year.pacing.zone.bot import Leader

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    """So that a dozen runs are shared between workers, several to a chunk."""
    monkeypatch.setattr(runner, "CHUNK", 5)
    monkeypatch.setattr(runner, "FEWEST_CHUNKS", 1)


@pytest.mark.parametrize("rulebook", ["zone", "klondike"])
def test_a_run_is_the_same_alone_as_among_others(study, rulebook):
    answers = study(rulebook)
    together = [run for _, run in run_study(answers, 4, journal=True)]
    assert together == [play(answers, 0, number, journal=True) for number in range(1, 5)]


def test_any_number_of_jobs_gives_the_same_runs(study):
    answers = study("zone", "careful", "reckless")
    alone, together = (list(run_study(answers, 11, jobs=jobs, journal=True)) for jobs in (1, 3))
    assert alone == together
    assert [run.number for case, run in alone if case == 1] == list(range(1, 12))
    assert len({tuple(run.journal) for _, run in alone}) == 22


def test_workers_that_are_spawned_as_on_windows_give_the_same_report(tmp_path):
    script = tmp_path / "spawning.py"
    script.write_text(
        "import multiprocessing\n"
        "from zero_year.cli.main import main\n"
        "if __name__ == '__main__':\n"
        "    multiprocessing.set_start_method('spawn')\n"
        "    main()\n"
    )
    party, trip = (EXAMPLES / name for name in ("zone-party.toml", "clinic.toml"))
    study = ["simulate", "zone", "--party", party, "--expedition", trip, "--runs", "12", "--json"]
    alone, spawned = (
        subprocess.check_output([sys.executable, script, *study, "--seed", "1", "--jobs", jobs])
        for jobs in ("1", "2")
    )
    assert alone == spawned and b'"runs": 12' in alone


def test_a_dask_cluster_gives_the_same_runs(study, monkeypatch):
    # Left to itself, Dask finds this host's address by aiming a socket at a public one.
    monkeypatch.setattr("distributed.utils._get_ip", lambda *_, **__: "127.0.0.1")
    answers = study("zone")
    with (
        dask.config.set({"distributed.worker.profile.enabled": False}),
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=False,
            protocol="tcp",
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            worker_dashboard_address="127.0.0.1:0",
        ) as cluster,
    ):
        far = list(run_study(answers, 12, scheduler=cluster.scheduler_address))
    assert far == list(run_study(answers, 12))


def test_a_run_that_crashes_fails_loudly_with_its_seed(study, monkeypatch):
    monkeypatch.setattr(Leader, "pick", lambda *_: 1 / 0)
    with pytest.raises(Mistake) as failure:
        list(run_study(study("zone"), 3))
    details = failure.value.details
    assert (failure.value.topic, details["seed"], details["run"]) == ("run-failed", "test", "1")
    assert "ZeroDivisionError" in details["reason"]


def test_a_run_that_never_ends_is_no_outcome(study, monkeypatch):
    monkeypatch.setattr(runner, "LONGEST_TRIP", 4)
    with pytest.raises(Mistake) as failure:
        next(run_study(study("klondike"), 1))
    assert "no end after 4 decisions" in failure.value.details["reason"]


def test_workers_end_when_their_parent_is_killed():
    script = """
from zero_year.campaigns.start import make_setup
from zero_year.pacing.runner import run_study
from zero_year.pacing.study import Case, Study
if __name__ == "__main__":
    for _ in run_study(Study(make_setup("zone"), (Case("idle", {}),)), 10**6, jobs=2):
        print("a run", flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline()
        parent.kill()
        parent.communicate(timeout=60)  # the pipe stays open for as long as a worker lives
    assert parent.returncode != 0


def test_workers_drop_their_chunks_when_a_study_is_stopped(study):
    with runner._executor(2, None) as pool:
        long = pool.submit(
            runner.play_chunk, study("klondike"), runner.Chunk(0, range(1, 101)), False
        )
        while not long.running():
            sleep(0.001)
    assert "CancelledError" in long.result().reason
