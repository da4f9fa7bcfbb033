"""Playing cards from the keyboard."""

import pygame

from shithead._wording import say
from shithead.engine import Phase, Rank
from shithead.engine._words import rank_name

from .._input import Key
from .handling import Handling, rank_of
from .layout import Area
from .sprite import Sprite

_RANK_KEYS = {rank.code.lower(): rank for rank in Rank} | {
    "0": Rank.TEN,
    "1": Rank.TEN,
    "x": Rank.JOKER,
}


class Keyboard:
    def __init__(self, handling: Handling) -> None:
        self._handling = handling
        self._cursor: Sprite | None = None
        self.in_use = False

    @property
    def cursor(self) -> Sprite | None:
        """When its card has gone, it moves to the lowest one that can be played."""
        if not self.in_use or not (reach := self._handling.in_reach()):
            return None
        if self._cursor not in reach:
            playable = self._handling.view.playable
            self._cursor = next((s for s in reach if s.spot.card in playable), reach[0])
        return self._cursor

    def forget_place(self) -> None:
        self._cursor = None

    def press(self, event: Key) -> bool:
        """Returns whether the key was one for the cards."""
        sideways = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(event.code, 0)
        upright = event.code in (pygame.K_UP, pygame.K_DOWN)
        rank = _RANK_KEYS.get(event.char)
        if not (sideways or upright or rank or event.code == pygame.K_SPACE):
            return False
        self._handling.stage.hurry()
        was_in_use, self.in_use = self.in_use, True
        if (cursor := self.cursor) is None or (event.repeat and not sideways):
            return True
        if rank:
            self._choose_rank(rank)
        elif sideways:
            self._step(cursor, sideways if was_in_use else 0)
        elif upright:
            self._up_or_down(cursor, event.code == pygame.K_UP)
        elif was_in_use:
            self._handling.tap(cursor)
        return True

    def _row(self, area: Area) -> list[Sprite]:
        return [sprite for sprite in self._handling.in_reach() if sprite.spot.zone.area is area]

    def _step(self, cursor: Sprite, by: int) -> None:
        row = self._row(cursor.spot.zone.area)
        self._cursor = row[(row.index(cursor) + by) % len(row)]

    def _up_or_down(self, cursor: Sprite, up: bool) -> None:
        if self._handling.view.phase is Phase.SETUP:
            row = self._row(Area.UP if up else Area.HAND)
            self._cursor = min(row, key=lambda sprite: abs(sprite.pose.x - cursor.pose.x))
        elif rank_of(cursor) is not None:
            self._handling.select(self._handling.whole_rank(cursor) if up else [])

    def _choose_rank(self, rank: Rank) -> None:
        handling = self._handling
        found = [sprite for sprite in handling.in_reach() if rank_of(sprite) is rank]
        if not found:
            handling.explain(say("refusal.no_such_rank", rank=rank_name(rank)))
        elif handling.view.phase is Phase.SETUP or handling.choosing_face_up:
            self._cursor = next((s for s in found if s not in handling.selected), found[0])
            handling.tap(self._cursor)
        else:
            self._cursor = found[-1]
            handling.select_one_fewer(found[-1])
