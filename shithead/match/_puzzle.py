"""A position with a right answer: how a move in it is judged, explained and hinted at."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from shithead._message import Message
from shithead.ai import (
    NEAR_ENOUGH,
    Idea,
    OutOfEffortError,
    Plan,
    Prover,
    against_the_rest,
    analysis_of,
    at_a_glance,
    fact,
    plan_for,
    same_move,
)
from shithead.engine import Action, Blind, PickUp, Play, Ready, View, sets_in
from shithead.text import move_in_words, say, sentences

from ._match import Match
from ._round import Round

SPARE_TURNS = 2
"""An escape that is as sure as the answer is accepted if it is at most this much slower."""
_EFFORT_FOR_SLOW_ESCAPE = 10_000
"""The positions to search before saying that a move has no sure way out in sight."""


class Answered(Enum):
    """What a move in a puzzle comes to."""

    RIGHT = "right"
    SLOWER = "slower"
    """The move is sure to get out and is accepted, though there is a quicker way."""
    TOO_SLOW = "too_slow"
    """The move is sure to get out, but takes too long to be accepted."""
    WRONG = "wrong"

    @property
    def accepted(self) -> bool:
        return self in (Answered.RIGHT, Answered.SLOWER)


class Attempt(NamedTuple):
    """A move of the player's, with their view before it and after it."""

    before: View
    move: Action
    after: View


class Puzzle:
    """One move is well ahead of the rest. Without an `answer`, the coach says which it is."""

    def __init__(
        self, name: str, match: Match, answer: Sequence[Action] = (), chapter: Idea | None = None
    ) -> None:
        self.name, self.match, self.answer, self.chapter = name, match, answer, chapter
        self.start, self.seat = match.round.cursor, match.people[0]

    @property
    def view(self) -> View:
        return self.match.round.view(self.seat, self.start)

    @property
    def moves(self) -> int:
        """How many right moves solve it, against the best defence."""
        return 1

    def task(self) -> tuple[str, str]:
        """A heading, and what is to be found."""
        return say("puzzle.best"), say("puzzle.best_task" if self.answer else "puzzle.own_task")

    def moves_left(self, view: View) -> int:
        """How many right moves remain. It must be the player's turn, with no mistake made."""
        return 1

    def is_judged(self, move: Action) -> bool:
        return move.seat == self.seat

    def judge(self, view: View, move: Action, made: int) -> Answered:
        """Judges a move that comes after `made` right ones."""
        analysis = analysis_of(view)
        if (needed := analysis.moves_to_escape(view, move)) is not None:
            quickest = needed == min(analysis.escapes.values())
            return Answered.RIGHT if quickest else Answered.SLOWER
        if self.answer:
            right = same_move(view, move, self.answer[0])
        else:
            right = analysis.cost(view, move) <= NEAR_ENOUGH
        return Answered.RIGHT if right else Answered.WRONG

    def is_done(self, played: Round) -> bool:
        return played.cursor > self.start

    def next_move(self, played: Round) -> Action:
        """The player's right move, or else an opponent's reply."""
        best = self.answer[0] if self.answer else analysis_of(played.view(self.seat)).best
        assert best is not None
        return best

    def plan(self, view: View, move: Action, tried: Action | None = None) -> Plan:
        """The case for a right move, set against the wrong one that was `tried`, if any."""
        plan = plan_for(view, move, tried) if tried else against_the_rest(view, move)
        return plan.as_an_answer() if self.answer else plan

    def why(self, attempt: Attempt, names: Sequence[str], tried: Action | None = None) -> str:
        """Names a right move, and gives the reason for it."""
        reason = sentences(self.plan(attempt.before, attempt.move, tried).reason(names))
        return say("puzzle.best_idea", move=move_in_words(attempt.move, names), why=reason)

    def why_slower(self, view: View, move: Action, names: Sequence[str]) -> str:
        """Says that a move is sure to get out, and how much quicker another would be."""
        prover, said = Prover(view), move_in_words(move, names)
        needed, (_, quickest) = prover.moves_to_escape(move), next(prover.escapes())
        return say("puzzle.slower", move=said, count=needed, quickest=quickest)

    def why_not(self, view: View, wrong: Action, names: Sequence[str]) -> str:
        """Says what is wrong with a move, and keeps the answer to itself."""
        analysis, said = analysis_of(view), move_in_words(wrong, names)
        if analysis.escapes:
            return say("puzzle.not_sure", move=said)
        points = max(1, round(100 * analysis.cost(view, wrong)))
        return say("puzzle.costs", move=said, count=points)

    def nudge(self, attempt: Attempt, names: Sequence[str]) -> str:
        """Leads towards the right move without naming it, and warns off the tempting one."""
        plan = self.plan(attempt.before, attempt.move)
        idea = self.chapter or plan.idea
        question = say(f"nudge.{idea.value}" if idea else "nudge.any")
        if warning := plan.setback(names):
            return f"{question} {sentences([warning])}"
        if plan.worse is None or plan.worse == plan.better:
            return question
        return f"{question} {say('nudge.not_this', move=move_in_words(plan.worse, names))}"


