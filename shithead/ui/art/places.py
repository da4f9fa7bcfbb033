"""The places to play in. Each is a folder of assets/places, or else a plain felt."""

import tomllib
from functools import cache, lru_cache
from typing import NamedTuple

from pygame import FRect

from shithead._assets import ASSETS, asset_text
from shithead.storage import Settings

from ..toolkit import Canvas, shapes, svg
from ..toolkit.theme import Colour, Point, hex_of
from .stage import Stage

FELTS: dict[str, tuple[Colour, Colour]] = {
    "green": ((26, 104, 86), (7, 42, 40)),
    "blue": ((36, 88, 140), (11, 28, 56)),
    "wine": ((122, 44, 62), (44, 13, 27)),
}
"""Each felt has a colour for its lit middle, and one for its dark edge."""
PROP_BOX = (240, 240)
_POSTCARD_WIDTH = 1422


class Place(NamedTuple):
    name: str
    order: int = 0
    mat: str = ""
    trim: str = ""
    sound: str | None = None

    def picture(self, size: Point) -> str:
        """Return the place as SVG, for a window of so many units."""
        stage = Stage(size)
        if self.name in FELTS:
            lit, dark = map(hex_of, FELTS[self.name])
            scene = svg.filled(shapes("places/felt"), lit=lit, dark=dark)
        else:
            scene = shapes(f"places/{self.name}/scene")
        x, y = stage.corner
        return (
            f'<g transform="translate({x} {y}) scale({stage.zoom})">{scene}</g>{self._mat(stage)}'
        )

    def prop(self, side: str) -> str:
        """What stands on the `left` or `right` of the table, if anything does."""
        return shapes(f"places/{self.name}/{side}") if _has(self.name, side) else ""

    def _mat(self, stage: Stage) -> str:
        def oval(inset: float, drop: float, paint: str) -> str:
            x, y, width, height = stage.mat.inflate(-2 * inset, -2 * inset).move(0, drop)
            shape = f'x="{x}" y="{y}" width="{width}" height="{height}" rx="{height / 2}"'
            return f"<rect {shape} {paint}/>"

        trim = f'fill="none" stroke="{self.trim or "#ffffff"}" stroke-opacity=".45"'
        shadow = oval(-2, 5, 'fill="#000" opacity=".22"') if self.mat else ""
        return (
            shadow
            + oval(0, 0, f'fill="{self.mat or "none"}"')
            + "".join(oval(inset, 0, 'fill="#fff" opacity=".012"') for inset in range(24, 90, 11))
            + oval(3, 0, f'{trim} stroke-width="1.5"')
        )


@cache
def all_places() -> dict[str, Place]:
    names = (file.parent.name for file in (ASSETS / "places").glob("*/place.toml"))
    found = (
        Place(name, **tomllib.loads(asset_text(f"places/{name}/place.toml"))) for name in names
    )
    return {place.name: place for place in sorted(found, key=lambda place: place.order)}


def place_of(settings: Settings, wanted: str = "") -> Place:
    """Return the place `wanted`, or else the player's, or the first if theirs is unknown."""
    if wanted in all_places():
        return all_places()[wanted]
    if not settings.place:
        return Place(settings.felt)
    return all_places().get(settings.place) or next(iter(all_places().values()))


@cache
def _has(name: str, side: str) -> bool:
    return (ASSETS / "places" / name / f"{side}.svg").exists()


def draw_postcard(canvas: Canvas, place: Place, rect: FRect) -> None:
    view = (_POSTCARD_WIDTH, round(_POSTCARD_WIDTH * rect.height / rect.width))
    canvas.artwork(("postcard", place), _postcard(place, view), view, rect)


@lru_cache(maxsize=16)
def _postcard(place: Place, view: Point) -> str:
    return place.picture(view)
