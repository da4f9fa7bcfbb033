"""Levels, places and dates in words."""

from datetime import datetime

from shithead._wording import items, phrases, say
from shithead.match._text import plain


def level_name(level: str) -> str:
    """A level from a newer version is shown as it is spelt."""
    return phrases().get(f"level.{level}") or plain(level).title()


def ordinal(place: int) -> str:
    return items("common.ordinals")[place - 1]


def date_of(moment: datetime) -> str:
    """In the player's own time zone."""
    local = moment.astimezone()
    month = items("common.months")[local.month - 1]
    return say("common.date", day=local.day, month=month, year=local.year, time=f"{local:%H:%M}")
