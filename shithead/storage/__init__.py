"""Match files, and everything else that is kept in the player's folders."""

from ._match_file.reader import MatchFileError, load_match
from ._match_file.table import table_fields
from ._match_file.writer import save_match

__all__ = ["MatchFileError", "load_match", "save_match", "table_fields"]
