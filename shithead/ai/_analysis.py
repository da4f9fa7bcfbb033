"""The chance of being the shithead after each move, from the View alone."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from shithead.engine.for_bots import Action, Add, Dice, Phase, PickUp, Play, Rank, Rules, Snap, View

from ._endgame import search_endgame
from ._habits import is_precious
from ._inputs import position
from ._look_ahead import LookAhead
from ._network import CERTAIN
from ._normal import normal
from ._packing import packing_of
from ._proof import SHORT_ESCAPE, certain_escapes
from ._racing import by_habit, lets_off
from ._sampling import Sampler, move_of
from ._set_up import set_up_chances, step_key
from ._weighing import weigh
from ._world import Move, World

Stop = Callable[[], bool]
"""A search asks this now and then, and settles for its best move so far if it is true."""

_COACHS_EFFORT = 4_000
"""The coach thinks less hard than Master, because it has a whole round to judge."""
_THOROUGH = 500
"""From this effort up, the endgame is searched and proved, and not just played on."""
_IN_THE_ENDGAME, _WITH_NO_CHOICE = 1.5, 0.25
"""These multiply the effort. Most points are lost once the stock is gone."""
NEAR_ENOUGH = 0.03
"""A move that costs no more than this is as good as right."""
NEGLIGIBLE = 0.01
_THROWING_AWAY = 0.05
"""The least that it costs to give up a certain escape. The review marks a move that costs this."""
_RISK_WITH_NO_ESCAPE = CERTAIN // 50
"""Beside a certain escape, a move that was shown to have none is taken to risk at least this."""
_DEPTH = 5
_STRANGE = 2
"""Under strange rules the analysis looks this many times as far ahead, and as hard."""

# These moves annoy people, so a bot needs this much gain to choose one.
_PICKING_UP = 0.03 * CERTAIN
_LEADING_SPECIAL = 0.02 * CERTAIN
_SPLITTING_A_FOUR = 0.03 * CERTAIN
_RACING = 0.03
"""The network assumes that a card kept can be thrown on later, so it is too ready to wait."""
_LETTING_OFF = 0.15 * CERTAIN
"""The network cannot see what is lost by burning, out of turn, a pile that a rival must take."""
_RESTLESS_AFTER = 24
_A_REPEAT, _IDLE_AHEAD, _IDLE_BEHIND = 0.03, 0.002, 0.01
"""What Normal's move gains from a repeated position, and from each further idle action."""
_LOSING_LOOP = 0.05 * CERTAIN
"""What the safest move loses on a repeat, for the player whom a stalemate would beat."""


class Analysis(NamedTuple):
    """A seat's moves, each with its chance of being the shithead.

    Out of turn, the move None stands for letting the chance to add or snap go.
    """

    best: Action | None
    chances: dict[Action | None, float]
    """From 0 to 1, for each move that differs in more than suit or slot."""
    face_up: tuple[Rank, ...] = ()
    """In set-up, the layout that the best move leads to."""
    escapes: Mapping[Action | None, int] = {}
    """The moves that are proved to get out, each with the seat's own moves that it takes in all.

    Their chance is 0, and the best move is one of the quickest.
    """

    @property
    def chance(self) -> float:
        return self.chances[self.best]

    @property
    def matters(self) -> bool:
        return max(self.chances.values()) - self.chance > NEGLIGIBLE

    def listed(self, view: View, action: Action | None) -> Action | None:
        """The move in `chances` that stands for a legal one."""
        key = step_key if view.phase is Phase.SETUP else _key
        return next(each for each in self.chances if key(view, each) == key(view, action))

    def cost(self, view: View, action: Action | None) -> float:
        """What a legal move adds to the chance, over the best.

        Trading a short, certain escape for a risk is always worth a remark, however small the risk.
        Beside a long one, the move may well be certain too, by a line too long to prove.
        """
        added = max(0.0, self.chances[self.listed(view, action)] - self.chance)
        was_in_sight = any(moves <= SHORT_ESCAPE for moves in self.escapes.values())
        return max(added, _THROWING_AWAY) if was_in_sight and added > NEGLIGIBLE else added

    def moves_to_escape(self, view: View, action: Action | None) -> int | None:
        """The own moves that a legal one takes to get out for certain, or None if not proved."""
        return self.escapes.get(self.listed(view, action))


