"""The most telling thing that is certainly true of a move, for when there is nothing to compare."""

from collections import Counter
from typing import assert_never

from shithead._message import Message
from shithead.engine.for_bots import (
    Action,
    Add,
    Aim,
    Blind,
    Call,
    Cards,
    Chance,
    Concede,
    Declaration,
    Name,
    PickUp,
    PileMarks,
    Play,
    Preview,
    Rank,
    Ready,
    Snap,
    Snapping,
    Stack,
    Swap,
    View,
    as_named,
    demand,
    fitting_ranks,
    is_a_range,
    marking,
    set_of,
)

from ._declaring import after_call, next_seats, pending
from ._lowest import spending_order

_CHOICE_TO_COME = {
    Declaration.NAME: "hint.then_name",
    Declaration.CALL: "hint.then_call",
    Declaration.AIM: "hint.then_aim",
}


def fact(view: View, action: Action) -> Message:
    """A short, true sentence in favour of a legal action."""
    match action:
        case Play():
            return (
                _for_the_finish(view, action)
                or _for_the_turn(view, action)
                or _for_the_hand(view, action)
            )
        case Add() | Snap():
            code = "hint.add" if isinstance(action, Add) else "hint.snap"
            return (
                _for_the_finish(view, action)
                or _for_the_turn(view, action)
                or Message(code, cards=set_of(action.cards[0].rank, len(action.cards)))
            )
        case Name():
            return (
                _for_the_finish(view, action)
                or _for_the_turn(view, action)
                or _for_naming(view, action)
            )
        case Call():
            return _for_calling(view, action)
        case Aim():
            return _for_aiming(view, action)
        case PickUp():
            return _for_picking_up(view, action)
        case Chance():
            unseen, fitting = view.unseen_cards(), view.fitting_ranks()
            lucky = sum(card.rank in fitting for card in unseen)
            code = "hint.chance_by_choice" if view.playable else "hint.chance"
            return Message(code, lucky=lucky, count=len(unseen))
        case Blind() if view.own.card_count == 1:
            return Message("hint.last_blind")
        case Blind():
            return Message("hint.blind")
        case Swap():
            return _for_swapping(view, action.hand_card.rank, action.up_card.rank)
        case Stack() if action.other is not None:
            return Message("hint.stack_on_other", rank=action.hand_card.rank)
        case Stack():
            return Message("hint.stack", rank=action.hand_card.rank)
        case Ready():
            return _for_being_ready(view)
        case Concede():
            return Message("hint.concede")
        case _:
            assert_never(action)


def _for_the_finish(view: View, move: Play | Snap | Add | Name) -> Message | None:
    then, forbidden = view.preview(move), view.rules.forbidden_finish
    rank = move.rank if isinstance(move, Name) else move.cards[0].rank
    if then.goes_out:
        return Message("hint.go_out")
    if then.fails or view.is_forbidden_finish(move):
        return Message("hint.forbidden", rank=rank if rank in forbidden else Rank.JOKER)
    left = None if isinstance(move, Name) else view.cards_left(move)
    if left and rank in forbidden and not any(card.rank in forbidden for card in left):
        return Message("hint.legal_last", rank=rank)
    return None


def _for_the_turn(view: View, move: Play | Snap | Add | Name) -> Message | None:
    then = view.preview(move)
    if then.burns:
        return _for_burning(view, move, then)
    if then.asks:
        return Message(_CHOICE_TO_COME[then.asks[-1]])
    if then.next_seat == view.seat:
        return Message("hint.again")
    return _for_blocking(view, then.next_seat, fitting_ranks(view.rules, then.pile, then.marks))


def _for_burning(view: View, move: Play | Snap | Add | Name, then: Preview) -> Message:
    rank = as_named(then.pile, then.marks)[-1].rank
    if isinstance(move, Snap):
        return Message("hint.snap_burns")
    if isinstance(move, Play) and move.cards[0] not in view.playable:
        return Message("hint.set_on_anything")
    if not then.four_of_a_kind:
        return Message("hint.burn")
    if view.rules.cards_to_burn(rank) == 4:
        return Message("hint.four")
    return Message("hint.full_set", rank=rank)


def _for_blocking(view: View, seat: int, fitting: frozenset[Rank]) -> Message | None:
    rival = view.seats[seat]
    reach = rival.known if rival.hand_count else sum(rival.up, ())
    if not fitting:
        return Message("hint.nothing_follows")
    if not reach or rival.unknown or any(card.rank in fitting for card in reach):
        return None
    if rival.hand_count:
        return Message("hint.hand_blocked")
    return Message("hint.face_up_blocked")


def _for_the_hand(view: View, play: Play) -> Message:
    rank, count = play.cards[0].rank, len(play.cards)
    if 0 < len(view.hand) < count:
        return Message("hint.with_face_up", cards=set_of(rank, count - len(view.hand)))
    playable = Counter(card.rank for card in view.playable)
    if (spare := playable[rank] - count) and view.choices().lays_sets:
        return Message("hint.keeps_some", laid=set_of(rank, count), kept=set_of(rank, spare))
    if len(playable) == 1:
        laid = {a.cards[0].rank for a in view.legal_actions() if isinstance(a, Play | Snap | Add)}
        return Message("hint.only_rank" if laid == {rank} else "hint.only_fit")
    if rank is min(playable, key=spending_order(view.rules).__getitem__):
        return Message("hint.cheapest")
    if count > 1:
        return Message("hint.many", count=count)
    then, kept = view.preview(play), next(other for other in playable if other is not rank)
    return _for_the_demand(view, then.pile, then.marks) or Message("hint.keeps", rank=kept)


