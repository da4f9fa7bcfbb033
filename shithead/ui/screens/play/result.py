"""The end of a round: the verdict and the tally, among the cards that were left."""

from pygame import FRect

from shithead.engine import Ending
from shithead.text import say

from ...art import Mood, draw_crown
from ...keys import TABLE
from ...table import LiveTable, code_button, tool, top_bar
from ...toolkit import Canvas, Commands, Screen, theme
from ...toolkit.labels import Label, Picture, sheet
from ...toolkit.layout import Box, Centred, Column, Layers, Row, even_row
from ...toolkit.widgets import Button, Kind
from .crowning import verdict
from .tally import tally

_HEAD = 84


class ResultScreen(Screen):
    overlay, has_bar, key_group = True, True, TABLE
    first_focus = "next"

    def __init__(self, live: LiveTable) -> None:
        self._live, self._match = live, live.match

    def layout(self) -> Box:
        live, match, link = self._live, self._match, self.navigator.link
        here = {"match": match, "round_index": len(match.rounds) - 1, "seat": live.seat}
        deeds = {
            "home": self.back,
            "replay": link("replay", **here),
            "review": link("review", **here),
            "again": link("branch", cursor=0, **here),
        }
        label = say("result.rematch" if match.complete else "result.next")
        buttons = even_row(
            *(Button(name, say(f"result.{name}"), deed) for name, deed in deeds.items()),
            Button("next", label, link("next_round", mode=live.session.mode), Kind.MAIN),
            gap=8,
        )
        safe = len(match.people) == 1 and match.round.state.shithead not in match.people
        code = code_button(match.round.code, self.navigator.flash) if match.round.code else None
        lines = Column(
            Label(self.headline(), theme.HEADING),
            Label(self._how(), *((theme.LABEL, theme.MINT) if safe else (theme.BODY, theme.SOFT))),
            Row(Label(self._caption(), theme.LABEL, theme.GOLD).growing(), code).sized(height=36),
            gap=0,
        )
        top = Row(Picture(self._paint_loser).sized(100), lines.growing())
        body = sheet(Column(top, tally(match, live.display.portraits), buttons, gap=16), 22, 18)
        tools = [
            tool("undo", self._undo, enabled=match.can_undo and live.session.mode.helps),
            tool("redo", None),
            tool("hint", None),
            tool("rules", link("rules", rules=match.rules)),
            tool("menu", link("pause", live=live)),
        ]
        table = live.display.table
        return Layers(
            Centred(body.sized(760), on=(table.pile[0], table.pile[1] + 50)),
            top_bar(table, live.session.mode.title(), (), tools),
        )

    def commands(self) -> Commands:
        save = self.navigator.link("name_match", match=self._match)
        return {"undo": self._undo, **({"save": save} if self._live.session.mode.kept else {})}

    def update(self, seconds: float) -> bool:
        return self._live.display.update(seconds)

    def back(self) -> None:
        self.navigator.go_home()

    def _paint_loser(self, canvas: Canvas, room: FRect) -> None:
        seat = self._match.round.state.shithead
        assert seat is not None
        head = room.move(0, 6).center
        self._live.display.portraits[seat].draw(canvas, head, _HEAD, Mood.GLUM)
        draw_crown(canvas, head, _HEAD)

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
            return say("result.your_place", place=state.out.index(people[0]) + 1)
        assert state.ending is not None
        first = self._match.names[state.out[0]] if state.out else ""
        return say(f"result.{state.ending.value}", first=first)

    def _caption(self) -> str:
        match = self._match
        if not self._final:
            return say("result.tally_after", round=len(match.rounds))
        best = [match.names[each.seat] for each in match.standings() if each.place == 1]
        key = "result.final" if len(best) < 3 else "result.final_tied"
        return say(key, best=best, count=len(match.rounds))

    def _undo(self) -> None:
        if self._match.can_undo:
            self._live.undo()
            self.navigator.close(self)
