"""Choosing opponents who are about as strong as the player."""

import secrets
from collections.abc import Collection

from shithead.ai import regulars
from shithead.engine import Dice

from ._rating import Rating, bots_rating

_NEAR = 150
"""A regular who is within this many points of the player makes for an even game."""


def rating_to_match(rating: Rating | None) -> int:
    """A player who has no rating yet is taken to be between Easy and Normal."""
    return rating.value if rating else (bots_rating("easy") + bots_rating("normal")) // 2


def fitting_company(
    rating: Rating | None, count: int, seated: Collection[str], last_time: Collection[str]
) -> list[str]:
    """Regulars near the rating and not already `seated`. Those from `last_time` come last.

    Where few are near, the choice is still from one more than `count`, so that the company changes.
    """
    own = rating_to_match(rating)
    gaps = {name: abs(bots_rating(name) - own) for name in regulars() if name not in seated}
    how_many = max(count + 1, sum(gap <= _NEAR for gap in gaps.values()))
    nearest = sorted(gaps, key=gaps.__getitem__)[:how_many]
    shuffled = Dice(secrets.randbits(64)).shuffled(nearest)
    return sorted(shuffled, key=lambda name: name in last_time)[:count]
