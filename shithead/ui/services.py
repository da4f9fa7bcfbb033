"""The long-lived parts of the game, which every screen is handed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from shithead.ai import Thinker
from shithead.match import Coach, Mode, Rater
from shithead.storage import Autosave, HouseRulesFolder, Library, Settings

from .art import CardPictures
from .toolkit import Navigator, Sounds


class TableOpener(Protocol):
    def __call__(self, mode: Mode, *, deal: bool = False) -> None:
        """With `deal`, the cards are seen being dealt."""


@dataclass(frozen=True, slots=True)
class Services:
    navigator: Navigator
    settings: Settings
    thinker: Thinker
    coach: Coach
    autosave: Autosave
    library: Library
    rater: Rater
    house_rules: HouseRulesFolder
    sounds: Sounds
    pictures: CardPictures
    quit_game: Callable[[], None]
    # A table or a file can lead to almost any screen, so importing these two would make a cycle.
    open_table: TableOpener
    open_file: Callable[[str], None]
