"""Plays a guessed world on for a few moves, with the network in every seat.

Each seat chooses by what it could see, so no line wins by knowing which guess it is played in.
"""

from collections.abc import Iterator

from ._inputs import position
from ._moves import draw, make
from ._network import CERTAIN, evaluator_for
from ._options import next_choice
from ._packing import Packing
from ._world import TURN_OVER, Move, World

_PICK_UP_COST = CERTAIN // 250
_MOST_MOVES = 60
"""Under some rules others can play for ever without a seat getting its turn."""
_EFFORT_A_LOOK, _EFFORT_A_NEW_LOOK = 1, 2


class LookAhead:
    """Judges and plays moves in guessed worlds.

    It counts its `effort`, which stands in for time, so that every machine stops at the same point.
    """

    def __init__(self, packing: Packing) -> None:
        self._evaluate = evaluator_for(packing.rules)
        self._chances: dict[bytes, int] = {}
        self.effort = 0

    def chance(self, world: World, seat: int, turning_over: bool = False) -> int:
        """The seat's chance of being the shithead, by the network alone."""
        if world.is_over_for(seat):
            return CERTAIN * (world.loser == seat)
        seen = position(world, seat, turning_over)
        self.effort += _EFFORT_A_LOOK
        if (chance := self._chances.get(seen)) is None:
            self.effort += _EFFORT_A_NEW_LOOK
            chance = self._chances[seen] = self._evaluate(seen)
        return chance

    def chance_after(self, world: World, seat: int, move: Move) -> int:
        if move == TURN_OVER:
            return self.chance(world, seat, turning_over=True)
        world = world.copy()
        make(world, seat, move)
        return self.chance(world, seat)

    def chance_later(self, world: World, me: int, depth: int) -> int:
        """My chance at my first choice after `depth` more moves, which are made in `world`."""
        for made in range(_MOST_MOVES):
            if world.is_over_for(me):
                break
            seat, moves = next_choice(world)
            if seat == me and made >= depth:
                return min([self.chance_after(world, me, move) for move in moves])
            self.play(world, seat, self._best(world, seat, moves))
        return self.chance(world, me)

    def coming(self, world: World) -> Iterator[tuple[int, Move]]:
        """The best move of each moment, until the round ends. The caller plays them."""
        for _ in range(_MOST_MOVES):
            if world.loser is not None:
                return
            seat, moves = next_choice(world)
            yield seat, self._best(world, seat, moves)

    def play(self, world: World, seat: int, move: Move) -> None:
        self.effort += _EFFORT_A_LOOK
        make(world, seat, move)
        draw(world, seat)

    def _best(self, world: World, seat: int, moves: list[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        costs = [self.chance_after(world, seat, m) + _PICK_UP_COST * (m < 0) for m in moves]
        return moves[costs.index(min(costs))]
