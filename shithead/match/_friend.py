"""Beating a friend's deal: their cards, their seat and their opponents."""

from typing import Self

from shithead.ai import QUICK

from ._match import Match, Player
from ._mode import Mode, with_person
from ._round import Round


def round_to_beat(theirs: Match) -> int | None:
    """The index of the last round that the sender of an imported match finished, if any."""
    finished = [index for index, played in enumerate(theirs.rounds) if played.over]
    return finished[-1] if finished and theirs.imported and theirs.people else None


class FriendsDeal(Mode):
    """The mode's detail is the library's key for the friend's match, and the round's index."""

    name = "friend"

    @classmethod
    def after(cls, theirs: Match, index: int, name: str) -> Self:
        """`name` takes the sender's seat, and bots stand in for any other people."""
        source, seat = theirs.rounds[index], theirs.people[0]
        players = tuple(
            player if n == seat else Player(player.name, player.bot or QUICK)
            for n, player in enumerate(theirs.players)
        )
        dealt = Round(source.deal, code=source.code)
        match = Match(with_person(players, seat, name), dealt, planned_rounds=1)
        match.bot_seed = theirs.bot_seed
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
