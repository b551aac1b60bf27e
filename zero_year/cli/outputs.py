"""The files that the lab writes: whole or not at all, and never over what it was given."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from zero_year.engine.words import Mistake, because
from zero_year.storage.saves import replace_file, unused


def refuse_overwriting(outputs: Mapping[str, Path | None], inputs: Iterable[Path | None]) -> None:
    """`outputs` are by their flag. Of a pack that is a folder, each TOML file is an input."""
    taken = [file for path in inputs if path for file in (path, *path.glob("*.toml"))]
    for flag, path in outputs.items():
        if path and not _is_special(path):
            if any(_is_same(path, other) for other in taken):
                raise Mistake("would-overwrite", option=flag, path=str(path))
            taken.append(path)


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # one of them is not there yet
        return os.path.realpath(one) == os.path.realpath(other)


def _is_special(path: Path) -> bool:
    """Such as a pipe or a device."""
    return os.path.exists(path) and not os.path.isfile(path)  # noqa: PTH110, PTH113


@contextmanager
def drafted(path: Path, warn: Callable[[list[Mistake]], None]) -> Iterator[TextIO]:
    """A file that takes the place of `path` once it is whole or, if it cannot, stands beside it."""
    special = _is_special(path)
    draft = path if special else path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
        if not special:
            try:
                replace_file(draft, path)
            except OSError as error:
                kept = draft.rename(unused(path.parent, path.stem, path.suffix))
                warn(
                    [Mistake("kept-beside", path=str(path), reason=because(error), kept=str(kept))]
                )
    except OSError as error:
        raise Mistake("cannot-write", path=str(path), reason=because(error)) from error
    finally:
        if not special and os.path.exists(draft):  # noqa: PTH110
            draft.unlink()


def make_folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Mistake("cannot-write", path=str(path), reason=because(error)) from error
    return path
