"""Fonts, and text that is never drawn as an empty box."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame
import pygame.freetype

_FOLDERS = {
    "SourceSansPro": Path(font_source_sans_pro.font_directory),
    "SourceSerifPro": Path(font_source_serif_pro.font_directory),
}
_PLAIN = "SourceSansPro-Regular"
# Ours cover Latin, Greek and Cyrillic. These are tried for a name in any other script.
_SYSTEM_FONTS = (
    "notosanscjksc",
    "microsoftyahei",
    "malgungothic",
    "pingfangsc",
    "arialunicodems",
    "segoeui",
    "dejavusans",
)


def font_for(text: str, name: str, pixels: int) -> tuple[pygame.Font, str]:
    """A font that can draw `text`, and the text with a dot for anything that none can."""
    path, text = (
        (_path(name), text) if text.isascii() and text.isprintable() else _covering(text, name)
    )
    return _font(path, max(1, pixels)), text


def forget_fonts() -> None:
    """Fonts do not survive `pygame.quit`."""
    _font.cache_clear()
    _glyphs.cache_clear()


@cache
def _path(name: str) -> str:
    return str(_FOLDERS[name.partition("-")[0]] / f"{name}.ttf")


@lru_cache(maxsize=48)
def _font(path: str, pixels: int) -> pygame.Font:
    return pygame.Font(path, pixels)


@lru_cache(maxsize=512)
def _covering(text: str, name: str) -> tuple[str, str]:
    # Control characters, joiners and emoji selectors draw nothing by themselves.
    text = "".join(
        char
        for char in unicodedata.normalize("NFC", text)
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in "\ufe0e\ufe0f"
    )
    for path in (_path(name), _path(_PLAIN)):
        if not (missing := _missing(path, text)):
            return path, text
    if letters := "".join(filter(str.isalpha, missing)):
        path = next((each for each in _system_paths() if not _missing(each, letters)), path)
        missing = _missing(path, text)
    return path, "".join("•" if char in missing else char for char in text)


def _missing(path: str, text: str) -> set[str]:
    return {char for char in set(text) if _glyphs(path).get_metrics(char) == [None]}


@cache
def _glyphs(path: str) -> pygame.freetype.Font:
    # `pygame.font` gives metrics for the empty box too, so it cannot tell what is missing.
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12, ucs4=True)


@cache
def _system_paths() -> list[str]:
    return [path for name in _SYSTEM_FONTS if (path := pygame.font.match_font(name))]
