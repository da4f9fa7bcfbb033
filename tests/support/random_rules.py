"""House rules drawn at random, for tests and benchmarks that must hold under any rules."""

from shithead.engine import PileEffect, Plays, Power, Rank, Rules, RulesError, Starter, TurnEffect
from shithead.engine._random import Dice

SWITCHES = (
    "swapping",
    "stack_doubles",
    "shithead_starts",
    "open_with_lowest",
    "chance_card",
    "pick_up_by_choice",
    "face_up_sets",
    "pick_up_takes_face_up",
    "failed_blind_private",
    "four_burns",
    "four_through_transparent",
    "first_out_wins",
)
_NUMBERED = tuple(rank for rank in Rank if rank is not Rank.JOKER)
_JOKER_EFFECTS = (PileEffect.RESET, PileEffect.BURN, PileEffect.TRANSPARENT, PileEffect.BASTARD)


def random_rules(dice: Dice) -> Rules:
    """Valid rules in which every option can take every value. Two players can always be dealt."""
    jokers = dice.below(3)
    # Mostly a few special ranks, as real tables have, and now and then all of them.
    special = dice.pick((0.0, 0.2, 0.2, 0.4, 0.4, 1.0))
    powers = [_power(dice, rank) for rank in _NUMBERED if dice.chance(special)]
    if jokers:
        turn = dice.pick(tuple(TurnEffect))
        powers.append(Power(Rank.JOKER, Plays.ON_ANYTHING, dice.pick(_JOKER_EFFECTS), turn))
    ranks = dice.shuffled(Rank if jokers else _NUMBERED)
    forbidden = dice.pick((0, 0, 0, 1, 2, 3, 4, len(ranks) - 1))
    return Rules(
        two_decks_from=dice.pick((None, 2, 3, 4, 5, 6, 7, 8)),
        jokers=jokers,
        hand_size=dice.pick((3, 4, 5)),
        table_slots=dice.pick((3, 4)),
        starter=dice.pick(tuple(Starter)),
        forbidden_finish=frozenset(ranks[:forbidden]),
        powers=tuple(powers),
        **{name: dice.chance(0.5) for name in SWITCHES},
    )


def random_table(dice: Dice) -> tuple[Rules, int]:
    """Random rules, and a number of players that they can deal."""
    rules = random_rules(dice)
    return rules, dice.pick([players for players in range(2, 9) if _can_deal(rules, players)])


def _power(dice: Dice, rank: Rank) -> Power:
    plays = dice.pick((Plays.IN_ORDER, *Plays))
    turn = dice.pick((TurnEffect.NOTHING, TurnEffect.NOTHING, *TurnEffect))
    return Power(rank, plays, dice.pick(tuple(PileEffect)), turn)


def _can_deal(rules: Rules, players: int) -> bool:
    try:
        rules.check_table(players)
    except RulesError:
        return False
    return True
