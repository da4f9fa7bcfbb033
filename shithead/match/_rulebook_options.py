"""Every house-rule option, for the editor and for house-rule files alike."""

from enum import Enum
from typing import Any, NamedTuple

from shithead._wording import say
from shithead.engine import PileEffect, Plays, Starter, TurnEffect
from shithead.engine._rules import MAX_PLAYERS, MIN_PLAYERS


class Option(NamedTuple):
    field: str
    values: tuple[Any, ...] = (False, True)

    @property
    def label(self) -> str:
        return say(f"option.{self.field}").splitlines()[0]

    @property
    def explanation(self) -> str:
        return say(f"option.{self.field}").splitlines()[1]

    @property
    def choices(self) -> tuple[tuple[Any, str], ...]:
        """Each value, with its short label."""
        return tuple((value, _label(value)) for value in self.values)


def _label(value: object) -> str:
    if type(value) is int:
        return str(value)
    return say(f"choice.{value.value if isinstance(value, Enum) else str(value).lower()}")


OPTIONS = (
    Option("two_decks_from", (*range(MIN_PLAYERS, MAX_PLAYERS + 1), None)),
    Option("jokers", (0, 1, 2)),
    Option("hand_size", (3, 4, 5)),
    Option("table_slots", (3, 4)),
    Option("swapping"),
    Option("stack_doubles"),
    Option("starter", tuple(Starter)),
    Option("shithead_starts"),
    Option("open_with_lowest"),
    Option("chance_card"),
    Option("pick_up_by_choice"),
    Option("face_up_sets"),
    Option("pick_up_takes_face_up"),
    Option("failed_blind_private"),
    Option("four_burns"),
    Option("four_through_transparent"),
    Option("first_out_wins"),
)
"""The fields of Rules, other than `name`, `powers` and `forbidden_finish`."""

POWER_OPTIONS = (
    Option("plays", tuple(Plays)),
    Option("pile", tuple(PileEffect)),
    Option("turn", tuple(TurnEffect)),
)
"""The fields of a Power, other than `rank`."""
