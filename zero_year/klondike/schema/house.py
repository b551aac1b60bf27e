"""The rulings that have an alternative, and the house numbers. Each is a `--set` key."""

from typing import Literal

from attrs import Factory, frozen

from zero_year.engine.bounds import probability, within


@frozen
class Fights:
    aim: int = within(0, 6)
    shoot_arms_length: int = within(-6, 6)
    shoot_near: int = within(-6, 6)
    shoot_short: int = within(-6, 6)
    shoot_long: int = within(-6, 6)
    surprise: int = within(0, 12)
    most_rounds: int = within(5, 1000)


@frozen
class Body:
    first_aid_dice: int = within(0, 6)
    rest_hours: int = within(1, 240)
    roll_bonus: int = within(0, 6)
    drag_penalty: int = within(-6, 0)
    kg_a_load: int = within(1, 40)
    least_load: int = within(2, 12)
    belt: int = within(0, 10)


@frozen
class Routes:
    trap: float = probability()
    meeting: float = probability()
    meeting_a_depth: float = probability()
    scene: float = probability()
    camp_meeting: float = probability()
    camp_scene: float = probability()
    depths_per_extra_foe: int = within(1, 100)


@frozen
class Map:
    depth: int = within(3, 12)
    breadth: int = within(2, 5)
    site_share: float = probability()
    long_share: float = probability()
    heat: float = within(0, 3)


@frozen
class Sites:
    hours: int = within(0, 12)
    sight: int = within(10, 30)
    bolt_metres: int = within(1, 10)
    run_up_metres: int = within(1, 2)
    real_signs: float = within(0.1, 0.9)
    artifact: float = probability()
    map: float = probability()
    near_metres: int = within(2, 20)
    short_metres: int = within(2, 40)


@frozen
class Living:
    pieces: int = within(1, 5)
    spare_rounds: int = within(0, 10**4)
    heart_rounds: int = within(0, 10_000)
    surge_rounds: int = within(1, 200)
    surge_every: int = within(1, 30)
    surge_times: int = within(0, 1000)
    shut_hours: int = within(0, 240)
    turnaround_rounds: int = within(0, 200)
    watch_rounds: int = within(1, 60)
    quiet_rounds: int = within(1, 200)
    heavy_load: int = within(2, 50)
    filter_rounds: int = within(1, 1000)
    throw_metres: int = within(2, 10)
    smash_rounds: int = within(1, 60)
    cover: int = within(-6, 0)


@frozen
class Camp:
    start_hour: int = within(0, 23)
    crew: int = within(1, 8)
    money: int = within(0, 10**6)
    goal_distance: int = within(1, 12)
    contracts_for_key: int = within(0, 20)
    resale: float = probability()
    barter_discount: float = within(0, 0.5)
    hire_price: int = within(0, 10**6)
    repair_price: int = within(0, 10**6)
    treatment_price: int = within(0, 10**6)
    map_price: int = within(0, 10**6)
    map_routes: int = within(1, 50)
    kit_spare_days: int = within(0, 20)
    kit_food_days: int = within(-1, 30)
    kit_water_days: int = within(-1, 30)
    straggler_days: int = within(1, 30)


@frozen
class Trips:
    litres_a_head: int = within(2, 1000)
    well_share: float = probability()
    twist: float = probability()
    race_bonus: float = within(0, 10)
    forfeit: float = probability()
    rival_hours: int = within(0, 240)
    rumour_price: int = within(0, 10**6)
    favour: float = within(0, 0.3)
    home_scene: float = probability()
    road_scene: float = probability()
    emission_days: int = within(1, 1000)
    lodestar_hours: int = within(6, 10**5)
    emission_times: int = within(0, 1000)
    closed_routes: int = within(0, 10)
    heated_routes: int = within(0, 20)


@frozen
class Growth:
    experience: int = within(1, 100)
    skill_price: int = within(0, 10**6)
    knack_price: int = within(0, 10**6)
    best_skill: int = within(0, 8)
    knacks: int = within(0, 10)
    shock: float = probability()


@frozen
class Debt:
    days: int = within(1, 100)
    first: int = within(0, 10**6)
    growth: int = within(0, 10**6)
    payments: int = within(1, 50)
    penalty: float = within(0, 5)


@frozen
class House:
    rules: Literal["campaign", "table"]
    start: str
    hot_ground: Literal["always", "moving"]
    fire: Literal["burns_on", "goes_out"]
    minus_d6: Literal["drop", "subtract"]
    fights: Fights
    body: Body
    routes: Routes
    map: Map
    sites: Sites
    living: Living
    camp: Camp
    trips: Trips
    growth: Growth
    debt: Debt


@frozen
class Tables:
    place_names: int = within(1, 1000)
    kit: dict[str, int] = Factory(dict)
    first_gear: tuple[str, ...] = ()
    site_kit: dict[str, int] = Factory(dict)
    junk: str = ""
