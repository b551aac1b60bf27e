"""How the Zone's bot weighs a sector, a spot and a way, by their forecasts."""

from math import fsum
from typing import Any

from zero_year.engine.clock import HOUR
from zero_year.pacing.answers import Answers, Pick, figure, says
from zero_year.pacing.habits import Habits
from zero_year.pacing.zone import tricks
from zero_year.pacing.zone.meeting import fight_worth, weigh
from zero_year.pacing.zone.worth import EACH, Wants, effect_worth
from zero_year.zone.schema.enums import Loot, Supply, Temper
from zero_year.zone.view.party_view import ZoneView
from zero_year.zone.view.values import SearchSummary

AN_HOUR, A_NOISE_DIE, A_SLOT_OVER, WAY_IN = 0.4, 0.2, 1.0, 20
EFFECT_SHARE = 0.6  # a spot's harm comes with rest near, so it counts for less than a scene's
# When the danger comes: the share of the haul that is lost, and what it costs besides.
ARRIVAL = {
    Temper.THIEF: (0.5, 1),
    Temper.BRUTE: (0.2, 3),
    Temper.PREDATOR: (0.3, 4),
    None: (0.4, 2),
}


def _haul_worth(wants: Wants, search: SearchSummary) -> float:
    worth, hauled = 0.0, dict.fromkeys(Loot, 0)
    for loot, amount in search.haul:
        worth += wants.of(loot, amount, hauled[loot])
        hauled[loot] += amount
    return worth


def _spot_worth(pick: Pick, wants: Wants, search: SearchSummary, haul: float) -> float:
    chance, prize, effects, losses, noise, comes, over, keeps = 1.0, 0.0, 0.0, 0.0, 0, None, 0, True
    for fact in pick.forecast():
        details: dict[str, Any] = fact.details
        match fact.topic:
            case "yields":
                hauled = sum(amount for loot, amount in search.haul if loot is details["loot"])
                prize = wants.of(details["loot"], details["amount"], hauled)
            case "way-in" | "step":
                prize = WAY_IN
            case "opens" if search.turns_left > 1:
                prize += wants.of(details["loot"], details["amount"]) * 0.6
            case "chance":
                chance = details["chance"]
            case "noise":
                noise = details["dice"]
            case "comes":
                comes = details["chance"]
            case "no-room":
                over = details["slots"]
            case "effect-stash":
                prize, haul = prize + haul * 0.2, 0
            case "effect-lure" | "effect-hush":
                prize += details["amount"] * 0.4 * (search.turns_left - 1)
            case "robbery":
                effects -= 2
            case "else":
                losses = fsum(map(effect_worth, details["facts"]))
                keeps = all(
                    loss.topic not in ("no-loot", "stays-shut") for loss in details["facts"]
                )
            case "rot":
                effects -= 3 * details["points"]
            case _:
                effects += effect_worth(fact)
    if comes is None:  # a guess, from the dice and from how far it has been heard to come
        comes = min(0.9, noise * (0.04 + 0.08 * search.heard))
    gain = prize * (1 if keeps else chance) - over * A_SLOT_OVER
    share, besides = ARRIVAL[search.temper]
    risks = comes * (share * (haul + gain) + besides) + noise * A_NOISE_DIE + AN_HOUR
    return gain + EFFECT_SHARE * (effects + (1 - chance) * losses) - risks * wants.style.caution


def _is_lair(pick: Pick) -> bool:
    return says(pick, "robbery")


def _face_value(pick: Pick) -> float:
    found = pick.fact("yields")
    return EACH[found["loot"]] * found["amount"] if found else WAY_IN


def choose_spot(answers: Answers, view: ZoneView, habits: Habits) -> Pick | None:
    spots, leave = answers.all("spot"), answers.first("leave_search")
    if habits.spots == "no_lair":
        spots = [pick for pick in spots if not _is_lair(pick)]
    if habits.spots == "lair" and (lair := next(filter(_is_lair, spots), None)):
        return lair
    if habits.spots == "richest" or not habits.wary:
        return max(spots, key=_face_value, default=leave)
    wants, search = Wants(view, habits), view.search_summary()
    haul = _haul_worth(wants, search)
    worths = {pick: _spot_worth(pick, wants, search, haul) for pick in spots}
    best = max(worths, key=worths.__getitem__, default=None)
    if best and worths[best] > 0 and (trick := tricks.in_a_search(answers, best, haul)):
        return trick
    if best and figure(best, "comes") > 0.2:
        slow = [pick for pick in answers.menu("creep") if pick.ids == best.ids]
        worths |= {pick: _spot_worth(pick, wants, search, haul) - 1 for pick in slow}
    if storm := answers.first("storm"):
        worths[storm] = fight_worth(storm, view, wants) + WAY_IN / 2
    if leave:
        worths[leave] = -EACH[Loot.GOAL] if says(leave, "goal-lost") else 0
    return max(worths, key=worths.__getitem__, default=None)