def _for_the_demand(view: View, pile: Cards, marks: PileMarks) -> Message | None:
    rules = view.rules
    fitting, need = fitting_ranks(rules, pile, marks), demand(rules, pile, marks)
    if len(fitting) == len(rules.ranks):
        return None
    if rules.set_on_anything or rules.snap is not Snapping.NEVER:
        # What fits is then not all that a player could lay.
        return Message("hint.pile_asks", need=need)
    special = is_a_range(need) and any(rules.power(each).wild for each in fitting)
    return Message("hint.next_needs_special" if special else "hint.next_needs", need=need)


def _for_naming(view: View, name: Name) -> Message:
    then = view.preview(name)
    return (
        _for_what_was_seen(view, then.next_seat, fitting_ranks(view.rules, then.pile, then.marks))
        or _for_the_demand(view, then.pile, then.marks)
        or Message("hint.name", rank=name.rank)
    )


def _for_calling(view: View, call: Call) -> Message:
    then, fitting = pending(view), after_call(view, call)
    marks = marking(view.marks, range(len(view.pile) - 1, len(view.pile)), lower=call.lower)
    plain = Message("hint.pile_asks", need=demand(view.rules, view.pile, marks))
    if Declaration.AIM in then.asks:
        return plain
    if then.next_seat == view.seat:
        follows = any(card.rank in fitting for card in view.in_reach)
        return Message("hint.own_call") if follows else plain
    return (
        _for_blocking(view, then.next_seat, fitting)
        or _for_what_was_seen(view, then.next_seat, fitting)
        or _for_the_demand(view, view.pile, marks)
        or plain
    )


def _for_aiming(view: View, aim: Aim) -> Message:
    fitting = view.fitting_ranks()
    if telling := _for_blocking(view, aim.target, fitting) or _for_what_was_seen(
        view, aim.target, fitting
    ):
        return telling
    others = {seat: view.seats[seat].card_count for seat in next_seats(view, pending(view))}
    cards = others.pop(aim.target)
    if cards < min(others.values()):
        return Message("hint.aim_fewest")
    return Message("hint.aim_most" if cards > max(others.values()) else "hint.aim")


def _for_what_was_seen(view: View, seat: int, fitting: frozenset[Rank]) -> Message | None:
    known = view.seats[seat].known
    lacks = known and not any(card.rank in fitting for card in known)
    return Message("hint.seen_blocked") if lacks else None


def _for_picking_up(view: View, action: PickUp) -> Message:
    power = view.rules.power
    if view.playable:
        kept = [card.rank for card in view.pile if not power(card.rank).vanishes]
        if 0 < len(wild := Counter(rank for rank in kept if power(rank).wild)) <= 3:
            prize = [set_of(rank, count) for rank, count in wild.items()]
            return Message("hint.prize", prize=prize)
        if len(kept) < len(view.pile):
            return Message("hint.vanishes", count=len(view.pile) - len(kept))
        return Message("hint.spends_none", count=len(view.pile))
    if view.is_legal(Chance(view.seat)):
        return Message("hint.no_risk")
    if action.more:
        return Message("hint.takes_set", cards=set_of(action.more[0].rank, len(action.taken)))
    if action.up_card is not None:
        return Message("hint.takes_face_up", rank=action.up_card.rank)
    return Message("hint.may_pick_up" if view.legal_actions()[1:] else "hint.must_pick_up")


def _for_swapping(view: View, laid: Rank, taken: Rank) -> Message:
    if goes_on(view, laid) > goes_on(view, taken):
        return Message("hint.goes_on_more", laid=laid, taken=taken)
    if laid is taken:
        return Message("hint.equal_swap")
    if view.rules.face_up_sets and any(slot[0].rank is laid for slot in view.own.up):
        return Message("hint.face_up_set", rank=laid)
    if any(card.rank is taken for card in view.hand):
        return Message("hint.hand_set", rank=taken)
    if len(view.rules.may_follow(laid)) < len(view.rules.may_follow(taken)):
        return Message("hint.harder_to_follow", laid=laid, taken=taken)
    return Message("hint.swap", taken=taken, laid=laid)


def _for_being_ready(view: View) -> Message:
    swaps = [action for action in view.legal_actions() if isinstance(action, Swap)]
    if not swaps:
        return Message("hint.nothing_to_swap")
    if any(goes_on(view, s.hand_card.rank) > goes_on(view, s.up_card.rank) for s in swaps):
        return Message("hint.strong_hand")
    return Message("hint.no_better_swap")


def goes_on(view: View, rank: Rank) -> int:
    return sum(rank in view.rules.may_follow(top) for top in view.rules.ranks)
