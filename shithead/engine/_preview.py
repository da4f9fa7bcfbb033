"""What laying cards brings about. The referee carries it out, and a View can foresee it."""

from typing import NamedTuple, assert_never

from ._cards import Cards
from ._options import AfterPickUp
from ._pile import run_of, top_rank, traits_on_top
from ._rules import Rules
from ._table import Declaration, PileMarks, others_in_order

Seating = tuple[int, int, int, tuple[int, ...]]
"""The seat that acts, the direction of play, the number of players, and those who are out."""


class Preview(NamedTuple):
    pile: Cards
    """The pile with the new cards on it, before any burn or pick-up."""
    marks: PileMarks
    next_seat: int
    """The seat that plays next, unless the player then aims at another."""
    direction: int
    skipped: tuple[int, ...] = ()
    reverses: bool = False
    goes_out: bool = False
    burns: bool = False
    four_of_a_kind: bool = False
    """Whether the pile burns by the number of equal cards, and not by the rank's own power."""
    asks: tuple[Declaration, ...] = ()
    """What the player must then declare. Until a joker has its name, nothing else is known."""
    fails: bool = False
    """Whether these were the last cards and of a forbidden rank, so that they come back."""


def laying(
    rules: Rules,
    pile: Cards,
    marks: PileMarks,
    seating: Seating,
    size: int,
    fresh: int,
    last: bool,
    over: int | None,
) -> Preview:
    """The top `size` cards of `pile` are one play, laid `over` another seat's.

    Of those, `fresh` have yet to turn the direction. They may have been the player's `last`.
    """
    seat, direction, players, out = seating
    traits, rank = traits_on_top(rules, pile, marks), top_rank(pile, marks)
    if traits.named:
        return Preview(pile, marks, seat, direction, asks=(Declaration.NAME,))
    if last and not rules.forbidden_finish.isdisjoint((rank, pile[-1].rank)):
        leader = leader_after_pick_up(rules, seating, over, failed_finish=True)
        return Preview(pile, marks, leader, direction, fails=True)
    if traits.reverses and fresh % 2:
        direction = -direction
    counts = rules.four_burns and not traits.burns
    four = counts and run_of(rules, rank, pile, marks) >= rules.cards_to_burn(rank)
    burns = traits.burns or four
    others = others_in_order(seat, direction, players, out)
    skipped = tuple(others[:size]) if traits.skips and not burns else ()
    if burns or traits.again or len(skipped) == len(others):
        following = others[0] if last else seat
    else:
        following = others[len(skipped)]
    asks: tuple[Declaration, ...] = ()
    if (traits.calls or traits.aims) and not burns:
        ends = last and (rules.first_out_wins or len(others) == 1)
        if traits.calls and not ends:
            asks += (Declaration.CALL,)
        if traits.aims and len(others) > 1 and not ends:
            asks += (Declaration.AIM,)
    return Preview(
        pile, marks, following, direction, skipped, traits.reverses, last, burns, four, asks
    )


def as_added(then: Preview, earlier: int, turn: int) -> Preview:
    """Adjust a preview for cards added to `earlier` ones, whose skips, call and aim stand."""
    following = turn if Declaration.AIM in then.asks else then.next_seat
    return then._replace(next_seat=following, skipped=then.skipped[earlier:], asks=())


def leader_after_pick_up(
    rules: Rules, seating: Seating, layer: int | None, *, failed_finish: bool = False
) -> int:
    """Return who leads next. `layer` laid the pile's top card, not counting one that failed."""
    others = others_in_order(*seating)
    match rules.after_pick_up:
        case AfterPickUp.NEXT:
            return others[0]
        case AfterPickUp.PREVIOUS:
            return layer if layer is not None and layer in others else others[0]
        case AfterPickUp.SAME:
            return others[0] if failed_finish else seating[0]
        case _:
            assert_never(rules.after_pick_up)
