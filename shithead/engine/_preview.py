"""What laying cards brings about. The referee carries it out, and a View can foresee it."""

from typing import NamedTuple

from ._cards import Cards
from ._pile import equal_on_top
from ._rules import Rules, traits_of
from ._table import others_in_order


class Preview(NamedTuple):
    next_seat: int
    direction: int
    skipped: list[int]
    fails: bool = False
    """They were the last cards, and of a forbidden rank, so they come back with the pile."""
    goes_out: bool = False
    burns: bool = False
    four_of_a_kind: bool = False
    """It burns for that reason, and not by the rank's own power."""


def laying(
    rules: Rules,
    pile: Cards,
    count: int,
    last: bool,
    seat: int,
    direction: int,
    players: int,
    out: tuple[int, ...],
) -> Preview:
    """`seat` has laid the top `count` cards of `pile`, which may have been its `last`."""
    rank = pile[-1].rank
    if last and rank in rules.forbidden_finish:
        return Preview(others_in_order(seat, direction, players, out)[0], direction, [], fails=True)
    traits = traits_of(rules, rank)
    if traits.reverses and count % 2:
        direction = -direction
    four = not traits.burns and rules.four_burns and equal_on_top(rules, pile) >= 4
    burns = traits.burns or four
    others = others_in_order(seat, direction, players, out)
    skipped = others[:count] if traits.skips and not burns else []
    if burns or traits.again or len(skipped) == len(others):
        following = others[0] if last else seat
    else:
        following = others[len(skipped)]
    return Preview(following, direction, skipped, False, last, burns, four)
