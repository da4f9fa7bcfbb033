"""What tends to follow a move: the next few turns, played out in guessed worlds."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from shithead.engine.for_bots import Action, Rank, View

from ._analysis import sampler_for
from ._look_ahead import LookAhead
from ._options import next_choice
from ._packing import count, packing_of
from ._sampling import move_of
from ._world import ADD, NAME, TURN_OVER, WAIT, Move, World

_T = TypeVar("_T", bound=Hashable)

_WORLDS = 20
_OWN_TURNS = 3
"""How many more of the player's own turns each guess is followed for."""
_MOST_STEPS = 12
LIKELY = 0.6
"""The share of the guesses in which a thing must happen before the coach says "probably"."""
TELLING = 0.2
"""A smaller difference between two shares of the guesses could be chance."""


class GuessedMove(NamedTuple):
    """One move in a guessed world, and what came of it."""

    seat: int
    move: Move
    fits: int
    """The ranks that could go on the pile before the move, as a mask of `Packing`'s lanes."""
    rank: Rank | None
    """The rank that was laid or turned over, if any."""
    laid: int
    picks_up: bool
    stuck: bool
    """Whether the seat picked up without wanting to."""
    pile: int
    """The pile before the move, as one of `Packing`'s heaps."""
    burns: bool
    goes_out: bool

    @property
    def is_turn(self) -> bool:
        """Whether the step used a turn, unlike a declaration or a move out of turn."""
        return self.move < ADD

    @property
    def is_gamble(self) -> bool:
        """Whether the card was a blind card or a chance card."""
        return self.move == TURN_OVER


class Future(NamedTuple):
    """One guess at the hidden cards, and the steps taken in it. The first is the player's move."""

    guess: World
    steps: tuple[GuessedMove, ...]

    def turns(self, seat: int | None = None) -> list[int]:
        """The indexes of the turns after the first step: one seat's, or else everybody's."""
        return [
            index
            for index, step in enumerate(self.steps)
            if index and step.is_turn and seat in (None, step.seat)
        ]


Witness = Callable[[Future], int]
"""Gives the index of the step at which something happens in a future, or 0 if it does not."""


class Outlook(NamedTuple):
    """A move of the player's, and its futures."""

    view: View
    move: Action | None
    futures: tuple[Future, ...]

    def share(self, happens: Callable[[Future], object]) -> float:
        return sum(bool(happens(future)) for future in self.futures) / len(self.futures)

    def usual(self, outcome: Callable[[Future], _T | None], least: float = LIKELY) -> _T | None:
        """The commonest outcome, if at least that share of the futures have it."""
        counts = Counter(outcome(future) for future in self.futures)
        del counts[None]
        for found, times in counts.most_common(1):
            if times >= least * len(self.futures):
                return found
        return None

    def usual_seat(self, happens: Witness, least: float = LIKELY) -> int | None:
        """The seat that makes the step which `happens` finds, in at least that share of futures."""
        return self.usual(lambda f: f.steps[index].seat if (index := happens(f)) else None, least)

    def where(self, happens: Witness) -> "Outlook":
        """This outlook, narrowed to the futures in which something happens if there are any."""
        return self._replace(futures=tuple(filter(happens, self.futures)) or self.futures)


def outlooks_of(view: View, moves: Sequence[Action | None]) -> list[Outlook]:
    """Follows each legal move in the same guessed worlds, so that they can be compared."""
    ahead, sample = LookAhead(packing_of(view.rules)), sampler_for(view).sample
    guesses = [sample() for _ in range(_WORLDS)]

    def futures(move: Move) -> tuple[Future, ...]:
        return tuple(_play_on(ahead, guess, view.seat, move) for guess in guesses)

    return [Outlook(view, move, futures(move_of(view, move))) for move in moves]


def future_along(guess: World, moves: Iterable[tuple[int, Move]]) -> Future:
    """The future in which these seats make these legal moves."""
    ahead, world = LookAhead(guess.packing), guess.copy()
    return Future(guess, tuple(_take_step(ahead, world, seat, move) for seat, move in moves))


def _play_on(ahead: LookAhead, guess: World, me: int, first: Move) -> Future:
    world, turns = guess.copy(), 0
    steps = [_take_step(ahead, world, me, first)]
    for seat, move in ahead.coming(world):
        if world.is_over_for(me) or turns == _OWN_TURNS or len(steps) == _MOST_STEPS:
            break
        step = _take_step(ahead, world, seat, move)
        if move != WAIT:
            steps.append(step)
        turns += seat == me and step.is_turn
    return Future(guess, tuple(steps))


def _take_step(ahead: LookAhead, world: World, seat: int, move: Move) -> GuessedMove:
    cards = 0
    if move == TURN_OVER:
        cards = world.deck[world.stock - 1] if world.stock else world.downs[seat][0]
    elif TURN_OVER < move < NAME:
        cards = move % ADD
    had_no_choice = move < TURN_OVER and max(next_choice(world)[1]) < TURN_OVER
    pile, fits, before = world.pile, world.fits, world.cards_of(seat) + world.stock
    ahead.play(world, seat, move)
    after = world.cards_of(seat) + world.stock
    came_back = bool(cards) and after >= before
    return GuessedMove(
        seat,
        move,
        fits,
        rank=world.packing.ranks[(cards.bit_length() - 1) // 4] if cards else None,
        laid=0 if came_back else count(cards),
        picks_up=came_back or move < TURN_OVER,
        stuck=came_back or had_no_choice,
        pile=pile,
        burns=bool(cards) and not (came_back or world.pile or world.jokers),
        goes_out=not (world.cards_of(seat) or world.stock or world.jokers),
    )
