"""The frame that the menu screens share: a way back, a heading, and a sheet to lay things on."""

from shithead.text import say

from . import theme
from .labels import Label, sheet
from .layout import Box, Centred, Column, Row, space
from .screen import Screen
from .spoken import Scene
from .widgets import Button, Kind


class Page(Screen):
    veil = 0.42

    def heading(self) -> str:
        raise NotImplementedError

    def contents(self) -> Box:
        raise NotImplementedError

    def frame(self, contents: Box) -> Box:
        """What the contents lie on."""
        return sheet(contents, 28, 28)

    def corner(self) -> Box:
        """What goes opposite the Back button."""
        return Box()

    def scene(self) -> Scene:
        return super().scene()._replace(title=self.heading())

    def layout(self) -> Box:
        back = Button("back", say("common.back"), self.back, Kind.ON_FELT, icon="left")
        heading = "" if self.navigator.banners.passing else self.heading()
        top = Row(
            Row(back, space()).sized(220),
            Label(heading, theme.HEADING, align="centre").growing(),
            self.corner().sized(220),
        )
        body = self.frame(self.contents()).sized(height=684)
        return Centred(Column(top.sized(height=52), body).sized(1200))
