"""On random positions, zooms and views: no dice, tooltip or minimap covers what matters."""

from random import Random

import pytest
from pygame import Rect

from game.battle import orders as o
from game.board.hexes import Hex
from game.ui.battle.table import minimap

KINDS = ("riflemen", "medium_tank", "machine_gun_team", "mortar", "jeep")


def aiming(sit, seed):
    """A person with a team selected, and a legal shot for it."""
    chance = Random(seed)
    places = chance.sample([(col, row) for col in range(14) for row in range(14)], 10)
    teams = {f"t{n}": (chance.choice(KINDS), n % 2, *at) for n, at in enumerate(places)}
    me = sit(teams, "fire", dice=[chance.randint(1, 6) for _ in range(9)], ap=(9, 0))
    shot = chance.choice(me.mode.choices.only(o.Fire))
    me.mode.select(shot.team)
    me.game.step()
    camera = me.scene.table.map.camera
    camera.zoom(chance.randint(0, 3))
    camera.centre_on(me.mode.world.where(shot.target))
    camera.pan(chance.randint(-400, 400), chance.randint(-250, 250))
    if not camera.hex_at(camera.to_screen(me.mode.world.where(shot.target))):
        camera.centre_on(me.mode.world.where(shot.target))
    me.game.app.redraw()
    me.game.step()
    return me, shot


def counters(me, hexes):
    camera = me.scene.table.map.camera
    size = camera.hex_size * 0.7
    boxes = (Rect(0, 0, size, size).move_to(center=camera.to_screen(at)) for at in hexes)
    return [box.clip(camera.viewport) for box in boxes]


@pytest.mark.parametrize("seed", range(16))
def test_nothing_covers_the_firer_the_target_or_the_odds(sit, seed):
    me, shot = aiming(sit, seed)
    game, world, camera = me.game, me.mode.world, me.scene.table.map.camera
    ends = [world.where(shot.team), world.where(shot.target)]

    assert "RAT" in game.tooltip(camera.to_screen(ends[1]))
    cards = [game.widget(card.title).shown for card in me.scene.decision_panel.offer()[0]]
    between = me.mode.board.hexes(me.mode.tabletop.occupancy.sight.crossed(*ends))
    action = [*counters(me, ends + between), game.widget("Main button").box]
    assert game.app.notices.tooltip_box.collidelist(cards + action) < 0
    game.app.toast("Something that has just happened, told at some length.")
    game.step()
    assert [box.collidelist(action) for box in game.app.notices.toast_boxes] == [-1]
    if small_map := me.scene.ui.widgets.get(minimap.NAME):
        assert small_map.box.collidelist(counters(me, world.position.values())) < 0

    me.mode.pick(target=shot.target)
    game.app.redraw()
    game.step()
    assert game.tooltip(me.scene.decision_panel.offer()[0][0].title)
    assert game.app.notices.tooltip_box.collidelist(cards + counters(me, ends)) < 0

    game.app.change(speed="normal")
    me.scene.give(shot)
    assert not (game.app.notices.toasts or game.app.notices.tooltip)
    while me.scene.table.pages.report is None or me.scene.table.tumbling is not None:
        game.step(0.2)
    assert "2d6" not in game.text()
    game.click("Show the sum")
    assert "2d6" in game.text()
    assert not game.widget("Report").box.colliderect(camera.viewport)


def test_the_minimap_makes_way_for_the_hinted_hex(sit):
    me = sit({"a": ("riflemen", 0, 6, 10), "z": ("truck", 1, 0, 0)})
    camera = me.scene.table.map.camera
    camera.zoom(4)
    camera.centre_on(Hex(3, 3))
    me.game.app.redraw()
    me.game.step()
    covered = camera.hex_at(me.game.widget(minimap.NAME).box.center)
    me.scene.table.pages.pointed_out = [covered]
    me.game.app.redraw()
    me.game.step()
    assert me.game.widget(minimap.NAME).box.collidelist(counters(me, [covered])) < 0
