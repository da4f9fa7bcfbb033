"""Finds the game's own files."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# Inside the package in a wheel or a frozen program; beside it in a checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


@cache
def asset_text(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")
