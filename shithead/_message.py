"""Something to be said, as a code and its values. Only `text` knows the words."""

from collections.abc import Callable
from typing import Any


class Message:
    __slots__ = ("code", "values")

    def __init__(self, code: str, /, **values: object) -> None:
        self.code, self.values = code, values

    def __str__(self) -> str:
        return in_words(self)

    def __repr__(self) -> str:
        return f"<{self.code} {self.values}>"


in_words: Callable[[Message], str] = repr


class MessageError(Exception):
    """An error that is put into words only if somebody reads it."""

    def __init__(self, message: Message | str) -> None:
        super().__init__(message)
        self.message = message

    @property
    def args(self) -> tuple[Any, ...]:  # type: ignore[override]
        return (str(self),)
