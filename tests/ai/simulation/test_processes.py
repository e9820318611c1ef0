import os
import subprocess
import sys
from multiprocessing import active_children

import pytest

from game.ai.simulation.processes import ProcessLostError, in_processes


def test_results_keep_their_order_though_the_first_is_slow():
    tasks = [(range(5_000_000),), *((range(n),) for n in range(30))]
    assert list(in_processes(sum, tasks, 2)) == [sum(numbers) for (numbers,) in tasks]


def test_an_error_comes_in_its_turn_and_stops_the_processes():
    results = in_processes(int, [("1",), ("x",), ("3",)], 2)
    assert next(results) == 1
    with pytest.raises(ValueError, match="'x'"):
        next(results)
    assert active_children() == []


def test_a_process_that_dies_is_noticed():
    with pytest.raises(ProcessLostError):
        list(in_processes(os._exit, [(1,)], 1))


def test_a_process_that_has_opened_a_window_is_stopped_too():
    script = """
from game.ai.simulation.processes import in_processes
print(*in_processes(exec, [("import pygame; pygame.display.init()", {})], 1))
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert ran.stdout.splitlines()[-1] == "None"
