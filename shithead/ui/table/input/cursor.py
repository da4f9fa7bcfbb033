"""Playing cards with no pointer: a cursor that commands move along them."""

from shithead.engine import Phase, Rank
from shithead.text import say

from ...toolkit import Commands
from ..display import Area, Sprite
from .selection import Selection, rank_of


class Cursor:
    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._cursor: Sprite | None = None
        self.in_use = False
        self.placed = False
        """Whether the player has put it on its card. If not, it went there by itself."""

    @property
    def card(self) -> Sprite | None:
        """The card under the cursor. When that has gone, it is the lowest that can be played."""
        if not self.in_use or not (reach := self._selection.in_reach()):
            return None
        if self._cursor not in reach:
            self.placed = False
            playable = self._selection.view.playable
            own = (s for s in reach if s not in self._selection.joining())
            self._cursor = next((s for s in own if s.spot.card in playable), reach[0])
        return self._cursor

    def forget_place(self) -> None:
        self._cursor, self.placed = None, False

    def go_to(self, card: Sprite) -> None:
        self._cursor, self.in_use, self.placed = card, True, True
        self._leave_the_hint()

    def _leave_the_hint(self) -> None:
        """Put back the cards that a hint chose, or Enter would play them and not this card."""
        if self._selection.following_hint and self._cursor not in self._selection.selected:
            self._selection.clear()

    def commands(self) -> Commands:
        return {
            "along": self._along,
            "row": self._up_or_down,
            "rank": self._choose_rank,
            "choose": self._tap,
        }

    def _wake(self) -> Sprite | None:
        """Bring the cursor into sight, and return its card."""
        self._selection.display.hurry()
        self.in_use = True
        card, self.placed = self.card, True
        return card

    def _tap(self) -> None:
        """The first tap only shows where the cursor is."""
        was_in_use, self._selection.hinted = self.in_use, None
        if (card := self._wake()) and was_in_use:
            self._selection.tap(card)

    def _along(self, by: int) -> None:
        """The first step only shows where the cursor is."""
        was_in_use = self.in_use
        if (card := self._wake()) and was_in_use:
            self._step(card, by)
        self._leave_the_hint()

    def _row(self, area: Area) -> list[Sprite]:
        return [sprite for sprite in self._selection.in_reach() if sprite.spot.zone.area is area]

    def _step(self, cursor: Sprite, by: int) -> None:
        in_set_up = self._selection.view.phase is Phase.SETUP
        row = self._row(cursor.spot.zone.area) if in_set_up else self._selection.in_reach()
        self._cursor = row[(row.index(cursor) + by) % len(row)]

    def _up_or_down(self, up: bool) -> None:
        self._selection.hinted = None
        if (cursor := self._wake()) is None:
            return
        if self._selection.view.phase is Phase.SETUP:
            row = self._selection.own(Area.UP if up else Area.HAND)
            # Going up from one's own face-up cards reaches those of the others that can take one.
            if up and cursor.spot.zone.area is Area.UP:
                row = self._selection.others_to_stack_on() or row
            self._cursor = min(row or [cursor], key=lambda each: abs(each.pose.x - cursor.pose.x))
        elif rank_of(cursor) is not None:
            self._selection.select(self._selection.whole_rank(cursor) if up else [])

    def _choose_rank(self, rank: Rank) -> None:
        selection = self._selection
        selection.hinted = None
        if self._wake() is None:
            return
        found = [sprite for sprite in selection.in_reach() if rank_of(sprite) is rank]
        if not found:
            selection.explain(say("refusal.no_such_rank", rank=rank))
        elif selection.view.phase is Phase.SETUP or selection.choosing_face_up:
            self._cursor = next((s for s in found if s not in selection.selected), found[0])
            selection.tap(self._cursor)
        else:
            self._cursor = found[-1]
            selection.select_one_fewer(found[-1])
