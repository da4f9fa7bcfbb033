"""The few moments that made a round."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from shithead.engine import (
    Added,
    BlindFailed,
    BlindPlayed,
    Burned,
    Cards,
    ChanceTurned,
    FinishFailed,
    Phase,
    PickedUp,
    Played,
)

from ._review import Review
from ._round import Round

_WORTH_TELLING = {"pick_up": 4, "blind": 2, "burn": 5}
"""The size from which each kind of moment is listed. The most telling kind comes first."""
_SWING = 0.2


class SeenMove(NamedTuple):
    """A move as everyone saw it: cards laid, a card turned over that fitted, or a pick-up."""

    cursor: int
    kind: str
    seat: int
    cards: Cards = ()


class Moment(NamedTuple):
    cursor: int
    """The cursor of the position just before the moment."""
    kind: str
    seat: int
    size: int
    """The number of cards. For a turning point, it is the chance afterwards in percent."""
    before: int = 0
    cause: SeenMove | None = None
    """The move that brought a turning point about."""


def all_moments(played: Round, end: int) -> Iterator[Moment]:
    """Every pick-up and burn, and each run of blind cards as it grows."""
    runs: dict[int, Moment] = {}
    for cursor in range(end):
        events = played.events_of(cursor)
        for event in events:
            if isinstance(event, PickedUp | Burned):
                kind = "burn" if isinstance(event, Burned) else "pick_up"
                yield Moment(cursor, kind, event.seat, event.count)
            if isinstance(event, BlindFailed | FinishFailed | PickedUp):
                runs.pop(event.seat, None)
            elif isinstance(event, BlindPlayed) and not any(
                isinstance(e, FinishFailed) for e in events
            ):
                run = runs.get(event.seat, Moment(cursor, "blind", event.seat, 0))
                runs[event.seat] = run._replace(size=run.size + 1)
                yield runs[event.seat]


def moments_of(played: Round) -> list[Moment]:
    """The biggest pick-up, the longest run of blind cards that fitted, and the biggest burn."""
    found = list(all_moments(played, played.cursor))
    best = (
        max(
            (m for m in found if m.kind == kind and m.size >= least),
            key=lambda m: m.size,
            default=None,
        )
        for kind, least in _WORTH_TELLING.items()
    )
    return [moment for moment in best if moment]


def turning_point(played: Round, review: Review, seat: int) -> Moment | None:
    """The biggest change in the seat's chance, from one move to the next, towards the result."""
    lost = bool(review.chances) and review.chances[-1][1] == 1
    # A swing during set-up comes of the layouts, and no card that was played is to blame for it.
    judged = {m.cursor for m in review.moves if played.state_at(m.cursor).phase is Phase.PLAY}
    steps = pairwise(point for point in review.chances if point[0] in judged)
    swings = [
        (after - before if lost else before - after, start, end, before, after)
        for (start, before), (end, after) in steps
    ]
    swing, start, end, before, after = max(swings, default=(0, 0, 0, 0, 0))
    moves = [move for cursor in range(start, end) if (move := _move_at(played, cursor))]
    if swing < _SWING or not moves:
        return None
    if lost:
        cost = sum(move.cost for move in review.moves if move.cursor == start)
        cause = _cause_of_harm(moves, seat, own_fault=cost >= swing / 2)
    else:
        cause = _cause_of_relief(moves, seat)
    kind = "worse" if lost else "better"
    return Moment(cause.cursor, kind, seat, round(100 * after), round(100 * before), cause)


def _cause_of_harm(moves: list[SeenMove], seat: int, *, own_fault: bool) -> SeenMove:
    """A sound move is not blamed for the cards that a rival then laid."""
    replies = [move for move in moves if move.seat != seat and move.cards]
    return moves[0] if own_fault or not moves[0].cards or not replies else replies[-1]


def _cause_of_relief(moves: list[SeenMove], seat: int) -> SeenMove:
    """A rival's pick-up says most, and otherwise the seat's own move is named."""
    return next((move for move in moves if move.seat != seat and not move.cards), moves[0])


def _move_at(played: Round, cursor: int) -> SeenMove | None:
    """The events are read from the last, since cards that failed end in a pick-up."""
    for event in reversed(played.events_of(cursor)):
        match event:
            case PickedUp():
                return SeenMove(cursor, "pick_up", event.seat)
            case BlindPlayed() | ChanceTurned(fits=True):
                return SeenMove(cursor, "turn_over", event.seat, (event.card,))
            case Played() | Added():
                return SeenMove(cursor, "play", event.seat, event.cards)
    return None
