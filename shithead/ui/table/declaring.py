"""Asking on the table for a joker's name, a call or an aim. Each is one click or one key."""

from functools import partial

from pygame import FRect

from shithead.engine import Aim, Call, Name, Rank
from shithead.text import move_in_words, say

from ..art import index_of
from ..toolkit import Canvas, Commands, theme
from ..toolkit.labels import panel
from ..toolkit.layout import Box, Centred, Row
from ..toolkit.widgets import Button, Controls, Kind, Look
from .live import LiveTable

_Answer = Name | Call | Aim


class _Target(Button):
    """An opponent's whole place at the table."""

    rounded = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        lit = look.pointer is not None or look.focused or self.kind is Kind.MAIN
        fill = theme.faded(theme.GOLD, 50 if lit else 0)
        canvas.box(self.rect, fill, self.radius, theme.GOLD, 4 if lit else 2)
        width = min(self.rect.width - 8, canvas.width_of(self.label, theme.LABEL) + 56)
        tab = FRect(0, 0, width, 32).move_to(midtop=self.rect.move(0, -8).midtop)
        canvas.box(tab, theme.GOLD_LIT if lit else theme.GOLD, 16)
        canvas.icon("aim", (tab.x + 21, tab.centery), 20, theme.INK)
        canvas.text(self.label, FRect(tab.x + 38, tab.y, width - 50, 32), theme.LABEL, theme.INK)


def answers_due(live: LiveTable) -> list[_Answer]:
    """List the answers from left to right, as they lie on the table."""
    view, plates = live.display.view, live.display.table.plates
    if (
        not (view.declaring and view.to_move and live.display.shown.settled)
        or live.watching
        or live.display.covered
    ):
        return []
    answers = [each for each in view.legal_actions() if isinstance(each, _Answer)]
    return sorted(answers, key=lambda each: plates[each.target].x if isinstance(each, Aim) else 0)


def name_of(answer: _Answer) -> str:
    """Return the name of the answer's widget."""
    if isinstance(answer, Name):
        return f"name {answer.rank.code}"
    if isinstance(answer, Call):
        return "lower" if answer.lower else "higher"
    return f"aim {answer.target}"


def answer_buttons(live: LiveTable) -> list[tuple[FRect, Box]]:
    table, hinted = live.display.table, live.selection.hinted
    placed: list[tuple[FRect, Box]] = []
    row: list[Box] = []
    for answer in answers_due(live):
        name, give = name_of(answer), partial(live.attempt, answer)
        kind = Kind.MAIN if hinted in (None, answer) else Kind.ON_FELT
        if isinstance(answer, Name):
            row.append(Button(name, index_of(answer.rank), give, kind).sized(46, 42))
        elif isinstance(answer, Call):
            row.append(Button(name, say(f"move.{name}"), give, kind, icon=name).sized(190, 42))
        else:
            area = table.whole_seat(answer.target)
            kind = Kind.MAIN if answer == hinted else Kind.PLAIN
            spoken = move_in_words(answer, live.display.names)
            placed.append((area, _Target(name, say("move.aim_here"), give, kind, spoken=spoken)))
    buttons = panel(Row(*row, gap=5 if len(row) > 2 else 16), 4, 4, theme.SHEET, 25)
    return [(table.choices, Centred(buttons))] if row else placed


def answer_commands(live: LiveTable, controls: Controls) -> Commands:
    """The arrows move among the buttons, and Enter presses one."""
    names = [name_of(answer) for answer in answers_due(live)]

    def step(by: int) -> None:
        here = names.index(controls.focus) if controls.focus in names else min(0, -by)
        controls.focus, controls.by_keyboard = names[(here + by) % len(names)], True

    def play() -> None:
        if (hinted := live.selection.hinted) is not None:
            live.attempt(hinted)
        else:
            step(1)

    def name(rank: Rank) -> None:
        live.attempt(Name(live.seat, rank))

    def call(up: bool) -> None:
        live.attempt(Call(live.seat, lower=not up))

    commands: Commands = {"along": step, "play": play, "choose": play, "rank": name, "row": call}
    return commands if names else {}
