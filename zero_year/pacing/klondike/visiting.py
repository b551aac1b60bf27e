"""What the Klondike's bot does in a living site: it picks a find, and works at what guards it."""

from collections.abc import Iterator

from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.values import Member
from zero_year.pacing.answers import Answers, Pick, figure, says, topics
from zero_year.pacing.habits import Habits

GOING = ("fetch", "drag", "haul", "seek", "skirt", "shortcut", "sound", "dare", "go_out")
HARMS = topics("will-strike", "may-strike", "untested", "flash", "gives-way", "short-of-air")
# What a throw must do, to be of use against each sort of danger.
ANSWERS = {
    "fire": topics("douses"),
    "gas": topics("clears-gas"),
    "creature": topics("baits", "draws"),
    "distortion": topics("feeds", "draws"),
}
HARMFUL = topics("own-fire", "ruins", "lost-below")
GLINTS = {"glint-artifact": 170, "glint-salvage": 190, "glint-gear": 70, "tile-chart": 50}
WORST_DOSE = 450  # mSv, that it will take for a contract or a companion
VITAL, HARMLESS = 10**4, 0.015
TIMES = {"seek": 14, "skirt": 3, "shortcut": 1, "sound": 3}  # that each is tried, for one aim
MOST_TRIES, MOST_PROMPTS = 10, 90  # for one find, and in one visit


def peril(pick: Pick) -> float:
    """The chance that a choice in a site knocks the prospector out, and a little for mere harm."""
    facts, risk = pick.facts, 0.0
    for topic in HARMS.intersection(facts):
        share = 0.6 if topic in ("may-strike", "untested") else 1
        risk += share * (facts[topic]["out"] + facts[topic]["mean"] / 200)
    if says(pick, "burns"):
        risk += 0.03 + (1 - facts["burns"]["chance"]) ** 3
    if says(pick, "slips-past"):
        risk += 0.08 * (1 - facts["slips-past"]["chance"])
    if says(pick, "else"):
        harm, chance = facts["else"]["facts"][-1].details, 1 - facts["chance"]["chance"]
        risk += chance * (harm["out"] + harm["mean"] / 200)
    elif says(pick, "harm"):
        chance = 0.6 if says(pick, "maybe-distortion") else 1
        risk += chance * (facts["harm"]["out"] + facts["harm"]["mean"] / 200)
    return float(risk + 0.03 * says(pick, "exposed") + figure(pick, "filter", "rounds") / 2000)


def _rounds(pick: Pick) -> float:
    return figure(pick, "rounds", "rounds") + figure(pick, "about-rounds", "rounds")


def _aim_of(pick: Pick) -> int:
    return int(pick.ids[0]) if pick.ids else 0


def _onward(answers: Answers, *verbs: str) -> list[Pick]:
    return [pick for pick in answers.all(*verbs) if pick.details.get("onward", True)]


