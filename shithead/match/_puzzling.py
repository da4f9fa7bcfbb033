"""Puzzles, one after another. A wrong move is played out, to show what comes of it."""

from collections.abc import Callable, Iterator

from shithead.engine import Action, put
from shithead.text import say

from ._match import Player
from ._mode import Mode, Notice
from ._punishment import Punishment, punishment_for
from ._puzzle import Puzzle


class Puzzling(Mode):
    """`puzzles` come with their headings, and `solved` is given the name of each that is."""

    kept = helps = bots_play = False
    side_trip = True

    def __init__(
        self, puzzles: Iterator[tuple[str, Puzzle]], name: str, solved: Callable[[str], object]
    ) -> None:
        self._puzzles, self._name, self._solved = puzzles, name, solved
        self._heading, self.puzzle = next(puzzles)
        self._tried: Action | None = None
        self._set_out()

    def _set_out(self, *, showing: bool = False) -> None:
        source, seat = self.puzzle.match, self.puzzle.seat
        self.match = source.branch(len(source.rounds) - 1, self.puzzle.start)
        self.match.players = put(self.match.players, seat, Player(self._name))
        self.match.imported = False
        self._showing, self._judged = showing, self.puzzle.start
        self._wrong: int | None = None
        self._punishment: Punishment | None = None
        self._next: Action | None = None
        self._notice: Notice | None = None

    @property
    def hints(self) -> bool:
        return False

    @property
    def can_undo(self) -> bool:
        return self.match.round.cursor > self.puzzle.start

    def undo(self) -> bool:
        if undone := self.can_undo:
            self._set_out()
        return undone

    def title(self) -> tuple[str, str]:
        return self._heading, super().title()[1]

    def task(self) -> Notice:
        if self._wrong is not None:
            return Notice(say("puzzle.wrong"), say("puzzle.watch"), "")
        return Notice(*self.puzzle.task(), "")

    @property
    def plays_itself(self) -> bool:
        return self._wrong is not None or self._showing or self._over

    def objection(self, action: Action) -> str | None:
        own_turn = self.match.round.state.turn == action.seat
        return None if own_turn and not self.plays_itself else say("puzzle.wait")

    def changed(self) -> None:
        played, puzzle, self._next = self.match.round, self.puzzle, None
        cursor, self._judged = self._judged, played.cursor
        if cursor == played.cursor or self._wrong is not None or self._showing:
            return
        move = played.actions[cursor]
        if move.seat == puzzle.seat and not puzzle.is_right(played, cursor, move):
            self._wrong, self._punishment = cursor, punishment_for(played, move, cursor)
            self._tried = move
            if self._punishment:
                played.redeal(self._punishment.deal)
        elif puzzle.is_done(played):
            self._solved(puzzle.name)

    def scripted_move(self) -> Action | None:
        played = self.match.round
        if self._over:
            return None
        if self._punishment and self._wrong is not None:
            return self._punishment.line[played.cursor - self._wrong - 1]
        if self._showing or played.state.turn != self.puzzle.seat:
            self._next = self._next or self.puzzle.next_move(played)
        return self._next

    @property
    def _over(self) -> bool:
        played = self.match.round
        if self._wrong is None:
            return self.puzzle.is_done(played)
        return played.cursor > self._wrong + len(self._punishment.line if self._punishment else ())

    def solved(self) -> Notice | None:
        if self._over and self._notice is None:
            self._notice = self._success() if self._wrong is None else self._failure(self._wrong)
        return self._notice

    def _success(self) -> Notice:
        idea = self.puzzle.idea(self.match.round, self.match.names, self._tried)
        if self._showing:
            return Notice(say("puzzle.shown"), idea, say("puzzle.yourself"))
        return Notice(say("puzzle.solved"), idea, say("puzzle.next"))

    def _failure(self, cursor: int) -> Notice:
        played = self.match.round
        view, wrong = played.view(self.puzzle.seat, cursor), played.actions[cursor]
        text = self.puzzle.why_not(view, wrong, self.match.names)
        if found := self._punishment:
            text += " " + say(f"punished.{found.kind}", count=found.cards)
        return Notice(say("puzzle.wrong"), text, say("again.heading"), say("puzzle.show"))

    def next_task(self, *, other: bool = False) -> bool:
        if self._wrong is None and not self._showing:
            if (following := next(self._puzzles, None)) is None:
                return False
            self._heading, self.puzzle = following
            self._tried = None
        self._set_out(showing=other)
        return True
