"""Choosing opponents who are about as strong as the player."""

import secrets
from collections.abc import Collection

from shithead.ai import regulars
from shithead.engine import Dice

from ._rating import Rating, bots_rating

_SPARE = 3
"""How many more of the nearest regulars are considered than there are seats to fill."""


def rating_to_match(rating: Rating | None) -> int:
    """A player who has no rating yet is taken to be between Easy and Normal."""
    return rating.value if rating else (bots_rating("easy") + bots_rating("normal")) // 2


def fitting_company(
    rating: Rating | None, count: int, seated: Collection[str], last_time: Collection[str]
) -> list[str]:
    """Regulars near the rating and not already `seated`. Those from `last_time` come last."""
    own = rating_to_match(rating)
    free = (name for name in regulars() if name not in seated)
    near = sorted(free, key=lambda name: abs(bots_rating(name) - own))[: count + _SPARE]
    shuffled = Dice(secrets.randbits(64)).shuffled(near)
    return sorted(shuffled, key=lambda name: name in last_time)[:count]
