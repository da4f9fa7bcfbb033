"""The puzzles, as a school book with a chapter for each of the coach's ideas."""

from .presenter import PuzzlePresenter
from .school import SchoolScreen
