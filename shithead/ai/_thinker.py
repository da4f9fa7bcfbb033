"""How the window asks a bot for a move without waiting for it."""

from typing import NamedTuple, Protocol

from shithead.engine import Action, View

from ._levels import choose


class Question(NamedTuple):
    level: str
    view: View
    seed: int
    ceiling: float | None = None
    """Seconds after which a search settles for its best move so far, on a slow machine."""


class Thinker(Protocol):
    """Holds one question at a time: asking again, or `forget`, discards the one before."""

    def ask(self, question: Question) -> None: ...

    def answer(self) -> Action | None:
        """The answer, given once, or None if it is not in yet. Never blocks."""

    def forget(self) -> None: ...

    def close(self) -> None: ...


class InlineThinker:
    """Thinks in the caller's own process, for when nothing is being animated."""

    def __init__(self) -> None:
        self._question: Question | None = None

    def ask(self, question: Question) -> None:
        self._question = question

    def answer(self) -> Action | None:
        question, self._question = self._question, None
        return None if question is None else choose(*question)

    def forget(self) -> None:
        self._question = None

    def close(self) -> None:
        self.forget()
