"""What the forecasts of the Klondike's own campaigns are held to: ways, rivals and emissions."""

from itertools import takewhile

from tests.calibration.judges import Bench, chance, exact, mean
from tests.calibration.klondike import JOURNEYS, holds
from zero_year.engine.clock import DAY
from zero_year.expedition.scenes import SceneOpened
from zero_year.expedition.trip_events import CameHome, PartyLost, SetOut, TurnedBack
from zero_year.klondike.body.radiation import Irradiated
from zero_year.klondike.story.contracts import ContractPaid
from zero_year.klondike.story.emissions import EmissionStruck, LodestarWoke
from zero_year.klondike.story.rival import RivalBeaten, RivalWon
from zero_year.klondike.story.rumours import RumourTested
from zero_year.klondike.travel.journeys import Arrived

bench = Bench(holds)
judge = bench.judge


def _from_now(then):
    """Every later event, with the seconds until it came and the step that brought it."""
    for step in then.later():
        for second, event, _ in step.records:
            yield second - then.step.now, event, step


def _ground_dose(records):
    hits = (event for _, event, rules in records if "klondike.hot_ground" in rules)
    return sum(max(hit.gains) for hit in hits if isinstance(hit, Irradiated))


@judge(exact, "emission", "caught-out", "closes")
def an_emission_comes_at_its_hour(shown, then):
    for seconds, event, _ in _from_now(then):
        if isinstance(event, EmissionStruck):
            yield shown["seconds"], seconds
        if isinstance(event, EmissionStruck | LodestarWoke):
            return


@judge(exact, "emission")
def cover_keeps_an_emission_off(shown, then):
    if not shown["times"]:
        yield [], then.all(EmissionStruck, caught=True)


@judge(exact, "rival-first")
def the_rivals_arrive_at_their_hour(shown, then):
    for seconds, event, _ in _from_now(then):
        if isinstance(event, RivalWon):
            yield shown["seconds"], seconds
        if isinstance(event, RivalWon | RivalBeaten | SceneOpened | CameHome | PartyLost):
            return


def _after_setting_out(then):
    """The events of the trip that a contract is signed for, timed from its start."""
    start = None
    in_camp = takewhile(lambda step: step.verb != "set_out", list(then.later())[1:])
    if any(step.verb in ("contract", "hand_back", "wait", "rest_day", "treat") for step in in_camp):
        return
    for seconds, event, _ in _from_now(then):
        start = seconds if isinstance(event, SetOut) and start is None else start
        if start is not None:
            yield seconds - start, event


@judge(exact, "rival")
def the_rivals_take_as_long_as_the_office_says(shown, then):
    for seconds, event in _after_setting_out(then):
        if isinstance(event, RivalWon | RivalBeaten):
            yield shown["seconds"], seconds + getattr(event, "seconds", 0)
        if isinstance(event, RivalWon | RivalBeaten | SceneOpened | CameHome | PartyLost):
            return


@judge(exact, "hurried")
def a_late_contract_pays_half(shown, then):
    pay, home = then.fact("pays")["money"], False
    for seconds, event in _after_setting_out(then):
        if isinstance(event, ContractPaid) and event.pay in (pay, pay // 2):
            yield seconds > shown["seconds"], event.halved
        if isinstance(event, PartyLost) or (home and isinstance(event, SetOut)):
            return
        home = home or isinstance(event, CameHome)


@judge(mean(rounding=1), "needs-days")
def a_trip_needs_about(shown, then):
    for seconds, event, _ in _from_now(then):
        if isinstance(event, CameHome) and event.achieved:
            yield shown["days"], seconds / DAY
        if isinstance(event, CameHome | PartyLost):
            return


@judge(chance, "rumoured")
def a_rumour_is_true(shown, then):
    if then.step.verb == "enter_site" and then.next.verb == "send_in":
        for _, event, step in _from_now(then):
            if isinstance(event, RumourTested):
                yield shown["chance"], event.true
            if isinstance(event, RumourTested) or step.now > then.next.now:
                return


@judge(mean(rounding=1, share=0.1), "way-dose")
def a_way_gives_its_dose(shown, then):
    """While walking. A night on a route has a figure of its own."""
    routes, dose = then.fact("routes")["count"], 0
    for step in then.later():
        same = step.verb == then.step.verb != "route" or step is then.step
        if (step.verb in JOURNEYS and not same) or step.verb in ("take_drug", "anyway"):
            return
        for record in step.records:
            if isinstance(record[1], EmissionStruck | TurnedBack | PartyLost):
                return
            if step.verb in ("make_camp", "nap", "sit_out", "vigil") and _ground_dose([record]):
                return
            dose += _ground_dose([record])
            routes -= isinstance(record[1], Arrived)
            if not routes:
                yield shown["dose"], dose
                return


@judge(mean(rounding=1, share=0.1), "night-out")
def a_night_on_a_route_is_priced_as_the_camp_is(shown, then):
    for step in list(then.later())[1:4]:
        ground = next((fact.details for fact in step.facts if fact.topic == "ground"), None)
        if step.answer == "midway/make_camp" and ground and not then.all(Arrived):
            yield shown["dose"], ground["dose"]
        if step.topic != "encounter":
            return
