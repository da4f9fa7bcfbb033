"""The puzzles that come with the game, and those made of the player's own mistakes."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from shithead._assets import ASSETS
from shithead.ai import Idea
from shithead.engine import Phase
from shithead.match import FaceUp, GoOut, Match, Puzzle

from ._match_file.reader import load_match
from ._match_file.schema import SUFFIX

_KINDS = {"best": Puzzle, "out": GoOut, "up": FaceUp}


class PuzzleFile(NamedTuple):
    """Such as `stop/07-out-3fa91c02.shithead`, whose folder is its chapter.

    It is remembered as solved by its `name` alone, so it is free to move to any chapter or number.
    """

    path: Path
    number: int
    """Its position in the chapter. The worked example is number 0."""
    kind: str
    name: str

    @property
    def chapter(self) -> Idea:
        return Idea(self.path.parent.name)

    @property
    def is_example(self) -> bool:
        """A worked example is followed and not solved, so no count of puzzles includes it."""
        return self.number == 0

    @classmethod
    def at(cls, path: Path) -> Self:
        number, kind, name = path.stem.split("-")
        return cls(path, int(number), kind, name)


@cache
def chapters() -> dict[Idea, list[PuzzleFile]]:
    """Each idea's worked example, and then its puzzles from the easiest to the hardest."""
    return {
        idea: sorted(map(PuzzleFile.at, (ASSETS / "puzzles" / idea.value).glob(f"*{SUFFIX}")))
        for idea in Idea
    }


def puzzle_files() -> list[PuzzleFile]:
    return [file for files in chapters().values() for file in files]


def load_puzzle(file: PuzzleFile) -> Puzzle:
    """The match stands at the puzzle, and its undone actions are the answer."""
    match = load_match(file.path)
    return _KINDS[file.kind](file.name, match, match.round.undone, file.chapter)


def own_puzzle(name: str, match: Match, cursor: int) -> Puzzle | None:
    """The puzzle at a mistake in the last round, or None if an edit gave the turn to another."""
    if len(match.people) != 1:
        return None
    position = match.branch(-1, cursor)
    state = position.round.state
    fits = state.phase is Phase.PLAY and state.turn == match.people[0]
    return Puzzle(name, position) if fits else None
