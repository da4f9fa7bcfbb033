"""Watching a match again, on the same table as live play. It never changes the match."""

from functools import partial

from shithead.engine import Phase
from shithead.match import Match, Review, mode_of
from shithead.text import own_cards_aloud, pile_aloud, rules_name, say, words

from ...keys import REPLAY
from ...services import Services
from ...table import TableDisplay, prompt_for, single_out, tool, top_bar, used_by
from ...toolkit import Canvas, Commands, Item, Scene, Screen, theme
from ...toolkit.input import Input, Wheel
from ...toolkit.labels import Label, aside, panel
from ...toolkit.layout import Box, Column, Layers, Padded, Row, space
from ...toolkit.widgets import Button, Kind, ListBox, Stepper, Switch
from ..shared import branch, next_round
from .review import Finding, ReviewScreen
from .timeline import Timeline, legend, ticks_of

_SPEEDS = (0.5, 1.0, 2.0, 4.0)
_PAUSE_BETWEEN_MOVES = 0.45
_NEAR = 4
"""Moves. After a longer jump, the whole pack in flight would show nothing."""


def review_screen(services: Services, match: Match, round_index: int, seat: int) -> ReviewScreen:
    def watch(seat: int, cursor: int, finding: Finding | None) -> None:
        services.navigator.open(
            ReplayScreen(
                services, match, round_index, seat, cursor=cursor, playing=False, finding=finding
            )
        )

    return ReviewScreen(services, match, round_index, seat, watch)


