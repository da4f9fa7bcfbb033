"""Computer opponents. They are handed a View, so they cannot see a hidden card."""

from ._levels import LEVELS, choose

__all__ = ["LEVELS", "choose"]
