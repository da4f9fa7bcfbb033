"""The window's words, from assets/wording/en.toml, with family mode applied."""

import re
import tomllib
from datetime import datetime
from functools import cache

from shithead.match._text import plain

from ._assets import asset_text

_family_word = ""


def set_family_word(word: str) -> None:
    """Rename the game and its loser everywhere. An empty word brings the real name back."""
    global _family_word
    _family_word = word


def loser() -> str:
    if _family_word == phrases()["family.second"]:
        return phrases()["family.second_loser"]
    return _family_word.lower() or "shithead"


def say(key: str, /, **values: object) -> str:
    """Values are put in as they are, so a name like `{0}` stays text."""
    template = family_safe(phrases()[key])
    return template.format(loser=loser(), game=_family_word or "Shithead", **values)


def family_safe(text: str) -> str:
    """For our own sentences, never for a player's text. The Bastard gets a polite name too."""
    if not _family_word:
        return text
    text = re.sub(r"(?<![.\w])shithead\b", lambda _: loser(), text)
    polite = phrases()["family.bastard"]
    return re.sub("[Bb]astard", lambda old: polite if old[0][0] == "B" else polite.lower(), text)


@cache
def phrases() -> dict[str, str]:
    groups = tomllib.loads(asset_text("wording/en.toml"))
    return {
        f"{group}.{name}": text for group, texts in groups.items() for name, text in texts.items()
    }


def level_name(level: str) -> str:
    """A level from a newer version is shown as it is spelt."""
    return phrases().get(f"level.{level}") or plain(level).title()


def ordinal(place: int) -> str:
    return say("common.ordinals").split("|")[place - 1]


def date_of(moment: datetime) -> str:
    """In the player's own time zone."""
    local = moment.astimezone()
    month = say("common.months").split("|")[local.month - 1]
    return say("common.date", day=local.day, month=month, year=local.year, time=f"{local:%H:%M}")
