"""The few things that a person can say at the table."""

from functools import partial

from pygame import FRect

from shithead.text import say

from ...table import REACTIONS, LiveTable
from ...toolkit import Canvas, Commands, theme
from ...toolkit.labels import sheet
from ...toolkit.layout import Box, Column
from ...toolkit.widgets import Button, Controls, Kind, Tile

_NAMES = [f"react {reaction}" for reaction in REACTIONS]


class Reactions:
    def __init__(self, live: LiveTable, controls: Controls) -> None:
        self._live, self._controls = live, controls
        self.open = False

    @property
    def _offered(self) -> bool:
        live = self._live
        return live.session.mode.kept and live.seat in live.match.people and live.selection.seated

    def toggle(self) -> None:
        self.open = not self.open and self._offered
        self._controls.focus = _NAMES[0] if self.open else None

    def commands(self) -> Commands:
        arrows: Commands = {"along": self._step, "row": lambda up: self._step(-1 if up else 1)}
        return {"react": self.toggle, **(arrows if self.open else {})}

    def boxes(self) -> list[tuple[FRect, Box]]:
        table = self._live.display.table
        opener = Button("react", "", self.toggle, Kind.ON_FELT, icon="speak")
        placed: list[tuple[FRect, Box]] = [(table.react, opener)]
        if self.open:
            tiles = (
                Tile(name, partial(self._paint, each), partial(self._react, each)).sized(height=48)
                for name, each in zip(_NAMES, REACTIONS, strict=True)
            )
            room = FRect(0, 0, 240, 220).move_to(bottomright=table.react.move(0, -6).topright)
            placed.append((room, sheet(Column(*tiles, gap=4), 8, 8)))
        return placed if self._offered else []

    def _step(self, by: int) -> None:
        here = _NAMES.index(self._controls.focus) if self._controls.focus in _NAMES else 0
        self._controls.focus = _NAMES[(here + by) % len(_NAMES)]

    def _react(self, reaction: str) -> None:
        self.open = False
        self._live.display.react(reaction)

    def _paint(self, reaction: str, canvas: Canvas, cell: FRect) -> None:
        portrait = self._live.display.portraits[self._live.seat]
        portrait.draw(canvas, (cell.x + 26, cell.centery), 40, REACTIONS[reaction])
        canvas.text(say(f"react.{reaction}"), cell.inflate(-60, 0).move(24, 0), theme.LABEL)
