"""Match files, and everything else that is kept in the player's folders."""

from ._files import cause_of
from ._folders import Folders
from ._house_rules.folder import (
    HouseRulesError,
    HouseRulesFolder,
    UnknownRulesError,
    find_rules,
    is_house_rules,
)
from ._library.autosave import Autosave
from ._library.library import Library, LibraryError
from ._library.progress import PastRound, Progress, Rivalry, Where
from ._library.seen import SeenDecks
from ._library.sharing import export_stem, for_export
from ._library.statistics import Statistics, Tally
from ._library.summary import Entry
from ._match_file.reader import MatchFileError, load_match
from ._match_file.recovery import what_is_left
from ._match_file.schema import SUFFIX
from ._match_file.table import table_fields
from ._match_file.writer import save_match
from ._puzzles import PuzzleFile, chapters, load_puzzle, own_puzzle, puzzle_files
from ._reviews import KeptReviews
from ._settings import FITTING, PERSON, Chair, Settings, SettingsFile, house_key

__all__ = ["MatchFileError", "load_match", "save_match"]
