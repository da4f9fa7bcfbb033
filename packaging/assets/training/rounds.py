"""One round of self-play, in the bots' own model. It asks its caller for the network's chances."""

from collections.abc import Generator
from random import Random
from typing import Final, NamedTuple

from shithead.ai._inputs import position
from shithead.ai._layouts import draw_for_stack, lay_out, layouts, start_play
from shithead.ai._moves import draw, make
from shithead.ai._options import next_choice
from shithead.ai._packing import Packing
from shithead.ai._world import TURN_OVER, World
from shithead.engine import Deal

_WHIM: Final = 0.025
"""How often a move is made at random, so that poor ones get their true value too."""
_SET_UP_WHIM: Final = 0.15
_TRACE: Final = 0.6
"""The λ of TD(λ): how much a position's target leans on the targets after it."""
_PICK_UP_COST: Final = 0.004
_COST_A_MOVE: Final = 0.0004
"""Of two lines that are equally safe, the shorter is better company."""
_MOST_MOVES: Final = 300
_MORE_A_SEAT: Final = 70
"""A longer round is going in circles, and is lost by everyone who is still in it."""


class _Step(NamedTuple):
    positions: list[bytes]
    chance: float
    best: float


Playing = Generator[list[bytes], list[float], list[tuple[bytes, float]]]
"""Asks for the chances of positions, and ends with what each one should have been."""


def dealt(packing: Packing, players: int, random: Random) -> World:
    pack, seats = packing.rules.pack(players), range(players)
    deal = Deal(packing.rules, players, 0, tuple(random.sample(pack, len(pack))))
    ups = [packing.heap(deal.up(seat)) for seat in seats]
    return World(
        packing,
        hands=[packing.heap(deal.hand(seat)) for seat in seats],
        known=[0] * players,
        ups=ups,
        downs=[tuple(packing.one[card.rank] for card in deal.down(seat)) for seat in seats],
        deck=tuple(packing.one[card.rank] for card in deal.stock),
        stock=len(deal.stock),
        hidden=packing.heap(pack) - sum(ups),
        after=tuple((seat + 1) % players for seat in seats),
        before=tuple((seat - 1) % players for seat in seats),
    )


def play(world: World, random: Random) -> Playing:
    players = len(world.hands)
    steps: list[list[_Step]] = [[] for _ in range(players)]
    for seat in random.sample(range(players), players):
        world = yield from _set_up(world, seat, random, steps[seat])
    later = world.packing.rules.shithead_starts and random.random() < 0.3
    start_play(world, random.randrange(players), chosen=later)
    for _ in range(_MOST_MOVES + _MORE_A_SEAT * players):
        seat, moves = next_choice(world)
        worlds, positions = [], []
        for move in moves:
            then = world.copy() if len(moves) > 1 or move == TURN_OVER else world
            make(then, seat, move)
            worlds.append(then)
            if move == TURN_OVER:
                positions.append(position(world, seat, True))
            elif then.is_over_for(seat):
                world = then
                break
            else:
                positions.append(position(then, seat))
        else:
            chances = yield positions
            scores = chances
            if min(moves) < TURN_OVER:
                scores = [c + _PICK_UP_COST * (m < 0) for c, m in zip(chances, moves, strict=True)]
            best = chosen = scores.index(min(scores))
            if random.random() < _WHIM:
                chosen = random.randrange(len(moves))
            world, seen = worlds[chosen], [positions[chosen]]
            if moves[chosen] == TURN_OVER and not world.is_over_for(seat):
                seen.append(position(world, seat))
            steps[seat].append(_Step(seen, chances[chosen], chances[best]))
            draw(world, seat)
        if world.loser is not None:
            break
    lessons = []
    for seat, own in enumerate(steps):
        target = float(world.loser == seat or not world.is_over_for(seat))
        for positions, chance, least in reversed(own):
            lessons += [(each, target) for each in positions]
            # What a whim cost is not held against the moves before it.
            target = min(1.0, max(0.0, least + _TRACE * (target - chance)))
            target += _COST_A_MOVE * (1 - target)
    return lessons


def _set_up(
    world: World, seat: int, random: Random, steps: list[_Step]
) -> Generator[list[bytes], list[float], World]:
    fixed = 0
    while True:
        ways = layouts(world, seat, fixed)
        worlds = [world.copy() for _ in ways]
        for then, way in zip(worlds, ways, strict=True):
            lay_out(then, seat, way)
        positions = [position(then, seat) for then in worlds]
        chances = yield positions
        chosen = best = chances.index(min(chances))
        if random.random() < _SET_UP_WHIM:
            chosen = random.randrange(len(ways))
        steps.append(_Step([positions[chosen]], chances[chosen], chances[best]))
        world, stack = worlds[chosen], ways[chosen].stack
        if not stack:
            return world
        if ways[chosen].other is None:
            fixed += stack if fixed & stack * 15 else 2 * stack
        draw_for_stack(world, seat)
