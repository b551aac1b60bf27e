"""The Zone's view: all that the party knows, as copies."""

from typing import Any

from zero_year.engine.clock import DAY
from zero_year.engine.entities import Entity
from zero_year.engine.view import Card, Merit, PartySummary, TripSummary
from zero_year.engine.words import Name, named
from zero_year.expedition.adventure import trip_summary
from zero_year.expedition.endings import score
from zero_year.expedition.items import carried, held_by
from zero_year.expedition.pictures import Poster, picture_in
from zero_year.expedition.scenes import card_of, scene_in
from zero_year.zone.ark.roster import at_the_ark
from zero_year.zone.fight.armor import armor_of
from zero_year.zone.files.party import write_party
from zero_year.zone.land.routes import RouteFinder, way_home
from zero_year.zone.schema.enums import Supply
from zero_year.zone.state import gear, load
from zero_year.zone.state.activities import Creating, Encounter
from zero_year.zone.state.sectors import bearing, distance
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals
from zero_year.zone.view import known_map, sheets, the_ark, values
from zero_year.zone.view.battle import battle_of, fight_summary_of
from zero_year.zone.view.drawn_sector import drawn_sector_of, search_summary_of


class ZoneView:
    def __init__(self, world: Zone) -> None:
        self._world = world

    def moment(self) -> values.Moment:
        world = self._world
        return values.Moment(
            day=world.clock.day,
            second=world.clock.now % DAY,
            night=world.is_night(),
            until_light_turns=world.until_light_turns(),
            weather=named("weather", world.sky.weather),
            fog=world.weather.fog,
            away=world.trek.away,
        )

    def members(self) -> list[values.Member]:
        return [sheets.member_of(self._world, who) for who in self._world.members]

    def vitals(self) -> list[values.Vitals]:
        world, vitals = self._world, []
        for who in world.members:
            body, survivor = world.bodies[who], world.survivors[who]
            now, full, conditions = body.now.copy(), body.full.copy(), tuple(survivor.conditions)
            broken, injured = who in world.broken, bool(survivor.injuries)
            vitals.append(values.Vitals(now, full, conditions, broken, injured))
        return vitals

    def headcount(self) -> int:
        return len(self._world.members)

    def supply(self, supply: Supply) -> int:
        return self._world.supplies[supply]

    def trip_summary(self) -> TripSummary | None:
        return trip_summary(self._world, self._world.trek.sector)

    def bullets(self) -> int:
        return self._world.supplies[Supply.BULLETS]

    def gear_of(self, who: Entity) -> list[Name]:
        return [gear.item_name(self._world, item) for item in held_by(self._world, who)]

    def armor_of(self, who: Entity) -> int:
        return armor_of(self._world, who)

    def summary(self) -> PartySummary:
        world, now, full, most = self._world, 0, 0, 0
        for who in world.members:
            body, points = world.bodies[who], world.rots[who].points
            now += sum(body.now.values())
            full += sum(body.full.values())
            most = max(most, points)
        return PartySummary(world.trek.away, len(world.members), now / (full or 1), most)

    def sheet(self, who: Entity) -> values.CharacterSheet:
        return sheets.sheet_of(self._world, who)

    def items(self) -> list[values.Thing]:
        return [sheets.item_of(self._world, item) for item in carried(self._world)]

    def artifacts_carried(self) -> int:
        return len(gear.artifacts_at_hand(self._world))

    def unknown_artifacts(self) -> int:
        world = self._world
        kinds = [world.items[item].kind for item in gear.artifacts_at_hand(world)]
        return sum(not gear.is_known(world, kind) for kind in kinds)

    def lore(self) -> list[values.Thing]:
        """The creatures that the party has met, and the items that it has had."""
        return sheets.lore_of(self._world)

    def pack(self) -> values.Pack:
        world = self._world
        return values.Pack(dict(world.supplies), len(world.members), *load.load_and_capacity(world))

    def stores(self) -> values.Stores:
        world = self._world
        return values.Stores(world.ark.level, world.house.campaign.road_level, dict(world.stores))

    def outlook(self) -> values.Outlook | None:
        """Where the campaign stands, or None in a single expedition, which has no clock."""
        return the_ark.outlook_of(self._world)

    def wagons(self) -> values.Wagons | None:
        """How the exodus stands, once it has set out."""
        return the_ark.wagons_of(self._world)

    def folk(self) -> list[values.Thing]:
        return list(the_ark.folk_of(self._world))

    def circumstances(self) -> list[values.Thing]:
        return list(the_ark.circumstances_of(self._world))

    def graves(self) -> list[Name]:
        return [entry.names["who"][0] for entry in self._world.chronicle if entry.topic == "died"]

    def levels(self) -> list[values.Level]:
        return list(the_ark.levels_of(self._world))

    def reserves(self) -> list[values.Member]:
        return [sheets.member_of(self._world, who) for who in at_the_ark(self._world)]

    def draft(self) -> Entity | None:
        """The survivor who is being made."""
        creating = self._world.doing(Creating)
        return creating.draft if creating else None

    def scene(self) -> tuple[Name, Name] | None:
        return scene_in(self._world)

    def card(self) -> Card | None:
        return card_of(self._world, self._world.doing(Encounter))

    def picture(self, name: Name) -> Any:
        content, (kind, _, key) = self._world.content, name.key.partition("-")
        if kind == "scene" and key not in content.scenes:
            scene: Any = content.every_scene[key]
            return scene.picture or content.folk[scene.host].picture
        return picture_in(content, name)

    def merits(self) -> list[Merit]:
        world, outlook = self._world, self.outlook()
        survivors = world.ark.roster if outlook else world.members
        return list(score(world, len(survivors), outlook.days_left if outlook else 0))

    def hull(self) -> Poster:
        return self._world.content.buildings["hull"].picture

    def party_file(self) -> dict[str, Any]:
        return write_party(self._world)

    def goal(self) -> values.GoalDetails | None:
        world = self._world
        goal = goals.current(world)
        if goal is None:
            return None
        awaited = goals.awaited_at(world)
        there, *more = (world.sectors[e] for e in (awaited or goal.sector, *goal.more))
        missed = goal.done and not awaited and goals.is_unmet(world)
        return values.GoalDetails(
            task=goals.task_of(world, goal),
            at=(there.x, there.y),
            more=tuple((sector.x, sector.y) for sector in more),
            direction=bearing(world.here, there),
            distance=distance(world.here, there),
            done=goal.done and not awaited and not missed,
            seconds_left=None if goal.deadline is None else goal.deadline - world.clock.now,
            lost=goal.lost or missed,
        )

    def trail(self) -> tuple[int, int] | None:
        """Where the last clue points."""
        sectors = (self._world.sectors[entity] for entity in self._world.ark.trail)
        return next(((sector.x, sector.y) for sector in sectors), None)

    @property
    def size(self) -> tuple[int, int]:
        return self._world.size

    @property
    def position(self) -> tuple[int, int]:
        here = self._world.here
        return here.x, here.y

    def place(self, x: int, y: int) -> values.Place | None:
        """A sector as the party's map has it, or None if it is not on the map."""
        return known_map.place_of(self._world, x, y)

    def sector_summary(self) -> values.SectorSummary:
        return known_map.sector_summary_of(self._world)

    def goal_summary(self) -> values.GoalSummary | None:
        world = self._world
        if (goal := goals.current(world)) is None:
            return None
        left = None if goal.deadline is None else goal.deadline - world.clock.now
        return values.GoalSummary(
            goal.kind, goal.sector == world.trek.sector, goal.done, -1 if goal.lost else left
        )

    def light_left(self) -> int:
        """Seconds until dusk. None are left by night."""
        return 0 if self._world.is_night() else self._world.until_light_turns()

    def way_home(self) -> values.Way:
        return known_map.way_of(self._world, way_home(self._world))

    def way_to(self, x: int, y: int) -> values.Way:
        world = self._world
        return known_map.way_of(world, RouteFinder(world).to(world.grid[x, y]))

    def ways(self) -> dict[tuple[str, tuple[int | str, ...]], values.Way]:
        """The ways beside the usual one, by the verb and the ids of their options."""
        return known_map.ways_of(self._world)

    def hunters(self) -> list[values.Pursuer]:
        return known_map.pursuers_of(self._world)

    def need(self) -> values.Shortage | None:
        return the_ark.shortage_of(self._world)

    def drawn_sector(self) -> values.DrawnSector | None:
        return drawn_sector_of(self._world)

    def search_summary(self) -> values.SearchSummary:
        return search_summary_of(self._world)

    def battle(self) -> values.Battle | None:
        return battle_of(self._world)

    def fight_summary(self) -> values.FightSummary:
        return fight_summary_of(self._world)
