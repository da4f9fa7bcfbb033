"""Builds a seat's View from the deal it sees and the events it sees."""

from typing import assert_never

from . import _events as e
from ._cards import Cards, adding
from ._deal import Deal, slots_of
from ._declared import changes_of
from ._table import Phase, laid_on, lifting, put
from ._view import SeatView, View


def first_view(deal: Deal, seat: int) -> View:
    """What `seat` sees just after dealing: its own hand, and everyone's face-up cards."""
    seats = tuple(
        SeatView(
            known=deal.hand(seat) if other == seat else (),
            unknown=0 if other == seat else len(deal.hand(other)),
            up=slots_of(deal, other),
            down=(True,) * deal.rules.table_slots,
        )
        for other in range(deal.players)
    )
    return View(deal.rules, seat, deal.dealer, deal.later, seats, len(deal.stock))


def observe(view: View, event: e.Event) -> View:
    """The view after one event, which is redacted here if the caller has not done so."""
    event = e.redact(event, view.seat)
    match event:
        case e.TurnPassed(progress=True):
            return view._replace(turn=event.seat, idle=0, repeats=1, times_here=1)
        case e.TurnPassed():
            return view._replace(turn=event.seat, idle=view.idle + 1, times_here=1)
        case e.Played():
            held = len(event.cards) - len(event.slots)
            view = _losing(view, event.seat, event.cards[:held])
            player = view.seats[event.seat]
            if event.slots:
                player = player._replace(up=lifting(player.up, event.cards[held:], event.slots))
            seats, pile = put(view.seats, event.seat, player), view.pile + event.cards
            last = laid_on(view.last, event.seat, len(event.cards))
            return view._replace(seats=seats, pile=pile, opening=False, last=last)
        case e.Drew():
            drawn_for = view.last and view.last._replace(drawn=event.cards)
            view = view._replace(stock=view.stock - event.count, last=drawn_for)
            return _gaining(view, event.seat, event.cards, event.count, private=True)
        case e.PickedUp():
            view = _beginning_pick_up(view)
            cleared = view._replace(pile=(), marks=(), last=None, pick_up_begun=False)
            return _gaining(cleared, event.seat, view.pile, event.count)
        case e.Burned():
            return view._replace(burned=view.burned + view.pile, pile=(), marks=(), last=None)
        case e.ChanceTurned():
            return _after_chance_card(view, event)
        case e.BlindPlayed():
            pile, last = (*view.pile, event.card), laid_on(view.last, event.seat, 1)
            return _turning(view, event.seat, event.slot)._replace(pile=pile, last=last)
        case e.BlindFailed():
            seen = () if event.card is None else (event.card,)
            view, private = _turning(view, event.seat, event.slot), view.rules.failed_blind_private
            view = _stuck(_gaining(view, event.seat, seen, 1, private=private))
            return view._replace(pick_up_begun=True)
        case e.TookFaceUp():
            player = view.seats[event.seat]
            player = player._replace(up=lifting(player.up, (event.card,), (event.slot,)))
            return _gaining(_with(view, event.seat, player), event.seat, (event.card,), 1)
        case e.FaceUpToHand():
            player = view.seats[event.seat]
            view = _with(view, event.seat, player._replace(up=((),) * len(player.up)))
            return _gaining(view, event.seat, event.cards, len(event.cards))
        case e.Swapped():
            view = _losing(view, event.seat, (event.laid,))
            player = view.seats[event.seat]
            player = player._replace(up=put(player.up, event.slot, (event.laid,)))
            return _gaining(_with(view, event.seat, player), event.seat, (event.taken,), 1)
        case e.Stacked():
            view = _losing(view, event.seat, (event.card,))
            owner = view.seats[event.owner]
            up = put(owner.up, event.slot, (*owner.up[event.slot], event.card))
            return _with(view, event.owner, owner._replace(up=up))
        case e.Readied():
            return _with(view, event.seat, view.seats[event.seat]._replace(ready=True))
        case e.Started():
            return view._replace(phase=Phase.PLAY, turn=event.seat, opening=True)
        case e.Reversed():
            return view._replace(direction=event.direction)
        case e.WentOut():
            return view._replace(out=(*view.out, event.seat))
        case e.Repeated():
            return view._replace(repeats=max(view.repeats, event.times), times_here=event.times)
        case e.RoundEnded():
            return _ended(view, event)
        case e.TurnedUp():
            return view._replace(stock=view.stock - 1, pile=(*view.pile, event.card))
        case e.Added():
            view = _losing(view, event.seat, event.cards)
            return view._replace(**changes_of(view, event))
        case e.Vanished():
            return _beginning_pick_up(view)._replace(**changes_of(view, event))
        case e.Snapped() | e.Asked() | e.Named() | e.Called() | e.Aimed():
            return view._replace(**changes_of(view, event))
        case e.FinishFailed():
            return view._replace(pick_up_begun=True)
        case e.Skipped():
            return view
        case _:
            assert_never(event)


