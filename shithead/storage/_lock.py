"""One copy of the game at a time. The system frees the lock when its holder dies."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PATIENCE_SECONDS = 2.0
_HELD_ELSEWHERE = (errno.EACCES, errno.EAGAIN)

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, held: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(descriptor: int, held: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises OSError if the folder cannot be written, or another copy does not let go."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder / ".lock", os.O_RDWR | os.O_CREAT, 0o666)
    held = False
    try:
        held = _acquire(descriptor)
        yield
    finally:
        try:
            if held:
                _set_lock(descriptor, held=False)
        finally:
            os.close(descriptor)


def _acquire(descriptor: int) -> bool:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            _set_lock(descriptor, held=True)
        except OSError as error:
            if error.errno not in _HELD_ELSEWHERE:
                return False  # Some network drives have no locks, and saving matters more.
            if time.monotonic() > deadline:
                raise TimeoutError("another copy of the game is using the folder") from None
            time.sleep(0.002)
        else:
            return True
