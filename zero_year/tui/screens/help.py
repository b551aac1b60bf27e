"""The help pages."""

from collections.abc import Iterator
from functools import partial
from textwrap import wrap

from rich.text import Text

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.tui.appearance import Appearance
from zero_year.tui.keys import ACTIONS
from zero_year.tui.render import palette
from zero_year.tui.widgets.pages import Page

WIDEST = 96  # columns of a paragraph


def help_pages(appearance: Appearance, *rulebooks: str) -> list[Page]:
    topics = dict.fromkeys(
        topic for name in rulebooks or RULEBOOKS for topic in RULEBOOKS[name].help_topics
    )
    return [
        (appearance.voice.say(f"help-{topic}-title"), partial(_page, appearance, topic))
        for topic in topics
    ]


def _page(appearance: Appearance, topic: str, width: int) -> Iterator[Text]:
    """A line of the form `key | meaning` is a row of a table. Any other is a paragraph."""
    rows = [line.partition(" | ") for line in appearance.voice.say(f"help-{topic}").splitlines()]
    column = max((len(key) for key, bar, _ in rows if bar), default=0) + 2
    stand_ins = {
        "keys": {key: appearance.key_of(verbs.split()[0]) for key, verbs in ACTIONS.values()},
        "map": {"▲": "A"} if appearance.ascii_only else {},
    }.get(topic, {})
    after_table = False
    for key, bar, meaning in rows:
        if bar:
            yield Text.assemble((stand_ins.get(key, key).ljust(column), palette.KEY), meaning)
        else:
            lines = wrap(key, min(width, WIDEST), break_on_hyphens=False)
            if after_table:
                yield Text()
            yield from [*map(Text, lines), Text()]
        after_table = bool(bar)
