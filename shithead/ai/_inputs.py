"""What the network is told: a position as one seat sees it, and what each rank does.

Any change here needs newly trained weights.
"""

from functools import cache
from math import comb
from struct import Struct
from typing import Final

from shithead.engine.for_bots import AfterPickUp, Declaration, Rank, Rules, Snapping, Starter

from ._packing import ONE_OF_EACH, count, one_of_each
from ._world import NOBODY, World, others_of

HEAPS = {
    "hand": (1, 2, 3, 4),
    "face up": (1, 2),
    "pile": (1, 2, 3),
    "unseen": (1, 2, 3, 4),
    "rival's known cards": (1, 2, 3),
    "rival's face up": (1, 2),
    "previous player's known and face up": (1,),
    "run": (1, 2, 3),
    "to beat": (1,),
    "rival's known replies, and twice if they stop me": (1, 2),
    "unseen replies that stop me": (1, 2),
    "my ranks that stop all the rival is known to have": (1,),
    "my ranks that fit": (1,),
}
"""There is an input for having at least each of these numbers of a rank."""

_FEW = (1, 2, 3, 4, 5, 6)
_MANY = (*_FEW, 7, 8, 10, 12, 14, 17, 20, 25, 30)
_SHARE = (1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20)
NUMBERS = {
    "moment": (1, 2, 3, 4, 5, 6, 7),
    "hand": _MANY,
    "ranks in hand": (*_FEW, 7, 9, 11),
    "face up": _FEW,
    "face down": _FEW,
    "trouble finishing": (1, 2, 3),
    "rival's hand": _MANY,
    "rival's unknown cards": (1, 2, 3, 4, 6),
    "rival's face up": _FEW,
    "rival's face down": _FEW,
    "rival's trouble finishing": (1, 2, 3),
    "rival is stuck": _SHARE,
    "unseen cards that fit": _SHARE,
    "previous player's hand": (1, 2, 3, 4, 5, 7, 10, 15),
    "previous player's table": (*_FEW, 7),
    "fewest cards of another": (*_MANY[1:-3],),
    "my lead on the last": (*range(2, 14, 2), *range(13, 28), *range(28, 41, 2)),
    "stock": (*_MANY, 40, 55),
    "pile": _MANY,
    "players in": (3, 4, 5, 6, 7, 8),
    "decks": (2,),
}
"""There is an input for each number's reaching each of these values."""

POSITION = Struct(f"<{len(HEAPS)}Q{len(NUMBERS)}B")
_PACK: Final = POSITION.pack

_THEIR_TURN, _SKIPPED, _MY_TURN, _TURNING_OVER, _CALL, _AIM, _NAME, _SET_UP = range(8)
_DECLARING = {Declaration.CALL: _CALL, Declaration.AIM: _AIM, Declaration.NAME: _NAME}
_WHOLE: Final = _SHARE[-1]
_LEVEL: Final = 20


def position(world: World, me: int, turning_over: bool = False) -> bytes:
    """The world as one seat sees it, packed for the network. The rival is whoever is next.

    Of the other hands it reads only their sizes and the cards that were seen.
    """
    packing, seat, fits = world.packing, world.seat, world.fits
    hands, known, ups, downs = world.hands, world.known, world.ups, world.downs
    rival = following = world.after[me]
    if seat == me:
        moment = (
            _TURNING_OVER if turning_over else _DECLARING[world.due[0]] if world.due else _MY_TURN
        )
    elif seat == NOBODY:
        moment = _SET_UP
    else:
        rival, moment = seat, _THEIR_TURN if seat == following else _SKIPPED

    hand, up, down = hands[me], ups[me], len(downs[me])
    in_hand, face_up, mine = count(hand), count(up), one_of_each(hand or up)
    unseen = world.hidden - hand + known[me]
    unseen_count, lucky = count(unseen), count(unseen & fits)

    seen, their_up, their_down = known[rival], ups[rival], len(downs[rival])
    their_hand, their_face_up = count(hands[rival]), count(their_up)
    unknown = their_hand - count(seen)
    theirs = one_of_each(seen if their_hand else their_up)
    guessed = unknown or not theirs
    replies = theirs & fits
    stops_me = packing.stoppers[mine] if mine else 0

    fewest = most = their_hand + their_face_up + their_down
    players, behind, behind_hand, behind_table = 2, 0, 0, 0
    if world.after[following] != me:
        sizes = [world.cards_of(other) for other in others_of(world.after, me)]
        fewest, most, players = min(sizes), max(sizes), len(sizes) + 1
        previous = world.before[me]
        behind, behind_hand = known[previous] + ups[previous], count(hands[previous])
        behind_table = count(ups[previous]) + len(downs[previous])

    two_from = packing.rules.two_decks_from
    decks = 2 if two_from and len(hands) >= two_from else 1
    if decks == 2:
        unseen = (unseen + ONE_OF_EACH) >> 1 & ONE_OF_EACH * 7
    forbidden = packing.forbidden
    return _PACK(
        hand,
        up,
        world.pile,
        unseen,
        seen,
        their_up,
        behind,
        world.run,
        world.to_beat.one if world.to_beat else 0,
        replies + (replies & stops_me),
        unseen & fits & stops_me * 15 if guessed else 0,
        mine & packing.stoppers[theirs] if theirs else 0,
        mine & fits,
        moment,
        in_hand,
        mine.bit_count() if hand else 0,
        face_up,
        down,
        0 if down or not forbidden else _trouble(hand + up, forbidden),
        their_hand,
        unknown,
        their_face_up,
        their_down,
        0 if their_down or unknown or not forbidden else _trouble(seen + their_up, forbidden),
        0 if replies else _none_fits(unseen_count, lucky, unknown or guessed),
        lucky and _WHOLE * lucky // unseen_count,
        behind_hand,
        behind_table,
        fewest,
        max(0, _LEVEL + most - in_hand - face_up - down),
        world.stock,
        count(world.pile),
        players,
        decks,
    )


