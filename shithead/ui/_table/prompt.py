"""The line in the middle of the table: whose turn it is, and what must be beaten."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from pygame import FRect

from shithead._wording import items, say
from shithead.engine import Chance, Phase, View, fitting_ranks, rank_to_beat
from shithead.engine._table import STALEMATE_ACTIONS, STALEMATE_REPEATS
from shithead.engine._words import asks_for_a_range, counted, demand, listed, some

from .. import _theme as theme
from .._canvas import Canvas
from .layout import STOCK
from .stage import Stage

_WARN_REPEATS, _WARN_ACTIONS = STALEMATE_REPEATS - 2, STALEMATE_ACTIONS - 40


class Tone(Enum):
    """The fill and the ink."""

    WAITING = (theme.SHEET, theme.TEXT)
    YOUR_TURN = (theme.SHEET, theme.GOLD_LIT)
    REFUSED = (theme.RED, theme.TEXT)
    ADVICE = (theme.BLUE, theme.TEXT)


class Prompt(NamedTuple):
    text: str
    tone: Tone = Tone.WAITING

    def draw(self, canvas: Canvas, room: FRect) -> None:
        if not self.text:
            return
        fill, ink = self.tone.value
        style = theme.LARGE if self.tone is Tone.YOUR_TURN else theme.LABEL
        width = min(room.width - 44, canvas.width_of(self.text, style) + 2)
        height = canvas.height_of(self.text, width, style, 48)
        words = FRect(0, 0, width, height).move_to(center=room.center)
        # Squarer than a button, and never filled with gold, so that nobody tries to press it.
        edge = theme.GOLD if self.tone is Tone.YOUR_TURN else None
        canvas.box(words.inflate(44, max(8, room.height - height)), fill, 10, edge, 2)
        canvas.paragraph(self.text, words, style, ink, "centre")


def prompt_for(stage: Stage, watching: bool) -> Prompt:
    view, names, light = stage.view, stage.names, stage.shown.spotlight
    if stage.dealing:
        return Prompt(say("prompt.dealing"))
    if light is not None and light.fits is not None:
        return Prompt(say("prompt.fits" if light.fits else "prompt.no_good"))
    if light is not None:
        kind = "chance" if light.source == STOCK else "last" if light.last_card else "blind"
        return Prompt(say(f"prompt.turning_{kind}", need=_need_unseen(view, light.last_card)))
    if view.phase is Phase.SETUP:
        if view.to_move and not watching:
            return Prompt(
                say("prompt.set_up" if view.rules.swapping else "prompt.no_swaps"), Tone.YOUR_TURN
            )
        return Prompt(say("prompt.others_set_up"))
    if not stage.shown.settled or view.turn is None:
        return Prompt(stage.story()[-1][0 if view.turn is not None else -1])
    if view.to_move and not watching:
        return Prompt(_your_turn(view), Tone.YOUR_TURN)
    return Prompt(
        say("prompt.their_turn", name=names[view.turn], need=demand(view.rules, view.pile))
    )


def _your_turn(view: View) -> str:
    need, playable = demand(view.rules, view.pile), view.playable
    if not view.in_reach:
        last = view.own.card_count == 1
        return say("prompt.last_blind" if last else "prompt.blind", need=_need_unseen(view, last))
    if not playable:
        chance = view.why_not(Chance(view.seat)) is None
        return say("prompt.stuck_chance" if chance else "prompt.stuck", need=need)
    if must_finish_badly(view):
        return say("prompt.forced_finish", rank=some(playable[0].rank))
    if view.opening and view.rules.open_with_lowest:
        return say("prompt.open_lowest", rank=some(playable[0].rank))
    top = rank_to_beat(view.rules, view.pile)
    only_wild = all(view.rules.power(card.rank).wild for card in playable)
    if only_wild and top is not None and asks_for_a_range(view.rules, top):
        return say("prompt.play_special", need=need)
    return say("prompt.play", need=need)


def _need_unseen(view: View, last_card: bool) -> str:
    """What a chance or blind card has to be."""
    rules, fitting = view.rules, fitting_ranks(view.rules, view.pile)
    barred = [
        some(rank) for rank in sorted(rules.forbidden_finish) if last_card and rank in fitting
    ]
    if len(fitting) == len(rules.ranks):
        return say("prompt.any_but", ranks=listed(barred)) if barred else say("prompt.any_will_do")
    need = demand(rules, view.pile)
    if barred:
        return say("prompt.needs_but", need=need, ranks=listed(barred))
    return say("prompt.needs", need=need)


def must_finish_badly(view: View) -> bool:
    return all(map(view.is_forbidden_finish, view.legal_actions()))


def stalemate_warning(view: View, names: Sequence[str]) -> str | None:
    if view.phase is not Phase.PLAY:
        return None
    most = max(seat.card_count for seat in view.seats)
    leaders = [name for name, s in zip(names, view.seats, strict=True) if s.card_count == most]
    tail = say("note.most_cards", name=leaders[0]) if len(leaders) == 1 else say("note.most_tied")
    if view.repeats >= _WARN_REPEATS:
        left = items("note.times_more")[STALEMATE_REPEATS - view.repeats - 1]
        return say("note.repeating", left=left, tail=tail)
    if view.idle >= _WARN_ACTIONS:
        return say("note.idle", left=counted(STALEMATE_ACTIONS - view.idle, "move"), tail=tail)
    return None
