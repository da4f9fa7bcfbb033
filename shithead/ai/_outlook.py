"""What a play is sure to bring about, as far as the player's own View can tell."""

from shithead.engine import Cards, PileEffect, Play, TurnEffect, View, equal_on_top
from shithead.engine._cards import without


def burns(view: View, play: Play) -> bool:
    rules = view.rules
    if rules.power(play.cards[0].rank).pile is PileEffect.BURN:
        return True
    return rules.four_burns and equal_on_top(rules, view.pile + play.cards) >= 4


def goes_out(view: View, play: Play) -> bool:
    return len(play.cards) == view.own.card_count and not view.is_forbidden_finish(play)


def cards_left(view: View, play: Play) -> Cards | None:
    """Every card the player has still to lay after this play, or None if some are unseen."""
    if view.stock or any(view.own.down):
        return None
    return without(view.hand + sum(view.own.up, ()), play.cards)


def unseen_cards(view: View) -> Cards:
    """The cards that could be anywhere hidden: in the stock, face down, or in another's hand."""
    held = [card for seat in view.seats for cards in (seat.known, *seat.up) for card in cards]
    return without(view.rules.pack(len(view.seats)), (*held, *view.pile, *view.burned))


def next_seat(view: View, play: Play) -> int:
    """Who moves after this play, provided that it is not the player's last."""
    effect, count = view.rules.power(play.cards[0].rank).turn, len(play.cards)
    if burns(view, play) or effect is TurnEffect.AGAIN:
        return view.seat
    direction = -view.direction if effect is TurnEffect.REVERSE and count % 2 else view.direction
    size = len(view.seats)
    around = [(view.seat + direction * steps) % size for steps in range(1, size)]
    waiting = [seat for seat in around if seat not in view.out]
    return next(iter(waiting[count:] if effect is TurnEffect.SKIP else waiting), view.seat)
