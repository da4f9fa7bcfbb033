"""Positions that several kinds of test begin from."""

from tests.support.game import match_of
from tests.support.tables import CLASSIC, dealt


def my_turn():
    """Seat 0 holds a 7, a 9 and a king, and is to play on a 4."""
    table = dealt(CLASSIC, "3C 9H KH / 4C 5C 6C", "4H 8S 9S / JC QC KC", stock="7C 7D")
    return match_of(table, "0 play 3C", "1 play 4H")
