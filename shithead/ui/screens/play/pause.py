"""The menu over a round or its result. Nothing moves while it is up."""

from collections.abc import Callable
from functools import partial

from shithead.engine import Concede, shortest_code
from shithead.text import say

from ...keys import TABLE
from ...services import Services
from ...table import LiveTable
from ...toolkit import Answer, Commands, Dialog, Screen, cancel, clipboard, theme
from ...toolkit.labels import Label, aside, sheet, two_lines
from ...toolkit.layout import Box, Centred, Column, even_row
from ...toolkit.widgets import Button, Kind
from ..files.saving import name_match
from ..review.replay import ReplayScreen
from ..rules.rules import RulesScreen
from ..settings.settings import SettingsScreen
from ..shared import branch
from .tally import tally

_LONGEST_CODE = 21


class PauseScreen(Screen):
    overlay, veil, key_group = True, 0.45, TABLE
    first_focus = "resume"

    def __init__(self, services: Services, live: LiveTable) -> None:
        self._services, self._live = services, live

    def layout(self) -> Box:
        def button(name: str, action: Callable[[], object], *, enabled: bool = True) -> Button:
            label = say("result.replay" if name == "replay" and over else f"pause.{name}")
            return Button(name, label, action, enabled=enabled)

        live, match, link = self._live, self._live.match, self.navigator.link
        services, over = self._services, match.round.over
        # Between two people's turns, there is no knowing who opened this.
        seated = None if live.display.covered and not over else live.seat
        can_concede = seated in match.people and live.view.is_legal(Concede(live.seat))
        saved = live.session.mode.kept and services.autosave.problem is None
        aims = live.presenter.aims()
        concede = button("concede", self._confirm_conceding, enabled=can_concede)
        redeal = partial(branch, services, match, len(match.rounds) - 1, live.seat, 0)
        again = Button("again", say("result.again"), redeal)
        body = Column(
            *self._heading(),
            aside(aims, theme.TEXT, "centre").sized(500) if aims else None,
            Button(
                "resume", say("pause.back" if over else "pause.resume"), self.back, Kind.MAIN
            ).sized(height=54),
            even_row(
                button("rules", link(RulesScreen, services, match.rules)),
                button("settings", link(SettingsScreen, services)),
            ),
            even_row(
                button(
                    "replay",
                    link(ReplayScreen, services, match, seated=seated),
                    enabled=seated is not None,
                ),
                again if over else concede,
            ),
            even_row(*self._code_button(), button("home", self.navigator.go_home)),
            aside(say("pause.saved") if saved else "", align="centre").sized(500),
        )
        return Centred(sheet(body))

    def _heading(self) -> list[Box]:
        """A match of one round has no tally, which in a night would contradict its crowns."""
        match = self._live.match
        title = say("tool.menu" if match.round.over else "pause.heading")
        heading = Label(title, theme.HEADING, align="centre")
        if match.planned_rounds == 1:
            return [heading]
        return [two_lines(heading, say("result.tally")), tally(match, self._live.display.portraits)]

    def _code_button(self) -> list[Box]:
        """A code that is too long for a button is not cut short: a click copies it and shows it."""
        if (code := self._live.match.round.code) is None:
            return []
        text = shortest_code(code)

        def copy() -> None:
            outcome = "code.copied" if clipboard.copy(text) else "code.not_copied"
            self.navigator.flash(say(outcome, code=text))

        label = text if len(text) <= _LONGEST_CODE else say("code.copy")
        return [Button("code", label, copy, icon="copy", spoken=say("aloud.code", code=text))]

    def commands(self) -> Commands:
        save = partial(name_match, self._services, self._live.match)
        return {"save": save} if self._live.session.mode.kept else {}

    def _confirm_conceding(self) -> None:
        def concede() -> None:
            self.back()
            self._live.commit(Concede(self._live.seat))

        answers = Answer("concede", say("pause.concede"), concede, Kind.DANGER), cancel()
        played = self._live.match.round
        said = [say("pause.concede_text"), self._live.presenter.cost_of_losing()]
        if self._live.session.mode.counts and not (played.assisted or played.repeated):
            said.append(say("pause.concede_rated"))
        text = " ".join(filter(None, said))
        self.navigator.open(Dialog(say("pause.concede_heading"), text, *answers))
