"""Proves that a seat can go out, whatever the hidden cards are and whatever the others do.

The search follows every hand that the others could hold at once. The seat must choose alike in all
the worlds that it cannot tell apart, while the others may choose knowing everything.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from shithead.engine.for_bots import (
    STALEMATE_ACTIONS,
    STALEMATE_REPEATS,
    Action,
    Dice,
    Phase,
    Snapping,
    View,
)

from ._moves import draw, make
from ._options import next_choice
from ._packing import one_of_each
from ._sampling import Sampler, move_of
from ._world import ADD, TURN_OVER, Move, World

LONGEST_ESCAPE = 10
"""No escape is looked for that takes more of the seat's own moves than this."""
_LONGEST_LINE = 60
"""No line is followed for more moves than this, since the others may keep the turn for ever."""
_MOST_WORLDS = 300

SHORT_ESCAPE = 5
"""A player can be expected to see an escape that takes no more of their own moves than this."""
_MUCH_SLOWER, _FEW_UNSEEN = 4, 3
# These efforts are counted in positions. A player could work out a short escape with few cards
# unseen, so the coach tries hardest not to miss one of those.
_EFFORT_WITH_FEW_UNSEEN, _EFFORT_FOR_SHORT = 30_000, 5_000
_EFFORT_FOR_LONG, _EFFORT_FOR_SLOWER = 1_000, 8_000

Worlds = list[World]
"""All that may be the truth, as far as the seat knows.

They differ only in the others' hands. Face-down cards are in no order until one is turned over.
"""


class OutOfEffortError(Exception):
    """The prover has looked at as many positions as it was allowed."""


class Prover:
    """Finds the certain escapes of a seat that is to move.

    `effort` counts the positions looked at, and passing `limit` raises OutOfEffortError.
    """

    def __init__(self, view: View, limit: float = math.inf) -> None:
        self._view, self._me = view, view.seat
        self.effort, self.limit = 0, limit
        self.worlds = _worlds_of(view)
        self.searched_to = 0
        """Every move has been tried for an escape in this many moves."""
        self._enough: dict[Hashable, int] = {}
        self._too_few: dict[Hashable, int] = {}

    def escapes(self, most: int = LONGEST_ESCAPE) -> Iterator[tuple[Action, int]]:
        """Each certain move, quickest first, with the own moves that it takes, itself included."""
        unproved: dict[Move, Action] = {}
        for action in self._view.legal_actions() if self.worlds else ():
            unproved.setdefault(move_of(self._view, action), action)
        for allowed in range(1, most + 1):
            for move in list(unproved):
                if self._holds_after(self.worlds, move, allowed, 0):
                    yield unproved.pop(move), allowed
            self.searched_to = max(self.searched_to, allowed)

    def moves_to_escape(self, action: Action, most: int = LONGEST_ESCAPE) -> int | None:
        """The own moves that an action takes to get out for certain, or None if over `most`."""
        move = move_of(self._view, action)
        tried = range(1, most + 1) if self.worlds else ()
        return next((n for n in tried if self._holds_after(self.worlds, move, n, 0)), None)

    def forces_pick_up(self, action: Action) -> bool:
        """Whether the next player must then take the pile, whatever the hidden cards are."""
        move = move_of(self._view, action)
        return all(
            then[0].cards_of(worlds[0].seat) >= worlds[0].cards_of(worlds[0].seat)
            and not then[0].pile
            for worlds in self._outcomes(self.worlds, self._me, move).values()
            for then in self._replies(worlds)
        )

    def line(self, action: Action, guess: World) -> Iterator[tuple[int, Move]]:
        """Each seat and move of a proved escape, as it goes in one guess at the hidden cards.

        The seat takes a quickest way, and the others hold it up for as long as they can.
        """
        world, worlds, seat = guess, self.worlds, self._me
        move = move_of(self._view, action)
        while True:
            yield seat, move
            world, worlds = self._following(world, worlds, seat, move)
            if world.is_over_for(self._me):
                return
            seat, moves = next_choice(world)
            if seat == self._me:
                left = self._moves_needed(worlds)
                move = next(each for each in moves if self._holds_after(worlds, each, left, 0))
            else:
                delays = [
                    self._moves_needed(self._following(world, worlds, seat, each)[1])
                    for each in moves
                ]
                move = moves[delays.index(max(delays))]

    def _following(
        self, world: World, worlds: Worlds, seat: int, move: Move
    ) -> tuple[World, Worlds]:
        """The world after a move, and all the worlds that the seat could not then tell from it."""
        then = self._after(world, seat, move)
        possible = [each for each in worlds if move in next_choice(each)[1]]
        return then, self._outcomes(possible, seat, move)[self._seen(then)]

    def _moves_needed(self, worlds: Worlds) -> int:
        return next(n for n in range(LONGEST_ESCAPE + 1) if self._holds(worlds, n, 0))

    def _holds(self, worlds: Worlds, allowed: int, depth: int) -> bool:
        """Whether the seat gets out in `allowed` moves of its own, `depth` moves into a line."""
        world, me = worlds[0], self._me
        if world.is_over_for(me):
            return not world.cards_of(me)
        if _fewest_moves(world, me) > allowed or depth > _LONGEST_LINE:
            return False
        key = _key(worlds)
        if allowed >= self._enough.get(key, math.inf):
            return True
        if allowed <= self._too_few.get(key, -1):
            return False
        seat, moves = next_choice(world)
        if seat == me:
            holds = any(self._holds_after(worlds, move, allowed, depth) for move in moves)
        else:
            holds = all(self._holds(each, allowed, depth + 1) for each in self._replies(worlds))
        (self._enough if holds else self._too_few)[key] = allowed
        return holds

    def _holds_after(self, worlds: Worlds, move: Move, allowed: int, depth: int) -> bool:
        if allowed < 1:
            return False
        outcomes = self._outcomes(worlds, self._me, move).values()
        return all(self._holds(each, allowed - 1, depth + 1) for each in outcomes)

    def _replies(self, worlds: Worlds) -> Iterator[Worlds]:
        """All that a rival could do, most awkward first, since one failure is enough."""
        seat, able = worlds[0].seat, defaultdict(list)
        for world in worlds:
            seat, moves = next_choice(world)
            for move in moves:
                able[move].append(world)
        faces, mine = world.packing.faces, world.hands[self._me] or world.ups[self._me]

        def answers_to(move: Move) -> int:
            left_to_me = faces[move.bit_length()].followers if TURN_OVER < move < ADD else mine
            return one_of_each(mine & left_to_me).bit_count()

        for move in sorted(able, key=answers_to):
            yield from self._outcomes(able[move], seat, move).values()

    def _outcomes(self, worlds: Worlds, seat: int, move: Move) -> dict[Hashable, Worlds]:
        """The worlds after a move, grouped by what the seat would see of it."""
        if move == TURN_OVER:
            worlds = [each for world in worlds for each in _with_each_blind_card(world, seat)]
        outcomes: dict[Hashable, Worlds] = defaultdict(list)
        for world in worlds:
            then = self._after(world, seat, move)
            outcomes[self._seen(then)].append(then)
        return outcomes

    def _after(self, world: World, seat: int, move: Move) -> World:
        self.effort += 1
        if self.effort > self.limit:
            raise OutOfEffortError
        then = world.copy()
        make(then, seat, move)
        draw(then, seat)
        return then

    def _seen(self, world: World) -> Hashable:
        """What tells apart the outcomes of one move for the seat. Only a blind card can differ."""
        return world.hidden, world.hands[self._me]


