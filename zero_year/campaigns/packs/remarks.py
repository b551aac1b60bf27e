"""What there is to say of a pack's files, each remark with its file, entry and field."""

from zero_year.engine.reading import MOST_PROBLEMS
from zero_year.engine.words import Detail, Fact, Mistake
from zero_year.expedition.files.kinds import Table

MOST_ENTRIES = 1000  # in one table of one file


class Remarks:
    def __init__(self) -> None:
        self.problems: list[Fact] = []
        self.warnings: list[Mistake] = []
        self.file: Table = {}  # the one that is being read

    @property
    def is_full(self) -> bool:
        return max(len(self.problems), len(self.warnings)) >= MOST_PROBLEMS

    def _where(self, path: str) -> str:
        """What is written in place is called by where it stands, and not by the id made for it."""
        if self.file.get("in_place"):
            return one_line(".".join([self.file["file"], *path.split(".")[3:]]))
        return one_line(f"{self.file['file']}: {path}")

    def refuse(self, topic: str, path: str, /, **details: Detail) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(Fact(topic, where=self._where(path), **details))

    def warn(self, topic: str, path: str, /, **details: Detail) -> None:
        if len(self.warnings) < MOST_PROBLEMS:
            self.warnings.append(Mistake(f"form-{topic}", where=self._where(path), **details))

    def table(self, path: str, value: object) -> Table:
        """The value if it is a table of a fit size, or else a mistake and an empty one."""
        if not isinstance(value, dict):
            self.refuse("problem-type", path, kind="dict")
        elif len(value) > MOST_ENTRIES:
            self.refuse("problem-too-many", path, limit=MOST_ENTRIES)
        else:
            return value
        return {}


def one_line(text: object) -> str:
    if not isinstance(text, str):
        return ""
    joiner = "\N{ZERO WIDTH JOINER}"  # it holds some emoji together
    return " ".join("".join(c if c.isprintable() or c == joiner else " " for c in text).split())
