"""zone.traits and zone.last_stand: shocks, remarks, and the choice at death's door."""

import pytest

from tests.zone.searching import campaign
from tests.zone.staging import creature, person, shipped_content
from zero_year.engine.clock import DAY, HOUR
from zero_year.engine.words import Name, named
from zero_year.text.catalog import LANGUAGES
from zero_year.text.voice import voice_for
from zero_year.zone.body.trauma import Died, Injured
from zero_year.zone.land import hunters
from zero_year.zone.schema import effects as fx
from zero_year.zone.schema.enums import Shock
from zero_year.zone.state.activities import Encounter
from zero_year.zone.state.traits import TraitRewritten
from zero_year.zone.story.remarks import Remarked

SHIPPED = shipped_content()
LUCKY = {"zone.growth.shock_chance": "1", "zone.growth.speaks": "1"}
TABLE = {"zone.rules": "table"}
FRAIL = {"strength": 1, "agility": 3, "wits": 3, "empathy": 3}
CREATURES = {
    "biter": creature(weight=0, tactic="rooted", attack={"damage": 9}, victory="kill"),
    "runt": creature(weight=0, attributes=FRAIL),
}
FIRST, SECOND = Name(text="survivor 1"), Name(text="survivor 2")


def party(*sheets, trait="curious", settings=None, **staging):
    sheets = sheets or (person(), person())
    stage = campaign(*sheets, settings=LUCKY | (settings or {}), creatures=CREATURES, **staging)
    for who in stage.people:
        stage.world.survivors[who].trait = trait
    stage.friend = stage.people[-1]
    return stage


def traits(stage):
    return [stage.world.survivors[who].trait for who in stage.people]


def bitten(stage, who, *, mortally=False):
    """A fight in which the foe's first bite breaks somebody."""
    foe = stage.fight("biter", foe_first=True)
    for other in set(stage.people) - {who}:
        stage.fighter(other).lane = -1
    stage.dice.successes(1, foe)
    stage.dice.set("zone.broken.injury", *((1, 1) if mortally else (3, 3)))
    stage.refresh()
    assert stage.events(Injured)
    return foe


def win(stage, foe):
    """The one whose turn it is walks up and fells the foe."""
    stage.lower(foe, strength=1)
    for who in stage.people:
        stage.fighter(who).lane = stage.fighter(foe).lane
    stage.refresh()
    stage.dice.successes(1)
    stage.play(stage.offers("strike")[0])


def bleeding_out(stage, who):
    """Nobody's Heal succeeds, and the time runs out."""
    win(stage, bitten(stage, who, mortally=True))
    stage.wait(HOUR)
    return stage


# The causes. In each the shock falls on the first survivor.


def mauled(stage):
    bitten(stage, stage.hero)


def saved(stage):
    stage.world.survivors[stage.hero].trait, trait = "hopeful", traits(stage)[0]  # proof to a bite
    bitten(stage, stage.hero, mortally=True)
    stage.world.survivors[stage.hero].trait = trait
    stage.fighter(stage.friend).lane = 0
    stage.refresh()
    stage.dice.successes(1, stage.friend)
    stage.play(f"heal:{stage.hero}")


def bereaved(stage):
    if bleeding_out(stage, stage.friend).topic == "last_stand":
        stage.play("give_all")


def deserted(stage):
    bitten(stage, stage.friend)
    stage.dice.successes(1, stage.hero)
    stage.play("flee")


def triumphed(stage):
    stage.fell(stage.friend)
    hunters.rouse(stage.world, "runt", 1, "robbed")
    (hunter,) = stage.world.hunters
    stage.world.begin(Encounter("runt", 1, False, resident=False, hunter=hunter))
    stage.play("fight")
    win(stage, *stage.world.creatures)


def sickened(stage):
    stage.lower(strength=1)
    stage.sector(rot=2)
    stage.dice.set("zone.rot_roll", 1, who=stage.hero)
    stage.wait(HOUR)
    assert stage.now()[0] == 0


def maimed(stage):
    if bleeding_out(stage, stage.hero).topic == "last_stand":
        stage.play("live_on")


# The cause, the trait that comes of it, and whom that trait is about.
SHOCKS = {
    Shock.MAULED: (mauled, "afraid_of_teeth", None),
    Shock.SAVED: (saved, "indebted", SECOND),
    Shock.BEREAVED: (bereaved, "mourning", SECOND),
    Shock.DESERTED: (deserted, "guilty", SECOND),
    Shock.TRIUMPHED: (triumphed, "hardened", None),
    Shock.SICKENED: (sickened, "rot_touched", None),
    Shock.MAIMED: (maimed, "maimed", None),
}
SURE = (Shock.BEREAVED, Shock.DESERTED, Shock.MAIMED)


def after(shock, **staging):
    stage = party(**staging)
    SHOCKS[shock][0](stage)
    return stage


@pytest.mark.parametrize("shock", Shock)
def test_a_shock_rewrites_a_trait(shock):
    stage, (_, trait, other) = after(shock), SHOCKS[shock]
    assert traits(stage)[0] == trait
    assert stage.last(TraitRewritten) == TraitRewritten(FIRST, named("trait", trait), other)


