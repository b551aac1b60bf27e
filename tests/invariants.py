"""What must hold at every question, whatever the player has done."""

from tests.caches import check_caches
from zero_year.engine.choices import offered


def check_invariants(game):
    keys = [option.key for option in game.question.options]
    assert len(keys) == len(set(keys))
    assert any(offered([option]) for option in game.question.options), "a dead end"
    (_zone if game.rulebook.id == "zone" else _klondike)(game.view)
    check_caches(game._world)


def _zone(view):
    assert min(view.pack().supplies.values()) >= 0
    assert min(view.stores().supplies.values()) >= 0
    for member in view.members():
        assert all(0 <= now <= member.full[key] for key, now in member.now.items())
        assert member.broken == (0 in member.now.values())
        assert member.rot >= 0
        assert 0 <= (member.mutation_points or 0) <= 10


def _klondike(view):
    pack = view.pack()
    assert min([pack.money, *pack.stock.values()]) >= 0
    for member in view.members():
        assert all(0 <= now <= member.full[key] for key, now in member.now.items())
        assert member.unconscious == (list(member.now.values()).count(0) == 2)
        assert member.dose >= 0