def _trouble(cards: int, forbidden: int) -> int:
    legal = one_of_each(cards & ~forbidden).bit_count()
    return max(1, 3 - legal) if cards & forbidden else 0


@cache
def _none_fits(unseen: int, lucky: int, drawn: int) -> int:
    drawn = min(drawn, unseen)
    return _WHOLE * comb(unseen - lucky, drawn) // comb(unseen, drawn)


def rank_inputs(rules: Rules, rank: Rank) -> list[bool]:
    """What a rank does. The network knows ranks only by this, so it can play other rules."""
    power, traits, ranks = rules.power(rank), rules.traits(rank), rules.ranks
    goes_on = sum(rank in rules.may_follow(top) for top in ranks)
    followers = len(rules.may_follow(rank))
    return [
        True,
        *(rank is each and not power.wild for each in Rank if each is not Rank.JOKER),
        *(goes_on >= least for least in (5, 8, 11, len(ranks))),
        *(followers <= most for most in (1, 3, 5, 7, 10)),
        power.wild,
        traits.burns,
        traits.transparent,
        traits.reverses,
        traits.skips,
        traits.again,
        traits.aims,
        traits.calls,
        traits.named,
        power.vanishes,
        rank in rules.forbidden_finish,
        rules.four_burns and rules.cards_to_burn(rank) == 3,
        not rules.four_burns or rules.cards_to_burn(rank) > 4,
    ]


def rule_inputs(rules: Rules) -> list[bool]:
    traits = [rules.traits(rank) for rank in rules.ranks]
    return [
        rules.hand_size > 3,
        rules.hand_size > 4,
        rules.starter in (Starter.LOWEST_CARD, Starter.LOWEST_ANYWHERE),
        rules.chance_card,
        rules.chance_card and rules.chance_by_choice,
        rules.pick_up_by_choice,
        # Face-up cards that move into the hand are played like any other hand cards.
        rules.face_up_sets or rules.face_up_to_hand,
        rules.pick_up_takes_face_up and not rules.face_up_to_hand,
        rules.first_out_wins,
        rules.after_pick_up is AfterPickUp.PREVIOUS,
        rules.after_pick_up is AfterPickUp.SAME,
        rules.hand_with_face_up,
        rules.set_on_anything,
        rules.add_drawn,
        rules.snap is not Snapping.NEVER,
        rules.snap is Snapping.ANY_MATCH,
        bool(rules.forbidden_finish),
        any(len(rules.may_follow(rank)) <= 1 for rank in rules.ranks),
        any(each.transparent for each in traits),
        any(each.skips for each in traits),
        any(rank not in rules.may_follow(Rank.SEVEN) for rank in (Rank.NINE, Rank.KING)),
        *(sum(rules.power(rank).wild for rank in rules.ranks) >= least for least in (2, 3, 4)),
    ]


RANK_INPUTS, RULE_INPUTS = len(rank_inputs(Rules(), Rank.TWO)), len(rule_inputs(Rules()))
HEAP_STEPS, NUMBER_STEPS = (sum(map(len, steps.values())) for steps in (HEAPS, NUMBERS))
INPUTS = HEAP_STEPS * RANK_INPUTS + NUMBER_STEPS + RULE_INPUTS
