from dataclasses import fields, replace

import pytest

from shithead.engine import (
    OPTIONS,
    POWER_OPTIONS,
    PRESETS,
    AfterPickUp,
    PileEffect,
    Plays,
    Power,
    Rank,
    Rules,
    StartCard,
    TurnEffect,
)
from shithead.engine._random import Dice
from shithead.text import power_in_words, rulebook, say, set_family_word
from tests.support.random_rules import random_rules
from tests.support.tables import BACKPACKER, CLASSIC, LUNCH_BREAK, PALACE, PUB, giving

JOKER = Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.RESET)
ANY_RULES = [*PRESETS.values(), *(random_rules(Dice(seed)) for seed in range(100))]


def sentences(rules):
    return [sentence for section in rulebook(rules) for sentence in section.sentences]


@pytest.mark.parametrize(
    ("rules", "rank", "sentence"),
    [
        (CLASSIC, Rank.SEVEN, None),
        (CLASSIC, Rank.TEN, "A 10 goes on anything. It burns the pile."),
        (LUNCH_BREAK, Rank.TWO, "A 2 goes on anything but a 3. Anything may follow it."),
        (LUNCH_BREAK, Rank.THREE, "A 3 goes on anything. It can only be followed by another 3."),
        (LUNCH_BREAK, Rank.SEVEN, "A 7 is played in order. It must be followed by a 7 or lower."),
        (LUNCH_BREAK, Rank.JACK, "A Jack is played in order. It reverses the direction of play."),
        (PUB, Rank.EIGHT, "An 8 is played in order. It skips the next player."),
        (PUB, Rank.TEN, "A 10 goes on anything but a 7. It burns the pile."),
        (
            giving(PUB, Power(Rank.NINE, pile=PileEffect.CALL)),
            Rank.TEN,
            "A 10 goes on anything but a 7. It does not go on a card that was called lower. "
            "It burns the pile.",
        ),
        (
            giving(PUB, follows={Rank.FOUR: [], Rank.KING: [Rank.EIGHT]}),
            Rank.EIGHT,
            "An 8 is played in order. It also goes on a King. It does not go on a 4. "
            "It skips the next player.",
        ),
        (giving(PUB, JOKER), Rank.JOKER, "A Joker goes on anything. Anything may follow it."),
        (
            giving(CLASSIC, Power(Rank.ACE, pile=PileEffect.BURN, turn=TurnEffect.SKIP)),
            Rank.ACE,
            "An Ace is played in order. It burns the pile. "
            "It skips nobody, because whoever burns the pile plays again.",
        ),
        (
            giving(PUB, Power(Rank.THREE, pile=PileEffect.TRANSPARENT)),
            Rank.THREE,
            "A 3 is played in order, so it only goes on a 2 or a 7. "
            "It is invisible: the card under it still counts.",
        ),
        (
            giving(CLASSIC, Power(Rank.QUEEN, pile=PileEffect.TRANSPARENT)),
            Rank.QUEEN,
            "A Queen is played in order, so it does not go on a King or an Ace. "
            "It is invisible: the card under it still counts.",
        ),
        (
            giving(PUB, follows={Rank.THREE: set(Rank) - {Rank.TEN}}),
            Rank.THREE,
            "A 3 goes on anything. It is invisible: the card under it still counts. "
            "Anything but a 10 may follow it.",
        ),
        (
            giving(
                CLASSIC,
                replace(JOKER, pile=PileEffect.NAMED),
                jokers=2,
                follows={Rank.ACE: [Rank.JOKER]},
            ),
            Rank.ACE,
            "An Ace is played in order. Nothing may follow it. "
            "A joker follows it only when named as a rank that does.",
        ),
    ],
)
def test_a_power_in_words(rules, rank, sentence):
    assert power_in_words(rules, rank) == sentence


