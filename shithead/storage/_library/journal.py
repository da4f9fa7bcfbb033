"""A file to which lines are only ever added."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


class Journal:
    """Copies of the game that run together can share one without a lock.

    A line that cannot be written yet is remembered, and tried again with the next call to `add`.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unwritten: list[bytes] = []
        self._bytes_read = 0

    def new_lines(self) -> list[bytes]:
        """The lines that anyone has added since the last call. Any may be damaged.

        A last line with no line break may be half written, so it is given again next time.
        """
        with suppress(OSError):
            if self._path.stat().st_size > self._bytes_read:
                with self._path.open("rb") as file:
                    file.seek(self._bytes_read)
                    added = file.read()
                self._bytes_read += added.rfind(b"\n") + 1
                return [line.strip() for line in added.splitlines()]
        return []

    def add(self, lines: Iterable[bytes]) -> None:
        self._unwritten += lines
        if not self._unwritten:
            return
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                # A line break comes first too, in case a power cut left the last line unfinished.
                file.write(b"\n".join((b"", *self._unwritten, b"")))
            self._unwritten = []