class Visitor:
    """It lasts for one visit. The way out is aim 0."""

    def __init__(self, habits: Habits) -> None:
        self.habits = habits
        self._aim: int | None = None
        self._vital = False
        self._tried: list[str] = []
        self._spurned: set[int] = set()
        self._prompts = 0
        self._members: list[Member] = []

    def pick(self, answers: Answers, view: KlondikeView) -> Pick | None:
        self._prompts += 1
        if pick := answers.first("roll_about"):
            return pick
        going, folded = answers.all(*GOING), None
        if self._aim and not view.lies_inside(self._aim):
            self._aim = None
        while True:
            unlisted = self._aim is None or (self._aim and self._aim not in map(_aim_of, going))
            if unlisted and folded is None:
                going += (folded := list(answers.menu("elsewhere")))
            if self._aim is None:
                self._choose_aim(going, answers, view)
            ways = [pick for pick in going if _aim_of(pick) == self._aim]
            if pick := next(self._tries(ways, answers), None):
                self._tried.append(pick.key)
                return pick
            if not self._aim:
                return self._trapped(ways, answers)
            self._spurned.add(self._aim)
            self._aim = None

    def _worth(self, pick: Pick, view: KlondikeView) -> float:
        if any(member.id == _aim_of(pick) for member in self._members):
            return VITAL
        if (find := pick.fact("find")) is None:
            return GLINTS.get((pick.details.get("item") or pick.details["what"]).key, 0)
        if find["sort"] == "wanted":
            return VITAL
        worth, kg = find["money"] * (0.4 if find["sort"] == "gear" else 1), find["kg"]
        poor = self.habits.wary and worth <= 6 * kg
        return 0 if poor or says(pick, "too-heavy") or kg >= view.spare_kg() - 30 else worth

    def _choose_aim(self, going: list[Pick], answers: Answers, view: KlondikeView) -> None:
        self._members, self._tried = view.members(), []
        walker = next(m for m in self._members if m.inside and not m.unconscious)
        hurt = sum(walker.full.values()) - sum(walker.now.values())
        worths = {}
        for pick in [] if answers.first("let_go") or self._prompts > MOST_PROMPTS else going:
            if (aim := _aim_of(pick)) and aim not in self._spurned:
                worth = self._worth(pick, view)
                tired = self.habits.wary and hurt > 8 and _rounds(pick) > 6
                deadly = self.habits.wary and figure(pick, "overstay", "dose") > WORST_DOSE
                if (worth == VITAL and not deadly) or (
                    worth and self._has_time(pick) and not tired
                ):
                    worths[aim] = worth / (_rounds(pick) + 8), worth
        best = max(worths, key=worths.__getitem__, default=0)
        if best and self.habits.loot == "prize" and worths[best][1] < VITAL:
            best = 0
        self._aim, self._vital = best, not best or worths[best][1] == VITAL
        self._aim = best if not best or worths[best][0] > 1.5 else 0

    def _has_time(self, pick: Pick) -> bool:
        margin = 4 if pick.verb in ("fetch", "dare") else 14  # what is unseen may be guarded
        if self.habits.loot == "all":
            return figure(pick, "spare", "rounds", 100) > -25
        return figure(pick, "spare", "rounds", 100) >= (margin if self.habits.wary else -5)

    def _tries(self, ways: list[Pick], answers: Answers) -> Iterator[Pick]:
        """What is worth trying for the present aim, best first."""
        if not self._vital and ways and not any(map(self._is_in_time, ways)):
            return
        if any(says(way, "too-heavy") for way in ways):
            load = answers.menu("on_my_back").all("leave") if self._vital else []
            yield from sorted(load, key=lambda pick: -figure(pick, "kg", "kg"))
            return
        if len(self._tried) > (4 * MOST_TRIES if self._vital else MOST_TRIES):
            return
        fresh = [way for way in ways if self._tried.count(way.key) < TIMES.get(way.verb, 6)]
        if not self._aim and any(figure(way, "spare", "rounds", 9) < 4 for way in ways):
            # A long walk in the surge may be worse than a short risk.
            hasty = (way for way in fresh if peril(way) < 0.06)
            yield from sorted(
                hasty, key=lambda way: figure(way, "overstay", "dose") / 1500 + peril(way)
            )
        # Straight after going round, heading for it again may only lead back.
        turns_back = "seek" if self._tried and self._tried[-1].startswith("skirt") else ""
        harmless = [way for way in fresh if peril(way) < HARMLESS]
        yield from sorted(
            (w for w in harmless if w.verb not in ("skirt", "shortcut", turns_back)), key=_rounds
        )
        yield from self._at_an_obstacle(fresh, answers)
        yield from (way for way in harmless if way.verb == "seek")
        risks = [*(way for way in ways if way.verb == "dare"), *_onward(answers, "risk")]
        most = 0.6 if not self.habits.wary else 0.15 if self._vital else 0.04
        if risks and peril(least := min(risks, key=peril)) <= min(most, 0.06):
            yield least
        if self._vital or not self.habits.wary:
            yield from answers.all("attack_first", "fall_on")
        if risks and peril(least) <= most:
            yield least

    def _at_an_obstacle(self, ways: list[Pick], answers: Answers) -> Iterator[Pick]:
        dares, skirts = ([way for way in ways if way.verb == verb] for verb in ("dare", "skirt"))
        if self.habits.obstacles != "weigh":
            yield from sorted(dares, key=_rounds) if self.habits.obstacles == "rush" else skirts
        # A tool is weighed by its own rounds, and a way round by those that it adds.
        tools = _onward(answers, "watch", "risk", "smash", "wedge")
        costs = {t: _rounds(t) for t in tools if t.key not in self._tried and peril(t) < HARMLESS}
        direct = min(map(_rounds, dares), default=0)
        costs |= {way: _rounds(way) - (direct or _rounds(way) / 2) + 4 for way in skirts}
        yield from sorted((pick for pick in costs if costs[pick] < 15), key=costs.__getitem__)
        yield from (way for way in dares if peril(way) <= 0.025)
        if self._vital and any(way.details["how"] == "distortion" for way in dares):
            junk = (
                p for p in answers.all("fetch") if p.facts.get("find", {}).get("sort") == "junk"
            )
            yield from (pick for pick in junk if pick.key not in self._tried)
        yield from self._throws(dares, answers)
        yield from sorted(costs, key=costs.__getitem__)

    def _throws(self, dares: list[Pick], answers: Answers) -> Iterator[Pick]:
        """A throw that answers a danger in the way, and time for a fire to do its work."""
        if any("flare" in key for key in self._tried[-2:]):
            yield from answers.all("wait_out")
        wanted = {topic for way in dares for topic in ANSWERS.get(way.details["how"], ())}
        if sum(key.startswith("throw") for key in self._tried) < 1 + 2 * self._vital:
            for throw in answers.menu("throws") if wanted or not dares else ():
                facts = throw.facts.keys()
                too_dear = "feeds" in facts and not self._vital
                if (
                    facts & (wanted or {"draws", "baits", "lights"})
                    and not facts & HARMFUL
                    and not too_dear
                ):
                    yield throw

    def _is_in_time(self, way: Pick) -> bool:
        late = -25 if self.habits.loot == "all" else 0 if self.habits.wary else -8
        return figure(way, "spare", "rounds", 100) >= late

    def _trapped(self, ways: list[Pick], answers: Answers) -> Pick | None:
        """There is no way out that it likes, so it takes the least bad, or lightens its load."""
        risks = [*ways, *answers.all("risk", "smash")]
        if risks and self._prompts % 5:
            return min(risks, key=lambda pick: peril(pick) + self._tried.count(pick.key) / 20)
        load = [
            pick for pick in answers.menu("on_my_back").all("leave") if figure(pick, "kg", "kg") > 5
        ]
        return (
            answers.first("let_go", "attack_first")
            or next(iter(load), None)
            or answers.first("stand_still")
        )
