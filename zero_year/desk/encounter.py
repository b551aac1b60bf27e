"""Sizing a fight: trips that are only that fight, and what comes of them."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from attrs import evolve, frozen
from rich.text import Text

from zero_year.campaigns.changes import is_of_the_trip
from zero_year.campaigns.start import make_setup, new_game
from zero_year.campaigns.written import overlay_for, tables_in_place, understand
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake, Mistakes, Name, named
from zero_year.expedition.files.foes import MOST_FOES, ONE, Foes
from zero_year.expedition.files.kinds import Table
from zero_year.expedition.files.numbers import Count, read_count
from zero_year.expedition.files.trips import RANGES, SURPRISES, Place, Trip
from zero_year.expedition.files.vocabulary import Vocabulary
from zero_year.expedition.files.ways import places_called
from zero_year.pacing.reports.terminal import HEADING, columns, paragraph, warning_lines
from zero_year.pacing.request import Asked, Request
from zero_year.pacing.statistics import Figures, part
from zero_year.pacing.study import Case, Study
from zero_year.pacing.tally import FIGHT_ENDINGS, Tallies, Tally
from zero_year.teaching.material import material_for
from zero_year.text.trips import foes_in_words
from zero_year.text.voice import Voice, percent


class Grade(NamedTuple):
    """The most that a fight of this difficulty asks, each as a share of runs."""

    won: float  # at least
    losses: float  # under this, someone dies or is left behind
    falls: float = 2  # under this, someone is put out of action


GRADES = {
    "easy": Grade(0.95, 0.02, 0.25),
    "fair": Grade(0.9, 0.05),
    "hard": Grade(0.75, 0.2),
    "deadly": Grade(0.4, 2),
    "hopeless": Grade(0, 2),
}
FAIR_ENOUGH = ("easy", "fair", "hard")


@frozen
class Fight:
    """As it was asked for. Each foe is a name or an id, perhaps with `:COUNT`."""

    foes: tuple[str, ...]
    up_to: int | None = None
    range: str | None = None
    surprise: str | None = None
    wounds: int = 0

    def study(self, request: Request, case: Case) -> Asked:
        """A trip in the request lends its own foes, and the name of its place is that fight."""
        files = request.study([case]).study
        setup = files.setup_of(files.cases[0], 1)
        place = self._place_in(understand(setup).written.trip)
        mistakes = list(self._unknown_options(overlay_for(setup).vocabulary))
        foes = place.foes if place else self._read_foes(setup, mistakes)
        firsts = [Count(n) for n in range(1, self.up_to + 1)] if self.up_to else foes.counts[:1]
        if firsts[-1].most + sum(count.most for count in foes.counts[1:]) > MOST_FOES:
            mistakes.append(Mistake("too-many-foes", limit=MOST_FOES))
        if mistakes:
            raise Mistakes(mistakes)
        trips = (self._trip(setup, place, foes.kinds, (one, *foes.counts[1:])) for one in firsts)
        own = {key: text for key, text in case.settings.items() if not is_of_the_trip(key)}
        return evolve(request, expeditions=(), made_trips=tuple(trips)).study([Case(case.bot, own)])

    def _place_in(self, trip: Trip[Any] | None) -> Place[Any] | None:
        places = trip.places if trip and not self.foes[1:] else ()
        found = (places[n] for n in places_called([one.title for one in places], self.foes[0]))
        return next((place for place in found if place.foes.kinds), None)

    def _unknown_options(self, words: Vocabulary) -> Iterator[Mistake]:
        for flag, kind, given, known in (
            ("range", "range", self.range, RANGES),
            ("surprise", "word", self.surprise, SURPRISES),
        ):
            if given is not None and not words.find(kind, given, known):
                yield Mistake(f"unknown-{flag}", name=given[:60])

    def _read_foes(self, setup: Setup, mistakes: list[Mistake]) -> Foes:
        words, creatures = overlay_for(setup).vocabulary, understand(setup).content.creatures
        kinds, counts = [], []
        for text in self.foes[: MOST_FOES + 1]:
            is_a_name = words.find("creature", text, creatures)
            name, colon, typed = (text, "", "") if is_a_name else text.partition(":")
            count = read_count(typed) if colon else ONE
            if not (key := words.find("creature", name, creatures)):
                advice = words.hint("creature", name, creatures)
                mistakes.append(Mistake("unknown-foe", name=name[:60], hint=advice))
            if count is None or count.least < 1:
                mistakes.append(Mistake("foe-count", text=text[:60]))
            kinds.append(key)
            counts.append(count or ONE)
        return Foes(tuple(kinds), tuple(counts))

    def _trip(
        self, setup: Setup, place: Place[Any] | None, kinds: Sequence[str], counts: Sequence[Count]
    ) -> Table:
        material, in_place = material_for(setup.rulebook), tables_in_place(setup)
        steps = self.range if self.range is not None or place is None else place.range
        stop = {
            **material.empty_stop,
            **dict(place.land.setting if place else ()),
            "threat": [in_place.get(key, key) for key in kinds],
            "count": list(map(str, counts)),
            "surprise": self.surprise or (place and place.surprise) or "none",
            **({} if steps is None else {"range": steps}),
        }
        return {"only_fight": True, "wounds": self.wounds, material.stops_field: [stop]}


def to_be_played(study: Study, case: int, seed: str | None = None) -> tuple[Setup, Game]:
    """The same fight for the sandbox, with new dice unless it is given a seed."""
    setup = evolve(
        study.setup_of(study.cases[case], 1), seed=make_setup(study.setup.rulebook, seed).seed
    )
    return setup, new_game(setup)


def label_of(*shares: float) -> str:
    """By the whole percents that are printed beside it."""
    won, losses, falls = (round(100 * one) / 100 for one in shares)
    return next(
        word
        for word, grade in GRADES.items()
        if won >= grade.won and losses < grade.losses and falls < grade.falls
    )


def _figures(voice: Voice, tally: Tally, party: Sequence[Name]) -> Figures:
    runs, fights, foes = tally.runs, tally.places[0].fights, tally.case.way[0].foes
    spreads = tally.spreads
    return {
        "foes": [
            {
                "id": key,
                "name": str(voice.name(named("creature", key))),
                "count": str(count) if count.dice else count.plus,
            }
            for key, count in zip(foes.kinds, cycle(foes.counts))
        ],
        "counted_together": foes.are_counted_together,
        "name": foes_in_words(voice, foes),
        "runs": runs,
        **{ending: fights[ending] for ending in FIGHT_ENDINGS},
        "rounds": round(spreads["rounds"].mean, 2),
        "label": label_of(fights["won"] / runs, tally.anyone_gone / runs, tally.anyone_fell / runs),
        "deaths": round(tally.deaths.total() / runs, 2),
        "someone_falls": part(tally.anyone_fell, runs),
        "someone_dies": part(tally.anyone_gone, runs),
        "minutes": spreads["minutes"].figures(),
        "bullets": spreads["bullets"].figures(),
        "party": round(tally.places[0].health.mean, 2),
        "people": [
            {
                "name": str(voice.name(who)),
                "falls": part(tally.fell[who], runs),
                "dies": part(tally.dead[who] + tally.left_for_dead[who], runs),
            }
            for who in party
        ],
    }


def summarise_fights(voice: Voice, tallies: Tallies, warnings: Sequence[Mistake]) -> Figures:
    study = tallies.study
    setup = study.setup_of(study.cases[0], 1)
    party = list(
        dict.fromkeys(
            member.name for member in new_game(evolve(setup, expedition=None)).view.members()
        )
    )
    cases = [_figures(voice.for_game(setup), tally, party) for tally in tallies.cases]
    fair = [number for number, case in enumerate(cases, 1) if case["label"] in FAIR_ENOUGH]
    return {
        "rulebook": study.setup.rulebook,
        "seed": study.setup.seed,
        "cases": cases,
        "hard_but_fair": max(fair) if fair and cases[1:] else None,
        "profile": study.profile.name or None,
        "warnings": [voice.warning(oddity) for oddity in warnings],
    }


def pointed_to(summary: Figures) -> int:
    """The index of the case that the report dwells on."""
    return int(summary["hard_but_fair"] or 1) - 1


def _pointer(voice: Voice, summary: Figures) -> str:
    cases, case = summary["cases"], summary["cases"][pointed_to(summary)]
    if not cases[1:]:
        return voice.say(
            "fight-verdict", foes=case["name"], label=voice.say(f"fight-label-{case['label']}")
        )
    if not summary["hard_but_fair"]:
        return voice.say("fight-none-fair")
    if case["label"] == "hard":
        return voice.say("fight-hard-but-fair", foes=case["name"])
    return voice.say("fight-all-fair" if case is cases[-1] else "fight-jump", foes=case["name"])


def fight_lines(voice: Voice, summary: Figures) -> Iterator[Text]:
    say, cases, shown = voice.say, summary["cases"], summary["cases"][pointed_to(summary)]
    yield from paragraph(_pointer(voice, summary), "", "bold")
    headings = ("foes", "label", "won", "fled", "lost", "dies", "rounds", "minutes", "bullets")
    rows = [[say(f"fight-column-{heading}", rulebook=summary["rulebook"]) for heading in headings]]
    for case in cases:
        mark = " *" if case is shown and summary["hard_but_fair"] else ""
        rows.append(
            [
                str(case["foes"][0]["count"]),
                say(f"fight-label-{case['label']}") + mark,
                *(percent(case[ending] / case["runs"]) for ending in FIGHT_ENDINGS),
                percent(case["someone_dies"]),
                say("fight-figure", n=round(case["rounds"], 1)),
                str(round(case["minutes"]["median"])),
                say("fight-figure", n=round(case["bullets"]["mean"], 1)),
            ]
        )
    yield from columns(rows if cases[1:] else [row[1:] for row in rows])
    yield Text(say("fight-people", foes=shown["name"], runs=shown["runs"]), HEADING)
    people = [[one["name"], percent(one["falls"]), percent(one["dies"])] for one in shown["people"]]
    yield from columns([["", say("fight-column-falls"), say("fight-column-own-death")], *people])
    yield Text(say("fight-key"), HEADING)
    labels = list(GRADES)
    for label in labels[: 1 + max(labels.index(case["label"]) for case in cases)]:
        yield from paragraph(say(f"fight-means-{label}", **GRADES[label]._asdict()))
    if summary["hard_but_fair"]:
        yield from paragraph(say("fight-marked"))
    yield from paragraph(say("fight-method"), style="dim")
    if summary["profile"]:
        yield from paragraph(say("lab-profile", name=summary["profile"]), style="dim")
    yield from warning_lines(voice, summary["warnings"])
