"""One round of a night, as a match of its own."""

from typing import Self

from shithead.ai import chance_as_dealt
from shithead.engine import first_view
from shithead.text import in_family_mode

from .._match import Match, Player, regular
from .._mode import Mode
from .._round import Round
from .night import PLAYER, Night
from .record import NightRecord, read_record


def place_of_the_night() -> str:
    """A family's night has no bar in it."""
    return "lake-cabin" if in_family_mode() else "pub"


class LastOrders(Mode):
    """The match is dealt and saved before its rule is picked, so leaving brings no new offers."""

    name = "night"
    helps = False

    @classmethod
    def next_round_of(cls, night: Night, you: Player) -> Self:
        # The round has no deal code, which would let the player try it out in free play.
        dealt = Round(night.deal())
        dealt.repeated = night.attempt > 1
        match = Match([you, *map(regular, night.opponents)], dealt, planned_rounds=1)
        return cls(match, str(NightRecord(night)))

    @classmethod
    def suits(cls, match: Match, detail: str) -> bool:
        if (record := read_record(detail)) is None or record.night.over:
            return False
        night, pick = record
        return (
            match.bots == (None, *night.opponents)
            and match.round.deal == night.deal(pick)
            and (pick is not None or not match.round.actions)
        )

    @property
    def place(self) -> str:
        return place_of_the_night()

    @property
    def record(self) -> NightRecord:
        record = read_record(self.detail)
        assert record is not None
        return record

    @property
    def night(self) -> Night:
        """The night as it stands, with this round in it once the round is over."""
        (night, pick), shithead = self.record, self.match.round.state.shithead
        return night if pick is None or shithead is None else night.after(pick, shithead)

    @property
    def awaits_pick(self) -> bool:
        return self.record.pick is None

    @property
    def standing(self) -> tuple[str, ...]:
        """The rules of this round, oldest first."""
        return self.record.night.standing_with(self.record.pick)

    @property
    def finished(self) -> bool:
        return self.match.round.over

    def pick(self, index: int) -> None:
        """Add one of the offers to the rules. Raises ValueError if one has been picked already."""
        if not self.awaits_pick:
            raise ValueError("this round has its rule already")
        night = self.record.night
        self.match.round.redeal(night.deal(index))
        self.match.mode = self.saved_as(NightRecord(night, index))


def opponents_pick(night: Night) -> int:
    """The offer under which the picker likes their own chances best, by their own View alone."""
    assert night.picker != PLAYER
    views = [first_view(night.deal(index), night.picker) for index in range(len(night.offers))]
    return min(range(len(views)), key=lambda index: chance_as_dealt(views[index]))
