"""Pinned counts of the ways that play can go, move by move (what chess programmers call perft).

The engine, the bots' model and the second referee each count for themselves. The other tests hold
them to each other; these numbers also catch a change that is made to all three.

Every seat's moves count, out of turn too. Moves are counted as the model knows them: without
suits, with blind cards in slot order, and throwing on all the matching cards drawn or none.
"""

from copy import deepcopy
from dataclasses import replace

import pytest

from shithead.ai import choose
from shithead.ai._moves import draw, make
from shithead.ai._options import next_choice
from shithead.ai._world import WAIT
from shithead.engine import (
    Add,
    AfterPickUp,
    Aim,
    Blind,
    Call,
    Chance,
    Deal,
    Name,
    PickUp,
    PileEffect,
    Play,
    Plays,
    Power,
    Rank,
    Ready,
    Snap,
    Snapping,
    Stack,
    Swap,
    must_act,
    step,
)
from shithead.engine._decide import _choices
from shithead.match import Round
from tests.ai.playing import true_world
from tests.support.referee import Referee
from tests.support.tables import BACKPACKER, CLASSIC, HOSTEL, LUNCH_BREAK, PUB, giving

DECLARING = giving(
    HOSTEL,
    Power(Rank.SEVEN, pile=PileEffect.CALL),
    Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.NAMED),
    snap=Snapping.ANY_MATCH,
    after_pick_up=AfterPickUp.PREVIOUS,
)
SIX_IN_HAND = replace(
    PUB,
    hand_size=6,
    face_up_to_hand=True,
    strictly_higher=True,
    follows={Rank.THREE: [rank for rank in Rank if rank <= Rank.NINE]},
)

# The rules, the players, the deal's seed, how many actions `lowest` makes first, and the counts.
POSITIONS = {
    "backpacker-opening": (BACKPACKER, 2, 1, 6, [1, 3, 4, 11, 21, 45, 121, 329]),
    "backpacker-ending": (BACKPACKER, 2, 2, 67, [5, 5, 18, 18, 42, 166, 306]),
    "lunch-break": (LUNCH_BREAK, 3, 2, 25, [7, 15, 35, 76, 216]),
    "classic-table-cards": (CLASSIC, 2, 1, 62, [3, 6, 9, 18, 32, 132, 294]),
    "hostel": (HOSTEL, 4, 1, 63, [1, 1, 3, 3, 23, 103, 393]),
    "declaring": (DECLARING, 3, 1, 61, [3, 8, 45, 168, 619]),
    "six-in-hand": (SIX_IN_HAND, 3, 1, 58, [1, 4, 19, 57, 156]),
}


def position(rules, players, seed, actions):
    played = Round(Deal.shuffled(rules, players, 0, seed))
    for _ in range(actions):
        played.act(choose("lowest", played.view(must_act(played.state)[0]), 0))
    return played


def counts(start, moves_of, after, depth):
    """The number of sequences of one move, of two, and so on."""
    found, level = [], [start]
    while len(found) < depth:
        moves = [(node, move) for node in level for move in moves_of(node)]
        found.append(len(moves))
        level = [after(*pair) for pair in moves] if len(found) < depth else []
    return found


def distinct(actions):
    """One action for each move that the model tells apart. Larger throw-ons must come later."""
    found = {}
    for action in actions:
        match action:
            case Play(seat, cards) | Snap(seat, cards):
                found.setdefault((seat, "lay", cards[0].rank, len(cards)), action)
            case PickUp():
                found.setdefault((PickUp, *(card.rank for card in action.taken)), action)
            case Stack(seat, held, _, other):
                found.setdefault((seat, held, other), action)
            case Blind():
                found.setdefault(Blind, action)
            case Add():
                found[Add] = action
            case _:
                found[action] = action
    return list(found.values())


def engine_counts(played, depth):
    def moves(state):
        return distinct(a for n in range(len(state.seats)) for a in _choices(state, n).legal())

    return counts(played.state, moves, lambda state, action: step(state, action).state, depth)


def model_counts(played, depth):
    def moves(world):
        world, found = world.copy(), []
        while world.loser is None:
            seat, offered = next_choice(world)
            found += [(seat, move) for move in offered if move != WAIT]
            if WAIT not in offered:
                break
            make(world, seat, WAIT)
        return found

    def after(world, choice):
        make(world := world.copy(), *choice)
        draw(world, choice[0])
        return world

    return counts(true_world(played), moves, after, depth)


def proposals(referee, seat):
    """Everything that the seat might try with the cards on the table, for the referee to judge."""
    hand = [referee.deck[card] for card in referee.hands[seat]]
    ups = [[referee.deck[card] for slot in slots for card in slot] for slots in referee.up]
    if referee.phase == "setup":
        for held in hand:
            yield from (Swap(seat, held, up) for up in ups[seat])
            yield from (Stack(seat, held, up, n) for n, cards in enumerate(ups) for up in cards)
        yield Ready(seat)
    elif referee.due:
        yield from (Name(seat, rank) for rank in Rank)
        yield from (Call(seat, lower) for lower in (False, True))
        yield from (Aim(seat, target) for target in range(referee.players))
    else:
        drawn = [referee.deck[card] for card in referee.latest.drawn] if referee.latest else []
        yield from (kind(seat, cards) for kind in (Play, Snap) for cards in sets(hand + ups[seat]))
        yield from (Add(seat, cards) for cards in sets(drawn))
        yield from (PickUp(seat, cards[0], cards[1:]) for cards in sets(ups[seat]))
        yield from (PickUp(seat), Chance(seat))
        yield from (Blind(seat, slot) for slot in range(referee.rules.table_slots))


def sets(cards):
    for index, last in enumerate(cards):
        yield tuple(card for card in cards[: index + 1] if card.rank is last.rank)


def referee_counts(played, depth):
    def moves(referee):
        tried = (action for seat in range(referee.players) for action in proposals(referee, seat))
        return distinct(filter(referee.is_legal, tried))

    def after(referee, action):
        pile = referee.pile
        fixed = [referee.deal, referee.rules, referee.deck, referee.ranks, referee.seen]
        fixed += [pile.follows, pile.plays, pile.to_pile, pile.to_turn, pile.burn_count]
        following = deepcopy(referee, {id(each): each for each in fixed})
        following.act(action)
        return following

    referee = Referee(played.deal)
    for action in played.actions:
        referee.act(action)
    return counts(referee, moves, after, depth)


@pytest.mark.parametrize("count", [engine_counts, model_counts, referee_counts])
@pytest.mark.parametrize("name", POSITIONS)
def test_play_can_go_this_many_ways(name, count):
    *where, expected = POSITIONS[name]
    assert count(position(*where), len(expected)) == expected


@pytest.mark.parametrize("count", [engine_counts, referee_counts])
def test_set_up_can_go_this_many_ways(count):
    """The model is left out, because it weighs whole layouts and has no single steps."""
    played = position(replace(BACKPACKER, stack_on_others=True), 2, 2, 0)
    assert count(played, 2) == [22, 456]
