"""The player's settings. Whatever is good in an old, partial or damaged file is kept."""

import json
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, get_origin

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr

from shithead.match import MAX_NAME, MAX_ROUNDS

from ._files import free_path, with_retries, write_atomically

PERSON = "person"
FITTING = "fitting"
"""The level of a chair that each game fills with a regular near the player's rating."""

_MAX_BYTES = 64 << 10
_Name = Annotated[str, Meta(max_length=MAX_NAME)]
_Side = Annotated[int, Meta(ge=1, le=16_384)]
_Coordinate = Annotated[int, Meta(ge=-100_000, le=100_000)]


def house_key(name: str) -> str:
    """Apart from the presets' ids, so that no preset, now or later, hides a player's own rules."""
    return f"house:{name}"


class Chair(Struct, frozen=True):
    """Another seat. `level` is a bot level, a regular's id, FITTING, or PERSON with a `name`."""

    level: _Name = "normal"
    name: _Name = ""

    def __post_init__(self) -> None:
        force_setattr(self, "level", self.level.strip().lower())


class Settings(Struct):
    format: int = 1

    # The last choices on the new-game screen.
    name: _Name = ""
    faces: dict[int, _Name] = {}
    """The face of each person who has chosen one, by seat."""
    chairs: Annotated[list[Chair], Meta(min_length=1, max_length=7)] = field(
        default_factory=lambda: [Chair(FITTING), Chair(FITTING)]
    )
    rules: Annotated[str, Meta(max_length=2 * MAX_NAME)] = "backpacker"
    """A preset's id, or the `house_key` of some house rules."""
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None

    language: _Name = ""
    """If no language is chosen, the system's is used."""
    pace: Literal["relaxed", "steady", "brisk"] = "steady"
    wait_for_me: bool = False
    reactions: bool = True
    show_known: bool = False
    tips: bool = True
    tutor: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    place: _Name = "beach-bar"
    """If no place is chosen, the table is the plain `felt`."""
    ambience: Annotated[int, Meta(ge=0, le=100)] = 50
    felt: Literal["green", "blue", "wine"] = "green"
    back: Literal["ruby", "ocean", "night", "palm", "tartan", "midsummer", "summit"] = "ruby"
    four_colours: bool = False
    larger_text: bool = False
    reduced_motion: bool = False
    reader_mode: bool = True
    """Whether the game waits for the player while a screen reader is running."""
    family_mode: bool = False
    family_word: _Name = "Poohead"

    window: tuple[_Side, _Side] | None = None
    position: tuple[_Coordinate, _Coordinate] | None = None
    maximised: bool = False
    full_screen: bool = False
    folder: Annotated[str, Meta(max_length=4096)] = ""
    """Where the last Open or Save dialog ended."""
    welcomed: bool = False
    tips_seen: list[str] = []
    stamps_seen: dict[str, list[str]] = {}
    """The stamps that have been announced at each stop. The results say which are earned."""
    rank_seen: _Name = ""
    """The highest rank that has been announced."""
    last_company: list[_Name] = []
    """The regulars who filled the FITTING chairs last time."""


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.settings = Settings(**_read(path).good)
        self._saved = msgspec.to_builtins(self.settings)

    def save(self) -> None:
        """Write the settings that have changed. Raises OSError.

        The others stay as the file has them, since another copy of the game may have changed them.
        """
        now = msgspec.to_builtins(self.settings)
        if not (changes := {key: now[key] for key in now if now[key] != self._saved[key]}):
            return
        stored = _read(self._path)
        if stored.damaged:
            self._keep_aside()
        whole = now | msgspec.to_builtins(stored.good) | changes | stored.unknown
        write_atomically(self._path, json.dumps(whole, indent=2).encode())
        self._saved = now

    def _keep_aside(self) -> None:
        aside = free_path(self._path.parent, f"{self._path.stem}.damaged", ".json")
        try:
            shutil.copyfile(self._path, aside)
        except PermissionError:
            self._path.rename(aside)


class _Stored(NamedTuple):
    good: dict[str, Any]
    unknown: dict[str, Any]
    """Another version's settings, which it will want back."""
    damaged: bool


def _read(path: Path) -> _Stored:
    found, damaged = _entries(path)
    good = {}
    for option in msgspec.structs.fields(Settings):
        if option.name in found:
            try:
                value = found.pop(option.name)
                is_keyword = get_origin(option.type) is Literal or option.name == "place"
                if is_keyword and isinstance(value, str):
                    value = value.strip().lower()
                value = msgspec.convert(value, option.type, strict=False, str_keys=True)
                msgspec.json.encode(value)
                good[option.name] = value
            except (msgspec.ValidationError, UnicodeError):
                damaged = True
    if good.get("felt", "green") != "green":
        good.setdefault("place", "")  # It was chosen before there were places.
    if "last_company" not in good and good.get("chairs") == [Chair("easy"), Chair("normal")]:
        del good["chairs"]  # Nobody chose these. They were the default before chairs could fit.
    return _Stored(good, found, damaged)


def _entries(path: Path) -> tuple[dict[str, Any], bool]:
    """What the file says, and whether it is damaged."""
    try:
        with with_retries(lambda: path.open("rb")) as file:
            data = file.read(_MAX_BYTES)
    except OSError:
        return {}, os.path.lexists(path)
    with suppress(ValueError, RecursionError):
        if isinstance(whole := json.loads(data), dict):
            return whole, False
    return _salvage(data.decode(json.detect_encoding(data), errors="replace")), True


def _salvage(text: str) -> dict[str, Any]:
    """Each `"key": value` that still parses. The first wins, as ours come before nested ones."""
    found: dict[str, Any] = {}
    decoder, resume = json.JSONDecoder(), 0
    for key in re.finditer(r'"(\w+)"\s*:\s*', text):
        if key.start() >= resume and key[1] in Settings.__struct_fields__:
            with suppress(ValueError, RecursionError):
                value, resume = decoder.raw_decode(text, key.end())
                # The mark of a byte that was not text. Guessing its letter could be wrong.
                if "\ufffd" not in text[key.end() : resume]:
                    found.setdefault(key[1], value)
    return found
