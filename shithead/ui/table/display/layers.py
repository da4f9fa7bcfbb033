"""Which cards are drawn under the opponents' fingers, and which over the rest."""

from collections.abc import Iterable
from enum import IntEnum, auto

from .geometry import Geometry
from .spots import Area
from .sprite import Sprite


class Depth(IntEnum):
    TUCKED = auto()
    """The cards in an opponent's hand lie under their fingers."""
    LYING = auto()
    FLYING = auto()
    HELD = auto()


Stacking = dict[Depth, list[Sprite]]


def stacked(sprites: Iterable[Sprite], viewer: int | None, table: Geometry) -> Stacking:
    layers: Stacking = {depth: [] for depth in Depth}
    for sprite in sprites:
        if not sprite.hidden:
            layers[_depth_of(sprite, viewer, table.hand.top)].append(sprite)
    return layers


def _depth_of(sprite: Sprite, viewer: int | None, hand_top: float) -> Depth:
    if sprite.held:
        return Depth.HELD
    area, seat, _ = sprite.spot.zone
    # A card bound for the viewer's hand slides into its place among the others.
    arriving = (area, seat) == (Area.HAND, viewer) and sprite.pose.y > hand_top
    if sprite.travelling and not arriving:
        return Depth.FLYING
    return Depth.TUCKED if area is Area.HAND and seat != viewer else Depth.LYING
