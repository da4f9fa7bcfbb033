"""Puzzles, one after another. A wrong move is played out, to show what comes of it."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from shithead.ai import Plan, same_move
from shithead.engine import Action, Phase, Play, View, put
from shithead.text import move_in_words, say

from ._match import Match, Player
from ._mode import Mode
from ._punishment import Punishment, punishment_for
from ._puzzle import Answered, Attempt, Puzzle


class Exercise(NamedTuple):
    """A puzzle as it is set for the player."""

    puzzle: Puzzle
    heading: str
    detail: str
    lesson: str = ""
    """What to notice in a worked example. With a lesson, the player is told each move."""


class PuzzleStage(Enum):
    SOLVING = auto()
    SOLVED = auto()
    PUNISHING = auto()
    """What comes of a wrong move is being played out."""
    FAILED = auto()
    SHOWING = auto()
    """The answer is being played out."""
    SHOWN = auto()


class PuzzleMove(NamedTuple):
    """A judged move, which was made after `cursor` actions."""

    cursor: int
    move: Action
    answered: Answered
    why: str


class Puzzling(Mode):
    """The mode for a run of puzzles. `solved` is called with the name of each one solved."""

    kept = helps = bots_play = False
    practice = shows_known = True

    def __init__(
        self, exercises: Iterator[Exercise], name: str, solved: Callable[[str], object]
    ) -> None:
        self._exercises, self._name, self._solved = exercises, name, solved
        self._set(next(exercises))

    def _set(self, exercise: Exercise) -> None:
        self.exercise, self.puzzle = exercise, exercise.puzzle
        self.upcoming = next(self._exercises, None)
        self.steps: list[PuzzleMove] = []
        """The accepted moves so far."""
        self._tried: Action | None = None
        self._nudged: set[View] = set()
        self.start_again()

    def next_puzzle(self) -> None:
        assert self.upcoming is not None
        self._set(self.upcoming)

    def start_again(self) -> None:
        self.match = self.puzzle.match
        self._go_back_to(self.puzzle.start)

    def try_again(self) -> None:
        """Take back the wrong move, and keep the right ones that came before it."""
        assert self.mistake is not None
        self._go_back_to(self.mistake.cursor)

    def show_answer(self) -> None:
        """Play the rest by itself, from the last right move. That leaves the puzzle unsolved."""
        if self.mistake:
            self.try_again()
        self._showing = True

    def _go_back_to(self, cursor: int) -> None:
        self.match = self._branch_at(cursor)
        self.steps = [step for step in self.steps if step.cursor < cursor]
        self.mistake: PuzzleMove | None = None
        self._showing, self._judged = False, cursor
        self._punishment: Punishment | None = None
        self._next: Action | None = None
        self._advice: str | None = None
        self.moves_left = self.puzzle.moves_left(self._view)
        """The right moves that are still to come, at the most."""

    def _branch_at(self, cursor: int) -> Match:
        """Goes back to the puzzle's own deal, since playing out a mistake may change the cards."""
        source, start = self.puzzle.match, self.puzzle.start
        branch = source.branch(len(source.rounds) - 1, start)
        branch.round.extend(self.match.round.actions[start:cursor])
        branch.players = put(branch.players, self.puzzle.seat, Player(self._name))
        branch.imported = False
        return branch

    @property
    def stage(self) -> PuzzleStage:
        played = self.match.round
        if self.mistake:
            line = self._punishment.line if self._punishment else ()
            over = played.cursor > self.mistake.cursor + len(line)
            return PuzzleStage.FAILED if over else PuzzleStage.PUNISHING
        if self.puzzle.is_done(played):
            return PuzzleStage.SHOWN if self._showing else PuzzleStage.SOLVED
        return PuzzleStage.SHOWING if self._showing else PuzzleStage.SOLVING

    @property
    def can_undo(self) -> bool:
        return self.match.round.cursor > self.puzzle.start

    def undo(self) -> bool:
        if undone := self.can_undo:
            self.start_again()
        return undone

    @property
    def plays_itself(self) -> bool:
        return self.stage is not PuzzleStage.SOLVING

    @property
    def _view(self) -> View:
        return self.match.round.view(self.puzzle.seat)

    @property
    def wants_a_move(self) -> bool:
        return self.stage is PuzzleStage.SOLVING and self._view.to_move

    def objection(self, action: Action) -> str | None:
        if not self.wants_a_move:
            return say("puzzle.wait")
        if self.exercise.lesson and self.puzzle.is_judged(action):
            wanted = self.right_move()
            if not self._is_like(action, wanted):
                return say("puzzle.follow", move=move_in_words(wanted, self.match.names))
        # In other modes a dialog warns of a forbidden finish, and here it would hide the pile.
        if not (isinstance(action, Play) and self._view.preview(action).fails):
            return None
        accepted = self.puzzle.judge(self._view, action, len(self.steps)).accepted
        return None if accepted else say("note.not_last", rank=action.cards[0].rank)

    def _is_like(self, action: Action, wanted: Action) -> bool:
        setting_up = self._view.phase is Phase.SETUP
        return action == wanted if setting_up else same_move(self._view, action, wanted)

    def right_move(self) -> Action:
        """The move that the answer goes on with, whoever is to make it."""
        self._next = self._next or self.puzzle.next_move(self.match.round)
        return self._next

    def _right_attempt(self) -> Attempt:
        move, then = self.right_move(), self._branch_at(self.match.round.cursor).round
        then.act(move)
        return Attempt(self._view, move, then.view(self.puzzle.seat))

    @property
    def nudged(self) -> bool:
        """Whether the player has had the nudge for the move that they are to find."""
        return self._view_to_solve in self._nudged

    @property
    def _view_to_solve(self) -> View:
        played = self.match.round
        if self.puzzle.moves == 1:
            return self.puzzle.view
        return played.view(self.puzzle.seat, self.mistake.cursor if self.mistake else None)

    def nudge(self) -> None:
        if self.mistake:
            self.try_again()
        self._nudged.add(self._view_to_solve)

    def advice(self) -> str | None:
        """The move that a worked example asks for, or else the nudge if the player wanted it."""
        if not (self.wants_a_move and (self.exercise.lesson or self.nudged)):
            return None
        if self._advice is None:
            tell = self.puzzle.why if self.exercise.lesson else self.puzzle.nudge
            self._advice = tell(self._right_attempt(), self.match.names)
        return self._advice

    def plan(self) -> Plan | None:
        """The plan behind a one-move puzzle's answer, once the player has made it or been told."""
        view = self.puzzle.view
        if self.puzzle.moves > 1 or view.phase is Phase.SETUP:
            return None
        if self.steps:
            return self.puzzle.plan(view, self.steps[0].move, self._tried)
        told = self.exercise.lesson and self.wants_a_move
        return self.puzzle.plan(view, self.right_move()) if told else None

    def changed(self) -> None:
        played, puzzle = self.match.round, self.puzzle
        cursor, self._judged = self._judged, played.cursor
        self._next = self._advice = None
        if cursor == played.cursor or self.mistake:
            return
        if puzzle.is_judged(played.actions[cursor]):
            self._judge(cursor)
        if self.stage in (PuzzleStage.SOLVING, PuzzleStage.SHOWING) and self._view.to_move:
            self.moves_left = puzzle.moves_left(self._view)

    def _judge(self, cursor: int) -> None:
        played, puzzle, names = self.match.round, self.puzzle, self.match.names
        view, move = played.view(puzzle.seat, cursor), played.actions[cursor]
        answered = puzzle.judge(view, move, len(self.steps))
        if answered is Answered.RIGHT:
            why = puzzle.why(Attempt(view, move, self._view), names, self._tried)
        elif answered is Answered.WRONG:
            why = puzzle.why_not(view, move, names)
        else:
            why = puzzle.why_slower(view, move, names)
        if not answered.accepted:
            self._fail(PuzzleMove(cursor, move, answered, why))
            return
        self.steps.append(PuzzleMove(cursor, move, answered, why))
        self.moves_left = max(1, self.moves_left - 1)
        if self.stage is PuzzleStage.SOLVED:
            self._solved(puzzle.name)

    def _fail(self, mistake: PuzzleMove) -> None:
        """Nothing bad comes of a move that is only slow, so that one is not played out."""
        played, self.mistake, self._tried = self.match.round, mistake, mistake.move
        if mistake.answered is Answered.WRONG and self.puzzle.view.phase is Phase.PLAY:
            self._punishment = punishment_for(played, mistake.move, mistake.cursor)
        if self._punishment:
            played.redeal(self._punishment.deal)

    def consequence(self) -> str:
        """What came of the wrong move, once that has been played out."""
        found = self._punishment
        if found is None or self.stage is not PuzzleStage.FAILED:
            return ""
        return say(f"punished.{found.kind}", count=found.cards)

    def scripted_move(self) -> Action | None:
        stage = self.stage
        if stage is PuzzleStage.PUNISHING and self._punishment and self.mistake:
            return self._punishment.line[self.match.round.cursor - self.mistake.cursor - 1]
        if stage is PuzzleStage.SHOWING or (stage is PuzzleStage.SOLVING and not self.wants_a_move):
            return self.right_move()
        return None
