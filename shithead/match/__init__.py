"""Rounds, their action logs, undo and redo, and who is to be asked for a move."""

from ._match import Match, Player, Standing
from ._round import Round

__all__ = ["Match", "Player", "Round", "Standing"]
