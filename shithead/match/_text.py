"""Players' text stays text."""

import unicodedata

# These reorder the text around them, so a name could rewrite the sentence it stands in.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def plain(text: str) -> str:
    """One line with nothing in it that a terminal or a font would obey instead of showing."""
    return "".join(
        "?" if unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_MARKS else char
        for char in " ".join(text.split())
    )


def shown_name(name: str, seat: int) -> str:
    """A player's name, safe to show, and never blank."""
    return plain(name) or f"Player {seat + 1}"
