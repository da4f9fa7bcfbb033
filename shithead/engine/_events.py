"""What happened, in enough detail to move the cards without knowing the rules."""

from dataclasses import dataclass
from enum import Enum

from ._cards import Card, Cards, Rank
from ._table import Declaration


class Ending(Enum):
    LAST_LEFT = "last-left"
    FIRST_OUT = "first-out"
    STALEMATE = "stalemate"
    CONCEDED = "conceded"


@dataclass(frozen=True, slots=True)
class Swapped:
    seat: int
    slot: int
    laid: Card
    taken: Card


@dataclass(frozen=True, slots=True)
class Stacked:
    """A card from the hand of `seat` goes onto a face-up slot of `owner`, often the same seat."""

    seat: int
    slot: int
    card: Card
    owner: int


@dataclass(frozen=True, slots=True)
class Readied:
    seat: int


@dataclass(frozen=True, slots=True)
class Started:
    """Set-up is over, and `seat` leads."""

    seat: int


@dataclass(frozen=True, slots=True)
class Drew:
    """`cards` is empty for everyone but the player who drew."""

    seat: int
    count: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Played:
    """`slots` has a slot for each face-up card. Those come last, after any from the hand."""

    seat: int
    cards: Cards
    slots: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ChanceTurned:
    """The card goes on the pile if it fits, and into the hand if not."""

    seat: int
    card: Card
    fits: bool


@dataclass(frozen=True, slots=True)
class BlindPlayed:
    seat: int
    slot: int
    card: Card


@dataclass(frozen=True, slots=True)
class BlindFailed:
    """The card goes into the hand. When `private`, it is None for everyone but its owner."""

    seat: int
    slot: int
    card: Card | None
    private: bool


@dataclass(frozen=True, slots=True)
class FinishFailed:
    """The cards just laid were the player's last, and of a forbidden rank."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class TookFaceUp:
    seat: int
    slot: int
    card: Card


@dataclass(frozen=True, slots=True)
class FaceUpToHand:
    """The hand has run out, and all of the player's face-up cards go into it."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class PickedUp:
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Burned:
    seat: int
    count: int
    four_of_a_kind: bool
    """Whether equal cards burned the pile, however many of them the rules ask for."""


@dataclass(frozen=True, slots=True)
class Reversed:
    """Play turned round `times` times, and now runs in `direction`."""

    direction: int
    times: int


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int


@dataclass(frozen=True, slots=True)
class TurnPassed:
    """`seat` is to move. `progress` is whether the action reset the stalemate counts."""

    seat: int
    progress: bool


@dataclass(frozen=True, slots=True)
class Repeated:
    """This position has now come up `times` times with no progress between.

    It gives nothing away: without progress, every card that changes hands does so face up.
    """

    times: int


@dataclass(frozen=True, slots=True)
class RoundEnded:
    """The round is over, and everyone is shown each seat's hand and face-down cards."""

    shithead: int
    ending: Ending
    hands: tuple[Cards, ...]
    down: tuple[tuple[Card | None, ...], ...]


@dataclass(frozen=True, slots=True)
class TurnedUp:
    """The top of the stock starts the pile."""

    card: Card


@dataclass(frozen=True, slots=True)
class Snapped:
    """The turn is taken over, and the cards are `Played` next."""

    seat: int


@dataclass(frozen=True, slots=True)
class Added:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Asked:
    """`seat` must declare. For a name, the cards just laid are held off the pile until it does."""

    seat: int
    kind: Declaration
    progress: bool


@dataclass(frozen=True, slots=True)
class Named:
    seat: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class Called:
    seat: int
    lower: bool


@dataclass(frozen=True, slots=True)
class Aimed:
    seat: int
    target: int


@dataclass(frozen=True, slots=True)
class Vanished:
    """These cards leave the game, as the rest of the pile is about to be picked up."""

    cards: Cards


Event = (
    Swapped
    | Stacked
    | Readied
    | Started
    | Drew
    | Played
    | ChanceTurned
    | BlindPlayed
    | BlindFailed
    | FinishFailed
    | TookFaceUp
    | FaceUpToHand
    | PickedUp
    | Burned
    | Reversed
    | Skipped
    | WentOut
    | TurnPassed
    | Repeated
    | RoundEnded
    | TurnedUp
    | Snapped
    | Added
    | Asked
    | Named
    | Called
    | Aimed
    | Vanished
)


def redact(event: Event, seat: int) -> Event:
    """The event as `seat` sees it."""
    if isinstance(event, Drew) and event.seat != seat:
        return Drew(event.seat, event.count, ())
    if isinstance(event, BlindFailed) and event.private and event.seat != seat:
        return BlindFailed(event.seat, event.slot, None, private=True)
    return event