class FaceUp(Puzzle):
    """The best cards are to be put face up. Swaps are free, and saying ready gives the answer."""

    def task(self) -> tuple[str, str]:
        return say("puzzle.up"), say("puzzle.up_task")

    def is_judged(self, move: Action) -> bool:
        return move == Ready(self.seat)

    def judge(self, view: View, move: Action, made: int) -> Answered:
        right = analysis_of(view).cost(view, move) <= NEAR_ENOUGH
        return Answered.RIGHT if right else Answered.WRONG

    def is_done(self, played: Round) -> bool:
        return played.state.seats[self.seat].ready

    def next_move(self, played: Round) -> Action:
        best = analysis_of(played.view(self.seat)).best
        assert best is not None
        return best

    def why(self, attempt: Attempt, names: Sequence[str], tried: Action | None = None) -> str:
        view, best = attempt.before, analysis_of(attempt.before).face_up
        if not isinstance(attempt.move, Ready):
            return say("puzzle.up_swap", move=move_in_words(attempt.move, names), ranks=best)
        shown = sorted(card.rank for slot in view.own.up for card in slot)
        return say("puzzle.up_best" if shown == sorted(best) else "puzzle.up_near", ranks=best)

    def why_not(self, view: View, wrong: Action, names: Sequence[str]) -> str:
        points = round(100 * analysis_of(view).cost(view, wrong))
        return say("puzzle.up_costs", count=points)

    def nudge(self, attempt: Attempt, names: Sequence[str]) -> str:
        analysis = analysis_of(attempt.before)
        wanted = list(analysis.face_up)
        for slot in attempt.before.own.up:
            if slot[0].rank in wanted:
                wanted.remove(slot[0].rank)
        swaps = say("nudge.swaps", count=len(wanted)) if wanted else say("nudge.no_swaps")
        return f"{say('nudge.face_up')} {swaps}"


class GoOut(Puzzle):
    """One line gets out for certain. `answer` is the shortest, with the replies to it."""

    @property
    def moves(self) -> int:
        return int(self.match.mode.rpartition(":")[2])

    def task(self) -> tuple[str, str]:
        return say("puzzle.out"), say("puzzle.out_task", count=self.moves)

    def moves_left(self, view: View) -> int:
        return next(Prover(view).escapes())[1]

    def judge(self, view: View, move: Action, made: int) -> Answered:
        prover = Prover(view)
        needed = prover.moves_to_escape(move, self.moves + SPARE_TURNS - made)
        if needed is None:
            prover.limit = prover.effort + _EFFORT_FOR_SLOW_ESCAPE
            with suppress(OutOfEffortError):
                if prover.moves_to_escape(move) is not None:
                    return Answered.TOO_SLOW
            return Answered.WRONG
        return Answered.SLOWER if any(prover.escapes(needed - 1)) else Answered.RIGHT

    def is_done(self, played: Round) -> bool:
        return self.seat in played.state.out

    def next_move(self, played: Round) -> Action:
        state = played.state
        assert state.turn is not None
        if state.turn != self.seat:
            return at_a_glance(played.view(state.turn))
        quickest, _ = next(Prover(played.view(self.seat)).escapes())
        return quickest

    def why(self, attempt: Attempt, names: Sequence[str], tried: Action | None = None) -> str:
        before, move, after = attempt
        said, why = move_in_words(move, names), fact(before, move)
        if isinstance(move, Blind):
            return say("puzzle.step_blind", move=said)
        if self.seat in after.out or after.turn is None:
            return say("puzzle.step_out", move=said)
        if after.turn == self.seat:
            return sentences([Message("puzzle.step_again", move=said), why])
        if isinstance(move, PickUp):
            code = "puzzle.step_takes"
        elif Prover(before).forces_pick_up(move):
            code = "puzzle.step_stuck"
        else:
            code = "puzzle.step_keeps" if after.in_reach else "puzzle.step_answered"
        outcome = Message(code, move=said, name=names[after.turn], cards=sets_in(after.in_reach))
        return sentences([outcome, why] if why.code == "hint.legal_last" else [outcome])

    def why_not(self, view: View, wrong: Action, names: Sequence[str]) -> str:
        return say("puzzle.not_sure", move=move_in_words(wrong, names))

    def nudge(self, attempt: Attempt, names: Sequence[str]) -> str:
        before, move, after = attempt
        if all(same_move(before, move, other) for other in before.legal_actions()):
            return say("nudge.only_move")
        if isinstance(move, PickUp):
            return say("nudge.take_pile")
        if not isinstance(move, Play) or self.seat in after.out or after.turn is None:
            return say("nudge.finish")
        if after.turn == self.seat:
            return say("nudge.again")
        if Prover(before).forces_pick_up(move):
            return say("nudge.stuck", name=names[after.turn])
        if fact(before, move).code == "hint.legal_last":
            return say("nudge.last_card", ranks=sorted(before.rules.forbidden_finish))
        return say("nudge.answer", name=names[after.turn])
