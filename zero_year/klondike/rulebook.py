"""The Klondike as the engine sees it: one system for each activity and each scheduled thing."""

from zero_year.engine.game import Rulebook
from zero_year.expedition.fight import Fight
from zero_year.expedition.scenes import InScene
from zero_year.klondike import activities as doing
from zero_year.klondike import halts, meetings, needs, radiation, rest, scenes, travel
from zero_year.klondike.camp import clinic, crew, debt, home
from zero_year.klondike.expedition_file import check_expedition
from zero_year.klondike.fight.rounds import fight_on
from zero_year.klondike.founding import found
from zero_year.klondike.party_file import check_party
from zero_year.klondike.schema.content import read_content
from zero_year.klondike.secrets import secrets
from zero_year.klondike.site import entrance, inside, roaming
from zero_year.klondike.view import KlondikeView
from zero_year.klondike.world import Klondike

KLONDIKE = Rulebook(
    id="klondike",
    packages=("zero_year.expedition", "zero_year.klondike"),
    read_content=read_content,
    empty_world=Klondike,
    populate=found,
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
        doing.Trip: halts.at_a_place,
        doing.Walk: halts.on_a_route,
        doing.Itinerary: travel.follow,
        doing.Vigil: rest.keep_vigil,
        doing.Sleep: rest.keep_sleeping,
        doing.FallenNoticed: rest.see_to_them,
        doing.Meeting: meetings.face,
        InScene: scenes.play,
        Fight: fight_on,
        doing.GearingUp: entrance.gear_up,
        doing.WayIn: entrance.find_the_way_in,
        doing.Inside: inside.explore_site,
        doing.Roam: roaming.roam_on,
        doing.Dawn: needs.dawn,
        doing.SicknessDue: radiation.sicken,
    },
)
