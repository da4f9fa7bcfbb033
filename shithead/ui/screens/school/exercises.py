"""Sets the player a run of puzzles: those of a chapter, or their own mistakes."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from shithead.ai import Idea
from shithead.match import Exercise, Puzzling, idea_name
from shithead.storage import LibraryError, Progress, chapters, load_puzzle, own_puzzle
from shithead.text import others_in_turn, say

from ...services import Services
from ..shared import players_for


def from_chapter(idea: Idea, first: int, progress: Progress) -> Iterator[Exercise]:
    """The puzzle numbered `first`, and then those after it that are not solved."""
    files = chapters()[idea]
    for file in files[first:]:
        if file.is_example:
            example = load_puzzle(file)
            rival = example.match.names[others_in_turn(example.view)[0]]
            lesson = say(f"school.example.{idea.value}", name=rival)
            yield Exercise(example, idea_name(idea), say("school.example"), lesson)
        elif file.number == first or file.name not in progress.solved:
            detail = say("school.number", number=file.number, of=len(files) - 1)
            yield Exercise(load_puzzle(file), idea_name(idea), detail)


def from_mistakes(services: Services, first: int, progress: Progress) -> Iterator[Exercise]:
    """A mistake is passed over if its match no longer holds that position."""
    mistakes = list(progress.mistakes.items())
    for index, (name, ((result, key), cursor)) in enumerate(mistakes[first:], first):
        if index == first or name not in progress.solved:
            match = services.library.load_round(key or "", result.number - 1)
            if match and (puzzle := own_puzzle(name, match, cursor)):
                detail = say("school.number", number=index + 1, of=len(mistakes))
                yield Exercise(puzzle, say("school.mistakes"), detail)


def sit_down_to(services: Services, exercises: Iterator[Exercise]) -> None:
    if opening := next(exercises, None):
        name, keep = players_for(services.settings)[0].name, partial(_keep_solved, services)
        services.open_table(Puzzling(chain([opening], exercises), name, keep))
    else:
        services.navigator.flash(say("school.gone"))


def _keep_solved(services: Services, name: str) -> None:
    try:
        services.library.keep_solved(name)
    except LibraryError as error:
        services.navigator.flash(str(error))
