"""One player to a run. The system drops these locks when a process dies, however it dies."""

import errno
import os
import sys

if sys.platform == "win32":
    import msvcrt

    # A Windows lock shuts out readers too, so it covers a byte that no run file reaches.
    _FAR_BYTE = 2**31 - 2

    def _lock(descriptor: int) -> None:
        os.lseek(descriptor, _FAR_BYTE, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def claim(descriptor: int) -> bool:
    """Lock an open file until it is closed. False if another process holds it."""
    try:
        _lock(descriptor)
    except OSError as error:
        # Any other error is a file system without locks; the journal notices rivals there.
        return error.errno not in (errno.EAGAIN, errno.EACCES, errno.EDEADLK)
    return True
