"""Something to be said, as a code and its values. Only `text` knows the words."""

from collections.abc import Callable
from typing import Any, cast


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

    @property
    def message(self) -> Message | str:
        return cast(Message | str, super().args[0])

    @property
    def args(self) -> tuple[Any, ...]:  # type: ignore[override]
        return tuple(str(each) if isinstance(each, Message) else each for each in super().args)
