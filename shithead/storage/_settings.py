"""The player's settings. Whatever is good in an old, partial or damaged file is kept."""

import json
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, get_origin

import msgspec
from msgspec import Meta, Struct, field

from shithead.match._match import MAX_NAME, MAX_ROUNDS

from ._files import write_atomically

PERSON = "person"

_MAX_BYTES = 64 << 10
_Name = Annotated[str, Meta(max_length=MAX_NAME)]
_Side = Annotated[int, Meta(ge=1, le=16_384)]


class Chair(Struct, frozen=True):
    """Another seat at the table. `level` is a bot level, or PERSON, who has a `name`."""

    level: _Name = "normal"
    name: _Name = ""


class Settings(Struct):
    format: int = 1

    # The last choices on the new-game screen.
    name: _Name = ""
    chairs: Annotated[list[Chair], Meta(min_length=1, max_length=7)] = field(
        default_factory=lambda: [Chair("easy"), Chair("normal")]
    )
    rules: _Name = "backpacker"
    """A preset's id, or the name of some house rules."""
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None

    pace: Literal["relaxed", "steady", "brisk"] = "steady"
    reactions: bool = True
    show_known: bool = False
    tips: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    felt: Literal["green", "blue", "wine"] = "green"
    back: Literal["ruby", "ocean", "night"] = "ruby"
    four_colours: bool = False
    larger_text: bool = False
    reduced_motion: bool = False
    family_mode: bool = False
    family_word: _Name = "Poohead"

    window: tuple[_Side, _Side] | None = None
    full_screen: bool = False
    welcomed: bool = False
    tips_seen: list[str] = []


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._damaged = False
        found = self._read()
        self.settings = Settings()
        for option in msgspec.structs.fields(Settings):
            if option.name in found:
                try:
                    value = found.pop(option.name)
                    if get_origin(option.type) is Literal and isinstance(value, str):
                        value = value.strip().lower()
                    value = msgspec.convert(value, option.type, strict=False)
                    msgspec.json.encode(value)
                    setattr(self.settings, option.name, value)
                except (msgspec.ValidationError, UnicodeError):
                    self._damaged = True
        # A newer version's settings, which it will want back.
        self._unknown = found
        self._written = self._encode()

    def save(self) -> None:
        """Write the settings if they have changed. Raises OSError."""
        if (data := self._encode()) == self._written:
            return
        if self._damaged:
            with suppress(OSError):
                shutil.copyfile(self._path, self._path.with_suffix(".damaged.json"))
        write_atomically(self._path, data)
        self._written, self._damaged = data, False

    def _encode(self) -> bytes:
        return json.dumps(msgspec.to_builtins(self.settings) | self._unknown, indent=2).encode()

    def _read(self) -> dict[str, Any]:
        try:
            with self._path.open("rb") as file:
                data = file.read(_MAX_BYTES)
        except OSError:
            self._damaged = self._path.exists()
            return {}
        with suppress(ValueError, RecursionError):
            if isinstance(whole := json.loads(data), dict):
                return whole
        self._damaged = True
        return _salvage(data.decode(json.detect_encoding(data), errors="replace"))


def _salvage(text: str) -> dict[str, Any]:
    """Each `"key": value` that still parses. The first wins, as ours come before nested ones."""
    found: dict[str, Any] = {}
    decoder, resume = json.JSONDecoder(), 0
    for key in re.finditer(r'"(\w+)"\s*:\s*', text):
        if key.start() >= resume and key[1] in Settings.__struct_fields__:
            with suppress(ValueError, RecursionError):
                value, resume = decoder.raw_decode(text, key.end())
                found.setdefault(key[1], value)
    return found
