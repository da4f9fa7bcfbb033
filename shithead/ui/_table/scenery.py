"""Draws a stage, layer by layer."""

from collections.abc import Iterable
from enum import IntEnum, auto

from .. import _theme as theme
from .._canvas import Canvas
from . import furniture
from .layout import Area
from .sprite import PLAYABLE, Sprite
from .stage import Stage


class _Layer(IntEnum):
    TUCKED = auto()
    """An opponent's hand, which lies behind their name plate."""
    LYING = auto()
    FLYING = auto()
    HELD = auto()


class Scenery:
    """Call `draw_table`, then draw the prompt and the buttons, then call `draw_air`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._layers: dict[_Layer, list[Sprite]] = {}

    def draw_table(self, canvas: Canvas) -> None:
        stage = self._stage
        stage.fit()
        view, table = stage.view, stage.table
        self._layers = {layer: [] for layer in _Layer}
        for sprite in stage.cards.sprites[: -1 if stage.shown.spotlight else None]:
            if not sprite.hidden:
                self._layers[_layer_of(sprite, view.seat, table.hand.top)].append(sprite)
        markings = (view, table, stage.cues.spin)
        canvas.still("markings", markings, lambda: furniture.draw_markings(canvas, *markings))
        self._draw(canvas, self._layers[_Layer.TUCKED])
        faces = [(portrait, stage.cues.mood(seat)) for seat, portrait in enumerate(stage.portraits)]
        plates = (stage.match, view, table, faces)
        canvas.still("plates", plates, lambda: furniture.draw_plates(canvas, *plates))
        self._draw(canvas, self._layers[_Layer.LYING])
        canvas.still("stacks", markings, lambda: furniture.draw_stack_counts(canvas, view, table))
        if not self._layers[_Layer.FLYING]:
            # A lifted run has its count on the tab above it.
            lifted = {s.spot for s in self._layers[_Layer.LYING] if s.emphasis.lift >= PLAYABLE}
            runs = [run for run in stage.crowded_runs if run[0] not in lifted]
            canvas.still("runs", runs, lambda: furniture.draw_run_counts(canvas, runs))

    def draw_air(self, canvas: Canvas) -> None:
        stage = self._stage
        self._draw(canvas, self._layers[_Layer.FLYING])
        if light := stage.shown.spotlight:
            if light.last_card:
                canvas.veil(0.7)
            lit = stage.cards.sprites[-1]
            canvas.halo(lit.outline, theme.faded(theme.GOLD, 200), 24)
            self._draw(canvas, [lit])
            furniture.draw_verdict(canvas, light, stage.table)
        stage.cues.draw(canvas)
        self._draw(canvas, self._layers[_Layer.HELD])

    def _draw(self, canvas: Canvas, sprites: Iterable[Sprite]) -> None:
        for sprite in sprites:
            sprite.draw(canvas, self._stage.pack)


def _layer_of(sprite: Sprite, viewer: int, hand_top: float) -> _Layer:
    if sprite.held:
        return _Layer.HELD
    area, seat, _ = sprite.spot.zone
    # A card bound for the viewer's hand slides into its place among the others.
    arriving = (area, seat) == (Area.HAND, viewer) and sprite.pose.y > hand_top
    if sprite.travelling and not arriving:
        return _Layer.FLYING
    return _Layer.TUCKED if area is Area.HAND and seat != viewer else _Layer.LYING
