"""Has the coach judge the player's first tries in its spare time, and keeps the rating current."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import NamedTuple, Protocol, Self

from shithead._job import Job
from shithead.ai import Verdict, judge
from shithead.engine import PRESETS, Action, Concede, View

from ._coach import Coach
from ._match import Match
from ._rating import CONCEDING, JudgedRound, Rating, RatingHistory
from ._review import judged_moves
from ._round import Round

_MOVES_A_CALL = 4
"""Verdicts that are already in are taken a few at a time, so that no frame is held up."""
_RECENT_ROUNDS = 100
"""A round that has this many newer ones has next to no weight in the rating."""


class FirstTry(NamedTuple):
    """One seat's part in a round that is to be rated."""

    round: str
    when: datetime
    number: int
    played: Round
    """A round that holds the first try's actions and no others."""
    seat: int

    @classmethod
    def of(cls, match: Match, index: int, seat: int) -> Self:
        """A bot gets no help, so all its actions are taken."""
        source = match.rounds[index]
        played = Round(source.deal)
        played.extend(source.first_try if seat in match.people else source.actions)
        return cls(source.id, source.ended or match.updated, index + 1, played, seat)

    def moves(self) -> list[tuple[View, Action]]:
        played, actions = self.played, self.played.actions
        return [(played.view(self.seat, n), actions[n]) for n in judged_moves(played, self.seat)]

    def summed_up(self, verdicts: Iterable[Verdict]) -> JudgedRound:
        cost = at_stake = most_saved = 0.0
        best_idea = None
        by_idea: dict[str, float] = defaultdict(float)
        for each in verdicts:
            cost, at_stake = cost + each.cost, at_stake + each.at_stake
            if isinstance(each.worse, Concede):
                by_idea[CONCEDING] += each.cost
            elif each.idea is not None and each.cost:
                by_idea[each.idea.value] += each.cost
            if each.idea is not None and each.mattered and each.saved > most_saved:
                best_idea, most_saved = each.idea.value, each.saved
        deal = self.played.deal
        return JudgedRound(
            round=self.round,
            when=self.when,
            number=self.number,
            actions=self.played.cursor,
            players=deal.players,
            preset=next((key for key, rules in PRESETS.items() if rules == deal.rules), ""),
            cost=round(cost, 4),
            at_stake=round(at_stake, 4),
            by_idea={idea: round(part, 4) for idea, part in by_idea.items()},
            best_idea=best_idea,
        )


class RatingStore(Protocol):
    def judged(self) -> Mapping[str, JudgedRound]:
        """Return the judged rounds by id. The object stays the same until there is a new one."""

    def keep_judged(self, judged: JudgedRound) -> None: ...

    def unjudged(self) -> list[FirstTry]:
        """The newest few that are still to be judged. It may be slow, and is run in a Job."""


class Rater:
    def __init__(self, coach: Coach, store: RatingStore) -> None:
        self._coach, self._store = coach, store
        self._look_again = False
        self._only_old_rounds_wait = False
        self._looking: Job[list[tuple[FirstTry, list[tuple[View, Action]]]]] | None = None
        self._waiting: list[tuple[FirstTry, list[tuple[View, Action]]]] = []
        self._verdicts: list[Verdict] = []
        self._judged: Mapping[str, JudgedRound] | None = None
        self._history: RatingHistory | None = None

    @property
    def history(self) -> RatingHistory:
        """Return the history of the rounds judged so far. No match is opened, so this is quick."""
        if self._history is None:
            self._judged = self._store.judged()
            self._history = RatingHistory(self._judged.values())
        return self._history

    @property
    def rating(self) -> Rating | None:
        return self.history.rating

    @property
    def busy(self) -> bool:
        return self._look_again or self._looking is not None or bool(self._waiting)

    @property
    def settled(self) -> bool:
        """Whether the rating is up to date, though old rounds may still be joining its history."""
        return self._only_old_rounds_wait or not self.busy

    def has_judged(self, played: Round) -> bool:
        judged = self._store.judged().get(played.id)
        return judged is not None and judged.actions >= len(played.first_try)

    def refresh(self) -> None:
        """Look for moves that have been made since the last look."""
        self._look_again, self._only_old_rounds_wait = True, False

    def work(self, *, urgently: bool = False) -> bool:
        """Call often. Returns whether the history, or `settled`, has changed.

        Unless it is wanted `urgently`, it takes only the spare time of the coach's own process.
        """
        if not self.busy or not (urgently or self._coach.apart):
            return False
        was_settled = self.settled
        if self._looking is None and self._look_again:
            self._look_again, self._looking = False, Job(self._look)
        if self._looking is not None:
            if self._looking.done():
                self._waiting, self._verdicts, self._looking = self._looking.result(), [], None
                self._only_old_rounds_wait = not self._look_again and self._next_is_old()
        elif self._judge(self._coach.result if urgently else self._coach.when_idle):
            self._look_again |= not self._waiting
        else:
            return False
        # Working out a long history afresh for each old round would hold up frames.
        if was_settled and self._only_old_rounds_wait:
            return False
        if changed := self._judged is not self._store.judged():
            self._history = None
        return changed or self.settled

    def close(self) -> None:
        if self._looking is not None:
            self._looking.cancel()

    def _look(self) -> list[tuple[FirstTry, list[tuple[View, Action]]]]:
        return [(each, each.moves()) for each in self._store.unjudged()]

    def _next_is_old(self) -> bool:
        if not self._waiting:
            return False
        when = self._waiting[0][0].when
        return sum(each.when >= when for each in self._store.judged().values()) >= _RECENT_ROUNDS

    def _judge(self, ask: Callable[..., Verdict | None]) -> bool:
        """Returns whether the round at the head of the queue is now done."""
        first_try, moves = self._waiting[0]
        for move in moves[len(self._verdicts) :][:_MOVES_A_CALL]:
            if (verdict := ask(judge, *move)) is None:
                break
            self._verdicts.append(verdict)
        if len(self._verdicts) < len(moves):
            return False
        self._store.keep_judged(first_try.summed_up(self._verdicts))
        self._waiting, self._verdicts = self._waiting[1:], []
        return True
