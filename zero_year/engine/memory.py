"""The garbage collector's setting, for the processes that are the game's own."""

import gc


def collect_seldom() -> None:
    """By default, collecting takes a fifth of the start or of a frame, and a twentieth of a run."""
    gc.set_threshold(400_000)
