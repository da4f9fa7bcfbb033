"""What one seat knows. It is built up from what that seat sees, never cut down from a State."""

from typing import NamedTuple

from shithead._wording import say

from ._actions import Action, Play
from ._cards import Card, Cards
from ._choices import Choices
from ._events import Ending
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
        return not self.own.ready if self.phase is Phase.SETUP else self.turn == self.seat

    @property
    def in_reach(self) -> Cards:
        """The hand, or the face-up cards once it is empty. Sorted."""
        return self._choices.in_reach

    @property
    def playable(self) -> Cards:
        """The cards in reach that could be laid, were it this seat's turn. Sorted."""
        return self._choices.playable

    @property
    def must_take_face_up(self) -> bool:
        """Whether picking up now would cost a face-up card as well."""
        return self._choices.must_take_face_up

    def legal_actions(self) -> list[Action]:
        """Every distinct move but conceding. Plays that differ only by suit are listed once."""
        return self._choices.legal()

    def why_not(self, action: Action) -> str | None:
        """The reason `action` would be refused, or None if it is legal."""
        if action.seat != self.seat:
            return say("refusal.not_yours")
        return self._choices.why_not(action)

    def is_forbidden_finish(self, action: Action) -> bool:
        """Whether this lays the seat's very last cards, in a rank one may not finish on."""
        return (
            isinstance(action, Play)
            and 0 < len(action.cards) == self.own.card_count
            and action.cards[0].rank in self.rules.forbidden_finish
        )

    @property
    def _choices(self) -> Choices:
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
        )
