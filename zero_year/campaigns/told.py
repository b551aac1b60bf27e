"""Gathers what is said of several sets of files, so that all of it is told at once, and once."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from zero_year.engine.reading import bad_content, problems_of
from zero_year.engine.words import Mistake, Mistakes

Files = Mapping[str, Path | None]  # the party and the trip, where a message is to name them


class Told:
    def __init__(self) -> None:
        self._problems: dict[str, Mistake] = {}
        self._warnings: dict[str, Mistake] = {}

    @property
    def warnings(self) -> list[Mistake]:
        return list(self._warnings.values())

    def warn(self, oddities: Iterable[Mistake], files: Files | None = None) -> None:
        _add(self._warnings, oddities, files or {})

    @contextmanager
    def gathering(self, files: Files | None = None) -> Iterator[None]:
        """A mistake ends the block, and is kept for `finish`."""
        try:
            yield
        except Mistakes as several:
            _add(self._problems, several.each, files or {})
            self.warn(several.oddities, files)
        except Mistake as mistake:
            _add(self._problems, [mistake], files or {})

    def finish(self) -> None:
        if self._problems:
            raise Mistakes(list(self._problems.values()), self.warnings)


def _add(kept: dict[str, Mistake], remarks: Iterable[Mistake], files: Files) -> None:
    for remark in remarks:
        is_list = remark.topic == "bad-content"
        for one in [bad_content([fact]) for fact in problems_of(remark)] if is_list else [remark]:
            named = _with_its_file(one, files.get(one.about))
            kept.setdefault(f"{named.topic} {named.details}", named)


def _with_its_file(remark: Mistake, path: Path | None) -> Mistake:
    if path is None or "where" not in remark.details:
        return remark
    return type(remark)(
        remark.topic, **remark.details | {"where": f"{path.name}: {remark.details['where']}"}
    )
