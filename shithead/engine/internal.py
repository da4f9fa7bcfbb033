"""What the rest of the game needs of the engine, beyond its public names. Not public."""

from ._cards import JOKER, ONE_DECK
from ._deal_code import SEED_BITS, shortest_code
from ._decide import legal_in, may_act, must_act
from ._notation import parse_rank
from ._options import Option
from ._pile import (
    as_named,
    called_lower,
    demand,
    is_a_range,
    place_to_beat,
    top_rank,
    traits_on_top,
)
from ._powers import effects_of
from ._random import Dice
from ._rule_bits import rules_as_first
from ._rules import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    OPTIONS,
    POWER_OPTIONS,
    burn_count_of,
    follows_of,
    traits_of,
)
from ._table import STALEMATE_ACTIONS, STALEMATE_REPEATS, put
from ._view import choices_of, fitting_now, is_legal, preview, refusal, unseen_cards
