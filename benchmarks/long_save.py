"""Times a key in a save ten times as long as a full campaign, beside the campaign's own save.

No real game runs so long, so the long save has the choices and the chronicle of a real one ten
times over, and ten times its dice drawn. POSIX only.
"""

import json
import tempfile
from pathlib import Path
from statistics import median, quantiles

from screens import REST, Terminal

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.campaigns.start import make_setup
from zero_year.engine.dice import Dice
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.recording import Recording
from zero_year.storage.saves import read_save

KEYS, SEEDS, MOST_CHOICES = 60, 5, 3000
LEFT = 250  # choices before the end, so that there is something to press keys in


def late_in_a_campaign(rulebook: str) -> str:
    """The longest of a few campaigns that a bot has finished."""
    campaigns = []
    for seed in map(str, range(SEEDS)):
        recording = Recording.start(make_setup(rulebook, seed))
        game = recording.game
        bot = make_bot(rulebook, "careful", habits_of("careful", {}), Dice(seed))
        while game.question and len(recording.choices) < MOST_CHOICES:
            recording.choose(bot.choose(game.question, game.view))
        if game.ending:
            campaigns.append(recording)
    longest = max(campaigns, key=lambda recording: len(recording.choices))
    again = Recording.start(longest.setup)
    for choice in longest.choices[:-LEFT]:
        again.choose(choice.partition(" ")[0])
    return again.to_json()


def lengthened(text: str, times: int) -> str:
    save = json.loads(text)
    del save["seal"]
    made = save["choices"]
    save["choices"] = (made + made[:LEFT]) * (times - 1) + made
    save["summary"]["decisions"] = len(save["choices"])
    save["world"]["chronicle"] *= times
    save["world"]["dice"][1] *= times
    return json.dumps(save, separators=(",", ":"))


def measure(label: str, text: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "long.json"
        path.write_text(text, "utf-8")
        made = len(read_save(path).choices)
        terminal = Terminal(["-m", "zero_year", "resume", "--saves", folder])
        opened = terminal.wait_for("sheets")
        terminal.drain(REST)
        times = []
        for _ in range(KEYS):
            written = path.stat().st_mtime_ns
            seconds = terminal.press(b"\r")
            if seconds and path.stat().st_mtime_ns != written:  # only keys that made a choice
                times.append(1000 * seconds)
        terminal.close()
    print(
        f"{label}: {made} choices, {len(text) // 1024} KB, opens in {opened:.1f} s; "
        f"{len(times)} keys: median {median(times):.0f} ms, "
        f"90th percentile {quantiles(times, n=10)[-1]:.0f} ms"
    )


def main() -> None:
    for rulebook in RULEBOOKS:
        text = late_in_a_campaign(rulebook)
        for times in (1, 10):
            measure(f"{rulebook} x{times}", lengthened(text, times))


if __name__ == "__main__":
    main()
