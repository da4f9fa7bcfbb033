"""A page that reads the library's index, which may first have to be rebuilt from the files."""

from collections.abc import Iterator

from pygame import FRect

from shithead._wording import say

from .._app import App
from .._canvas import Canvas
from .page import Page, draw_progress


class IndexedPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._steps: Iterator[float] | None = None
        self._done = 0.0

    def read(self) -> None:
        """Take what the page shows from the library, whose index is now up to date."""
        raise NotImplementedError

    def shown(self) -> None:
        self._steps = self.app.library.refresh()
        self.update(0)

    def update(self, seconds: float) -> bool:
        if self._steps is None:
            return False
        if (done := next(self._steps, None)) is None:
            self._steps = None
            self.read()
        else:
            self._done = done
        return True

    def paint_progress(self, canvas: Canvas, body: FRect) -> bool:
        """Returns whether the index is still being built."""
        if self._steps is not None:
            draw_progress(canvas, body, say("library.indexing"), self._done)
        return self._steps is not None
