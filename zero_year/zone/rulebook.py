"""The Zone as the engine sees it: one system for each activity and each scheduled thing."""

from zero_year.engine.game import Rulebook
from zero_year.expedition.fight import Fight
from zero_year.expedition.scenes import InScene
from zero_year.zone import activities as doing
from zero_year.zone import (
    camp,
    care,
    encounter,
    fortunes,
    landmarks,
    legs,
    meals,
    pack,
    recovery,
    repair,
    rest,
    scenes,
    trauma,
    travel,
    weather,
)
from zero_year.zone.ark import creation, decline, home, homecoming
from zero_year.zone.expedition_file import check_expedition
from zero_year.zone.fight.rounds import fight_on
from zero_year.zone.founding import found
from zero_year.zone.party_file import check_party
from zero_year.zone.schema.content import read_content
from zero_year.zone.secrets import secrets
from zero_year.zone.view import ZoneView
from zero_year.zone.world import Zone

ZONE = Rulebook(
    id="zone",
    packages=("zero_year.expedition", "zero_year.zone"),
    read_content=read_content,
    empty_world=Zone,
    populate=found,
    view=ZoneView,
    secrets=secrets,
    check_party=check_party,
    check_expedition=check_expedition,
    systems={
        doing.AtHome: home.stay_home,
        doing.Homecoming: homecoming.come_home,
        doing.Expedition: camp.stand_in_sector,
        doing.Journey: travel.travel_on,
        doing.Threshold: travel.at_threshold,
        doing.Leg: camp.unless_halted(legs.walk),
        doing.Rest: camp.unless_halted(rest.keep_resting),
        doing.Tinkering: camp.unless_halted(repair.tinker),
        doing.Helpless: care.lie_helpless,
        doing.Overloaded: pack.lighten,
        doing.Encounter: encounter.face,
        Fight: fight_on,
        InScene: scenes.play,
        doing.Delay: camp.unless_halted(fortunes.linger),
        doing.Delving: landmarks.step_taken,
        doing.Creating: creation.create,
        doing.Bereaved: homecoming.mourn,
        doing.ArkDay: decline.ark_day,
        doing.Straggler: homecoming.straggle_in,
        doing.Mealtime: meals.mealtime,
        doing.WeatherTurns: weather.turn_weather,
        doing.Chill: weather.chill,
        doing.Care: care.give_care,
        doing.Waking: recovery.wake,
        doing.Death: trauma.succumb,
        doing.InjuryHeals: trauma.heal_injury,
    },
)
