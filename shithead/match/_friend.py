"""Beating a friend's deal: their cards, their seat and their opponents."""

from typing import Self

from shithead.ai import QUICK

from ._match import Match, Player
from ._mode import Mode, taken_over
from ._round import Round


def round_to_beat(theirs: Match) -> int | None:
    """The last that the sender finished."""
    finished = [index for index, played in enumerate(theirs.rounds) if played.over]
    return finished[-1] if finished and theirs.imported and theirs.people else None


class FriendsDeal(Mode):
    """Its detail is the library's key for their match, and which of its rounds."""

    name = "friend"

    @classmethod
    def after(cls, theirs: Match, index: int, name: str) -> Self:
        source = theirs.rounds[index]
        match = Match(theirs.players, Round(source.deal, code=source.code), planned_rounds=1)
        match.imported = True
        seat = match.people[0]
        match.players = tuple(
            player if n == seat else Player(player.name, player.bot or QUICK)
            for n, player in enumerate(match.players)
        )
        match.players = taken_over(match, name)
        match.imported, match.bot_seed = False, theirs.bot_seed
        return cls(match, f"{theirs.id}.{index}")

    @classmethod
    def suits(cls, match: Match, detail: str) -> bool:
        return detail.partition(".")[2].isdecimal() and len(match.people) == 1

    @property
    def source(self) -> tuple[str, int]:
        key, _, index = self.detail.partition(".")
        return key, int(index)

    @property
    def finished(self) -> bool:
        return self.match.round.over
