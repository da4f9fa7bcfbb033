"""House rules drawn at random, for tests and benchmarks that must hold under any rules."""

from contextlib import suppress
from dataclasses import replace

from shithead.engine import (
    OPTIONS,
    Dice,
    PileEffect,
    Plays,
    Power,
    Rank,
    Rules,
    RulesError,
    Snapping,
    TurnEffect,
)

_NUMBERED = tuple(rank for rank in Rank if rank is not Rank.JOKER)
_TURNS = (TurnEffect.AIM, *TurnEffect)
_MOSTLY_USUAL = (
    "dealt_to_hand",
    "burn_count",
    "face_up_cards",
    "four_burns",
    "start_card",
    "face_up_to_hand",
    "strictly_higher",
)
_SEE_THROUGH = (PileEffect.TRANSPARENT, PileEffect.MIRROR)


def random_rules(dice: Dice) -> Rules:
    """Valid rules in which every option can take every value. Two players can always be dealt."""
    while True:
        with suppress(RulesError):
            return _attempt(dice)


def random_table(dice: Dice) -> tuple[Rules, int]:
    """Random rules, and a number of players that they can deal."""
    rules = random_rules(dice)
    return rules, dice.pick(rules.table_sizes)


def busy_table(dice: Dice) -> tuple[Rules, int]:
    """Random rules under which adds, snaps and declarations keep running into each other."""
    rules = replace(
        random_rules(dice),
        two_decks_from=2,
        hand_size=5,
        dealt_to_hand=None,
        add_drawn=True,
        snap=Snapping.ANY_MATCH,
        follows={Rank.THREE: dice.shuffled(_NUMBERED)[:9]},
        jokers=2,
        powers=(
            *(Power(rank, pile=PileEffect.CALL, turn=dice.pick(_TURNS)) for rank in _NUMBERED[::2]),
            *(Power(rank, turn=dice.pick(_TURNS)) for rank in _NUMBERED[3::2]),
            Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.MIRROR),
            Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.NAMED, vanishes=dice.chance(0.5)),
        ),
    )
    return rules, 3


def _attempt(dice: Dice) -> Rules:
    options = {option.field: dice.pick(option.values) for option in OPTIONS}
    for usual in _MOSTLY_USUAL:
        if dice.chance(0.5):
            del options[usual]
    # Mostly a few special ranks, as real tables have, and now and then all of them.
    special = dice.pick((0.0, 0.2, 0.2, 0.4, 0.4, 1.0))
    powers = [_power(dice, rank) for rank in _NUMBERED if dice.chance(special)]
    if options["jokers"]:
        powers.append(_power(dice, Rank.JOKER))
    options["stack_on_others"] &= options["stack_doubles"]
    ranks = dice.shuffled(Rank if options["jokers"] else _NUMBERED)
    with_rows = ranks if dice.chance(0.5) else [p.rank for p in powers if p.pile in _SEE_THROUGH]
    return Rules(
        **options,
        forbidden_finish=frozenset(ranks[: dice.pick((0, 0, 0, 1, 2, 3, 4, len(ranks) - 1))]),
        powers=tuple(powers),
        joker_names=frozenset(dice.shuffled(_NUMBERED)[: dice.pick((1, 4, 10, 13, 13))]),
        follows={
            top: dice.shuffled(ranks)[: dice.below(len(ranks))]
            for top in dice.shuffled(with_rows)[: dice.pick((0, 1, 1, 2))]
        },
    )


def _power(dice: Dice, rank: Rank) -> Power:
    plays = dice.pick((Plays.IN_ORDER, *Plays))
    pile = dice.pick([effect for effect in PileEffect if effect is not PileEffect.NAMED])
    if rank is Rank.JOKER:
        names = ("reset", "burn", "transparent", "bastard", "mirror", "named", "named", "named")
        plays, pile = Plays.ON_ANYTHING, PileEffect(dice.pick(names))
    turn = dice.pick((TurnEffect.NOTHING, TurnEffect.NOTHING, *TurnEffect))
    if pile in (PileEffect.MIRROR, PileEffect.NAMED):
        turn = TurnEffect.NOTHING
    return Power(rank, plays, pile, turn, dice.chance(0.15), dice.pick((None, None, None, 3, 5)))
