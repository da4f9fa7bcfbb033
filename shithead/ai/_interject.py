"""Moves that nobody is waiting for: throwing on a drawn card, and snapping in."""

from shithead.engine.for_bots import Add, Snap, View, choices_of


def interject(level: str, view: View, seed: int, kind: type[Add | Snap]) -> Add | Snap | None:
    """The bot's move of that kind, if it wants one. Quick enough to ask between two frames."""
    moves = [move for move in choices_of(view).optional() if isinstance(move, kind)]
    return moves[-1] if moves and level != "lowest" else None
