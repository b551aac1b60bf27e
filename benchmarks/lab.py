"""Times the pacing lab: the cost of an expedition, two jobs against one, and ten times the runs."""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import random
from statistics import mean, median
from time import perf_counter, process_time

from zero_year.desk.encounter import Fight
from zero_year.engine.memory import collect_seldom
from zero_year.pacing.request import Request
from zero_year.pacing.runner import CHUNK, run_study
from zero_year.pacing.study import Case
from zero_year.pacing.tally import Tallies

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"
SATURDAY = Request(
    "zone", parties=(EXAMPLES / "zone-party.toml",), expeditions=(EXAMPLES / "saturday.toml",)
)
# Each is a request, and the foes if it is only a fight; then its runs, and its budget in units.
TRIPS = {
    "a first Zone expedition": (Request("zone"), "", 1000, 7_000),
    "a first Klondike expedition": (Request("klondike"), "", 200, 28_000),
    "saturday.toml": (SATURDAY, "", 1000, 4_020),
    "a Zone fight with 3 ghouls": (Request("zone"), "ghoul:3", 1000, 1_200),
    "a Klondike fight with 3 tin-lickers": (Request("klondike"), "tin_licker:3", 1000, 1_200),
}
PASSES = 5


def unit() -> float:
    started = process_time()
    for _ in range(20_000):
        [int(random() * 6) + 1 for _ in range(8)]
    return (process_time() - started) / 20_000


def time_runs(trip: str) -> tuple[float, float]:
    """The seconds of a run, and of the unit, timed by turns so that a busy machine slows both."""
    (request, foes, runs, _), case = TRIPS[trip], Case("careful", {})
    study = (Fight((foes,)).study(request, case) if foes else request.study([case])).study
    tallies = Tallies(study)
    next(run_study(study, 1))  # reads the content
    collect_seldom()
    units, seconds, started = [], 0.0, process_time()
    for _, run in run_study(study, runs):
        tallies.add(0, run)
        if run.number % CHUNK == 0:
            seconds += (process_time() - started) / runs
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
        f"({min(costs):,.0f} to {max(costs):,.0f}; budget {TRIPS[trip][-1]:,}), "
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
