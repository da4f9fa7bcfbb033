"""The marks that say what a special card does under the rules in play."""

from typing import NamedTuple

from shithead.engine import Rank, Rules, effects_of
from shithead.text import can_say, say

from ..toolkit import theme


class Badge(NamedTuple):
    icon: str
    word: str
    colour: theme.Colour


_COLOURS = {
    "reset": theme.BLUE,
    "burn": theme.ORANGE,
    "lower": theme.TEAL,
    "transparent": theme.SLATE,
    "bastard": theme.PURPLE,
    "reverse": theme.GREEN,
    "skip": theme.RED,
    "again": theme.GREEN,
    "call": theme.TEAL,
    "mirror": theme.SLATE,
    "named": theme.PURPLE,
    "aim": theme.RED,
    "vanishes": theme.BLUE,
    "follows": theme.TEAL,
    "wild": theme.PURPLE,
    "finish": theme.SLATE,
}


def badge(name: str) -> Badge:
    """A badge bears the editor's word for its effect, unless it has a word of its own."""
    code = f"badge.{name}" if can_say(f"badge.{name}") else f"choice.{name}"
    return Badge(name, say(code), _COLOURS[name])


def badges_of(rules: Rules, rank: Rank) -> tuple[Badge, ...]:
    """Return a badge for each effect, or else for being wild, and one if it may not finish."""
    power, own_row = rules.power(rank), rank in dict(rules.follows)
    # A row replaces what the card asks of the next, but an invisible card stays invisible.
    replaced = power.pile if own_row and not rules.traits(rank).transparent else None
    names = [each.value for each in effects_of(power) if each is not replaced]
    if own_row:
        names.insert(0, "follows")
    if power.vanishes:
        names.append("vanishes")
    if power.wild and not names:
        names.append("wild")
    if rank in rules.forbidden_finish:
        names.append("finish")
    return tuple(map(badge, names))


def on_ribbon(badges: tuple[Badge, ...]) -> Badge | None:
    """The badge that is spelt out on a large card. Two effects leave no room for a word."""
    effects = [each for each in badges if each.icon != "finish"] or list(badges)
    return effects[0] if len(effects) == 1 else None
