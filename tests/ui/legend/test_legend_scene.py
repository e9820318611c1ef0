import pytest

from game.board.hex_map import Cell
from game.files.maps.legend import Meaning, read_legend, write_whole
from game.files.problems import FileError
from game.ui.legend.scene import LegendScene
from game.ui.lobby.scene import NewBattleScene
from game.ui.shell import routes
from tests.files.maps.tiled.maps import TERRAINS, layer, tileset, tmx, write

# Tile 1 has 204 hexes, tile 0 has 16, and tile 2 has 4.
GIDS = [1] * 16 + [2] * 204 + [3] * 4


@pytest.fixture
def stranger(tmp_path):
    return write(tmp_path, tmx(layer(*GIDS), tileset(""), width=16, height=14))


def name_them(game, *terrains):
    for terrain in terrains:
        game.click(terrain)
    game.click("Save the legend")


def test_a_click_for_each_tile_commonest_first_makes_the_map_playable(drive, stranger):
    game = drive(NewBattleScene)
    game.drop(stranger)
    rows = [name for name in game.names() if name.startswith("tile: land")]
    assert rows == ["tile: land:1", "tile: land:0", "tile: land:2"]
    assert game.widget("Save the legend").disabled and game.faults() == []
    game.click("Open")
    game.click("Road")
    game.click("Level: 2")
    name_them(game, "Woods")
    legend = read_legend(stranger.with_name("field.legend.toml"), TERRAINS)
    assert [legend.entry("land", number) for number in range(3)] == [
        Meaning("woods", 2, road=True), Meaning("open"), Meaning(),
    ]  # fmt: skip
    assert game.scene.setup.scenario.hex_map.rows[0][0] == Cell("woods", 2, True)


def test_a_slip_can_be_mended_and_other_lines_and_comments_are_kept(drive, stranger):
    text = '# Our tiles\n[terrain]\nland = "open"  # mostly\n"Land:0" = "water"  # or not\n'
    legend = write(stranger.parent, text, "field.legend.toml")
    game = drive(NewBattleScene)
    game.drop(stranger)
    game.click("Tiles…")
    game.click("tile: land:0")
    name_them(game, "Woods")
    assert legend.read_text(encoding="utf-8") == text.replace("water", "woods")
    assert game.scene.setup.scenario.hex_map.rows[0][0].terrain == "woods"


def test_the_legend_goes_among_the_player_s_maps_if_its_folder_is_denied(
    drive, stranger, home, monkeypatch
):
    def denied(path, data):
        if path.parent == stranger.parent:
            raise FileError(path, "", "denied", "")
        write_whole(path, data)

    monkeypatch.setattr("game.files.maps.legend.write_whole", denied)
    game = drive(routes.ToSandbox())
    game.drop(stranger)
    name_them(game, "Water")
    assert (home / "maps" / "field.legend.toml").is_file()
    assert game.scene.history.work.battlefield.board.map.rows[5][5].terrain == "water"


def test_a_listed_map_leads_there_and_leaving_asks_first(drive, stranger, home):
    (home / "maps").mkdir(parents=True)
    write(home / "maps", stranger.read_bytes())
    game = drive(NewBattleScene)
    game.click("map")
    game.click(next(name for name in game.names() if name.lower() == "choices: field"))
    if game.scene.modal:
        game.click("Choose")
    assert isinstance(game.scene, LegendScene)
    game.click("Open")
    game.press("escape")
    game.click("Leave")
    assert isinstance(game.scene, NewBattleScene)
    assert not list(home.rglob("*.legend.toml"))
