"""The table, read aloud. It has only a View to go on, so it can give nothing away."""

from collections.abc import Sequence
from itertools import groupby, islice

from shithead import engine as e
from shithead._message import Message
from shithead.engine import as_named, demand, sets_in

from ._say import say


def own_cards_aloud(view: e.View) -> str:
    own = view.own
    hand = say("aloud.hand", cards=sets_in(own.known)) if own.known else ""
    hand = hand or say("aloud.hidden_hand" if own.unknown else "aloud.no_hand", count=own.unknown)
    return " ".join((hand, *_table_cards(own)))


def drawn_aloud(cards: Sequence[e.Card]) -> str:
    return say("aloud.drawn", cards=sets_in(cards)) if cards else ""


def pile_aloud(view: e.View) -> str:
    if view.pile:
        runs = groupby(card.rank for card in reversed(as_named(view.pile, view.marks)))
        top = [Message("cards", rank=rank, count=len([*run])) for rank, run in islice(runs, 3)]
        pile = say("aloud.pile", count=len(view.pile), top=top)
    else:
        pile = say("aloud.no_pile")
    need = say("prompt.nothing_goes")
    if view.fitting_ranks():
        need = say("aloud.demand", need=demand(view.rules, view.pile, view.marks))
    return " ".join(
        (pile, _stopped(need), say("aloud.stock", count=view.stock, burned=len(view.burned)))
    )


def opponent_aloud(view: e.View, seat: int, names: Sequence[str], *, known: bool) -> str:
    """The `known` cards are read only for a player who has them shown."""
    player, name = view.seats[seat], names[seat]
    if seat in view.out:
        return say("aloud.out", name=name, placing=view.out.index(seat) + 1)
    said = [say("aloud.holds", name=name, count=player.hand_count)]
    if known and player.known:
        said.append(say("aloud.known", cards=sets_in(player.known)))
    return " ".join((*said, *_table_cards(player)))


def others_in_turn(view: e.View) -> list[int]:
    size = len(view.seats)
    return [(view.seat + view.direction * step) % size for step in range(1, size)]


def _table_cards(player: e.SeatView) -> list[str]:
    up, down = [card for slot in player.up for card in slot], sum(player.down)
    said = [say("aloud.face_up", cards=sets_in(up))] if up else []
    return [*said, say("aloud.face_down", count=down)] if down else said


def _stopped(text: str) -> str:
    return text if text.endswith(".") else f"{text}."