def never() -> bool:
    return False


def is_strange(rules: Rules) -> bool:
    """Whether the rules lie beyond nearly all that the network was trained on."""
    wild = sum(rules.power(rank).wild for rank in rules.ranks)
    attacks = sum(len(rules.may_follow(rank)) <= 2 for rank in rules.ranks)
    burns = sum(rules.traits(rank).burns for rank in rules.ranks)
    return (
        len(rules.powers) > 8
        or not 1 <= wild <= 5
        or max(attacks, burns, len(dict(rules.follows))) > 3
        or len(rules.forbidden_finish) > 5
    )


@lru_cache(maxsize=64)
def analysis_of(view: View) -> Analysis:
    """The one analysis that hints, the tutor and the review share. The seat must have a move."""
    return analyse(view, _COACHS_EFFORT)


def analyse(view: View, effort: int, stop: Stop = never) -> Analysis:
    """Looks ahead for about `effort` positions."""
    if view.phase is Phase.SETUP:
        ahead = LookAhead(packing_of(view.rules))
        enough = _effort_spent(view, ahead, effort, stop)
        best, by_step, face_up = set_up_chances(view, ahead, _depth(view), enough)
        return Analysis(best, _as_shares(by_step), face_up)
    if view.stock or effort < _THOROUGH or view.seat in view.out or stop():
        chances = _played_on(view, effort, stop)
        return Analysis(choice_of(view, chances), _as_shares(chances))
    escapes, no_others = certain_escapes(view)
    chances = _searched(view, escapes, effort, stop)
    if not escapes:
        return Analysis(choice_of(view, chances), _as_shares(chances))
    least = _RISK_WITH_NO_ESCAPE if no_others else 1
    chances = {a: 0 if a in escapes else max(least, chance) for a, chance in chances.items()}
    quickest = min(escapes, key=lambda action: (escapes[action], reluctance(view, action)))
    return Analysis(quickest, _as_shares(chances), escapes=escapes)


def _played_on(view: View, effort: int, stop: Stop) -> dict[Action | None, int]:
    """Each move's chance, from playing on for a few moves in many guessed worlds."""
    ahead, depth = LookAhead(packing_of(view.rules)), _depth(view)

    def trial(world: World, move: Move) -> int:
        ahead.play(world, view.seat, move)
        return ahead.chance_later(world, view.seat, depth)

    actions, sample = options(view), sampler_for(view).sample
    world = sample()
    glances = {move: ahead.chance_after(world, view.seat, move) for move in actions}
    chances = weigh(glances, sample, trial, _effort_spent(view, ahead, effort, stop))
    return {action: chances[move] for move, action in actions.items()}


def _searched(
    view: View, escapes: Mapping[Action | None, int], effort: int, stop: Stop
) -> dict[Action | None, int]:
    """Each move's chance in the endgame. No effort is spent on those that are proved."""
    ahead = LookAhead(packing_of(view.rules))
    actions, sample = options(view), sampler_for(view).sample
    world, unproved = sample(), [move for move in actions if actions[move] not in escapes]
    glances = {move: ahead.chance_after(world, view.seat, move) for move in unproved}
    share = _IN_THE_ENDGAME if len(actions) > 1 else _WITH_NO_CHOICE
    enough = _effort_spent(view, ahead, share * effort, stop)
    chances = search_endgame(ahead, sample, view.seat, glances, enough)
    return {action: chances.get(move, 0) for move, action in actions.items()}


def _depth(view: View) -> int:
    return _STRANGE * _DEPTH if is_strange(view.rules) else _DEPTH


def _effort_spent(view: View, ahead: LookAhead, effort: float, stop: Stop) -> Stop:
    limit = _STRANGE * effort if is_strange(view.rules) else effort
    return lambda: ahead.effort >= limit or stop()


