"""The puzzles that come with the game, and those made of the player's own mistakes."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from shithead._assets import ASSETS
from shithead.engine import Phase
from shithead.match import GoOut, Match, Puzzle

from ._match_file.reader import load_match
from ._match_file.schema import SUFFIX


class PuzzleFile(NamedTuple):
    """`017-out-3fa91c02.shithead`. It is solved by its name, so the order is free to change."""

    path: Path
    number: int
    kind: str
    name: str


@cache
def puzzle_files() -> list[PuzzleFile]:
    """Easiest first."""
    paths = sorted((ASSETS / "puzzles").glob(f"*{SUFFIX}"))
    return [PuzzleFile(path, n, *path.stem.split("-")[1:]) for n, path in enumerate(paths, 1)]


def load_puzzle(file: PuzzleFile) -> Puzzle:
    """The match stands at the puzzle, and its undone actions are the answer."""
    match = load_match(file.path)
    return (GoOut if file.kind == "out" else Puzzle)(file.name, match, match.round.undone)


def own_puzzle(name: str, match: Match, round_index: int, cursor: int) -> Puzzle | None:
    """None if the file has been edited, and that is no longer the player's turn."""
    if round_index >= len(match.rounds) or len(match.people) != 1:
        return None
    position = match.branch(round_index, cursor)
    state = position.round.state
    fits = state.phase is Phase.PLAY and state.turn == match.people[0]
    return Puzzle(name, position) if fits else None
