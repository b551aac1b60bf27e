"""The rulings that have an alternative, and the house numbers. Each is a `--set` key."""

from typing import Literal

from attrs import field, frozen

from zero_year.engine.bounds import probability, within
from zero_year.zone.schema.effects import Effect
from zero_year.zone.schema.enums import Backlash, Loot, Skill, Stunt, Supply


@frozen
class Mutations:
    most_points: int = within(1, 50)
    starting_points: int = within(0, 50)


@frozen
class Fights:
    surprise: int = within(0, 20)
    stunt_initiative: int = within(0, 20)
    hustle_initiative: int = within(0, 20)
    knocked_down_initiative: int = within(-20, 0)
    shoot_arms_length: int = within(-10, 10)
    shoot_near: int = within(-10, 10)
    shoot_short: int = within(-10, 10)
    shoot_long: int = within(-10, 10)
    flee_near: int = within(-10, 10)
    flee_short: int = within(-10, 10)
    unarmed_damage: int = within(0, 10)
    cover_chance: float = probability()
    debris_chance: float = probability()
    most_rounds: int = within(5, 1000)


@frozen
class Wellbeing:
    rest_hours: int = within(1, 24)
    sleep_hours: int = within(1, 12)
    meal_hour: int = within(0, 23)
    cold_check_hours: int = within(1, 48)


@frozen
class Load:
    slots_per_strength: int = within(1, 20)
    rations_per_slot: int = within(1, 100)
    bullets_per_slot: int = within(1, 1000)


@frozen
class Travel:
    cross_minutes: int = within(4, 1440)
    dusk_hour: int = within(13, 23)
    dawn_hour: int = within(1, 11)
    sight: int = within(1, 10)
    weather_hours: int = within(2, 240)


@frozen
class Threats:
    near_ark: float = probability()
    per_sector: float = probability()
    most: float = probability()
    crossing_share: float = probability()
    known_ground_share: float = probability()
    camp_share: float = probability()
    night_factor: float = within(1, 20)
    sectors_per_extra_foe: int = within(1, 100)
    read_bonus: int = within(0, 10)


@frozen
class Finds:
    artifact_per_sector: float = probability()
    gear: float = probability()
    cache: float = probability()
    tainted_food: float = probability()
    rations_per_success: int = within(1, 10)


@frozen
class Searching:
    turns: int = within(1, 8)
    landmark_turns: int = within(4, 12)
    fewest_spots: int = within(2, 6)
    most_spots: int = within(2, 6)
    nearest: int = within(1, 10)
    farthest: int = within(1, 10)
    relic_share: float = probability()
    lair_relic: float = probability()
    finds_a_die: int = within(1, 10)
    withdraw_minutes: int = within(0, 1440)
    ration_share: float = probability()


@frozen
class Leads:
    wanted: int = within(0, 8)
    detour: int = within(0, 8)
    richer: float = within(1, 4)


@frozen
class Hunters:
    chance: float = probability()
    most: int = within(0, 8)
    hours_a_sector: int = within(1, 48)
    head_start_hours: int = within(1, 240)


@frozen
class Meetings:
    more_foes: int = within(0, 4)
    toll_factor: int = within(1, 10)
    sneak_past_brutes: int = within(0, 10)
    sneak_in_the_dark: int = within(0, 10)
    menace_thieves: int = within(0, 10)


@frozen
class Intents:
    chance: float = probability()
    damage: int = within(0, 10)
    dice: int = within(0, 10)
    guard: int = within(0, 20)
    snatched: int = within(1, 100)


@frozen
class Map:
    width: int = within(15, 41)
    height: int = within(11, 31)
    districts: int = within(4, 40)
    bridges: int = within(1, 8)
    scar_share: float = within(0, 0.5)
    rot_0_share: float = within(0, 0.3)
    rot_2_share: float = within(0, 0.5)
    rot_3_share: float = within(0, 0.1)
    safe_distance: int = within(0, 8)
    known_distance: int = within(1, 40)


