"""One run of a study, played as the lab plays it."""

from zero_year.pacing.runner import Chunk, Failure, play_chunk


def play(study, case, number, *, journal=False):
    runs = play_chunk(study, Chunk(case, range(number, number + 1)), journal)
    assert not isinstance(runs, Failure), runs.reason
    return runs[0]
