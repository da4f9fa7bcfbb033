"""A deal as a dozen characters that can be read over the phone. docs/file-format.md has the layout.

Every table in this module is version 1 of that format, and is frozen: even an added option or value
would move the bits of old codes. Rules that use one need a new version, beside this one. If a
preset is ever altered, its old value must stay in `_PRESETS`.
"""

import unicodedata
from dataclasses import dataclass
from typing import Any, Self

from shithead._wording import say

from ._cards import Rank
from ._deal import Deal, check_seats
from ._notation import quoted
from ._presets import BACKPACKER, CLASSIC, LUNCH_BREAK, PALACE, PUB, VANDTIA
from ._rules import PileEffect, Plays, Power, Rules, RulesError, Starter, TurnEffect

SEED_BITS = 38

_VERSION = 1
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011", "\N{MINUS SIGN}")
_FILLER = ("Pd", "Cf")
_CHECK_BITS = 10
_SHORTEST, _LONGEST = 12, 64
_PRESETS = (BACKPACKER, LUNCH_BREAK, CLASSIC, PUB, PALACE, VANDTIA)
_HOUSE_RULES = 7
_SWITCH = (False, True)
_OPTIONS: dict[str, tuple[object, ...]] = {
    "two_decks_from": (None, 2, 3, 4, 5, 6, 7, 8),
    "jokers": (0, 1, 2),
    "hand_size": (3, 4, 5),
    "table_slots": (3, 4),
    "swapping": _SWITCH,
    "stack_doubles": _SWITCH,
    "starter": (Starter.LOWEST_CARD, Starter.DEALERS_LEFT, Starter.FIRST_THREE),
    "shithead_starts": _SWITCH,
    "open_with_lowest": _SWITCH,
    "chance_card": _SWITCH,
    "pick_up_by_choice": _SWITCH,
    "face_up_sets": _SWITCH,
    "pick_up_takes_face_up": _SWITCH,
    "failed_blind_private": _SWITCH,
    "four_burns": _SWITCH,
    "four_through_transparent": _SWITCH,
    "first_out_wins": _SWITCH,
}
_POWER: dict[str, tuple[object, ...]] = {
    "plays": (Plays.IN_ORDER, Plays.ON_ANYTHING, Plays.NOT_ON_LOWER),
    "pile": tuple(map(PileEffect, ("nothing", "reset", "burn", "lower", "transparent", "bastard"))),
    "turn": tuple(map(TurnEffect, ("nothing", "reverse", "skip", "again"))),
}


class DealCodeError(ValueError):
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
        preset = _PRESETS.index(self.rules) if self.rules in _PRESETS else _HOUSE_RULES
        bits = f"{_VERSION:02b}{preset:03b}{self.players - 2:03b}{self.dealer:03b}{self.later:b}"
        bits += f"{self.seed:0{SEED_BITS}b}"
        if preset == _HOUSE_RULES:
            bits += _rules_bits(self.rules)
        bits += "0" * (-len(bits) % 5)
        bits += _checksum(bits)
        text = "".join(_ALPHABET[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))
        return "-".join(text[at : at + 4] for at in range(0, len(text), 4))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Ignores case, spaces and dashes. Raises DealCodeError, for a typo too."""
        bits = _text_bits(text)
        if _checksum(bits[:-_CHECK_BITS]) != bits[-_CHECK_BITS:]:
            raise DealCodeError(say("bad_code.typo"))
        reader = _Reader(bits[:-_CHECK_BITS])
        try:
            if reader.number(2) != _VERSION:
                raise IndexError
            preset, players, dealer = reader.number(3), reader.number(3) + 2, reader.number(3)
            later, seed = bool(reader.number(1)), reader.number(SEED_BITS)
            rules = _read_rules(reader) if preset == _HOUSE_RULES else _PRESETS[preset]
            code = cls(rules, players, dealer, seed, later)
            if _text_bits(str(code)) != bits:
                raise IndexError
        except (IndexError, RulesError):
            raise DealCodeError(say("bad_code.unknown")) from None
        return code


class _Reader:
    def __init__(self, bits: str) -> None:
        self._bits = bits

    def number(self, width: int) -> int:
        if len(self._bits) < width:
            raise IndexError
        head, self._bits = self._bits[:width], self._bits[width:]
        return int(head, 2)

    def fields(self, table: dict[str, tuple[object, ...]]) -> dict[str, Any]:
        return {name: values[self.number(_width(values))] for name, values in table.items()}


def _width(values: tuple[object, ...]) -> int:
    return (len(values) - 1).bit_length()


def _field_bits(owner: object, table: dict[str, tuple[object, ...]]) -> str:
    return "".join(
        f"{values.index(getattr(owner, name)):0{_width(values)}b}" for name, values in table.items()
    )


def _rules_bits(rules: Rules) -> str:
    bits = _field_bits(rules, _OPTIONS)
    for rank in Rank:
        power = rules.power(rank)
        bits += f"{rank in rules.forbidden_finish:b}{power.special:b}"
        if power.special:
            bits += _field_bits(power, _POWER)
    return bits


def _read_rules(reader: _Reader) -> Rules:
    options = reader.fields(_OPTIONS)
    forbidden, powers = set(), []
    for rank in Rank:
        if reader.number(1):
            forbidden.add(rank)
        if reader.number(1):
            powers.append(Power(rank, **reader.fields(_POWER)))
    return Rules(**options, forbidden_finish=frozenset(forbidden), powers=tuple(powers))


def _text_bits(text: str) -> str:
    # Chat programs turn hyphens into other dashes, and slip in invisible characters.
    kept = [c for c in text[:1000] if not c.isspace() and unicodedata.category(c) not in _FILLER]
    letters = unicodedata.normalize("NFKC", "".join(kept)).upper().translate(_LOOK_ALIKES)
    if strange := [letter for letter in letters if letter not in _ALPHABET]:
        raise DealCodeError(say("bad_code.character", character=quoted(strange[0])))
    if len(letters) < _SHORTEST:
        raise DealCodeError(say("bad_code.short", count=_SHORTEST))
    if len(letters) > _LONGEST:
        raise DealCodeError(say("bad_code.long"))
    return "".join(f"{_ALPHABET.index(letter):05b}" for letter in letters)


def _checksum(bits: str) -> str:
    """A CRC, so that any one wrong character, or two neighbours swapped, is always caught."""
    value = (1 << _CHECK_BITS) - 1
    for bit in bits:
        carry = (value >> (_CHECK_BITS - 1)) ^ int(bit)
        value = ((value << 1) & ((1 << _CHECK_BITS) - 1)) ^ (0x233 if carry else 0)
    return f"{value:0{_CHECK_BITS}b}"
