import msgspec

from game.world.store import World
from tests.notation import movement

POSITION = """
    hq: riflemen 2,20 moved; t: truck 4,20; a1: riflemen aboard=t points=2 pinned
    a2: riflemen routed; a3: riflemen 6,20; S: scouts 9,2 located; burning 1,1; dug 6,20
"""


def test_a_copy_is_equal_and_shares_nothing_that_can_change():
    world = movement(POSITION).world
    twin = world.copy()
    assert twin == world
    only_replaced = {"holders", "exits", "smoke", "smoke_fired", "shots_fired"}
    for field in {*World.__struct_fields__} - only_replaced:
        if isinstance(held := getattr(world, field), dict | list):
            assert getattr(twin, field) is not held, field


def test_a_world_survives_json():
    world = movement(POSITION).world
    assert msgspec.json.decode(msgspec.json.encode(world), type=World) == world


def test_1_1_a_hex_holds_one_team_and_that_teams_passenger():
    game = movement(POSITION)
    assert game.where("a1") == game.where("t") == "4,20"
    assert game.world.passenger_of("t") == "a1"
    assert game.world.present(game.world.platoons["a"]) == ["a1", "a3"]
    assert game.refusal("a3 to 2,20") == "occupied"
