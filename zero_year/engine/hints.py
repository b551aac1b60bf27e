"""What to tell someone who has written a word that the game does not know."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from unicodedata import normalize

from zero_year.engine.words import Fact

CLOSE = 0.75  # as `difflib` measures it: about one slip in four letters
MOST_LISTED = 20


def closest(word: str, known: Iterable[str]) -> str:
    """Empty if nothing is close. A far-fetched guess is worse than none."""
    plain = normalize("NFKC", word[:80]).casefold()
    return next(iter(get_close_matches(plain, list(known), n=1, cutoff=CLOSE)), "")


def hint(word: str, known: Collection[str], command: str = "") -> Fact:
    """The word that was probably meant, or else all of them, or the `command` that lists them."""
    if nearest := closest(word, known):
        return Fact("hint-nearest", nearest=nearest)
    if command and len(known) > MOST_LISTED:
        return Fact("hint-listed", command=command)
    listed = ", ".join(known)
    return Fact("hint-among", en=listed, ru=listed)