class ReplayScreen(Screen):
    """`finding` belongs to the position that it opens on.

    An unfinished round is only ever seen from the person's seat. Where several share the computer,
    `seated` says who is at it; without that, such a round is left out.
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
        finding: Finding | None = None,
    ) -> None:
        self._services, self.match, self._coach = services, match, services.coach
        self._reviewed: tuple[int, int] | None = None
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
        self._finding, self._finding_at = finding, (self._index, self.cursor, self._seat)

    @property
    def backdrop(self) -> str:
        return self.display.place

    @property
    def _finding_here(self) -> Finding | None:
        return self._finding if self._finding_at == (self._index, self.cursor, self._seat) else None

    @property
    def _here(self) -> tuple[Match, int, int]:
        return self.match, self._index, self.display.view.seat

    def _open_round(self, index: int, cursor: int = 0) -> None:
        if self.display.round is not self.match.round:
            self.display.round.drop_caches()
        self._index, self._round = index, self._rounds[index]
        self._services.library.note_seen(self.match, self._round)
        self._ticks, self._reviewed = ticks_of(self._round), None
        self.seek(cursor)

    def seek(self, cursor: int) -> None:
        far = abs(cursor - self.cursor) > _NEAR
        self.cursor = max(0, min(self._round.cursor, cursor))
        # Until a round is over, its hidden cards are still secrets.
        seat, all_cards = (
            (self._seat, self._all_cards) if self._round.over else (self._own_seat, False)
        )
        self.display.show(self._round, self.cursor, seat, all_cards=all_cards)
        if far:
            self.display.cards.update(0, instant=True)
        self._moves.showing(self._round.cursor + 1).turn_to(self.cursor)

    def step(self, by: int) -> None:
        self.playing = False
        self._forward() if by == 1 else self.seek(self.cursor + by)

    def _forward(self) -> None:
        if self.cursor < self._round.cursor:
            self.display.hurry()
            self.display.follow(self.cursor)
            self.cursor += 1
            self._moves.turn_to(self.cursor)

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
        index = _SPEEDS.index(self.display.speed) + by
        self.display.speed = _SPEEDS[max(0, min(len(_SPEEDS) - 1, index))]

    @property
    def _may_branch(self) -> bool:
        """Playing a round in play again from an earlier move would be an undo by another name."""
        return self._round.over or self._helps

    def _branch(self) -> None:
        if self._may_branch and self._round.state_at(self.cursor).phase is not Phase.OVER:
            branch(self._services, *self._here, self.cursor)

    def _review(self) -> None:
        if self._round.over:
            self.navigator.open(review_screen(self._services, *self._here))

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
        if self._finding is not None:
            # Until then, the better card may still be on its way to the hand.
            finding = self._finding_here if self.display.caught_up else None
            better = finding and finding.better
            single_out(self.display, used_by(self.display, better) if better else [])
        return self.display.update(seconds) | self._mark_findings() | due

    def _mark_findings(self) -> bool:
        if self._reviewed == (here := (self._index, self._seat)) or not self._round.over:
            return False
        review = (
            self._coach.review(self._round, self._seat)
            if self._coach.apart
            else self._coach.kept(self._round, self._seat)
        )
        before = self._ticks
        self._ticks = [mark for mark in before if isinstance(mark[1], str)]
        if isinstance(review, Review):
            self._ticks += [(each.cursor, each.grade) for each in review.praised + review.mistakes]
        if not isinstance(review, float):
            self._reviewed = here
        return before != self._ticks

    def pointer(self, event: Input) -> None:
        if isinstance(event, Wheel):
            # A trackpad turns by parts of a notch.
            steps, self._turned = divmod(self._turned - event.notches + 0.5, 1)
            self._turned -= 0.5
            if steps:
                self.step(int(steps))

    def commands(self) -> Commands:
        return {
            "play": self._play_or_pause,
            "step": self.step,
            "jump": lambda way: self._pick_move(way * self._round.cursor),
            "speed": self._change_speed,
            "round": lambda by: self._turn_to_round(self._index + by),
            "seat": lambda: self._watch(
                (self._seat + 1) % len(self.match.players), self._all_cards
            ),
            "all_cards": lambda: self._watch(self._seat, not self._all_cards),
            "branch": self._branch,
            "review": self._review,
        }

    def pad_hints(self) -> list[tuple[str, str]]:
        if self.controls.focused:
            return [("a", say("pad.choose")), ("view", say("pad.next")), ("b", say("pad.back"))]
        names = {"a": "play", "right": "step", "y": "seat", "x": "all_cards"}
        own = [(button, say(f"keys.replay.{name}")) for button, name in names.items()]
        return [*own, ("view", say("pad.buttons")), ("b", say("pad.back"))]

    def scene(self) -> Scene:
        """The focus follows the list of moves, so that each is read out as it is played."""
        scene, view = super().scene(), self.display.view
        cards = Item("cards", "label", own_cards_aloud(view), self.display.table.hand)
        pile = Item("pile", "label", pile_aloud(view), self.display.table.pile_zone)
        items = [cards, pile, *(item for item in scene.items if item.role != "label")]
        if found := self._finding_here:
            items.insert(0, Item("finding", "label", found.note.text, self.display.table.note))
        return Scene(say("result.replay"), items, scene.focus or f"moves row {self.cursor}")

    def layout(self) -> Box:
        table = self.display.table
        moves = panel(self._moves, 4, 6, theme.SHEET, 14).growing()
        key = (
            table.note,
            Column(space(), None if self._finding_here else legend(self._ticks)),
        )
        bar = top_bar(
            table, (rules_name(self.match.rules.name), ""), self._choices(), self._tools()
        )
        return Layers((table.deck, self._deck()), (table.side, moves), key, bar)

    def _deck(self) -> Box:
        back, forward = partial(self.step, -1), partial(self.step, 1)
        icon = "pause" if self.playing else "play"
        speeds = [(speed, f"{words(speed, '.2g')}×") for speed in _SPEEDS]
        set_speed, show = partial(setattr, self.display, "speed"), partial(self._watch, self._seat)
        all_cards = Switch("all_cards", say("replay.all_cards"), self._all_cards, show)
        branch = Button("branch", say("replay.branch"), self._branch, Kind.MAIN)
        controls = Row(
            Button("step_back", "", back, icon="backward", repeats=True).sized(42, 42),
            Button("play", "", self._play_or_pause, Kind.MAIN, icon=icon).sized(42, 42),
            Button("step", "", forward, icon="forward", repeats=True).sized(42, 42),
            Timeline(self.cursor, self._round.cursor, self._ticks, self._pick_move).growing(),
            Stepper("speed", speeds, self.display.speed, set_speed).sized(114, 36),
            Padded(all_cards, 10, 0) if self._round.over else None,
            (branch if self._may_branch and not self.display.view.ending else Box()).sized(180, 42),
            gap=6,
        )
        return panel(controls, 14, 4, theme.SHEET, 0)

    def _choices(self) -> list[Box]:
        choices: list[Box] = [Stepper("round", self._numbered, self._index, self._turn_to_round)]
        if self._round.over:
            seats = [(n, say("replay.seat", name=name)) for n, name in enumerate(self.match.names)]
            watch = partial(self._watch, all_cards=self._all_cards)
            choices.append(Stepper("seat", seats, self._seat, watch).sized(190))
        return [panel(each, 0, 0, theme.GLASS, 18).sized(height=36) for each in choices]

    def _tools(self) -> list[Box | None]:
        over, mode = self._round.over, mode_of(self.match)
        onward = partial(next_round, self._services, mode)
        tools: list[Box | None] = [
            tool("review", self._review, icon="hint", enabled=over),
            tool("back", self.back, icon="left"),
        ]
        if over and self._round is self.match.round and not mode.finished:
            tools.insert(
                0, tool("rematch" if self.match.complete else "next_round", onward, icon="hand")
            )
        return tools

    def paint(self, canvas: Canvas) -> None:
        self.display.draw_table(canvas)
        table, prompt = self.display.table, prompt_for(self.display, watching=True)
        self.display.draw_air(canvas, partial(prompt.draw, canvas, table.prompt))
        if found := self._finding_here:
            found.note.draw(canvas, table.note)

    def _move_row(self, cursor: int) -> Box:
        text = " ".join(self.display.told(cursor - 1))
        number = Label(str(cursor or ""), theme.TAG, theme.GOLD, "right").sized(28)
        told = aside(text, theme.TEXT if cursor <= self.cursor else theme.SOFT)
        return Padded(Row(number, told.growing(), gap=7), 5, 0)
