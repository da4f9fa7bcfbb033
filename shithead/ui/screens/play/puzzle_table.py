"""The table at a puzzle. All that it says lies beside the cards, so nothing hides the pile."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shithead.ai import Plan
from shithead.match import PuzzleStage, Puzzling
from shithead.text import say

from ...services import Services
from ...table import (
    DemonstrationScreen,
    Offer,
    draw_landing,
    emphasise,
    light_named_cards,
    touched_by,
)
from ...toolkit import Canvas, Commands, Item, Scene
from ...toolkit.input import Input, Press
from ...toolkit.layout import Box, Layers
from ...toolkit.widgets import Button, Kind
from ..school import PuzzlePresenter
from .table import TableScreen

_TIME_TO_NOTICE = 0.5
"""Seconds before an ending offers its buttons, so that a press meant to hurry does not skip it."""
_PLAYING_OUT = (PuzzleStage.PUNISHING, PuzzleStage.SHOWING)
_ENDINGS = (PuzzleStage.SOLVED, PuzzleStage.FAILED, PuzzleStage.SHOWN)
_GAP = 12


class PuzzleTable(TableScreen):
    def __init__(self, services: Services, mode: Puzzling) -> None:
        self._teacher, self._puzzling = PuzzlePresenter(services, mode), mode
        super().__init__(self._teacher)
        self._seen: object = None
        self._ticks, self._ended_for = 0, 0.0
        self._plan: Plan | None = None
        self._take_note()

    def _take_note(self) -> bool:
        """Remakes the sheet if the puzzle has moved on, and returns whether it has."""
        mode, played = self._puzzling, self.live.match.round
        now = played, played.cursor, mode.stage, mode.nudged, say("puzzle.solved")
        if now == self._seen:
            return False
        self._seen, self._ended_for = now, 0.0
        self._sheet, self._rules = self._teacher.sheet(), self._teacher.rules_card()
        self._plan = mode.plan()
        if len(mode.steps) > self._ticks:
            self._services.sounds.play("yes")
        self._ticks = len(mode.steps)
        self.live.display.resting = False
        return True

    def update(self, seconds: float) -> bool:
        changed = self._take_note()
        ending = self._puzzling.stage in _ENDINGS and self._ended_for <= _TIME_TO_NOTICE
        busy = super().update(seconds)
        # The portrait of a player who has gone out would cover the pile.
        self.live.display.cues.hurry()
        return self._take_note() or changed or busy or ending

    def _move_on(self, seconds: float) -> None:
        """A puzzle has no crowning and no result. It waits for the player where it ended."""
        if self._puzzling.stage not in _ENDINGS or self._ended_for > _TIME_TO_NOTICE:
            return
        self._ended_for += seconds
        if self._ended_for <= _TIME_TO_NOTICE:
            return
        if self.navigator.reader.in_use:
            self.controls.focus = "next"
        if self.live.match.round.over:  # The table itself falls silent when its round ends.
            note = self._teacher.task()
            self.navigator.reader.announce(f"{note.heading}. {note.text}")

    def _emphasise(self) -> None:
        live, mode = self.live, self._puzzling
        if mode.exercise.lesson and mode.wants_a_move and live.display.caught_up:
            live.selection.suggested = touched_by(live.display, mode.right_move())
        emphasise(live.selection, live.pointer, live.cursor)
        light_named_cards(live.display, self._plan)

    # What the player can do

    def _offers(self) -> list[Offer]:
        """The two buttons beside the hand, main one first, while there is no move to make."""
        mode, stage = self._puzzling, self._puzzling.stage
        if stage in _PLAYING_OUT:
            step = Offer("step", say("puzzle.step"), self._step)
            return [step, Offer("skip", say("puzzle.skip"), self._skip)]
        if stage is PuzzleStage.SOLVING or self._ended_for <= _TIME_TO_NOTICE:
            return []
        if stage is PuzzleStage.FAILED:
            again = Offer("next", say("puzzle.again"), partial(self._set_out, mode.try_again))
            return [again, *filter(None, [self._help()])]
        if mode.upcoming:
            label = say("puzzle.first" if mode.exercise.lesson else "puzzle.next")
            onward = Offer("next", label, self._next_puzzle)
        else:
            onward = Offer("next", say("puzzle.to_the_book"), self._leave)
        if stage is PuzzleStage.SHOWN:
            again = Offer("next", say("puzzle.yourself"), partial(self._set_out, mode.start_again))
            return [again, onward._replace(name="onward")]
        plan = [Offer("plan", say("puzzle.plan"), self._show_plan)] if self._plan else []
        return [onward, *plan]

    def _help(self) -> Offer | None:
        """The answer is offered only after the nudge. A worked example needs neither."""
        mode = self._puzzling
        if mode.exercise.lesson or not (mode.wants_a_move or mode.stage is PuzzleStage.FAILED):
            return None
        if mode.nudged:
            return Offer("answer", say("puzzle.show"), partial(self._set_out, mode.show_answer))
        return Offer("nudge", say("puzzle.nudge"), partial(self._set_out, mode.nudge))

    def _set_out(self, change: Callable[[], None]) -> None:
        change()
        self.controls.focus = None
        self.live.start_afresh()
        self._take_note()

    def _next_puzzle(self) -> None:
        self._set_out(self._puzzling.next_puzzle)
        self._aloud.start_from_here()

    def _step(self) -> None:
        if self._puzzling.stage in _PLAYING_OUT and (move := self._puzzling.scripted_move()):
            self.live.commit(move)
        else:
            self.live.display.hurry()

    def _skip(self) -> None:
        while self._puzzling.stage in _PLAYING_OUT:
            self._step()
        self.live.display.hurry()

    def _show_plan(self) -> None:
        if self._plan:
            view = self._puzzling.puzzle.view
            self.navigator.open(
                DemonstrationScreen(self._services, self.live.match, view, self._plan)
            )

    def pointer(self, event: Input) -> None:
        if isinstance(event, Press) and self._puzzling.stage in _PLAYING_OUT:
            self._step()
        else:
            super().pointer(event)

    def commands(self) -> Commands:
        commands = dict(super().commands())
        if self._puzzling.plays_itself:
            first, second, *_ = *(offer.action for offer in self._offers()), self._step, self._step
            commands |= {"play": first, "first": first, "choose": self._step, "third": second}
            commands |= (
                {"show_me": self._show_plan} if self._puzzling.stage is PuzzleStage.SOLVED else {}
            )
        if offer := self._help():
            commands["hint"] = offer.action
        return commands

    def pad_hints(self) -> list[tuple[str, str]]:
        if self.controls.focused:
            return super().pad_hints()
        if self._puzzling.plays_itself:
            hints = list(zip("ay", (offer.label for offer in self._offers()), strict=False))
        else:
            hints = [hint for hint in super().pad_hints() if hint[0] not in ("b", "start")]
            hints += [("rt", offer.label)] if (offer := self._help()) else []
        return [*hints, ("b", say("pad.back"))]

    # What is shown

    def scene(self) -> Scene:
        scene, note, table = super().scene(), self._teacher.task(), self.live.display.table
        task = Item("task", "label", f"{note.heading}. {note.text}", table.note)
        rules = Item("rules card", "label", self._rules.text, table.goals)
        return scene._replace(items=[task, rules, *scene.items])

    def layout(self) -> Box:
        if not self._puzzling.plays_itself:
            return super().layout()
        table = self.live.display.table
        kinds = Kind.MAIN, Kind.ON_FELT
        buttons = (
            (rect, Button(offer.name, offer.label, offer.action, kind).sized(height=rect.height))
            for offer, rect, kind in zip(self._offers(), table.buttons, kinds, strict=False)
        )
        return Layers(*buttons, self._top_bar())

    def _help_tool(self) -> Box | None:
        """Once the puzzle is decided, any help is offered beside the hand instead."""
        if self._puzzling.exercise.lesson or self._puzzling.plays_itself:
            return None
        greyed_out = Offer("no_help", say("puzzle.nudge"), lambda: None, enabled=False)
        name, label, action, enabled = self._help() or greyed_out
        button = Button(name, label, action, Kind.ON_FELT, icon="hint", enabled=enabled)
        return button.sized(height=36)

    def paint(self, canvas: Canvas) -> None:
        live, table = self.live, self.live.display.table
        draw_landing(canvas, live.pointer)
        live.display.draw_table(canvas, table.window)
        top = table.side.top
        left = FRect(table.goals.left, top, table.goals.width, table.react.centery - top)
        floor = table.buttons[0].top - _GAP
        canvas.still("rules card", (self._rules, left), lambda: self._rules.draw(canvas, left))

        def draw_sheet() -> None:
            right = table.side.move_to(height=self._sheet.natural_height(canvas, table.side.width))
            self._sheet.show(canvas, right.move_to(bottom=floor))

        canvas.still("sheet", (self._sheet, table), draw_sheet)
