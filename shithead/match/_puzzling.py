"""Puzzles, one after another. A wrong move is played out, to show what comes of it."""

from collections.abc import Callable, Iterator

from shithead.engine import Action, put
from shithead.text import say

from ._match import Player
from ._mode import Mode
from ._punishment import Punishment, punishment_for
from ._puzzle import Puzzle


class Puzzling(Mode):
    """`puzzles` come with their headings, and `solved` is given the name of each that is."""

    kept = helps = bots_play = False
    practice = True

    def __init__(
        self, puzzles: Iterator[tuple[str, Puzzle]], name: str, solved: Callable[[str], object]
    ) -> None:
        self._puzzles, self._name, self._solved = puzzles, name, solved
        self.heading, self.puzzle = next(puzzles)
        self._tried: Action | None = None
        self.start_again()

    def start_again(self, *, showing: bool = False) -> None:
        """Set the puzzle out afresh. While `showing`, it plays the answer by itself."""
        source, seat = self.puzzle.match, self.puzzle.seat
        self.match = source.branch(len(source.rounds) - 1, self.puzzle.start)
        self.match.players = put(self.match.players, seat, Player(self._name))
        self.match.imported = False
        self.showing, self._judged = showing, self.puzzle.start
        self._wrong: int | None = None
        self._punishment: Punishment | None = None
        self._next: Action | None = None

    @property
    def hints(self) -> bool:
        return False

    @property
    def can_undo(self) -> bool:
        return self.match.round.cursor > self.puzzle.start

    def undo(self) -> bool:
        if undone := self.can_undo:
            self.start_again()
        return undone

    @property
    def failed(self) -> bool:
        return self._wrong is not None

    @property
    def plays_itself(self) -> bool:
        return self._wrong is not None or self.showing or self.over

    def objection(self, action: Action) -> str | None:
        own_turn = self.match.round.state.turn == action.seat
        return None if own_turn and not self.plays_itself else say("puzzle.wait")

    def changed(self) -> None:
        played, puzzle, self._next = self.match.round, self.puzzle, None
        cursor, self._judged = self._judged, played.cursor
        if cursor == played.cursor or self._wrong is not None or self.showing:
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
        if self.over:
            return None
        if self._punishment and self._wrong is not None:
            return self._punishment.line[played.cursor - self._wrong - 1]
        if self.showing or played.state.turn != self.puzzle.seat:
            self._next = self._next or self.puzzle.next_move(played)
        return self._next

    @property
    def over(self) -> bool:
        played = self.match.round
        if self._wrong is None:
            return self.puzzle.is_done(played)
        return played.cursor > self._wrong + len(self._punishment.line if self._punishment else ())

    def explanation(self) -> str:
        """Why the move that was played is wrong, or else the idea behind the right one."""
        played = self.match.round
        if self._wrong is None:
            return self.puzzle.idea(played, self.match.names, self._tried)
        view, wrong = played.view(self.puzzle.seat, self._wrong), played.actions[self._wrong]
        text = self.puzzle.why_not(view, wrong, self.match.names)
        if found := self._punishment:
            text += " " + say(f"punished.{found.kind}", count=found.cards)
        return text

    def next_puzzle(self) -> bool:
        """Returns False if there is none."""
        if (following := next(self._puzzles, None)) is None:
            return False
        self.heading, self.puzzle = following
        self._tried = None
        self.start_again()
        return True
