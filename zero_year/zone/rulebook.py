"""The Zone as the engine sees it: one system for each activity and each scheduled thing."""

from typing import Any

from zero_year.engine.rulebook import Rulebook, System, wire
from zero_year.expedition.adventure import Bout
from zero_year.expedition.fight import Fight
from zero_year.expedition.scenes import InScene
from zero_year.zone.ark import creation, decline, exodus, growth, home, homecoming
from zero_year.zone.body import recovery, trauma
from zero_year.zone.fight.aftermath import end_bout
from zero_year.zone.fight.rounds import fight_on
from zero_year.zone.land import hunters, leads
from zero_year.zone.new_game import set_up
from zero_year.zone.schema.content import Content, read_content
from zero_year.zone.search import danger, turns
from zero_year.zone.state import activities as doing
from zero_year.zone.state.search import Search
from zero_year.zone.state.world import Zone
from zero_year.zone.story import effects, landmarks, last_stand, scenes
from zero_year.zone.survival import care, meals, pack, repair, weather
from zero_year.zone.travel import cross_and_explore, encounter, field_menu, journeys, rest
from zero_year.zone.travel.halts import unless_halted
from zero_year.zone.view.party_view import ZoneView
from zero_year.zone.view.secrets import secrets

SYSTEMS: list[tuple[type, System[Zone, Any]]] = [
    wire(doing.AtHome, home.stay_home),
    wire(doing.Homecoming, homecoming.come_home),
    wire(doing.Expedition, field_menu.stand_in_sector),
    wire(doing.Journey, journeys.travel_on),
    wire(doing.Threshold, journeys.at_threshold),
    wire(doing.Walk, unless_halted(cross_and_explore.walk_on)),
    wire(Search, turns.search_on),
    wire(doing.Cornered, danger.stand_or_run),
    wire(doing.Prowl, hunters.prowl),
    wire(doing.LeadFades, leads.go_stale),
    wire(doing.Rest, unless_halted(rest.keep_resting)),
    wire(doing.Tinkering, unless_halted(repair.work_on)),
    wire(doing.Helpless, care.lie_helpless),
    wire(doing.Overloaded, pack.lighten),
    wire(doing.Encounter, encounter.face),
    wire(Fight, fight_on),
    wire(Bout, end_bout),
    wire(InScene, scenes.play),
    wire(doing.Delay, unless_halted(effects.linger)),
    wire(doing.Delving, landmarks.step_taken),
    wire(doing.Creating, creation.create),
    wire(doing.Growing, growth.grow),
    wire(doing.Exodus, exodus.lead_the_wagons),
    wire(doing.Bereaved, homecoming.mourn),
    wire(doing.ArkDay, decline.ark_day),
    wire(doing.Straggler, homecoming.straggle_in),
    wire(doing.Mealtime, meals.mealtime),
    wire(doing.Lack, meals.run_out),
    wire(doing.WeatherTurns, weather.turn_weather),
    wire(doing.Chill, weather.chill),
    wire(doing.Care, care.give_care),
    wire(doing.Waking, recovery.wake),
    wire(doing.Death, last_stand.at_deaths_door),
    wire(doing.InjuryHeals, trauma.heal_injury),
]

ZONE = Rulebook[Zone, Content](
    id="zone",
    packages=("zero_year.expedition", "zero_year.zone"),
    read_content=read_content,
    empty_world=Zone,
    populate=set_up,
    view=ZoneView,
    secrets=secrets,
    systems=dict(SYSTEMS),
)
