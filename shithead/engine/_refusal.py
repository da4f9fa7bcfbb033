"""The error for an action that is against the rules."""

from functools import cached_property

from shithead._message import Message, MessageError


class Refusal(MessageError):
    """An action is against the rules. `reason` is a sentence for the player."""

    def __init__(self, reason: Message | str) -> None:
        super().__init__(reason)

    @cached_property
    def reason(self) -> str:
        return str(self)
