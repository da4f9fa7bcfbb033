"""Positions for the bots' tests: from rounds played out, or made by hand."""

from shithead.engine import Deal, Phase, SeatView, View
from shithead.engine._random import Dice
from shithead.engine.for_bots import unseen_cards
from shithead.match import Round
from tests.support.random_rules import random_table


def random_round(seed):
    """A round under random rules, just dealt."""
    dice = Dice(seed)
    rules, players = random_table(dice)
    return Round(Deal.shuffled(rules, players, dice.below(players), dice.bits()))


def preset_round(rules, players, seed):
    return Round(Deal.shuffled(rules, players, seed % players, seed))


def turns(played, limit=None):
    """The View of whoever is to move, until the round is over. The caller acts in between."""
    while not played.over and played.cursor != limit:
        state = played.state
        waiting = (index for index, seat in enumerate(state.seats) if not seat.ready)
        yield played.view(next(waiting, state.turn))


def any_action(view, dice):
    """Mostly the lowest cards, so that the round gets somewhere, and often anything legal."""
    legal = view.legal_actions()
    if view.phase is Phase.SETUP or dice.chance(0.3):
        return dice.pick(legal)
    return legal[0]


def view_of(table, *, seen=True):
    """What the seat to move knows at a hand-made table: the other hands too, if `seen`."""
    me = table.turn or 0
    seats = tuple(
        SeatView(
            known=seat.hand if seen or index == me else (),
            unknown=0 if seen or index == me else len(seat.hand),
            up=seat.up,
            down=tuple(card is not None for card in seat.down),
            ready=seat.ready,
        )
        for index, seat in enumerate(table.seats)
    )
    same = ("pile", "burned", "phase", "turn", "direction", "opening", "out")
    public = {field: getattr(table, field) for field in same}
    return View(table.deal.rules, me, table.deal.dealer, False, seats, len(table.stock), **public)


def with_unseen_shuffled(played, seat, dice):
    """The same one-deck round so far, but for the cards that `seat` has not seen."""
    unseen = unseen_cards(played.view(seat))
    moved = dict(zip(unseen, dice.shuffled(unseen), strict=True))
    deal = played.deal
    deck = tuple(moved.get(card, card) for card in deal.deck)
    assert deck != deal.deck
    other = Round(Deal(deal.rules, deal.players, deal.dealer, deck))
    other.extend(played.actions)
    return other
