"""A night's rules: its code, its company, its offers, and the record that its matches carry."""

from dataclasses import replace
from unittest import mock

import pytest

from shithead.ai import regulars
from shithead.engine import PRESETS, DealCode, DealCodeError, Rank, code_of_bits, first_view
from shithead.match import (
    HOUSE_SIZE,
    MOST_CROWNS,
    NIGHT_RULES,
    FreePlay,
    LastOrders,
    Night,
    NightCode,
    NightCodeError,
    bots_rating,
    mode_of,
    opponents_pick,
    record_in,
    rules_with,
    standing_after,
)
from shithead.text import words
from tests.support.night import CODE, HEADS_UP, LOST, SAM, WON, decided


def after(shitheads, code=CODE):
    night = Night(code)
    for number, seat in enumerate(shitheads):
        night = night.after(number % 3, seat)
    return night


def stages(shitheads, seeds):
    """Every unfinished stage of so many nights."""
    for seed in range(seeds):
        for played in range(len(shitheads)):
            yield after(shitheads[:played], NightCode(1, seed))


def test_a_code_is_read_back_however_it_is_typed():
    code = NightCode(3, 123_456_789_012)
    assert NightCode.parse(f" {code} ".lower().replace("-", " \N{EN DASH} ")) == code


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "twelve letters and digits"),
        ("0000-01ZF-016!", "twelve letters and digits"),
        ("0000-01ZF-061D", "typo"),
        (str(DealCode(PRESETS["pub"], 3, 0, 5)), "a single deal"),
        (str(NightCode(4, 5)), "newer version"),
        (code_of_bits("0" * 49 + "1" + "0" * 5), "newer version"),
    ],
)
def test_a_wrong_code_is_refused_with_its_cause(text, problem):
    with pytest.raises(NightCodeError) as refused:
        NightCode.parse(text)
    assert problem in words(refused.value)


def test_a_nights_code_is_no_deal_code():
    with pytest.raises(DealCodeError):
        DealCode.parse(str(CODE))


@pytest.mark.parametrize("difficulty", MOST_CROWNS)
def test_eight_regulars_sit_down_and_the_company_varies(difficulty):
    companies = {Night(NightCode(difficulty, seed)).company for seed in range(40)}
    assert len(companies) >= 15
    assert all(len(set(each) & regulars().keys()) == HOUSE_SIZE for each in companies)


def test_the_weakest_sit_down_first():
    for seed in range(40):
        ratings = list(map(bots_rating, Night(NightCode(1, seed)).company))
        assert ratings == sorted(ratings)


def test_the_next_regular_takes_the_chair_of_the_one_who_goes_home():
    first, second, third, fourth, *_ = Night(CODE).company
    assert Night(CODE).opponents == (first, second)
    assert after([1]).opponents == (third, second)
    assert after([1, 2]).opponents == (third, fourth)
    assert after([1, 2]).gone_home == (first, second)


def test_after_a_crown_the_same_opponents_stay_and_one_of_them_picks():
    night = after([1, 0])
    assert (night.opponents, night.crowns, night.outlasted) == (after([1]).opponents, 1, 1)
    assert night.picker in (1, 2)
    assert (after([1]).picker, after([1, 0, 1]).picker) == (0, 0)


def test_the_last_regular_is_played_heads_up_and_beating_them_wins_the_night():
    night = after(HEADS_UP)
    assert (night.deal().players, night.over, night.newcomer) == (2, False, None)
    assert (after(WON).won, after(WON).over, after(WON).crowns_spared) == (True, True, 1)
    with pytest.raises(ValueError, match="no such round"):
        night.after(0, 2)


@pytest.mark.parametrize(("difficulty", "crowns"), [(1, 3), (2, 2), (3, 1)])
def test_the_last_crown_ends_the_night(difficulty, crowns):
    night = after([0] * (crowns - 1), NightCode(difficulty, 1))
    assert not night.over
    assert (night.after(0, 0).over, night.after(0, 0).won) == (True, False)


def test_a_rule_stands_until_its_rank_is_taken_or_four_newer_ones_stand():
    four = ("seven_lower", "eight_skips", "jack_reverses", "ace_aims")
    assert standing_after(four[:2], "ace_aims") == (*four[:2], "ace_aims")
    assert standing_after(four, "five_burns") == (*four[1:], "five_burns")
    assert standing_after(four, "eight_invisible") == (four[0], *four[2:], "eight_invisible")


