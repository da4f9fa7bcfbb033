"""What a saved match is called in lists and in its replay, by the mode that it was played in."""

from shithead.match import Daily, FriendsDeal, Night, TrailMode, day_of, record_in, trail
from shithead.text import night_name, place_name, say


def mode_label(mode: str) -> str:
    """Free play has no label, and nor has a mode of a later version."""
    name, _, detail = mode.partition(":")
    if name == TrailMode.name and detail in trail().stops:
        return place_name(detail)
    if record := record_in(mode):
        return next_round_label(record.night)
    if name == Daily.name:
        return say("daily.label", day=day) if (day := day_of(detail)) else say("home.daily")
    return say("friend.title") if name == FriendsDeal.name else ""


def next_round_label(night: Night) -> str:
    return say("night.label", name=night_name(), number=len(night.rounds) + 1)