@pytest.mark.parametrize("jokers", [0, 2])
def test_a_joker_in_a_row_is_pointed_out_when_the_deck_has_none(jokers):
    rows = {Rank.KING: [Rank.ACE, Rank.JOKER], Rank.ACE: [Rank.JOKER], Rank.NINE: [Rank.ACE]}
    rules = giving(CLASSIC, JOKER, jokers=jokers, follows=rows)
    told = [sentence for section in rulebook(rules) for sentence in section.sentences]
    said = "These rules let a joker go on a King or an Ace, but there are no jokers in the deck."
    assert (said in told) == (not jokers)


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        (BACKPACKER, "You may not finish on a 2, a 10 or an Ace."),
        (BACKPACKER, "In finding the lowest card, 2s and 10s count as the highest."),
        (BACKPACKER, "If you have a card that fits, you must play."),
        (CLASSIC, "You may also choose to pick up when you could have played."),
        (
            CLASSIC,
            "If you pick up while on your face-up cards, you also take whichever one you choose.",
        ),
        (
            giving(CLASSIC, Power(Rank.SIX, burn_count=3)),
            "The number that burns is different for 6s.",
        ),
        (
            giving(CLASSIC, face_up_cards=False),
            "The first player from the dealer’s left with a 3 in hand starts.",
        ),
        (
            giving(CLASSIC, dealt_to_hand="all", start_card=StartCard.ANY),
            "One card is kept back from the deal, and is then turned up to start the pile.",
        ),
        (
            giving(BACKPACKER, after_pick_up=AfterPickUp.SAME),
            "The next player then starts the new pile.",
        ),
        (CLASSIC, "The game is for 2 to 8 players."),
        (LUNCH_BREAK, "Face-up cards are played one at a time."),
        (LUNCH_BREAK, "Only you see a face-down card that did not fit."),
        (PUB, "An invisible card in between breaks them up."),
        (PALACE, "It uses one deck of 52 cards, or two with 3 or more players."),
        (PALACE, "The round ends as soon as one player is out."),
        (Rules(two_decks_from=7), "The game is for 2 to 5, 7 or 8 players."),
        (Rules(two_decks_from=None, hand_size=5), "The game is for 2 to 4 players."),
        (
            giving(PUB, JOKER, jokers=1, two_decks_from=2),
            "Each deck also has 1 joker.",
        ),
        (Rules(forbidden_finish=frozenset(Rank) - {Rank.FOUR}), "You may only finish on a 4."),
    ],
)
def test_the_rulebook_says_what_these_rules_do(rules, sentence):
    assert sentence in sentences(rules)


def test_what_the_rules_leave_out_is_not_mentioned():
    bare = Rules(four_burns=False, powers=(JOKER,))
    assert not {"Special cards", "Burning the pile"} & {each.heading for each in rulebook(bare)}
    text = " ".join(sentences(bare)).lower()
    assert not [word for word in ("joker", "chance", "stack", "invisible") if word in text]


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.field)
def test_every_value_of_every_option_reads_differently(option):
    rules = giving(PUB, JOKER, chance_card=True, stack_doubles=True)
    # Dealing three to a hand of three is the usual deal.
    values = [value for value in option.values if (option.field, value) != ("dealt_to_hand", 3)]
    books = {tuple(sentences(replace(rules, **{option.field: value}))) for value in values}
    assert len(books) == len(values)


@pytest.mark.parametrize("option", POWER_OPTIONS, ids=lambda option: option.field)
def test_every_part_of_a_power_reads_differently(option):
    ranks = {
        value: Rank.JOKER if value is PileEffect.NAMED else Rank.NINE for value in option.values
    }
    powers = [Power(rank, **{option.field: value}) for value, rank in ranks.items()]
    assert len({power_in_words(giving(PUB, power), power.rank) for power in powers}) == len(powers)


def test_any_rules_give_whole_sentences_that_cover_each_special_rank_and_rename_the_loser():
    set_family_word("Donkey")
    for rules in ANY_RULES:
        book = sentences(rules)
        assert all(line[0].isupper() and line.endswith(".") for line in book)
        assert all(power_in_words(rules, power.rank) in book for power in rules.powers)
        text = " ".join(book)
        assert "donkey" in text
        assert not [slip for slip in ("shithead", "{", "None", "  ", " .") if slip in text]


def test_strictly_higher_reads_the_same_when_it_is_spelt_out_row_by_row():
    strict = replace(CLASSIC, strictly_higher=True)
    rows = {top: strict.may_follow(top) for top in CLASSIC.ranks if top is not Rank.TEN}
    book = sentences(replace(CLASSIC, follows=rows))
    assert book == sentences(strict)
    assert say("rulebook.strictly_higher") in book
    assert say("rulebook.equal_or_higher") not in book


def test_the_options_offer_every_field():
    assert {f.name for f in fields(Rules)} - {option.field for option in OPTIONS} == {
        "name",
        "powers",
        "forbidden_finish",
        "joker_names",
        "follows",
    }


@pytest.mark.parametrize("option", OPTIONS + POWER_OPTIONS, ids=lambda option: option.field)
def test_an_options_words_fit_the_editor_and_leave_the_loser_unnamed(option):
    set_family_word("Donkey")
    label, about = say(f"option.{option.field}"), say(f"option.{option.field}.about")
    assert len(label) <= 30
    assert len(about) <= 90
    assert "shithead" not in (label + about).lower()
