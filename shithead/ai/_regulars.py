"""The regulars: opponents with a strength and a style each. They never play at random."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from shithead._assets import asset_text
from shithead.engine.for_bots import Action, Dice, Phase, Play, Ready, View

from ._analysis import Stop, analyse, choice_of, normals_move
from ._habits import best_cards_up, going_in_circles
from ._lowest import spending_order
from ._network import CERTAIN
from ._styles import showing

# What rote takes a move to cost, in points.
_A_RANK_HIGHER, _A_CARD_KEPT_BACK, _NOT_PLAYING = 4, 2, 30
_SETTING_UP_BADLY = 10
_SWAP_NOT_WORTH_IT = 6
"""A regular who plays wholly by rote skips a swap that gains no more ranks than this."""


@dataclass(frozen=True)
class Regular:
    level: str
    """The level that they are nearest to."""
    effort: int = 0
    rote: float = 0.0
    """How far they go by "lowest first, and all of it", and not by the position."""
    looks: bool = True
    """Whether they heed the others' face-up cards, and those that they saw picked up."""
    leans: Mapping[str, float] = field(default_factory=dict)
    """The points of safety that they will give up for each trait."""

    def __call__(self, view: View, dice: Dice, stop: Stop) -> Action:
        move = self._set_up(view) if view.phase is Phase.SETUP else self._play(view, stop)
        assert move is not None
        return move

    def _set_up(self, view: View) -> Action | None:
        """Stacking draws cards, so the daily deal's regulars must set up alike in every release."""
        if self.effort and not self.rote:
            return analyse(view, self.effort).best
        margin = round(self.rote * _SWAP_NOT_WORTH_IT)
        costs = {Ready(view.seat): _SETTING_UP_BADLY, best_cards_up(view, margin=margin): 0}
        return min(costs, key=lambda step: costs[step] - self._liking(view, step))

    def _play(self, view: View, stop: Stop) -> Action | None:
        # A habit kept up in a loop would keep the loop up too.
        if going_in_circles(view) and not self.effort:
            return normals_move(view)
        seen = view if self.looks else _not_looking(view)
        analysis, scores = analyse(seen, self.effort, stop), {}
        if analysis.escapes:
            return analysis.best
        for move, chance in analysis.chances.items():
            points = (1 - self.rote) * 100 * chance + self.rote * _by_rote(view, move)
            scores[move] = round((points - self._liking(seen, move)) * CERTAIN / 100)
        return choice_of(seen, scores)

    def _liking(self, view: View, move: Action | None) -> float:
        return sum([by * showing(trait, view, move) for trait, by in self.leans.items()])


@cache
def regulars() -> dict[str, Regular]:
    """The regulars, by id."""
    rows = tomllib.loads(asset_text("regulars.toml"))
    return {name: Regular(**row) for name, row in rows.items()}


def _by_rote(view: View, move: Action | None) -> int:
    if not isinstance(move, Play):
        return _NOT_PLAYING * bool(view.playable)
    order, rank = spending_order(view.rules), move.cards[0].rank
    lower = {card.rank for card in view.playable if order[card.rank] < order[rank]}
    kept = sum(card.rank is rank for card in view.playable) - len(move.cards)
    return _A_RANK_HIGHER * len(lower) + _A_CARD_KEPT_BACK * kept


def _not_looking(view: View) -> View:
    """The view as if the others held all their cards in their hands, unseen."""
    seats = list(view.seats)
    for seat, player in enumerate(view.seats):
        if seat != view.seat:
            held, no_face_up = player.card_count - sum(player.down), ((),) * len(player.up)
            seats[seat] = player._replace(known=(), unknown=held, up=no_face_up, ruled_out=())
    return view._replace(seats=tuple(seats))