def test_the_rules_start_as_classic_and_a_rule_changes_only_its_own_rank():
    classic = PRESETS["classic"]
    assert Night(CODE).deal().rules == classic
    for name, rule in NIGHT_RULES.items():
        rules = rules_with((name,))
        changed = {rank for rank in Rank if rules.power(rank) != classic.power(rank)}
        assert changed | rules.forbidden_finish == {rule.rank}
        assert replace(rules, powers=classic.powers, forbidden_finish=frozenset()) == classic


def test_nobody_may_finish_on_a_two_while_a_rule_for_twos_stands():
    assert rules_with(("two_again",)).forbidden_finish == {Rank.TWO}
    assert rules_with(("two_not_last", "five_burns")).forbidden_finish == {Rank.TWO}
    assert not rules_with(("five_burns",)).forbidden_finish


def test_three_new_rules_for_three_ranks_are_offered_and_none_alters_the_deal():
    offered = set()
    for night in stages(WON, 12):
        deal, offered = night.deal(), offered | set(night.offers)
        assert len({NIGHT_RULES[each].rank for each in night.offers}) == len(night.offers) == 3
        assert not set(night.offers) & set(night.standing)
        assert {replace(night.deal(pick), rules=deal.rules) for pick in range(3)} == {deal}
    assert offered == NIGHT_RULES.keys()


def test_two_offers_are_for_cards_that_the_player_has():
    for seed in range(60):
        night = Night(NightCode(1, seed))
        held = {card.rank for card in night.deal().hand(0) + night.deal().up(0)}
        assert len(held & {NIGHT_RULES[each].rank for each in night.offers}) >= 2


def test_rules_that_do_nothing_between_two_are_not_offered_heads_up():
    offered = {each for seed in range(40) for each in after(HEADS_UP, NightCode(1, seed)).offers}
    assert NIGHT_RULES.keys() - offered == {"jack_reverses", "ace_aims"}


def test_an_opponent_picks_the_rule_that_their_own_view_likes_best():
    night = after([0])
    views = [first_view(night.deal(pick), night.picker) for pick in range(3)]
    chances = dict(zip(views, (0.4, 0.2, 0.3), strict=True))
    with mock.patch("shithead.match._night.mode.chance_as_dealt", chances.__getitem__):
        assert opponents_pick(night) == 1


def test_an_opponent_gives_a_power_to_cards_that_they_hold():
    """Where just one offer would make a wild card of a rank in their hand, most take it."""
    took = []
    for seed in range(80):
        night = after([0], NightCode(1, seed))
        held = {card.rank for card in night.deal().hand(night.picker)} - {Rank.TWO}
        powers = [NIGHT_RULES[each].power for each in night.offers]
        good = [index for index, power in enumerate(powers) if power.wild and power.rank in held]
        took += [opponents_pick(night) in good] if len(good) == 1 else []
    assert len(took) >= 8
    assert sum(took) >= 0.6 * len(took)


def test_a_round_has_no_help_no_deal_code_and_one_pick():
    mode = LastOrders.next_round_of(Night(CODE), SAM)
    assert (mode.helps, mode.match.round.code) == (False, None)
    mode.pick(2)
    assert mode.match.rules == rules_with(Night(CODE).offers[2:])
    with pytest.raises(ValueError, match="already"):
        mode.pick(1)


@pytest.mark.parametrize("shitheads", [WON, LOST])
def test_any_one_match_tells_the_whole_night_and_its_mode_fits_in_a_file(shitheads):
    before = replace(after(shitheads[:-1]), attempt=9999)
    match = decided(before, shitheads[-1], pick=1).match
    assert mode_of(match).night == before.after(1, shitheads[-1])
    assert len(match.mode) <= 40
    assert match.round.repeated


@pytest.mark.parametrize(
    "record",
    [
        "",
        "0000-01ZF-061D:1:",
        "{}:0:",
        "{}:1:9",
        "{}:1:0000",
        "{}:1:000a",
        "{}:1:11111112",
        "{}:1:q",
    ],
)
def test_a_record_that_no_night_could_leave_is_free_play(record):
    match = decided(Night(CODE), 1).match
    match.mode = f"night:{record.format(CODE)}"
    assert record_in(match.mode) is None
    assert isinstance(mode_of(match), FreePlay)


def test_a_match_whose_cards_are_not_its_nights_is_free_play():
    match = decided(Night(NightCode(1, 7)), 1).match
    match.mode = decided(Night(CODE), 1).match.mode
    assert isinstance(mode_of(match), FreePlay)
