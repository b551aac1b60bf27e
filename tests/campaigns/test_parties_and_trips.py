"""Party and expedition files at their edges."""

import re
import tomllib

import pytest

from tests.campaigns.users import EXAMPLES, play_aloud, refusal, warnings_of
from zero_year.campaigns.files import read_toml
from zero_year.campaigns.start import check_setup, content_of, make_setup, new_game, new_world
from zero_year.expedition.files.people import LARGEST_PARTY
from zero_year.klondike.state.load import kg_of, most_kg

CARRYING = {"klondike.body.kg_a_load": "4"}


def party(rulebook):
    return read_toml(EXAMPLES / f"{rulebook}-party.toml")


def site(plan):
    route = {"dice": 1, "site": "quarry", "plan": plan}
    return make_setup("klondike", "x", expedition={"routes": [route]})


@pytest.mark.parametrize(("rulebook", "trip"), [("zone", "saturday"), ("klondike", "pump-run")])
def test_the_examples_draw_no_warning(rulebook, trip):
    files = {"party": party(rulebook), "expedition": read_toml(EXAMPLES / f"{trip}.toml")}
    assert warnings_of(make_setup(rulebook, "x", **files)) == []


def test_the_site_in_the_manual_is_sound():
    *_, block = re.findall(
        r"```toml\n(.*?)```", (EXAMPLES.parent / "files.md").read_text("utf-8"), re.S
    )
    assert warnings_of(make_setup("klondike", "x", expedition=tomllib.loads(block))) == []


def test_gear_too_heavy_for_a_prospector_goes_to_the_pack_and_is_told():
    crew = party("klondike")
    crew["prospectors"][0]["stats"]["strength"] = 1
    crew["prospectors"][0]["gear"] = ["sledge", "flak_vest", "compass"]
    setup = make_setup("klondike", "x", settings=CARRYING, party=crew)
    assert warnings_of(setup) == [
        "Vera, gear: they can carry 8 kg, so this goes to the shared pack: flak_vest."
    ]
    world = new_world(setup)
    assert 6 < kg_of(world, world.members[0]) <= most_kg(world, world.members[0])
    kinds = content_of(setup).items
    assert kg_of(world, world.party) == sum(kinds[k].kg for k in [*crew["pack"], "flak_vest"])


@pytest.mark.parametrize(("rulebook", "item"), [("zone", "plank"), ("klondike", "sledge")])
def test_a_party_with_more_than_it_can_carry_is_told_and_keeps_it_at_home(rulebook, item):
    setup = make_setup(rulebook, "x", party=party(rulebook) | {"pack": [item] * 100})
    (warning,) = warnings_of(setup)
    assert "Something must stay behind" in warning
    question = new_game(setup).question
    assert question.details["over"] > 0
    assert question.find("set_out") is None


def test_a_party_past_the_limit_is_refused():
    first = party("zone")["survivors"][0]
    crowd = {"survivors": [first | {"name": f"Ira {n}"} for n in range(LARGEST_PARTY + 1)]}
    message = refusal(check_setup, make_setup("zone", party=crowd))
    assert message == f"survivors: the limit is {LARGEST_PARTY}."


def test_a_crew_with_nobody_standing_can_start_a_trip():
    crew = party("klondike")
    for one in crew["prospectors"]:
        one["damage"] = {stat: one["stats"][stat] for stat in ("strength", "endurance")}
    trip = read_toml(EXAMPLES / "pump-run.toml")
    assert "Vera" in play_aloud(make_setup("klondike", "x", party=crew, expedition=trip), 10)


def test_a_vehicle_is_refused_if_a_pack_has_left_none():
    tools = {key: {"vehicle": False} for key in content_of(make_setup("zone")).tools}
    setup = make_setup(
        "zone",
        expedition=read_toml(EXAMPLES / "saturday.toml") | {"vehicle": True},
        packs=({"file": "x", "data": {"zone": {"tools": tools}}},),
    )
    assert refusal(check_setup, setup) == "vehicle: the content in force has no vehicle."


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ("##### <.#$# #####", "walled off"),
        ("##### <...# #####", "at least one find"),
        ("##### <.$.< #####", "one way out"),
        ("##### <.$.. #####", "a wall all round"),
        ("##### <.$# #####", "equal length"),
        ("##### <.$X# #####", "drawn with"),
        (" ".join(["#" * 49] * 3), "at most 48 by 20"),
    ],
)
def test_a_site_that_cannot_be_played_is_refused(plan, cause):
    message = refusal(check_setup, site(plan))
    assert message.startswith("routes 1, plan: ")
    assert cause in message
