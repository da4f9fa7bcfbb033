"""A position with a right answer: how a move in it is judged, and how the idea is put."""

from collections.abc import Sequence

from shithead._message import Message
from shithead.ai import (
    NEAR_ENOUGH,
    Prover,
    against_the_rest,
    analysis_of,
    at_a_glance,
    fact,
    plan_for,
    same_move,
)
from shithead.engine import Action, Blind, View
from shithead.text import move_in_words, say, sentences, sets_in

from ._match import Match
from ._round import Round

SPARE_TURNS = 2
"""A slower escape is as good, if it is as sure."""


class Puzzle:
    """One move is well ahead of the rest. `answer` is that move; with none, the coach says."""

    def __init__(self, name: str, match: Match, answer: Sequence[Action] = ()) -> None:
        self.name, self.match, self.answer = name, match, answer
        self.start, self.seat = match.round.cursor, match.people[0]

    def task(self) -> tuple[str, str]:
        return say("puzzle.best"), say("puzzle.best_task" if self.answer else "puzzle.own_task")

    def is_right(self, played: Round, cursor: int, move: Action) -> bool:
        view = played.view(self.seat, cursor)
        if self.answer:
            return same_move(view, move, self.answer[0])
        return analysis_of(view).cost(view, move) <= NEAR_ENOUGH

    def is_done(self, played: Round) -> bool:
        return played.cursor > self.start

    def next_move(self, played: Round) -> Action:
        """The right one, or an opponent's reply."""
        best = self.answer[0] if self.answer else analysis_of(played.view(self.seat)).best
        assert best is not None
        return best

    def idea(self, played: Round, names: Sequence[str], tried: Action | None = None) -> str:
        """Set against the wrong move that was `tried` last, if there was one."""
        view, found = played.view(self.seat, self.start), played.actions[self.start]
        plan = plan_for(view, found, tried) if tried else against_the_rest(view, found)
        why = sentences(plan.reason(names))
        return say("puzzle.best_idea", move=move_in_words(found, names), why=why)

    def why_not(self, view: View, wrong: Action, names: Sequence[str]) -> str:
        """It keeps the answer to itself."""
        points = max(1, round(100 * analysis_of(view).cost(view, wrong)))
        return say("puzzle.costs", move=move_in_words(wrong, names), count=points)


class GoOut(Puzzle):
    """One line gets out for certain. `answer` is the shortest, with the replies to it."""

    def task(self) -> tuple[str, str]:
        return say("puzzle.out"), say("puzzle.out_task", count=self.depth)

    def is_right(self, played: Round, cursor: int, move: Action) -> bool:
        made = sum(each.seat == self.seat for each in played.actions[self.start : cursor])
        left = self.depth + SPARE_TURNS - made
        return Prover(played.view(self.seat, cursor)).moves_to_escape(move, left) is not None

    @property
    def depth(self) -> int:
        """The turns that it takes against the best defence."""
        return int(self.match.mode.rpartition(":")[2])

    def is_done(self, played: Round) -> bool:
        return self.seat in played.state.out

    def next_move(self, played: Round) -> Action:
        state = played.state
        assert state.turn is not None
        if state.turn != self.seat:
            return at_a_glance(played.view(state.turn))
        quickest, _ = next(Prover(played.view(self.seat)).escapes())
        return quickest

    def idea(self, played: Round, names: Sequence[str], tried: Action | None = None) -> str:
        own = [n for n in range(self.start, played.cursor) if played.actions[n].seat == self.seat]
        return "\n".join(sentences(self._step(played, cursor, names)) for cursor in own)

    def _step(self, played: Round, cursor: int, names: Sequence[str]) -> list[Message]:
        move, state = played.actions[cursor], played.state_at(cursor + 1)
        said, why = move_in_words(move, names), fact(played.view(self.seat, cursor), move)
        if isinstance(move, Blind):
            return [Message("idea.blind", move=said)]
        if self.seat in state.out or state.turn is None:
            return [Message("idea.out", move=said)]
        if state.turn == self.seat:
            return [Message("idea.again", move=said), why]
        then = played.view(self.seat, cursor + 1)
        stuck = Prover(played.view(self.seat, cursor)).forces_pick_up(move)
        code = "idea.stuck" if stuck else "idea.keeps" if then.in_reach else "idea.answered"
        outcome = Message(code, move=said, name=names[state.turn], cards=sets_in(then.in_reach))
        return [outcome, why] if why.code == "hint.legal_last" else [outcome]

    def why_not(self, view: View, wrong: Action, names: Sequence[str]) -> str:
        move, count = move_in_words(wrong, names), analysis_of(view).moves_to_escape(view, wrong)
        if count is None:
            return say("puzzle.not_sure", move=move)
        return say("puzzle.slower", move=move, count=count)
