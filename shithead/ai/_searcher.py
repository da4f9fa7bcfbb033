"""Hard and Expert: the same search, given less or more to spend."""

from dataclasses import dataclass

from shithead.engine.for_bots import Action, Dice, Phase, Play, Snap, View, is_legal, preview

from ._habits import MOST_IDLE, MOST_REPEATS, sound_plays
from ._normal import normal
from ._sampling import move_of
from ._search import Search, Stop
from ._set_up import set_up
from ._world import Move

_SET_UP_STEPS = 3
"""Setting up takes about this many actions, and they share one budget."""


@dataclass(frozen=True)
class Searcher:
    budget: int
    """In playout moves, not in seconds, so that every machine makes the same move."""
    impatience: float

    def __call__(self, view: View, dice: Dice, stop: Stop) -> Action:
        if view.phase is Phase.SETUP:
            return set_up(view, self.budget // _SET_UP_STEPS, stop)
        if view.seat in view.out:
            # Its last call or aim can do it neither good nor harm.
            return normal(view, dice)
        plays = sound_plays(view)
        if last := [play for play in plays if preview(view, play).goes_out]:
            return last[0]
        if view.idle >= MOST_IDLE or view.repeats >= MOST_REPEATS:
            # The model knows nothing of stalemate, so this close to one the search is set aside.
            return normal(view, dice)
        actions = options(view, dice)
        search = Search(view, dice, self.impatience)
        return actions[search.best_move(list(actions), self.budget, stop)]


HARD = Searcher(budget=8_000, impatience=0.0006)
EXPERT = Searcher(budget=500_000, impatience=0.0002)


def options(view: View, dice: Dice) -> dict[Move, Action]:
    """The moves worth a thought that differ in more than suit or slot. Normal's choice is first."""
    habits = [normal(view, dice)] if view.to_move else []
    found = {move_of(view, habit): habit for habit in habits}
    for action in view.legal_actions():
        as_a_play = isinstance(action, Snap) and is_legal(view, Play(view.seat, action.cards))
        if not (as_a_play or view.is_forbidden_finish(action)):
            found.setdefault(move_of(view, action), action)
    return found
