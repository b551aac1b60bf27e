"""The Klondike's fixed vocabulary. The values are stored in saves and name messages."""

from enum import StrEnum


class Stat(StrEnum):
    """The six characteristics."""

    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    ENDURANCE = "endurance"
    INTELLECT = "intellect"
    EDUCATION = "education"
    INFLUENCE = "influence"


PHYSICAL = Stat.STRENGTH, Stat.DEXTERITY, Stat.ENDURANCE


class Skill(StrEnum):
    NAVIGATION = "navigation"
    VIGILANCE = "vigilance"
    ATHLETICS = "athletics"
    STEALTH = "stealth"
    GUNS = "guns"
    MELEE = "melee"
    MEDICINE = "medicine"
    SCIENCE = "science"
    BARTER = "barter"


STAT_OF = {
    Skill.NAVIGATION: Stat.INTELLECT,
    Skill.VIGILANCE: Stat.INTELLECT,
    Skill.ATHLETICS: Stat.DEXTERITY,
    Skill.STEALTH: Stat.DEXTERITY,
    Skill.GUNS: Stat.DEXTERITY,
    Skill.MELEE: Stat.STRENGTH,
    Skill.MEDICINE: Stat.EDUCATION,
    Skill.SCIENCE: Stat.EDUCATION,
    Skill.BARTER: Stat.INFLUENCE,
}
UNSKILLED = -3


class Cause(StrEnum):
    """What dealt damage, or killed."""

    ATTACK = "attack"
    TRAP = "trap"
    DISTORTION = "distortion"
    GAS = "gas"
    FALL = "fall"
    FIRE = "fire"
    SUFFOCATION = "suffocation"
    RADIATION = "radiation"
    THIRST = "thirst"
    HUNGER = "hunger"
    HAZARD = "hazard"
    ABANDONED = "abandoned"


LOCKING = (Cause.THIRST, Cause.HUNGER, Cause.RADIATION)


class Tiring(StrEnum):
    """A cause of Fatigue."""

    MARCH = "march"
    SLEEP = "sleep"
    THIRST = "thirst"
    HUNGER = "hunger"
    ORDEAL = "ordeal"


class Tactic(StrEnum):
    """How a creature fights. `fight/tactics.py` has a function for each."""

    RUSH = "rush"
    SNIPE = "snipe"
    SKIRMISH = "skirmish"
    ROOTED = "rooted"
    STRANGLE = "strangle"


class Service(StrEnum):
    """What a face of the camp gives on better terms, to a crew that is in favour."""

    CONTRACTS = "contracts"
    SHOP = "shop"
    CLINIC = "clinic"
    TRAINING = "training"
    RUMOURS = "rumours"


class Shock(StrEnum):
    """What may rewrite a prospector's trait."""

    MAULED = "mauled"
    DROWNED = "drowned"
    SAVED = "saved"
    BEREAVED = "bereaved"
    DESERTED = "deserted"
    SICKENED = "sickened"
    SURGED = "surged"


class Element(StrEnum):
    FIRE = "fire"
    ACID = "acid"
    SHOCK = "shock"
    FORCE = "force"
    FROST = "frost"


class Ground(StrEnum):
    CLEAN = "clean"
    RESIDUAL = "residual"
    CONTAMINATED = "contaminated"
    HOT = "hot"


class Barrier(StrEnum):
    """What stands between one part of a site and the next."""

    GAP = "gap"
    DROP = "drop"
    FLOOD = "flood"
    GAS = "gas"
    FIRE = "fire"
    FIELD = "field"  # of distortions


class Tile(StrEnum):
    WALL = "#"
    FLOOR = "."
    EXIT = "<"
    GAP = "_"
    LEDGE = "v"
    WATER = "~"
    GAS = '"'
    FIRE = "^"
    DOOR = "+"  # barred on its inner side
    # These are only in living sites.
    SWING_DOOR = "/"
    PUDDLE = "="
    LITTER = ","
    BOARDS = "%"
    CRATES = "x"
    BARS = "|"


STILL_TILES = tuple(Tile)[: tuple(Tile).index(Tile.SWING_DOOR)]


class Habit(StrEnum):
    """What a distortion does in a living site. `life/habits.py` has the functions for each."""

    STILL = "still"
    PULSE = "pulse"
    DRIFT = "drift"
    PULL = "pull"
    FOLLOW = "follow"
    GROW = "grow"
    FUME = "fume"
