"""Times the pacing lab: the cost of an expedition, two jobs against one, and ten times the runs."""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import random
from statistics import mean, median
from time import perf_counter, process_time

from zero_year.campaigns.start import make_setup, read_files
from zero_year.engine.memory import collect_seldom
from zero_year.pacing.runner import CHUNK, run_study
from zero_year.pacing.study import Case, Study

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"
# Each is a rulebook, a party file and an expedition file, with its budget in units.
TRIPS = {
    "a first Zone expedition": (("zone", None, None), 7_000),
    "a first Klondike expedition": (("klondike", None, None), 28_000),
    "saturday.toml": (("zone", EXAMPLES / "zone-party.toml", EXAMPLES / "saturday.toml"), 4_020),
}
RUNS, PASSES = {"zone": 1000, "klondike": 200}, 5


def unit() -> float:
    started = process_time()
    for _ in range(20_000):
        [int(random() * 6) + 1 for _ in range(8)]
    return (process_time() - started) / 20_000


def time_runs(trip: str) -> tuple[float, float]:
    """The seconds of a run, and of the unit, timed by turns so that a busy machine slows both."""
    rulebook, party, expedition = TRIPS[trip][0]
    setup = make_setup(rulebook, "lab", **read_files(party, expedition, ()))
    study = Study(setup, (Case("careful", {}),))
    next(run_study(study, 1))  # reads the content
    collect_seldom()
    units, seconds, started = [], 0.0, process_time()
    for _, run in run_study(study, RUNS[rulebook]):
        if run.number % CHUNK == 0:
            seconds += (process_time() - started) / RUNS[rulebook]
            units.append(unit())
            started = process_time()
    return seconds, mean(units)


def cost(trip: str) -> None:
    """Processes differ by several per cent, with the way that their memory happens to lie."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        passes = list(fresh.map(time_runs, [trip] * PASSES))
    costs = [seconds / each for seconds, each in passes]
    seconds, each = map(median, zip(*passes, strict=True))
    print(
        f"{trip}: {median(costs):,.0f} units "
        f"({min(costs):,.0f} to {max(costs):,.0f}; budget {TRIPS[trip][1]:,}), "
        f"{seconds * 1000:.1f} ms, with a unit of {each * 1e6:.2f} µs"
    )


def simulate(runs: int, jobs: int) -> tuple[float, float]:
    """The seconds and the peak memory in MB of the real command."""
    command = [sys.executable, "-m", "zero_year", "simulate", "zone", "--json"]
    started = perf_counter()
    process = subprocess.Popen(
        [*command, "--runs", str(runs), "--jobs", str(jobs)], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return perf_counter() - started, usage.ru_maxrss / megabyte


if __name__ == "__main__":
    # First, while this process is small: a child's peak memory starts at its parent's.
    (alone, _), (many, much), (few, little) = map(simulate, (10_000, 10_000, 1000), (1, 2, 2))
    print(f"two jobs against one, on 10,000 runs: {alone / many:.2f}x (target 1.7x)")
    print(
        f"10,000 runs against 1,000: {many:.0f} s, {many / few:.1f}x the time; "
        f"{much:.0f} MB, {much / little:.2f}x the memory (target under 2x)"
    )
    for trip in TRIPS:
        cost(trip)
