"""A match: the same players, round after round, with the shithead dealing."""

import secrets
import time
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from math import inf
from typing import NamedTuple, Self

from shithead.ai import QUICK, Question, choose, interject, is_known, stand_in
from shithead.engine import (
    SEED_BITS,
    Action,
    Add,
    DealCode,
    Dice,
    Ending,
    Event,
    Rules,
    Snap,
    Snapping,
    State,
    may_act,
    must_act,
)
from shithead.text import regulars_name, shown_name

from ._deeds import Deeds, deeds_of
from ._round import Round, new_id

MAX_NAME = 40
MAX_ROUNDS = 1_000
MAX_ACTIONS = 20_000
# Outside these, some systems cannot turn a date into local time.
EARLIEST, LATEST = datetime(1971, 1, 1, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Player:
    """`bot` is a bot level or a regular's id, or None for a person."""

    name: str
    bot: str | None = None

    def __post_init__(self) -> None:
        if len(self.name) > MAX_NAME:
            raise ValueError(f"a name has {len(self.name)} characters; the limit is {MAX_NAME}")
        if self.bot is not None and not self.bot.strip():
            raise ValueError("a bot needs a level; a person's is None")


def regular(name: str) -> Player:
    return Player(regulars_name(name), name)


class Standing(NamedTuple):
    seat: int
    placing: int
    """The placing counts from 1. Players with nothing between them share one."""
    losses: int


def placing_of(state: State, seat: int) -> int:
    """The seat's placing in a finished round, from 1.

    If the round ended early, those who still hold cards share the next placing. In a stalemate
    they share the last but one, since none of them has earned more than an escape.
    """
    players = len(state.seats)
    if seat == state.shithead:
        return players
    if seat in state.out:
        return 1 + state.out.index(seat)
    return players - 1 if state.ending is Ending.STALEMATE else 1 + len(state.out)


def recorded_placing(played: Round, seat: int) -> int:
    """The seat's placing as it was recorded, since a result stands when the scoring changes."""
    state = played.state
    if played.has_old_placings and seat != state.shithead and seat not in state.out:
        return 1 + len(state.out)
    return placing_of(state, seat)


def now() -> datetime:
    return moment_of(time.time())


def moment_of(timestamp: float) -> datetime:
    """Return the time to the second, within the dates that can be stored in a file."""
    seconds = min(max(timestamp, EARLIEST.timestamp()), LATEST.timestamp())
    return datetime.fromtimestamp(int(seconds), UTC)


class Match:
    """Play goes on in the last round; the earlier ones are over and never change."""

    def __init__(
        self, players: Sequence[Player], first: Round, *, planned_rounds: int | None = None
    ) -> None:
        if len(players) != first.deal.players:
            raise ValueError(f"the deal is for {first.deal.players} players, not {len(players)}")
        self.players = tuple(players)
        self.planned_rounds = planned_rounds
        """The number of rounds to play, or None for an open-ended match."""
        self.id = new_id()
        self.title = ""
        self.created = self.updated = now()
        self.imported = False
        self.mode = ""
        """The name of the way that it is played. Free play has none."""
        self.unknown_keys: dict[str, bytes] = {}
        """Whatever else its file said of the match, as JSON, to be written back unchanged."""
        self.unknown_player_keys: dict[int, dict[str, bytes]] = {}
        """The keys in each player's entry that this version does not know, by seat."""
        # Never derived from the deal, or a bot's choices would carry news of the deck.
        self.bot_seed = secrets.randbits(52)
        self._rounds = [first]

    @classmethod
    def new(
        cls,
        players: Sequence[Player],
        rules: Rules,
        *,
        planned_rounds: int | None = None,
        seed: int | None = None,
    ) -> Self:
        """Deal a first round. With a seed, the dealer, the deck and the bots are repeatable."""
        rules.check_table(len(players))
        dice = Dice(secrets.randbits(64) if seed is None else seed)
        code = DealCode(rules, len(players), dice.below(len(players)), dice.below(1 << SEED_BITS))
        match = cls(players, Round.from_code(code), planned_rounds=planned_rounds)
        if seed is not None:
            match.bot_seed = dice.below(1 << 52)
        return match

    @property
    def rounds(self) -> tuple[Round, ...]:
        return tuple(self._rounds)

    @property
    def round(self) -> Round:
        return self._rounds[-1]

    @property
    def rules(self) -> Rules:
        return self.round.deal.rules

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.bot is None)

    @property
    def bots(self) -> tuple[str | None, ...]:
        """Each seat's level or regular, or None for a person."""
        return tuple(player.bot for player in self.players)

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, safe to print."""
        return tuple(shown_name(p.name, seat) for seat, p in enumerate(self.players))

    @property
    def complete(self) -> bool:
        """Whether all the planned rounds have been played."""
        return self.round.over and len(self._rounds) == self.planned_rounds

    def standings(self) -> list[Standing]:
        """Fewest times the shithead first; between equals, whoever went out sooner."""
        seats, finished = range(len(self.players)), [each for each in self._rounds if each.over]
        losses = [sum(each.state.shithead == seat for each in finished) for seat in seats]
        placings = [sum(recorded_placing(each, seat) for each in finished) for seat in seats]
        scores = list(zip(losses, placings, strict=True))
        return [
            Standing(seat, 1 + sum(other < scores[seat] for other in scores), losses[seat])
            for seat in sorted(seats, key=scores.__getitem__)
        ]

    def act(self, action: Action) -> tuple[Event, ...]:
        """Make a move. An illegal one raises Refusal, and changes nothing."""
        events = self.round.act(action)
        self._played()
        return events

    def next_round(self, seed: int | None = None) -> None:
        """The shithead deals. Playing on past the planned rounds makes the match open-ended."""
        if self.complete:
            self.planned_rounds = None
        self.add_round(self._dealt_by_shithead(seed))
        self.updated = now()

    def branch(self, round_index: int, cursor: int) -> Self:
        """A new match that starts `cursor` actions into one of these rounds, as a repeat."""
        source = self._rounds[round_index]
        first = Round(source.deal, code=source.code)
        first.extend(source.actions[:cursor])
        first.repeated = True
        branch = type(self)(self.players, first)
        branch.imported = self.imported
        return branch

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.round.undone)

    def undo(self) -> bool:
        """Go back to a person's previous decision in this round. False if there is none."""
        if (cursor := self._last_decision()) is None:
            return False
        self.round.note_help()
        self.round.seek(cursor)
        self._played()
        return True

    def redo(self) -> bool:
        """Restore the next undone decision and the replies it got. False if there is none."""
        if not (undone := self.round.undone):
            return False
        people = self.people
        count = next((n for n, a in enumerate(undone) if n and a.seat in people), len(undone))
        self.round.seek(self.round.cursor + count)
        self._played()
        return True

    def person_to_move(self) -> int | None:
        return next((seat for seat in must_act(self.round.state) if seat in self.people), None)

    def bot_to_move(self, passing_over: Container[int] = ()) -> int | None:
        # In set-up a bot may move at any time, and doing so now would throw away the redo.
        if self.can_redo and self.person_to_move() is not None:
            return None
        bots = (seat for seat in must_act(self.round.state) if seat not in self.people)
        return next((seat for seat in bots if seat not in passing_over), None)

    def add_round(self, following: Round) -> None:
        # Counting the deeds later would mean playing the round through again.
        self.round.deeds = self.own_deeds(self.round, self.round.cursor)
        self.round.drop_caches()
        self._rounds.append(following)

    def own_deeds(self, played: Round, end: int) -> Deeds | None:
        """The person's deeds in a finished round. None unless there is just one person."""
        if len(self.people) != 1:
            return None
        return deeds_of(played, self.people[0], end) if played.deeds is None else played.deeds

    def question_for(self, seat: int, level: str | None = None) -> Question:
        """What to ask a bot. The same moment of the same match always asks the same."""
        level = level or self.players[seat].bot
        seed = Dice(self.bot_seed, len(self._rounds), seat, self.round.cursor).bits()
        return Question(level if level and is_known(level) else QUICK, self.round.view(seat), seed)

    def interjections(
        self, ask: Callable[..., Add | Snap | None] = interject
    ) -> Iterator[Add | Snap]:
        """What the bots would add or snap. With no clock, the first of these is the next move."""
        state = self.round.state
        if state.pile and (self.rules.add_drawn or self.rules.snap is not Snapping.NEVER):
            seats = [seat for seat in may_act(state) if seat not in self.people]
            adders = [seat for seat in seats if state.last and state.last.seat == seat]
            asked: list[tuple[type[Add | Snap], list[int]]] = [(Add, adders), (Snap, seats)]
            for kind, group in asked:
                for seat in group:
                    level, view, seed, _ = self.question_for(seat)
                    if move := ask(level, view, seed, kind):
                        yield move

    def play_out(self, instead: Callable[[str], str] = stand_in, until: float = inf) -> None:
        """Play on with no clock, for as long as a bot is to move and the cursor is below `until`.

        `instead` says which bot moves for each seat's own. By default that is a quick one.
        """
        while self.round.cursor < until and (seat := self.bot_to_move()) is not None:
            if (move := next(self.interjections(), None)) is not None:
                self.act(move)
            else:
                level, view, seed, _ = self.question_for(seat)
                self.act(choose(instead(level), view, seed))

    def sequel(self) -> "Match":
        """A new match that carries on from this one, for when this one's file can hold no more."""
        if self.round.over:
            sequel = Match(self.players, self._dealt_by_shithead(None))
        else:
            sequel = self.branch(len(self.rounds) - 1, 0)
        sequel.title, sequel.imported, sequel.mode = self.title, self.imported, self.mode
        if self.planned_rounds is not None:
            sequel.planned_rounds = self.planned_rounds - sum(r.over for r in self.rounds) or None
        return sequel

    def _played(self) -> None:
        self.updated = now()
        self.round.ended = self.updated if self.round.over else None

    def _dealt_by_shithead(self, seed: int | None) -> Round:
        dealer = self.round.state.shithead
        if dealer is None:
            raise ValueError("this round is not over yet")
        seed = secrets.randbits(SEED_BITS) if seed is None else Dice(seed).below(1 << SEED_BITS)
        return Round.from_code(DealCode(self.rules, len(self.players), dealer, seed, later=True))

    def _last_decision(self) -> int | None:
        actions, people = self.round.actions, self.people
        return next((n for n in reversed(range(len(actions))) if actions[n].seat in people), None)
