"""zone.scrap."""

from statistics import fmean

from tests.zone.staging import Stage, person
from zero_year.engine.clock import DAY
from zero_year.zone.ark.market import Sold, offer, purse
from zero_year.zone.survival.finds import ScrapFound


def test_a_search_turns_up_scrap():
    stage = Stage()
    stage.sector("e", terrain="vault")
    stage.dice.fix("zone.explore", 0.999)
    stage.play("walk/step:e", "explore")
    assert (len(stage.last(ScrapFound).scrap), stage.cited(ScrapFound)) == (2, {"zone.scrap"})


def test_an_offer_is_stable_for_a_buyer_and_a_piece_and_is_paid_in_bullets():
    stage = Stage(person("bauble"), at_home=True)
    bauble = stage.item("bauble")
    best = max(offer(stage.world, buyer, bauble) for buyer in ("jackdaw", "miser"))
    stage.wait(DAY)
    stage.play(f"selling/sell:{bauble}")
    assert purse(stage.world) == stage.last(Sold).bullets == best > 0
    assert (stage.game.view.items(), stage.cited(Sold)) == ([], {"zone.scrap"})


def test_the_price_depends_on_the_buyers_taste_and_may_be_nothing():
    stage, offers = Stage(person("bauble"), at_home=True), {"jackdaw": [], "miser": []}
    for seed in range(100):
        stage.world.ark.seed = str(seed)
        for buyer, made in offers.items():
            made.append(offer(stage.world, buyer, stage.item("bauble")))
    assert fmean(offers["jackdaw"]) > fmean(offers["miser"])
    assert len(set(offers["jackdaw"])) > 1
    assert min(offers["miser"]) == 0


def test_scrap_that_nobody_wants_is_not_for_sale():
    assert not Stage(person("slag"), at_home=True).offers("selling/")


def test_bullets_are_the_money():
    stage = Stage(at_home=True)
    assert not stage.offers("buying/")
    stage.world.stores["bullets"] = 9
    stage.refresh()
    stage.play("buying/buy_rations:jackdaw:water")
    water = stage.world.stores["water"] + stage.world.supplies["water"]
    assert purse(stage.world) == 9 - water < 9
