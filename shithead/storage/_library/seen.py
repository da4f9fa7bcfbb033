"""Every deck that the player has seen, whether or not a match file still holds it."""

import hashlib
import re
import threading
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from shithead.match import Match, Round

from .journal import Journal

_ELSEWHERE = "-"
_LINE = re.compile(r"([0-9a-f]{16}) ([0-9a-f]{16}|-)")


class Sighting(NamedTuple):
    deck: str
    """The deck's `deck_name`."""
    where: str = _ELSEWHERE
    """The id of the player's own round that it was dealt in, if that is where it was seen."""


def deck_name(deck: Iterable[object]) -> str:
    """A deck's name depends only on its order, so it is the same in any seat and rules."""
    return hashlib.sha256(" ".join(map(str, deck)).encode()).hexdigest()[:16]


def sighting_of(match: Match, played: Round) -> Sighting:
    """An imported round can have the id of one of the player's own, but is another look at it."""
    return Sighting(deck_name(played.deal.deck), _ELSEWHERE if match.imported else played.id)


class SeenDecks:
    """A text file with a line for each sighting. Any thread may use it."""

    def __init__(self, path: Path) -> None:
        self._journal = Journal(path)
        self._lock = threading.Lock()
        self._sightings: set[Sighting] = set()
        self._counts: Counter[str] = Counter()

    def times_seen(self, deck: str) -> int:
        """In how many rounds the deck was dealt, and one more if it was seen in any other way."""
        with self._lock:
            self._read_new_lines()
            return self._counts[deck]

    def add(self, sightings: Iterable[Sighting]) -> None:
        with self._lock:
            self._read_new_lines()
            self._journal.add(" ".join(new).encode() for new in filter(self._remember, sightings))

    def note_shown(self, match: Match, rounds: Iterable[Round]) -> None:
        """Note rounds that were shown as their player saw them, or after their end."""
        self.add(sighting_of(match, each) for each in rounds)

    def note_given_away(self, rounds: Iterable[Round]) -> None:
        """Note rounds whose hidden cards or best moves were told, even the player's own."""
        self.add(Sighting(deck_name(each.deal.deck)) for each in rounds)

    def _remember(self, sighting: Sighting) -> bool:
        """Returns whether the sighting is new."""
        if sighting in self._sightings:
            return False
        self._sightings.add(sighting)
        self._counts[sighting.deck] += 1
        return True

    def _read_new_lines(self) -> None:
        for line in self._journal.new_lines():
            if found := _LINE.fullmatch(line.decode("latin-1")):
                self._remember(Sighting(*found.groups()))
