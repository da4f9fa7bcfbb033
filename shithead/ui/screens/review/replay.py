"""Looking back at a match: its replay on the table, with the coach's review beside it.

It never changes the match.
"""

from functools import partial

from pygame import FRect

from shithead.engine import Phase
from shithead.match import Match, mode_of
from shithead.text import own_cards_aloud, pile_aloud, rules_name, say, words

from ...keys import REPLAY
from ...services import Services
from ...table import (
    Note,
    TableDisplay,
    light_named_cards,
    prompt_for,
    single_out,
    tool,
    top_bar,
    used_by,
)
from ...toolkit import Canvas, Commands, Item, Scene, Screen, theme
from ...toolkit.input import Input, Wheel
from ...toolkit.labels import Label, aside, panel
from ...toolkit.layout import Box, Column, Layers, Padded, Row, even_row, space
from ...toolkit.widgets import Button, Kind, ListBox, Stepper, Switch
from ..shared import branch, mode_label, next_round
from .note_room import room_for
from .panel import CoachPanel
from .question import ReviewQuestion
from .timeline import Timeline

_GAP_ABOVE_SIDE = 22
_SPEEDS = (0.5, 1.0, 2.0, 4.0)
_PAUSE_BETWEEN_MOVES = 0.45
_NEAR = 4
"""A jump of more moves than this is not animated, since too many cards would fly at once."""


def review_screen(services: Services, match: Match, round_index: int, seat: int) -> "ReplayScreen":
    """The screen as it opens after a round: at the end, with the moments that mattered listed."""
    end = match.rounds[round_index].cursor
    screen = ReplayScreen(services, match, round_index, seat, cursor=end, playing=False)
    screen.lists_moments = True
    return screen


