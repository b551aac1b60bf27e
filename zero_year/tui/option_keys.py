"""Which options are listed, in what order, and under which keys."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from zero_year.engine.choices import Menu, Option
from zero_year.tui.appearance import Appearance

# For options that have no key of their own. None of them moves, even under Caps Lock.
SPARE = "asdfgzcertiopASDFGZCRTIOP-=!%*()_;:"
SPOTS = "asdfrtc"  # a spot keeps its key for the whole search
SUPPLIES = {"water": "a", "food": "s", "bullets": "d", "tainted_water": "f", "tainted_food": "g"}
FIXED = {"back": "0", "screens": "+"}
DECLINING = ("accept", "accept_all", "hold_back", "no_shower", "go_without", "cancel", "later")
RARE = ("orders", "guide", "vigil", "repairs", "abandon", "ready", "take_weapon", "prepare")
# By question: verbs whose keys nothing else may borrow while they are not on offer.
KEPT = {
    "visit": ("go_out", "attack_first", "dare", "fetch", "seek"),
    "camp": ("second_contract", "set_out", "buy_kit"),
}
FEW = 5  # so few options are listed as they come, and none is folded
LONGEST = 25  # options under one title: enough keys are left however the screens' are bound


class More(Menu):
    """The entry that others fold under. It is no part of an answer's key."""

    __slots__ = ()

    def __init__(self, options: Sequence[Option[Any]], *, of_list: bool = False) -> None:
        super().__init__("screens", lambda: options, *(["rest"] if of_list else []))

    def contents(self) -> list[Option[Any]]:
        return list(self.value())


def fold(options: Sequence[Option[Any]]) -> tuple[list[Option[Any]], list[Option[Any]]]:
    """The options to list, and the rare ones to put under More."""
    rare = [option for option in options if option.verb in RARE and len(options) > FEW]
    return [option for option in options if option not in rare], rare


def paged(options: Sequence[Option[Any]]) -> list[Option[Any]]:
    if len(options) <= LONGEST + 1:
        return list(options)
    return [*options[:LONGEST], More(options[LONGEST:], of_list=True)]


def own_key(appearance: Appearance, option: Option[Any]) -> str:
    if option.verb == "spot":
        return SPOTS[int(option.ids[0]) % len(SPOTS)]
    if option.details.get("leaving"):  # every way toward a site's exit
        return appearance.key_of("go_out")
    return appearance.key_of("withdraw" if option.verb in DECLINING else option.verb)


def _fixed_key(option: Option[Any]) -> str:
    """Packing and unpacking come and go as the pack fills, and must never swap keys."""
    if option.verb not in ("pack_more", "pack_less"):
        return FIXED.get(option.verb, "")
    key = SUPPLIES.get(str(option.ids[0]), "")
    return key if option.verb == "pack_more" else key.upper()


def keys_for(
    appearance: Appearance,
    options: Sequence[Option[Any]],
    *,
    own: bool,
    reserved: Collection[str],
    before: Mapping[str, str],
) -> list[str]:
    """A key for each option: its `own`, the one that it had `before`, or a spare one.

    The key of an option that has just gone is given out last, so a second press finds nothing.
    """
    usual = [(own and own_key(appearance, one)) or _fixed_key(one) for one in options]
    earlier = [before.get(option.key, "") for option in options]
    # Of several that share a key, the one that has it keeps it.
    held = [key if key == had else "" for key, had in zip(usual, earlier, strict=True)]
    keys = [""] * len(options)
    for wishes in (held, usual, earlier):
        for index, key in enumerate(wishes):
            if not keys[index] and key not in keys:
                keys[index] = key
    free = (key for key in SPARE if key not in keys and key not in reserved)
    spare = iter(sorted(free, key=lambda key: key in before.values()))
    return [key or next(spare, "") for key in keys]
