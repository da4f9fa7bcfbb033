"""Watching a match again, on the same table as live play. It never changes the match."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shithead._wording import say
from shithead.engine import Action, Phase
from shithead.match import Match
from shithead.match._text import plain

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._input import Input, Key
from .._scene import Scene
from .._table.bar import Tool, draw_bar, heading_rect, tool_buttons
from .._table.emphasis import single_out
from .._table.handling import used_by
from .._table.notes import Note
from .._table.prompt import prompt_for
from .._table.scenery import Scenery
from .._table.stage import Stage
from .._table.timeline import Timeline, draw_legend, marks_of
from .._widgets import Button, Kind, Rows, Stepper, Switch, Widget
from . import routes
from .starting import play_on

_SPEEDS = (0.5, 1.0, 2.0, 4.0)
_PAUSE_BETWEEN_MOVES = 0.45
_NEAR = 4
"""Moves. After a longer jump, the whole pack in flight would show nothing."""


class Lesson(NamedTuple):
    note: Note
    better: Action
    """Its cards are lifted."""


class Replay(Scene):
    """`lesson` belongs to the position that it opens on.

    An unfinished round is only ever seen from the person's seat. Where several share the computer,
    `seated` says who is at it; without that, such a round is left out.
    """

    has_bar = True

    def __init__(
        self,
        app: App,
        match: Match,
        *,
        round_index: int | None = None,
        seat: int | None = None,
        seated: int | None = None,
        cursor: int = 0,
        lesson: Lesson | None = None,
    ) -> None:
        super().__init__(app)
        self.controls.arrows_move_focus = False
        self.match = match
        self.stage = Stage(match, app.canvas, app.settings, app.sounds)
        self.playing = True
        self.cursor = 0
        self._scenery = Scenery(self.stage)
        self._own_seat = next(iter(match.people), 0) if seated is None else seated
        self._seat = self._own_seat if seat is None else seat
        secret = len(match.people) > 1 and seated is None and not match.round.over
        self._rounds = match.rounds[:-1] if secret else match.rounds
        self._all_cards = False
        self._waited = 0.0
        self._moves = Rows("moves", 48, self._paint_move, self._pick_move)
        self._open_round(len(self._rounds) - 1 if round_index is None else round_index, cursor)
        self._lesson, self._lesson_at = lesson, (self._index, self.cursor, self._seat)

    @property
    def _lesson_here(self) -> Lesson | None:
        return self._lesson if self._lesson_at == (self._index, self.cursor, self._seat) else None

    def _open_round(self, index: int, cursor: int = 0) -> None:
        if self.stage.round is not self.match.round:
            self.stage.round._rest()
        self._index, self._round = index, self._rounds[index]
        self._marks = marks_of(self._round)
        self.seek(cursor)

    def seek(self, cursor: int) -> None:
        far = abs(cursor - self.cursor) > _NEAR
        self.cursor = max(0, min(self._round.cursor, cursor))
        # Until a round is over, its hidden cards are still secrets.
        seat, all_cards = (
            (self._seat, self._all_cards) if self._round.over else (self._own_seat, False)
        )
        self.stage.show(self._round, self.cursor, seat, all_cards=all_cards)
        if far:
            self.stage.cards.update(0, instant=True)
        self._story = self.stage.story(self._round.cursor)
        self._moves.place(self._moves_rect, len(self._story) + 1).show(self.cursor)

    def step(self, by: int) -> None:
        self.playing = False
        self._forward() if by == 1 else self.seek(self.cursor + by)

    def _forward(self) -> None:
        if self.cursor < self._round.cursor:
            self.stage.hurry()
            self.stage.follow(self.cursor)
            self.cursor += 1
            self._moves.show(self.cursor)

    def _play_or_pause(self) -> None:
        self.playing = not self.playing
        if self.playing and self.cursor == self._round.cursor:
            self.seek(0)

    def _pick_move(self, cursor: int) -> None:
        self.playing = False
        self.seek(cursor)

    def _watch(self, seat: int, all_cards: bool) -> None:
        self._seat, self._all_cards = seat, all_cards
        self.seek(self.cursor)

    def _turn_to_round(self, index: int) -> None:
        if 0 <= index < len(self._rounds):
            self._open_round(index)

    def _change_speed(self, by: int) -> None:
        place = _SPEEDS.index(self.stage.speed) + by
        self.stage.speed = _SPEEDS[max(0, min(len(_SPEEDS) - 1, place))]

    def _branch(self) -> None:
        if self._round.state_at(self.cursor).phase is not Phase.OVER:
            routes.play_from(self.app, self.match, self._index, self.cursor, self.stage.view.seat)

    def _review(self) -> None:
        if self._round.over:
            routes.review(self.app, self.match, self._index, self.stage.view.seat)

    def update(self, seconds: float) -> bool:
        self._waited = self._waited + seconds * self.stage.speed if self.stage.caught_up else 0.0
        in_set_up = self.stage.view.phase is Phase.SETUP
        due = self.playing and self._waited >= _PAUSE_BETWEEN_MOVES / (3 if in_set_up else 1)
        if due:
            self._waited = 0.0
            self._forward()
            self.playing = self.cursor < self._round.cursor
        if self._lesson is not None:
            # Until then, the better card may still be on its way to the hand.
            lesson = self._lesson_here if self.stage.caught_up else None
            single_out(self.stage, used_by(self.stage, lesson.better) if lesson else [])
        return self.stage.update(seconds) or due

    def input(self, event: Input) -> None:
        if not isinstance(event, Key) or event.command:
            return
        seats = len(self.match.players)
        by_code: dict[int, Callable[[], None]] = {
            pygame.K_LEFT: partial(self.step, -1),
            pygame.K_RIGHT: partial(self.step, 1),
            pygame.K_HOME: partial(self._pick_move, 0),
            pygame.K_END: partial(self._pick_move, self._round.cursor),
            pygame.K_UP: partial(self._change_speed, 1),
            pygame.K_DOWN: partial(self._change_speed, -1),
            pygame.K_PAGEUP: partial(self._turn_to_round, self._index - 1),
            pygame.K_PAGEDOWN: partial(self._turn_to_round, self._index + 1),
        }
        once: dict[str, Callable[[], None]] = {
            " ": self._play_or_pause,
            "s": partial(self._watch, (self._seat + 1) % seats, self._all_cards),
            "a": partial(self._watch, self._seat, not self._all_cards),
            "p": self._branch,
            "r": self._review,
        }
        if deed := by_code.get(event.code) or (None if event.repeat else once.get(event.char)):
            deed()
        else:
            super().input(event)

    @property
    def _moves_rect(self) -> FRect:
        table = self.stage.table
        top = table.note.top
        return FRect(table.log.x + 6, top + 6, table.log.width - 8, table.buttons[1].top - top - 24)

    @property
    def _deck(self) -> FRect:
        """The transport controls' panel."""
        table = self.stage.table
        return FRect(0, 0, 680, 62).move_to(midbottom=(table.prompt.centerx, table.hand.top - 12))

    def widgets(self) -> list[Widget]:
        table, deck, over = self.stage.table, self._deck, self._round.over
        keys = [FRect(deck.x + 10 + 46 * n, deck.y + 10, 42, 42) for n in range(3)]
        line = FRect(deck.x + 152, deck.y + 4, deck.width - 152 - 128, deck.height - 8)
        speeds = [(speed, f"{speed:g}×") for speed in _SPEEDS]
        speed = FRect(deck.right - 124, deck.y + 13, 114, 36)
        icon = "pause" if self.playing else "play"
        widgets: list[Widget] = [
            Button("step_back", keys[0], "", partial(self.step, -1), icon="backward", repeats=True),
            Button("play", keys[1], "", self._play_or_pause, Kind.MAIN, icon=icon),
            Button("step", keys[2], "", partial(self.step, 1), icon="forward", repeats=True),
            Timeline(line, self.cursor, self._round.cursor, self._marks, self._pick_move),
            Stepper(
                "speed", speed, speeds, self.stage.speed, partial(setattr, self.stage, "speed")
            ),
            self._moves.place(self._moves_rect, len(self._story) + 1),
        ]
        if self.stage.view.phase is not Phase.OVER:
            widgets.append(
                Button("branch", table.buttons[1], say("replay.branch"), self._branch, Kind.MAIN)
            )
        tools = [Tool("review", "hint", self._review, over, 116), Tool("back", "left", self.back)]
        if over and self._round is self.match.round:
            name = "rematch" if self.match.complete else "next_round"
            tools.insert(0, Tool(name, "hand", partial(play_on, self.app, self.match), width=186))
        return [*widgets, *self._bar_widgets(), *tool_buttons(table.bar, tools)]

    def _bar_widgets(self) -> list[Widget]:
        left = heading_rect(self.app.canvas, self.stage.table.bar, say("replay.heading"), "").right
        count = len(self._rounds)
        rounds = [(n, say("table.round_of", number=n + 1, of=count)) for n in range(count)]
        widgets: list[Widget] = [
            Stepper("round", FRect(left, 8, 216, 36), rounds, self._index, self._turn_to_round)
        ]
        if self._round.over:
            seats = [(n, say("replay.seat", name=name)) for n, name in enumerate(self.match.names)]
            watch = partial(self._watch, all_cards=self._all_cards)
            widgets.append(Stepper("seat", FRect(left + 226, 8, 236, 36), seats, self._seat, watch))
            rect, show = FRect(left + 486, 8, 170, 36), partial(self._watch, self._seat)
            widgets.append(
                Switch("all_cards", rect, say("replay.all_cards"), self._all_cards, show)
            )
        return widgets

    def paint(self, canvas: Canvas) -> None:
        table = self.stage.table
        draw_bar(canvas, table.bar, say("replay.heading"), "")
        canvas.box(self._moves_rect.inflate(8, 12).move(-2, 0), theme.GLASS, 14)
        self._scenery.draw_table(canvas)
        self._scenery.draw_air(canvas)
        canvas.box(self._deck, theme.SHEET, 31, theme.HAIRLINE, 1)
        draw_legend(canvas, self._deck)
        note = Note(plain(self.match.rules.name), prompt_for(self.stage, watching=True).text)
        (lesson.note if (lesson := self._lesson_here) else note).draw(canvas, table.note)

    def _paint_move(self, canvas: Canvas, row: FRect, cursor: int) -> None:
        dealer = self.match.names[self._round.deal.dealer]
        text = ". ".join(self._story[cursor - 1]) if cursor else say("replay.deal", name=dealer)
        canvas.text(
            str(cursor or ""),
            FRect(row.x + 5, row.y, 28, row.height),
            theme.TAG,
            theme.GOLD,
            "right",
        )
        words = FRect(row.x + 40, row.y, row.width - 48, row.height)
        words.height = canvas.height_of(text, words.width, theme.SMALL, row.height)
        ink = theme.TEXT if cursor <= self.cursor else theme.SOFT
        canvas.paragraph(text, words.move_to(centery=row.centery), theme.SMALL, ink)
