"""The rating, which follows from moves and not from results. docs/rating-method.md explains it."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache
from itertools import pairwise
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from shithead._assets import asset_text
from shithead.ai import QUICK, regulars
from shithead.text import level_name, rank_name, say

RANKS = {
    "beginner": 0,
    "apprentice": 900,
    "dab_hand": 1000,
    "schemer": 1100,
    "tactician": 1200,
    "old_fox": 1300,
    "card_shark": 1400,
    "master": 1500,
}
"""Each rank with the least rating that holds it."""
TWO_TO_ONE = 200
"""A player who is this far above another is the shithead half as often when the two play alone."""
PROVISIONAL_ROUNDS = 10
CONCEDING = "conceding"
"""It stands among the ideas, for the chances that were given up by conceding."""

_HALF_LIFE = 10
"""A move's weight halves each time that this many usual rounds' worth has been at stake since."""
_NEWCOMER = "easy"
_NEWCOMERS_ROUNDS, _NEWCOMER_UNTIL = 2, 6
"""A rating starts as if from two rounds at that level, which fade away over six real ones."""
_TREND_ROUNDS = 10
_TELLING_CHANGE = 1.3

_Amount = Annotated[float, Meta(ge=0, le=1e6)]


class Scale(Struct, frozen=True):
    """What assets/ratings.toml holds."""

    bots: dict[str, int]
    """The rating of each level and regular, from their results against each other."""
    curve: list[tuple[float, int]]
    """Rising shares of what was at stake that were lost, each with its rating."""
    usual_stake: float
    """How much is at stake in an average round."""
    by_players: list[float]
    """How much more than usual a bot loses at a table of two, of three, and of any more."""
    by_preset: dict[str, float]
    """How much more than usual a bot loses under a preset, where that is far from usual."""

    def evened_out(self, cost: float, players: int, preset: str) -> float:
        """What the same play would have cost at a usual table."""
        for_size = self.by_players[min(players - 2, len(self.by_players) - 1)]
        return cost / (for_size * self.by_preset.get(preset, 1))

    def rating_for(self, share_lost: float) -> float:
        pieces = list(pairwise(self.curve))
        (left, high), (right, low) = next((p for p in pieces if share_lost <= p[1][0]), pieces[-1])
        return high + (low - high) * (share_lost - left) / (right - left)

    def share_for(self, rating: float) -> float:
        pieces = list(pairwise(self.curve))
        (left, high), (right, low) = next((p for p in pieces if rating >= p[1][1]), pieces[-1])
        return left + (right - left) * (rating - high) / (low - high)


@cache
def scale() -> Scale:
    return msgspec.convert(tomllib.loads(asset_text("ratings.toml")), Scale)


def bots_rating(bot: str) -> int:
    """A bot that this version does not know is played by Normal, and so has its rating."""
    return scale().bots.get(bot, scale().bots[QUICK])


def strength_in_words(bot: str) -> str:
    """A level's name or a regular's rank, and then the rating, such as "Normal · 1000"."""
    rating = bots_rating(bot)
    name = rank_name(rank_of(rating)) if bot in regulars() else level_name(bot)
    return say("rating.of_bot", level=name, rating=rating)


def strength_in_brief(bot: str) -> str:
    """A level's name or a regular's rating, for where there is no room for more."""
    return str(bots_rating(bot)) if bot in regulars() else level_name(bot)


def chance_against(own: float, theirs: float) -> float:
    """The chance of escaping, when two players with these ratings play alone."""
    odds_against: float = 2 ** ((theirs - own) / TWO_TO_ONE)
    return 1 / (1 + odds_against)


def rank_of(rating: int) -> str:
    return max((rank for rank in RANKS if RANKS[rank] <= max(rating, 0)), key=RANKS.__getitem__)


class JudgedRound(Struct, frozen=True, kw_only=True):
    """The coach's sums for one round's first try. The player's folder keeps these."""

    round: str
    when: Annotated[datetime, Meta(tz=True)]
    number: int
    """Within its match, from 1. It orders rounds that ended in the same second."""
    actions: int
    """The length of the first try when it was judged, counting every seat's actions."""
    players: Annotated[int, Meta(ge=2)]
    cost: _Amount
    at_stake: _Amount
    preset: str = ""
    """The id of the round's preset. It is empty for house rules."""
    by_idea: dict[str, _Amount] = {}
    """The cost, by the idea that was missed."""
    best_idea: str | None = None
    """The idea behind the move that gained most over the obvious one, if any move mattered."""

    @property
    def costliest_idea(self) -> str | None:
        return max(self.by_idea, key=self.by_idea.__getitem__, default=None)


