"""A page that reads the library's index, which may first have to be rebuilt from the files."""

from collections.abc import Iterator

from shithead.storage import Progress
from shithead.text import say

from ...services import Services
from ...toolkit import Page, theme
from ...toolkit.labels import Paragraph, progress
from ...toolkit.layout import Box, Centred


class IndexedPage(Page):
    def __init__(self, services: Services) -> None:
        self.services, self.library = services, services.library
        self._steps: Iterator[float] | None = None
        self._done = 0.0

    @property
    def indexing(self) -> bool:
        return self._steps is not None

    def read(self) -> None:
        """Take what the page shows from the library, whose index is now up to date."""
        raise NotImplementedError

    def shown(self) -> None:
        self._steps = self.library.refresh()
        self.update(0)

    def update(self, seconds: float) -> bool:
        if self._steps is None:
            return False
        if (done := next(self._steps, None)) is None:
            self._steps = None
            self.read()
            if files := self.library.take_unreadable_results():
                text = say("library.unreadable_results", count=len(files), path=str(files[0]))
                self.services.navigator.flash(text)
        else:
            self._done = done
        return True

    def while_empty(self, text: str) -> Box:
        """What fills the page while there is nothing to show."""
        if self.indexing:
            return progress(say("library.indexing"), self._done).growing()
        return Centred(Paragraph(text, theme.BODY, theme.SOFT, "centre").sized(620)).growing()


class ProgressPage(IndexedPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.progress, self.ready = Progress(()), False

    def page(self) -> Box:
        """The contents, once there is the progress to show."""
        raise NotImplementedError

    def read(self) -> None:
        self.progress, self.ready = self.library.progress(), True

    def contents(self) -> Box:
        return self.page() if self.ready else self.while_empty("")
