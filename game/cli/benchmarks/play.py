"""The parts of the window's benchmark that play the game. `window.py` gives the method."""

import math
import sys
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time

import pygame
from pygame import Event, Vector2

from game.battle.decisions import MoveTeams
from game.battle.orders import Move
from game.battle.text.outcomes import AttackEvent
from game.board.generator.generate import generate
from game.cli.benchmarks.clock import cpu_time
from game.cli.benchmarks.engine import MID_BATTLE_TURN
from game.files.scenario import Scenario, load_scenario
from game.referee.match import HUMAN
from game.ui.battle.local.opening import open_battle
from game.ui.battle.local.venue import LocalVenue
from game.ui.battle.scene import BattleScene
from game.ui.screens import scene_for
from game.ui.shell.app import FRAME_RATE, App

SIZE = (1920, 1080)

_FRAME = 1 / FRAME_RATE
_WAIT_MS = 3000
_ZOOMS = (3, -2, 4, -3, 4, -5, 2, -4, 3, -2)
_FRAMES_A_NOTCH = 4
_DRAG_FRAMES, _DRAG_SPEED = 30, 16
_POINT_FRAMES = 15
_ORDERS_A_FRAME = 25


def tour(middle: tuple[int, int]) -> Iterator[list[Event]]:
    """Each frame's events, ten times over: turn the wheel some notches, 15 a second; drag the map
    for half a second at 960 pixels a second; and move the pointer back over the hexes."""
    for leg, notches in enumerate(_ZOOMS):
        step = Vector2(_DRAG_SPEED, 0).rotate(leg * 150)
        at = middle - step * _DRAG_FRAMES / 2
        for _ in range(abs(notches)):
            yield [_motion(at), Event(pygame.MOUSEWHEEL, x=0, y=1 if notches > 0 else -1)]
            yield from ([_motion(at)] for _ in range(_FRAMES_A_NOTCH - 1))
        yield [Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1)]
        for _ in range(_DRAG_FRAMES):
            at = at + step
            yield [_motion(at, held=True)]
        yield [Event(pygame.MOUSEBUTTONUP, pos=at, button=1)]
        for _ in range(_POINT_FRAMES):
            at = at - step
            yield [_motion(at)]


def _both_tours(scene: BattleScene) -> Iterator[list[Event]]:
    """Once with a team selected, and again while the battle's attacks play, one after another."""
    table, told = scene.table, scene.watched.events
    yield from tour(table.map.camera.viewport.center)
    scene.decision_panel, table.follow, playback = None, False, table.playback
    table.show(scene.terms.first_view)
    table.play(told)
    for events in tour(table.map.camera.viewport.center):
        while table.playing and not (
            playback.report and isinstance(playback.report[0].event, AttackEvent)
        ):
            playback.update(math.inf, 1)
        yield events


def frames(times_the_hexes: int, fog: bool = False) -> dict[str, float | None]:
    scenario = load_scenario()
    if times_the_hexes > 1:
        sides = scenario.hex_map.width, scenario.hex_map.height
        width, height = (round(side * times_the_hexes**0.5) for side in sides)
        scenario = load_scenario(map_file=generate(1, width, height, None))
    app, scene = about_to_move(scenario.changed(fog=fog))
    glass = pygame.Surface(SIZE, pygame.SRCALPHA)
    glass.fill((40, 80, 120, 128))
    costs, walls, blits = [], [], []
    for number, events in enumerate(_both_tours(scene)):
        for event in events:
            pygame.event.post(event)
        began, wall = cpu_time(), perf_counter()
        app.step(_FRAME)
        costs.append((cpu_time() - began) * 1e3)
        walls.append((perf_counter() - wall) * 1e3)
        if number % 10 == 0:
            began = cpu_time()
            app.display.surface.blit(glass)
            blits.append((cpu_time() - began) * 1e3)
    blit, slow = median(blits), quantiles(costs, n=100)[-1]
    return {
        "blit_ms": blit,
        "frame_ms_p50": median(costs),
        "frame_ms_p99": slow,
        "frame_blits_p99": slow / blit,
        "frame_wall_ms_p99": quantiles(walls, n=100)[-1],
        "peak_mb": _peak_mb(),
    }


def waiting_percent() -> float:
    app, _ = about_to_move(load_scenario())
    pygame.time.set_timer(pygame.QUIT, _WAIT_MS, loops=1)
    began, wall = process_time(), perf_counter()
    app.run()
    return 100 * (process_time() - began) / (perf_counter() - wall)


def peaks_by_battle(battles: int) -> list[float | None]:
    app, peaks = App(scene_for, size=SIZE), []
    app.change(speed="instant")
    for seed in range(battles):
        match = load_scenario().start(seed, ("random", "random"))
        _fight(app, LocalVenue(app, match), Random(seed))
        peaks.append(_peak_mb())
    return peaks


def about_to_move(scenario: Scenario) -> tuple[App, BattleScene]:
    """Open a window at rest in mid-battle, centred on the team with the most moves, selected."""
    match, chance = scenario.start(1, (HUMAN, HUMAN)), Random(1)
    while True:
        battle = match.journal.battle
        orders = battle.legal_orders()
        late = min(company.turn for company in battle.world.companies) >= MID_BATTLE_TURN
        if late and isinstance(battle.decision, MoveTeams) and Move in orders.kinds():
            break
        match.journal.give(chance.choice(orders))
    movers = [order.team for order in orders if isinstance(order, Move)]
    team = max(dict.fromkeys(movers), key=movers.count)
    if scenario.fog:  # with one person there is no hand-over screen
        match.sides = ("random", HUMAN) if battle.decision.side else (HUMAN, "random")
    app = App(scene_for, size=SIZE)
    app.push(scene := open_battle(app, match, autosave=False))
    app.redraw()
    app.step(0)
    _settle(app)
    assert scene.decision_panel
    scene.decision_panel.mode.select(team)
    field = scene.table.map
    field.on["command_radius"] = True
    field.camera.zoom_to(54)
    field.camera.centre_on(battle.world.where(team))
    _settle(app)
    return app, scene


def _fight(app: App, venue: LocalVenue, chance: Random) -> None:
    """Play random orders as far as the result screen, and go back to the menu."""
    app.push(scene := BattleScene(app, venue))
    while app.scene is scene:
        for _ in range(_ORDERS_A_FRAME):
            if not (battle := venue.match.journal.battle).result:
                venue.referee.give(battle.decision.side, chance.choice(battle.legal_orders()))
        if app.frames % 12 == 0:
            scene.table.map.camera.zoom(_ZOOMS[app.frames // 12 % len(_ZOOMS)])
        app.step(_FRAME)
    app.to_menu()


def _settle(app: App) -> None:
    app.redraw()
    app.step(_FRAME)
    while app.scene.busy:
        app.step(_FRAME)


def _motion(at: Vector2, held: bool = False) -> Event:
    return Event(pygame.MOUSEMOTION, pos=at, buttons=(held, 0, 0))


def _peak_mb() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
