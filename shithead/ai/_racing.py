"""How Easy and Normal throw on a drawn card, and snap in."""

from shithead.engine.for_bots import Add, Dice, Snap, View

from ._declaring import chance_stuck
from ._habits import is_precious
from ._lowest import spending_order

_EASY_MISSES = 0.3


def by_habit(level: str, view: View, seed: int, kind: type[Add | Snap]) -> Add | Snap | None:
    # Moves come smallest first, so each rank keeps its whole set.
    sets = {m.cards[0].rank: m for m in view.choices().optional() if isinstance(m, kind)}
    ranks = sorted(sets, key=spending_order(view.rules).__getitem__)
    moves = [sets[rank] for rank in ranks if not view.preview(sets[rank]).fails]
    if level == "easy":
        missed = kind is Snap and Dice(seed).chance(_EASY_MISSES)
        return moves[0] if moves and not missed else None
    moves = [move for move in moves if _is_thrifty(view, move)]
    return moves[0] if moves else None


def _is_thrifty(view: View, move: Add | Snap) -> bool:
    """Precious cards go only to burn or to empty the hand, and a legal last card is kept."""
    left = view.cards_left(move)
    if left and all(card.rank in view.rules.forbidden_finish for card in left):
        return False
    emptying = not view.stock and len(move.cards) == len(view.in_reach)
    return emptying or not is_precious(view.rules, move.cards[0].rank) or view.preview(move).burns


def lets_off(view: View, move: Add | Snap) -> bool:
    """Whether a move burns the pile that the last rival is sure to have to pick up."""
    if view.turn is None or view.turn == view.seat or len(view.seats) - len(view.out) > 2:
        return False
    then = view.preview(move)
    return (
        then.burns
        and not then.goes_out
        and chance_stuck(view, view.turn, view.fitting_ranks()) == 1
    )