def _as_shares(chances: Mapping[Action | None, int]) -> dict[Action | None, float]:
    return {action: chance / CERTAIN for action, chance in chances.items()}


def at_a_glance(view: View) -> Action:
    """The network's move, with no looking ahead. The seat must be to move."""
    best = analyse(view, effort=0).best
    assert best is not None
    return best


def same_move(view: View, one: Action, other: Action) -> bool:
    """Whether two actions differ at most in suits or slots."""
    return _key(view, one) == _key(view, other)


def sampler_for(view: View) -> Sampler:
    """A sampler that is seeded by the position, so that it always makes the same guesses."""
    if view.seat in view.out:
        return Sampler(view, Dice(0))
    seen = position(Sampler(view, Dice(0)).sample(), view.seat)
    return Sampler(view, Dice(crc32(seen), view.idle))


def options(view: View) -> dict[Move, Action | None]:
    found: dict[Move, Action | None] = {}
    for action in (*view.legal_actions(), *([] if view.to_move else [None])):
        found.setdefault(_key(view, action), action)
    return found


def _key(view: View, action: Action | None) -> Move:
    if isinstance(action, Snap) and view.is_legal(play := Play(view.seat, action.cards)):
        action = play
    return move_of(view, action)


def choice_of(view: View, chances: dict[Action | None, int]) -> Action | None:
    """The safest move, unless one that is nearly as safe is better company."""
    for action in chances:
        if isinstance(action, Play | Snap) and view.preview(action).goes_out:
            return action
    scores = {action: chance + reluctance(view, action) for action, chance in chances.items()}
    repeats = view.times_here - 1
    if repeats and view.own.card_count >= max(seat.card_count for seat in view.seats):
        # The safest move has led back here before, and whoever holds most cards loses a stalemate.
        scores[min(scores, key=scores.__getitem__)] += _LOSING_LOOP * repeats**3
    if lean := _lean_to_habit(view, min(chances.values())):
        habit = _key(view, normals_move(view))
        scores[next(action for action in chances if _key(view, action) == habit)] -= lean * CERTAIN
    return min(scores, key=scores.__getitem__)


def normals_move(view: View) -> Action | None:
    if view.to_move:
        return normal(view, Dice(view.idle, len(view.hand)))
    return by_habit("normal", view, 0, Add) or by_habit("normal", view, 0, Snap)


def _lean_to_habit(view: View, chance: int) -> float:
    """How much Normal's move is favoured, where the network is no good judge."""
    if view.seat in view.out:
        return 1.0  # Its last call or aim can do it neither good nor harm.
    if not view.to_move:
        return _RACING
    # The network knows nothing of stalemate, so Normal's way out counts for more as one nears.
    # A round ends soonest when the player who is behind stops holding it up.
    behind = chance * (len(view.seats) - len(view.out)) >= CERTAIN
    idle = max(0, view.idle - _RESTLESS_AFTER)
    return _A_REPEAT * (view.repeats - 1) ** 2 + idle * (_IDLE_BEHIND if behind else _IDLE_AHEAD)


def reluctance(view: View, action: Action | None) -> float:
    """How much safer than the others a move must be, before a bot or a hint chooses it."""
    if isinstance(action, PickUp) and view.playable:
        return _PICKING_UP
    if action is not None and view.is_forbidden_finish(action):
        return CERTAIN
    if isinstance(action, Add | Snap) and lets_off(view, action):
        return _LETTING_OFF
    if isinstance(action, Play) and not view.pile and view.rules.power(action.cards[0].rank).wild:
        return _LEADING_SPECIAL
    if isinstance(action, Play) and _splits_a_low_four(view, action):
        return _SPLITTING_A_FOUR
    return 0.0


def _splits_a_low_four(view: View, play: Play) -> bool:
    """Whether a play keeps back part of a set of poor cards that would have burned the pile."""
    rules, rank = view.rules, play.cards[0].rank
    held = sum(card.rank is rank for card in view.hand)
    if not rules.four_burns or held < rules.cards_to_burn(rank) or is_precious(rules, rank):
        return False
    return not view.preview(play).burns
