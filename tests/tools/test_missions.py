from game.ai.simulation.series import Series
from tools.missions import every_battle, games_of


def test_the_stock_missions_and_the_set_battles_are_played():
    battles = every_battle()
    assert battles[:4] == ["probing_attack", "assault", "meeting", "breakout"]
    assert "the-trench-line" in battles
    assert not {"probing-attack", "mirror"} & {*battles}


def test_a_stock_mission_takes_the_companies_in_turn_and_a_new_map_every_twelve_games(tmp_path):
    games = list(games_of(Series("meeting", ("regular", "regular")), 13, tmp_path))
    assert [number for _, number in games] == [*range(13)]
    assert len({series for series, _ in games[:12]}) == 6
    first, second = games[0][0].load(), games[1][0].load()
    assert first.mission == second.mission == "meeting"
    assert first.forces[0].platoons == first.forces[1].platoons != second.forces[0].platoons
    assert games[0][0].map_file == games[11][0].map_file
    assert games[0][0].map_file.read_bytes() != games[12][0].map_file.read_bytes()
