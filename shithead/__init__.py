"""The card game Shithead.

What its packages `engine`, `ai`, `match`, `storage` and `cli` list in `__all__` is public.
Everything else may change in any release.
"""

from . import _message

__version__ = "0.2.0"


def _in_words(message: _message.Message) -> str:
    from .text import words

    return words(message)


# The engine knows no language, yet the public API gives its refusals and errors as sentences.
_message.in_words = _in_words
