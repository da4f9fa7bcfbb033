"""Matching the words people type to the words a house-rule file knows."""

import re
import unicodedata
from collections.abc import Mapping
from enum import Enum
from typing import TypeVar

from shithead.engine import PRESETS, Rules

from .._files import fault

_T = TypeVar("_T")
# A leading hyphen counts, or -3 would be read as 3.
_IGNORED = re.compile(r"(?<!^)-|[\s_'’\u2010-\u2015\u0300-\u036f]")
_NEAR = 0.6
_SHORT_LIST = 15
"""Up to this many words can be listed in full when none of them is near."""


def folded(word: str) -> str:
    """Without case, accents, spaces, dashes or underscores, none of which makes a difference."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", word).casefold())


def spelt(value: object) -> str:
    """A value as a file spells it, less any quotes."""
    if isinstance(value, Enum):
        return str(value.value)
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)


def value_spelt(option: str, value: object) -> str:
    """TOML has no null, so each option that can be null has a word for it."""
    if value is None:
        return "never" if option == "two_decks_from" else "usual"
    return spelt(value)


def look_up(
    word: str, known: Mapping[str, _T], kind: str, also: Mapping[str, _T] | None = None
) -> _T:
    """The meaning of `word`. `also` holds other spellings, which are read but never suggested.

    Raises UnreadableError, in the words for that `kind`, naming the nearest that is known.
    """
    for name, meaning in {**known, **(also or {})}.items():
        if folded(name) == folded(word):
            return meaning
    nearest = max(known, key=lambda name: _likeness(word, name))
    if len(known) > _SHORT_LIST or _likeness(word, nearest) >= _NEAR:
        raise fault(f"did_you_mean.{kind}", text=word, nearest=nearest)
    raise fault(f"use_one_of.{kind}", text=word, known=list(known))


def preset_called(word: str) -> Rules:
    """By id or by name. Raises UnreadableError."""
    return look_up(word, PRESETS, "preset")


def _likeness(word: str, name: str) -> float:
    """0 to 1. Part of a name counts nearly as much as the whole, so `chanse` finds chance_card."""
    from difflib import SequenceMatcher

    if name.isdigit():
        # 12 looks like 2, but is not a slip for it.
        return 0
    whole, *parts = (
        SequenceMatcher(None, folded(word), folded(text)).ratio()
        for text in (name, *re.split("[_-]", name))
    )
    return max(whole, 0.9 * max(parts))
