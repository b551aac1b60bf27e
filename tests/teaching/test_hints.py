"""Each hint comes once, when its mechanic is first met."""

from tests.klondike.staging import shipped_game
from zero_year.engine.dice import Dice
from zero_year.pacing.bots import habits_of, make_bot
from zero_year.storage.preferences import Seen
from zero_year.teaching.hints import first_time_hint
from zero_year.text.voice import voice_for


def test_every_hint_of_a_klondike_campaign_is_met_in_play_and_none_twice(tmp_path):
    voice, seen, hints = voice_for("en"), Seen(tmp_path), []
    keys = [key for key in voice.catalog.sources if key.startswith("hint-klondike-")]
    wanted = {voice.say(key) for key in keys if key != "hint-klondike-site"}  # a still one
    for seed in range(12):
        game = shipped_game(f"hints {seed}")
        bot = make_bot("klondike", "careful", habits_of("careful", {}), Dice("hints"))
        while game.question and len(hints) < len(wanted):
            hints += filter(None, [first_time_hint(voice, game, seen)])
            game.take(bot.pick(game.question, game.view))
    assert sorted(hints) == sorted(wanted)
