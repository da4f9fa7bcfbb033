"""Everything the game says, from assets/wording/, with family mode applied."""

import re
import tomllib
from functools import cache

from ._assets import ASSETS

_family_word = ""


def set_family_word(word: str) -> None:
    """Rename the game and its loser everywhere. An empty word brings the real name back."""
    global _family_word
    _family_word = word


def in_family_mode() -> bool:
    return bool(_family_word)


def say(key: str, /, **values: object) -> str:
    """Values are put in as they are, so a name like `{0}` stays text."""
    return _filled(phrases()[key], values)


def items(key: str, /, **values: object) -> list[str]:
    """A phrase that is a list, with `|` between its items."""
    return [_filled(item, values) for item in phrases()[key].split("|")]


def family_safe(text: str) -> str:
    """For our own sentences, never for a player's text. The Bastard gets a polite name too."""
    if not _family_word:
        return text
    text = re.sub(r"(?<![.\w])shithead\b", lambda _: _loser(), text)
    polite = phrases()["family.bastard"]
    return re.sub("[Bb]astard", lambda old: polite if old[0][0] == "B" else polite.lower(), text)


@cache
def phrases() -> dict[str, str]:
    return {
        f"{group}.{name}": text
        for path in (ASSETS / "wording" / "en").glob("*.toml")
        for group, texts in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for name, text in texts.items()
    }


def _filled(template: str, values: dict[str, object]) -> str:
    template = family_safe(template)
    if "{" not in template:
        return template
    return template.format(loser=_loser(), game=_family_word or "Shithead", **values)


def _loser() -> str:
    if _family_word == phrases()["family.second"]:
        return phrases()["family.second_loser"]
    return _family_word.lower() or "shithead"
