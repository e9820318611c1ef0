from random import Random

import pygame
import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.files.saves.write import write_save
from game.files.scenario import load_scenario
from tests.files.maps.tiled.maps import OPEN, UNNAMED, layer, tileset, tmx, write


def render(folder, text, *flags):
    arguments = ["render", str(write(folder, text)), "-o", str(folder / "out.png"), *flags]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    return pygame.image.load(folder / "out.png")


@pytest.mark.parametrize("gid", [OPEN, UNNAMED])
def test_a_map_is_as_large_as_in_tiled_with_or_without_terrain(tmp_path, gid):
    picture = render(tmp_path, tmx(layer(gid, 0, 0, 0)))
    assert picture.size == (28, 40)
    assert (picture.get_at((8, 8)), picture.get_at((20, 32)).a) == ((128, 128, 128, 255), 0)


def test_without_its_pictures_a_map_is_painted(tmp_path):
    text = tmx(layer(*[OPEN] * 4)).replace("sheet.png", "gone.png")
    picture = render(tmp_path, text, "--fit", "100")
    red, green, blue, _ = picture.get_at(picture.get_rect().center)
    assert max(picture.size) == 100
    assert green > max(red, blue)


def test_the_output_can_t_replace_the_map(tmp_path):
    path = str(write(tmp_path, tmx(layer(*[OPEN] * 4))))
    assert CliRunner().invoke(main, ["render", path, "-o", path]).exit_code == 2


def test_a_save_is_its_map_with_the_teams_on_it(tmp_path):
    def picture(source):
        out = tmp_path / "out.png"
        arguments = ["render", str(source), "-o", str(out), "--fit", "400"]
        assert CliRunner().invoke(main, arguments).exit_code == 0
        return pygame.image.load(out)

    match, chance = load_scenario("crossroads").start(1, ("human", "human")), Random(1)
    while len(match.journal.battle.world.position) < 5:
        match.journal.give(chance.choice(match.journal.battle.legal_orders()))
    write_save(tmp_path / "battle.json", match)
    battle, bare = picture(tmp_path / "battle.json"), picture("crossroads")
    changed = pygame.mask.from_threshold(battle, 0, (8, 8, 8, 255), bare)
    changed.invert()
    assert battle.size == bare.size
    assert 5 * 8 * 8 < changed.count() < 5 * 30 * 30


def test_a_broken_save_gets_a_message(tmp_path):
    (save := tmp_path / "cut.json").write_text('{"format": 1, "ti')
    result = CliRunner().invoke(main, ["render", str(save), "-o", str(tmp_path / "out.png")])
    assert (result.exit_code, "cut.json" in result.output) == (1, True)


@pytest.mark.parametrize("source", ["field.tmx", "fight.toml"])
def test_house_rules_add_a_terrain_and_it_is_painted_like_what_it_does(tmp_path, source):
    def draw(terrain, *flags):
        tiles = tileset(f'<tile id="0" type="{terrain}"/>').replace("sheet.png", "gone.png")
        write(tmp_path, tmx(layer(*[1] * 256), tiles, width=16, height=16))
        arguments = ["render", str(tmp_path / source), "-o", str(out), "--fit", "100", *flags]
        return CliRunner().invoke(main, arguments).exit_code == 0 and out.read_bytes()

    out, rules = tmp_path / "out.png", tmp_path / "ours.toml"
    rules.write_text('[terrain.copse]\ncover = "soft"\ngoing = "rough"\nblocks_sight = true')
    (tmp_path / "fight.toml").write_text(
        'name = "Fight"\nmap = "field.tmx"\nforces = ["militia-company", "militia-company"]'
    )
    assert not draw("copse")
    assert draw("copse", "--rules", str(rules)) == draw("woods") != draw("open")


def test_a_save_takes_no_house_rules(tmp_path):
    write_save(save := tmp_path / "a.json", load_scenario().start(1, ("human", "human")))
    arguments = ["render", str(save), "-o", str(tmp_path / "out.png"), "--rules", "heavy-going"]
    result = CliRunner().invoke(main, arguments)
    assert (result.exit_code, "drop --rules" in result.output) == (2, True)
