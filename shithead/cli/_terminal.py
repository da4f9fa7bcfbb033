"""What the commands share: exit statuses, one-line errors, and streams that take any text."""

import argparse
import io
import os
import sys
from pathlib import Path
from typing import Any, NoReturn

from shithead.text import plain

BAD_FILE = 1
BAD_CALL = 2


class BadCall(Exception):
    """The command line makes no sense."""


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break when a later release adds a flag.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise BadCall(f"{message} (see '{self.prog} --help')")


def at_least_one(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) >= 1):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def complain(message: str) -> None:
    print(f"shithead: {plain(message)}", file=sys.stderr)


def prepare_streams() -> None:
    """A windowed program on Windows has no streams, and a console may lack a name's letters."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
