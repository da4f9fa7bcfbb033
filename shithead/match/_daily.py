"""The daily deal: one round, the same for everyone, made from the date alone."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date
from itertools import count
from typing import NamedTuple, Self

from shithead.ai import choose
from shithead.engine import PRESETS, SEED_BITS, Action, DealCode, Dice, Phase, put

from ._match import Match, Player, now, placing_of, regular
from ._mode import Mode
from ._round import Round

_ACTIONS_AT_A_TIME = 8

# Every release must deal the same for a date, so nothing from here to `daily_deal` may change.
_SALT = 0x5D17_4EAD
_RULES = ("backpacker", "classic", "lunch-break", "vandtia", "pub", "hostel", "palace")
"""The preset for each day of the week, from Monday."""
_COMPANY = ("pip", "kai", "moira", "bea", "nigel", "ravi", "dot", "linnea", "gus", "yuki")


class DailyDeal(NamedTuple):
    code: DealCode
    regulars: tuple[str, ...]


def daily_deal(day: date) -> DailyDeal:
    dice = Dice(_SALT, day.toordinal())
    players = 3 + dice.below(2)
    rules = PRESETS[_RULES[day.weekday()]]
    code = DealCode(rules, players, dice.below(players), dice.below(1 << SEED_BITS))
    return DailyDeal(code, dice.shuffled(_COMPANY)[: players - 1])


def today() -> date:
    return now().astimezone().date()


def day_of(detail: str) -> date | None:
    with suppress(ValueError):
        if (day := date.fromisoformat(detail)).isoformat() == detail:
            return day
    return None


def streak_at(day: date, played: Collection[date]) -> int:
    """Count the days in a row that were played up to `day`, which may be still to play."""
    numbers = {each.toordinal() for each in played}
    last = day.toordinal() if day in played else day.toordinal() - 1
    return next(back for back in count() if last - back not in numbers)


def best_streak(played: Collection[date]) -> int:
    runs: dict[int, int] = {}
    for number in sorted(each.toordinal() for each in played):
        runs[number] = runs.get(number - 1, 0) + 1
    return max(runs.values(), default=0)


class Daily(Mode):
    name = "daily"
    unhurried = True

    @classmethod
    def of(cls, day: date, you: Player) -> Self:
        return cls(_dealt(day, you), day.isoformat())

    @classmethod
    def suits(cls, match: Match, detail: str) -> bool:
        return day_of(detail) is not None and match.people == (0,)

    @property
    def day(self) -> date:
        return date.fromisoformat(self.detail)

    @property
    def finished(self) -> bool:
        return self.match.round.over


class MastersRun(NamedTuple):
    """Master's round in the player's seat, as far as it has been played.

    The whole round takes many seconds, so it is played a few actions at a time. That way the
    coach's process is never taken for hung, and a hint never waits long behind it.
    """

    day: date
    actions: tuple[Action, ...] = ()
    placing: int | None = None
    """Where Master came. It is None until the round is over."""

    def played_on(self) -> "MastersRun":
        match = _dealt(self.day, Player(""))
        match.players, played = put(match.players, 0, Player("", "master")), match.round
        played.extend(self.actions[played.cursor :])
        match.play_out(instead=lambda level: level, until=played.cursor + _ACTIONS_AT_A_TIME)
        placing = placing_of(played.state, 0) if played.over else None
        return MastersRun(self.day, played.actions, placing)


def _dealt(day: date, you: Player) -> Match:
    code, regulars = daily_deal(day)
    match = Match([you, *map(regular, regulars)], Round.from_code(code), planned_rounds=1)
    match.bot_seed = 0
    # Stacking draws from the stock, so who gets which card must not hang on who is quicker.
    while (seat := match.bot_to_move()) is not None and match.round.state.phase is Phase.SETUP:
        match.act(choose(*match.question_for(seat)))
    return match
