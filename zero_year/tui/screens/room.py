"""How the panels of a game share the screen."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

WIDE = 130  # from here on, the log stands beside the prompt
LARGE = (150, 40)  # and from here on, there is a panel for pictures and details
PARTY, WIDE_PARTY, ASIDE = 30, 48, 34  # columns
LEAST_LOWER, USUAL_UPPER, LEAST_UPPER = 10, 13, 10  # rows
LEAST_OPTIONS = 5  # rows, with their title: news takes no more than it leaves


class Room(Enum):
    """What the prompt is."""

    SHARED = auto()  # a question, which shares its rows with the news
    MENU = auto()  # it comes before the news, which has been read
    LIST = auto()  # of things: a long one may take the whole screen
    ENDING = auto()


class Columns(NamedTuple):
    wide: bool
    main: int
    aside: int
    party: int
    prompt: int
    log: int


class Claims(NamedTuple):
    """The rows that each part would like."""

    room: Room
    prompt: Callable[[int], int]  # given the most that it is offered
    above: int  # of the prompt's, those over its options
    news: int
    tales: int  # of the news, those that must be read
    tray: int
    may_float: bool  # the tray can lie on the map instead
    card: int
    whole: bool = False  # the options may borrow rows from the map, rather than scroll


class Rows(NamedTuple):
    upper: bool  # whether the upper panels are shown
    lower: int
    prompt: int  # at most
    news: int


def columns_for(width: int, height: int, wanted: Callable[[], int]) -> Columns:
    """`wanted` gives the columns that the main panel would like."""
    if width < WIDE:
        return Columns(False, width - PARTY, 0, PARTY, width, width)
    is_large = width >= LARGE[0] and height >= LARGE[1]
    aside = ASIDE if is_large and wanted() <= width - WIDE_PARTY - ASIDE else 0
    prompt = width * 23 // 40
    return Columns(True, width - WIDE_PARTY - aside, aside, WIDE_PARTY, prompt, width - prompt)


def share_rows(height: int, columns: Columns, claims: Claims) -> Rows:
    total, lower = height - 1, max(LEAST_LOWER, height // 3 if columns.wide else height * 2 // 5)
    if claims.room is Room.ENDING:
        lines = max(claims.prompt(claims.above + 2), lower // 2 if columns.wide else 0)
        return Rows(False, lines, lines, 0)
    if claims.room is not Room.SHARED:
        news = 0 if columns.wide else min(2, claims.news)
        most = max(lower, total - USUAL_UPPER)
        if claims.room is Room.LIST and claims.prompt(most) > most:
            return Rows(False, total, total - news, news)
        lower = min(most, max(lower, claims.prompt(most) + news))
        keeps_news = claims.room is Room.LIST and claims.prompt(lower - news) <= lower - news
        return Rows(True, lower, lower - news * keeps_news, news)
    if columns.wide:
        return Rows(True, lower, lower, 0)
    least = claims.above + LEAST_OPTIONS
    if claims.card:
        # A choice must not be made unseen, so a tale that leaves it no room gets its own page.
        tight, news = claims.prompt(least), max(claims.tales, 1) + claims.tray
        lower = min(lower, max(total - claims.card, tight + news))
        return Rows(True, lower, max(min(tight, lower - 1), lower - news), claims.news)
    # The options come before other news, but a tale comes before both, and may borrow from the map.
    tight = claims.prompt(least)
    news = max(claims.tales, min(claims.news, 2), 1) + claims.tray * (not claims.may_float)
    lower = max(lower, min(total - LEAST_UPPER, tight + news)) if claims.tales else lower
    if claims.whole:
        lower = max(lower, min(total - LEAST_UPPER, tight + news))
    news = max(news, min(claims.news + claims.tray, lower - tight))
    return Rows(True, lower, min(lower, max(least, lower - news)), claims.news)