def face_danger(answers: Answers, view: ZoneView, habits: Habits) -> Pick | None:
    if not habits.wary:
        return answers.first("fight", "run")
    wants, search = Wants(view, habits), view.search_summary()
    haul = _haul_worth(wants, search)
    at_stake = WAY_IN * search.landmark + EACH[Loot.GOAL] * any(
        loot is Loot.GOAL for loot, _ in search.signs
    )
    fight = answers.first("fight")
    fighting = fight_worth(fight, view, wants) if fight else 0

    def worth(pick: Pick) -> float:
        if pick.verb == "drop_haul":
            return -haul - at_stake - says(pick, "driven-out")
        if pick.verb == "trick":
            return tricks.plain_worth(pick) * EFFECT_SHARE - at_stake
        if pick.verb != "run":
            return weigh(pick, fighting, wants) - at_stake * (pick.verb == "talk")
        chance, loss = figure(pick, "check", default=1), 0.0
        for fact in (pick.fact("else") or {"facts": ()})["facts"]:
            costs = {"haul-lost": -haul, "run-down": fighting - 3, "mauled": -4}
            loss += costs.get(fact.topic, effect_worth(fact))
        return (1 - chance) * loss - 3 * chance * says(pick, "they-follow") - at_stake

    return max([*answers.picks, *answers.menu("tricks")], key=worth)


def search_worth(view: ZoneView, habits: Habits) -> tuple[float, bool]:
    """What searching this sector promises, and whether it has something that is badly wanted."""
    wants, signs = Wants(view, habits), view.search_summary().signs
    best = sorted((wants.of(*sign) for sign in signs), reverse=True)[:2]
    pressing = any(wants.is_pressing(loot) for loot, _ in signs)
    return fsum(best) * (1 if wants.room > 2 or pressing else 0.3), pressing


def choose_way(usual: Pick, answers: Answers, view: ZoneView, habits: Habits) -> Pick:
    others = answers.all("quick_way", "known_way", "by_lead")
    if not others:
        return usual
    if habits.ways == "quickest":
        return min([usual, *others], key=lambda pick: figure(pick, "takes", "seconds"))
    wants = Wants(view, habits)

    def worth(pick: Pick) -> float:
        total = 0.0
        for fact in pick.forecast():
            details: dict[str, Any] = fact.details
            match fact.topic:
                case "takes":
                    total -= details["seconds"] / HOUR * AN_HOUR
                case "lead" if habits.searches:
                    typical = (
                        1
                        if details["loot"] in (Loot.RELIC, Loot.GEAR)
                        else 2 / EACH[details["loot"]]
                    )
                    total += wants.of(details["loot"], round(typical)) * 0.6 - 2 * AN_HOUR
                case "new-sectors":
                    total -= details["count"] * 0.4 * wants.style.caution
                case "rot":
                    total -= 2 + details["damage"] * 3
                case "will-meet" | "hunted" | "lack-harms":
                    total -= 3 * wants.style.caution
                case "lack-breaks" | "lack-kills" | "dies":
                    total -= 20
        return total

    return max([usual, *others], key=worth)


def lighten(answers: Answers, view: ZoneView, habits: Habits) -> Pick | None:
    """Leave the heap that is worth least for each slot, or else the least of single things."""
    wants, pack = Wants(view, habits), view.pack()

    def loss(pick: Pick) -> float:
        details = pick.details
        if pick.verb == "leave_heap":
            return wants.loss(details["loot"], details["amount"]) / float(details["amount"])
        supply, amount = details["supply"], details["amount"]
        if supply not in (Supply.FOOD, Supply.WATER):
            return 0 if "tainted" in supply else 5
        spare = pack.supplies[supply] - amount >= 2 * pack.mouths
        return 4 * wants.loss(Loot(supply), amount) / float(amount) if spare else 9

    heap = min(answers.all("leave_heap", "dump_heap"), key=loss, default=None)
    return heap if heap and loss(heap) < 3 else answers.first("leave")