def _with(view: View, seat: int, player: SeatView) -> View:
    return view._replace(seats=put(view.seats, seat, player))


def _after_chance_card(view: View, event: e.ChanceTurned) -> View:
    if not view.rules.chance_by_choice:
        view = _stuck(view)
    view = view._replace(stock=view.stock - 1)
    if event.fits:
        return view._replace(pile=(*view.pile, event.card), last=laid_on(view.last, event.seat, 1))
    return _gaining(view._replace(pick_up_begun=True), event.seat, (event.card,), 1)


def _beginning_pick_up(view: View) -> View:
    """Where the rules allow no pick-up by choice, a player who picks up has nothing that fits."""
    if not (view.pick_up_begun or view.rules.pick_up_by_choice):
        view = _stuck(view)
    return view._replace(pick_up_begun=True)


def _stuck(view: View) -> View:
    """Note that no card in the hand of the seat to move fits the pile."""
    assert view.turn is not None
    player, fitting = view.seats[view.turn], view.fitting_ranks()
    drawn_since = player.unknown - len(player.ruled_out)
    ruled_out = (*(ranks | fitting for ranks in player.ruled_out), *[fitting] * drawn_since)
    return _with(view, view.turn, player._replace(ruled_out=ruled_out))


def _gaining(view: View, seat: int, seen: Cards, count: int, *, private: bool = False) -> View:
    if seat == view.seat and not private:
        view = view._replace(exposed=adding(view.exposed, seen))
    player = view.seats[seat]
    unknown = player.unknown + count - len(seen)
    return _with(view, seat, player._replace(known=adding(player.known, seen), unknown=unknown))


def _losing(view: View, seat: int, cards: Cards) -> View:
    if seat == view.seat and view.exposed:
        view = view._replace(exposed=_forgetting(view.exposed, cards))
    player = view.seats[seat]
    known = _forgetting(player.known, cards)
    unknown = player.hand_count - len(cards) - len(known)
    ruled_out = list(player.ruled_out)
    for card in _forgetting(cards, player.known):
        # It is safest to suppose that the card which left is the one that most was known about.
        if possible := [ranks for ranks in ruled_out if card.rank not in ranks]:
            ruled_out.remove(possible[0])
    player = player._replace(known=known, unknown=unknown, ruled_out=tuple(ruled_out))
    return _with(view, seat, player)


def _forgetting(known: Cards, cards: Cards) -> Cards:
    """With two decks it may really be an unseen twin that left. Forgetting is the safe side."""
    left = list(known)
    for card in cards:
        if card in left:
            left.remove(card)
    return tuple(left)


def _turning(view: View, seat: int, slot: int) -> View:
    player = view.seats[seat]
    return _with(view, seat, player._replace(down=put(player.down, slot, False)))


def _ended(view: View, event: e.RoundEnded) -> View:
    seats = tuple(
        player._replace(known=hand, unknown=0, shown_down=down, ruled_out=())
        for player, hand, down in zip(view.seats, event.hands, event.down, strict=True)
    )
    return view._replace(
        seats=seats, phase=Phase.OVER, turn=None, shithead=event.shithead, ending=event.ending
    )
