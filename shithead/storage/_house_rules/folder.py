"""House-rule files, and the folder where a player's own are kept. See docs/house-rules.md."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from shithead.engine import PRESETS, Rules
from shithead.match import MAX_NAME
from shithead.text import plain, say

from .._files import (
    UnreadableError,
    cause_of,
    free_path,
    read_bytes,
    read_text,
    with_retries,
    write_atomically,
)
from .reader import RICH_TEXT, clean_name, parse_house_rules
from .spelling import preset_called
from .writer import house_rules_text

SUFFIX = ".toml"
MAX_BYTES = 64 << 10

_TELL_TALE = re.compile(r"(?i)based[ _-]?on\W{0,2}[=:]|\[powers[].]")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class HouseRulesError(ValueError):
    """House rules cannot be loaded or kept. `cause` is the message without the file's name."""

    def __init__(self, source: str | os.PathLike[str] | None, cause: str) -> None:
        location = None if source is None else plain(os.fspath(source))
        super().__init__(
            cause if location is None else say("file.at", location=location, cause=cause)
        )
        self.cause = cause


class UnknownRulesError(HouseRulesError):
    """A word was given that is neither a preset nor a file."""


def load_house_rules(path: str | os.PathLike[str]) -> Rules:
    """Rules that give no name take the file's. Raises HouseRulesError."""
    try:
        return parse_house_rules(
            read_text(Path(path), MAX_BYTES), Path(path).stem.removesuffix(SUFFIX)
        )
    except UnreadableError as error:
        raise HouseRulesError(path, str(error)) from error


def is_house_rules(path: str | os.PathLike[str]) -> bool:
    """Whether a file is meant as house rules, good or bad. Editors add their own endings."""
    text = ""
    with suppress(UnreadableError):
        data = read_bytes(Path(path), MAX_BYTES)
        text = data.decode(json.detect_encoding(data), errors="replace").lstrip()
    if text.startswith(("{", "```json")) and not text.startswith(RICH_TEXT):
        return False
    return bool(_TELL_TALE.search(text)) or SUFFIX in map(str.lower, Path(path).suffixes)


def find_rules(id_or_file: str) -> Rules:
    """A preset by id or name, or else the rules in that file. Raises HouseRulesError."""
    try:
        return preset_called(id_or_file)
    except UnreadableError as error:
        # Unlike `Path.exists`, this does not raise for a name that is too long.
        if not re.search(r"[./\\]", id_or_file) and not os.path.lexists(id_or_file):
            raise UnknownRulesError(None, str(error)) from None
    return load_house_rules(id_or_file)


class _Kept(NamedTuple):
    path: Path
    rules: Rules


_Problems = list[str]
_RuleSets = list[Rules]


