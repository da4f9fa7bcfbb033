"""What one seat knows. It is built up from what that seat sees, never cut down from a State."""

from typing import NamedTuple

from shithead._message import Message

from ._actions import Action, Play
from ._cards import Card, Cards, without
from ._choices import Choices
from ._events import Ending
from ._preview import Preview, laying
from ._rules import Rules
from ._table import Phase, Slots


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
        return (
            isinstance(action, Play)
            and 0 < len(action.cards) == self.own.card_count
            and action.cards[0].rank in self.rules.forbidden_finish
        )


def choices_of(view: View) -> Choices:
    own = view.own
    table = view.phase, view.turn, view.opening, view.pile, view.stock
    return Choices(view.rules, view.seat, *table, own.ready, own.known, own.up, own.down)


def refusal(view: View, action: Action) -> Message | None:
    """`View.why_not`, as a reason code with its values."""
    if action.seat != view.seat:
        return Message("refusal.not_yours")
    return choices_of(view).why_not(action)


def is_legal(view: View, action: Action) -> bool:
    return refusal(view, action) is None


def preview(view: View, play: Play) -> Preview:
    """What a legal play is sure to bring about."""
    count = len(play.cards)
    last = count == view.own.card_count and not view.stock
    table = view.seat, view.direction, len(view.seats), view.out
    return laying(view.rules, view.pile + play.cards, count, last, *table)


def unseen_cards(view: View) -> Cards:
    """The cards that could be anywhere hidden: in the stock, face down, or in another's hand."""
    held = [card for seat in view.seats for cards in (seat.known, *seat.up) for card in cards]
    return without(view.rules.pack(len(view.seats)), (*held, *view.pile, *view.burned))


def cards_left(view: View, play: Play) -> Cards | None:
    """Every card the player has still to lay after this play, or None if some are unseen."""
    if view.stock or any(view.own.down):
        return None
    return without(view.hand + sum(view.own.up, ()), play.cards)
