"""The frame that the menu screens share: a way back, a heading, and a sheet to lay things on."""

from pygame import FRect

from shithead._wording import say

from .. import _theme as theme
from .._canvas import Canvas
from .._scene import Scene
from .._widgets import Button, Kind, Widget

_SHEET = (1200, 684)
_PADDING = 28


class Page(Scene):
    def heading(self) -> str:
        raise NotImplementedError

    def contents(self, body: FRect) -> list[Widget]:
        return []

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        pass

    @property
    def sheet(self) -> FRect:
        return FRect((0, 0), _SHEET).move_to(center=self.screen.center).move(0, 32)

    @property
    def body(self) -> FRect:
        return self.sheet.inflate(-2 * _PADDING, -2 * _PADDING)

    def widgets(self) -> list[Widget]:
        rect = FRect(self.sheet.x, self.sheet.y - 62, 116, 44)
        back = Button("back", rect, say("common.back"), self.back, Kind.ON_FELT, icon="left")
        return [*self.contents(self.body), back]

    def paint(self, canvas: Canvas) -> None:
        sheet = self.sheet
        title = FRect(sheet.x + 230, sheet.y - 66, sheet.width - 460, 52)
        if not self.app.banners.passing:
            canvas.text(self.heading(), title, theme.HEADING, align="centre")
        canvas.box(sheet, theme.SHEET, 22, theme.HAIRLINE, 1)
        self.paint_contents(canvas, self.body)


def draw_caption(canvas: Canvas, text: str, x: float, y: float, width: float = 520) -> None:
    """A small heading over a group."""
    canvas.text(text.upper(), FRect(x, y, width, 24), theme.TAG, theme.GOLD)


def foot_of(body: FRect) -> FRect:
    """Where a page's buttons go."""
    return FRect(body.x, body.bottom - 48, body.width, 48)


def draw_progress(canvas: Canvas, body: FRect, text: str, done: float) -> None:
    bar = FRect(0, 0, 520, 12).move_to(center=body.center)
    canvas.text(text, FRect(body.x, bar.y - 46, body.width, 30), theme.BODY, theme.SOFT, "centre")
    canvas.box(bar, theme.WASH, 6)
    with canvas.clipped(bar.move_to(width=bar.width * done)):
        canvas.box(bar, theme.GOLD, 6)
