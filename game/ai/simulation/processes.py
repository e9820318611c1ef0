"""Work shared out among processes.

`ProcessPoolExecutor` isn't used: it wakes its thread with empty messages, and hangs under Wine.
"""

import signal
import traceback
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from multiprocessing import connection, get_context
from typing import Any, TypeVar

T = TypeVar("T")

_AHEAD = 8
"""For each process, the results that may wait for an earlier one that is slow."""


class ProcessLostError(Exception):
    """A process ended with its work undone."""


def in_processes(
    work: Callable[..., T], tasks: Iterable[tuple[Any, ...]], jobs: int
) -> Generator[T, None, None]:
    """`work(*task)` for each, in their order. Close the generator to stop the processes."""
    context, processes = get_context("spawn"), []
    idle: list[Any] = []
    busy: dict[Any, int] = {}
    done: dict[int, T | Exception] = {}
    numbered, wanted = enumerate(tasks), 0
    try:
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            (process := context.Process(target=_serve, args=(work, theirs))).start()
            theirs.close()
            processes.append(process)
            idle.append(ours)
        while True:
            try:
                while idle and len(done) < jobs * _AHEAD and (task := next(numbered, None)):
                    idle[-1].send(task[1])
                    busy[idle.pop()] = task[0]
                ready: list[Any] = connection.wait(list(busy)) if busy else []
                for pipe in ready:
                    done[busy.pop(pipe)] = pipe.recv()
                    idle.append(pipe)
            except (EOFError, ConnectionError):
                raise ProcessLostError from None
            if not (busy or done):
                return
            while wanted in done:
                result, wanted = done.pop(wanted), wanted + 1
                if isinstance(result, Exception):
                    raise result
                yield result
    finally:
        for process in processes:
            process.kill()  # SDL, or a bot, may catch the politer signal
            process.join()


def _serve(work: Callable[..., object], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    with suppress(EOFError, ConnectionError):
        while True:
            task = pipe.recv()
            try:
                result = work(*task)
            except Exception as error:
                error.add_note(traceback.format_exc())  # a traceback isn't pickled
                result = error
            pipe.send(result)