@frozen
class Home:
    start_hour: int = within(0, 23)
    level: int = within(0, 100)
    goal_distance: int = within(1, 19)
    shower_water: int = within(0, 20)
    kit_spare_days: int = within(0, 10)
    kit_food_days: int = within(-1, 30)
    kit_water_days: int = within(-1, 30)
    kit_bullets: int = within(0, 200)
    repair_hours: int = within(1, 48)
    repair_scrap: int = within(1, 10)
    haggle_discount: float = within(0, 0.3)


@frozen(eq=False)
class Campaign:
    people: int = within(1, 1000)
    fewest_people: int = within(0, 999)
    deaths_a_day: int = within(0, 50)
    famine_deaths: int = within(0, 50)
    famine_days: int = within(1, 100)
    food_a_day: int = within(0, 100)
    water_a_day: int = within(0, 100)
    trail_length: int = within(1, 8)
    road_level: int = within(0, 50)
    straggler_days: int = within(1, 30)


@frozen
class Roster:
    party: int = within(1, 8)
    most: int = within(1, 16)
    reserves: int = within(0, 8)
    recruits: int = within(0, 6)
    recruit_bullets: int = within(0, 200)
    experience_a_level: int = within(1, 50)
    best_skill: int = within(3, 10)


@frozen
class Scenes:
    exploring: float = probability()
    crossing: float = probability()
    known_ground: float = probability()
    camp: float = probability()


@frozen
class Growth:
    most_talents: int = within(0, 2)
    talents_a_stay: int = within(0, 8)
    rot_a_mutation: int = within(1, 100)
    most_mutations: int = within(1, 8)
    shock_chance: float = probability()
    speaks: float = probability()


@frozen
class Arc:
    trail_spread: int = within(0, 4)
    second_act: int = within(1, 8)
    third_act: int = within(1, 8)
    homecoming: float = probability()
    friend: int = within(1, 10)
    fewest_crises: int = within(1, 12)
    most_crises: int = within(1, 12)
    mild_crises: int = within(0, 12)
    must_get_through: float = probability()
    wagons_hold: int = within(0, 10_000)
    efforts: int = within(0, 12)
    people_a_die: int = within(1, 1000)
    lost_battle: int = within(0, 100)
    kept_scrap: int = within(0, 100)
    kept_bullets: int = within(0, 200)
    stocked_days: int = within(0, 100)


@frozen
class House:
    rules: Literal["campaign", "table"]
    start: str
    push_gear: Literal["break", "wear"]
    mutation_points: Literal["all", "attribute"]
    revisit: Literal["crossing", "exploring_too"]
    rot_exposure: Literal["always", "moving"]
    rot_roll: Literal["held", "one"]
    rot_clearing: Literal["anywhere", "clean_ground"]
    shower: Literal["all", "new"]
    mutations: Mutations
    fights: Fights
    wellbeing: Wellbeing
    load: Load
    travel: Travel
    threats: Threats
    finds: Finds
    search: Searching
    leads: Leads
    hunters: Hunters
    meetings: Meetings
    intents: Intents
    map: Map
    ark: Home
    campaign: Campaign
    roster: Roster
    scenes: Scenes
    growth: Growth
    arc: Arc
    rung: int = within(0, 5)


@frozen(kw_only=True)
class Tables:
    """The house lists that are not single numbers."""

    backlash: tuple[Backlash, Backlash, Backlash, Backlash, Backlash, Backlash]
    stunts: dict[Skill, tuple[Stunt, ...]]
    symptoms: tuple[str, ...]
    looks: tuple[str, ...]
    epithets: int = within(1, 1000)
    place_nouns: int = within(1, 1000)
    hunter_names: int = within(8, 1000)
    medicine: str  # the item
    lair: str  # the spot
    heart: str
    lair_loot: dict[Loot, int]
    legacy: tuple[Effect, ...]  # of a useful death
    debris: tuple[str, ...] = ()
    first_stores: dict[Supply, int] = field(factory=dict)
    first_gear: tuple[str, ...] = ()
