"""Lets the searcher's imagined self learn better follow-ups than its habits.

Positions are told apart only by what that player could see, so a line cannot win by knowing
which guess at the hidden cards it is being played in.
"""

from math import sqrt

from ._model_habits import sets_on_anything
from ._playout import play_on
from ._world import PICK_UP, STUCK, Move, World

_DEPTH = 12
_VISITS_TO_BRANCH = 4
"""A position is played by habit until it has come up this often."""
_CURIOSITY = 0.8
_DOUBT = 0.2
"""How much worse than the habit an untried move is taken to be."""


class Node:
    """One position's moves, the habit first, with the scores they have led to. Low is good."""

    __slots__ = ("hopes", "moves", "totals", "tries")

    def __init__(self, habit: Move) -> None:
        self.moves = [habit]
        self.tries = [0]
        self.totals = [0.0]
        self.hopes = [0.0]
        """For each move, the best that its average score might turn out to be."""

    def branch(self, world: World) -> None:
        guess = self.totals[0] / self.tries[0] + _DOUBT
        for move in _alternatives(world):
            if move != self.moves[0]:
                self.moves.append(move)
                self.tries.append(1)
                self.totals.append(guess)
                self.hopes.append(guess - _CURIOSITY)

    def learn(self, index: int, score: float) -> None:
        tries = self.tries[index] = self.tries[index] + 1
        total = self.totals[index] = self.totals[index] + score
        self.hopes[index] = total / tries - _CURIOSITY / sqrt(tries)


Line = list[tuple[Node, int]]


class Tree:
    def __init__(self, me: int) -> None:
        self._me = me
        self._choices: dict[tuple[int, ...], Node] = {}

    def play_out(self, world: World, limit: int, move: Move | None) -> tuple[int, Line]:
        """Like `play_on`, but trying the most hopeful move in familiar positions.

        Returns the number of moves, and the choices made, which should `learn` the score.
        """
        me, made = self._me, 0
        line: Line = []
        familiar = True
        while True:
            pause = familiar and len(line) < _DEPTH
            made += play_on(world, me, limit - made, move, pause=pause)
            if made == limit or world.is_over_for(me):
                return made, line
            choice = self._choice(world, len(line))
            familiar = choice.tries[0] >= _VISITS_TO_BRANCH
            if familiar and len(choice.moves) == 1:
                choice.branch(world)
            index = choice.hopes.index(min(choice.hopes))
            line.append((choice, index))
            move = choice.moves[index]

    def _choice(self, world: World, depth: int) -> Node:
        hands, ups, me, rival = world.hands, world.ups, self._me, world.after[self._me]
        # Modulo 15, a heap is its number of cards, which is all that shows of a rival's hand.
        seen = (depth, hands[me], ups[me], world.pile, world.fits, hands[rival] % 15, ups[rival])
        choice = self._choices.get(seen)
        if choice is None:
            choice = self._choices[seen] = Node(world.habit)
        return choice


def _alternatives(world: World) -> list[Move]:
    """All or one of each rank that fits, and whatever else the rules leave to choice."""
    packing, hand = world.packing, world.hands[world.seat]
    playable = (hand or world.ups[world.seat]) & world.fits
    moves = []
    while playable:
        kind = packing.kinds[playable.bit_length()]
        cards = playable & kind.lane
        playable -= cards
        if cards != kind.one and (hand or packing.rules.face_up_sets):
            moves.append(cards)
        moves.append(kind.one)
    if hand and world.pile and packing.rules.pick_up_by_choice:
        moves.append(PICK_UP)
    if not packing.plain:
        moves += sets_on_anything(world, world.seat)
        if world.stock and packing.rules.chance_card and packing.rules.chance_by_choice:
            moves.append(STUCK)
    return moves
