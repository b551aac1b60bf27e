"""A line of text being typed. Here keys mean their letters, and not their positions."""

from collections.abc import Callable

from attrs import define
from rich.text import Text

from zero_year.tui.render import palette


@define
class Editor:
    label: str
    text: str
    longest: int
    on_done: Callable[[str], object]

    def insert(self, text: str) -> None:
        self.text = (self.text + "".join(filter(str.isprintable, text)))[: self.longest]

    def line(self) -> Text:
        return Text.assemble((f" {self.label}: ", palette.KEY), (self.text, palette.STRONG), "_")
