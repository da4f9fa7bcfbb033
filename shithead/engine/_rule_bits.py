"""Rules as the bits of a deal code.

Version 1 has a fixed field for each option of the first release, and its tables are frozen.
Version 2 lists the changes from a preset, in numbers of any size, so it can say any later option.
"""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from ._cards import Rank
from ._options import Option, Starter
from ._powers import PileEffect, Plays, Power, TurnEffect
from ._presets import PRESETS
from ._rules import OPTIONS, POWER_OPTIONS, Rules

_PRESETS = tuple(PRESETS.values())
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


_FIRST_PRESETS = 6

_RANKS = tuple(Rank)
_FINISH = Option("forbidden_finish", "cards", _SWITCH)
_JOKER_NAME = Option("joker_names", "cards", _SWITCH)
_FOLLOWS = Option("follows", "cards", ())
"""Its number is 0 for no row, or else one more than the row, which has a bit for each rank."""
_RANK_OPTIONS = (_FINISH, _JOKER_NAME, _FOLLOWS, *POWER_OPTIONS)
_Settings = dict[tuple[Rank | None, Option], Any]


class Bits:
    """Reads numbers off the front. Raises IndexError on running out."""

    def __init__(self, bits: str) -> None:
        self.left = bits

    def take(self, width: int) -> int:
        if len(self.left) < width:
            raise IndexError
        head, self.left = self.left[:width], self.left[width:]
        return int(head, 2)

    def number(self, usual: int) -> int:
        """Reads what `_number` wrote."""
        zeros = len(self.left) - len(self.left.lstrip("0"))
        return self.take(2 * zeros + usual + 1) - (1 << usual)

    def fields(self, table: dict[str, tuple[object, ...]]) -> dict[str, Any]:
        return {name: values[self.take(_width(values))] for name, values in table.items()}


@lru_cache(maxsize=8)
def rules_as_first(rules: Rules) -> str | None:
    """Version 1: three bits for the preset, then any house rules. None if it cannot say them."""
    if rules in _PRESETS[:_FIRST_PRESETS]:
        return f"{_PRESETS.index(rules):03b}"
    try:
        bits = _field_bits(rules, _OPTIONS)
        for rank in Rank:
            power = rules.power(rank)
            bits += f"{rank in rules.forbidden_finish:b}{power.special:b}"
            bits += _field_bits(power, _POWER) * power.special
        # Reading it back is what shows that a later option has been left out.
        return (
            f"{_HOUSE_RULES:03b}{bits}" if read_first(_HOUSE_RULES, Bits(bits)) == rules else None
        )
    except ValueError:
        return None


def read_first(preset: int, bits: Bits) -> Rules:
    if preset != _HOUSE_RULES:
        return _PRESETS[:_FIRST_PRESETS][preset]
    options, forbidden, powers = bits.fields(_OPTIONS), set(), []
    for rank in Rank:
        if bits.take(1):
            forbidden.add(rank)
        if bits.take(1):
            powers.append(Power(rank, **bits.fields(_POWER)))
    return Rules(**options, forbidden_finish=frozenset(forbidden), powers=tuple(powers))


@lru_cache(maxsize=8)
def rules_as_changes(rules: Rules) -> str:
    """Write the rules for a version 2 code, as changes to the preset that makes it shortest."""
    wanted, codes = _settings(rules), []
    for number, preset in enumerate(_PRESETS):
        changes = [key for key, value in _settings(preset).items() if wanted[key] != value]
        bits = _number(number, 3) + _number(len(changes), 2)
        for rank, option in changes:
            if rank is None:
                bits += f"0{_number(OPTIONS.index(option), 4)}"
            else:
                bits += f"1{_RANKS.index(rank):04b}{_number(_RANK_OPTIONS.index(option), 2)}"
            value = wanted[rank, option]
            bits += (
                _number(value, 14) if option is _FOLLOWS else _number(option.values.index(value), 1)
            )
        codes.append(bits)
    return min(codes, key=len)


def read_changes(bits: Bits) -> Rules:
    preset = _PRESETS[bits.number(3)]
    settings, changed = _settings(preset), bits.number(2)
    for _ in range(changed):
        rank = _RANKS[bits.take(4)] if bits.take(1) else None
        option = OPTIONS[bits.number(4)] if rank is None else _RANK_OPTIONS[bits.number(2)]
        settings[rank, option] = (
            bits.number(14) if option is _FOLLOWS else option.values[bits.number(1)]
        )
    powers = (Power(r, **{o.field: settings[r, o] for o in POWER_OPTIONS}) for r in Rank)
    return replace(
        Rules() if changed else preset,
        **{option.field: settings[None, option] for option in OPTIONS},
        forbidden_finish=frozenset(rank for rank in Rank if settings[rank, _FINISH]),
        joker_names=frozenset(rank for rank in Rank if settings[rank, _JOKER_NAME]),
        follows={
            top: [rank for n, rank in enumerate(Rank) if (row - 1) >> n & 1]
            for top in Rank
            if (row := settings[top, _FOLLOWS])
        },
        powers=tuple(powers),
    )


def _settings(rules: Rules) -> _Settings:
    settings: _Settings = {(None, option): getattr(rules, option.field) for option in OPTIONS}
    for rank in Rank:
        settings[rank, _FINISH] = rank in rules.forbidden_finish
        settings[rank, _JOKER_NAME] = rank in rules.joker_names
        row = dict(rules.follows).get(rank)
        settings[rank, _FOLLOWS] = 0 if row is None else 1 + sum(1 << _RANKS.index(r) for r in row)
        settings |= {(rank, o): getattr(rules.power(rank), o.field) for o in POWER_OPTIONS}
    return settings


def _number(value: int, usual: int) -> str:
    """Exp-Golomb: a number that fits in `usual` bits takes one more, and there is no largest."""
    digits = f"{value + (1 << usual):b}"
    return "0" * (len(digits) - usual - 1) + digits


def _width(values: tuple[object, ...]) -> int:
    return (len(values) - 1).bit_length()


def _field_bits(owner: object, table: dict[str, tuple[object, ...]]) -> str:
    return "".join(
        f"{values.index(getattr(owner, name)):0{_width(values)}b}" for name, values in table.items()
    )
