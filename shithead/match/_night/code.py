"""A night as twelve characters to pass to a friend. docs/file-format.md has the layout."""

import secrets
from typing import NamedTuple, Self

from shithead._message import Message, MessageError
from shithead.engine import SEED_BITS, DealCodeError, bits_of_code, code_of_bits

HARDEST_NIGHT = 3

_MARK = "00"
"""No deal code begins with these bits, so neither kind of code can be taken for the other."""
_DIFFICULTY_BITS = 10


class NightCodeError(MessageError, ValueError):
    """The text is not a night's code. The message is a sentence for the player."""


class NightCode(NamedTuple):
    """The recipe for a night. `str()` gives the code, and `parse` reads one."""

    difficulty: int
    """From 1 to `HARDEST_NIGHT`."""
    seed: int

    @classmethod
    def fresh(cls, difficulty: int) -> Self:
        return cls(difficulty, secrets.randbits(SEED_BITS))

    def __str__(self) -> str:
        seed, difficulty = f"{self.seed:0{SEED_BITS}b}", f"{self.difficulty:0{_DIFFICULTY_BITS}b}"
        return code_of_bits(_MARK + seed + difficulty)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Ignores case, spaces and dashes. Raises NightCodeError, for a typo too."""
        try:
            bits = bits_of_code(text)
        except DealCodeError as error:
            is_typo = error.message.code == "bad_code.typo"
            raise NightCodeError(error.message if is_typo else Message("night.bad_code")) from None
        if not bits.startswith(_MARK):
            raise NightCodeError(Message("night.deal_code"))
        body = bits.removeprefix(_MARK)
        seed, difficulty = body[:SEED_BITS], body[SEED_BITS:]
        if len(difficulty) != _DIFFICULTY_BITS or not 1 <= int(difficulty, 2) <= HARDEST_NIGHT:
            raise NightCodeError(Message("bad_code.unknown"))
        return cls(int(difficulty, 2), int(seed, 2))
