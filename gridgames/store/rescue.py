"""Steps that the runs' own folder would not take: writing them elsewhere, and taking them back."""

import os
import tempfile
from contextlib import suppress

from gridgames.core.errors import BadInput
from gridgames.core.state import GameStatus
from gridgames.store.journal import Journal
from gridgames.store.library import RESCUED_SUFFIX, Library, run_id
from gridgames.store.run_format import encode_line
from gridgames.store.run_reader import read_recent, read_whole


def write_elsewhere(journal: Journal) -> str:
    """Copy the whole run to the first place that takes it, and return the copy's path."""
    name, data = run_id(journal.path or "gridgames"), journal.contents()
    for folder in os.path.expanduser("~"), os.curdir, None:
        with suppress(OSError):
            descriptor, path = tempfile.mkstemp(RESCUED_SUFFIX, f"{name}.", folder)
            try:
                with open(descriptor, "wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(descriptor)
            except OSError:
                os.remove(path)
                raise
            return path
    raise BadInput("the home, current and temporary folders cannot be written either")


def take_back(library: Library, copy: str) -> str:
    """Add a copy's later steps to the run that it came from, and return that run's path."""
    record = read_whole(copy)
    journal, last_step = Journal(library, record.header), -1
    if path := library.path_of(os.path.basename(copy).partition(".")[0]):
        kept = read_recent(path)
        if kept.header == record.header:
            journal, last_step = Journal.continuing(library, path, kept), kept.entries[-1].step
    for entry in record.entries:
        if entry.step > last_step:
            journal.append(encode_line(entry), entry.state.status is not GameStatus.PLAYING)
    journal.close()
    if journal.trouble or not journal.path:
        journal.abandon()
        raise BadInput(f"the runs' folder still cannot be written: {journal.trouble}")
    library.flusher.now()
    with suppress(OSError):
        os.remove(copy)
    return journal.path
