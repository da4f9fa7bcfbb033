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
from ._table import Declaring, Laid, Phase, PileMarks, Slots, laid_on, marking


class SeatView(NamedTuple):
    """A hand is `known` cards, seen going in, and `unknown` others. One's own is all known."""

    known: Cards
    unknown: int
    up: Slots
    down: tuple[bool, ...]
    ready: bool = False
    shown_down: tuple[Card | None, ...] = ()
    """The face-down cards by slot, once the round is over."""
    ruled_out: tuple[frozenset[Rank], ...] = ()
    """For each unknown card that was held when the player was stuck, the ranks that it cannot be.

    The card that has been held longest comes first, so each set includes those after it.
    """

    @property
    def hand_count(self) -> int:
        return len(self.known) + self.unknown

    @property
    def card_count(self) -> int:
        return self.hand_count + sum(map(len, self.up)) + sum(self.down)


class View(NamedTuple):
    """All that one seat knows. Read it by field name, since fields may be added."""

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
    marks: PileMarks = ()
    """The names and the lower calls on the pile, which `fitting_ranks` and the like need too."""
    last: Laid | None = None
    declaring: Declaring | None = None
    exposed: Cards = ()
    """The cards in this seat's hand that the others saw go in."""
    times_here: int = 1
    """How many times this very position has come up since the last progress."""
    pick_up_begun: bool = False
    """True only between the events of one action, from the first that leads to a pick-up."""

    @property
    def own(self) -> SeatView:
        return self.seats[self.seat]

    @property
    def hand(self) -> Cards:
        return self.own.known

    @property
    def to_move(self) -> bool:
        """Whether the round is waiting for this seat."""
        return self.choices().must_act

    @property
    def in_reach(self) -> Cards:
        """The hand, or the face-up cards once it is empty. Sorted."""
        return self.choices().in_reach

    @property
    def playable(self) -> Cards:
        """The cards in reach that could be laid, were it this seat's turn. Sorted."""
        return self.choices().playable

    @property
    def must_take_face_up(self) -> bool:
        """Whether picking up now would cost a face-up card as well."""
        return self.choices().must_take_face_up

    def legal_actions(self) -> list[Action]:
        """Every distinct move but conceding. Plays that differ only by suit are listed once."""
        return self.choices().legal()

    def why_not(self, action: Action) -> Message | None:
        """The reason `action` would be refused, or None if it is legal."""
        if action.seat != self.seat:
            return Message("refusal.not_yours")
        return self.choices().why_not(action)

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

    def choices(self) -> Choices:
        own = self.own
        return Choices(
            self.rules,
            self.seat,
            self.phase,
            self.turn,
            self.opening,
            self.pile,
            self.stock,
            own.ready,
            own.known,
            own.up,
            own.down,
            self.marks,
            self.last,
            self.declaring,
            len(self.seats),
            self.out,
            tuple([each.up for each in self.seats]) if self.phase is Phase.SETUP else (),
        )

    def is_legal(self, action: Action) -> bool:
        return self.why_not(action) is None

    def preview(self, move: Play | Snap | Add | Name) -> Preview:
        """What a legal move is sure to bring about."""
        marks, last, left = self.marks, self.last, self.own.card_count
        if isinstance(move, Name):
            assert self.declaring is not None and last is not None
            cards, top = self.declaring.jokers, len(self.pile)
            marks = marking(marks, range(top, top + len(cards)), name=move.rank)
        else:
            cards = move.cards
            left -= len(cards)
            if isinstance(move, Add):
                assert last is not None
                marks = changes_of(self, Added(self.seat, cards))["marks"]
                last = last._replace(size=last.size + len(cards))
            else:
                last = laid_on(last, self.seat, len(cards))
        seating = self.seat, self.direction, len(self.seats), self.out
        pile, gone = self.pile + cards, left == 0 and self.stock == 0
        then = laying(self.rules, pile, marks, seating, last.size, len(cards), gone, last.over)
        if isinstance(move, Add) and self.turn is not None:
            return as_added(then, last.size - len(cards), self.turn)
        return then

    def fitting_ranks(self) -> frozenset[Rank]:
        return fitting_ranks(self.rules, self.pile, self.marks)

    def unseen_cards(self) -> Cards:
        """The cards that could be in the stock, face down, or in another's hand."""
        held = [card for seat in self.seats for cards in (seat.known, *seat.up) for card in cards]
        held += self.declaring.jokers if self.declaring else ()
        return without(self.rules.pack(len(self.seats)), (*held, *self.pile, *self.burned))

    def cards_left(self, play: Play | Snap | Add) -> Cards | None:
        """Every card the player has still to lay after this play, or None if some are unseen."""
        if self.stock or any(self.own.down):
            return None
        return without(self.hand + sum(self.own.up, ()), play.cards)
