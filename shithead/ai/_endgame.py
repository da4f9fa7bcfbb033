"""Searches the endgame, by growing a tree of the lines that look best for whoever is to move.

With the stock gone the same positions come up in guess after guess, so what is learnt about one is
kept. A position is filed by what its player can see, so nobody learns to play on a hidden card.
Only arithmetic and `sqrt` are used, which give the same answer on every machine.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from math import sqrt

from ._look_ahead import LookAhead
from ._network import CERTAIN
from ._options import next_choice
from ._world import Move, World

_CURIOSITY = 0.07
"""How far behind the best a move can look, and still be tried now and then."""
_CURIOSITY_AT_FIRST = 0.3
"""The moves being analysed are tried more widely, since the coach must say what poor ones cost."""
_LONGEST_LINE = 40


class _Option:
    """One move from a position, with its player's chance of being the shithead after it."""

    def __init__(self, move: Move, glance: int) -> None:
        self.move, self.tries = move, 0
        self.chance = glance / CERTAIN
        # The network's glance counts as one result.
        self._total, self._results = self.chance, 1
        self._outcomes: dict[Hashable, tuple[int, float]] = {}

    def learn(self, outcome: Hashable, chance: float) -> None:
        """The move led to `outcome` once more. Its latest chance replaces all its earlier ones."""
        times, before = self._outcomes.get(outcome, (0, 0.0))
        self._outcomes[outcome] = times + 1, chance
        self._total += (times + 1) * chance - times * before
        self._results += 1
        self.chance = self._total / self._results


class _Position:
    def __init__(self, world: World, seat: int, glances: Mapping[Move, int]) -> None:
        self.seat, self.visits = seat, 0
        self.options = [_Option(move, glance) for move, glance in glances.items()]
        self.chance = min([option.chance for option in self.options])
        following = world.after[seat]
        self.last_rival = following if world.after[following] == seat else None
        """With only two players left, one's chance is the rest of the other's."""

    def option_to_try(self, curiosity: float) -> _Option:
        """The safest option, with an allowance for those that have seldom been tried."""
        allowance, scores = curiosity * sqrt(sqrt(self.visits)), []
        for option in self.options:
            # Where the round is all but decided either way, the chances lie closer together.
            middle = (option.chance + self.chance) / 2
            doubt = 4 * max(0.01, middle * (1 - middle))
            scores.append(option.chance - allowance * sqrt(doubt / (1 + option.tries)))
        return self.options[scores.index(min(scores))]


_Line = list[tuple[_Position, _Option]]


def search_endgame(
    ahead: LookAhead,
    sample: Callable[[], World],
    me: int,
    glances: Mapping[Move, int],
    enough: Callable[[], bool],
) -> dict[Move, int]:
    """A chance for each of the seat's moves: the network's glance, corrected by the search."""
    if not glances:
        return {}
    guesses = [sample()]
    first, tree = _Position(guesses[0], me, glances), _Tree(ahead, me)
    while not enough():
        option = first.option_to_try(_CURIOSITY_AT_FIRST)
        # Every move meets the same guesses in the same order, so luck favours none of them.
        if option.tries == len(guesses):
            guesses.append(sample())
            ahead.effort += 1
        tree.follow(guesses[option.tries].copy(), first, option)
    return {option.move: round(CERTAIN * option.chance) for option in first.options}


class _Tree:
    def __init__(self, ahead: LookAhead, me: int) -> None:
        self._ahead, self._me = ahead, me
        self._positions: dict[Hashable, _Position] = {}

    def follow(self, world: World, position: _Position, option: _Option) -> None:
        """Play on until the line reaches something new, and let its moves learn from that."""
        line: _Line = []
        visited, is_new = set(), False
        while True:
            line.append((position, option))
            visited.add(position)
            self._ahead.play(world, position.seat, option.move)
            if world.is_over_for(self._me):
                return _learn_from(line, world, None)
            position = self._position_of(world)
            is_new = is_new or (not position.visits and len(position.options) > 1)
            tells_my_chance = self._me in (position.seat, position.last_rival)
            if (is_new and tells_my_chance) or position in visited or len(line) > _LONGEST_LINE:
                position.visits += 1
                return _learn_from(line, world, position)
            option = position.option_to_try(_CURIOSITY)

    def _position_of(self, world: World) -> _Position:
        seat, moves = next_choice(world)
        key = _as_seen_by(world, seat, moves)
        if (position := self._positions.get(key)) is None:
            glances = {move: self._ahead.chance_after(world, seat, move) for move in moves}
            position = self._positions[key] = _Position(world, seat, glances)
        return position


def _learn_from(line: _Line, world: World, last: _Position | None) -> None:
    """From the end of the line back, each move learns from where its player stood next."""
    seats = range(len(world.hands))
    stood: dict[int, tuple[Hashable, float]] = {
        seat: (world.loser == seat, float(world.loser == seat))
        for seat in seats
        if world.is_over_for(seat)
    }

    def note(position: _Position) -> None:
        stood[position.seat] = position, position.chance
        if position.last_rival is not None:
            stood[position.last_rival] = position, 1 - position.chance

    if last is not None:
        note(last)
    for position, option in reversed(line):
        if position.seat in stood:
            option.learn(*stood[position.seat])
        option.tries += 1
        position.visits += 1
        position.chance = min([each.chance for each in position.options])
        note(position)


def _as_seen_by(world: World, seat: int, moves: Iterable[Move]) -> Hashable:
    table = *world.known, *world.ups, *map(len, world.downs), world.after
    return seat, world.hands[seat], world.hidden, world.pile, world.run, world.fits, table, *moves
