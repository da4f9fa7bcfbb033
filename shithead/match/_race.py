"""The moment after a move, in which anyone who can may throw a card on or snap in."""

from collections import Counter

from shithead.ai import strength_of
from shithead.engine import Add, Dice, Snap, Snapping, View, may_act, run_of

from ._match import Match

_REACTIONS = {"easy": 0.95, "normal": 0.86, "hard": 0.77, "expert": 0.68, "master": 0.59}
"""How far into a race each level moves. Even the quickest leaves a person time to be first."""
_JITTER = 0.04


class Race:
    """Each position has a new race. Letting a chance go is no action, so a race is never saved.

    One person alone is in the race when they can join in. People who share the computer are in it
    when they *might* be able to, for all that the room can see, so that no pause gives a hand away.
    """

    def __init__(self, match: Match, *, held: bool) -> None:
        self.held = held
        """Whether the race waits for people, whatever the settings say."""
        self.shared = len(match.people) > 1
        state, rules = match.round.state, match.rules
        drew = state.last is not None and bool(state.last.drawn)
        allowed = rules.snap is not Snapping.NEVER or (rules.add_drawn and drew)
        self.open = allowed and bool(state.pile) and not (state.declaring or match.round.over)
        self.people: list[int] = []
        """The seats of the people whom the bots are waiting for."""
        self.at_screen: int | None = None
        """The one of several people who is deciding with their hand in sight."""
        self.quickest: tuple[float, Add | Snap] | None = None
        """The first of the bots' moves, and how far into the race it comes."""
        if not self.open:
            return
        if self.shared:
            # The person to move needs no asking, since they are about to see their cards.
            others = (seat for seat in match.people if seat != state.turn)
            self.people = [seat for seat in others if might_join(match.round.view(seat))]
            if not held and state.last and state.last.seat in self.people:
                self.at_screen = state.last.seat
        else:
            able = (seat for seat in may_act(state) if seat in match.people)
            self.people = [seat for seat in able if match.round.view(seat).choices().optional()]
        if not match.can_redo:
            entries = ((_reaction(match, move.seat), move) for move in match.interjections())
            self.quickest = min(entries, key=lambda entry: entry[0], default=None)

    @property
    def asks_the_room(self) -> bool:
        """Whether every hand is hidden, and any of the `people` may call for theirs."""
        return self.shared and bool(self.people) and self.at_screen is None

    def claim(self, seat: int) -> None:
        """Someone in the room has called out, and play waits while they look at their cards."""
        self.at_screen, self.held = seat, True

    def let_go(self) -> None:
        """The person at the screen passes. With nobody there, everyone does."""
        others = [seat for seat in self.people if seat != self.at_screen]
        self.people = [] if self.at_screen is None else others
        self.at_screen = None


def might_join(view: View) -> bool:
    """Whether this seat could add or snap, as far as everybody else can tell."""
    unknown = len(view.hand) - len(view.exposed)
    hidden = Counter(view.unseen_cards()) + Counter(view.hand) - Counter(view.exposed)
    for rank in view.rules.ranks:
        if not run_of(view.rules, rank, view.pile, view.marks):
            continue
        # The best case is that every card which the others have not seen is of this rank.
        hoped = tuple(sorted(card for card in hidden.elements() if card.rank is rank))[:unknown]
        hand = (*view.exposed, *hoped)
        last = view.last and view.last._replace(drawn=hoped[: len(view.last.drawn)])
        if (hand or not view.hand) and view.choices()._replace(hand=hand, last=last).optional():
            return True
    return False


def _reaction(match: Match, seat: int) -> float:
    level, _, seed, _ = match.question_for(seat)
    return _REACTIONS.get(strength_of(level), _REACTIONS["easy"]) + _JITTER * (
        Dice(seed, 1).below(201) / 100 - 1
    )
