"""Turns the bots' rounds into the scale that assets/ratings.toml holds."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from shithead.ai import QUICK
from shithead.engine import PRESETS
from shithead.match._rating import TWO_TO_ONE, Scale

from .games import BOTS, Played

_NORMALS_RATING = 1000
_HALF_A_RANK = 50
_POINTS_A_LOGIT = TWO_TO_ONE / math.log(2)


class Sample(NamedTuple):
    """One bot's part in one judged round."""

    bot: str
    others: tuple[str, ...]
    preset: str
    luck: float
    cost: float
    at_stake: float
    moves: list[tuple[float, float, bool]]

    @property
    def players(self) -> int:
        return len(self.others) + 1


class FromResults(NamedTuple):
    rating: float
    error: float
    """The standard error, against the mean of all the bots."""
    rounds: int


def samples_of(rounds: Iterable[Played]) -> list[Sample]:
    found = []
    for each in rounds:
        bots = each.game.bots
        for seat, part in enumerate(each.seats):
            cost, at_stake = (sum(move[n] for move in part.moves) for n in (0, 1))
            others = bots[:seat] + bots[seat + 1 :]
            if at_stake:
                found.append(
                    Sample(
                        bots[seat], others, each.game.preset, part.luck, cost, at_stake, part.moves
                    )
                )
    return found


def from_results(rounds: Sequence[Played]) -> dict[str, FromResults]:
    """The likeliest ratings, if a seat's odds of losing halve with every TWO_TO_ONE points."""
    seated, lost = np.zeros((2, len(rounds), len(BOTS)))
    for row, each in enumerate(rounds):
        np.add.at(seated[row], [BOTS.index(bot) for bot in each.game.bots], 1)
        lost[row, BOTS.index(each.game.bots[each.shithead])] = 1
    strength = np.zeros(len(BOTS))
    for _ in range(20):  # Newton's method settles in far fewer steps.
        odds = seated * np.exp(-strength)
        chances = odds / odds.sum(axis=1, keepdims=True)
        covariance = np.linalg.pinv(np.diag(chances.sum(axis=0)) - chances.T @ chances, 1e-9)
        strength += covariance @ (chances - lost).sum(axis=0)
    ratings = _NORMALS_RATING + _POINTS_A_LOGIT * (strength - strength[BOTS.index(QUICK)])
    errors, counts = _POINTS_A_LOGIT * np.sqrt(np.diag(covariance)), (seated > 0).sum(axis=0)
    return {bot: FromResults(ratings[n], errors[n], counts[n]) for n, bot in enumerate(BOTS)}


def share_lost(samples: Sequence[Sample]) -> float:
    return sum(each.cost for each in samples) / sum(each.at_stake for each in samples)


def by_bot(samples: Iterable[Sample]) -> dict[str, list[Sample]]:
    grouped = defaultdict(list)
    for each in samples:
        grouped[each.bot].append(each)
    return {bot: grouped[bot] for bot in BOTS}


def evened_out(scale: Scale, samples: Iterable[Sample]) -> list[Sample]:
    return [e._replace(cost=scale.evened_out(e.cost, e.players, e.preset)) for e in samples]


def _against_usual(group: Sequence[Sample], samples: Sequence[Sample]) -> float:
    """What was lost in a group of rounds, over what the same bots lose in all the samples."""
    usual = {bot: share_lost(own) for bot, own in by_bot(samples).items()}
    expected = sum(usual[each.bot] * each.at_stake for each in group)
    return round(sum(each.cost for each in group) / expected, 2)


def _line(results: dict[str, FromResults], samples: Sequence[Sample]) -> tuple[float, float]:
    """The slope and the top of the line through every bot's share lost and rating from results."""
    shares = [share_lost(own) for own in by_bot(samples).values()]
    return tuple(np.polyfit(shares, [results[bot].rating for bot in BOTS], 1))


def fitted_scale(results: dict[str, FromResults], samples: Sequence[Sample]) -> Scale:
    """Corrects for the table's size, and for any preset that shifts ratings by half a rank."""
    sizes = ([each for each in samples if min(each.players, 4) == size] for size in (2, 3, 4))
    by_players = [_against_usual(group, samples) for group in sizes]
    evened = evened_out(Scale({}, [], 0, by_players, {}), samples)
    slope, by_preset = _line(results, evened)[0], {}
    for preset in PRESETS:
        group = [each for each in evened if each.preset == preset]
        factor = _against_usual(group, evened)
        if abs(slope * share_lost(group) * (1 - 1 / factor)) > _HALF_A_RANK:
            by_preset[preset] = factor
    slope, top = _line(results, evened_out(Scale({}, [], 0, by_players, by_preset), samples))
    return Scale(
        bots={bot: int(round(results[bot].rating, -1)) for bot in BOTS},
        curve=[(0.0, round(top)), (1.0, round(top + slope))],
        usual_stake=round(fmean(each.at_stake for each in samples), 3),
        by_players=by_players,
        by_preset=by_preset,
    )
