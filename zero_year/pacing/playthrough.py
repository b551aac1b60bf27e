"""One run: a bot plays the real game, up to the end of a trip or of the campaign."""

from collections.abc import Callable

from zero_year.campaigns.registry import rulebook_named
from zero_year.campaigns.start import new_world
from zero_year.engine.dice import Dice
from zero_year.engine.game import Game
from zero_year.engine.world import World
from zero_year.expedition.trip_events import CameHome, PartyLost
from zero_year.pacing.answers import Pick
from zero_year.pacing.bots import make_bot
from zero_year.pacing.study import Case, Study
from zero_year.storage.snapshot import load_world


class Playthrough:
    def __init__(
        self, study: Study, case: Case, run: int, watcher: Callable[[World], None] | None = None
    ) -> None:
        self.setup, self._campaign = study.setup_of(case, run), study.campaign
        self.world = (
            load_world(self.setup, study.save.world) if study.save else new_world(self.setup)
        )
        rulebook, seed = rulebook_named(self.setup.rulebook), study.seed_of(run)
        self.game = Game(rulebook, self.world, watcher)
        if save := study.save:
            for choice in save.choices[len(save.choices) - save.redo :]:
                key = choice.rpartition(" ")[0]
                if self.game.question and self.game.question.find(key):
                    self.game.choose(key)
            self.world.dice, self.world.news = Dice(f"play/{seed}"), []
        self.bot = make_bot(rulebook.id, case.bot, study.habits_of(case), Dice(f"bot/{seed}"))
        self._pick: Pick | None = None
        self.done, self.length, self.outcome = 0, None, ""
        self._judge()

    @property
    def next_key(self) -> str | None:
        if self.outcome or not self.game.question:
            return None
        self._pick = self._pick or self.bot.pick(self.game.question, self.game.view)
        return self._pick.whole_key

    def step(self) -> None:
        game = self.game
        assert game.question is not None
        game.take(self._pick or self.bot.pick(game.question, game.view))
        self._pick = None
        self.done += 1
        self._judge()

    def _judge(self) -> None:
        ending = self.world.ending
        if self._campaign:
            self.outcome = ending and ("won" if ending == "won" else "lost")
            return
        for _, event, _ in self.world.news:
            if type(event) is CameHome:
                self.outcome = self.outcome or ("achieved" if event.achieved else "returned")
            elif type(event) is PartyLost:
                self.outcome = self.outcome or "lost"
        if ending and not self.outcome:  # the campaign has ended round a party that is still alive
            self.outcome = {"won": "achieved", "lost": "lost"}.get(ending, "returned")
