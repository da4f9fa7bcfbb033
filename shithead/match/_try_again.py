"""A round's mistakes, one at a time, each until a good enough move is found."""

from collections.abc import Sequence

from shithead.ai import NEAR_ENOUGH, analysis_of, compare, reasons
from shithead.engine import Action, Swap
from shithead.text import move_in_words, say, sentences

from ._match import Match, Player
from ._mode import Mode, Notice
from ._review import Decision, Review


def retriable(match: Match, round_index: int, seat: int, review: Review) -> list[Decision]:
    """In the order they were made. A race cannot be run again at leisure."""
    played = match.rounds[round_index]
    mistakes = [each for each in review.mistakes if played.view(seat, each.cursor).to_move]
    return sorted(mistakes, key=lambda each: each.cursor)


class TryAgain(Mode):
    kept = helps = bots_play = False
    side_trip = True

    def __init__(
        self, source: Match, round_index: int, seat: int, mistakes: Sequence[Decision]
    ) -> None:
        self._source, self._index, self._seat, self._mistakes = source, round_index, seat, mistakes
        self._set(0)

    def _set(self, number: int) -> None:
        self._number, self._cursor = number, self._mistakes[number].cursor
        self._played = self._source.rounds[self._index].actions[self._cursor]
        self.match = self._source.branch(self._index, self._cursor)
        self.match.players = tuple(
            Player(player.name, None if seat == self._seat else player.bot or "person")
            for seat, player in enumerate(self.match.players)
        )

    def title(self) -> tuple[str, str]:
        number, of = self._number + 1, len(self._mistakes)
        return say("again.heading"), say("again.number", number=number, of=of)

    def task(self) -> Notice:
        move = move_in_words(self._played, self.match.names)
        points = round(100 * self._mistakes[self._number].gap)
        return Notice(say("again.find"), say("again.task", move=move, count=points), "")

    def objection(self, action: Action) -> str | None:
        view = self.match.round.view(self._seat)
        if (cost := analysis_of(view).cost(view, action)) <= NEAR_ENOUGH:
            return None
        return say("again.not_that", count=round(100 * cost))

    def solved(self) -> Notice | None:
        played, names = self.match.round, self.match.names
        if played.cursor == self._cursor or isinstance(found := played.actions[-1], Swap):
            return None
        view, best = played.view(self._seat, self._cursor), self._mistakes[self._number].comparison
        if played.cursor > self._cursor + 1:
            why = say("again.laid_out")
        else:
            why = sentences(reasons(view, compare(view, found, best.worse), names))
        last = self._number + 1 == len(self._mistakes)
        return Notice(say("again.right"), why, say("again.done" if last else "again.next"))

    def next_task(self, *, other: bool = False) -> bool:
        if more := self._number + 1 < len(self._mistakes):
            self._set(self._number + 1)
        return more
