"""The Zone's view: all that the party knows, as copies."""

from typing import Any

from zero_year.engine.clock import DAY
from zero_year.engine.entities import Entity
from zero_year.engine.view import Card, Merit, PartySummary
from zero_year.engine.words import Name, named
from zero_year.expedition.components import Party
from zero_year.expedition.endings import score
from zero_year.expedition.items import carried, held_by
from zero_year.expedition.party import Mode, name_of
from zero_year.expedition.pictures import Poster, picture_in
from zero_year.expedition.scenes import card_of, scene_in
from zero_year.zone.ark.decline import days_left
from zero_year.zone.ark.roster import at_the_ark
from zero_year.zone.body import rot
from zero_year.zone.checks.effects import describe
from zero_year.zone.checks.mutations import describe_mutation
from zero_year.zone.checks.pool import can_roll, pool_for
from zero_year.zone.fight.armor import armor_of
from zero_year.zone.files.party import write_party
from zero_year.zone.land.hunters import hunter_name
from zero_year.zone.land.leads import describe_lead
from zero_year.zone.land.routes import Route, RouteFinder, way_home
from zero_year.zone.schema.enums import Skill, Supply
from zero_year.zone.state import components as has
from zero_year.zone.state import gear, load
from zero_year.zone.state.activities import Creating, Encounter
from zero_year.zone.state.sectors import bearing, distance, known_landmark, sector_name
from zero_year.zone.state.survivors import role_name
from zero_year.zone.state.world import Zone
from zero_year.zone.story import goals
from zero_year.zone.story.development import opened_at
from zero_year.zone.story.needs import in_hand
from zero_year.zone.survival.descriptions import describe_bonuses, describe_item, describe_kind
from zero_year.zone.survival.meals import meals_within
from zero_year.zone.travel.encounter import describe_creature
from zero_year.zone.travel.ways import ways
from zero_year.zone.view import values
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
        return [self._member(who) for who in self._world.members]

    def _member(self, who: Entity) -> values.Member:
        world = self._world
        body, survivor = world.bodies[who], world.survivors[who]
        mutant, dying = world.mutants.get(who), world.dying.get(who)
        return values.Member(
            id=who,
            name=name_of(world, who),
            role=role_name(world, who),
            origin=named("origin", survivor.origin),
            now=body.now.copy(),
            full=body.full.copy(),
            rot=world.rots[who].points,
            mutation_points=mutant.points if mutant else None,
            conditions=tuple(survivor.conditions),
            broken=who in world.broken,
            dies_in=dying.second - world.clock.now if dying else None,
            injured=bool(survivor.injuries),
        )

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
        world = self._world
        survivor, levels = world.survivors[who], world.bodies[who].skills
        mutant = world.mutants.get(who) or has.Mutant([])
        return values.CharacterSheet(
            member=self._member(who),
            about_role=named("about-role", survivor.role) if survivor.role else None,
            experience=survivor.experience,
            about_origin=named("about-origin", survivor.origin),
            skills={
                skill: (levels.get(skill, 0), pool_for(world, who, skill).total)
                for skill in Skill
                if can_roll(world, who, skill)
            },
            armor=armor_of(world, who),
            rot_protection=rot.protection(world, who),
            gear=tuple(map(self._item, held_by(world, who))),
            mutations=tuple(self._mutation(key, key in mutant.locked) for key in mutant.mutations),
            injuries=tuple(map(self._injury, survivor.injuries)),
            marks=(
                *(named("scar", scar) for scar in survivor.scars),
                *(named("looks", look) for look in mutant.looks),
                *(Name(text=text) for text in mutant.foreign),
            ),
        )

    def _mutation(self, key: str, locked: bool) -> values.Thing:
        facts = tuple(describe_mutation(self._world.content.mutations[key], locked=locked))
        return values.Thing(named("mutation", key), named("about-mutation", key), facts)

    def _injury(self, key: str) -> values.Thing:
        facts = tuple(describe_bonuses(self._world.content.injuries[key].traits))
        return values.Thing(named("injury", key), named("scar", key), facts)

    def _item(self, item: Entity) -> values.Thing:
        world = self._world
        state = world.items[item]
        about = named(
            "about-item" if gear.is_known(world, state.kind) else "about-look", state.kind
        )
        holder = name_of(world, state.holder) if state.holder in world.members else None
        facts = tuple(describe_item(world, item))
        return values.Thing(gear.item_name(world, item), about, facts, holder)

    def items(self) -> list[values.Thing]:
        return [self._item(item) for item in carried(self._world)]

    def artifacts_carried(self) -> int:
        return len(gear.artifacts_at_hand(self._world))

    def unknown_artifacts(self) -> int:
        world = self._world
        kinds = [world.items[item].kind for item in gear.artifacts_at_hand(world)]
        return sum(not gear.is_known(world, kind) for kind in kinds)

    def lore(self) -> list[values.Thing]:
        """The creatures that the party has met, and the items that it has had."""
        world, party = self._world, self._world.get(self._world.party, Party)
        things = [
            values.Thing(
                named("creature", key),
                named("about-creature", key),
                tuple(describe_creature(world.content.creatures[key], world)),
            )
            for key in party.met
        ]
        for key in party.had:
            kind, known = world.content.items[key], gear.is_known(world, key)
            facts = (
                *describe_kind(kind, kind.bonus),
                *map(describe, kind.power.effects if kind.power else ()),
            )
            sort = "item" if known else "look"
            things.append(
                values.Thing(named(sort, key), named(f"about-{sort}", key), facts if known else ())
            )
        return things

    def pack(self) -> values.Pack:
        world = self._world
        return values.Pack(dict(world.supplies), len(world.members), *load.load_and_capacity(world))

    def stores(self) -> values.Stores:
        world = self._world
        return values.Stores(world.ark.level, world.house.campaign.road_level, dict(world.stores))

    def outlook(self) -> values.Outlook | None:
        """Where the campaign stands, or None in a single expedition, which has no clock."""
        world, ark, rules = self._world, self._world.ark, self._world.house.campaign
        if ark.mode is Mode.SINGLE:
            return None
        landmark = world.landmarks[ark.trail[0]].landmark if ark.trail else None
        daily = {Supply.FOOD: -rules.food_a_day, Supply.WATER: -rules.water_a_day}
        daily |= {supply: daily.get(supply, 0) + amount for supply, amount in ark.yields.items()}
        return values.Outlook(
            people=ark.people,
            days_left=days_left(world),
            level=ark.level,
            road_level=rules.road_level,
            landmarks_left=len(ark.trail),
            landmark=named("landmark", landmark) if landmark else None,
            clue=named("clue", landmark) if landmark else None,
            daily=daily,
        )

    def levels(self) -> list[values.Level]:
        world = self._world
        return [
            values.Level(
                work.level,
                work.level <= world.ark.level,
                opened_at(world, work.level),
                tuple(map(describe, work.effects)),
                work,
            )
            for work in sorted(world.content.works.values(), key=lambda work: work.level)
        ]

    def reserves(self) -> list[values.Member]:
        return [self._member(who) for who in at_the_ark(self._world)]

    def draft(self) -> Entity | None:
        """The survivor who is being made."""
        creating = self._world.doing(Creating)
        return creating.draft if creating else None

    def scene(self) -> tuple[Name, Name] | None:
        return scene_in(self._world)

    def card(self) -> Card | None:
        return card_of(self._world, self._world.doing(Encounter))

    def picture(self, name: Name) -> Any:
        return picture_in(self._world.content, name)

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
        there, *more = (world.sectors[entity] for entity in (goal.sector, *goal.more))
        return values.GoalDetails(
            task=goals.task_of(world, goal),
            kind=goal.kind,
            at=(there.x, there.y),
            more=tuple((sector.x, sector.y) for sector in more),
            direction=bearing(world.here, there),
            distance=distance(world.here, there),
            done=goal.done,
            seconds_left=None if goal.deadline is None else goal.deadline - world.clock.now,
            lost=goal.lost,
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
        world = self._world
        entity = world.grid.get((x, y))
        if entity is None or not (sector := world.sectors[entity]).seen:
            return None
        threat = world.threats.get(entity)
        return values.Place(
            at=(x, y),
            name=sector_name(world, entity),
            terrain=named("terrain", sector.terrain),
            kind=world.content.terrains[sector.terrain],
            home=entity == world.home,
            walked=sector.walked,
            explored=sector.explored,
            rot=sector.rot if sector.rot_read else None,
            sickening=sector.sickening,
            threat=(named("creature", threat.creature), threat.count)
            if threat and threat.seen
            else None,
            has_items=bool(held_by(world, entity)),
            landmark=self._has_steps_left(entity),
            outpost=entity in world.outposts,
            lead=(world.leads[entity].loot, tuple(describe_lead(world, entity)))
            if entity in world.leads
            else None,
        )

    def sector_summary(self) -> values.SectorSummary:
        world, here, entity = self._world, self._world.here, self._world.trek.sector
        threat, survey = world.threats.get(entity), world.surveys.get(entity)
        return values.SectorSummary(
            (here.x, here.y),
            entity == world.home,
            here.rot if here.rot_read else 0,
            here.sickening,
            threat is not None and threat.seen,
            entity in world.landmarks and self._has_steps_left(entity),
            survey.spare if survey else 0,
            entity in world.leads,
            entity in world.layouts,
        )

    def _has_steps_left(self, entity: Entity) -> bool:
        placed, landmarks = known_landmark(self._world, entity), self._world.content.landmarks
        return placed is not None and placed.step < len(landmarks[placed.landmark].steps)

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
        return self._way(way_home(self._world))

    def way_to(self, x: int, y: int) -> values.Way:
        return self._way(RouteFinder(self._world).to(self._world.grid[x, y]))

    def _way(self, route: Route) -> values.Way:
        sectors = (self._world.sectors[entity] for entity in route.path)
        path = tuple((sector.x, sector.y) for sector in sectors)
        return values.Way(path, route.seconds, meals_within(self._world, route.seconds))

    def ways(self) -> dict[tuple[str, tuple[int | str, ...]], values.Way]:
        """The ways beside the usual one, by the verb and the ids of their options."""
        sectors = self._world.sectors
        return {
            (way.verb, (sectors[way.lead].x, sectors[way.lead].y) if way.lead else ()): self._way(
                way.route
            )
            for way in ways(self._world)
        }

    def hunters(self) -> list[values.Pursuer]:
        world = self._world
        return [
            values.Pursuer(
                hunter_name(hunter),
                named("creature", hunter.creature),
                hunter.count,
                (world.sectors[hunter.sector].x, world.sectors[hunter.sector].y),
            )
            for hunter in world.hunters.values()
        ]

    def need(self) -> values.Shortage | None:
        world, need = self._world, self._world.ark.need
        if need is None:
            return None
        kind = world.content.needs[need.kind]
        missed = tuple(map(describe, kind.missed))
        return values.Shortage(
            named("need", need.kind), kind.loot, kind.amount, in_hand(world), missed
        )

    def drawn_sector(self) -> values.DrawnSector | None:
        return drawn_sector_of(self._world)

    def search_summary(self) -> values.SearchSummary:
        return search_summary_of(self._world)

    def battle(self) -> values.Battle | None:
        return battle_of(self._world)

    def fight_summary(self) -> values.FightSummary:
        return fight_summary_of(self._world)
