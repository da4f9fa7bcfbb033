"""What each player did last, which stays on their plate so that a glance tells the whole lap."""

from typing import NamedTuple

from pygame import FRect

from shithead import engine as e
from shithead.match import Round

from ...art import index_of
from ...toolkit import Canvas, theme

_MOST_TOKENS = 3
_TOKEN_WIDTH, _TOKEN_GAP = 22, 2


class LastPlay(NamedTuple):
    """What everybody saw a player do. With no cards and no pick-up, they were skipped."""

    cards: e.Cards = ()
    picked_up: int = 0
    burned: bool = False

    def draw(self, canvas: Canvas, room: FRect) -> None:
        if self.cards:
            self._draw_cards(canvas, room)
        elif self.picked_up:
            _draw_tag(canvas, room, "hand", f"+{self.picked_up}", theme.RED)
        else:
            _draw_tag(canvas, room, "skip", "", theme.SLATE)

    def _draw_cards(self, canvas: Canvas, room: FRect) -> None:
        """Suits never matter, so each card is only its rank."""
        token, count = room.move_to(width=_TOKEN_WIDTH), len(self.cards)
        for card in self.cards if count <= _MOST_TOKENS else self.cards[:1]:
            canvas.box(token, theme.PAPER, 4, theme.INK, 1)
            canvas.text(index_of(card.rank), token, theme.TAG, theme.INK, "centre")
            token = token.move(_TOKEN_WIDTH + _TOKEN_GAP, 0)
        if count > _MOST_TOKENS:
            token.width = 30
            canvas.box(token, theme.SLATE, 4)
            canvas.text(f"×{count}", token, theme.TAG, align="centre")
            token = token.move_to(left=token.right + _TOKEN_GAP, width=_TOKEN_WIDTH)
        if self.burned:
            canvas.box(token, theme.ORANGE, 4)
            canvas.icon("burn", token.center, 15, theme.TEXT)


def _draw_tag(canvas: Canvas, room: FRect, icon: str, text: str, fill: theme.Colour) -> None:
    words = FRect(room.left + 25, room.top, canvas.width_of(text, theme.TAG), room.height)
    canvas.box(room.move_to(width=words.right - room.left + (6 if text else 0)), fill, 4)
    canvas.icon(icon, (room.left + 12.5, room.centery), 16, theme.TEXT)
    canvas.text(text, words, theme.TAG)


LastPlays = tuple[LastPlay | None, ...]
"""The last play of each seat, if it has made one."""


def after(plays: LastPlays, event: e.Event) -> LastPlays:
    if isinstance(event, e.Burned) and (laid := plays[event.seat]):
        return e.put(plays, event.seat, laid._replace(burned=True))
    if (found := _play_in(event)) is not None:
        return e.put(plays, *found)
    return plays


def last_plays_at(played: Round, cursor: int) -> LastPlays:
    """The log is read backwards only until every player who is still in has a play."""
    state = played.state_at(cursor)
    unheard, start = set(range(len(state.seats))) - set(state.out), cursor
    while unheard and start:
        start -= 1
        unheard -= {found[0] for found in map(_play_in, played.events_of(start)) if found}
    plays: LastPlays = (None,) * len(state.seats)
    for index in range(start, cursor):
        for event in played.events_of(index):
            plays = after(plays, event)
    return plays


def _play_in(event: e.Event) -> tuple[int, LastPlay] | None:
    match event:
        case e.Played() | e.Added():
            return event.seat, LastPlay(event.cards)
        case e.BlindPlayed() | e.ChanceTurned(fits=True):
            return event.seat, LastPlay((event.card,))
        case e.PickedUp(count=count) if count:
            return event.seat, LastPlay(picked_up=count)
        case e.Skipped():
            return event.seat, LastPlay()
    return None
