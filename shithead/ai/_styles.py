"""What a player can notice about a move. A regular's style leans towards or away from these."""

from collections.abc import Callable

from shithead.engine.for_bots import Action, Play, Preview, Swap, View, rank_to_beat

from ._declaring import chance_stuck, next_demands, next_seats
from ._lowest import spending_order

_BIG_HAND = 8


def _burning(view: View, play: Play) -> float:
    return view.preview(play).burns


def _spending_a_burner(view: View, play: Play) -> float:
    return view.rules.traits(play.cards[0].rank).burns


def _spending_a_wild(view: View, play: Play) -> float:
    return view.rules.power(play.cards[0].rank).wild and not _spending_a_burner(view, play)


def _playing_high(view: View, play: Play) -> float:
    """How hard a play is to follow. Wild cards count for nothing, or attacks could loop."""
    wild = view.rules.power(play.cards[0].rank).wild
    return 0.0 if wild or _has_a_fistful(view) else _hardness(view, view.preview(play))


def _splitting(view: View, play: Play) -> float:
    """Whether the play is a single card from a set."""
    rank = play.cards[0].rank
    held = sum(card.rank is rank for card in view.in_reach)
    return len(play.cards) == 1 < held and not _has_a_fistful(view)


def _has_a_fistful(view: View) -> bool:
    """A habit that sheds cards slowly would make the round drag, if kept up with a big hand."""
    return len(view.hand) > _BIG_HAND


def _shedding(view: View, play: Play) -> float:
    return len(play.cards) - 1


def _matching(view: View, play: Play) -> float:
    return play.cards[0].rank is rank_to_beat(view.rules, view.pile, view.marks)


def _hunting(view: View, play: Play) -> float:
    """Hard on the next player if they have the fewest cards, and easy on anyone else.

    With one rival left there is nobody to single out.
    """
    if len(_counts(view)) <= 2:
        return 0.0
    then = view.preview(play)
    leads = view.seats[then.next_seat].card_count == min(_counts(view))
    return _hardness(view, then) * (1 if leads else -1)


def _sparing(view: View, play: Play) -> float:
    """Easy on the next player if they have the most cards."""
    then = view.preview(play)
    trails = view.seats[then.next_seat].card_count == max(_counts(view)) > view.own.card_count
    return (1 - _hardness(view, then)) * trails


def _blocking(view: View, play: Play) -> float:
    """Whether the play stops the next player, with the cheapest rank that will do it."""
    order = spending_order(view.rules)
    cheaper = (card for card in view.playable if order[card.rank] < order[play.cards[0].rank])
    return _blocks(view, play) and not any(_blocks(view, Play(view.seat, (c,))) for c in cheaper)


def _blocks(view: View, play: Play) -> bool:
    """Whether none of the next player's cards fits, going by those that were seen."""
    then = view.preview(play)
    return not then.burns and any(
        seat != view.seat and chance_stuck(view, seat, fitting) == 1
        for seat in next_seats(view, then)
        for fitting in next_demands(view, then)
    )


def _hardness(view: View, then: Preview) -> float:
    """The share of the ranks that could not follow."""
    if then.burns:
        return 0.0
    return 1 - min(map(len, next_demands(view, then))) / len(view.rules.ranks)


def _counts(view: View) -> list[int]:
    return [seat.card_count for seat in view.seats if seat.card_count]


_OF_A_PLAY: dict[str, Callable[[View, Play], float]] = {
    "burning": _burning,
    "spending_a_burner": _spending_a_burner,
    "spending_a_wild": _spending_a_wild,
    "playing_high": _playing_high,
    "splitting": _splitting,
    "shedding": _shedding,
    "matching": _matching,
    "hunting": _hunting,
    "sparing": _sparing,
    "blocking": _blocking,
}


def showing(trait: str, view: View, action: Action | None) -> float:
    """How much of that trait a legal move shows."""
    if trait == "swapping":
        return isinstance(action, Swap)
    return _OF_A_PLAY[trait](view, action) if isinstance(action, Play) else 0.0
