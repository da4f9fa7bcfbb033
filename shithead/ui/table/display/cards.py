"""All the sprites, and the matching that sends each to its new spot when the table changes.

No event moves a sprite directly. The new layout is compared with the old, so play, undo, seeking
and resizing all animate the same way, and the screen cannot drift from the view.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable

from shithead.engine import Card, View

from ...toolkit.theme import Point
from .spots import STOCK, Area, Pose, Spot, Zone
from .sprite import Sprite

SHUFFLE_SECONDS, DEAL_SECONDS = 0.5, 0.95
_HEAVY = 22
"""A pick-up of this many cards takes twice as long to drag in."""
_MOST_STAGGER, _MOST_SPREAD = 0.06, 0.28

_LIKENESS: tuple[Callable[[Spot], Hashable], ...] = (
    lambda spot: (spot.zone, spot.card),
    lambda spot: spot.card or object(),
    lambda spot: spot.zone,
    lambda spot: None,
)
"""Spots take sprites by these in turn: unmoved, moved face up, turned over in place, and any."""


class TableCards:
    def __init__(self) -> None:
        self.sprites: list[Sprite] = []
        """The sprites are in drawing order, the bottom one first."""

    def in_zone(self, zone: Zone) -> list[Sprite]:
        return [sprite for sprite in self.sprites if sprite.spot.zone == zone]

    def of_seat(self, seat: int, area: Area) -> list[Sprite]:
        return [s for s in self.sprites if s.spot.zone.seat == seat and s.spot.zone.area is area]

    def under(self, point: Point) -> Sprite | None:
        return next((s for s in reversed(self.sprites) if not s.hidden and s.covers(point)), None)

    def arrange(self, spots: list[Spot]) -> None:
        """Give every spot a sprite. Cards that change zone leave one after another."""
        if len(spots) != len(self.sprites):
            self.sprites = [Sprite(spot) for spot in spots]
            return
        free, found = self.sprites, dict[int, Sprite]()
        for likeness in _LIKENESS:
            alike: defaultdict[Hashable, deque[Sprite]] = defaultdict(deque)
            for sprite in free:
                alike[likeness(sprite.spot)].append(sprite)
            for index, spot in enumerate(spots):
                if index not in found and (queue := alike.get(likeness(spot))):
                    found[index] = queue.popleft()
            taken = set(found.values())
            if not (free := [sprite for sprite in free if sprite not in taken]):
                break
        # A card that goes from the depths of one heap to the depths of another is never seen.
        leaving = {
            sprite
            for index, sprite in found.items()
            if sprite.spot.zone != spots[index].zone
            and not (sprite.spot.buried and spots[index].buried)
        }
        stagger = min(_MOST_STAGGER, _MOST_SPREAD / max(1, len(leaving)))
        for order, sprite in enumerate(s for s in reversed(self.sprites) if s in leaving):
            sprite.travelling, sprite.delay = True, order * stagger
            sprite.heft = 1 + min(1.0, (len(leaving) - 1) / _HEAVY)
        for index, sprite in found.items():
            sprite.spot = spots[index]
        self.sprites = [found[index] for index in range(len(spots))]

    def send(self, sprites: Iterable[Sprite], zone: Zone, card: Card | None = None) -> None:
        """Say which sprites the next `arrange` should take, where equal ones would do as well."""
        for sprite in sprites:
            sprite.spot = sprite.spot._replace(zone=zone, card=card or sprite.spot.card)
            sprite.travelling = True
            self.sprites.remove(sprite)
            self.sprites.append(sprite)

    def deal(self, spots: list[Spot], view: View, source: Pose) -> None:
        """Start every card on the stock, and send them out in dealing order."""
        self.sprites = [Sprite(Spot(STOCK, None, source, buried=True)) for _ in spots]
        players, slots = len(view.seats), view.rules.table_slots
        in_hand: defaultdict[int, int] = defaultdict(int)
        step = DEAL_SECONDS / sum(seat.card_count for seat in view.seats)
        on_table = slots * (1 + view.rules.face_up_cards)
        for sprite, spot in zip(self.sprites, spots, strict=True):
            sprite.spot = spot
            area, seat, slot = spot.zone
            if seat is None:
                continue
            lap = {Area.DOWN: slot, Area.UP: slots + slot}.get(area, on_table + in_hand[seat])
            in_hand[seat] += area is Area.HAND
            sprite.travelling = True
            sprite.delay = SHUFFLE_SECONDS + step * (
                1 + lap * players + (seat - view.dealer - 1) % players
            )

    def hurry(self) -> None:
        for sprite in self.sprites:
            sprite.delay = 0.0

    def update(self, seconds: float, *, instant: bool = False) -> bool:
        moving = [sprite.update(seconds, instant=instant) for sprite in self.sprites]
        return any(moving)
