"""The patterns on the backs of the cards, as SVG in a box of 100 by 140."""

import math
from collections.abc import Callable
from functools import cache, partial

from ..toolkit import placed, shapes

ASH = "ash"
"""The back of a burned card."""

_GOLD = (238, 196, 104)


def _lattice() -> str:
    cells = [(19 + 15.5 * column, 21 + 19.6 * row) for column in range(5) for row in range(6)]
    cells += [(26.75 + 15.5 * column, 30.8 + 19.6 * row) for column in range(4) for row in range(5)]
    path = "".join(f"M{x:g} {y - 7.6:g}l6 7.6l-6 7.6l-6 -7.6z" for x, y in cells)
    return f'<path d="{path}" fill="#ad3346"/>'


def _waves() -> str:
    path = "".join(f"M14 {17 + 8.5 * row:g}" + "q6 8 12 0" * 6 for row in range(13))
    return f'<path d="{path}" fill="none" stroke="#4577b8" stroke-width="1.7"/>'


def _rays() -> str:
    def edge(degrees: float) -> str:
        x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        reach = 1 / max(abs(x) / 37, abs(y) / 57)
        return f"{50 + x * reach:.1f} {70 + y * reach:.1f}"

    path = "".join(f"M50 70L{edge(at - 3)}L{edge(at + 3)}z" for at in range(0, 360, 15))
    return f'<path d="{path}" fill="#6b5f4c"/>'


_DESIGNS: dict[str, tuple[str, Callable[[], str], str | None]] = {
    "ruby": ("#8a1f33", _lattice, "spades"),
    "ocean": ("#1d3f78", _waves, "diamonds"),
    "night": ("#20222e", _rays, "none"),
    "palm": ("#12303c", partial(shapes, "cards/palm"), None),
    "tartan": ("#1c6b42", partial(shapes, "cards/tartan"), "clubs"),
    "midsummer": ("#f8d65a", partial(shapes, "cards/midsummer"), None),
    "summit": ("#2a2466", partial(shapes, "cards/summit"), None),
}
"""Each design has a colour and a pattern, and an emblem unless the pattern is a picture."""
BACKS = tuple(_DESIGNS)


@cache
def back_shapes(design: str) -> str:
    if design == ASH:
        return (
            '<rect x="3" y="3" width="94" height="134" rx="6" fill="none" stroke="#8a4420" '
            'stroke-width="1.5"/>'
        ) + placed(shapes("icons/burn", (150, 78, 38)), 50, 70, 44, box=24)
    ground, pattern, emblem = _DESIGNS[design]
    field = (
        f'<rect x="5" y="5" width="90" height="130" rx="5" fill="{ground}"/>{pattern()}'
        '<rect x="9.5" y="9.5" width="81" height="121" rx="3" fill="none" stroke="#eec468" '
        'stroke-width=".9"/>'
    )
    if emblem is None:
        return field
    return (
        f"{field}"
        f'<circle cx="50" cy="70" r="21" fill="{ground}"/>'
        '<circle cx="50" cy="70" r="17.5" fill="none" stroke="#eec468" stroke-width="1.5"/>'
    ) + placed(shapes(f"cards/{emblem}", _GOLD), 50, 69.5, 20)