class HouseRulesFolder:
    """A folder of house-rule files, each known by the name inside it, in any letter case.

    It is read afresh on every call, since players also add and edit files by hand. Every
    failure, a full disk included, is a HouseRulesError and leaves the folder as it was.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def list(self) -> _RuleSets:
        """The readable sets, by name."""
        kept, _ = self._read()
        return [kept[key].rules for key in sorted(kept)]

    def problems(self) -> _Problems:
        """A line for each file that `list` leaves out."""
        return self._read()[1]

    def path_of(self, name: str) -> Path:
        if (kept := self._read()[0].get(_key(name))) is None:
            raise HouseRulesError(None, say("rule_folder.unknown", name=name))
        return kept.path

    def free_name(self, name: str) -> str:
        """`name` if `save` would take it, and otherwise `name 2`, `name 3` and so on."""
        taken = self._read()[0].keys() | _PRESET_KEYS
        name = plain(name)[:MAX_NAME].strip() or Rules.name
        if _key(name) not in taken:
            return name
        stem = _unnumbered(name)
        names = (f"{stem[: MAX_NAME - len(f' {n}')].strip()} {n}" for n in count(2))
        return next(name for name in names if _key(name) not in taken)

    def save(self, rules: Rules, replacing: str | None = None) -> Rules:
        """Keep `rules` by their name, in place of the set called `replacing`.

        Returns them as `list` will: with the name tidied to one printable line.
        """
        try:
            rules = replace(rules, name=clean_name(rules.name))
        except UnreadableError as error:
            raise HouseRulesError(None, str(error)) from None
        kept, _ = self._read()
        old = None if replacing is None else kept.pop(_key(replacing), None)
        renamed = old is None or _key(old.rules.name) != _key(rules.name)
        if renamed and _key(rules.name) in _PRESET_KEYS:
            raise HouseRulesError(None, say("rule_folder.preset_name", name=rules.name))
        if _key(rules.name) in kept:
            raise HouseRulesError(None, say("rule_folder.taken", name=rules.name))
        stem = _file_stem(rules.name)
        with _failing_as(self.folder, "rule_folder.not_saved"):
            path = free_path(self.folder, stem, SUFFIX) if old is None else old.path
            write_atomically(path, house_rules_text(rules).encode())
        # Written in place first, so that a crash leaves one copy. The file's name is only a label.
        if old is not None and _file_stem(old.rules.name) != stem:
            with suppress(OSError):
                path.rename(free_path(self.folder, stem, SUFFIX))
        return rules

    def add_file(self, path: str | os.PathLike[str]) -> Rules:
        """Keep a copy of a file's rules, unless the very same set is here already."""
        rules = load_house_rules(path)
        for kept in self.list():
            if kept == rules and _key(_unnumbered(kept.name)) == _key(_unnumbered(rules.name)):
                return kept
        return self.save(replace(rules, name=self.free_name(rules.name)))

    def delete(self, name: str) -> Path:
        """Move a set's file into the `deleted` folder. `add_file` on the result brings it back."""
        path, bin_folder = self.path_of(name), self.folder / "deleted"
        with _failing_as(path, "rule_folder.not_deleted"):
            bin_folder.mkdir(exist_ok=True)
            return with_retries(path.rename, free_path(bin_folder, path.stem, SUFFIX))

    def _read(self) -> tuple[dict[str, _Kept], _Problems]:
        try:
            paths = sorted(filter(_is_rule_file, self.folder.iterdir()), key=lambda p: p.stem)
        except FileNotFoundError:
            return {}, []
        except OSError as error:
            cause = say("file.unreadable", cause=cause_of(error))
            return {}, [str(HouseRulesError(self.folder, cause))]
        kept: dict[str, _Kept] = {}
        problems = []
        for path in paths:
            try:
                rules = load_house_rules(path)
                if (key := _key(rules.name)) in kept:
                    owner = plain(kept[key].path.name)
                    raise HouseRulesError(
                        path, say("rule_folder.twin", file=owner, name=rules.name)
                    )
                kept[key] = _Kept(path, rules)
            except HouseRulesError as error:
                problems.append(str(HouseRulesError(path.name, error.cause)))
        return kept, problems


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", plain(name)).casefold()


_PRESET_KEYS = frozenset(_key(rules.name) for rules in PRESETS.values())


def _unnumbered(name: str) -> str:
    return re.sub(r" \d{1,2}$", "", name)


def _is_rule_file(path: Path) -> bool:
    """An editor's spare copy would bring back rules that have been changed or deleted."""
    if path.name.startswith(".") or path.name.endswith(("~", ".bak")) or not path.is_file():
        return False
    return path.suffix.lower() == SUFFIX or is_house_rules(path)


def _file_stem(name: str) -> str:
    """Keep only letters, digits and dashes, so that a name is never a path or a device."""
    stem = "-".join(re.findall(r"[^\W_]+", _key(name)))[:MAX_NAME] or "rules"
    return f"{stem}-rules" if _WINDOWS_DEVICE.fullmatch(stem) else stem


@contextmanager
def _failing_as(path: Path, code: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HouseRulesError(path, say(code, cause=cause_of(error))) from error
