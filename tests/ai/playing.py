"""Positions for the bots' tests: from rounds played out, or made by hand."""

from shithead.ai import interject
from shithead.ai._sampling import Sampler
from shithead.engine import (
    Add,
    Deal,
    Phase,
    PileEffect,
    Play,
    Plays,
    Power,
    Rank,
    SeatView,
    Snap,
    TurnEffect,
    View,
    may_act,
)
from shithead.engine._random import Dice
from shithead.match import Round
from tests.support.random_rules import random_table
from tests.support.tables import CLASSIC, giving, ranks

CALLING = giving(CLASSIC, Power(Rank.EIGHT, pile=PileEffect.CALL))
NAMING = giving(CLASSIC, Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.NAMED), jokers=2)


def random_round(seed):
    """A round under random rules, just dealt."""
    dice = Dice(seed)
    rules, players = random_table(dice)
    return Round(Deal.shuffled(rules, players, dice.below(players), dice.bits()))


def crowded_round(seed):
    """Full of what random rules seldom bring together: adds to an aim or a skip."""
    effects = TurnEffect.AIM, TurnEffect.SKIP, TurnEffect.REVERSE
    powers = [Power(Rank(rank), turn=effects[rank % 3]) for rank in range(3, 10)]
    rules = giving(NAMING, *powers, add_drawn=True, two_decks_from=2, face_up_cards=False)
    return preset_round(rules, 5, seed)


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


def any_move(played, view, dice):
    """`any_action`, or as often as not an add or a snap if anyone has one, with its seat's View."""
    views = [played.view(seat) for seat in may_act(played.state)]
    optional = [(each, move) for each in views for move in each.choices().optional()]
    return dice.pick(optional) if optional and dice.chance(0.5) else (view, any_action(view, dice))


def interjection(played, level):
    """The first add or snap that a table of this level would make, with no clock."""
    views = [played.view(seat) for seat in may_act(played.state)]
    moves = (interject(level, view, 0, kind) for kind in (Add, Snap) for view in views)
    return next(filter(None, moves), None)


def view_of(table, *, seen=True, seat=None):
    """What the seat to move knows at a hand-made table: the other hands too, if `seen`."""
    me = (table.turn or 0) if seat is None else seat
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
    same = ("pile", "burned", "phase", "turn", "direction", "opening", "out", "marks", "declaring")
    public = {field: getattr(table, field) for field in same}
    if table.last:
        public["last"] = table.last if table.last.seat == me else table.last._replace(drawn=())
    return View(table.deal.rules, me, table.deal.dealer, False, seats, len(table.stock), **public)


def laying(view, codes):
    """The legal play of these ranks, as in `K K`."""
    return next(a for a in view.legal_actions() if isinstance(a, Play) and ranks(a.cards) == codes)


def with_unseen_shuffled(played, seat, dice):
    """The same one-deck round so far, but for the cards that `seat` has not seen."""
    unseen = played.view(seat).unseen_cards()
    moved = dict(zip(unseen, dice.shuffled(unseen), strict=True))
    deal = played.deal
    deck = tuple(moved.get(card, card) for card in deal.deck)
    assert deck != deal.deck
    other = Round(Deal(deal.rules, deal.players, deal.dealer, deck))
    other.extend(played.actions)
    return other


def true_world(played):
    """The model of the real table, hidden cards and all."""
    state = played.state
    # Only whoever laid the top card knows what they drew for it.
    world = Sampler(played.view(state.last.seat if state.last else 0), Dice(0)).sample()
    one = world.packing.one
    world.hands = [world.packing.heap(seat.hand) for seat in state.seats]
    world.downs = [tuple(one[card.rank] for card in seat.down if card) for seat in state.seats]
    world.deck = tuple(one[card.rank] for card in reversed(state.stock))
    return world
