from game.battle.position import Position, TeamPosition
from game.board.hexes import Hex
from game.files.missions.write import left_out, write_scenario
from game.files.scenario import load_scenario
from game.world.objectives import Hold


def test_a_platoon_with_passengers_keeps_its_places_and_the_save_says_what_changes(tmp_path):
    battlefield, hexes = load_scenario("mirror").battlefield, (Hex(10, 20), Hex(14, 20))
    teams = {f"t{n}": TeamPosition("half_track", at=at, platoon="p") for n, at in enumerate(hexes)}
    teams |= {f"m{n}": TeamPosition("riflemen", aboard=f"t{n}", platoon="p") for n in range(2)}
    teams["foe"] = TeamPosition("riflemen", 1, Hex(10, 2))
    position = Position(teams, objectives=(Hold("Hill", 3, Hex(10, 10)),))
    write_scenario(path := tmp_path / "mine.toml", "Mine", battlefield, position)
    places = [*load_scenario(path).plan.sides[0].position.values()]
    assert tuple(places[:2]) == hexes
    assert [*map(battlefield.board.distance, places[2:], hexes)] == [1, 1]
    assert left_out(battlefield, position) == [
        "Passengers start on foot, beside their vehicles.",
        "A side with no company commander is given one.",
    ]
