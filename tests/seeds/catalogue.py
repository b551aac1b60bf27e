"""The seed catalogue: a few whole campaigns, boiled down to digests that are committed.

A change that alters any question, option, forecast, die or event of these games alters
`catalogue.txt`. If the change was meant, `make digests` writes the file again.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from zero_year.campaigns.start import make_setup, new_game, read_files
from zero_year.engine.dice import Dice
from zero_year.engine.words import Fact, Name
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.snapshot import dump_record

CATALOGUE = Path(__file__).with_name("catalogue.txt")
EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
CHOICES_A_LINE = 100  # so that a diff shows roughly where a game went another way
MOST_CHOICES = 1500


class Campaign(NamedTuple):
    rulebook: str
    bot: str
    seed: str
    mode: str | None = None
    party: str | None = None
    expedition: str | None = None

    @property
    def title(self):
        return " ".join(filter(None, self))


CAMPAIGNS = [
    *(
        Campaign(rulebook, bot, seed, mode)
        for rulebook in ("zone", "klondike")
        for bot, seed, mode in [
            ("careful", "alder", None),
            ("careful", "larch", None),
            ("careful", "cedar", "gentle"),
            ("reckless", "damson", None),
            ("reckless", "elm", None),
            ("reckless", "fir", "gentle"),
            ("random", "gorse", None),
            ("random", "hazel", "gentle"),
        ]
    ),
    Campaign("zone", "careful", "ivy", party="zone-party.toml", expedition="saturday.toml"),
    Campaign("klondike", "careful", "ivy", party="klondike-party.toml", expedition="pump-run.toml"),
]


def _figures(detail):
    """What a forecast says, without the names of its fields, which no player sees."""
    match detail:
        case Fact():
            return [detail.topic, *map(_figures, detail.details.values())]
        case tuple():
            return [*map(_figures, detail)]
        case Name():
            return [detail.key, detail.text, detail.number]
        case float():
            return round(detail, 6)
    return detail


def _shown(question):
    options = [[option.key, *map(_figures, option.forecast())] for option in question.options]
    return [question.topic, options]


def entry(campaign):
    """Plays a campaign, and returns its part of the catalogue."""
    party, trip = (name and EXAMPLES / name for name in (campaign.party, campaign.expedition))
    setup = make_setup(
        campaign.rulebook, campaign.seed, campaign.mode, **read_files(party, trip, ())
    )
    game, habits = new_game(setup), habits_of(campaign.bot, {})
    bot = make_bot(campaign.rulebook, campaign.bot, habits, Dice(f"bot/{campaign.seed}"))
    lines, digest, made = [campaign.title], sha256(), 0
    while game.question and made < MOST_CHOICES:
        shown, key = _shown(game.question), bot.choose(game.question, game.view)
        game.choose(key)
        made += 1
        digest.update(json.dumps([shown, key, [*map(dump_record, game.journal)]]).encode())
        if made % CHOICES_A_LINE == 0 or not game.question:
            day, party = game.view.moment().day, len(game.view.members())
            line = f"  choice {made:4}  day {day:3}  party {party}  {digest.hexdigest()[:16]}"
            lines.append(f"{line}  {game.ending}".rstrip())
    return "\n".join(lines)


def committed():
    """The entries of the file, by title."""
    entries = CATALOGUE.read_text("utf-8").strip().split("\n\n")
    return {text.partition("\n")[0]: text for text in entries}


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        CATALOGUE.write_text("\n\n".join(pool.map(entry, CAMPAIGNS)) + "\n", "utf-8")
