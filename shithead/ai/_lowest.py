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
    choices_of,
    fitting_now,
    is_legal,
    others_in_order,
    traits_of,
)


@lru_cache(maxsize=16)
def spending_order(rules: Rules) -> dict[Rank, int]:
    """Each rank's place: ordinary ranks, then a burn that plays in order, then wild ranks."""

    def group(rank: Rank) -> int:
        return 2 if rules.power(rank).wild else 1 if traits_of(rules, rank).burns else 0

    return {rank: place for place, rank in enumerate(sorted(rules.ranks, key=group))}


def lowest(view: View, dice: Dice) -> Action:
    place = spending_order(view.rules)
    if view.phase is Phase.SETUP:
        return _set_up(view, place)
    if view.declaring is not None:
        return _declare(view, view.declaring.kind, place)
    if not view.in_reach:
        return Blind(view.seat, view.own.down.index(True))
    if playable := view.playable:
        rank = min((card.rank for card in playable), key=place.__getitem__)
        cards = tuple(card for card in playable if card.rank is rank)
        return Play(view.seat, cards if choices_of(view).lays_sets else cards[:1])
    if is_legal(view, Chance(view.seat)):
        return Chance(view.seat)
    if view.must_take_face_up:
        return PickUp(view.seat, min(view.in_reach, key=lambda card: place[card.rank]))
    return PickUp(view.seat)


def _declare(view: View, kind: Declaration, place: dict[Rank, int]) -> Action:
    if kind is Declaration.CALL:
        return Call(view.seat, lower=False)
    if kind is Declaration.AIM:
        others = others_in_order(view.seat, view.direction, len(view.seats), view.out)
        return Aim(view.seat, others[0])
    names = view.rules.joker_names
    return Name(view.seat, min(names & fitting_now(view) or names, key=place.__getitem__))


def _set_up(view: View, place: dict[Rank, int]) -> Action:
    singles = [slot[0] for slot in view.own.up if len(slot) == 1]
    if singles and view.rules.swapping:
        best = max(view.hand, key=lambda card: place[card.rank])
        worst = min(singles, key=lambda card: place[card.rank])
        if place[best.rank] > place[worst.rank]:
            return Swap(view.seat, best, worst)
    return Ready(view.seat)
