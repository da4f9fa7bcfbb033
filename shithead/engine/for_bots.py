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
from ._cards import Card, Cards, Rank
from ._options import AfterPickUp, Snapping, StartCard, Starter
from ._pile import as_named, called_lower, demand, fitting_ranks, is_a_range, rank_to_beat, run_of
from ._powers import Traits, mirroring
from ._preview import Preview, laying
from ._random import Dice
from ._rules import Rules, burn_count_of, may_follow_call, traits_of
from ._table import Declaration, Marks, Phase, marking, others_in_order
from ._view import View, cards_left, choices_of, fitting_now, is_legal, preview, unseen_cards
