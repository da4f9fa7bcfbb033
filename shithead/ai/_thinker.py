"""How the window asks a bot for a move without waiting for it."""

from typing import NamedTuple, Protocol

from shithead.engine.for_bots import Action, View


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
