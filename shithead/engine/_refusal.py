"""The error for an action that is against the rules."""

from shithead._message import MessageError


class Refusal(MessageError):
    """An action is against the rules. `text.words` gives the reason as a sentence."""
