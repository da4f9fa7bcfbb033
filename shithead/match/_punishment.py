"""Finds how a wrong move is punished, with hidden cards that the player cannot rule out."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from shithead.ai import at_a_glance
from shithead.engine import Action, Deal, Dice, PickedUp, Refusal

from ._round import Round

_DEALS_TRIED, _DEALS_PLAYED = 60, 10
_LONGEST = 14
"""A punishment is played out for at most this many actions, so that it is quick to watch."""
_CROWN, _RIVAL_OUT = 100, 6
"""Being crowned, or seeing a rival go out, is as bad as picking up this many cards."""


class Punishment(NamedTuple):
    weight: int
    deal: Deal
    line: tuple[Action, ...]
    """What follows the wrong move."""
    kind: str
    cards: int = 0


def punishment_for(played: Round, wrong: Action, cursor: int) -> Punishment | None:
    """The worst that comes of a wrong move in a few deals, with good play all round afterwards."""
    worst = None
    for world in islice(_look_alikes(played, wrong.seat, cursor), _DEALS_PLAYED):
        for found in _setbacks(world, wrong):
            worst = found if worst is None or found.weight > worst.weight else worst
        if worst and worst.weight == _CROWN:
            break
    return worst


def _setbacks(world: Round, wrong: Action) -> Iterator[Punishment]:
    seat, start, move, out = wrong.seat, world.cursor + 1, wrong, world.state.out
    for _ in range(_LONGEST):
        events, state = world.act(move), world.state
        line = world.deal, world.actions[start:]
        if state.shithead == seat:
            yield Punishment(_CROWN, *line, "crown")
        if state.turn is None or seat in state.out:
            return
        if state.out != out:
            yield Punishment(_RIVAL_OUT, *line, "rival_out")
        for event in events:
            if isinstance(event, PickedUp) and event.seat == seat and event.count:
                yield Punishment(event.count, *line, "pick_up", event.count)
        move, out = at_a_glance(world.view(state.turn)), state.out


def _look_alikes(played: Round, seat: int, cursor: int) -> Iterator[Round]:
    """The real deal first, then others in which the seat would have seen just the same."""
    view, deal = played.view(seat, cursor), played.deal
    indexes, unseen = [], list(view.unseen_cards())
    for index, card in reversed(list(enumerate(deal.deck))):
        if card in unseen:
            unseen.remove(card)
            indexes.append(index)
    tried = set()
    for seed in range(_DEALS_TRIED):
        deck = list(deal.deck)
        for index, other in zip(
            indexes, Dice(seed).shuffled(indexes) if seed else indexes, strict=True
        ):
            deck[index] = deal.deck[other]
        if (order := tuple(deck)) in tried:
            continue
        tried.add(order)
        world = Round(Deal(deal.rules, deal.players, deal.dealer, order, deal.later))
        try:
            world.extend(played.actions[:cursor])
        except Refusal:
            continue
        if world.view(seat) == view:
            yield world
