"""The Klondike's view: all that the crew knows, as copies."""

from collections import defaultdict
from operator import itemgetter
from typing import Any

from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.entities import Entity
from zero_year.engine.view import Card, Merit, PartySummary, Thing, TripSummary
from zero_year.engine.words import Fact, Name
from zero_year.expedition.adventure import trip_summary
from zero_year.expedition.compass import At
from zero_year.expedition.endings import score
from zero_year.expedition.items import carried
from zero_year.expedition.party import Mode
from zero_year.expedition.pictures import Building, picture_in
from zero_year.expedition.scenes import card_of, scene_in
from zero_year.klondike.files.party import write_party
from zero_year.klondike.land.guide import guide
from zero_year.klondike.land.routes import days_for, find_way, way_home
from zero_year.klondike.land.threats import place_ahead
from zero_year.klondike.schema.enums import PHYSICAL
from zero_year.klondike.schema.places import GroundKind
from zero_year.klondike.state.activities import Inside, Meeting, SigningOn, Walk
from zero_year.klondike.state.load import spare_kg
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story.debt import last_due, next_payment
from zero_year.klondike.story.emissions import until_emission
from zero_year.klondike.survival.needs import a_day, have
from zero_year.klondike.view import campaign, sheets, values
from zero_year.klondike.view.battle import battle_of
from zero_year.klondike.view.rooms import extent_seen
from zero_year.klondike.view.site_map import site_map, tile_seen

_physical = itemgetter(*PHYSICAL)


