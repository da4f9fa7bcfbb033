"""A match being played: every change is saved, and the bots are asked for their moves."""

from typing import NamedTuple, Protocol

from shithead.ai import QUICK, Advice, Thinker, choose
from shithead.engine import Action, Ready, Stack

from ._coach import Coach
from ._match import Match
from ._mode import Mode
from ._race import Race

_LONGEST_THINK = 2.5
"""A bot stops thinking after this many seconds, which only a slow machine ever needs."""
_TIME_TO_FOLLOW = 0.7
"""Seconds between the moves of a demonstration."""


class Pace(NamedTuple):
    """How long a bot leaves the table alone after a move, in seconds."""

    pause: float
    race: float
    """The wait that replaces `pause` where a person might add or snap."""
    waits: bool = False
    """Whether a race stands still until the people in it have decided."""


class Store(Protocol):
    def save(self, match: Match) -> None: ...

    def is_full(self, match: Match) -> bool:
        """Whether play must go on in a new match, or the file would pass its limits."""


class Session:
    def __init__(self, mode: Mode, thinker: Thinker, coach: Coach, store: Store) -> None:
        self.mode = mode
        self._hint_for: int | None = None
        self._thinker, self._coach, self._store = thinker, coach, store
        self._asked = False
        self._answer: Action | None = None
        self._holding_back: set[int] = set()
        """The bots that have set up as far as they can until the people are ready."""
        self.race = Race(self.match, held=True)

    @property
    def match(self) -> Match:
        return self.mode.match

    @property
    def _only_bots_left(self) -> bool:
        return set(self.match.people) <= set(self.match.round.state.out)

    @property
    def hint_wanted(self) -> bool:
        return self._hint_for is not None

    def save(self) -> None:
        if self.mode.kept:
            self._store.save(self.match)

    def act(self, action: Action) -> None:
        """A round that grows too long to save starts again in a new `match`. Raises Refusal."""
        self.match.act(action)
        self.changed(by_a_move=True)
        if not self.match.round.over and self._store.is_full(self.match):
            self.mode.match = self.match.sequel()
            self.changed()

    def undo(self) -> bool:
        if undone := self.mode.undo():
            self.changed()
        return undone

    def redo(self) -> bool:
        if redone := self.mode.helps and self.match.redo():
            self.changed()
        return redone

    def deciding(self) -> int | None:
        """The person whom the table should face."""
        if self.race.people:
            return self.race.at_screen if self.race.shared else self.race.people[0]
        return None if self.race.quickest else self.match.person_to_move()

    def waits_for_people(self, pace: Pace) -> bool:
        return bool(self.race.people) and (pace.waits or self.race.held)

    def race_seconds(self, pace: Pace) -> float:
        """People whose hands are hidden have to go by memory, and so get longer."""
        return 2 * pace.race if self.race.asks_the_room else pace.race

    def run_race(self, waited: float, pace: Pace) -> bool:
        """On a shared computer, move on from whoever has had their time. True if it did."""
        timed = self.race.shared and bool(self.race.people) and not self.waits_for_people(pace)
        if over := timed and waited >= self.race_seconds(pace):
            self.race.let_go()
        return over

    def bot_move(self, waited: float, pace: Pace) -> Action | None:
        """The move that is due once the table has lain still for `waited` seconds, if any."""
        race = self.race
        # A person who is to move can beat a bot's snap just by playing.
        contested = race.people or (race.quickest and self.match.person_to_move() is not None)
        wait = pace.race if contested else pace.pause
        held = self.waits_for_people(pace) or (race.shared and bool(race.people))
        if self.hint_wanted:
            return None
        if not self.mode.bots_play:
            return self.mode.scripted_move() if waited >= max(pace.pause, _TIME_TO_FOLLOW) else None
        if race.quickest is not None:
            share, move = race.quickest
            return move if waited >= share * wait and not held else None
        # A search that outlasted a race would leave the ring closed and the table waiting.
        turn = self._bots_turn(pace.race if race.open else _LONGEST_THINK)
        return turn if waited >= wait and not held else None

    def bot_to_move(self) -> int | None:
        """A bot that is holding back until the people are ready is not to move."""
        holding_back = self._holding_back if self._people_are_setting_up else ()
        return self.match.bot_to_move(passing_over=holding_back)

    def _bots_turn(self, ceiling: float) -> Action | None:
        """The bot thinks while the last move is animating."""
        if (seat := self.bot_to_move()) is None:
            return None
        if (scripted := self.mode.scripted_move()) is not None:
            return scripted
        if not self._asked:
            question = self.match.question_for(seat)
            self._thinker.ask(
                question if self.mode.unhurried else question._replace(ceiling=ceiling)
            )
            self._asked = True
        self._answer = self._answer or self._thinker.answer()
        if self._answer and self._must_wait(self._answer):
            self._holding_back.add(seat)
            self._asked, self._answer = False, None
        return self._answer

    @property
    def _people_are_setting_up(self) -> bool:
        return not all(self.match.round.state.seats[seat].ready for seat in self.match.people)

    def _must_wait(self, action: Action) -> bool:
        """A bot leaves a person's cards alone until they are ready, or speed would decide.

        It does not say ready before then either, since it would lose its chance to stack on them.
        """
        on_a_person = isinstance(action, Stack) and action.other in self.match.people
        too_soon = self.match.rules.stack_on_others and self._people_are_setting_up
        return too_soon and (on_a_person or isinstance(action, Ready))

    def want_hint(self, seat: int) -> None:
        self.stop_thinking()
        self._hint_for = seat
        self.race.held = True
        self.match.round.note_help()
        self.save()

    def hint(self) -> Advice | None:
        """Return the hint once, when the coach has it."""
        if self._hint_for is None:
            return None
        if (advice := self._coach.advice(self.match.round.view(self._hint_for))) is not None:
            self._hint_for = None
        return advice

    def drop_hint(self) -> None:
        self._hint_for = None

    def tutors_advice(self, seat: int) -> Advice:
        """Wait for the coach, who is nearly always ready. Even the tutor's silence is help."""
        self.match.round.note_help()
        self.save()
        advice = self._coach.advice(self.match.round.view(seat), wait=True)
        assert advice is not None
        return advice

    def arranging(self, seat: int) -> Action | None:
        """The next step of "Arrange for me", which stops short of saying ready."""
        self.match.round.note_arranged(seat)
        action = choose(*self.match.question_for(seat, QUICK))
        return None if isinstance(action, Ready) else action

    def skip_to_result(self) -> None:
        self.match.play_out()
        self.changed()

    def leave(self) -> None:
        """Play out a round that only bots are left in, so that walking away loses no escape."""
        self.stop_thinking()
        if self.mode.bots_play and self.match.people and self._only_bots_left:
            self.skip_to_result()

    def stop_thinking(self) -> None:
        self._thinker.forget()
        self._asked, self._answer, self._hint_for = False, None, None

    def resume(self) -> None:
        """Ask the bots and the coach afresh, since another table may have used them meanwhile."""
        self._asked = self._answer is not None
        self._call_the_coach()

    def _call_the_coach(self) -> None:
        if self.mode.kept:
            self._coach.follow(self.match.round, self.match.people)

    def changed(self, *, by_a_move: bool = False) -> None:
        """Call after any change to the match. A race that nobody saw begin waits for people."""
        self.stop_thinking()
        if not by_a_move:
            self._holding_back.clear()
        self.mode.changed()
        self.race = Race(self.match, held=not by_a_move)
        self._call_the_coach()
        self.save()
