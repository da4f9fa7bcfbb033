"""Match files, and everything else that is kept in the player's folders."""

from ._read_match import MatchFileError, load_match
from ._table_fields import table_fields
from ._write_match import save_match

__all__ = ["MatchFileError", "load_match", "save_match", "table_fields"]
