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
_NEAR = 0.7
"""A word that is less like a known one than this is no slip for it, so none is suggested."""
_SHORT_LIST = 20
"""Up to this many words are listed in full when none of them is near. Only options are more."""
_OTHER_POWER_WORDS = {
    "transparent": ("invisible", "see-through", "glass", "ghost"),
    "burn": ("burns", "bomb"),
    "reset": ("resets", "restart"),
    "lower": ("or-lower",),
    "skip": ("skips", "miss-a-turn"),
    "reverse": ("reverses",),
    "again": ("play-again", "go-again"),
}
OTHER_SPELLINGS = {
    "yes": "true",
    "on": "true",
    "no": "false",
    "off": "false",
    "first-3": "first-three",
} | {word: meant for meant, words in _OTHER_POWER_WORDS.items() for word in words}
"""Words that people use for a value, and the file's own word for it."""
_AMBIGUOUS_POWERS = {"wild": "wild", "wildcard": "wild", "clear": "clear", "clears": "clear"}
"""Tables use these for different powers, so the answer is a message that gives the choices."""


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
    if _likeness(word, nearest) >= _NEAR:
        raise fault(f"did_you_mean.{kind}", text=word, nearest=nearest)
    if len(known) > _SHORT_LIST:
        raise fault("rule_file.unknown_option", text=word)
    raise fault(f"use_one_of.{kind}", text=word, known=list(known))


def refuse_ambiguous_power(word: str) -> None:
    """Raise UnreadableError if this word for a power means different things at different tables."""
    if (message := _AMBIGUOUS_POWERS.get(folded(word))) is not None:
        raise fault(f"rule_file.{message}", text=word)


def preset_called(word: str) -> Rules:
    """Find a preset by its id or its name. Raises UnreadableError."""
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
