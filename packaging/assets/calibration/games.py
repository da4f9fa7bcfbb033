"""The rounds that the bots play for the calibration. Each follows from its seed alone."""

import itertools
from collections.abc import Iterator

from msgspec import Struct

from shithead.ai import LEVELS, regulars, stakes_of
from shithead.engine import PRESETS, Dice
from shithead.match import Match, Player
from shithead.match._luck import luck_of
from shithead.match._review import judged_moves

BOTS = (*LEVELS, *regulars())
_SEED = 2031
_SLOW = {
    "hard": ("normal", "nigel", "linnea", "yuki", "gus"),
    "idris": ("linnea", "yuki", "gus", "hard"),
    "expert": ("yuki", "gus", "hard", "idris"),
    "ama": ("yuki", "gus", "idris", "expert"),
    "master": ("yuki", "gus", "idris", "expert"),
}
"""These slow bots meet only a few others, since a duel tells most when it is nearly even."""
_SLOWEST = ("ama", "master")
"""These two sit out every other batch."""
PROBE = "normal"
"""It plays by the same rules of thumb at every table, so it shows what else moves a rating."""
_SEATED_AGAIN = (*("normal", "hard", "expert") * 2, "normal", "master")
_TABLE_SIZES = (2, 3, 4, 2, 3, 5, 3, 4)


class Game(Struct, frozen=True, array_like=True):
    bots: tuple[str, ...]
    preset: str
    seed: int
    judged: bool


class Seat(Struct, array_like=True):
    """One bot's part in a judged round. Each move is the fields of its `Stakes`."""

    moves: list[tuple[float, float, bool]]
    luck: float


class Played(Struct, array_like=True):
    game: Game
    shithead: int
    seats: list[Seat]


def duels(batches: int) -> Iterator[Game]:
    """Two-player rounds. Each deal is played from both seats, which cancels much of its luck."""
    quick, presets = [bot for bot in BOTS if bot not in _SLOW], list(PRESETS)
    pairs = list(itertools.combinations(quick, 2))
    pairs += [(bot, other) for bot, others in _SLOW.items() for other in others]
    for batch, (number, pair) in itertools.product(range(batches), enumerate(pairs)):
        if pair[0] not in _SLOWEST or batch % 2:
            preset, seed = (
                presets[(batch + number) % len(presets)],
                Dice(_SEED, batch, number).bits(),
            )
            yield Game(pair, preset, seed, judged=False)
            yield Game(pair[::-1], preset, seed, judged=False)


def tables(batches: int) -> Iterator[Game]:
    """Rounds in which every move is judged.

    A batch seats every bot, and some levels again, and then the probe at tables of its own.
    """
    presets = itertools.cycle(PRESETS)
    for batch in range(batches):
        dice = Dice(_SEED, batch)
        waiting = iter(dice.shuffled((*BOTS, *_SEATED_AGAIN)))
        for size in _TABLE_SIZES:
            bots = tuple(itertools.islice(waiting, size))
            yield Game(bots, next(presets), dice.bits(), judged=True)
        for size in sorted(set(_TABLE_SIZES)):
            yield Game((PROBE,) * size, next(presets), dice.bits(), judged=True)


def play(game: Game) -> Played:
    match = Match.new([Player("", bot) for bot in game.bots], PRESETS[game.preset], seed=game.seed)
    match.play_out(instead=lambda level: level)
    played, seats = match.round, []
    actions = played.actions
    for seat, luck in enumerate(luck_of(played.deal, actions) if game.judged else ()):
        moves = [stakes_of(played.view(seat, n), actions[n]) for n in judged_moves(played, seat)]
        seats.append(Seat([tuple(move) for move in moves], sum(luck)))
    return Played(game, played.state.shithead, seats)
