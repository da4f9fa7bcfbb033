"""The bots' only way into the engine. Nothing here leads to a State or a Deal. Not public."""

from ._actions import Action, Blind, Chance, Concede, PickUp, Play, Ready, Stack, Swap
from ._cards import Card, Cards, Rank
from ._pile import demand, fitting_ranks, is_a_range
from ._powers import Traits
from ._random import Dice
from ._rules import Rules, traits_of
from ._table import Phase
from ._view import View, cards_left, choices_of, is_legal, preview, unseen_cards
