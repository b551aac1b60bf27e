"""Keys by position, whatever the layout, and a guard against keys meant for an earlier screen."""

from collections.abc import Mapping

from textual.events import Key
from textual.message import Message

from zero_year.engine.hints import hint
from zero_year.engine.words import Mistake
from zero_year.expedition.compass import Direction

_LATIN = dict(zip("йцукенгшщзфывапролдячсмить,.", "qwertyuiopasdfghjklzxcvbnm?/", strict=True))
_LATIN |= {russian.upper(): latin.upper() for russian, latin in _LATIN.items()}
_SAME_AS = {"ctrl+j": "enter", "f1": "?", "backspace": "escape"}

# Arrows, the keypad with and without NumLock, and vi keys.
MOVES = {
    key: direction
    for direction, keys in {
        Direction.N: ("up", "8", "k"),
        Direction.NE: ("pageup", "9", "u"),
        Direction.E: ("right", "6", "l"),
        Direction.SE: ("pagedown", "3", "n"),
        Direction.S: ("down", "2", "j"),
        Direction.SW: ("end", "1", "b"),
        Direction.W: ("left", "4", "h"),
        Direction.NW: ("home", "7", "y"),
    }.items()
    for key in keys
}
# How far each direction moves through a list.
_FAR = 10**6
SCROLL = {
    Direction.N: -1,
    Direction.W: -1,
    Direction.S: 1,
    Direction.E: 1,
    Direction.NE: -8,
    Direction.SE: 8,
    Direction.NW: -_FAR,
    Direction.SW: _FAR,
}

# What can be rebound: a stable id, its default key, and the verbs of the options that it chooses.
# No key moves or is a capital, so that a key held down for walking, or the stray E that keypad 5
# can send, never chooses anything.
ACTIONS = {
    "attack": (
        "a",
        "study to_second second_contract ambush attributes hand_in attack_first fall_on anyway "
        "strike charge draw_attack aim_shoot prepare_shoot shoot",
    ),
    "cross": (
        "c",
        "cross housekeeping close_in repairs take_cover workshop size_up go_on clinic wait_out",
    ),
    "defend": (
        "d",
        "fill_up drop_haul haul sidestep dare defend menace supplies take_drug drag "
        "trip call_shot steady feint drown_out guard_pack cut_off step_in_front",
    ),
    "explore": (
        "e",
        "explore creep end_turn selling delve hunt_down rename enter_site rescue send_in",
    ),
    "fight": (
        "f",
        "lying_here fight fight_on buying follow_trail first_mutation shop fetch force_march",
    ),
    "home": ("g", "go_home go_in leave_search advance goals gender contracts go_out"),
    "pack": ("i", "pack use_item loadout on_my_back"),
    "orders": ("o", "orders storm origins guide elsewhere training"),
    "push": (
        "p",
        "push push_scouting push_for powers mutations pay roster roles crew routes "
        "trick tricks throws",
    ),
    "rest": (
        "r",
        "rest run flee rest_up wait read_rot prepare ready reroll rest_day nap roll_about watch",
    ),
    "sleep": (
        "s",
        "sleep sneak other_attacks set_out lead_out shower skills make_camp stand_still",
    ),
    "goal": ("t", "to_goal talk take_it train heal buy_kit risks throw_bolt seek sound"),
    "withdraw": (
        "z",
        "withdraw turn_back back_out fall_back break_off recruits buy_rumour skirt shortcut",
    ),
    "look": ("x", "look travel_by_map"),
    "sheets": ("v", "sheets"),
    "log": ("m", "messages"),
    "why": ("w", "why"),
    "rules": ("/", "rules"),
    "help": ("?", "help"),
    "quit": ("q", "quit"),
}
ACTION_OF = {verb: action for action, (_, verbs) in ACTIONS.items() for verb in verbs.split()}
OF_THINGS = ("supplies", "selling", "buying", "shop", "pack", "loadout", "storehouse", "lying_here")
STAYS_OPEN = (*OF_THINGS, "hand_in", "attributes", "skills", "train", "training", "roster")


def can_bind(key: str) -> bool:
    return (
        len(key) == 1
        and key.isascii()
        and key.isprintable()
        and not key.isupper()
        and key not in (*MOVES, " ", "5", ",", ".", "[")
    )


def check_bindings(bound: Mapping[str, str]) -> None:
    in_force = {action: bound.get(action, default) for action, (default, _) in ACTIONS.items()}
    for action, key in bound.items():
        if action not in ACTIONS:
            raise Mistake("unknown-action", name=action[:60], hint=hint(action, ACTIONS))
        if not can_bind(key) or list(in_force.values()).count(key) > 1:
            raise Mistake("bad-binding", action=action, key=key)


def by_position(character: str) -> str:
    return _LATIN.get(character, character)


def follows_escape(event: Key) -> bool:
    """Whether a key came as Alt and a letter, which may have been Escape and that letter."""
    return event.key.startswith("alt+") and event.is_printable


def name_of(event: Key) -> str:
    if follows_escape(event):
        return "escape"
    if event.is_printable and event.character and event.key != "space":
        return by_position(event.character)
    return _SAME_AS.get(event.key, event.key)


class KeyGuard:
    """Ignores what the player did not mean for this screen.

    After a new danger, that is the keys already queued and a key that is still held. After harm,
    it is a held key. When the highlight has moved to another option, it is a hasty Enter.
    At any time, it is the tail of an escape sequence that came in pieces:
    PgDn is Escape and then `[6~`.
    """

    REPEAT = 0.12  # seconds: slower than any auto-repeat, and faster than a deliberate press
    DELAY = 0.7  # before auto-repeat begins: usually 0.25 to 0.66
    HASTY = 0.25  # too soon for a new question to have been read
    BURST = 0.05  # between the characters of one sequence

    def __init__(self) -> None:
        self._raised_at: float | None = None
        self._last_key, self._last_time = "", 0.0
        self._fresh = False  # the last key was a press that counted, and no repeat
        self._in_sequence = self._no_repeats = self._no_haste = False

    def raise_guard(self) -> None:
        self._raised_at = Message().time  # by the clock that stamps keys

    def stop_repeats(self) -> None:
        """Less than the whole guard: a second press counts, however quick, but no auto-repeat."""
        self._no_repeats = True

    def stop_haste(self) -> None:
        """Enter now means something else, so it counts only after a pause."""
        self._no_haste = True

    def admits(self, key: str, pressed_at: float) -> bool:
        gap, again = pressed_at - self._last_time, key == self._last_key
        self._last_key, self._last_time = key, pressed_at
        self._in_sequence = key == "[" or (self._in_sequence and gap < self.BURST)
        # The first repeat of a held key looks like a second press, so one such press is lost.
        held = again and gap < (self.DELAY if self._fresh else self.REPEAT)
        stale = self._raised_at is not None and (pressed_at < self._raised_at or held)
        repeat = again and gap < self.REPEAT
        hasty = self._no_haste and again and key in ("enter", "space") and gap < self.HASTY
        if stale or hasty or self._in_sequence or (repeat and self._no_repeats):
            self._fresh = False
            return False
        self._raised_at, self._fresh = None, not repeat
        self._no_repeats = self._no_haste = False
        return True
