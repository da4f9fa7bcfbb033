import re

import pytest

from shithead.engine import Deal, Name, Phase, Rank, redact
from shithead.engine._random import Dice
from shithead.match import Match, Player, Round
from shithead.text import Narrator, set_family_word
from tests.support.bots import play_bots
from tests.support.random_rules import random_table
from tests.support.tables import BACKPACKER, CLASSIC, LUNCH_BREAK, PALACE, PUB, dealt, playing

NAMES = ("Ann", "Bob", "Cy")


def told(table, *actions, you=None, **options):
    events = table.do(*actions).events
    seen = events if you is None else [redact(event, you) for event in events]
    return " ".join(Narrator(NAMES, you, **options).tell(seen)).removesuffix(".")


@pytest.mark.parametrize(
    ("table", "actions", "story"),
    [
        (dealt(CLASSIC, "A / 8", ""), ["0 swap A 8"], "Ann swaps a face-up 8 for an Ace"),
        (dealt(BACKPACKER, "9 / 9", ""), ["0 stack 9 9"], "Ann stacks a 9"),
        (dealt(PALACE, "", ""), ["0 ready", "1 ready"], "Bob is ready. Ann starts"),
        (playing(CLASSIC, "Q Q 4", "5", stock="K"), ["0 play Q Q"], "Ann plays two Queens"),
        (
            playing(CLASSIC, "9 4", "5", pile="9 9 9"),
            ["0 play 9"],
            "Ann completes the set with a 9, and burns the pile",
        ),
        (
            playing(BACKPACKER, "4", "5", pile="K", stock="T"),
            ["0 chance"],
            "Ann plays a 10 as a chance card and burns the pile",
        ),
        (
            playing(BACKPACKER, "4", "5", pile="Q K", stock="6"),
            ["0 chance"],
            "Ann tries a chance card (a 6) and picks up 2 cards",
        ),
        (
            playing(BACKPACKER, "/ / A", "5"),
            ["0 blind 0"],
            "Ann plays an Ace blind, may not finish on an Ace and picks up 1 card",
        ),
        (
            playing(CLASSIC, "/ J", "5", pile="K"),
            ["0 pickup J"],
            "Ann takes the face-up Jack and picks up 1 card",
        ),
        (
            playing(LUNCH_BREAK, "J", "5", "6"),
            ["0 play J"],
            "Ann plays a Jack and goes out. Play reverses",
        ),
        (
            playing(LUNCH_BREAK, "J J 4", "5"),
            ["0 play J J"],
            "Ann plays two Jacks. The reversals cancel out",
        ),
        (playing(PUB, "8 4", "5", "6"), ["0 play 8"], "Ann plays an 8. Bob is skipped"),
        (
            playing(PALACE, "9", "5", "6 7"),
            ["0 play 9"],
            "Ann plays a 9 and goes out. Cy is the shithead, with the most cards",
        ),
        (
            playing(BACKPACKER, "A", "2"),
            ["0 play A", "1 play 2"] * 4,
            "Bob plays a 2, may not finish on a 2 and picks up 1 card. "
            "Ann is the shithead, with the most cards in a stalemate",
        ),
        (playing(CLASSIC, "4", "5"), ["1 concede"], "Bob concedes and is the shithead"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_each_kind_of_action_in_words(table, actions, story):
    assert told(table, *actions) == story


def test_the_listener_is_you_and_the_loser_can_be_renamed():
    assert told(playing(CLASSIC, "9", "5"), "0 play 9", you=1).endswith("You are the shithead")
    set_family_word("Donkey")
    story = told(playing(CLASSIC, "9", "5"), "0 play 9", you=0)
    assert story == "You play a 9 and go out. Bob is the donkey"


@pytest.mark.parametrize(
    ("you", "story"),
    [
        (0, "You try a blind card (a 4) and pick up 1 card"),
        (1, "Ann tries a blind card and picks up 1 card"),
    ],
)
def test_a_private_blind_card_is_told_only_to_its_owner(you, story):
    assert told(playing(LUNCH_BREAK, "/ / 4", "5", pile="K"), "0 blind 0", you=you) == story


@pytest.mark.parametrize("seed", range(8))
def test_every_action_is_told_and_no_card_is_named_that_the_listener_cannot_see(seed):
    rules, players = (LUNCH_BREAK, 4) if seed % 2 else random_table(Dice(seed))
    played = Round(Deal.shuffled(rules, players, 0, seed))
    play_bots(Match([Player("P", "lowest")] * players, played))
    narrator = Narrator("STUVWXYZ", you=0)
    rank_named = re.compile(rf"\b({'|'.join(rank.word for rank in Rank)})s?\b(?! card)")
    for index, action in enumerate(played.actions):
        story = " ".join(narrator.tell(redact(event, 0) for event in played.events_of(index)))
        assert story
        before, after = played.view(0, index), played.view(0, index + 1)
        if after.phase is not Phase.OVER:
            mover = after.seats[action.seat]
            moved = (*mover.known, *sum(mover.up, ()), *after.pile[-1:])
            # Jokers lie apart until they are named, and a mark then shows the name.
            moved += after.declaring.jokers if after.declaring else ()
            moved += before.declaring.jokers if before.declaring else ()
            moved += after.pile[len(before.pile) :]
            named = {action.rank.word} if isinstance(action, Name) else set()
            visible = {card.rank.word for card in (*moved, *after.burned[len(before.burned) :])}
            assert set(rank_named.findall(story)) <= visible | named, story
