"""Why one move is better than another. Every figure in it was counted, in `outlook_of`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shithead._message import Message
from shithead.engine.for_bots import (
    Action,
    Add,
    Aim,
    Call,
    Chance,
    Name,
    Phase,
    PickUp,
    Play,
    Snap,
    View,
    preview,
)

from ._facts import fact
from ._outlook import Outlook, Prospect, outlook_of

_TELLING = 2
"""Tenths. A smaller difference could be chance."""
_TELLING_CARDS = 3
_GOING_OUT = 12
"""It matters about as much as a pick-up of this many cards."""
_WORTH_SAYING = 12
"""In tenths of a card."""
_NEARLY_OUT = 2


class Comparison(NamedTuple):
    """None stands for letting a chance to add or snap go. Set-up has no outlooks."""

    better: Action | None
    worse: Action | None
    outlooks: tuple[Outlook, Outlook] | None


class _Point(NamedTuple):
    weight: int
    seat: int
    going_out: bool
    about_better: bool
    """Whether it is the better move that brings it about more."""


def compare(view: View, better: Action | None, worse: Action | None) -> Comparison:
    if view.phase is Phase.SETUP or view.seat in view.out or better == worse:
        return Comparison(better, worse, None)
    return Comparison(better, worse, (outlook_of(view, better), outlook_of(view, worse)))


def reasons(view: View, comparison: Comparison, names: Sequence[str]) -> list[Message]:
    """Where nothing in the next few turns tells the moves apart, a plain fact about the better."""
    better, worse, outlooks = comparison
    points = sorted(_points(view, comparison), reverse=True)
    if outlooks is None or not points or _goes_out(view, better):
        return [Message("hint.let_go") if better is None else fact(view, better)]
    main = points[0]
    opposed = next((p for p in points if p.about_better != main.about_better), None)
    sides = {True: (better, outlooks[0]), False: (worse, outlooks[1])}

    def told(point: _Point, about_better: bool) -> Message:
        move, outlook = sides[about_better]
        prospect = outlook[point.seat]
        who = "own" if point.seat == view.seat else "rival"
        code = f"why.{who}_{'out' if point.going_out else 'picks_up'}"
        values = {"move": move_as_cause(move, names), "name": names[point.seat]}
        return Message(code, **values, count=prospect.cards, often=_often(point, prospect))

    if opposed is not None:
        said = [told(p, p.about_better) for p in sorted((main, opposed), key=lambda p: not p[-1])]
    else:
        move, outlook = sides[not main.about_better]
        own, other = sides[main.about_better][1][main.seat], outlook[main.seat]
        code = "why.same" if _tenths(main, other) else "why.never"
        same = Message(code, move=move_as_cause(move, names), often=_often(main, other))
        differs = other.picks_up and abs(own.cards - other.cards) >= _TELLING_CARDS
        second = told(main, not main.about_better) if differs and not main.going_out else same
        said = [told(main, main.about_better), second]
    for seat in dict.fromkeys(point.seat for point in (main, opposed) if point):
        if seat != view.seat and (left := view.seats[seat].card_count) <= _NEARLY_OUT:
            said.insert(0, Message("why.cards_left", name=names[seat], count=left))
    return said


def _points(view: View, comparison: Comparison) -> Iterator[_Point]:
    """The differences that speak for the better move."""
    for seat, (one, other) in enumerate(zip(*comparison.outlooks or (), strict=True)):
        mine = seat == view.seat
        more, less = (one, other) if mine else (other, one)
        if more.goes_out - less.goes_out >= _TELLING:
            yield _Point(_GOING_OUT * (more.goes_out - less.goes_out), seat, True, mine)
        if mine and any(isinstance(move, PickUp) for move in comparison[:2]):
            continue
        more, less = less, more
        oftener = more.picks_up - less.picks_up >= _TELLING
        larger = (
            more.picks_up >= max(less.picks_up, 5) and more.cards >= less.cards + _TELLING_CARDS
        )
        if (oftener or larger) and (
            by := more.picks_up * more.cards - less.picks_up * less.cards
        ) >= _WORTH_SAYING:
            yield _Point(by, seat, False, not mine)


def _goes_out(view: View, move: Action | None) -> bool:
    return isinstance(move, Play | Snap) and preview(view, move).goes_out


def _tenths(point: _Point, prospect: Prospect) -> int:
    return prospect.goes_out if point.going_out else prospect.picks_up


def _often(point: _Point, prospect: Prospect) -> Message:
    tenths = _tenths(point, prospect)
    return Message("often.always" if tenths == 10 else "often.in_ten", count=tenths)


def move_as_cause(move: Action | None, names: Sequence[str]) -> Message:
    """To follow "after": `two 8s`, `picking up`."""
    match move:
        case Play() | Add() | Snap():
            return Message("cards", rank=move.cards[0].rank, count=len(move.cards))
        case PickUp(up_card=None):
            return Message("after.pick_up")
        case PickUp():
            return Message("after.pick_up_with", rank=move.taken[0].rank, count=len(move.taken))
        case Name():
            return Message("after.name", rank=move.rank)
        case Call():
            return Message("after.call_lower" if move.lower else "after.call_higher")
        case Aim():
            return Message("after.aim", name=names[move.target])
        case Chance():
            return Message("after.chance")
    return Message("after.let_go" if move is None else "after.blind")
