"""The licences of other people's work that ships with the game."""

import re
import tomllib
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from shithead.text import say

_PACKAGE = Path(__file__).resolve().parents[1]
# Inside the package in a wheel or a frozen program; with the build scripts in a checkout.
_SHIPPED = _PACKAGE / "licences"
_FOLDER = _SHIPPED if _SHIPPED.is_dir() else _PACKAGE.parent / "packaging/downloads/licences"


class Licence(NamedTuple):
    name: str
    licence: str
    """A short name, such as MIT."""
    text: str


@cache
def notices() -> list[Licence]:
    """Python, pygame and the fonts first, then every other library by name."""
    index = tomllib.loads((_FOLDER / "index.toml").read_text(encoding="utf-8"))
    listed = {entry.get("package") for entry in index.values()}
    found = [_from_index(name, entry) for name, entry in index.items()]
    found += [_from_package(each) for each in dependencies() if each.name not in listed]
    first = {name for name, entry in index.items() if "package" in entry} | {"Python"}
    return sorted(found, key=lambda notice: "" if notice.name in first else notice.name.lower())


def dependencies(name: str = "shithead") -> list[metadata.Distribution]:
    """The installed packages that `name` needs, directly or not."""
    found: dict[str, metadata.Distribution] = {}
    for requirement in metadata.requires(name) or ():
        if re.search(r";.*\bextra\b", requirement):
            continue
        try:
            package = metadata.distribution(re.split(r"[^\w.-]", requirement)[0])
        except metadata.PackageNotFoundError:
            continue  # Needed only on another system.
        found |= {each.name: each for each in (package, *dependencies(package.name))}
    return list(found.values())


def _from_index(name: str, entry: dict[str, str]) -> Licence:
    text = (_FOLDER / entry["file"]).read_text(encoding="utf-8") if "file" in entry else ""
    return Licence(name, entry["licence"], _joined([entry.get("note", ""), text]))


def _from_package(package: metadata.Distribution) -> Licence:
    fields = package.metadata
    names = (
        fields.get_all("License-Expression")
        or fields.get_all("License")
        or [say("credits.see_text")]
    )
    texts = [
        package.read_text(f"licenses/{file}") or package.read_text(file) or ""
        for file in fields.get_all("License-File") or ["LICENSE"]
    ]
    return Licence(package.name, names[0].partition("\n")[0], _joined(texts))


def _joined(texts: list[str]) -> str:
    # Some licences have page breaks and tabs, which a font would draw as boxes.
    return "\n\n".join(text.replace("\f", "").expandtabs().strip("\n") for text in texts if text)
