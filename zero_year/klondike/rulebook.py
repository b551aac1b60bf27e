"""The Klondike as the engine sees it: one system for each activity and each scheduled thing."""

from typing import Any

from zero_year.engine.rulebook import Rulebook, System, wire
from zero_year.expedition.adventure import Bout
from zero_year.expedition.fight import Fight
from zero_year.expedition.scenes import InScene
from zero_year.klondike.body import radiation
from zero_year.klondike.camp import clinic, crew, home
from zero_year.klondike.fight.rounds import end_bout, fight_on
from zero_year.klondike.new_game import set_up
from zero_year.klondike.schema.content import Content, read_content
from zero_year.klondike.site import entrance, walking
from zero_year.klondike.state import activities as doing
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story import debt, emissions, rival, scenes
from zero_year.klondike.survival import needs
from zero_year.klondike.travel import encounter, field_menu, journeys, rest
from zero_year.klondike.travel.care import give_care
from zero_year.klondike.travel.halts import on_a_route
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.secrets import secrets
from zero_year.klondike.visit import commands
from zero_year.klondike.visit.walking import run_errand

SYSTEMS: list[tuple[type, System[Klondike, Any]]] = [
    wire(doing.InCamp, home.stay_in_camp),
    wire(doing.Returning, home.come_back),
    wire(doing.AllUnconscious, home.lie_unconscious),
    wire(doing.BackFromTheDead, home.come_back_from_the_dead),
    wire(doing.SigningOn, crew.create),
    wire(doing.Treatment, clinic.treat),
    wire(doing.PaymentDue, debt.collect),
    wire(doing.EmissionDue, emissions.strike),
    wire(doing.RivalDue, rival.rival_arrives),
    wire(doing.Trip, field_menu.at_a_place),
    wire(doing.Walk, on_a_route),
    wire(doing.Itinerary, journeys.follow),
    wire(doing.Vigil, rest.keep_vigil),
    wire(doing.Sleep, rest.keep_sleeping),
    wire(doing.FallenNoticed, give_care),
    wire(doing.Meeting, encounter.face),
    wire(Bout, end_bout),
    wire(InScene, scenes.play),
    wire(Fight, fight_on),
    wire(doing.GearingUp, entrance.gear_up),
    wire(doing.WayIn, entrance.find_the_way_in),
    wire(doing.Inside, commands.take_a_turn),
    wire(doing.Errand, run_errand),
    wire(doing.Roam, walking.roam_on),
    wire(doing.Dawn, needs.dawn),
    wire(doing.Lack, needs.run_out),
    wire(doing.SicknessDue, radiation.sicken),
]

KLONDIKE = Rulebook[Klondike, Content](
    id="klondike",
    packages=("zero_year.expedition", "zero_year.klondike"),
    read_content=read_content,
    empty_world=Klondike,
    populate=set_up,
    view=KlondikeView,
    secrets=secrets,
    systems=dict(SYSTEMS),
)
