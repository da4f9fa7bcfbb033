"""The end of a round: the verdict, the order of finishing, and the moments that made it."""

from functools import partial

from pygame import FRect

from shithead.engine import Ending
from shithead.match import Coach, Moment, moments_of, turning_point
from shithead.storage import Autosave, Settings
from shithead.text import say

from ...keys import TABLE
from ...table import Confetti, LiveTable, code_button, tool, top_bar
from ...toolkit import Canvas, Commands, Screen, theme
from ...toolkit.labels import Label, Paragraph, caption, sheet
from ...toolkit.layout import Box, Centred, Column, Layers, Padded, Row, even_row, space
from ...toolkit.widgets import Button, Kind, Tile
from ..shared import Marking
from .crowning import verdict
from .tally import finishing_order, podium

_MOMENTS = 3
_ICONS = {
    "pick_up": "hand",
    "burn": "burn",
    "blind": "transparent",
    "better": "higher",
    "worse": "lower",
}


class ResultScreen(Screen):
    overlay, has_bar, key_group = True, True, TABLE
    first_focus, veil = "next", 0.62

    def __init__(
        self, settings: Settings, coach: Coach, autosave: Autosave, live: LiveTable
    ) -> None:
        self._live, self._match, self._mode = live, live.match, live.session.mode
        self.moments = moments_of(live.match.round)[:_MOMENTS]
        self._another_go, self._marking = self._mode.another_go(), None
        if coach.apart and live.seat in live.match.people:
            self._marking = Marking(
                coach, autosave if self._mode.kept else None, live.match, seat=live.seat
            )
        self._confetti = Confetti((0, 0), 70, 2.0)
        self._confetti.age = 0 if self._final and not settings.reduced_motion else Confetti.duration

    @property
    def _here(self) -> dict[str, object]:
        match = self._match
        return {"match": match, "round_index": len(match.rounds) - 1, "seat": self._live.seat}

    def layout(self) -> Box:
        live, match, link = self._live, self._match, self.navigator.link
        deeds = {
            "home": self.back,
            "replay": link("replay", **self._here),
            "review": link("review", **self._here),
        }
        if self._another_go:
            deeds["another_go"] = partial(
                self.navigator.start, "table", mode=self._another_go, deal=True
            )
        else:
            deeds["again"] = link("branch", cursor=0, **self._here)
        label = say("result.rematch" if match.complete else "result.next")
        label = say(f"onward.{self._mode.page}") if self._mode.page else label
        buttons = even_row(
            *(Button(name, say(f"result.{name}"), deed) for name, deed in deeds.items()),
            Button("next", label, link("next_round", mode=self._mode), Kind.MAIN),
            gap=8,
        )
        safe = len(match.people) == 1 and match.round.state.shithead not in match.people
        tone = (theme.LABEL, theme.MINT) if safe and not self._final else (theme.BODY, theme.SOFT)
        standing = self._mode.standing()
        people = podium if self._final else finishing_order
        tiles = [self._tile(number, moment) for number, moment in enumerate(self.moments)]
        body = Column(
            Label(
                self.headline(),
                theme.HEADING,
                theme.GOLD_LIT if self._final else theme.TEXT,
                "centre",
            ),
            Paragraph(self._how(), *tone, "centre"),
            Label(standing, theme.LARGE, theme.GOLD_LIT, "centre") if standing else None,
            space(6),
            people(match, live.display.portraits),
            caption(say("result.moments")) if tiles else None,
            even_row(*tiles, gap=8).sized(height=72) if tiles else None,
            space(6),
            buttons,
            gap=6,
        )
        tools = [
            tool("undo", self._undo, enabled=self._mode.can_undo),
            tool("rules", link("rules", rules=match.rules)),
            tool("menu", link("pause", live=live)),
        ]
        table = live.display.table
        code = [code_button(match.round.code, self.navigator.flash)] if match.round.code else []
        return Layers(
            Centred(
                sheet(body, 22, 18).sized(756),
                on=(
                    table.pile[0],
                    table.hand.bottom - (270 if self._final else 256 if standing else 232),
                ),
            ),
            top_bar(table, self._mode.title(), code, tools),
        )

    def _tile(self, number: int, moment: Moment) -> Box:
        def paint(canvas: Canvas, cell: FRect) -> None:
            canvas.icon(_ICONS[moment.kind], (cell.x + 28, cell.centery), 26, theme.GOLD)
            canvas.icon("play", (cell.right - 18, cell.centery), 13, theme.SOFT)
            words = Paragraph(text, theme.SMALL)
            Padded(Row(Box().sized(34), words.growing(), Box().sized(12), gap=6), 12, 3).show(
                canvas, cell
            )

        who = "own" if self._match.people == (moment.seat,) else "rival"
        name = self._match.names[moment.seat]
        text = say(
            f"moment.{who}_{moment.kind}", name=name, count=moment.size, before=moment.before
        )
        watch = partial(self.navigator.go, "replay", cursor=moment.cursor, **self._here)
        return Tile(f"moment {number}", paint, watch)

    def commands(self) -> Commands:
        save = self.navigator.link("name_match", match=self._match)
        return {"undo": self._undo, **({"save": save} if self._mode.kept else {})}

    def update(self, seconds: float) -> bool:
        busy = self._live.display.update(seconds) or self._confetti.age < Confetti.duration
        self._confetti.age += seconds
        if self._marking and self._marking.update() and (review := self._marking.review):
            busy = True
            if turn := turning_point(review, self._live.seat):
                self.moments = sorted([*self.moments[: _MOMENTS - 1], turn])
        return busy

    def paint_over(self, canvas: Canvas) -> None:
        if self._confetti.age < Confetti.duration:
            self._confetti.at = self._live.display.table.pile
            self._confetti.draw(canvas)

    def back(self) -> None:
        self.navigator.go_home()

    @property
    def _final(self) -> bool:
        """A match of one round has no standings but that round's result."""
        return self._match.complete and len(self._match.rounds) > 1 and not self._mode.page

    def headline(self) -> str:
        match = self._match
        if not self._final:
            return verdict(match)
        best = [each.seat for each in match.standings() if each.placing == 1]
        if tuple(best) == match.people[:1] == match.people:
            return say("result.you_win")
        code = "result.winners" if len(best) < 3 else "result.final_tied"
        return say(code, best=[match.names[seat] for seat in best])

    def _how(self) -> str:
        state, people = self._match.round.state, self._match.people
        if self._final:
            return say("result.last_round", verdict=verdict(self._match))
        if state.ending is Ending.LAST_LEFT and len(people) == 1 and people[0] in state.out:
            return say("result.your_place", place=state.out.index(people[0]) + 1)
        assert state.ending is not None
        first = self._match.names[state.out[0]] if state.out else ""
        return say(f"result.{state.ending.value}", first=first)

    def _undo(self) -> None:
        if self._match.can_undo:
            self._live.undo()
            self.navigator.close(self)
