"""`lowest`, the yardstick that other bots are measured against. Its play must never change."""

from functools import lru_cache

from shithead.engine.for_bots import (
    Action,
    Aim,
    Blind,
    Call,
    Chance,
    Declaration,
    Dice,
    Name,
    Phase,
    PickUp,
    Play,
    Rank,
    Ready,
    Rules,
    Swap,
    View,
    others_in_order,
)


@lru_cache(maxsize=16)
def spending_order(rules: Rules) -> dict[Rank, int]:
    """Ordinary ranks are spent first, then a burn that plays in order, then wild ranks."""

    def group(rank: Rank) -> int:
        return 2 if rules.power(rank).wild else 1 if rules.traits(rank).burns else 0

    return {rank: index for index, rank in enumerate(sorted(rules.ranks, key=group))}


def lowest(view: View, dice: Dice) -> Action:
    order = spending_order(view.rules)
    if view.phase is Phase.SETUP:
        return _set_up(view, order)
    if view.declaring is not None:
        return _declare(view, view.declaring.kind, order)
    if not view.in_reach:
        return Blind(view.seat, view.own.down.index(True))
    if playable := view.playable:
        rank = min((card.rank for card in playable), key=order.__getitem__)
        cards = tuple(card for card in playable if card.rank is rank)
        return Play(view.seat, cards if view.choices().lays_sets else cards[:1])
    if view.is_legal(Chance(view.seat)):
        return Chance(view.seat)
    if view.must_take_face_up:
        return PickUp(view.seat, min(view.in_reach, key=lambda card: order[card.rank]))
    return PickUp(view.seat)


def _declare(view: View, kind: Declaration, order: dict[Rank, int]) -> Action:
    if kind is Declaration.CALL:
        return Call(view.seat, lower=False)
    if kind is Declaration.AIM:
        others = others_in_order(view.seat, view.direction, len(view.seats), view.out)
        return Aim(view.seat, others[0])
    names = view.rules.joker_names
    return Name(view.seat, min(names & view.fitting_ranks() or names, key=order.__getitem__))


def _set_up(view: View, order: dict[Rank, int]) -> Action:
    singles = [slot[0] for slot in view.own.up if len(slot) == 1]
    if singles and view.rules.swapping:
        best = max(view.hand, key=lambda card: order[card.rank])
        worst = min(singles, key=lambda card: order[card.rank])
        if order[best.rank] > order[worst.rank]:
            return Swap(view.seat, best, worst)
    return Ready(view.seat)
