"""What the player can see of who holds which cards, and which of them are worth having."""

from collections import Counter
from collections.abc import Collection

from shithead.engine.for_bots import (
    Action,
    Add,
    Cards,
    PickUp,
    Play,
    Rank,
    Snap,
    Traits,
    View,
)

from ._lowest import spending_order
from ._outlook import Outlook
from ._wording import NamedCard

MOST_RANKS_LISTED = 3
"""A sentence that lists more ranks than this is too long to take in."""
BIG_PILE = 6
"""A pile of this many cards is worth a mention in a reason."""


def cards_of(move: Action | None) -> Cards:
    return move.cards if isinstance(move, Play | Add | Snap) else ()


def is_strong(view: View, rank: Rank) -> bool:
    """Whether a rank goes on anything, burns, or is one of the top two."""
    rules = view.rules
    ordinary = [
        r for r in spending_order(rules) if not (rules.power(r).wild or rules.traits(r).burns)
    ]
    return rank not in ordinary[:-2]


def prize_in(view: View, pile: Cards) -> Cards:
    """The strong cards that come with a pile: the best first, and three ranks at most."""
    order = spending_order(view.rules)
    lasting = (card for card in pile if not view.rules.power(card.rank).vanishes)
    strong = [card for card in lasting if is_strong(view, card.rank)]
    strong.sort(key=lambda card: -order[card.rank])
    best_ranks = list(dict.fromkeys(card.rank for card in strong))[:MOST_RANKS_LISTED]
    return tuple(card for card in strong if card.rank in best_ranks)


def good_cards_in(view: View, pile: Cards) -> Cards:
    """A pile's strong cards, and with them those that are hard to follow, if the list is short."""
    prize = prize_in(view, pile)
    stoppers = tuple(
        card
        for card in pile
        if is_hard_to_follow(view, card.rank)
        and not (is_strong(view, card.rank) or view.rules.power(card.rank).vanishes)
    )
    is_short = len({card.rank for card in prize + stoppers}) <= MOST_RANKS_LISTED
    return prize + stoppers if prize and is_short else prize


def kept_after(outlook: Outlook) -> Cards:
    """The cards that the player can see and still has after the move, face-up ones included."""
    view = outlook.view
    kept = [*view.hand, *sum(view.own.up, ())]
    for card in cards_of(outlook.move):
        kept.remove(card)
    if isinstance(outlook.move, PickUp):
        kept += [card for card in view.pile if not view.rules.power(card.rank).vanishes]
    return tuple(kept)


def own_cards(outlook: Outlook, rank: Rank, most: int | None = None) -> tuple[NamedCard, ...]:
    view = outlook.view
    cards = [card for card in kept_after(outlook) if card.rank is rank][:most]
    in_pile = view.pile if isinstance(outlook.move, PickUp) else ()
    return tuple(NamedCard(None if card in in_pile else view.seat, card) for card in cards)


def seen_reach(view: View, seat: int) -> Cards:
    """The cards that the player knows a rival to have within reach."""
    rival = view.seats[seat]
    return rival.known if rival.hand_count else sum(rival.up, ())


def possible_reach(view: View, seat: int) -> Cards:
    """Every card that a rival may have within reach: those seen, and any that could be in hand."""
    return seen_reach(view, seat) + (view.unseen_cards() if view.seats[seat].unknown else ())


def cannot_follow(view: View, seat: int, fitting: Collection[Rank]) -> bool:
    """Whether nothing that a rival may hold, draw or turn blind is one of the ranks that fit."""
    rules = view.rules
    reach = possible_reach(view, seat)
    has_a_set = any(
        n >= rules.cards_to_burn(rank) for rank, n in Counter(c.rank for c in reach).items()
    )
    if (view.stock and rules.chance_card) or (rules.set_on_anything and has_a_set):
        return False
    cards = reach or view.unseen_cards()
    return not any(card.rank in fitting for card in cards)


def is_hard_to_follow(view: View, rank: Rank) -> bool:
    """Whether at least half of the ranks cannot go on that one."""
    rules = view.rules
    return not rules.traits(rank).calls and 2 * len(rules.may_follow(rank)) <= len(rules.ranks)


def stops_nobody(view: View, rank: Rank) -> bool:
    """Whether that rank does nothing but let the next player lay anything, as a 2 usually does."""
    rules, traits = view.rules, view.rules.traits(rank)
    return traits == Traits(traits.asks) and len(rules.may_follow(rank)) == len(rules.ranks)


def spared_by(better: Outlook, worse: Outlook) -> Cards:
    """The cards that the worse move spends and the better keeps, suits apart."""
    laid, spent = cards_of(better.move), cards_of(worse.move)
    if laid and spent and laid[0].rank is spent[0].rank:
        return tuple(card for card in kept_after(better) if card.rank is laid[0].rank)[
            : max(0, len(spent) - len(laid))
        ]
    return spent
