"""The colours, by what they mean."""

from rich.style import Style

from zero_year.text.tone import Tone

NIGHT = (16, 17, 22)  # the background; the stylesheet has it too

TEXT = Style(color="#d8d4c8")
STRONG = Style(color="#ffffff", bold=True)
STORY = Style(color="#f2e6c8")
DIM = Style(color="#8d8b86")
FRAME = Style(color="#5c6070")
TITLE = Style(color="#f0c86e", bold=True)
KEY = Style(color="#f0c86e", bold=True)
FACT = Style(color="#93b7d6")
FIGURE = Style(color="#c4dcf0")
SLIGHT = Style(color="#dccf8c")
GOOD = Style(color="#8fd18a")
BAD = Style(color="#f0a060")
ALARM = Style(color="#ff6f61", bold=True)
DEATH = ALARM + Style(reverse=True)
ROT = Style(color="#c6d94a")
MUTATION = Style(color="#cf9bf0")
CHOSEN = Style(bgcolor="#343a52", bold=True)

ATTRIBUTE_DIE = Style(color="#f0d070")
SKILL_DIE = Style(color="#7fd0a0")
GEAR_DIE = Style(color="#b8c4d8")
NEGATIVE_DIE = Style(color="#e88ad0")
SUCCESS = Style(reverse=True, bold=True)

TONES = {
    Tone.QUIET: DIM,
    Tone.PLAIN: TEXT,
    Tone.GOOD: GOOD,
    Tone.STORY: STORY,
    Tone.SLIGHT: SLIGHT,
    Tone.BAD: BAD,
    Tone.GRAVE: ALARM,
    Tone.FATAL: ALARM,
}


def of_note(tone: Tone) -> Style:
    return FACT if tone is Tone.PLAIN else TONES[tone]
