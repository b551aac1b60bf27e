"""The Zone as the engine sees it: one system for each activity and each scheduled thing."""

from zero_year.engine.rulebook import Rulebook
from zero_year.expedition.fight import Fight
from zero_year.expedition.scenes import InScene
from zero_year.zone.ark import creation, decline, home, homecoming
from zero_year.zone.body import recovery, trauma
from zero_year.zone.fight.rounds import fight_on
from zero_year.zone.files.expedition import check_expedition
from zero_year.zone.files.party import check_party
from zero_year.zone.new_game import set_up
from zero_year.zone.schema.content import read_content
from zero_year.zone.state import activities as doing
from zero_year.zone.state.world import Zone
from zero_year.zone.story import effects, landmarks, scenes
from zero_year.zone.survival import care, meals, pack, repair, weather
from zero_year.zone.travel import cross_and_explore, encounter, field_menu, journeys, rest
from zero_year.zone.travel.halts import unless_halted
from zero_year.zone.view.party_view import ZoneView
from zero_year.zone.view.secrets import secrets

ZONE = Rulebook(
    id="zone",
    packages=("zero_year.expedition", "zero_year.zone"),
    read_content=read_content,
    empty_world=Zone,
    populate=set_up,
    view=ZoneView,
    secrets=secrets,
    check_party=check_party,
    check_expedition=check_expedition,
    systems={
        doing.AtHome: home.stay_home,
        doing.Homecoming: homecoming.come_home,
        doing.Expedition: field_menu.stand_in_sector,
        doing.Journey: journeys.travel_on,
        doing.Threshold: journeys.at_threshold,
        doing.Walk: unless_halted(cross_and_explore.walk_on),
        doing.Rest: unless_halted(rest.keep_resting),
        doing.Tinkering: unless_halted(repair.work_on),
        doing.Helpless: care.lie_helpless,
        doing.Overloaded: pack.lighten,
        doing.Encounter: encounter.face,
        Fight: fight_on,
        InScene: scenes.play,
        doing.Delay: unless_halted(effects.linger),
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
