"""The Klondike as the engine sees it: one system for each activity and each scheduled thing."""

from zero_year.engine.rulebook import Rulebook
from zero_year.expedition.fight import Fight
from zero_year.expedition.scenes import InScene
from zero_year.klondike.body import radiation
from zero_year.klondike.camp import clinic, crew, home
from zero_year.klondike.fight.rounds import fight_on
from zero_year.klondike.files.expedition import check_expedition
from zero_year.klondike.files.party import check_party
from zero_year.klondike.new_game import set_up
from zero_year.klondike.schema.content import read_content
from zero_year.klondike.site import commands, entrance, walking
from zero_year.klondike.state import activities as doing
from zero_year.klondike.state.world import Klondike
from zero_year.klondike.story import debt, scenes
from zero_year.klondike.survival import needs
from zero_year.klondike.travel import encounter, field_menu, journeys, rest
from zero_year.klondike.travel.care import give_care
from zero_year.klondike.travel.halts import on_a_route
from zero_year.klondike.view.party_view import KlondikeView
from zero_year.klondike.view.secrets import secrets

KLONDIKE = Rulebook(
    id="klondike",
    packages=("zero_year.expedition", "zero_year.klondike"),
    read_content=read_content,
    empty_world=Klondike,
    populate=set_up,
    view=KlondikeView,
    secrets=secrets,
    check_party=check_party,
    check_expedition=check_expedition,
    systems={
        doing.InCamp: home.stay_in_camp,
        doing.Returning: home.come_back,
        doing.AllUnconscious: home.lie_unconscious,
        doing.BackFromTheDead: home.come_back_from_the_dead,
        doing.SigningOn: crew.create,
        doing.Treatment: clinic.treat,
        doing.PaymentDue: debt.collect,
        doing.Trip: field_menu.at_a_place,
        doing.Walk: on_a_route,
        doing.Itinerary: journeys.follow,
        doing.Vigil: rest.keep_vigil,
        doing.Sleep: rest.keep_sleeping,
        doing.FallenNoticed: give_care,
        doing.Meeting: encounter.face,
        InScene: scenes.play,
        Fight: fight_on,
        doing.GearingUp: entrance.gear_up,
        doing.WayIn: entrance.find_the_way_in,
        doing.Inside: commands.explore_site,
        doing.Roam: walking.roam_on,
        doing.Dawn: needs.dawn,
        doing.SicknessDue: radiation.sicken,
    },
)
