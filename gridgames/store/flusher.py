"""Getting written files onto the disk itself, without making a key wait."""

import os
import sys
import threading
import time
from contextlib import suppress

if sys.platform == "darwin":
    import fcntl

DELAY = 1.0  # The most play that a power cut costs, in seconds, beyond the disk's own time.


class Flusher:
    """A thread that sleeps until something has been written."""

    def __init__(self) -> None:
        self._unflushed: set[str] = set()
        self._lock = threading.Lock()
        self._flushing = threading.Lock()
        self._written = threading.Event()
        self._thread: threading.Thread | None = None

    def is_due(self, path: str | None) -> bool:
        return path in self._unflushed

    def soon(self, path: str) -> None:
        """Flush a file, or a folder's list of names, within about DELAY."""
        if path in self._unflushed:
            return
        with self._lock:
            self._unflushed.add(path)
        if self._thread is None:
            self._thread = threading.Thread(target=self._keep_flushing, daemon=True)
            with suppress(RuntimeError):  # No thread to be had: the flush waits for `close`.
                self._thread.start()
        self._written.set()

    def now(self) -> None:
        with self._flushing:
            with self._lock:
                paths, self._unflushed = self._unflushed, set()
            for path in paths:
                # The file may have moved on since, and Windows cannot open a folder.
                with suppress(OSError):
                    _flush(path)

    def close(self) -> None:
        """Flush, and let the thread end."""
        self._thread = None
        self._written.set()
        self.now()

    def _keep_flushing(self) -> None:
        while self._thread is threading.current_thread() and self._written.wait():
            time.sleep(DELAY)
            self._written.clear()
            self.now()


def _flush(path: str) -> None:
    descriptor = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # There, fsync stops at the drive's cache.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
