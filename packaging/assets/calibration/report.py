"""How far the rating can be trusted, as the Markdown tables of docs/rating-method.md."""

import itertools
import math
import random
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, median

import numpy as np

from shithead.match import EARLIEST, JudgedMove, JudgedRound, RatingHistory
from shithead.match._rating import PROVISIONAL_ROUNDS, Scale
from shithead.match._review import accuracy_of

from .fitting import FromResults, Sample, by_bot, evened_out, share_lost
from .games import PROBE

_ORDERED = ("normal", "hard", "expert", "master")
_DRAWS = 4_000


def report(
    scale: Scale, results: dict[str, FromResults], samples: Sequence[Sample]
) -> Iterator[str]:
    own, evened = by_bot(samples), evened_out(scale, samples)
    yield from _both_ratings(scale, results, by_bot(evened))
    yield from _ordering(scale, own)
    yield from _shifts(scale, evened, by_bot(evened))
    yield from _accuracy(own)


def _both_ratings(
    scale: Scale, results: dict[str, FromResults], own: dict[str, list[Sample]]
) -> Iterator[str]:
    moves = {bot: scale.rating_for(share_lost(samples)) for bot, samples in own.items()}
    yield "| Bot | From results | Rounds | From moves | Rounds judged |\n|---|---|---|---|---|"
    for bot in sorted(own, key=lambda bot: results[bot].rating):
        rating, error, rounds = results[bot]
        yield (
            f"| `{bot}` | {rating:.0f} ± {error:.0f} | {rounds} "
            f"| {moves[bot]:.0f} ± {_error(scale, own[bot]):.0f} | {len(own[bot])} |"
        )
    orders = [
        np.argsort(np.argsort(ratings))
        for ratings in (list(moves.values()), [results[bot].rating for bot in own])
    ]
    yield f"\nThe rank correlation is {np.corrcoef(orders)[0, 1]:.2f}.\n"


def _error(scale: Scale, samples: Sequence[Sample]) -> float:
    share, at_stake = share_lost(samples), sum(each.at_stake for each in samples)
    error = math.hypot(*(each.cost - share * each.at_stake for each in samples)) / at_stake
    return (scale.rating_for(share - error) - scale.rating_for(share + error)) / 2


def _ordering(scale: Scale, own: dict[str, list[Sample]]) -> Iterator[str]:
    """Ten rounds are drawn again and again from each level's, and rated as a player's are."""
    dice = random.Random(0)

    def rating_of_ten(bot: str) -> int:
        rounds = (
            JudgedRound(
                round="",
                when=EARLIEST,
                number=1,
                actions=0,
                players=each.players,
                preset=each.preset,
                cost=each.cost,
                at_stake=each.at_stake,
            )
            for each in dice.choices(own[bot], k=PROVISIONAL_ROUNDS)
        )
        return RatingHistory(rounds, scale).rating.value

    drawn = {bot: np.array([rating_of_ten(bot) for _ in range(_DRAWS)]) for bot in _ORDERED}
    yield "| Ten rounds each | In the right order |\n|---|---|"
    for weaker, stronger in itertools.combinations(_ORDERED, 2):
        yield f"| `{weaker}` and `{stronger}` | {np.mean(drawn[weaker] < drawn[stronger]):.1%} |"
    spreads = ", ".join(
        f"`{bot}` {drawn[bot].mean():.0f} ± {drawn[bot].std():.0f}" for bot in drawn
    )
    yield f"\nTen rounds give {spreads}.\n"


def _shifts(scale: Scale, samples: Sequence[Sample], own: dict[str, list[Sample]]) -> Iterator[str]:
    usual = {bot: share_lost(its) for bot, its in own.items()}

    def strong_company(each: Sample) -> bool:
        return fmean(scale.bots[bot] for bot in each.others) > median(scale.bots.values())

    def shift(group: Sequence[Sample]) -> str:
        """How far the rounds' rating is from what their own bots get in all of theirs."""
        at_stake = sum(each.at_stake for each in group)
        expected = sum(usual[each.bot] * each.at_stake for each in group) / at_stake
        excess = [each.cost - usual[each.bot] * each.at_stake for each in group]
        mean, error = sum(excess) / at_stake, math.hypot(*excess) / at_stake
        points = scale.rating_for(expected + mean) - scale.rating_for(expected)
        spread = (scale.rating_for(expected - error) - scale.rating_for(expected + error)) / 2
        return f"{points:+.0f} ± {spread:.0f} | {len(group)}"

    groupings: list[Callable[[Sample], str]] = [
        lambda each: f"{each.players} players",
        lambda each: f"`{each.preset}`",
        lambda each: "Stronger opponents" if strong_company(each) else "Weaker opponents",
        lambda each: "Good luck" if each.luck > 0 else "Bad luck",
    ]
    yield f"| Rounds with | `{PROBE}` | Rounds | All the bots | Rounds |\n|---|---|---|---|---|"
    for label_of in groupings:
        for label, rounds in itertools.groupby(sorted(samples, key=label_of), label_of):
            group = list(rounds)
            probes = [each for each in group if each.bot == PROBE]
            yield f"| {label} | {shift(probes) if probes else '| 0'} | {shift(group)} |"


def _accuracy(own: dict[str, list[Sample]]) -> Iterator[str]:
    yield "\n| Level | Median accuracy | 80% or more | Key moves | No real choice | Rounds |"
    yield "|---|---|---|---|---|---|"
    for bot in ("lowest", "easy", *_ORDERED):
        found = [
            accuracy_of(JudgedMove(0, cost, mattered, None) for cost, _, mattered in each.moves)
            for each in own[bot]
        ]
        shares = [each.share for each in found if each.mattered]
        high = fmean(share >= 0.8 for share in shares)
        yield (
            f"| `{bot}` | {median(shares):.0%} | {high:.0%} "
            f"| {fmean(each.mattered for each in found):.1f} "
            f"| {1 - len(shares) / len(found):.0%} | {len(found)} |"
        )
