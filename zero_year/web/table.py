"""What guests meet of the host's table: its people, its trip, its packs and its rulings."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from attrs import Factory, frozen

from zero_year.campaigns.changes import FILES
from zero_year.campaigns.registry import DEFAULT_RULEBOOK, RULEBOOKS
from zero_year.campaigns.start import check_setup, make_setup, read_files, settings_for
from zero_year.campaigns.told import Told
from zero_year.campaigns.written import rulebook_of
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake
from zero_year.storage.listing import GameFolder

Data = dict[str, Any]


@frozen
class Table:
    """It holds the files' data and none of their paths, so a guest's game opens no such file."""

    language: str = "en"
    settings: dict[str, str] = Factory(dict)
    packs: tuple[Data, ...] = ()
    rulebook: str = DEFAULT_RULEBOOK  # of the party and the trip
    party: Data | None = None
    trip: Data | None = None

    @classmethod
    def read(
        cls,
        language: str,
        settings: dict[str, str],
        packs: Iterable[Path],
        party: Path | None,
        trip: Path | None,
    ) -> "Table":
        files = read_files(party, trip, packs)
        written = filter(None, (files["party"], files["expedition"]))
        rulebook = rulebook_of(written) or DEFAULT_RULEBOOK
        # A change to a file is made now, since not every game of a guest's has that file.
        changes = {key: text for key, text in settings.items() if key.partition(".")[0] in FILES}
        changed = make_setup(rulebook, None, None, changes, **files)
        rulings = {key: text for key, text in settings.items() if key not in changes}
        return cls(language, rulings, changed.packs, rulebook, changed.party, changed.expedition)

    def files(self, rulebook: str) -> Data:
        return {"packs": self.packs, "party": self.party if rulebook == self.rulebook else None}

    def setup(self, rulebook: str, trip: Data | None = None) -> Setup:
        settings = settings_for(rulebook, self.settings)
        return make_setup(rulebook, None, None, settings, expedition=trip, **self.files(rulebook))

    def check(self) -> list[Mistake]:
        """Refuse what is wrong, for the host to mend. Returns what is merely odd."""
        told = Told()
        for rulebook in RULEBOOKS:
            with told.gathering():
                trip = self.trip if rulebook == self.rulebook else None
                told.warn(check_setup(self.setup(rulebook, trip)))
        told.finish()
        return told.warnings


@frozen
class GuestGames(GameFolder):
    """A guest's saves. The table's people stand in for the ready party, and no path is read."""

    hosted: Table = Table()

    def files(
        self, rulebook: str, party: Path | None, expedition: Path | None, *, create: bool
    ) -> Data:
        return {"packs": self.hosted.packs} if create else self.hosted.files(rulebook)


@frozen
class Arrival:
    """How a guest's process begins."""

    lesson: str = ""
    by_taps: bool = False
    resumes: bool = True  # with no lesson, the newest save opens if it is unfinished
