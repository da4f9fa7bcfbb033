"""The bots' only way into the engine. Nothing here leads to a State or a Deal. Not public."""

from ._actions import (
    Action,
    Add,
    Aim,
    Blind,
    Call,
    Chance,
    Concede,
    Name,
    PickUp,
    Play,
    Ready,
    Snap,
    Stack,
    Swap,
)
from ._cards import Card, Cards, Rank, set_of, sets_in
from ._options import AfterPickUp, Snapping, StartCard, Starter
from ._pile import as_named, demand, fitting_beneath, fitting_ranks, is_a_range, rank_to_beat
from ._powers import Traits, mirroring
from ._preview import Preview, laying
from ._random import Dice
from ._rules import Rules
from ._table import (
    STALEMATE_ACTIONS,
    STALEMATE_REPEATS,
    Declaration,
    Phase,
    PileMarks,
    marking,
    others_in_order,
)
from ._view import View
