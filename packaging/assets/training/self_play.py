"""Rounds in the bots' own model, with the network in every seat. They run side by side."""

from random import Random
from typing import NamedTuple

import numpy as np

from shithead.ai.for_training import (
    Packing,
)
from shithead.engine import PRESETS, Rules

from .network import Network, Tables, as_array
from .rounds import dealt, play
from .tables import table

_ROUNDS_A_TABLE = 2
_PRESETS = {rules: Packing(rules) for rules in PRESETS.values()}


class Batch(NamedTuple):
    rounds: int
    tables: Tables
    positions: np.ndarray
    table_of: np.ndarray
    targets: np.ndarray


def play_rounds(
    network: Network, rounds: int, seed: tuple[int, ...], kept_out: list[Rules]
) -> Batch:
    random = Random(str(seed))
    seated = [table(random, kept_out) for _ in range(0, rounds, _ROUNDS_A_TABLE)]
    distinct = {rules: _PRESETS.get(rules) or Packing(rules) for rules in dict(seated)}
    tables, numbers = (
        Tables.of(list(distinct.values())),
        dict(zip(distinct, range(rounds), strict=False)),
    )
    playing = []
    for rules, players in (seated * _ROUNDS_A_TABLE)[:rounds]:
        game = play(dealt(distinct[rules], players, random), random)
        playing.append((game, numbers[rules], next(game)))
    lessons = []
    while playing:
        asked = as_array([each for _, _, positions in playing for each in positions])
        sizes = [len(positions) for _, _, positions in playing]
        table_of = np.repeat([number for _, number, _ in playing], sizes)
        chances = network.chances(asked, table_of, tables).tolist()
        going_on, at = [], 0
        for game, number, positions in playing:
            try:
                going_on.append((game, number, game.send(chances[at : at + len(positions)])))
            except StopIteration as end:
                lessons += [(each, number, target) for each, target in end.value]
            at += len(positions)
        playing = going_on
    positions, table_of, targets = zip(*lessons, strict=True)
    return Batch(rounds, tables, as_array(positions), np.array(table_of), np.float32(targets))
