"""The moment after a move, in which anyone who can may throw a card on or snap in."""

from shithead.ai import strength_of
from shithead.engine import Add, Dice, Snap, Snapping, may_act

from ._match import Match

_REACTIONS = {"easy": 0.95, "normal": 0.86, "hard": 0.77, "expert": 0.68, "master": 0.59}
"""How far into a race each level moves. Even the quickest leaves a person time to be first."""
_JITTER = 0.04


class Race:
    """One for each position. Letting a chance go is not an action, so none of this is saved."""

    def __init__(self, match: Match, *, held: bool) -> None:
        self.held = held or len(match.people) > 1
        """Whether it waits for people whatever the settings say."""
        state, rules = match.round.state, match.rules
        drew = state.last is not None and bool(state.last.drawn)
        allowed = rules.snap is not Snapping.NEVER or (rules.add_drawn and drew)
        self.open = allowed and bool(state.pile) and not (state.declaring or match.round.over)
        """Told from what everyone can see, so that no pause gives a hand away."""
        self.people: list[int] = []
        """Those who can join in and have not let it go, in the order that they are asked."""
        self.quickest: tuple[float, Add | Snap] | None = None
        """The first of the bots' moves, and how far into the race it comes."""
        if not self.open:
            return
        able = [n for n in may_act(state) if n in match.people and _can_join(match, n)]
        # Whoever has just played is still at the screen, and the one to move is asked last.
        layer = state.last and state.last.seat
        self.people = sorted(able, key=lambda seat: (seat == state.turn, seat != layer))
        if not match.can_redo:
            entries = ((_reaction(match, move.seat), move) for move in match.interjections())
            self.quickest = min(entries, key=lambda entry: entry[0], default=None)

    def let_go(self, seat: int) -> None:
        self.people = [other for other in self.people if other != seat]


def _can_join(match: Match, seat: int) -> bool:
    return bool(match.round.view(seat).choices().optional())


def _reaction(match: Match, seat: int) -> float:
    level, _, seed, _ = match.question_for(seat)
    return _REACTIONS.get(strength_of(level), _REACTIONS["easy"]) + _JITTER * (
        Dice(seed, 1).below(201) / 100 - 1
    )
