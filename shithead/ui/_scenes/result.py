"""The end of a round: the verdict and the tally, among the cards that were left."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shithead._wording import say
from shithead.engine import Ending
from shithead.engine._words import counted, listed

from .. import _theme as theme
from .._app import App
from .._art.people import Mood, draw_crown
from .._canvas import Canvas
from .._input import Input, Key
from .._labels import ordinal
from .._scene import Scene
from .._table.bar import IDLE_TOOLS, Tool, tool_buttons
from .._table.play import LivePlay
from .._table.shortcuts import shortcut_of
from .._widgets import Button, Kind, Widget, columns
from . import routes, tally
from .crowning import verdict
from .dialog import draw_sheet
from .pause import Pause
from .replay import Replay
from .review import Review
from .rules import RulesPage
from .saving import ask_for_title
from .starting import code_button, play_on

_HEAD = 84


class Result(Scene):
    overlay = True
    first_focus = "next"

    def __init__(self, app: App, play: LivePlay) -> None:
        super().__init__(app)
        self._play, self._match = play, play.match
        shithead = self._match.round.state.shithead
        assert shithead is not None
        self._shithead = shithead

    @property
    def _body(self) -> FRect:
        x, y = self._play.stage.table.pile
        return FRect(0, 0, 716, 288).move_to(center=(x, y + 50))

    def widgets(self) -> list[Widget]:
        app, match, body, seat = self.app, self._match, self._body, self._play.seat
        deeds: dict[str, Callable[[], None]] = {
            "home": app.go_home,
            "replay": lambda: app.open_scene(Replay(app, match, seat=seat)),
            "review": lambda: app.open_scene(Review(app, match, len(match.rounds) - 1, seat)),
            "again": lambda: routes.play_from(app, match, len(match.rounds) - 1, 0, seat),
        }
        foot = FRect(body.x, body.bottom - 48, body.width, 48)
        cells = [*columns(foot.move_to(width=312), 3, 8), FRect(foot.x + 320, foot.y, 200, 48)]
        widgets: list[Widget] = [
            Button(name, cell, say(f"result.{name}"), deed)
            for (name, deed), cell in zip(deeds.items(), cells, strict=True)
        ]
        label = say("result.rematch" if match.complete else "result.next")
        widgets.append(
            Button(
                "next",
                foot.move_to(width=188, right=foot.right),
                label,
                partial(play_on, app, match),
                Kind.MAIN,
            )
        )
        undo = Tool("undo", "undo", self._undo, match.can_undo)
        rules = Tool("rules", "rules", lambda: app.open_scene(RulesPage(app, match.rules)))
        menu = Tool("menu", "menu", lambda: app.open_scene(Pause(app, self._play)))
        widgets += tool_buttons(self._play.stage.table.bar, [undo, *IDLE_TOOLS, rules, menu])
        if (code := match.round.code) is not None:
            rect = FRect(body.right - 184, body.y + 74, 184, 32)
            widgets.append(code_button(app, code, rect))
        return widgets

    def update(self, seconds: float) -> bool:
        return self._play.stage.update(seconds)

    def input(self, event: Input) -> None:
        if isinstance(event, Key) and shortcut_of(event) == "undo":
            self._undo()
        elif isinstance(event, Key) and shortcut_of(event) == "save":
            ask_for_title(self.app, self._match, self._play.sitting.save)
        else:
            super().input(event)

    def back(self) -> None:
        self.app.go_home()

    def paint(self, canvas: Canvas) -> None:
        body, match, seat = self._body, self._match, self._shithead
        draw_sheet(canvas, body.inflate(44, 36), None)
        head = (body.x + _HEAD / 2 + 6, body.y + 58)
        portraits = self._play.stage.portraits
        portraits[seat].draw(canvas, head, _HEAD, Mood.GLUM)
        draw_crown(canvas, head, _HEAD)
        words = FRect(body.x + 112, body.y, body.width - 112, 42)
        canvas.text(self.headline(), words, theme.HEADING)
        safe = len(match.people) == 1 and seat not in match.people
        style, ink = (theme.LABEL, theme.MINT) if safe else (theme.BODY, theme.SOFT)
        canvas.text(self._how(), FRect(words.x, words.bottom, words.width, 26), style, ink)
        caption = FRect(words.x, body.y + 78, words.width - 192, 24)
        canvas.text(self._caption(), caption, theme.LABEL, theme.GOLD)
        room = FRect(body.x, body.y + 124, body.width, tally.HEIGHT)
        tally.draw_tally(canvas, match, portraits, room)

    @property
    def _final(self) -> bool:
        """A match of one round has no standings but that round's result."""
        return self._match.complete and len(self._match.rounds) > 1

    def headline(self) -> str:
        return say("result.standings") if self._final else verdict(self._match)

    def _how(self) -> str:
        state, people = self._match.round.state, self._match.people
        if self._final:
            return say("result.last_round", verdict=verdict(self._match))
        if state.ending is Ending.LAST_LEFT and len(people) == 1 and people[0] in state.out:
            return say("result.your_place", place=ordinal(state.out.index(people[0]) + 1))
        assert state.ending is not None
        first = self._match.names[state.out[0]] if state.out else ""
        return say(f"result.{state.ending.value}", first=first)

    def _caption(self) -> str:
        match = self._match
        if not self._final:
            return say("result.tally_after", round=len(match.rounds))
        best = [match.names[each.seat] for each in match.standings() if each.place == 1]
        key = "result.final" if len(best) < 3 else "result.final_tied"
        return say(key, best=listed(best, "and"), rounds=counted(len(match.rounds), "round"))

    def _undo(self) -> None:
        if self._match.can_undo:
            self._play.undo()
            self.app.close_scene(self)
