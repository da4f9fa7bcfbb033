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
    Rank,
    Snap,
    Swap,
    View,
)

from ._analysis import NEAR_ENOUGH, analysis_of
from ._facts import fact
from ._lowest import spending_order
from ._outlook import Outlook, Prospect, outlook_of

_TELLING = 2
"""Tenths. A smaller difference could be chance."""
_TELLING_CARDS = 3
_GOING_OUT = 12
"""It matters about as much as a pick-up of this many cards."""
_WORTH_SAYING = 12
"""In tenths of a card."""
_NEARLY_OUT = 2
_ABOUT_THE_HAND = (
    "hint.cheapest",
    "hint.keeps_some",
    "hint.keeps",
    "hint.many",
    "hint.next_needs",
    "hint.next_needs_special",
    "hint.pile_asks",
)
_SOON, _LATER = 2, 6
"""Turns of one's own. A real difference that does not show soon is looked for later."""


class Comparison(NamedTuple):
    """None stands for letting a chance to add or snap go. Set-up has no outlooks."""

    better: Action | None
    worse: Action | None
    outlooks: tuple[Outlook, Outlook] | None
    face_up: tuple[Rank, ...] = ()
    """In set-up, the best layout."""


class _Point(NamedTuple):
    weight: int
    seat: int
    going_out: bool
    about_better: bool
    """Whether it is the better move that brings it about more."""


def compare(view: View, better: Action | None, worse: Action | None) -> Comparison:
    analysis = analysis_of(view)
    found = Comparison(better, worse, None, analysis.face_up if better == analysis.best else ())
    if view.phase is Phase.SETUP or view.seat in view.out or better == worse:
        return found
    gap = analysis.cost(view, worse) - analysis.cost(view, better)
    for turns in (_SOON, _LATER) if gap > NEAR_ENOUGH else (_SOON,):
        found = found._replace(
            outlooks=(outlook_of(view, better, turns), outlook_of(view, worse, turns))
        )
        if any(_points(view, found)):
            break
    return found


def reasons(view: View, comparison: Comparison, names: Sequence[str]) -> list[Message]:
    better, worse, outlooks, _ = comparison
    points = sorted(_points(view, comparison), reverse=True)
    if outlooks is None or not points or _goes_out(view, better):
        return _plainly(view, comparison)
    point = points[0]
    # Stopping a rival and letting them out are two sides of one thing.
    sides = {p.about_better: p for p in points if p.seat == point.seat}

    def told(about_better: bool) -> Message:
        side = sides.get(about_better, point)
        prospect = outlooks[not about_better][side.seat]
        who, what = (
            "own" if side.seat == view.seat else "rival",
            "out" if side.going_out else "picks_up",
        )
        move = move_as_cause(better if about_better else worse, names)
        values = {"move": move, "name": names[side.seat], "count": prospect.cards}
        return Message(f"why.{who}_{what}", **values, often=_often(side, prospect))

    own, other = (outlooks[n][point.seat] for n in (not point.about_better, point.about_better))
    sizes_differ = other.picks_up and abs(own.cards - other.cards) >= _TELLING_CARDS
    if len(sides) == 2 or (sizes_differ and not point.going_out):
        said = [told(True), told(False)]
    else:
        move = move_as_cause(worse if point.about_better else better, names)
        code = "why.same" if _tenths(point, other) else "why.never"
        said = [told(point.about_better), Message(code, move=move, often=_often(point, other))]
    if isinstance(better, PickUp) != isinstance(worse, PickUp):
        said.insert(0, Message("why.pile", count=len(view.pile)))
    elif point.seat != view.seat and (left := view.seats[point.seat].card_count) <= _NEARLY_OUT:
        said.insert(0, Message("why.cards_left", name=names[point.seat], count=left))
    return said


def idea_of(view: View, comparison: Comparison, names: Sequence[str]) -> list[Message]:
    """At more length than `reasons`: what the move does, and then what comes of it."""
    plain, counted = _plainly(view, comparison), reasons(view, comparison, names)
    return plain + [each for each in counted if each.code not in {said.code for said in plain}]


def _plainly(view: View, comparison: Comparison) -> list[Message]:
    """Nothing that was counted tells the moves apart, so these are facts about the moves."""
    better, worse, _, face_up = comparison
    if better is None:
        return [Message("hint.let_go")]
    said = [fact(view, better)]
    if isinstance(better, Swap) and face_up:
        said.append(Message("why.face_up", ranks=face_up))
    elif isinstance(worse, PickUp) and not isinstance(better, PickUp) and len(view.pile) > 1:
        said.append(Message("why.pile", count=len(view.pile)))
    elif isinstance(better, Play) and isinstance(worse, Play) and not _goes_out(view, better):
        order, kept = spending_order(view.rules), worse.cards[0].rank
        if order[kept] > order[better.cards[0].rank] and said[0].code in _ABOUT_THE_HAND:
            laid, spent = (move_as_cause(move, ()) for move in (better, worse))
            return [Message("why.keeps", laid=laid, spent=spent, count=len(worse.cards))]
    return said


def _points(view: View, comparison: Comparison) -> Iterator[_Point]:
    """The differences that speak for the better move."""
    for seat, (one, other) in enumerate(zip(*comparison.outlooks or (), strict=True)):
        mine = seat == view.seat
        more, less = (one, other) if mine else (other, one)
        if more.goes_out - less.goes_out >= _TELLING < more.goes_out:
            yield _Point(_GOING_OUT * (more.goes_out - less.goes_out), seat, True, mine)
        more, less = less, more
        oftener = more.picks_up - less.picks_up >= _TELLING < more.picks_up
        larger = (
            more.picks_up >= max(less.picks_up, 5) and more.cards >= less.cards + _TELLING_CARDS
        )
        load = more.picks_up * more.cards
        by = load - less.picks_up * less.cards
        if (oftener or larger) and by >= max(_WORTH_SAYING, load // 4):
            yield _Point(by, seat, False, not mine)


def _goes_out(view: View, move: Action | None) -> bool:
    return isinstance(move, Play | Snap) and view.preview(move).goes_out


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
