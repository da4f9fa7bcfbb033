"""The rules of Shithead as pure functions: actions in, events out. Standard library only."""

from ._actions import Action, Blind, Chance, Concede, PickUp, Play, Ready, Stack, Swap
from ._cards import Card, Cards, Rank, Suit
from ._choices import Refusal
from ._deal import Deal
from ._deal_code import DealCode, DealCodeError
from ._decide import Step, decide, step
from ._events import (
    BlindFailed,
    BlindPlayed,
    Burned,
    ChanceTurned,
    Drew,
    Ending,
    Event,
    FinishFailed,
    PickedUp,
    Played,
    Readied,
    Repeated,
    Reversed,
    RoundEnded,
    Skipped,
    Stacked,
    Started,
    Swapped,
    TookFaceUp,
    TurnPassed,
    WentOut,
    redact,
)
from ._evolve import evolve
from ._notation import NotationError, format_action, parse_action, parse_card
from ._observe import first_view, observe
from ._pile import equal_on_top, fitting_ranks, rank_to_beat
from ._powers import PileEffect, Plays, Power, TurnEffect
from ._presets import PRESETS
from ._rules import Rules, RulesError, Starter
from ._state import Seat, State, start
from ._table import Phase
from ._view import SeatView, View

__all__ = [
    "PRESETS",
    "Action",
    "Blind",
    "BlindFailed",
    "BlindPlayed",
    "Burned",
    "Card",
    "Cards",
    "Chance",
    "ChanceTurned",
    "Concede",
    "Deal",
    "DealCode",
    "DealCodeError",
    "Drew",
    "Ending",
    "Event",
    "FinishFailed",
    "NotationError",
    "Phase",
    "PickUp",
    "PickedUp",
    "PileEffect",
    "Play",
    "Played",
    "Plays",
    "Power",
    "Rank",
    "Readied",
    "Ready",
    "Refusal",
    "Repeated",
    "Reversed",
    "RoundEnded",
    "Rules",
    "RulesError",
    "Seat",
    "SeatView",
    "Skipped",
    "Stack",
    "Stacked",
    "Started",
    "Starter",
    "State",
    "Step",
    "Suit",
    "Swap",
    "Swapped",
    "TookFaceUp",
    "TurnEffect",
    "TurnPassed",
    "View",
    "WentOut",
    "decide",
    "equal_on_top",
    "evolve",
    "first_view",
    "fitting_ranks",
    "format_action",
    "observe",
    "parse_action",
    "parse_card",
    "rank_to_beat",
    "redact",
    "start",
    "step",
]
