"""A deal as a dozen characters to read over the phone. docs/file-format.md has the layout."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from shithead._message import Message, MessageError

from ._deal import Deal, check_seats
from ._rule_bits import Bits, read_changes, read_first, rules_as_changes, rules_as_first
from ._rules import Rules, RulesError

SEED_BITS = 38

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011", "\N{MINUS SIGN}")
_FILLER = ("Pd", "Cf")
_AROUND_A_CODE = "\"'`*“”„‘’«»().,;:"
_CHECK_BITS = 10
_SHORTEST, _LONGEST = 12, 400


class DealCodeError(MessageError, ValueError):
    """The text is not a deal code. The message is a sentence for the player."""


@dataclass(frozen=True, slots=True)
class DealCode:
    """The recipe for a deal. `str()` gives the code, and `parse` reads one."""

    rules: Rules
    players: int
    dealer: int
    seed: int
    later: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.seed < 1 << SEED_BITS:
            raise ValueError(f"a deal's seed must fit in {SEED_BITS} bits")
        check_seats(self.rules, self.players, self.dealer)

    def deal(self) -> Deal:
        return Deal.shuffled(self.rules, self.players, self.dealer, self.seed, later=self.later)

    def __str__(self) -> str:
        """Rules that version 1 can say keep its code, which every release reads."""
        if (first := rules_as_first(self.rules)) is None:
            return _in_version_2(self)
        return code_of_bits(f"01{first[:3]}{_table_bits(self)}{first[3:]}")

    @classmethod
    def parse(cls, text: str) -> Self:
        """Ignores case, spaces, dashes and quotes. Raises DealCodeError, for a typo too."""
        body = Bits(bits_of_code(text))
        try:
            preset = body.take(3) if (version := body.take(2)) == 1 else None
            players, dealer, later = body.take(3) + 2, body.take(3), bool(body.take(1))
            seed = body.take(SEED_BITS)
            rules = read_changes(body) if preset is None else read_first(preset, body)
            if version not in (1, 2) or body.left not in "0000":
                raise IndexError
            return cls(rules, players, dealer, seed, later)
        except (IndexError, RulesError):
            raise DealCodeError(Message("bad_code.unknown")) from None


def shortest_code(code: DealCode) -> str:
    """Return the code that people pass on. Under house rules that is mostly version 2."""
    return min(str(code), _in_version_2(code), key=len)


def _in_version_2(code: DealCode) -> str:
    return code_of_bits(f"10{_table_bits(code)}{rules_as_changes(code.rules)}")


def _table_bits(code: DealCode) -> str:
    return f"{code.players - 2:03b}{code.dealer:03b}{code.later:b}{code.seed:0{SEED_BITS}b}"


@lru_cache(maxsize=8)
def code_of_bits(bits: str) -> str:
    """Spell a string of 0s and 1s, at least 50 long, in groups of four with a checksum."""
    bits += "0" * (-len(bits) % 5)
    bits += _checksum(bits)
    text = "".join(_ALPHABET[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))
    return "-".join(text[at : at + 4] for at in range(0, len(text), 4))


def bits_of_code(text: str) -> str:
    """Read what `code_of_bits` spelt, with any 0s that it added. Raises DealCodeError."""
    bits = _text_bits(text)
    if _checksum(bits[:-_CHECK_BITS]) != bits[-_CHECK_BITS:]:
        raise DealCodeError(Message("bad_code.typo"))
    return bits[:-_CHECK_BITS]


def _text_bits(text: str) -> str:
    # Chat programs turn hyphens into other dashes, and slip in invisible characters.
    kept = [c for c in text[:1000] if not c.isspace() and unicodedata.category(c) not in _FILLER]
    bare = unicodedata.normalize("NFKC", "".join(kept)).strip(_AROUND_A_CODE)
    letters = bare.upper().translate(_LOOK_ALIKES)
    if strange := [letter for letter in letters if letter not in _ALPHABET]:
        raise DealCodeError(Message("bad_code.character", character=strange[0]))
    if len(letters) < _SHORTEST:
        raise DealCodeError(Message("bad_code.short", count=_SHORTEST))
    if len(letters) > _LONGEST:
        raise DealCodeError(Message("bad_code.long"))
    return "".join(f"{_ALPHABET.index(letter):05b}" for letter in letters)


def _checksum(bits: str) -> str:
    """A CRC, so that any one wrong character, or two neighbours swapped, is always caught."""
    value = (1 << _CHECK_BITS) - 1
    for bit in bits:
        carry = (value >> (_CHECK_BITS - 1)) ^ int(bit)
        value = ((value << 1) & ((1 << _CHECK_BITS) - 1)) ^ (0x233 if carry else 0)
    return f"{value:0{_CHECK_BITS}b}"
