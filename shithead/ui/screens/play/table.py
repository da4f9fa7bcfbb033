"""A round in play, in any mode."""

import math
from collections.abc import Callable
from functools import partial
from itertools import takewhile

from pygame import FRect

from shithead.engine import Chance, Phase, Ready
from shithead.match import Mode
from shithead.text import say

from ...keys import TABLE
from ...table import (
    LAYING_BUTTONS,
    LiveTable,
    Note,
    Presenter,
    Prompt,
    answer_buttons,
    answer_commands,
    answers_due,
    draw_handles,
    draw_landing,
    draw_race_ring,
    draw_refusal,
    emphasise,
    light_named_cards,
    main_offer,
    move_buttons,
    offers_at,
    tool,
    top_bar,
)
from ...toolkit import Canvas, Commands, Scene, Screen, theme
from ...toolkit.input import Cancel, Input, Move, Press, Release
from ...toolkit.layout import Box, Layers
from ...toolkit.widgets import Button, Kind
from ..files.saving import name_match
from ..rules.rules import RulesScreen
from .aloud import Aloud
from .captions import draw_lesson, note_at, prompt_at
from .crowning import CrowningScreen
from .greeting import Greeting
from .hand_over import HandOver
from .log import LogScreen
from .pad import pad_commands, table_hints
from .pause import PauseScreen
from .pile import PileScreen
from .reactions import Reactions
from .result import ResultScreen
from .stakes import ShownStakes
from .tracker import TrackerScreen

_HOVER_SECONDS = 0.6
_ASH_REACH = 64