class Escapes(NamedTuple):
    proved: dict[Action | None, int]
    """Each certain move, with the seat's own moves that it takes."""
    no_others: bool
    """Whether the other moves were shown to have no escape, not even a much slower one."""


def certain_escapes(view: View) -> Escapes:
    """The escapes that can be proved within the coach's effort."""
    few_unseen = len(view.unseen_cards()) <= _FEW_UNSEEN
    prover = Prover(view, _EFFORT_WITH_FEW_UNSEEN if few_unseen else _EFFORT_FOR_SHORT)
    found: dict[Action | None, int] = {}
    with suppress(OutOfEffortError):
        found.update(prover.escapes(SHORT_ESCAPE))
    prover.limit = prover.effort + (_EFFORT_FOR_SLOWER if found else _EFFORT_FOR_LONG)
    with suppress(OutOfEffortError):
        found.update(prover.escapes())
    much_slower = min(found.values(), default=LONGEST_ESCAPE) + _MUCH_SLOWER
    return Escapes(found, prover.searched_to >= min(much_slower, LONGEST_ESCAPE))


def _worlds_of(view: View) -> Worlds:
    """Every way that the others' hands could be, or an empty list where no proof is tried.

    A snap could come at any moment, and a stalemate could end the round before the line does.
    """
    near_stalemate = (
        view.repeats + 1 >= STALEMATE_REPEATS or view.idle + _LONGEST_LINE >= STALEMATE_ACTIONS
    )
    playing = view.phase is Phase.PLAY and view.to_move and view.seat not in view.out
    if not playing or view.stock or view.rules.snap is not Snapping.NEVER or near_stalemate:
        return []
    worlds = list(islice(Sampler(view, Dice(0)).every_hand(), _MOST_WORLDS + 1))
    return worlds if len(worlds) <= _MOST_WORLDS else []


def _fewest_moves(world: World, seat: int) -> int:
    """A lower bound on the moves to get out: one for each rank, and one for each blind card."""
    return one_of_each(world.hands[seat] + world.ups[seat]).bit_count() + len(world.downs[seat])


def _with_each_blind_card(world: World, seat: int) -> Iterator[World]:
    """A copy for each rank that the seat's next face-down card could be."""
    for holder, down in enumerate(world.downs):
        for index, card in enumerate(down):
            if card not in (*sum(world.downs[:holder], ()), *down[:index]):
                then = world.copy()
                then.downs[holder] = (*down[:index], world.downs[seat][0], *down[index + 1 :])
                then.downs[seat] = (card, *then.downs[seat][1:])
                yield then


def _key(worlds: Worlds) -> Hashable:
    """All that the rest of the round depends on."""
    world = worlds[0]
    hands = [(*each.hands, sum(map(sum, each.downs))) for each in worlds]
    return (
        *sorted(hands),
        *world.ups,
        *map(len, world.downs),
        world.pile,
        world.run,
        world.fits,
        world.beneath,
        world.to_beat and world.to_beat.one,
        world.seat,
        world.after,
        world.layer,
        world.size,
        world.drawn,
        world.due,
        world.jokers,
        world.following,
    )
