"""The marks that say what a special card does under the rules in play."""

from typing import NamedTuple

from shithead.engine import Power, Rank, Rules
from shithead.engine.internal import effects_of
from shithead.text import say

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
    "wild": theme.PURPLE,
    "finish": theme.SLATE,
}


def badge(name: str) -> Badge:
    return Badge(name, say(f"badge.{name}"), _COLOURS[name])


def badges_of(rules: Rules, rank: Rank) -> tuple[Badge, ...]:
    return badges_for(rules.power(rank), may_finish=rank not in rules.forbidden_finish)


def badges_for(power: Power, *, may_finish: bool) -> tuple[Badge, ...]:
    """The effects, or else that it is wild; and last, if one may not finish on it, that."""
    names = [effect.value for effect in effects_of(power)]
    return tuple(map(badge, (names or ["wild"] * power.wild) + ["finish"] * (not may_finish)))


def on_ribbon(badges: tuple[Badge, ...]) -> Badge | None:
    """The badge that is spelt out on a large card. Two effects leave no room for a word."""
    effects = [each for each in badges if each.icon != "finish"] or list(badges)
    return effects[0] if len(effects) == 1 else None
