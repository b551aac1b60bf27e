"""Brings the data of an older save up to the format of this release. See docs/saves.md."""

from collections.abc import Callable

from zero_year.engine.clock import DAY, HOUR
from zero_year.storage.snapshot import Json


def _to_format_2(data: Json) -> None:
    world = data["world"]
    _count_lacks_from_the_last_meal(world)
    _ask_only_useful_pushes(data)
    _note_the_works(world)
    _keep_a_win(data)
    _keep_the_debt(data["setup"])
    world["log_trimmed"] = len(world["log"]) >= 200  # all that format 1 kept


def _count_lacks_from_the_last_meal(world: Json) -> None:
    """Format 1 settled every lack at mealtime, so each is next due then."""
    components = world["components"]
    meal = next(at for at, (tag, _) in world["agenda"] if tag in ("mealtime", "dawn"))
    trips = [doing["began"] for tag, doing in world["activities"] if tag in ("expedition", "trip")]
    due = max([meal, *(began + DAY for began in trips)])
    dues = {"thirst": due, "hunger": due}
    for _, person in components.get("survivor", []):
        person["dues"] = dues.copy()
    for _, person in components.get("prospector", []):
        missed = person["missed_meals"]
        person |= {"dues": dues.copy(), "hungry_days": missed, "missed_meals": min(missed, 3)}
    for _, way in components.get("trek", []) + components.get("march", []):
        way["sleep_due"] = meal + DAY if way["slept"] >= 4 * HOUR else due
    for _, rot in components.get("rot", []):
        rot["fresh"] = rot["points"] > rot["washed"]
    for _, sector in components.get("sector", []):
        sector["gauged"] = sector["walked"] and sector["sickening"]


def _ask_only_useful_pushes(data: Json) -> None:
    """A campaign that kept the first standing order gets today's first one."""
    components = data["world"]["components"]
    for _, orders in [] if "itinerary_stop" in components else components.get("orders", []):
        if orders.get("push") == "ask":
            orders["push"] = "ask_useful"


# Format 1 built one work at each level, with no choice.
FORMAT_1_WORKS = (
    *("rain_catch", "garden", "watchtower", "sickroom", "bunkhouse", "filter_bed"),
    *("bullet_press", "school", "wagons", "glasshouse", "wind_pump", "radio_mast"),
)


def _note_the_works(world: Json) -> None:
    for entity, ark in world["components"].get("ark", []):
        world["components"]["saga"] = [[entity, {"works": list(FORMAT_1_WORKS[: ark["level"]])}]]


def _keep_a_win(data: Json) -> None:
    """Its snapshot is from just before the end, and today's campaign would go on to an exodus."""
    if data["setup"]["rulebook"] == "zone" and data["summary"]["ending"] == "won":
        data["setup"]["settings"]["zone.rules"] = "table"


def _keep_the_debt(setup: Json) -> None:
    """A Klondike campaign goes on with the payments that it was begun with."""
    if setup["rulebook"] == "klondike":
        debt = {"days": "6", "first": "350", "growth": "200"}
        for pack in setup["packs"]:  # a setting would outrank it
            for key in pack["data"].get("klondike", {}).get("house", {}).get("debt", {}):
                debt.pop(key, None)
        setup["settings"] = {f"klondike.debt.{k}": v for k, v in debt.items()} | setup["settings"]


# The first turns format 1 into format 2, in place, and so on. Add to the end, and never remove.
MIGRATIONS: list[Callable[[Json], None]] = [_to_format_2]


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(data: Json) -> None:
    if type(data["format"]) is not int or data["format"] < 1:
        raise ValueError("no such format")
    for step in MIGRATIONS[data["format"] - 1 :]:
        step(data)
        data["format"] += 1
