"""What the commands share: exit statuses, one-line errors, and streams that take any text."""

import argparse
import io
import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NoReturn

from shithead._message import Message
from shithead.text import plain, say, words

BAD_FILE = 1
BAD_CALL = 2


class BadCall(Exception):
    """The command line makes no sense."""


class Parser(argparse.ArgumentParser):
    """Help is put into words only when it is asked for, since most calls need no language."""

    def __init__(self, about: str, **options: Any) -> None:
        # An abbreviation that works today would break when a later release adds a flag.
        super().__init__(allow_abbrev=False, **options)
        self._about = about
        self._helps: list[tuple[argparse.Action, Message]] = []

    def add(self, name: str, code: str, among: Iterable[str] = (), **options: Any) -> None:
        """`code` is its help, which may list the words that it is chosen `among`."""
        self._helps.append((self.add_argument(name, **options), Message(code, among=list(among))))

    def format_help(self) -> str:
        self.description = say(self._about)
        for action, message in self._helps:
            action.help = words(message).replace("%", "%%")
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        raise BadCall(say("call.see_help", cause=message, command=self.prog))


def at_least_one(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) >= 1):
        raise argparse.ArgumentTypeError(say("call.not_a_count", text=text))
    return int(text)


def check_home() -> None:
    """Refuse a SHITHEAD_HOME that starts with the home folder of a user who does not exist."""
    home = os.environ.get("SHITHEAD_HOME", "")
    if os.path.expanduser(home).startswith("~"):  # noqa: PTH111
        raise BadCall(say("call.no_home", text=home))


def complain(message: object) -> None:
    print(f"shithead: {plain(words(message))}", file=sys.stderr)


def refuse(message: object, *, as_json: bool = False) -> int:
    """Report a file that cannot be used."""
    if as_json:
        print(json.dumps({"error": words(message)}))
    else:
        complain(message)
    return BAD_FILE


def prepare_streams() -> None:
    """A windowed program on Windows has no streams, and a console may lack a name's letters."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
