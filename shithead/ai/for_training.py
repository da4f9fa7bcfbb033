"""What the trainer needs to know of the network. Not public."""

from ._inputs import HEAPS, NUMBERS, POSITION, RANK_INPUTS, rank_inputs, rule_inputs
from ._network import LAYERS, SIGNAL_UNIT, WEIGHT_UNIT, WEIGHT_ZERO, WEIGHTS
from ._packing import LANES, Packing
