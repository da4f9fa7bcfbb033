"""Shown once, on first launch: offers the tutorial and family mode."""

from collections.abc import Callable
from functools import partial

from shithead._assets import ASSETS
from shithead.match import Tutorial
from shithead.storage import load_match
from shithead.text import say

from ...services import Services
from ...toolkit import Screen, theme
from ...toolkit.labels import Label, Paragraph, aside, sheet
from ...toolkit.layout import Box, Centred, Column, Row, even_row
from ...toolkit.widgets import Button, Kind, Switch, TextField
from .choices import players_for
from .faces import face_button


def tutorial(services: Services) -> None:
    you = players_for(services.settings)[0]
    services.open_table(Tutorial(load_match(ASSETS / "tutorial.shithead"), you), deal=True)


def with_own_name(services: Services, start: Callable[[str], None]) -> None:
    """Someone who began by opening a friend's file has not been asked their name yet."""

    def go_on() -> None:
        start(players_for(services.settings)[0].name)

    if services.settings.welcomed:
        go_on()
    else:
        services.navigator.open(WelcomeScreen(services, go_on, resuming=True))


class WelcomeScreen(Screen):
    overlay, veil = True, 0.4
    first_focus = "name"

    def __init__(
        self, services: Services, then: Callable[[], object], *, resuming: bool = False
    ) -> None:
        """`then` follows for someone who knows the game. `resuming` is for an interrupted step."""
        settings = services.settings
        self._settings, self._then, self._resuming = settings, then, resuming
        self._teach = partial(tutorial, services)
        rename = partial(setattr, settings, "name")
        hint = say("player.unnamed")
        go_on = self._skip if resuming else self._teach
        self._name = TextField("name", settings.name, hint=hint, change=rename, submit=go_on)

    def _skip(self) -> None:
        super().back()
        self._then()

    def layout(self) -> Box:
        settings = self._settings
        set_family_mode = partial(setattr, settings, "family_mode")
        teach = Button("teach", say("welcome.teach"), self._teach, Kind.MAIN)
        skip = Button("skip", say("welcome.skip"), self._skip)
        you = Label(say("welcome.you"), theme.LABEL).growing()
        body = Column(
            Label(say("welcome.heading"), theme.HEADING),
            Paragraph(say("welcome.text"), colour=theme.SOFT),
            Row(you, face_button(settings, 0), self._name.sized(280)),
            Switch("family", say("settings.family_mode"), settings.family_mode, set_family_mode),
            aside(say("welcome.family")),
            even_row(skip.sized(height=54), teach.sized(height=54)),
            gap=16,
        )
        return Centred(sheet(body, 36, 32).sized(660))

    def back(self) -> None:
        super().back()
        if self._resuming:
            self._then()

    def closed(self) -> None:
        self._settings.welcomed = True
