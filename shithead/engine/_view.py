"""What one seat knows. It is built up from what that seat sees, never cut down from a State."""

from typing import NamedTuple

from shithead._message import Message

from ._actions import Action, Add, Name, Play, Snap
from ._cards import Card, Cards, Rank, without
from ._choices import Choices
from ._declared import changes_of
from ._events import Added, Ending
from ._pile import fitting_ranks
from ._preview import Preview, as_added, laying
from ._rules import Rules
from ._table import Declaring, Laid, Marks, Phase, Slots, laid_on, marking


class SeatView(NamedTuple):
    """A hand is `known` cards, seen going in, and `unknown` others. One's own is all known."""

    known: Cards
    unknown: int
    up: Slots
    down: tuple[bool, ...]
    ready: bool = False
    shown_down: tuple[Card | None, ...] = ()
    """The face-down cards by slot, once the round is over."""

    @property
    def hand_count(self) -> int:
        return len(self.known) + self.unknown

    @property
    def card_count(self) -> int:
        return self.hand_count + sum(map(len, self.up)) + sum(self.down)


class View(NamedTuple):
    """Immutable. Read it by field name: later releases may add fields."""

    rules: Rules
    seat: int
    dealer: int
    later: bool
    seats: tuple[SeatView, ...]
    stock: int
    pile: Cards = ()
    burned: Cards = ()
    phase: Phase = Phase.SETUP
    turn: int | None = None
    direction: int = 1
    opening: bool = False
    out: tuple[int, ...] = ()
    shithead: int | None = None
    ending: Ending | None = None
    idle: int = 0
    """Actions since the last progress."""
    repeats: int = 1
    """The most times any one position has come up since the last progress."""
    marks: Marks = ()
    """The names and the lower calls on the pile, which `fitting_ranks` and the like need too."""
    last: Laid | None = None
    declaring: Declaring | None = None
    exposed: Cards = ()
    """The cards of its own hand that the others saw go in."""

    @property
    def own(self) -> SeatView:
        return self.seats[self.seat]

    @property
    def hand(self) -> Cards:
        return self.own.known

    @property
    def to_move(self) -> bool:
        """Whether the round is waiting for this seat."""
        return choices_of(self).must_act

    @property
    def in_reach(self) -> Cards:
        """The hand, or the face-up cards once it is empty. Sorted."""
        return choices_of(self).in_reach

    @property
    def playable(self) -> Cards:
        """The cards in reach that could be laid, were it this seat's turn. Sorted."""
        return choices_of(self).playable

    @property
    def must_take_face_up(self) -> bool:
        """Whether picking up now would cost a face-up card as well."""
        return choices_of(self).must_take_face_up

    def legal_actions(self) -> list[Action]:
        """Every distinct move but conceding. Plays that differ only by suit are listed once."""
        return choices_of(self).legal()

    def why_not(self, action: Action) -> str | None:
        """The reason `action` would be refused, or None if it is legal."""
        return None if (reason := refusal(self, action)) is None else str(reason)

    def is_forbidden_finish(self, action: Action) -> bool:
        """Whether this lays the seat's very last cards, in a rank one may not finish on."""
        forbidden = self.rules.forbidden_finish
        if isinstance(action, Name):
            return not self.own.card_count and not forbidden.isdisjoint((action.rank, Rank.JOKER))
        return (
            isinstance(action, Play | Snap)
            and 0 < len(action.cards) == self.own.card_count
            and action.cards[0].rank in forbidden
        )


def choices_of(view: View) -> Choices:
    own = view.own
    table = view.phase, view.turn, view.opening, view.pile, view.stock
    on_the_pile = view.marks, view.last, view.declaring, len(view.seats), view.out
    return Choices(
        view.rules, view.seat, *table, own.ready, own.known, own.up, own.down, *on_the_pile
    )


def refusal(view: View, action: Action) -> Message | None:
    """`View.why_not`, as a reason code with its values."""
    if action.seat != view.seat:
        return Message("refusal.not_yours")
    return choices_of(view).why_not(action)


def is_legal(view: View, action: Action) -> bool:
    return refusal(view, action) is None


def preview(view: View, move: Play | Snap | Add | Name) -> Preview:
    """What a legal move is sure to bring about."""
    marks, last = view.marks, view.last
    if isinstance(move, Name):
        assert view.declaring is not None and last is not None
        cards, left = view.declaring.jokers, view.own.card_count
        marks = marking(marks, range(len(view.pile), len(view.pile) + len(cards)), name=move.rank)
    else:
        cards, left = move.cards, view.own.card_count - len(move.cards)
        if isinstance(move, Add):
            assert last is not None
            marks = changes_of(view, Added(view.seat, cards))["marks"]
            last = last._replace(size=last.size + len(cards))
        else:
            last = laid_on(last, view.seat, len(cards))
    seating, gone = (view.seat, view.direction, len(view.seats), view.out), not left + view.stock
    pile = view.pile + cards
    then = laying(view.rules, pile, marks, seating, last.size, len(cards), gone, last.over)
    if isinstance(move, Add) and view.turn is not None:
        return as_added(then, last.size - len(cards), view.turn)
    return then


def fitting_now(view: View) -> frozenset[Rank]:
    return fitting_ranks(view.rules, view.pile, view.marks)


def unseen_cards(view: View) -> Cards:
    """The cards that could be anywhere hidden: in the stock, face down, or in another's hand."""
    held = [card for seat in view.seats for cards in (seat.known, *seat.up) for card in cards]
    held += view.declaring.jokers if view.declaring else ()
    return without(view.rules.pack(len(view.seats)), (*held, *view.pile, *view.burned))


def cards_left(view: View, play: Play | Snap | Add) -> Cards | None:
    """Every card the player has still to lay after this play, or None if some are unseen."""
    if view.stock or any(view.own.down):
        return None
    return without(view.hand + sum(view.own.up, ()), play.cards)
