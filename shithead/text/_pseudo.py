"""A made-up language, accented and 40% longer, that shows what is untranslated or will not fit."""

import math
import re
from string import ascii_letters

PSEUDO = "pseudo"

_ACCENTED = str.maketrans(ascii_letters, "åЬçðéƒğĥîĵķļɱñöþɋŕšţüνŵχýžÅБÇÐÉҒĞĤÎĴĶĻМÑÖÞǪŔŠŢÜѴŴΧÝŽ")
_SLOT = re.compile(r"(\{[^}]*\})")


def pseudo(template: str) -> str:
    parts = _SLOT.split(template)
    parts[::2] = (_stretched(part).translate(_ACCENTED) for part in parts[::2])
    return "".join(parts)


def _stretched(text: str) -> str:
    """Letters are doubled evenly. A card's corner has room for two, and is left alone."""
    letters = [at for at, char in enumerate(text) if char.isalpha()]
    extra = math.ceil(0.4 * len(text)) if letters and len(text) > 2 else 0
    doubled = [letters[n * len(letters) // extra] for n in range(extra)]
    return "".join(char * (1 + doubled.count(at)) for at, char in enumerate(text))
