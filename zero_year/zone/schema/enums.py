"""The Zone's fixed vocabulary. The values are stored in saves and name messages."""

from enum import StrEnum


class Attribute(StrEnum):
    STRENGTH = "strength"
    AGILITY = "agility"
    WITS = "wits"
    EMPATHY = "empathy"


ATTRIBUTES = tuple(Attribute)


class Skill(StrEnum):
    ENDURE = "endure"
    FORCE = "force"
    FIGHT = "fight"
    SNEAK = "sneak"
    MOVE = "move"
    SHOOT = "shoot"
    NOTICE = "notice"
    COMPREHEND = "comprehend"
    ZONE_LORE = "zone_lore"
    READ_PEOPLE = "read_people"
    PERSUADE = "persuade"
    HEAL = "heal"
    SCOUTING = "scouting"
    TINKERING = "tinkering"
    MENACE = "menace"
    DOCTORING = "doctoring"
    TRAPPING = "trapping"
    HAGGLING = "haggling"


COMMON_SKILLS = {
    Skill.ENDURE: Attribute.STRENGTH,
    Skill.FORCE: Attribute.STRENGTH,
    Skill.FIGHT: Attribute.STRENGTH,
    Skill.SNEAK: Attribute.AGILITY,
    Skill.MOVE: Attribute.AGILITY,
    Skill.SHOOT: Attribute.AGILITY,
    Skill.NOTICE: Attribute.WITS,
    Skill.COMPREHEND: Attribute.WITS,
    Skill.ZONE_LORE: Attribute.WITS,
    Skill.READ_PEOPLE: Attribute.EMPATHY,
    Skill.PERSUADE: Attribute.EMPATHY,
    Skill.HEAL: Attribute.EMPATHY,
}
# Only a survivor who has one of these on their sheet may roll it.
ROLE_SKILLS = {
    Skill.SCOUTING: Attribute.AGILITY,
    Skill.TINKERING: Attribute.WITS,
    Skill.MENACE: Attribute.STRENGTH,
    Skill.DOCTORING: Attribute.EMPATHY,
    Skill.TRAPPING: Attribute.WITS,
    Skill.HAGGLING: Attribute.EMPATHY,
}
ATTRIBUTE_OF = COMMON_SKILLS | ROLE_SKILLS


class Die(StrEnum):
    ATTRIBUTE = "attribute"
    SKILL = "skill"
    GEAR = "gear"
    NEGATIVE = "negative"


class Condition(StrEnum):
    HUNGER = "hunger"
    THIRST = "thirst"
    SLEEP = "sleep"
    COLD = "cold"


class Cause(StrEnum):
    """What inflicted trauma, or killed."""

    ATTACK = "attack"
    PUSH = "push"
    ROT = "rot"
    HUNGER = "hunger"
    THIRST = "thirst"
    SLEEP = "sleep"
    COLD = "cold"
    TERRAIN = "terrain"
    BACKLASH = "backlash"
    HAZARD = "hazard"
    ABANDONED = "abandoned"


class Supply(StrEnum):
    FOOD = "food"
    WATER = "water"
    TAINTED_FOOD = "tainted_food"
    TAINTED_WATER = "tainted_water"
    BULLETS = "bullets"


SUPPLIES = tuple(Supply)


class Stunt(StrEnum):
    """What an extra success can buy."""

    DAMAGE = "damage"
    INITIATIVE = "initiative"
    KNOCK_DOWN = "knock_down"
    DISARM = "disarm"
    TIRE = "tire"
    READ_ROT = "read_rot"
    HASTE = "haste"
    FOOD = "food"
    WATER = "water"
    BULLETS = "bullets"


class Extra(StrEnum):
    """What each success past the first does in some check."""

    STUNT = "stunt"  # the only one that the player spends
    PARRY = "parry"
    CARRY = "carry"
    POINT = "point"
    RATIONS = "rations"
    DISCOUNT = "discount"
    HAUL = "haul"
    SHORTCUT = "shortcut"
    INITIATIVE = "initiative"
    HEAD_START = "head_start"
    INSIGHT = "insight"
    GIFT = "gift"
    LEAVINGS = "leavings"
    SHOWING = "showing"
    THRIFT = "thrift"
    MORE = "more"
    SOONER = "sooner"
    EXPERIENCE = "experience"
    QUIET = "quiet"


class Trigger(StrEnum):
    """When an enhancing or a reactive mutation may be used."""

    MELEE_HIT = "melee_hit"
    RANGED_HIT = "ranged_hit"
    FAILED_CHECK = "failed_check"
    WOUNDED = "wounded"
    STRUCK = "struck"
    SURPRISED = "surprised"


class Tactic(StrEnum):
    """How a creature fights. `fight/tactics.py` has a function for each."""

    RUSH = "rush"
    SNIPE = "snipe"
    SKIRMISH = "skirmish"
    GUARD = "guard"
    ROOTED = "rooted"


