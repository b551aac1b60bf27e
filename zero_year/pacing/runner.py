"""Plays the runs of a study, here, on every core or on a cluster, with the same results."""

import json
import os
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from math import ceil
from multiprocessing import Event, parent_process, synchronize
from threading import Thread
from traceback import format_exception
from typing import NamedTuple

from attrs import frozen

from zero_year.engine.events import Record
from zero_year.engine.memory import collect_seldom
from zero_year.engine.stored import tag_of
from zero_year.engine.words import Mistake
from zero_year.pacing.meter import Meter
from zero_year.pacing.run import Run
from zero_year.pacing.study import Study
from zero_year.storage.snapshot import converter

CHUNK = 50  # runs at most
FEWEST_CHUNKS = 8  # so that a small study too is shared out, and moves its progress bar
IN_FLIGHT = 256  # chunks, so that a million runs do not all wait in memory
CLUSTER_SECONDS = 10  # to wait for a scheduler, and then for a worker
MOST_ON_WINDOWS = 61  # processes in a pool
LONGEST_TRIP, LONGEST_CAMPAIGN = 20_000, 200_000  # decisions
_called_off: synchronize.Event | None = None  # in a worker: nobody waits for its runs any more


class WorkerLost(Exception):
    """A process that was playing runs has died. The runs that came before are good."""


class Chunk(NamedTuple):
    case: int
    numbers: range


@frozen
class Failure:
    number: int
    reason: str


class _Trial:
    """One run, and the meter on it."""

    def __init__(self, study: Study, case: int, number: int) -> None:
        self._campaign, self._case = study.campaign, case
        self._meter = Meter(study, study.cases[case], number)

    def play(self, journal: bool) -> None:
        meter, playthrough, run = self._meter, self._meter.playthrough, self._meter.run
        limit = LONGEST_CAMPAIGN if self._campaign else LONGEST_TRIP
        while True:
            meter.stepped()
            if journal:
                run.journal += [
                    _line(self._case, run.number, new) for new in playthrough.game.journal
                ]
            if playthrough.outcome:
                return
            if playthrough.done >= limit:
                raise TimeoutError(f"no end after {limit} decisions")
            playthrough.step()

    def finish(self) -> Run:
        return self._meter.finish()


def _line(case: int, number: int, record: Record) -> str:
    event = record.event
    head = {
        "case": case,
        "run": number,
        "second": record.second,
        "event": tag_of(event),
        "rules": record.rules,
    }
    return json.dumps(head | converter.unstructure(event) | head, ensure_ascii=False)


def play_chunk(study: Study, chunk: Chunk, journal: bool) -> list[Run] | Failure:
    """Stage by stage, which is quicker than run by run: a stage fits the processor's cache."""
    trials, runs = {}, []
    try:
        for number in chunk.numbers:
            trials[number] = _Trial(study, chunk.case, number)
        for number in chunk.numbers:
            if _called_off and _called_off.is_set():
                raise CancelledError
            trials[number].play(journal)
        for number in chunk.numbers:
            runs.append(trials[number].finish())
    except Exception as error:  # whatever it is, it must reach the user with its seed
        return Failure(number, "".join(format_exception(error)[-2:]).strip())
    return runs


def _follow_the_parent(called_off: synchronize.Event) -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive one that is killed."""
    global _called_off
    _called_off = called_off
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


@contextmanager
def _executor(jobs: int, scheduler: str | None) -> Iterator[Executor | None]:
    if scheduler:
        try:
            from distributed import Client
        except ImportError:
            raise Mistake("needs-extra", option="--scheduler", extra="cluster") from None
        try:
            client = Client(scheduler, timeout=CLUSTER_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise Mistake("no-scheduler", address=scheduler, reason=str(error)[:200]) from error
        with client:
            try:
                client.wait_for_workers(1, timeout=CLUSTER_SECONDS)
            except TimeoutError:
                raise Mistake("no-workers", address=scheduler) from None
            yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]
    elif jobs > 1:
        called_off = Event()
        jobs = min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        pool = ProcessPoolExecutor(jobs, initializer=_follow_the_parent, initargs=(called_off,))
        try:
            yield pool
        finally:
            called_off.set()
            pool.shutdown(cancel_futures=True)
    else:
        yield None


def run_study(
    study: Study, runs: int, *, jobs: int = 1, scheduler: str | None = None, journal: bool = False
) -> Generator[tuple[int, Run], None, None]:
    """Each case's runs in order. The cases take turns, so that a part of it still compares them."""
    # The workers have no say in the size, or they would change the order of a journal.
    size = 1 if study.campaign else min(CHUNK, ceil(runs / FEWEST_CHUNKS))
    chunks = (
        Chunk(case, range(first, min(first + size, runs + 1)))
        for first in range(1, runs + 1, size)
        for case in range(len(study.cases))
    )
    with _executor(min(jobs, ceil(runs / size) * len(study.cases)), scheduler) as executor:
        for chunk, result in _results(executor, study, chunks, journal):
            if isinstance(result, Failure):
                bot, seed = study.cases[chunk.case].bot, study.setup.seed
                raise Mistake(
                    "run-failed", run=str(result.number), seed=seed, bot=bot, reason=result.reason
                )
            yield from ((chunk.case, run) for run in result)


def _results(
    executor: Executor | None, study: Study, chunks: Iterator[Chunk], journal: bool
) -> Iterator[tuple[Chunk, list[Run] | Failure]]:
    if executor is None:
        yield from ((chunk, play_chunk(study, chunk, journal)) for chunk in chunks)
        return
    submitted = ((chunk, executor.submit(play_chunk, study, chunk, journal)) for chunk in chunks)
    try:
        ahead = deque(islice(submitted, IN_FLIGHT))
        while ahead:
            chunk, future = ahead.popleft()
            yield chunk, future.result()
            ahead.extend(islice(submitted, 1))
    except Exception as error:  # a run's own error comes back as a `Failure`
        raise WorkerLost from error
