"""Numbered pieces of work in other processes, which never outlive this one."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from gridgames.core.errors import BadInput

T = TypeVar("T")

_LARGEST_BATCH = 500


class WorkerDied(Exception):
    def __init__(self, number: int, exit_code: int | None) -> None:
        self.number = number
        self.exit_code = exit_code


def in_parallel(work: Callable[[int], T], count: int, jobs: int) -> Iterator[list[T]]:
    """Results for the numbers from 1 to `count`, in order, a batch at a time."""
    size = max(1, min(_LARGEST_BATCH, count // 100))
    batches = [range(first, min(first + size, count + 1)) for first in range(1, count + 1, size)]
    waiting = iter(batches)
    workers: dict[Any, _Worker] = {}
    done: dict[range, list[T]] = {}
    try:
        for _ in batches[:jobs]:
            worker = _Worker(work)
            workers[worker.pipe] = worker
            worker.take(next(waiting))
        for batch in batches:
            while batch not in done:
                for pipe in wait(list(workers)):
                    worker = workers[pipe]
                    done[worker.batch] = worker.results()
                    if following := next(waiting, None):
                        worker.take(following)
            yield done.pop(batch)
    finally:
        for worker in workers.values():
            worker.kill()


class _Worker:
    def __init__(self, work: Callable[[int], Any]) -> None:
        self.batch = range(0)
        self.pipe, far_end = multiprocessing.Pipe()
        self._number = multiprocessing.RawValue("q", 0)  # What it is working on.
        self.process = multiprocessing.Process(target=_serve, args=(work, far_end, self._number))
        self.process.start()
        far_end.close()

    def take(self, batch: range) -> None:
        self.batch, self._number.value = batch, batch[0]
        try:
            self.pipe.send(batch)
        except OSError:
            raise self._death() from None

    def results(self) -> list[Any]:
        try:
            results: list[Any] | BadInput = self.pipe.recv()
        except (EOFError, OSError):
            raise self._death() from None
        if isinstance(results, BadInput):
            raise results
        return results

    def kill(self) -> None:
        if sys.platform != "win32" and self.process.pid:
            with suppress(OSError):  # It may have no group yet, or none any more.
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.join()

    def _death(self) -> WorkerDied:
        self.process.join(1)
        return WorkerDied(self._number.value, self.process.exitcode)


def _serve(work: Callable[[int], Any], pipe: Connection, number: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        os.setsid()  # So that whatever the work starts can be ended with it.
    sys.stdout = sys.stderr
    os.dup2(2, 1)  # Whatever the work prints must not get among the results.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    while True:
        results = []
        try:
            for number.value in pipe.recv():
                results.append(work(number.value))
        except BadInput as error:
            pipe.send(BadInput(str(error)))
        except EOFError:
            return
        else:
            pipe.send(results)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)