class TableScreen(Screen):
    has_bar, key_group, arrows_move_focus = True, TABLE, False
    runs_on = True

    def __init__(self, presenter: Presenter[Mode], *, deal: bool = False) -> None:
        services, navigator = presenter.services, presenter.services.navigator
        self.live = LiveTable(presenter, self._look_through_pile)
        self._presenter, self._mode = presenter, presenter.mode
        self._services, self._settings = services, services.settings
        self.navigator = navigator
        self._reactions = Reactions(self.live, self.controls)
        self._hand_over = HandOver(navigator, self.live)
        self._aloud = Aloud(navigator, self.live)
        self._stakes = ShownStakes(self.live)
        self._hovered_for = 0.0
        self.live.session.save()
        self._greeting = Greeting(services.library, self.live.display) if deal else None
        self._welcome = presenter.greeting() if deal else None
        if deal:
            self.live.display.deal()

    @property
    def backdrop(self) -> str:
        return self._mode.place

    @property
    def subject(self) -> str:
        return self.live.match.id

    @property
    def banner_room(self) -> FRect:
        return self.live.display.table.banner

    def shown(self) -> None:
        self.live.session.resume()
        self.live.display.restyle()
        self._stakes.reword()
        self.live.cursor.in_use = self.controls.by_keyboard
        self._hand_over.update(0)
        if welcome := self._welcome:
            self._welcome = None
            self.navigator.open(welcome)

    def closed(self) -> None:
        self.live.session.leave()
        if self._greeting:
            self._greeting.close()

    def update(self, seconds: float) -> bool:
        live, display = self.live, self.live.display
        busy = live.update(seconds) | bool(self._greeting and self._greeting.update())
        if self.controls.focus and not self.controls.focused:
            self.controls.focus = None  # It must not carry over to the next declaration.
        if busy or not (display.resting and display.caught_up):
            self._emphasise()
            busy |= display.update(seconds)
        else:
            busy = display.live_on(seconds)
        busy |= self._stakes.update()
        busy |= live.pointer.update(seconds, still=self._settings.reduced_motion)
        self._aloud.update()
        was_due = self._hovered_for > _HOVER_SECONDS
        self._hovered_for += seconds
        self._move_on(seconds)
        return busy or was_due != (self._hovered_for > _HOVER_SECONDS)

    def _emphasise(self) -> None:
        live = self.live
        emphasise(live.selection, live.pointer, live.cursor)
        light_named_cards(live.display, live.hint.plan if live.hint else None)

    def _move_on(self, seconds: float) -> None:
        """Open whichever screen is due: the next player's curtain, the crowning or the result."""
        live = self.live
        if not (live.display.caught_up and live.match.round.over):
            self._hand_over.update(seconds)
        elif dialog := self._presenter.instead_of_crowning(self._show_next_deal, self._leave):
            self.navigator.open(dialog)
        elif live.just_played:
            # The ceremony is for a round that has just ended, not one that is opened again.
            live.just_played = False
            self.navigator.open(CrowningScreen(self._services, live, self._round_over))
        else:
            self._round_over()

    def _show_next_deal(self) -> None:
        """Show the deal or the puzzle that the mode has set out in place of the last."""
        self.live.start_afresh()
        self._aloud.start_from_here()

    def _leave(self) -> None:
        self.navigator.close(self)

    def _round_over(self) -> None:
        if (ending := self._presenter.instead_of_result()) is None:
            self.navigator.open(ResultScreen(self._services, self.live))
        else:
            self.navigator.go_home()
            self.navigator.open(ending)

    # Input

    def handle(self, event: Input) -> None:
        self.live.display.resting = False
        if isinstance(event, Press) and event.focuses:
            # A click that only brings the window forward must never play a card.
            self.lay_out()
            button = self.controls.under(event.at)
            if button is None or button.name in LAYING_BUTTONS:
                return
        super().handle(event)

    def pointer(self, event: Input) -> None:
        pointer = self.live.pointer
        match event:
            case Press() if self.live.refuse_as_too_late():
                pointer.cancel_click()
            case Press():
                self.live.cursor.in_use, self.controls.focus = False, None
                self._reactions.open = False
                pointer.press(event)
            case Move():
                before = pointer.hovered()
                pointer.move(event.at)
                if pointer.hovered() is not before:
                    self._hovered_for = 0.0
            case Release() if pointer.clicking and not pointer.grip and self._on_the_ash(event.at):
                self._track()
            case Release():
                pointer.release(event.at)
            case Cancel():
                pointer.let_go()

    def _on_the_ash(self, at: theme.Point) -> bool:
        display = self.live.display
        return bool(display.view.burned) and math.dist(at, display.table.burned) < _ASH_REACH

    def _track(self) -> None:
        self.navigator.open(TrackerScreen(self.live.display.view, self.live.display.pack))

    def _look_through_pile(self) -> None:
        display = self.live.display
        if display.view.pile:
            self.navigator.open(PileScreen(display.view, display.pack))

    def commands(self) -> Commands:
        live, link = self.live, self.navigator.link
        moves: Commands = {
            "chance": partial(live.attempt, Chance(live.seat)),
            "pick_up": self._pick_up,
            "slam": live.slam,
            "let_go": live.let_race_go,
        }
        tools: dict[str, Callable[..., object]] = {
            "pile": self._look_through_pile,
            "rules": link(RulesScreen, self._services, live.match.rules),
            "tracker": self._track,
            "log": link(LogScreen, live.display),
        }
        if self._mode.helps:
            tools |= {"redo": live.redo, "arrange": live.arrange, "hint": live.ask_for_hint}
        if self._mode.helps or self._mode.can_undo:
            tools |= {"undo": live.undo}
        if live.hint:
            tools |= live.hint.commands()
            if self.navigator.by_pad and "show_me" in tools:
                tools["hint"] = tools["show_me"]
        if self._mode.kept:
            tools |= {"save": partial(name_match, self._services, live.match)}
        on_cards = {} if live.pointer.grip else {**live.cursor.commands(), "play": self._play}
        wanted: Commands = {**moves, **tools, **on_cards}
        obeyed = {name: partial(self._obey, deed) for name, deed in wanted.items()}
        every: Commands = {
            **obeyed,
            **answer_commands(live, self.controls),
            **self._reactions.commands(),
        }
        return {**every, **pad_commands(live, every), **self._aloud.commands()}

    def pad_hints(self) -> list[tuple[str, str]]:
        if self.controls.focused and not answers_due(self.live):
            return [("a", say("pad.choose")), ("view", say("pad.next")), ("b", say("pad.cards"))]
        return table_hints(self.live)

    def scene(self) -> Scene:
        return self._aloud.scene(" ".join(self._presenter.title()), super().scene())

    def obey_the_reader(self, key: str, *, press: bool) -> None:
        self.live.display.resting = False
        if card := self._aloud.card_with(key):
            self._obey(self.live.cursor.go_to, card)
            if press:
                self.live.selection.tap(card)
        else:
            super().obey_the_reader(key, press=press)

    def _obey(self, deed: Callable[..., object], *arguments: object) -> None:
        self.live.pointer.let_go()
        self.controls.focus = None
        deed(*arguments)

    def _pick_up(self) -> None:
        self.live.display.hurry()
        self.live.selection.pick_up()

    def _play(self) -> None:
        """Take the hint, or make the obvious move, or else play the card at the cursor."""
        live, display, selection = self.live, self.live.display, self.live.selection
        # It may be meant for a hint that is not in yet, or only to hurry an animation.
        setting_up = live.view.phase is Phase.SETUP
        behind = display.view.own != live.view.own if setting_up else display.view != live.view
        unseen = display.dealing or (behind and not (selection.selected or live.watching))
        display.hurry()
        if live.refuse_as_too_late() or live.session.hint_wanted or unseen:
            return
        card, phase = live.cursor.card, live.view.phase
        if hinted := selection.following_hint:
            live.attempt(hinted)
        elif phase is Phase.SETUP and len(selection.selected) == 2:
            selection.exchange(*selection.selected)
        elif card and selection.choosing_face_up:
            selection.play([card])
        elif offer := main_offer(live, offers_at(live)):
            offer.action()
        elif card and phase is Phase.PLAY:
            selection.play(list(selection.selected) or [card])
        else:
            live.cursor.in_use = True
            if live.lesson and phase is Phase.SETUP:
                live.attempt(Ready(live.seat))  # The refusal says which key the lesson wants.

    def back(self) -> None:
        live = self.live
        if self._reactions.open:
            self._reactions.toggle()
        elif self.navigator.by_pad and self.controls.focused and not answers_due(live):
            self.controls.focus = None
        elif live.pointer.grip is not None:
            live.pointer.let_go()
        elif live.selection.selected or live.selection.choosing_face_up:
            live.selection.clear()
        elif self._mode.practice:
            self._leave()
        else:
            self.navigator.open(self._presenter.leaving() or PauseScreen(self._services, live))

    # What is shown

    def layout(self) -> Box:
        live, display = self.live, self.live.display
        over_it = takewhile(lambda screen: screen is not self, reversed(self.navigator.screens))
        ended = display.caught_up and live.match.round.over
        if ended or any(screen.has_bar for screen in over_it):
            return Box()  # The result and the curtain have bars of their own.
        hint = live.hint.buttons(display.table.note) if live.hint else None
        buttons = *move_buttons(live), *answer_buttons(live), hint
        return Layers(*buttons, self._top_bar(), *self._reactions.boxes())

    def _top_bar(self) -> tuple[FRect, Box]:
        live, link = self.live, self.navigator.link
        log = tool(
            "log", link(LogScreen, live.display), icon="moves", shown=not live.presenter.teaches
        )
        return top_bar(live.display.table, self._presenter.title(), [log], self._tools())

    def _tools(self) -> list[Box | None]:
        live, link = self.live, self.navigator.link
        # A button that has another to its left is greyed out instead of taken away. Otherwise
        # its neighbour would slide under the pointer, and a click for a hint would undo a move.
        can_undo, can_redo = self._mode.can_undo, self._mode.helps and live.match.can_redo
        tools: list[Box | None] = [
            tool("redo", live.redo, shown=can_redo),
            tool("undo", live.undo, shown=can_undo or can_redo, enabled=can_undo),
            self._help_tool(),
        ]
        if self._presenter.leaving():
            leave = Button("leave", say("tool.leave"), self.navigator.go_home, Kind.ON_FELT)
            return [*tools, leave.sized(height=36)]
        rules = tool("rules", link(RulesScreen, self._services, live.match.rules))
        if self._mode.practice:
            return [*tools, rules, tool("back", self._leave, icon="left")]
        return [*tools, rules, tool("menu", link(PauseScreen, self._services, live))]

    def _help_tool(self) -> Box | None:
        live = self.live
        offered = self._mode.helps and bool(live.match.people)
        return tool("hint", live.ask_for_hint, shown=offered, enabled=live.can_hint)

    def prompt(self) -> Prompt:
        return prompt_at(self.live)

    def note(self) -> Note | None:
        rested = self._hovered_for > _HOVER_SECONDS
        return note_at(self.live, self.live.pointer.hovered() if rested else None)

    def paint(self, canvas: Canvas) -> None:
        live, table = self.live, self.live.display.table
        draw_landing(canvas, live.pointer)
        if live.racing:
            draw_race_ring(canvas, table.pile, live.race_left)
        note = None if live.presenter.teaches or live.display.dealing else self.note()
        room = live.hint.above_buttons(table.note) if live.hint else table.note
        # A lesson's note may be anywhere.
        covered = table.window if live.presenter.teaches else note and note.panel(canvas, room)
        banner = self.navigator.banners.place_in(canvas, self.navigator.top.banner_room)
        live.display.draw_table(canvas, covered, banner)
        if banner is None:
            self._stakes.draw(canvas)
        canvas.unhurried("note", (note, room), lambda: note and note.draw(canvas, room))

    def paint_over(self, canvas: Canvas) -> None:
        self.live.display.draw_air(canvas, partial(self._paint_words, canvas))
        if self.live.pointer.refusal() is not None:
            # The held card must not hide the reason why it would be sent back.
            self.prompt().draw(canvas, self.live.display.table.prompt)
            draw_refusal(canvas, self.live.pointer)

    def _paint_words(self, canvas: Canvas) -> None:
        live, table = self.live, self.live.display.table
        if not (live.match.round.over and live.display.caught_up):
            prompt = self.prompt()
            canvas.unhurried("prompt", (prompt, table), partial(prompt.draw, canvas, table.prompt))
        draw_handles(canvas, live.selection, live.pointer)
        if (
            (lesson := live.lesson)
            and lesson == self._presenter.lesson()
            and not live.pointer.dragging
        ):
            draw_lesson(canvas, live, lesson)
