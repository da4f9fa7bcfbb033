"""What a saved match is called in lists and in its replay, by the mode that it was played in."""

from shithead.match import Daily, FriendsDeal, TrailMode, day_of, record_in, trail
from shithead.text import night_name, place_name, say


def mode_label(mode: str) -> str:
    """Free play has no label, and nor has a mode of a later version."""
    name, _, detail = mode.partition(":")
    if name == TrailMode.name and detail in trail().stops:
        return place_name(detail)
    if record := record_in(mode):
        return say("night.label", name=night_name(), number=len(record.night.rounds) + 1)
    if name == Daily.name:
        return say("daily.label", day=day) if (day := day_of(detail)) else say("home.daily")
    return say("friend.title") if name == FriendsDeal.name else ""