class KlondikeView:
    def __init__(self, world: Klondike) -> None:
        self._world = world

    def moment(self) -> values.Moment:
        world, march = self._world, self._world.march
        return values.Moment(
            world.clock.day,
            world.clock.now % DAY,
            march.worked,
            march.forcing,
            march.away,
            world.ground,
        )

    def members(self) -> list[values.Member]:
        leader = guide(self._world) if self._world.standing else None
        return [sheets.member_of(self._world, who, leader) for who in self._world.members]

    def summary(self) -> PartySummary:
        world, now, full, dose = self._world, 0, 0, 0
        for who in world.members:
            vitals = world.vitals[who]
            now += sum(_physical(vitals.now))
            full += sum(_physical(vitals.full))
            dose = max(dose, world.prospectors[who].dose)
        return PartySummary(world.march.away, len(world.members), now / (full or 1), dose)

    def headcount(self) -> int:
        return len(self._world.members)

    def depth_ahead(self) -> int:
        return self._world.places[place_ahead(self._world)].depth

    def site_extent(self) -> tuple[Entity, int, int]:
        """This place, and how many rooms and kinds of hazard the crew has seen in its site."""
        return self._world.march.place, *extent_seen(self._world)

    def trip_summary(self) -> TripSummary | None:
        return trip_summary(self._world, place_ahead(self._world))

    def bullets(self) -> int:
        return have(self._world, "ammo")

    def sheet(self, who: Entity) -> values.CharacterSheet:
        return sheets.sheet_of(self._world, who)

    def items(self) -> list[Thing]:
        return [sheets.item_of(self._world, item) for item in carried(self._world)]

    def lore(self) -> list[Thing]:
        """The creatures that the crew has met, and the items that it has had."""
        return sheets.lore_of(self._world)

    def pack(self) -> values.Pack:
        world = self._world
        days = min(have(world, use) // max(1, a_day(world, use)) for use in ("water", "food"))
        litres, portions, bolts = (have(world, use) for use in ("water", "food", "bolt"))
        return values.Pack(
            dict(world.stock), world.ledger.money, litres, portions, bolts, days, spare_kg(world)
        )

    def is_ailing(self) -> bool:
        """Whether anyone is unconscious or thirsty."""
        world = self._world
        return any(
            who in world.unconscious or world.prospectors[who].dry_days for who in world.members
        )

    def spare_kg(self) -> float:
        return spare_kg(self._world)

    def outlook(self) -> values.Outlook | None:
        """Where the campaign stands, or None in a single trip, which has no debt."""
        world, ledger, now = self._world, self._world.ledger, self._world.clock.now
        if ledger.mode is Mode.SINGLE:
            return None
        days_left, for_key = (last_due(world) - now) // DAY, world.house.camp.contracts_for_key
        return values.Outlook(
            next_payment(world),
            ledger.due - now,
            ledger.arrears > 0,
            days_left,
            ledger.fulfilled,
            for_key,
        )

    def goal(self) -> values.GoalDetails | None:
        return next(iter(self.goals()), None)

    def goals(self) -> list[values.GoalDetails]:
        return campaign.goals(self._world)

    def open_goals(self) -> list[values.GoalDetails]:
        return [goal for goal in self.goals() if not goal.done and not goal.lost]

    def faces(self) -> list[values.FaceDetails]:
        return campaign.faces(self._world)

    def until_emission(self) -> int | None:
        return until_emission(self._world)

    def way_to(self, place: Entity) -> tuple[Entity, ...]:
        return tuple(find_way(self._world, self._world.march.place, place) or ())

    def routes_to(self, place: Entity) -> int:
        """In camp the way may not be charted yet, but the contract says how far it is."""
        away = self._world.march.away
        return len(self.way_to(place)) if away else self._world.places[place].depth

    def way_home(self) -> values.Way:
        routes, hours = way_home(self._world)
        return values.Way(tuple(routes), hours, days_for(self._world, hours))

    def position(self) -> values.Position:
        world, walk = self._world, self._world.doing(Walk)
        if walk is None:
            return values.Position(world.march.place, None, 0)
        covered = walk.seconds - walk.done if walk.retreat else walk.done
        return values.Position(
            world.march.place,
            walk.route,
            covered / ((world.routes[walk.route].hours or 1) * HOUR),
        )

    def places(self) -> dict[Entity, values.MapPlace]:
        return campaign.places(self._world)

    def ranks(self) -> dict[Entity, At]:
        """For each place on the map: its routes from the camp, and half-steps from the middle."""
        places, rows = self._world.places, defaultdict(list)
        for entity, place in sorted(places.items(), key=lambda item: item[1].y):
            rows[place.depth].append(entity)
        return {
            entity: (depth, 2 * rows[depth].index(entity) + 1 - len(rows[depth]))
            for entity in self.places()
            for depth in [places[entity].depth]
        }

    def is_looted(self) -> bool:
        """Whether anyone has been into the site here."""
        return self._world.march.place in self._world.plans

    def roads(self) -> dict[Entity, values.MapRoute]:
        return campaign.roads(self._world)

    def draft(self) -> Entity | None:
        signing = self._world.doing(SigningOn)
        return signing.draft if signing else None

    def scene(self) -> tuple[Name, Name] | None:
        return scene_in(self._world)

    def card(self) -> Card | None:
        return card_of(self._world, self._world.doing(Meeting))

    def picture(self, name: Name) -> Any:
        return picture_in(self._world.content, name)

    def merits(self) -> list[Merit]:
        world, outlook = self._world, self.outlook()
        return list(score(world, len(world.members), outlook.days_left if outlook else 0))

    def buildings(self) -> dict[str, Building]:
        return dict(self._world.content.buildings)

    def ground(self) -> GroundKind:
        return self._world.content.grounds[self._world.ground]

    def party_file(self) -> dict[str, Any]:
        return write_party(self._world)

    def has_fallen_inside(self) -> bool:
        return any(who in self._world.spots for who in self._world.fallen)

    def lies_inside(self, thing: Entity) -> bool:
        """Whether a find or a companion that the crew knows of is still to be brought out."""
        inside = self._world.doing(Inside)
        return thing in self._world.spots and not (inside and inside.dragging == thing)

    def site(self) -> values.SiteMap | None:
        return site_map(self._world)

    def tile(self, at: At) -> tuple[Name, tuple[Fact, ...]] | None:
        return tile_seen(self._world, at)

    def battle(self) -> values.Battle | None:
        return battle_of(self._world)
