"""Sizing a fight: trips that are only that fight, and what comes of them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve, frozen
from rich.text import Text

from zero_year.campaigns.start import make_setup, new_game
from zero_year.campaigns.written import overlay_for, understand
from zero_year.engine.game import Game
from zero_year.engine.setup import Setup
from zero_year.engine.words import Mistake, Mistakes, Name, named
from zero_year.expedition.files.foes import MOST_FOES, ONE
from zero_year.expedition.files.kinds import Table
from zero_year.expedition.files.numbers import Count, read_count
from zero_year.expedition.files.trips import RANGES, SURPRISES
from zero_year.pacing.reports.terminal import HEADING, columns, paragraph, warning_lines
from zero_year.pacing.request import Asked, Request
from zero_year.pacing.statistics import Figures, part
from zero_year.pacing.study import Case, Study
from zero_year.pacing.tally import Tallies, Tally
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
    surprise: str = "none"
    wounds: int = 0

    def study(self, request: Request, case: Case) -> Asked:
        plain = Case(case.bot, case.rules(request.rulebook))
        setup = request.study([plain]).study.setup
        words, creatures = overlay_for(setup).vocabulary, understand(setup).content.creatures
        groups, mistakes = list[tuple[str, Count]](), list[Mistake]()
        for text in self.foes[: MOST_FOES + 1]:
            name, colon, typed = (
                (text, "", "") if words.find("creature", text, creatures) else text.partition(":")
            )
            count = read_count(typed) if colon else ONE
            if not (key := words.find("creature", name, creatures)):
                mistakes.append(
                    Mistake(
                        "unknown-foe", name=name[:60], hint=words.hint("creature", name, creatures)
                    )
                )
            if count is None or count.least < 1:
                mistakes.append(Mistake("foe-count", text=text[:60]))
            groups.append((key, count or ONE))
        for flag, kind, given, known in (
            ("--range", "range", self.range, RANGES),
            ("--surprise", "word", self.surprise, SURPRISES),
        ):
            if given is not None and not words.find(kind, given, known):
                mistakes.append(Mistake(f"unknown-{flag[2:]}", name=given[:60]))
        firsts = [Count(n) for n in range(1, self.up_to + 1)] if self.up_to else [groups[0][1]]
        if firsts[-1].most + sum(count.most for _, count in groups[1:]) > MOST_FOES:
            mistakes.append(Mistake("too-many-foes", limit=MOST_FOES))
        if mistakes:
            raise Mistakes(mistakes)
        trips = (
            self._trip(request.rulebook, [(groups[0][0], first), *groups[1:]]) for first in firsts
        )
        return evolve(request, made_trips=tuple(trips)).study([case])

    def _trip(self, rulebook: str, groups: Sequence[tuple[str, Count]]) -> Table:
        material = material_for(rulebook)
        place = {
            **material.empty_stop,
            "threat": [key for key, _ in groups],
            "count": [str(count) for _, count in groups],
            "surprise": self.surprise,
            **({} if self.range is None else {"range": self.range}),
        }
        return {"only_fight": True, "wounds": self.wounds, material.stops_field: [place]}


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
            for key, count in zip(foes.kinds, foes.counts, strict=True)
        ],
        "name": foes_in_words(voice, foes),
        "runs": runs,
        **{ending: fights[ending] for ending in ("won", "fled", "lost")},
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
    rows = [[say(f"fight-column-{heading}") for heading in headings]]
    for case in cases:
        mark = " *" if case is shown and summary["hard_but_fair"] else ""
        rows.append(
            [
                str(case["foes"][0]["count"]),
                say(f"fight-label-{case['label']}") + mark,
                *(percent(case[ending] / case["runs"]) for ending in ("won", "fled", "lost")),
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
    for label in dict.fromkeys(case["label"] for case in cases):
        yield from paragraph(say(f"fight-means-{label}", **GRADES[label]._asdict()))
    yield from paragraph(say("fight-method"), style="dim")
    if summary["profile"]:
        yield from paragraph(say("lab-profile", name=summary["profile"]), style="dim")
    yield from warning_lines(voice, summary["warnings"])