class Prey(StrEnum):
    """Whom a creature picks, of those that it can reach soonest."""

    NEAREST = "nearest"
    WEAKEST = "weakest"
    STRONGEST = "strongest"
    MUTANT = "mutant"


class Flees(StrEnum):
    """When a creature tries to get away."""

    NEVER = "never"
    HURT = "hurt"
    ALONE = "alone"
    AFTER_WOUNDING = "after_wounding"


class Ability(StrEnum):
    """What a role can do by house rule. `abilities.py` has a function for each."""

    TINKER = "tinker"
    MENACE = "menace"
    DOCTOR = "doctor"
    TRAP = "trap"
    HAGGLE = "haggle"


class Backlash(StrEnum):
    WARP = "warp"
    BACKFIRE = "backfire"
    DOUBLE = "double"
    LOCK = "lock"
    LOOKS = "looks"
    REFUND = "refund"


class PushOrder(StrEnum):
    """The standing order that answers pushes."""

    ASK = "ask"
    ASK_USEFUL = "ask_useful"
    ASK_FAILED = "ask_failed"
    SAFE = "safe"
    NEVER = "never"


class Loot(StrEnum):
    """A kind of find."""

    WATER = "water"
    FOOD = "food"
    MEDICINE = "medicine"
    PARTS = "parts"
    RELIC = "relic"
    GEAR = "gear"
    BULLETS = "bullets"
    GOAL = "goal"  # what the expedition came for


class Timing(StrEnum):
    """How a spot changes as a search goes on."""

    STEADY = "steady"
    FADES = "fades"  # it is there for the first turn only
    RIPENS = "ripens"  # it gives its amount for each turn gone
    AGAIN = "again"  # it can be worked again, a die louder each time
    BRITTLE = "brittle"  # it is gone once the danger has moved


class Temper(StrEnum):
    """What a creature does to a party that runs from it. See `search/danger.py`."""

    THIEF = "thief"
    BRUTE = "brute"
    PREDATOR = "predator"


class Intent(StrEnum):
    """What a foe means to do with its next turn. `fight/intents.py` has an entry for each."""

    MARK = "mark"
    MAUL = "maul"
    AIM = "aim"
    DREAD = "dread"
    GUARD = "guard"
    HOWL = "howl"
    SNATCH = "snatch"
    BOLT = "bolt"
    FOILED = "foiled"


class Perk(StrEnum):
    """A change to how something is played. `checks/perks.py` has a function for each."""

    LIGHT_FINGERS = "light_fingers"
    MUFFLED = "muffled"
    NIGHT_WORK = "night_work"
    LOUD = "loud"
    DANGER_FAR = "danger_far"
    DANGER_NEAR = "danger_near"
    EAVESDROP = "eavesdrop"
    PICKLOCK = "picklock"
    TIGHT_FIST = "tight_fist"
    MORE_RELICS = "more_relics"
    RICH_LEADS = "rich_leads"
    RELIC_LEADS = "relic_leads"
    DRY_FOOT = "dry_foot"
    SAFE_CAMP = "safe_camp"
    GRUDGES = "grudges"
    HALF_MEALS = "half_meals"
    FULL_RATIONS = "full_rations"
    SHORT_RATIONS = "short_rations"
    SHORT_WEIGHT = "short_weight"
    CLUE_AT_ONCE = "clue_at_once"
    ALL_AT_ONCE = "all_at_once"
    FOLLOW_THROUGH = "follow_through"


class Occasion(StrEnum):
    """The question to which a trick is one more answer."""

    SEARCH = "search"
    DANGER = "danger"
    ENCOUNTER = "encounter"
    FIGHT = "fight"
    FIELD = "field"
    HOME = "home"


class Shock(StrEnum):
    """What can rewrite a survivor's trait outside a scene."""

    MAULED = "mauled"
    SAVED = "saved"
    BEREAVED = "bereaved"
    DESERTED = "deserted"  # a companion
    TRIUMPHED = "triumphed"  # over a hunter
    SICKENED = "sickened"
    MAIMED = "maimed"


class Cue(StrEnum):
    """Something done or left undone, which a scene can name. See `story/cues.py`."""

    OUTPOST = "outpost"
    NO_OUTPOST = "no_outpost"
    LAIR = "lair"
    HUNTER = "hunter"
    HUNTER_BEATEN = "hunter_beaten"
    GRAVE = "grave"
    ABANDONED = "abandoned"
    WOUND = "wound"
    INJURY = "injury"
    NEED_MET = "need_met"
    NEED_MISSED = "need_missed"
    LANDMARK = "landmark"
    SKIPPED = "skipped"
    HANDED_IN = "handed_in"
    KEPT = "kept"
    BRIDGE = "bridge"
    FORD = "ford"
    LOST_ROAD = "lost_road"
    KEEPER = "keeper"
    NO_KEEPER = "no_keeper"


HINDRANCES = (Perk.LOUD, Perk.DANGER_NEAR, Perk.GRUDGES, Perk.SHORT_RATIONS)
PLAIN_INTENTS = (None, Intent.MARK, Intent.FOILED)
