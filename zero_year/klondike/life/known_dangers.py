"""The dangers of a living site as the prospector knows them, as bit sets of tiles."""

from functools import cached_property

from zero_year.engine.entities import Entity
from zero_year.klondike.life.hazards import hazards_here
from zero_year.klondike.life.noise import footsteps
from zero_year.klondike.life.weight import is_heavy
from zero_year.klondike.schema.enums import Habit
from zero_year.klondike.state.components import Restless
from zero_year.klondike.state.floor.plan import site_index
from zero_year.klondike.state.floor.tile_sets import Tiles
from zero_year.klondike.state.world import Klondike


class KnownDangers:
    """It holds until the next round is played."""

    def __init__(self, world: Klondike, who: Entity) -> None:
        self.world, self.who, self.at = world, who, world.spots[who].at
        self.site = site = site_index(world)
        self.hazards = hazards = hazards_here(world)
        self.heavy, self.footsteps = is_heavy(world, who), footsteps(world, who)
        life, terrain = hazards.life, site.terrain
        self.ranges: list[tuple[Restless, Tiles]] = []
        self.timed = self.untimed = self.bodies = fumes = 0  # timed: a wait may make it safe
        for one in life.distortions:
            if one.noticed:
                self._note(one)
                fumes |= hazards.fumes(one)
        self.earshots = [
            (entity, self._heard_from(site.frame.tile(spot.at)))
            for entity, spot, beast in site.beasts
            if beast.sighted and beast.dozing and not beast.dazed and not beast.baited
            if beast.deaf_until <= life.round
        ]
        self.overheard = self.beasts = 0
        for _, tiles in self.earshots:
            self.overheard |= tiles
        for _, spot, beast in site.beasts:
            self.beasts |= site.frame.tile(spot.at) if beast.sighted else 0
        self.gas = 0 if life.draught else life.gas
        self.timed |= fumes | life.gas | (hazards.doomed() if life.fire else 0)
        # A walk over any of these is rehearsed first, and never ends on one.
        self.uneasy = self.timed | self.untimed | self.overheard | terrain.deep | terrain.flames
        self.uneasy |= terrain.boards | site.signed

    def is_foreseen(self, one: Restless) -> bool:
        """Whether it is known what it will do in the next round."""
        return one.learned or self.hazards.life.round < max(one.shown_until, one.quiet_until)

    def _note(self, one: Restless) -> None:
        hazards = self.hazards
        tiles, habit = hazards.range_of(one), hazards.kinds[one.kind].habit
        if habit is Habit.FOLLOW:
            tiles = self._heard_from(tiles)
        self.ranges.append((one, tiles))
        if self.is_foreseen(one) or (habit is Habit.PULL and self.heavy):
            self.timed |= tiles
        else:
            self.untimed |= tiles
        if habit is not Habit.DRIFT:
            self.bodies |= hazards.body_of(one)

    def _heard_from(self, tiles: Tiles) -> Tiles:
        terrain, (quiet, loud) = self.site.terrain, self.footsteps
        near = terrain.frame.spread(tiles, terrain.airy, quiet)
        far = terrain.frame.spread(near, terrain.airy, loud - quiet)
        # Someone who stands in a doorway is heard on both sides of it.
        doorways = terrain.frame.beside(terrain.frame.spread(tiles, terrain.airy, quiet - 1))
        return near | far & terrain.noisy | doorways & terrain.swing_doors

    @cached_property
    def threatened(self) -> Tiles:
        """The tiles on which it would be harmful to end the next round."""
        foreseen = [one for one, _ in self.ranges if self.is_foreseen(one)]
        trial = self.hazards.twin(foreseen)
        round = trial.advance()
        tiles = round.flash | trial.burning & ~self.site.terrain.flames
        for one, struck in round.struck:
            spares = self.heavy and trial.kinds[one.kind].habit is Habit.PULL
            tiles |= trial.body_of(one) if spares else struck
        return tiles
