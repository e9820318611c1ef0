from game.ai.simulation.series import Series
from tools.missions import every_battle, games_of


def test_the_stock_missions_and_the_set_battles_are_played_but_no_probing_attack():
    battles = every_battle()
    assert battles[:3] == ["assault", "meeting", "breakout"]
    assert "the-trench-line" in battles
    assert not {"probing_attack", "probing-attack", "mirror"} & {*battles}


def test_a_stock_mission_changes_its_map_and_its_equal_companies_every_four_games(tmp_path):
    games = list(games_of(Series("meeting", ("regular", "regular")), 5, tmp_path))
    assert [number for _, number in games] == [0, 1, 2, 3, 4]
    assert len({series for series, _ in games[:4]}) == 1
    first, fifth = games[0][0].load(), games[4][0].load()
    assert first.mission == fifth.mission == "meeting"
    assert games[0][0].map_file.read_bytes() != games[4][0].map_file.read_bytes()
    assert first.forces[0].platoons == first.forces[1].platoons != fifth.forces[0].platoons
