"""Fonts, and text that is never drawn as an empty box."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import font_source_serif_pro
import pygame
import pygame.freetype

from .bidi import visual_order

_FOLDERS = {
    "SourceSansPro": Path(font_source_sans_pro.font_directory),
    "SourceSerifPro": Path(font_source_serif_pro.font_directory),
}
_PLAIN = "SourceSansPro-Regular"
# Ours cover Latin, Greek and Cyrillic. These are tried for a name in any other script.
_SYSTEM_FONTS = (
    # Windows
    *("Segoe UI", "Microsoft YaHei", "Malgun Gothic", "Nirmala UI", "Leelawadee UI"),
    # macOS, where pygame knows a font by the name of its file
    *("Hiragino Sans GB", "AppleSDGothicNeo", "STHeiti Medium", "GeezaPro", "ArialHB"),
    *("Arial Unicode", "Kohinoor", "Thonburi"),
    # Linux
    *("Noto Sans CJK SC", "Noto Sans Hebrew", "Noto Sans Arabic", "DejaVu Sans"),
    *("Noto Sans Devanagari", "Noto Sans Thai", "WenQuanYi Micro Hei", "Droid Sans Fallback"),
)
_KEEPS_APART = "\u200c"
"""The zero-width non-joiner is kept, since Persian spelling needs it."""
_SERIF_QUOTES = str.maketrans({"“": "‘‘", "”": "’’", "„": "‚‚"})
"""The serif's double quotes are given the width of single ones, and would run into a letter."""


class Typeface(NamedTuple):
    """A font's file, and how its letters are to be joined and ordered."""

    path: str
    script: str = ""
    leftwards: bool = False

    def at(self, pixels: int) -> pygame.Font:
        return _font(self, max(1, pixels))


class Run(NamedTuple):
    """A part of a line that is drawn in one go."""

    text: str
    face: Typeface


def runs_of(text: str, name: str) -> tuple[Run, ...]:
    """Split a line into runs, from the left. A dot stands for anything that no font can draw."""
    if text.isascii() and text.isprintable():
        return (Run(text, _own(name)),)
    return _runs_of(text, name)


def font_for(text: str, name: str, pixels: int) -> tuple[pygame.Font, str]:
    """One font for a word or two, and the text with a dot for anything that it cannot draw."""
    runs = runs_of(text, name)
    face = next((run.face for run in runs if run.face.script), runs[0].face)
    shown = (char if _has(face.path, char) else "•" for run in runs for char in run.text)
    return face.at(pixels), "".join(shown)


def grouped(text: str, name: str) -> list[tuple[Typeface, list[tuple[int, str]]]]:
    """The runs from the left, each with its characters' indices and what is drawn for them."""
    drawn, runs = _drawn(text, name), []
    for face, group in groupby(
        visual_order(text), lambda each: drawn[each[0]][1]._replace(leftwards=each[1])
    ):
        runs.append((face, sorted((index, drawn[index][0]) for index, _ in group)))
    return runs


def forget_fonts() -> None:
    """Fonts do not survive `pygame.quit`."""
    _font.cache_clear()
    _glyphs.cache_clear()


@lru_cache(maxsize=512)
def _runs_of(text: str, name: str) -> tuple[Run, ...]:
    text, own = unicodedata.normalize("NFC", text), _own(name)
    if name.startswith("SourceSerifPro"):
        text = text.translate(_SERIF_QUOTES)
    if text.isprintable() and all(_has(own.path, char) for char in set(text)):
        return (Run(text, own),)
    return tuple(Run("".join(c for _, c in chars), face) for face, chars in grouped(text, name))


def _drawn(text: str, name: str) -> list[tuple[str, Typeface]]:
    """Return what to draw for each character, and the typeface to draw it in."""
    own, plain = _own(name), _own(_PLAIN)
    if any(_has(plain.path, char) and not _has(own.path, char) for char in text):
        own = plain
    foreign = {char for char in text if char.isalnum() and not _has(own.path, char)}
    paths = _system_paths(bold=name != _PLAIN) if foreign else []
    # One font for them all if there is one, so that a name does not change style halfway.
    whole = next((path for path in paths if all(_has(path, char) for char in foreign)), None)
    drawn, face = [], own
    for char in text:
        kind = unicodedata.category(char)
        if kind in ("Cc", "Cf", "Cs") or kind[0] == "M":
            # These belong to the letter before, or else draw nothing by themselves.
            shows = _has(face.path, char) if kind[0] == "M" else char == _KEEPS_APART
            if not (shows and (face != own or kind[0] == "M")) or char in "\ufe0e\ufe0f":
                char = ""
        elif _has(own.path, char):
            face = own
        elif path := next((each for each in (whole, *paths) if each and _has(each, char)), None):
            # A script's code is nearly always the first four letters of its name.
            face = Typeface(path, unicodedata.name(char, "").ljust(4, "Z")[:4].title())
        else:
            char, face = "•", own
        drawn.append((char, face))
    return drawn


@cache
def _own(name: str) -> Typeface:
    return Typeface(str(_FOLDERS[name.partition("-")[0]] / f"{name}.ttf"))


@lru_cache(maxsize=64)
def _font(face: Typeface, pixels: int) -> pygame.Font:
    font = pygame.Font(face.path, pixels)
    if face.script:
        font.set_script(face.script)
    if face.leftwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=4096)
def _has(path: str, char: str) -> bool:
    drawable = unicodedata.category(char) not in ("Cc", "Cs")
    try:
        return drawable and _glyphs(path).get_metrics(char) != [None]
    except (OSError, pygame.error):  # A system font that is damaged, or not ours to read.
        return False


@cache
def _glyphs(path: str) -> pygame.freetype.Font:
    # `pygame.font` gives metrics for the empty box too, so it cannot tell what is missing.
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12, ucs4=True)


@cache
def _system_paths(bold: bool) -> list[str]:
    return [path for name in _SYSTEM_FONTS if (path := pygame.font.match_font(name, bold))]
