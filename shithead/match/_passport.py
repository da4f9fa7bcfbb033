"""The stamps that a player holds, and what they unlock."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Self

from ._finished import FinishedRound
from ._trail import THROUGH, TrailMode, trail


class Passport:
    def __init__(self, stamps: Mapping[str, Iterable[str]]) -> None:
        self.stamps = {place: set(stamps.get(place, ())) for place in trail().stops}

    @classmethod
    def earned_in(cls, rounds: Iterable[FinishedRound]) -> Self:
        """A round that was finished more than once gets through on its best placing."""
        stops, passport = trail().stops, cls({})
        goes: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
        for each in rounds:
            if (place := TrailMode.detail_in(each.mode)) in stops:
                placings = goes[place, each.match]
                placings[each.number] = min(each.placing, placings.get(each.number, each.placing))
                if each.unaided:
                    passport.stamps[place].update(stops[place].feats_in(each.deeds, each.placing))
        for (place, _), placings in goes.items():
            if stops[place].verdict(placings.values()):
                passport.stamps[place].add(THROUGH)
        return passport

    @property
    def stamp_count(self) -> int:
        return sum(map(len, self.stamps.values()))

    @property
    def open_stops(self) -> list[str]:
        """Every stop up to the one after the furthest that the player has got through."""
        stamps = self.stamps.values()
        passed = max((n for n, each in enumerate(stamps, 1) if THROUGH in each), default=0)
        return list(self.stamps)[: passed + 1]

    def has_place(self, place: str) -> bool:
        stop = trail().stops.get(place)
        return stop is None or stop.free or THROUGH in self.stamps[place]

    def has_back(self, back: str) -> bool:
        return self.stamp_count >= trail().backs.get(back, 0)
