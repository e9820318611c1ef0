import pytest

from game.battle.text.formatting import counted, side_names
from game.board.edges import Edge
from game.world.components import Company
from game.world.store import World


def test_one_of_a_thing_is_singular():
    assert [counted(n, "turn") for n in range(3)] == ["0 turns", "1 turn", "2 turns"]
    assert [counted(n, "die", "dice") for n in range(3)] == ["0 dice", "1 die", "2 dice"]


@pytest.mark.parametrize(
    ("names", "longest", "shown"),
    [
        (("Rifles", "Guards"), None, ("Rifles", "Guards")),
        (("Rifles", "Rifles"), None, ("Rifles A", "Rifles B")),
        (("Rifle Company", "Guards"), 9, ("Rifle Com", "Guards")),
        (("Company of Foot", "Company of Horse"), 10, ("Company A", "Company B")),
    ],
)
def test_the_two_sides_never_read_the_same(names, longest, shown):
    world = World(companies=[Company(name, "", next(iter(Edge))) for name in names])
    assert side_names(world, longest) == shown
