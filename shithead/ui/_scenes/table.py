"""A round in play."""

from collections.abc import Callable
from functools import partial
from typing import Self

import pygame
from pygame import FRect

from shithead._wording import say
from shithead.engine import Action, Chance, Phase, Play
from shithead.engine._words import some
from shithead.match import Match
from shithead.match._text import plain

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._input import Cancel, Input, Key, Move, Press, Release
from .._scene import Scene
from .._table import emphasis
from .._table.bar import Tool, draw_bar, heading_rect, tool_buttons
from .._table.buttons import move_buttons
from .._table.handling import rank_of
from .._table.move_log import MoveLog
from .._table.notes import Note, power_note, set_up_note
from .._table.play import LivePlay
from .._table.prompt import Prompt, Tone, must_finish_badly, prompt_for, stalemate_warning
from .._table.scenery import Scenery
from .._table.shortcuts import shortcut_of
from .._table.sitting import Sitting
from .._widgets import Button, Kind, Widget
from .crowning import Crowning
from .dialog import Answer, Dialog
from .hand_over import HandOver
from .pause import Pause
from .pile import Pile
from .result import Result
from .rules import RulesPage
from .saving import ask_for_title
from .starting import code_button

_HOVER_SECONDS = 0.6


class Table(Scene):
    has_bar = True

    def __init__(self, app: App, sitting: Sitting, *, deal: bool = False) -> None:
        super().__init__(app)
        self.controls.arrows_move_focus = False
        self.play = LivePlay(app, sitting, self.allow, self._look_through_pile)
        self._scenery = Scenery(self.play.stage)
        self._log = MoveLog()
        self._hovered_for = 0.0
        self._hand_over = HandOver(app, self.play, self.title)
        if deal:
            sitting.save()
            self.play.stage.deal()

    @classmethod
    def of(cls, app: App, match: Match, *, deal: bool = False) -> Self:
        return cls(app, Sitting(match, app.thinker, app.autosave.save), deal=deal)

    def shown(self) -> None:
        self.play.stage.restyle()
        self.play.keyboard.in_use = self.controls.by_keyboard
        self._hand_over.update(0)

    def closed(self) -> None:
        sitting, match = self.play.sitting, self.play.match
        sitting.stop_thinking()
        # Only finished rounds count, and walking away from an escape must not lose it.
        if self.app.running and match.people and set(match.people) <= set(match.round.state.out):
            sitting.skip_to_result()

    def update(self, seconds: float) -> bool:
        play = self.play
        busy = play.update(seconds)
        if busy or not (play.stage.resting and play.stage.caught_up):
            emphasis.emphasise(play.handling, play.pointer, play.keyboard)
            busy |= play.stage.update(seconds)
        busy |= play.pointer.update(seconds, still=self.app.settings.reduced_motion)
        was_due = self._hovered_for > _HOVER_SECONDS
        self._hovered_for += seconds
        if play.stage.caught_up and play.match.round.over:
            self._end_round()
        else:
            self._hand_over.update(seconds)
        return busy or was_due != (self._hovered_for > _HOVER_SECONDS)

    def _end_round(self) -> None:
        """The ceremony is for a round that has just ended, not one that is opened again."""
        fresh, self.play.just_played = self.play.just_played, False
        if fresh:
            self.app.open_scene(Crowning(self.app, self.play.match, self.round_over))
        else:
            self.round_over()

    def round_over(self) -> None:
        self.app.open_scene(Result(self.app, self.play))

    def allow(self, action: Action) -> bool:
        """Warn before a forbidden finish, unless there is nothing else to be done."""
        view = self.play.view
        if not view.is_forbidden_finish(action) or must_finish_badly(view):
            return True
        assert isinstance(action, Play)
        answers = [
            Answer("anyway", say("finish.anyway"), partial(self.play.commit, action), Kind.DANGER),
            Answer("keep", say("finish.keep"), kind=Kind.MAIN),
        ]
        text = say(
            "finish.several" if action.cards[1:] else "finish.one", rank=some(action.cards[0].rank)
        )
        self.app.open_scene(Dialog(self.app, say("finish.heading"), text, answers))
        return False

    # Input

    def handle(self, event: Input) -> None:
        self.play.stage.resting = False
        super().handle(event)

    def input(self, event: Input) -> None:
        pointer = self.play.pointer
        match event:
            case Press():
                self.play.keyboard.in_use, self.controls.focus = False, None
                pointer.press(event)
            case Move():
                before = pointer.hovered()
                pointer.move(event.at)
                if pointer.hovered() is not before:
                    self._hovered_for = 0.0
            case Release():
                pointer.release(event.at)
            case Cancel():
                pointer.let_go()
            case Key():
                self._key(event)

    def _key(self, key: Key) -> None:
        name, holding = shortcut_of(key), self.play.pointer.grip is not None
        if key.code == pygame.K_ESCAPE and not key.repeat:
            self.back()
        elif name is not None:
            self.play.pointer.let_go()
            self.shortcut(name)
        elif holding or key.command:
            return
        elif self.play.keyboard.press(key):
            self.controls.focus = self.play.handling.hinted = None
        elif key.code == pygame.K_RETURN and not key.repeat:
            self._enter()

    def shortcut(self, name: str) -> None:
        play = self.play
        if name in ("chance", "pick_up"):
            play.stage.hurry()
        deeds: dict[str, Callable[[], None]] = {
            "undo": play.undo,
            "redo": play.redo,
            "save": partial(ask_for_title, self.app, play.match, play.sitting.save),
            "arrange": play.arrange,
            "chance": partial(play.attempt, Chance(play.seat)),
            "hint": play.ask_for_hint,
            "pile": self._look_through_pile,
            "pick_up": play.handling.pick_up,
            "rules": self._show_rules,
        }
        deeds[name]()

    def _enter(self) -> None:
        """Take the hint, or press the gold button, or else play the card at the cursor."""
        play = self.play
        # It may be meant for a hint that is not in yet, or only to hurry an animation.
        unseen = play.stage.dealing or (play.stage.view != play.view and not play.handling.selected)
        play.stage.hurry()
        if play.sitting.hint_wanted or unseen:
            return
        handling, cursor, view = play.handling, play.keyboard.cursor, play.view
        gold = [b for b in self.move_buttons() if isinstance(b, Button) and b.kind is Kind.MAIN]
        if hinted := handling.following_hint:
            play.attempt(hinted)
        elif view.phase is Phase.SETUP and len(handling.selected) == 2:
            handling.exchange(*handling.selected)
        elif cursor and handling.choosing_face_up:
            handling.play([cursor])
        elif gold:
            gold[0].click(gold[0].rect.center)
        elif cursor and view.phase is Phase.PLAY:
            handling.play(list(handling.selected) or [cursor])
        else:
            play.keyboard.in_use = True

    def back(self) -> None:
        play = self.play
        if play.pointer.grip is not None:
            play.pointer.let_go()
        elif play.handling.selected or play.handling.choosing_face_up:
            play.handling.clear()
        else:
            self.menu()

    def menu(self) -> None:
        self.app.open_scene(Pause(self.app, self.play))

    def _show_rules(self) -> None:
        self.app.open_scene(RulesPage(self.app, self.play.match.rules))

    def _look_through_pile(self) -> None:
        if self.play.stage.view.pile:
            self.app.open_scene(Pile(self.app, self.play.stage.view))

    # What is shown

    def tools(self) -> list[Tool]:
        play, match = self.play, self.play.match
        return [
            Tool("undo", "undo", play.undo, match.can_undo),
            Tool("redo", "redo", play.redo, match.can_redo),
            Tool("hint", "hint", play.ask_for_hint, play.stage.view.to_move and not play.watching),
            Tool("rules", "rules", self._show_rules),
            Tool("menu", "menu", self.menu),
        ]

    def title(self) -> tuple[str, str]:
        match = self.play.match
        key = "table.round" if match.planned_rounds is None else "table.round_of"
        return say(key, number=len(match.rounds), of=match.planned_rounds), plain(match.rules.name)

    def move_buttons(self) -> list[Widget]:
        return move_buttons(self.play)

    def widgets(self) -> list[Widget]:
        table = self.play.stage.table
        log = self._log.follow(self.play.stage)
        if self.play.stage.caught_up and self.play.match.round.over:
            return [log]  # The result has buttons of its own.
        widgets = [*self.move_buttons(), *tool_buttons(table.bar, self.tools())]
        if (code := self.play.match.round.code) is not None:
            left = heading_rect(self.app.canvas, table.bar, *self.title()).right + 16
            widgets.append(code_button(self.app, code, FRect(left, 10, 184, 32)))
        return [*widgets, log]

    def prompt(self) -> Prompt:
        play = self.play
        if play.handling.choosing_face_up:
            return Prompt(say("prompt.choose_face_up"), Tone.YOUR_TURN)
        return play.message or prompt_for(play.stage, play.watching)

    def note(self) -> Note | None:
        play, view = self.play, self.play.stage.view
        hovered = play.pointer.hovered() if self._hovered_for > _HOVER_SECONDS else None
        if hovered and (rank := rank_of(hovered)) and (note := power_note(view.rules, rank)):
            return note
        if warning := stalemate_warning(view, play.stage.names):
            return Note(say("note.stalemate"), warning, theme.SALMON)
        if play.watching and play.match.people and view.phase is Phase.PLAY:
            return Note(say("note.out"), say("note.out_text"), theme.MINT)
        return set_up_note(view) or play.tips.current

    def paint(self, canvas: Canvas) -> None:
        play, table = self.play, self.play.stage.table
        draw_bar(canvas, table.bar, *self.title())
        canvas.box(table.log, theme.GLASS, 14)
        emphasis.draw_landing(canvas, play.handling, play.pointer)
        self._scenery.draw_table(canvas)
        self.prompt().draw(canvas, table.prompt)
        emphasis.draw_handles(canvas, play.handling, play.pointer, play.keyboard)
        self.paint_note(canvas)

    def paint_note(self, canvas: Canvas) -> None:
        if not self.play.stage.dealing and (note := self.note()):
            note.draw(canvas, self.play.stage.table.note)

    def paint_over(self, canvas: Canvas) -> None:
        self._scenery.draw_air(canvas)
