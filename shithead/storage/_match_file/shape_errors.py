"""msgspec's complaints in the player's language. It gives them only as text."""

import re

import msgspec

from shithead._message import Message

from .._files import UnreadableError, fault

_NUMBERED = ("rounds", "actions", "undone", "deck", "players")


def shape_error(error: msgspec.ValidationError, within: str = "") -> UnreadableError:
    """`$.rounds[0].actions[3]` becomes `round 1, action 4`. `within` leads to what was read."""
    problem, _, path = str(error).partition(" - at `$")
    if found := re.fullmatch(r"Object missing required field `(\w+)`", problem):
        cause = Message("match_file.missing", key=found[1])
    elif found := re.fullmatch(r"Expected `([\w |]+)`, got `(\w+)`", problem):
        cause = Message("match_file.wrong_type", wanted=found[1], found=found[2])
    elif found := re.fullmatch(r"Invalid enum value '(.*)'", problem):
        cause = Message("match_file.unknown_value", text=found[1])
    else:
        cause = Message("match_file.bad_value")
    locations = [
        Message(f"location.{key}", number=int(at) + (key != "players"))
        if at and key in _NUMBERED
        else key
        for key, at in re.findall(r"\.(\w+)(?:\[(\d+)\])?", within + path)
    ]
    if locations:
        return fault("file.at", location=locations, cause=cause)
    return fault("match_file.not_a_match", cause=cause)
