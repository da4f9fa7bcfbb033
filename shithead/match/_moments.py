"""The few moments that made a round."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from shithead.engine import BlindFailed, BlindPlayed, Burned, FinishFailed, PickedUp

from ._review import Review
from ._round import Round

_WORTH_TELLING = {"pick_up": 4, "blind": 2, "burn": 5}
"""The size from which each kind of moment is listed. The most telling kind comes first."""
_SWING = 0.2


class Moment(NamedTuple):
    cursor: int
    """The cursor of the position just before the moment."""
    kind: str
    seat: int
    size: int
    """The number of cards. For a turning point, it is the chance afterwards in percent."""
    before: int = 0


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


def turning_point(review: Review, seat: int) -> Moment | None:
    """The biggest change in the seat's chance, from one move to the next, towards the result."""
    lost = bool(review.chances) and review.chances[-1][1] == 1
    steps = pairwise(point for point in review.chances if 0 < point[1] < 1)
    swings = [
        (after - before if lost else before - after, cursor, before, after)
        for (cursor, before), (_, after) in steps
    ]
    swing, cursor, before, after = max(swings, default=(0, 0, 0, 0))
    if swing < _SWING:
        return None
    kind = "worse" if lost else "better"
    return Moment(cursor, kind, seat, round(100 * after), round(100 * before))
