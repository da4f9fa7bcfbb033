"""A round's mistakes, one at a time, each until a good enough move is found."""

from collections.abc import Sequence

from shithead.ai import NEAR_ENOUGH, analysis_of, plan_for
from shithead.engine import Action, Swap
from shithead.text import say, sentences

from ._match import Match, Player
from ._mode import Mode
from ._review import Decision, Review


def retriable(match: Match, round_index: int, seat: int, review: Review) -> list[Decision]:
    """In the order they were made. A race cannot be run again at leisure."""
    played = match.rounds[round_index]
    mistakes = [each for each in review.mistakes if played.view(seat, each.cursor).to_move]
    return sorted(mistakes, key=lambda each: each.cursor)


class TryAgain(Mode):
    kept = helps = bots_play = False
    practice = True

    def __init__(
        self, source: Match, round_index: int, seat: int, mistakes: Sequence[Decision]
    ) -> None:
        self._source, self._round_index, self._seat, self.mistakes = (
            source,
            round_index,
            seat,
            mistakes,
        )
        self._set(0)

    def _set(self, index: int) -> None:
        self.index, self._cursor = index, self.mistakes[index].cursor
        self.played = self._source.rounds[self._round_index].actions[self._cursor]
        self.match = self._source.branch(self._round_index, self._cursor)
        self.match.players = tuple(
            Player(player.name, None if seat == self._seat else player.bot or "person")
            for seat, player in enumerate(self.match.players)
        )

    def objection(self, action: Action) -> str | None:
        view = self.match.round.view(self._seat)
        if (cost := analysis_of(view).cost(view, action)) <= NEAR_ENOUGH:
            return None
        return say("again.not_that", count=round(100 * cost))

    def praise(self) -> str | None:
        """Why the move that the player has found is better. None until they have found one."""
        played, names = self.match.round, self.match.names
        if played.cursor == self._cursor or isinstance(found := played.actions[-1], Swap):
            return None
        if played.cursor > self._cursor + 1:
            return say("again.laid_out")
        view, mistake = played.view(self._seat, self._cursor), self.mistakes[self.index]
        return sentences(plan_for(view, found, mistake.worse).reason(names))

    def next_mistake(self) -> None:
        self._set(self.index + 1)
