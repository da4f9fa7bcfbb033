"""Every house-rule option in a line, for the editor and for house-rule files alike."""

from typing import Any, NamedTuple

from shithead.engine import PileEffect, Plays, Starter, TurnEffect
from shithead.engine._rules import MAX_PLAYERS, MIN_PLAYERS


class Option(NamedTuple):
    """`label` and `explanation` may hold a `{loser}` placeholder, for `str.format`."""

    field: str
    label: str
    explanation: str
    choices: tuple[tuple[Any, str], ...] = ((False, "No"), (True, "Yes"))
    """Each value, with its short label."""


def _numbers(low: int, high: int) -> tuple[tuple[int, str], ...]:
    return tuple((number, str(number)) for number in range(low, high + 1))


OPTIONS = (
    Option(
        "two_decks_from",
        "Two decks from",
        "With this many players or more, a second deck is shuffled in.",
        (*_numbers(MIN_PLAYERS, MAX_PLAYERS), (None, "Never")),
    ),
    Option(
        "jokers",
        "Jokers per deck",
        "A joker goes on anything, and needs an effect on the pile.",
        _numbers(0, 2),
    ),
    Option(
        "hand_size",
        "Hand size",
        "You are dealt this many cards, and draw back up to it while the stock lasts.",
        _numbers(3, 5),
    ),
    Option(
        "table_slots",
        "Table cards",
        "You are dealt this many cards face down, and as many face up on top of them.",
        _numbers(3, 4),
    ),
    Option(
        "swapping",
        "Swap before play",
        "Before play, you may swap cards in your hand with your face-up cards.",
    ),
    Option(
        "stack_doubles",
        "Stack doubles",
        "Before play, you may lay a card on a face-up card of its rank, and draw a new one.",
    ),
    Option(
        "starter",
        "Who starts",
        "The holder of the lowest card, the player on the dealer's left, or the first with a 3.",
        (
            (Starter.LOWEST_CARD, "Lowest card"),
            (Starter.DEALERS_LEFT, "Dealer's left"),
            (Starter.FIRST_THREE, "First 3"),
        ),
    ),
    Option(
        "shithead_starts",
        "The {loser} starts next",
        "After the first round, the last round's {loser} plays first.",
    ),
    Option(
        "open_with_lowest",
        "Open with your lowest",
        "Whoever starts must lead the lowest rank in their hand.",
    ),
    Option(
        "chance_card",
        "Chance card",
        "When nothing of yours fits, you may try the top card of the stock instead.",
    ),
    Option(
        "pick_up_by_choice",
        "Pick up by choice",
        "You may take the pile even when you have a card that fits.",
    ),
    Option(
        "face_up_sets",
        "Face-up cards together",
        "Face-up cards of one rank may be played together, not only one at a time.",
    ),
    Option(
        "pick_up_takes_face_up",
        "Pick up a face-up card too",
        "If you pick up while on your face-up cards, one of them comes with the pile.",
    ),
    Option(
        "failed_blind_private",
        "Failed blind card is secret",
        "A face-down card that does not fit is seen only by its owner.",
    ),
    Option(
        "four_burns",
        "Four of a kind burns",
        "Four cards of one rank on top of each other burn the pile, whoever laid them.",
    ),
    Option(
        "four_through_transparent",
        "Four counts past transparent",
        "A transparent card in between does not break up four of a kind.",
    ),
    Option(
        "first_out_wins",
        "First one out wins",
        "The round ends as soon as one is out. Whoever has most cards is the {loser}.",
    ),
)
"""The fields of Rules, other than `name`, `powers` and `forbidden_finish`."""

POWER_OPTIONS = (
    Option(
        "plays",
        "May be played",
        "When a card of this rank can go on the pile.",
        (
            (Plays.IN_ORDER, "In order"),
            (Plays.ON_ANYTHING, "On anything"),
            (Plays.NOT_ON_LOWER, "On anything but lower"),
        ),
    ),
    Option(
        "pile",
        "Does to the pile",
        "What may follow a card of this rank.",
        tuple((effect, effect.value.title()) for effect in PileEffect),
    ),
    Option(
        "turn",
        "Does to the turn",
        "Who plays after a card of this rank.",
        tuple((effect, effect.value.title()) for effect in TurnEffect),
    ),
)
"""The fields of a Power, other than `rank`."""