@pytest.mark.parametrize("shock", Shock)
@pytest.mark.parametrize(
    "staging", [{"trait": "hopeful"}, {"settings": {"zone.growth.shock_chance": "0"}}]
)
def test_only_the_worst_shocks_need_no_luck_and_rewrite_a_trait_that_was_earned(shock, staging):
    assert (traits(after(shock, **staging))[0] == SHOCKS[shock][1]) == (shock in SURE)


@pytest.mark.parametrize("shock", Shock)
def test_by_the_tables_rules_no_shock_rewrites_a_trait(shock):
    assert traits(after(shock, settings=TABLE)) == ["curious", "curious"]


@pytest.mark.parametrize(
    ("kindest", "expected"),
    [("curious", ["curious", "mourning"]), ("maimed", ["mourning", "maimed"])],
)
def test_a_death_falls_on_the_kindest_whose_trait_can_still_change(kindest, expected):
    stage = party(person(), person(empathy=5), person())
    stage.world.survivors[stage.people[1]].trait = kindest
    bereaved(stage)
    assert traits(stage)[:2] == expected


def test_each_trait_is_born_or_comes_of_a_shock_or_is_written_by_a_scene():
    ways = [way for scene in SHIPPED.every_scene.values() for way in scene.approaches.values()]
    effects = [effect for way in ways for effect in way.price + way.win + way.lose]
    written = {effect.trait for effect in effects if isinstance(effect, fx.Rewrite)}
    natural = {key for key, kind in SHIPPED.traits.items() if kind.born or kind.comes_of}
    assert written | natural == set(SHIPPED.traits)


@pytest.mark.parametrize(("settings", "kinds"), [({}, 4), (TABLE, 0)])
def test_in_a_campaign_each_survivor_is_born_with_a_trait_of_their_own(settings, kinds):
    stage = party(*[person()] * 4, trait="", at_home=True, settings=settings)
    assert stage.topic == "home"
    assert len({trait for trait in traits(stage) if trait and SHIPPED.traits[trait].born}) == kinds


def camp(stage):
    stage.play("rest")


def win_a_fight(stage):
    win(stage, stage.fight("runt"))


def step_out(stage):
    if not stage.is_home:
        stage.go_home()
    stage.set_out()


MOMENTS = {"camp": camp, "won": win_a_fight, "out": step_out}


def said_in_three(moment, **staging):
    stage, said = party(hour=6, **staging), []
    stage.world.survivors[stage.friend].trait = "proud"
    for _ in range(3):
        MOMENTS[moment](stage)
        said += [(each.line.key, each.who) for each in stage.events(Remarked)]
        stage.world.log.clear()
    return sorted(said)


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_trait_has_its_say_at_a_moment_and_never_says_it_again(moment):
    expected = [(f"remark-curious-{moment}", FIRST), (f"remark-proud-{moment}", SECOND)]
    assert said_in_three(moment) == expected


@pytest.mark.parametrize("moment", MOMENTS)
def test_by_the_tables_rules_no_trait_speaks(moment):
    assert said_in_three(moment, settings=TABLE) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_trait_has_a_line_for_each_moment(language):
    wanted = {f"remark-{key}-{when}" for key in SHIPPED.traits for when in MOMENTS}
    assert wanted - set(voice_for(language).catalog.sources) == set()


def at_deaths_door(*sheets, **staging):
    stage = party(*sheets, **staging)
    return bleeding_out(stage, stage.hero)


@pytest.mark.parametrize(
    ("agility", "lost", "left"), [(4, ("strength", "agility"), 3), (1, ("strength",), 1)]
)
def test_one_who_lives_on_keeps_a_wound_that_no_rest_heals(agility, lost, left):
    stage = at_deaths_door(person(agility=agility), person())
    assert stage.answers == ["live_on", "give_all"]
    assert stage.forecast("live_on")["for-life"] == {"lost": lost}
    stage.play("live_on")
    stage.wait(2 * DAY, resting=True)
    assert (stage.now(), stage.events(Died)) == ((3, left, 4, 4), [])


def test_one_who_gives_all_dies_and_leaves_the_others_healed_and_wiser_and_the_ark_some_time():
    stage = at_deaths_door()
    stage.lower(stage.friend, strength=1)
    stage.play("give_all")
    world = stage.world
    assert (stage.last(Died).who, world.members) == (FIRST, [stage.friend])
    assert stage.now(stage.friend) == (4, 4, 4, 4)
    assert (world.survivors[stage.friend].experience, world.ark.respite) == (3, 2)


def test_there_is_no_last_stand_when_the_whole_party_is_down():
    stage = party()
    stage.fell(stage.friend)
    bitten(stage, stage.hero)
    assert (stage.topic, len(stage.events(Died))) == ("sector", 1)


@pytest.mark.parametrize("staging", [{"trait": "maimed"}, {"settings": TABLE}, {"mode": "gentle"}])
def test_there_is_no_last_stand_for_the_maimed_or_at_the_table_or_in_the_gentle_mode(staging):
    stage = at_deaths_door(**staging)
    assert (stage.topic, stage.world.members) == ("sector", [stage.friend])


def test_the_last_of_a_party_has_no_last_stand():
    stage = party(person())
    bitten(stage, stage.hero)
    assert stage.is_lost
