"""zone.rot_reading: nothing shown depends on an unread Rot level or on an unseen threat."""

import pytest

from tests.zone.staging import Stage, person
from zero_year.engine.clock import MINUTE
from zero_year.zone.land.threats import ThreatPlaced
from zero_year.zone.state.components import Sector

DANGER = {"zone.threats.near_ark": "0.4"}


def everything_shown(stage):
    view, question = stage.game.view, stage.game.question
    width, height = view.size
    spots = [(x, y) for x in range(width) for y in range(height)]
    options = {key: question.find(key) for key in stage.answers}
    shown = [
        *(view.moment(), view.members(), view.items(), view.pack()),
        *(view.stores(), view.goal(), view.battle(), view.way_home(), view.sheet(stage.hero)),
        *(view.place(*spot) for spot in spots),
        *(view.way_to(*spot) for spot in spots[::9]),
        *((key, option.details, option.forecast()) for key, option in options.items()),
        *(question.topic, question.details, stage.game.log),
    ]
    return list(map(repr, shown))


def every_way(stage):
    width, height = stage.game.view.size
    return [stage.game.view.way_to(x, y) for x in range(width) for y in range(height)]


def poison(stage):
    for sector in stage.world.each(Sector).values():
        if not sector.rot_read:
            sector.rot = (sector.x + 2 * sector.y) % 4
    stage.sector(rot=3)
    stage.sector("e", rot=3)
    stage.world.trek.exposure = 12345


def infest(stage):
    for entity, sector in stage.world.each(Sector).items():
        if sector.distance and sector.y >= stage.world.here.y and (sector.x + sector.y) % 3:
            stage.lurk(entity, in_the_way=sector.x % 2 == 0)
    stage.lurk(stage.sector())
    stage.lurk(stage.sector("e"))


@pytest.mark.parametrize("secret", [poison, infest])
@pytest.mark.parametrize("hour", [8, 22])
@pytest.mark.parametrize("keys", [[], ["walk/step:e"], ["walk/step:e", "withdraw"]], ids=str)
def test_no_view_forecast_or_route_depends_on_a_secret(secret, hour, keys):
    plain, other = (Stage(person(scouting=1), settings=DANGER, hour=hour) for _ in range(2))
    secret(other)
    for stage in (plain, other):
        stage.dice.fix("zone.threat", 0.999)
        stage.sector(explored=False)
        stage.play(*keys)
    assert everything_shown(plain) == everything_shown(other)


def test_the_halt_for_rot_does_not_tell_level_two_from_level_three():
    def halted(level, exposure):
        stage = Stage()
        stage.sector("e", rot=level)
        stage.world.trek.exposure = exposure  # so that the point comes after a minute
        stage.play("walk/step:e", "cross")
        assert (stage.topic, stage.elapsed) == ("halt", MINUTE)
        return everything_shown(stage)

    assert halted(2, 59 * 24 * MINUTE) == halted(3, 0)


def test_placing_a_threat_stays_out_of_the_news_and_the_log():
    stage = Stage(settings=DANGER)
    stage.dice.fix("zone.threat", 0)
    stage.play("walk/step:e")
    kinds = [[type(r.event) for r in records] for records in (stage.game.news, stage.game.log)]
    assert ThreatPlaced in [type(record.event) for record in stage.game.journal]
    assert ThreatPlaced not in kinds[0] + kinds[1]
    assert stage.game.view.place(*stage.game.view.position).threat is None


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("danger", ["rot", "threat"])
def test_a_route_goes_round_a_danger_only_once_it_is_known(danger, known):
    stage = Stage()
    sector = stage.sector("w", rot=3 * (danger == "rot"), rot_read=known)
    if danger == "threat":
        stage.lurk(sector).seen = known
    x, y = stage.game.view.position
    assert ((x - 1, y) in stage.game.view.way_home().path) != known


def test_unseen_ground_is_off_the_map_and_does_not_shape_a_route():
    plain, boggy = Stage(person("cart")), Stage(person("cart"))
    for sector in boggy.world.each(Sector).values():
        if not sector.seen and sector.y % 2:
            sector.terrain = "bog"
    boggy.world.index_sectors()  # routes look for hard ground in the index
    assert plain.game.view.place(14, 0) is None
    assert every_way(plain) == every_way(boggy)


def test_hard_ground_shapes_a_route_once_it_is_seen():
    def crosses_the_bog(seen):
        stage = Stage()
        stage.sector("e", "e", "e", terrain="bog", seen=seen)
        x, y = stage.game.view.position
        return (x + 3, y) in stage.game.view.way_to(x + 4, y).path

    assert crosses_the_bog(seen=False)
    assert not crosses_the_bog(seen=True)


@pytest.mark.parametrize("level", [2, 3])
def test_rot_on_walked_ground_shapes_a_route_only_once_it_is_read(level):
    clean, unread, read = Stage(), Stage(), Stage()
    unread.sector("w", rot=level)
    read.sector("w", rot=level, rot_read=True)
    assert every_way(clean) == every_way(unread)
    assert clean.game.view.way_home().path != read.game.view.way_home().path
