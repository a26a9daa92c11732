"""Writing a run. Bytes are only ever added to a file, so nothing stored can be spoiled."""

import os
from collections import deque
from contextlib import suppress
from typing import Self

from gridgames.core.errors import BadInput
from gridgames.store.library import Library, run_id
from gridgames.store.locks import claim
from gridgames.store.run_format import Header, encode_line
from gridgames.store.run_reader import Record

_APPEND = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)


class Journal:
    """Steps that cannot be written wait in memory, and `trouble` says why."""

    def __init__(self, library: Library, header: Header) -> None:
        self.path: str | None = None
        self.trouble = ""
        self._library = library
        self._header = header
        self._descriptor: int | None = None
        self._size = 0  # What the file's size must be if nobody else has written to it.
        self._links = 0  # Falls when the file is deleted, where the file system counts links.
        self._prefix = b""  # Bytes that must precede the next step.
        self._waiting: deque[bytes] = deque()
        self._latest = b""
        self._sent = 0  # Of the first waiting line.
        self._finished = False
        self._stepless = False

    @classmethod
    def continuing(cls, library: Library, path: str, record: Record) -> Self:
        journal = cls(library, record.header)
        journal.path = library.shelve(path, finished=False)
        journal._size, journal._latest = record.size, encode_line(record.entries[-1])
        journal._prefix = b"" if record.ends_line else b"\n"
        try:
            claimed = journal._open(journal.path, 0)
        except OSError as error:
            journal.trouble = error.strerror or str(error)
            return journal
        if not claimed:
            raise BadInput(f"run {run_id(path)} is being played in another window; close it first")
        # The file may have just moved; and the first key need not wait for a thread to start.
        library.flusher.soon(os.path.dirname(journal.path))
        return journal

    def append(self, line: bytes, final: bool) -> None:
        self._waiting.append(line)
        self._latest = line
        self._finished = final
        self.catch_up()

    def catch_up(self) -> None:
        try:
            self._write_waiting()
        except OSError as error:
            self.trouble = error.strerror or str(error)
        else:
            self.trouble = ""

    def close(self) -> None:
        if self._descriptor is not None and self._deleted(self._descriptor) and not self._waiting:
            self._release()
            self.path = None
            self.append(self._latest, self._finished)
        # Without trouble, a step still waiting was interrupted before it could be shown.
        if self.trouble:
            self.catch_up()
        if self.trouble:
            return  # The lock is kept, so that nobody plays on from the older turn on disk.
        self._release()
        if self.path and self._finished and not self._waiting:
            self.path = self._library.shelve(self.path, finished=True)

    def contents(self) -> bytes:
        """The file as it would be with every step written."""
        written = b""
        if self.path and not self._stepless:
            with suppress(OSError), open(self.path, "rb") as file:
                written = file.read()
        whole_lines = written[: written.rfind(b"\n") + 1] or encode_line(self._header)
        return whole_lines + b"".join(self._waiting)

    def abandon(self) -> None:
        """Give up on the unwritten steps. A file that never got a whole one is no run."""
        self._release()
        if self.path and self._stepless:
            with suppress(OSError):
                os.remove(self.path)

    def _write_waiting(self) -> None:
        descriptor, path = self._own_file()
        while self._waiting:
            if self._prefix:
                self._prefix = self._prefix[self._write(descriptor, self._prefix) :]
                continue
            self._sent += self._write(descriptor, self._waiting[0][self._sent :])
            if self._sent == len(self._waiting[0]):
                self._waiting.popleft()
                self._sent, self._stepless = 0, False
        self._library.flusher.soon(path)

    def _write(self, descriptor: int, data: bytes) -> int:
        written = os.write(descriptor, data)
        self._size += written
        return written

    def _own_file(self) -> tuple[int, str]:
        """The run's file; or a new one, if there is none or someone else has changed it."""
        if self._descriptor is None and self.path:
            with suppress(FileNotFoundError):
                self._open(self.path, 0)
        if self._descriptor is not None and self._tampered_with(self._descriptor):
            self._release()
        while self._descriptor is None or self.path is None:
            path = self._library.free_path(self._header)
            with suppress(FileExistsError):
                self._open(path, os.O_CREAT | os.O_EXCL)
                self.path, self._size, self._sent = path, 0, 0
                self._stepless = True
                self._prefix = encode_line(self._header)
                self._library.flusher.soon(os.path.dirname(path))
        return self._descriptor, self.path

    def _tampered_with(self, descriptor: int) -> bool:
        if os.lseek(descriptor, 0, os.SEEK_END) != self._size:
            return True
        # Looking for a deletion costs more, so it is done once between flushes.
        if self._library.flusher.is_due(self.path):
            return False
        return self._deleted(descriptor)

    def _deleted(self, descriptor: int) -> bool:
        return os.fstat(descriptor).st_nlink < self._links

    def _open(self, path: str, flags: int) -> bool:
        descriptor = os.open(path, _APPEND | flags, 0o666)
        if not claim(descriptor):
            os.close(descriptor)
            return False
        self._descriptor = descriptor
        self._links = min(1, os.fstat(descriptor).st_nlink)
        return True

    def _release(self) -> None:
        if self._descriptor is not None:
            with suppress(OSError):
                os.close(self._descriptor)
            self._descriptor = None
