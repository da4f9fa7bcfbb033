"""Something to be said, as a code and its values. `text.words` makes it a sentence."""


class Message:
    __slots__ = ("code", "values")

    def __init__(self, code: str, /, **values: object) -> None:
        self.code, self.values = code, values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.values) == (other.code, other.values)

    def __hash__(self) -> int:
        return hash(self.code)

    def __repr__(self) -> str:
        return f"<{self.code} {self.values}>"


class MessageError(Exception):
    """An error from a layer that knows no language."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