class Rating(NamedTuple):
    value: int
    rounds: int
    """How many rounds have been rated."""

    @property
    def provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS

    @property
    def rank(self) -> str:
        return rank_of(self.value)

    @property
    def next_rank(self) -> str | None:
        return next((rank for rank, least in RANKS.items() if least > self.value), None)


class RatingChange(NamedTuple):
    """What one round did to the rating."""

    judged: JudgedRound
    after: Rating
    change: int | None
    """None for the first round that was rated."""


class Weakness(NamedTuple):
    idea: str
    """An `Idea`'s value, or CONCEDING."""
    points: int
    """How much higher the rating would be if this idea had never been missed."""
    trend: int | None
    """1 if it costs less lately, -1 if more, 0 if much the same, and None if it is too soon."""


class RatingHistory:
    """The rating after each round in which anything was at stake, oldest first."""

    def __init__(self, rounds: Iterable[JudgedRound], on: Scale | None = None) -> None:
        self._scale = on or scale()
        rated = (each for each in rounds if each.at_stake)
        self.rounds = sorted(rated, key=lambda each: (each.when, each.number))
        self.ratings: list[Rating] = []
        self._cost = self._at_stake = self._usual_rounds = 0.0
        self._by_idea: dict[str, float] = defaultdict(float)
        for each in self.rounds:
            self._take_in(each)

    @property
    def rating(self) -> Rating | None:
        return self.ratings[-1] if self.ratings else None

    def step_for(self, round_id: str) -> RatingChange | None:
        """None if that round was not rated."""
        for index, judged in enumerate(self.rounds):
            if judged.round == round_id:
                after = self.ratings[index]
                change = after.value - self.ratings[index - 1].value if index else None
                return RatingChange(judged, after, change)
        return None

    def weaknesses(self) -> list[Weakness]:
        """The ideas that hold the rating down, costliest first."""
        now = self._value(self._cost)
        found = (
            Weakness(idea, self._value(self._cost - cost) - now, self._trend(idea))
            for idea, cost in self._by_idea.items()
        )
        return sorted((each for each in found if each.points), key=lambda each: -each.points)

    def _take_in(self, judged: JudgedRound) -> None:
        usual_rounds = judged.at_stake / self._scale.usual_stake
        kept = 0.5 ** (usual_rounds / _HALF_LIFE)
        self._usual_rounds += usual_rounds
        weight = self._scale.evened_out(1, judged.players, judged.preset)
        self._cost = kept * self._cost + weight * judged.cost
        self._at_stake = kept * self._at_stake + judged.at_stake
        for idea in {*self._by_idea, *judged.by_idea}:
            self._by_idea[idea] = kept * self._by_idea[idea] + weight * judged.by_idea.get(idea, 0)
        self.ratings.append(Rating(self._value(self._cost), len(self.ratings) + 1))

    def _value(self, cost: float) -> int:
        on = self._scale
        assumed = _NEWCOMERS_ROUNDS * max(0, 1 - self._usual_rounds / _NEWCOMER_UNTIL)
        assumed *= on.usual_stake
        lost = cost + assumed * on.share_for(on.bots[_NEWCOMER])
        return max(0, round(on.rating_for(lost / (self._at_stake + assumed))))

    def _trend(self, idea: str) -> int | None:
        count = min(_TREND_ROUNDS, len(self.rounds) // 2)
        if 2 * count < PROVISIONAL_ROUNDS:
            return None
        before = _share_lost(idea, self.rounds[-2 * count : -count])
        lately = _share_lost(idea, self.rounds[-count:])
        if before > _TELLING_CHANGE * lately:
            return 1
        return -1 if lately > _TELLING_CHANGE * before else 0


def _share_lost(idea: str, rounds: Sequence[JudgedRound]) -> float:
    return sum(each.by_idea.get(idea, 0) for each in rounds) / sum(each.at_stake for each in rounds)
