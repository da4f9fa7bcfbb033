"""The rules of Shithead as pure functions: actions in, events out. Standard library only."""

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
from ._cards import JOKER, ONE_DECK, Card, Cards, Rank, Suit, sets_in
from ._deal import Deal
from ._deal_code import (
    SEED_BITS,
    DealCode,
    DealCodeError,
    bits_of_code,
    code_of_bits,
    shortest_code,
)
from ._decide import Step, legal_in, may_act, must_act, step
from ._events import (
    Added,
    Aimed,
    Asked,
    BlindFailed,
    BlindPlayed,
    Burned,
    Called,
    ChanceTurned,
    Drew,
    Ending,
    Event,
    FaceUpToHand,
    FinishFailed,
    Named,
    PickedUp,
    Played,
    Readied,
    Repeated,
    Reversed,
    RoundEnded,
    Skipped,
    Snapped,
    Stacked,
    Started,
    Swapped,
    TookFaceUp,
    TurnedUp,
    TurnPassed,
    Vanished,
    WentOut,
    redact,
)
from ._evolve import evolve
from ._notation import NotationError, format_action, parse_action, parse_card, parse_rank
from ._observe import first_view, observe
from ._options import AfterPickUp, Option, Snapping, StartCard, Starter
from ._pile import (
    as_named,
    called_lower,
    demand,
    equal_on_top,
    index_to_beat,
    is_a_range,
    run_of,
    top_rank,
    traits_on_top,
)
from ._powers import PileEffect, Plays, Power, TurnEffect, effects_of
from ._presets import PRESETS
from ._random import Dice
from ._refusal import Refusal
from ._rule_bits import rules_as_first
from ._rules import MAX_PLAYERS, MIN_PLAYERS, OPTIONS, POWER_OPTIONS, Rules, RulesError
from ._state import Seat, State, start
from ._table import STALEMATE_ACTIONS, STALEMATE_REPEATS, Declaration, Phase, put
from ._view import SeatView, View

__all__ = ["PRESETS", "Refusal", "format_action", "parse_action"]
