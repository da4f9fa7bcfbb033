"""Home's ticket for each way to play, which shows how far the player has got with it."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from functools import partial
from typing import NamedTuple

from pygame import FRect

from shithead.match import HOUSE_SIZE, MOST_CROWNS, THROUGH, Night, Passport, streak_at
from shithead.storage import Library, Progress, puzzle_files
from shithead.text import difficulty_name, night_name, place_name, say

from ...art import PAPER_INK, PAPER_RULE, draw_paper
from ...toolkit import Canvas, shapes, theme
from ...toolkit.widgets import Look, Tile

SIZE = (290, 118)
_PICTURE, _MARGIN, _LIFT = 92, 13, 5
_DOT, _DAYS_SHOWN = 13, 7


class TicketProgress(NamedTuple):
    """What the tickets need of the player's progress."""

    night: Night | None
    """The night under way, or else the best at the hardest difficulty that has been finished."""
    between_rounds_since: datetime | None
    """When the last round of the night under way ended, unless its next has been dealt."""
    passport: Passport
    days: frozenset[date]
    solved: int
    puzzles: int


def read_ticket_progress(library: Library) -> TicketProgress:
    """Run this in a Job, since it may have to go through every saved match."""
    progress, files = library.progress(), [f for f in puzzle_files() if not f.is_example]
    nights = progress.nights
    best = (nights.best(difficulty) for difficulty in range(nights.hardest_open, 0, -1))
    library.judged()  # The rating is worked out from this file, which is then not read again.
    return TicketProgress(
        night=nights.current or next(filter(None, best), None),
        between_rounds_since=_between_rounds_since(progress),
        passport=progress.passport,
        days=frozenset(progress.days),
        solved=sum(file.name in progress.solved for file in files),
        puzzles=len(files),
    )


def _between_rounds_since(progress: Progress) -> datetime | None:
    nights = progress.nights
    if (night := nights.current) is None or nights.mode_in_play(night):
        return None
    ids = nights.round_ids(night)
    return max((result.ended for result, _ in progress.rounds if result.round in ids), default=None)


class _Status(NamedTuple):
    words: str = ""
    steps: Sequence[bool] = ()
    """A dot for each, filled if it is done."""
    share: float | None = None
    """A bar instead, where there would be too many dots."""


class Ticket(Tile):
    """`mode` is "night", "trail", "daily" or "puzzles". Until `progress` is read, it is None."""

    def __init__(
        self, mode: str, progress: TicketProgress | None, today: date, action: Callable[[], object]
    ) -> None:
        super().__init__(mode, self._write, action)
        self._today = today
        self._title = night_name() if mode == "night" else say(f"home.{mode}")
        statuses: dict[str, Callable[[TicketProgress], _Status]] = {
            "night": _night,
            "trail": _trail,
            "daily": partial(_daily, today),
            "puzzles": _puzzles,
        }
        self._status = statuses[mode](progress) if progress else _Status()
        self.sized(*SIZE)

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        if look.pointer and not look.pressed:
            rect = rect.move(0, -_LIFT)
            canvas.halo(rect, theme.faded(theme.GOLD, 220), 16)
        with canvas.flattened():
            draw_paper(canvas, rect)
        self._write(canvas, rect)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(15, 16).move(1, 2), theme.CLEAR, 11, theme.GOLD_LIT, 4)

    def _write(self, canvas: Canvas, rect: FRect) -> None:
        picture = FRect(rect.x + _MARGIN, rect.y + _MARGIN, _PICTURE, _PICTURE)
        canvas.artwork(("ticket", self.name), shapes(f"home/{self.name}"), (100, 100), picture)
        if self.name == "daily":
            with canvas.undescribed():
                leaf = picture.inflate(-34, -48).move(0, 9)
                canvas.text(str(self._today.day), leaf, theme.HEADING, theme.INK, "centre")
        left = picture.right + 12
        line = FRect(left, rect.y + 10, rect.right - 8 - left, 30)
        canvas.text(self._title, line, theme.LARGE, theme.INK)
        words, steps, share = self._status
        canvas.paragraph(words, line.move(0, 29).move_to(height=46), theme.SMALL, PAPER_INK)
        track = FRect(left, picture.bottom - _DOT - 1, line.width - 6, _DOT)
        for number, done in enumerate(steps):
            x = left + (track.width - _DOT) * number / (len(steps) - 1)
            canvas.box(FRect(x, track.y, _DOT, _DOT), theme.GREEN if done else PAPER_RULE, _DOT)
        if share is not None:
            bar = track.inflate(0, -4)
            canvas.box(bar, PAPER_RULE, _DOT)
            if share:
                canvas.box(bar.move_to(width=max(bar.height, bar.width * share)), theme.GREEN, _DOT)


def _night(progress: TicketProgress) -> _Status:
    night = progress.night
    if night is None:
        words = say("home.night_about")
    elif night.won and (harder := night.code.difficulty + 1) in MOST_CROWNS:
        words = say("night.opens", night=difficulty_name(harder))
    elif night.over:
        words = say("home.night_best", count=night.outlasted, of=HOUSE_SIZE)
    else:
        words = say("home.night_going", count=night.outlasted, of=HOUSE_SIZE)
    outlasted = night.outlasted if night else 0
    return _Status(words, [number < outlasted for number in range(HOUSE_SIZE)])


def _trail(progress: TicketProgress) -> _Status:
    passport = progress.passport
    passed, reached = [THROUGH in each for each in passport.stamps.values()], passport.open_stops
    if passed[-1]:
        return _Status(say("home.trail_done", count=passport.stamp_count), passed)
    place = place_name(reached[-1])
    return _Status(say("home.trail_at", number=len(reached), of=len(passed), place=place), passed)


def _daily(today: date, progress: TicketProgress) -> _Status:
    streak = streak_at(today, progress.days)
    week = [today - timedelta(back) in progress.days for back in reversed(range(_DAYS_SHOWN))]
    if not streak:
        return _Status(say("home.daily_about"), week)
    code = "home.streak" if today in progress.days else "home.streak_open"
    return _Status(say(code, count=streak), week)


def _puzzles(progress: TicketProgress) -> _Status:
    solved, puzzles = progress.solved, progress.puzzles
    words = say("home.solved", count=solved, of=puzzles) if solved else say("home.puzzles_about")
    return _Status(words, share=solved / puzzles)
