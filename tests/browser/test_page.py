"""What a guest meets in a real browser. `make browser` runs these, and `make test` does not."""

import pytest

from tests.browser.conftest import Visitor
from tests.web.host import EXAMPLES

PHONE = {"width": 844, "height": 340, "phone": True}
TRIP = ("--party", EXAMPLES / "zone-party.toml", "--expedition", EXAMPLES / "clinic.toml")


def test_keys_work_with_no_click_and_a_reload_comes_back_to_the_same_step_of_a_lesson(serve, visit):
    guest = visit(serve().link + "?lesson=zone_tour")
    preface = guest.shows("In a lesson the dice are set")
    guest.press("Enter", "Enter")
    step = guest.settled()
    assert step != preface
    guest.reload()
    assert guest.shows("The Zone in ten minutes") == step
    guest.press("q")
    guest.shows("Dice table")


def test_the_page_works_at_an_address_that_the_browser_does_not_trust(serve, visit):
    guest = visit(serve().link.replace("127.0.0.1", "table.test"), **PHONE)
    assert not guest.page.evaluate("isSecureContext")
    guest.choose("Dice table")
    guest.shows("Zone pool")


def test_the_font_fits_each_window(serve, visit):
    link = serve("--guests", 20).link
    windows = [(800, 500, 1), (1366, 650, 1), (1536, 730, 1.25), (1440, 790, 2), (2560, 1300, 1)]
    phones = [(568, 270, 2), (667, 331, 2), (800, 280, 3), (915, 330, 2.625), (820, 1100, 2)]
    for width, height, ratio in windows + phones:
        is_phone = (width, height, ratio) in phones
        guest = visit(link, width, height, ratio=ratio, phone=is_phone)
        guest.shows("Dice table")
        box, room = guest.canvas, guest.page.locator("iframe").bounding_box()
        assert guest.size[0] >= 80 and guest.size[1] >= 24
        assert 0.9 * room["width"] < box["width"] <= room["width"]
        assert 0.9 * room["height"] < box["height"] <= room["height"]
        guest.page.close()


def test_a_window_that_shrinks_gets_a_smaller_font_and_keeps_its_place(serve, visit):
    guest = visit(serve().link + "?lesson=zone_tour", 1600, 900)
    guest.shows("In a lesson")
    guest.page.set_viewport_size({"width": 700, "height": 420})
    guest.until(lambda: 80 <= guest.size[0] < 100 and guest.size[1] >= 24)
    before = guest.shows("In a lesson")
    guest.press("Enter")
    assert guest.screen != before


def test_a_phone_is_asked_to_turn_and_then_plays_by_taps_alone(serve, visit):
    guest = visit(serve(*TRIP).link, 390, 750, phone=True)
    guest.is_told("Turn your phone")
    guest.page.set_viewport_size({"width": 844, "height": 340})
    guest.choose("This table's expedition")
    assert "Big Lev" in guest.shows("Tap an option")
    guest.tap("Rest")
    assert "Day 1, 06:00" in guest.screen and "▸r Rest" in guest.screen
    guest.tap("Rest")
    assert "Day 1, 06:00" not in guest.screen
    field = guest.page.frame_locator("iframe").locator("textarea")
    assert field.get_attribute("inputmode") == "none"
    guest.button("Help")
    guest.shows("Esc back")
    guest.button("Back")
    guest.button("Leave")
    guest.shows("Continue")


def test_a_phone_rolls_and_pushes_dice_and_types_only_when_it_asks_to(serve, visit):
    guest = visit(serve().link, **PHONE)
    guest.choose("Dice table")
    guest.button("Type real dice")
    guest.page.once("dialog", lambda dialog: dialog.accept("6 6 2 3 4 5 2"))
    guest.button("Type")
    guest.shows("Successes: 2")
    guest.button("Push")
    guest.button("Back")
    guest.choose("Rules")
    guest.swipe_up(70)
    assert " 4/" in guest.screen.splitlines()[1] + guest.screen.splitlines()[0]
    guest.page.once("dialog", lambda dialog: dialog.accept("radiation"))
    guest.button("Search")
    assert "zone.push" not in guest.shows("klondike.sickness")
    guest.page.once("dialog", lambda dialog: dialog.accept(""))
    guest.button("Search")
    guest.shows("zone.push")
    guest.button("Back")
    guest.shows("Sandbox")


def test_two_guests_have_their_own_saves_and_a_second_tab_takes_over(serve, visit):
    link = serve(*TRIP).link
    one, other = visit(link, **PHONE), visit(link)
    one.choose("This table's expedition")
    question = one.shows("At the Ark's gate")
    assert "Continue" not in other.shows("Dice table")
    again = Visitor(one.context, link)
    assert again.shows("At the Ark's gate") == question
    one.is_told("another tab")
    one.button("Play here")
    assert one.shows("At the Ark's gate") == question


def test_a_page_comes_back_by_itself_after_a_break_in_the_network(serve, visit):
    guest = visit(serve().link + "?lesson=zone_tour", **PHONE)
    step = guest.shows("In a lesson")
    guest.context.set_offline(True)
    guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    guest.is_told("connection is lost")
    guest.context.set_offline(False)
    assert guest.shows("In a lesson") == step


def test_a_saved_game_opens_at_its_question_on_another_evening(serve, visit):
    host = serve(*TRIP)
    guest = visit(host.link, **PHONE)
    guest.choose("This table's expedition")
    guest.shows("At the Ark's gate")
    assert host.stop() == 0
    guest.is_told("stopped the server")
    assert Visitor(guest.context, serve().link).shows("At the Ark's gate")


@pytest.mark.parametrize(("language", "words"), [("en", "table is full"), ("ru", "заняты")])
def test_a_guest_past_the_cap_gets_a_clear_page(serve, visit, language, words):
    link = serve("--guests", 1, "--lang", language).link
    visit(link).shows("▸")
    late = visit(link)
    late.is_told(words)
    assert late.response.status == 503


def test_the_page_follows_the_language_of_the_game(serve, visit):
    host = serve()
    guest = visit(host.link, **PHONE)
    guest.choose("Русский")
    guest.until(lambda: guest.page.title() == "Нулевой год")
    host.stop()
    guest.is_told("Ведущий остановил")


def test_a_guest_past_the_disk_cap_can_delete_their_games_and_go_on(serve, visit, tmp_path):
    guest = visit(serve("--disk", 1).link)
    guest.shows("Dice table")
    (folder,) = (tmp_path / "guests").iterdir()
    (folder / "large.bak").write_bytes(bytes(2**20 + 1))
    guest.is_told("have outgrown")
    guest.page.once("dialog", lambda dialog: dialog.accept())
    guest.button("Delete my games")
    guest.shows("Dice table")