class ReplayScreen(Screen):
    """An unfinished round has no review, and is only ever seen from the person's seat.

    Where several share the computer, `seated` says who is at it. Without that, an unfinished round
    is left out.
    """

    has_bar, key_group, arrows_move_focus = True, REPLAY, False
    runs_on = True

    def __init__(
        self,
        services: Services,
        match: Match,
        round_index: int | None = None,
        seat: int | None = None,
        seated: int | None = None,
        cursor: int = 0,
        playing: bool = True,
    ) -> None:
        self._services, self.match, self.navigator = services, match, services.navigator
        self.coach: CoachPanel | None = None
        self.lists_moments = False
        """Whether the side panel lists the moments that mattered, or else every move."""
        self._last_said = ""
        self.display = TableDisplay(
            match, services.navigator.canvas, services.settings, services.sounds, services.pictures
        )
        self.playing = playing
        self.cursor = 0
        self._own_seat = next(iter(match.people), 0) if seated is None else seated
        self._seat = self._own_seat if seat is None else seat
        secret = len(match.people) > 1 and seated is None and not match.round.over
        self._rounds = match.rounds[:-1] if secret else match.rounds
        count = len(self._rounds)
        self._numbered = [(n, say("table.round_of", number=n + 1, of=count)) for n in range(count)]
        self._all_cards = False
        self._helps = mode_of(match).helps
        self._waited = self._turned = 0.0
        self._moves = ListBox("moves", 42, self._move_row, self._pick_move)
        self._open_round(len(self._rounds) - 1 if round_index is None else round_index, cursor)

    @property
    def backdrop(self) -> str:
        return self.display.place

    @property
    def question(self) -> ReviewQuestion | None:
        return self.coach.question if self.coach else None

    @property
    def _here(self) -> tuple[Match, int, int]:
        return self.match, self._index, self.display.view.seat

    def _open_round(self, index: int, cursor: int = 0) -> None:
        if self.display.round is not self.match.round:
            self.display.round.drop_caches()
        self._index, self._round = index, self._rounds[index]
        self._services.library.note_seen(self.match, self._round)
        self._call_the_coach()
        self.seek(cursor)

    def _call_the_coach(self) -> None:
        here = self._services, self.match, self._round, self._seat
        self.coach = CoachPanel(*here, self._go_to_moment) if self._round.over else None

    def _go_to_moment(self, cursor: int) -> None:
        """A graded move is shown with only the cards that were known. Other moments play on."""
        self.playing, self.lists_moments = False, True
        self._all_cards &= self.question is None
        self.seek(cursor)
        if self.question is None:
            self._forward()

    def seek(self, cursor: int) -> None:
        far = abs(cursor - self.cursor) > _NEAR
        self.cursor = max(0, min(self._round.cursor, cursor))
        # Until a round is over, its hidden cards are still secrets.
        seat, all_cards = (
            (self._seat, self._all_cards) if self._round.over else (self._own_seat, False)
        )
        self._leave_question_behind()
        self.display.remember(self.question is not None)
        self.display.show(self._round, self.cursor, seat, all_cards=all_cards)
        if far:
            self.display.cards.update(0, instant=True)
        self._moves.showing(self._round.cursor + 1).turn_to(self.cursor)

    def _leave_question_behind(self) -> None:
        if self.coach and self.question and self.question.decision.cursor != self.cursor:
            self.coach.question = None
            self.display.remember(False)

    def step(self, by: int) -> None:
        self.playing = False
        if by == 1:
            self._forward()
        else:
            self.seek(self.cursor + by)

    def _forward(self) -> None:
        if self.cursor < self._round.cursor:
            self.display.hurry()
            self.display.follow(self.cursor)
            self.cursor += 1
            self._moves.turn_to(self.cursor)
            self._leave_question_behind()

    def _play_or_pause(self) -> None:
        self.playing = not self.playing
        if self.playing and self.cursor == self._round.cursor:
            self.seek(0)

    def _pick_move(self, cursor: int) -> None:
        self.playing = False
        self.seek(cursor)

    def _watch(self, seat: int, all_cards: bool) -> None:
        changed, self._seat, self._all_cards = seat != self._seat, seat, all_cards
        if changed:
            self._call_the_coach()
        self.seek(self.cursor)

    def _turn_to_round(self, index: int) -> None:
        if 0 <= index < len(self._rounds):
            self._open_round(index)

    def _change_speed(self, by: int) -> None:
        index = _SPEEDS.index(self.display.speed) + by
        self.display.speed = _SPEEDS[max(0, min(len(_SPEEDS) - 1, index))]

    @property
    def _may_branch(self) -> bool:
        """Branching from an unfinished round is an undo, so only modes with undo allow it."""
        return self._round.over or self._helps

    def _branch(self) -> None:
        if self._may_branch and self._round.state_at(self.cursor).phase is not Phase.OVER:
            branch(self._services, *self._here, self.cursor)

    def _list(self, moments: bool) -> None:
        self.lists_moments = moments

    def back(self) -> None:
        if self.coach and self.question:
            self.coach.question = None
            self.seek(self.cursor)
        else:
            super().back()

    def update(self, seconds: float) -> bool:
        self._waited = (
            self._waited + seconds * self.display.speed if self.display.caught_up else 0.0
        )
        in_set_up = self.display.view.phase is Phase.SETUP
        due = self.playing and self._waited >= _PAUSE_BETWEEN_MOVES / (3 if in_set_up else 1)
        if due:
            self._waited = 0.0
            self._forward()
            self.playing = self.cursor < self._round.cursor
        news = self.coach is not None and self.coach.update(wanted=self.lists_moments)
        self._light_cards()
        self._guide()
        return self.display.update(seconds) | news | due

    def _light_cards(self) -> None:
        """An answer lifts the cards of its move, and lights those that its reason names."""
        plan = self.question.plan if self.question else None
        single_out(self.display, used_by(self.display, plan.better) if plan and plan.better else [])
        light_named_cards(self.display, plan)

    def _guide(self) -> None:
        """Whenever the coach says something new, the reader hears it and the focus follows."""
        question, summary = self.question, self.coach.summary if self.coach else None
        said = f"{summary.heading}. {summary.text}" if summary and self.lists_moments else ""
        said = question.spoken() if question else said
        if said == self._last_said:
            return
        self._last_said = said
        if said:
            self.navigator.reader.announce(said)
        if question:
            self.controls.focus = next((b.name for b in question.buttons() if b.enabled), None)
        elif said and (self.controls.by_keyboard or self.navigator.reader.listening):
            self.controls.focus = "moments"

    def _move_focus(self, up: int) -> None:
        buttons = self.question.buttons() if self.question else []
        if names := [button.name for button in buttons if button.enabled]:
            at = names.index(self.controls.focus) if self.controls.focus in names else 0
            self.controls.focus, self.controls.by_keyboard = names[(at - up) % len(names)], True

    def pointer(self, event: Input) -> None:
        if isinstance(event, Wheel):
            # A trackpad turns by parts of a notch.
            steps, self._turned = divmod(self._turned - event.notches + 0.5, 1)
            self._turned -= 0.5
            if steps:
                self.step(int(steps))

    def commands(self) -> Commands:
        coach = self.coach
        return {
            **({"moment": coach.open_next} if coach else {}),
            "review": lambda: self._list(not self.lists_moments),
            "play": self._play_or_pause,
            "step": self.step,
            "jump": lambda way: self._pick_move(way * self._round.cursor),
            "speed": self._move_focus if self.question else self._change_speed,
            "round": lambda by: self._turn_to_round(self._index + by),
            "seat": lambda: self._watch(
                (self._seat + 1) % len(self.match.players), self._all_cards
            ),
            "all_cards": lambda: self._watch(self._seat, not self._all_cards),
            "branch": self._branch,
        }

    def pad_hints(self) -> list[tuple[str, str]]:
        if self.controls.focused:
            return [("a", say("pad.choose")), ("view", say("pad.next")), ("b", say("pad.back"))]
        names = {
            "a": "play",
            "right": "step",
            "y": "seat",
        }
        names |= {"x": "moment"} if self.coach else {}
        own = [(button, say(f"keys.replay.{name}")) for button, name in names.items()]
        return [*own, ("view", say("pad.buttons")), ("b", say("pad.back"))]

    def scene(self) -> Scene:
        """The focus rests on the current move, so that each is read out as it is played."""
        scene, view = super().scene(), self.display.view
        note = self.question.cards_note() if self.question else None
        listed = note and f"{note.heading}: {note.text}"
        said = filter(None, (self._last_said, own_cards_aloud(view), pile_aloud(view), listed))
        scene = scene.saying(*said)._replace(title=say("result.replay"))
        if scene.focus is not None:
            return scene
        move = Item(
            f"move {self.cursor}", "label", self._told(self.cursor), self.display.table.deck
        )
        return scene._replace(items=[*scene.items, move], focus=move.key)

    def layout(self) -> Box:
        table = self.display.table
        title = mode_label(self.match.mode) or rules_name(self.match.rules.name)
        bar = top_bar(table, (title, ""), self._choices(), self._tools())
        return Layers((table.deck, self._deck()), (self._side_room(), self._side()), bar)

    def _side_room(self) -> FRect:
        """A long answer may use the gap between the column and the cards above it."""
        side = self.display.table.side
        return side.union(side.move(0, -_GAP_ABOVE_SIDE)) if self.question else side

    def _side(self) -> Box:
        if question := self.question:
            sheet = panel(question.box(), 12, 10, theme.SHEET, 14)
            room = self._side_room()
            height = min(room.height, sheet.natural_height(self.navigator.canvas, room.width))
            return Column(space(), sheet.sized(height=height), gap=0)
        if self.coach is None:
            return panel(self._moves, 4, 6, theme.SHEET, 14)
        tabs = (
            Button(name, label, partial(self._list, moments), kind).sized(height=32)
            for name, label, moments in (
                ("review", say("review.moments"), True),
                ("log", say("tool.log"), False),
            )
            for kind in [Kind.MAIN if moments == self.lists_moments else Kind.PLAIN]
        )
        listed = self.coach.box() if self.lists_moments else self._moves
        contents = Column(Padded(even_row(*tabs, gap=4), 4, 0), listed.growing(), gap=6)
        return panel(contents, 4, 7, theme.SHEET, 14)

    def _deck(self) -> Box:
        back, forward = partial(self.step, -1), partial(self.step, 1)
        icon = "pause" if self.playing else "play"
        speeds = [(speed, f"{words(speed, '.2g')}×") for speed in _SPEEDS]
        set_speed, show = partial(setattr, self.display, "speed"), partial(self._watch, self._seat)
        all_cards = Switch("all_cards", say("replay.all_cards"), self._all_cards, show)
        branch = Button("branch", say("replay.branch"), self._branch)
        controls = Row(
            Button("step_back", "", back, icon="backward", repeats=True).sized(42, 42),
            Button("play", "", self._play_or_pause, Kind.MAIN, icon=icon).sized(42, 42),
            Button("step", "", forward, icon="forward", repeats=True).sized(42, 42),
            self._timeline().growing(),
            Stepper("speed", speeds, self.display.speed, set_speed).sized(114, 36),
            Padded(all_cards, 10, 0) if self._round.over else None,
            (branch if self._may_branch and not self.display.view.ending else Box()).sized(180, 42),
            gap=6,
        )
        return panel(controls, 14, 4, theme.SHEET, 0)

    def _timeline(self) -> Timeline:
        coach, length = self.coach, self._round.cursor
        if coach is None:
            return Timeline(self.cursor, length, None, self._pick_move, self._pick_move)
        return Timeline(self.cursor, length, coach.review, self._pick_move, coach.open_graded)

    def _choices(self) -> list[Box]:
        choices: list[Box] = []
        if len(self._rounds) > 1:
            choices.append(Stepper("round", self._numbered, self._index, self._turn_to_round))
        if self._round.over:
            seats = [(n, say("replay.seat", name=name)) for n, name in enumerate(self.match.names)]
            watch = partial(self._watch, all_cards=self._all_cards)
            choices.append(Stepper("seat", seats, self._seat, watch).sized(190))
        return [panel(each, 0, 0, theme.GLASS, 18).sized(height=36) for each in choices]

    def _tools(self) -> list[Box | None]:
        over, mode = self._round.over, mode_of(self.match)
        onward = partial(next_round, self._services, mode)
        tools: list[Box | None] = [tool("back", self.back, icon="left")]
        if over and self._round is self.match.round and not mode.finished:
            tools.insert(
                0, tool("rematch" if self.match.complete else "next_round", onward, icon="hand")
            )
        return tools

    def paint(self, canvas: Canvas) -> None:
        self.display.draw_table(canvas)
        table, prompt = self.display.table, prompt_for(self.display, watching=True)
        self.display.draw_air(canvas, partial(prompt.draw, canvas, table.prompt))
        if note := self._note():
            note.draw(canvas, room_for(note, canvas, self.display))

    def _note(self) -> Note | None:
        if self.question:
            return self.question.cards_note()
        return self.coach.summary if self.coach and self.lists_moments else None

    def _told(self, cursor: int) -> str:
        return " ".join(self.display.told(cursor - 1))

    def _move_row(self, cursor: int) -> Box:
        number = Label(str(cursor or ""), theme.TAG, theme.GOLD, "right").sized(28)
        told = aside(self._told(cursor), theme.TEXT if cursor <= self.cursor else theme.SOFT)
        return Padded(Row(number, told.growing(), gap=7), 5, 0)
