"""Rules of thumb for naming a joker, calling and aiming: make it hard for whoever is next."""

from collections.abc import Iterable

from shithead.engine.for_bots import (
    Action,
    Aim,
    Call,
    Declaration,
    Name,
    Preview,
    Rank,
    View,
    fitting_ranks,
    laying,
    rank_to_beat,
)

# On the scale of `_worth`, where stopping a player on their last card is 1.
_FAILED_FINISH = -10.0
_GOING_OUT = 10.0
_ANOTHER_TURN = 0.02
"""Keeping the turn is worth less than a likely stop, which leaves a rival with the pile."""
_A_RANK_BARRED = 0.0001


def declare(view: View) -> Action:
    """The declaration that is due from this seat."""

    def worth(action: Action) -> float:
        if isinstance(action, Aim):
            return _worth(view, action.target, view.fitting_ranks())
        if isinstance(action, Call):
            fitting = after_call(view, action)
            return max(_worth(view, seat, fitting) for seat in next_seats(view, pending(view)))
        assert isinstance(action, Name)
        return _worth_of_name(view, view.preview(action))

    return max(view.legal_actions(), key=worth)


def pending(view: View) -> Preview:
    """What will come of the play that is waiting for its call or aim."""
    assert view.last is not None
    seating = view.last.seat, view.direction, len(view.seats), view.out
    gone = view.last.seat in view.out
    return laying(
        view.rules, view.pile, view.marks, seating, view.last.size, 0, gone, view.last.over
    )


def after_call(view: View, call: Call) -> frozenset[Rank]:
    return view.rules.may_follow(rank_to_beat(view.rules, view.pile, view.marks), call.lower)


def next_seats(view: View, then: Preview) -> list[int]:
    """Who may be made to play next."""
    if Declaration.AIM not in then.asks:
        return [then.next_seat]
    return [seat for seat in range(len(view.seats)) if seat != view.seat and seat not in view.out]


def next_demands(view: View, then: Preview) -> Iterable[frozenset[Rank]]:
    """The ranks that the next player may be held to, for each call there is to make."""
    if Declaration.NAME in then.asks:
        names = view.rules.joker_names & view.fitting_ranks() or view.rules.joker_names
        return [view.rules.may_follow(name) for name in names - view.rules.transparent] or [
            view.fitting_ranks()
        ]
    if Declaration.CALL in then.asks:
        top = rank_to_beat(view.rules, then.pile, then.marks)
        return [view.rules.may_follow(top, lower) for lower in (False, True)]
    return [fitting_ranks(view.rules, then.pile, then.marks)]


def chance_stuck(view: View, seat: int, fitting: frozenset[Rank]) -> float:
    """How likely a seat is to hold nothing that fits, if an unseen card may be of any rank."""
    player = view.seats[seat]
    seen = player.known if player.hand_count else sum(player.up, ())
    if any(card.rank in fitting for card in seen):
        return 0.0
    hidden = player.unknown if seen or player.hand_count else 1
    return (1 - len(fitting) / len(view.rules.ranks)) ** hidden


def _worth_of_name(view: View, then: Preview) -> float:
    if then.fails:
        return _FAILED_FINISH
    if then.burns:
        return _ANOTHER_TURN + _GOING_OUT * then.goes_out
    return _GOING_OUT * then.goes_out + max(
        _worth(view, seat, fitting)
        for seat in next_seats(view, then)
        for fitting in next_demands(view, then)
    )


def _worth(view: View, seat: int, fitting: frozenset[Rank]) -> float:
    """The worth of giving a seat the turn. It counts for more the nearer they are to going out."""
    stuck = chance_stuck(view, seat, fitting)
    if seat == view.seat:
        return _ANOTHER_TURN - stuck
    barred = len(view.rules.ranks) - len(fitting)
    return (2 * stuck - 1) / view.seats[seat].card_count + _A_RANK_BARRED * barred
