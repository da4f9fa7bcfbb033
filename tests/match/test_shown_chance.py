"""The chance that the window shows, for the opponents who are really there."""

from itertools import pairwise

import pytest

from shithead.ai import OPPONENTS, regulars
from shithead.match import bots_rating, chance_at_table
from tests.ai.playing import view_of
from tests.support.tables import CLASSIC, playing

EARLY = view_of(playing(CLASSIC, "3 4 5 / K K A / 6 7 8", "3 4 5 / Q Q A / 6 7 8", stock="9 9 J J"))


def rising(chances):
    return all(one < other for one, other in pairwise(chances))


@pytest.mark.parametrize("level", OPPONENTS)
def test_what_is_certain_stays_certain_and_the_order_of_the_rest_is_kept(level):
    shown = [chance_at_table(each, EARLY, (None, level)) for each in (0, 0.001, 0.3, 0.999, 1)]
    assert rising(shown) and (shown[0], shown[-1]) == (0, 1)


def test_a_stronger_rival_means_more_danger():
    assert rising([chance_at_table(0.5, EARLY, (None, level)) for level in OPPONENTS])


def test_a_regular_counts_by_their_rating_and_a_person_or_an_unknown_bot_as_normal():
    def against(bot):
        return chance_at_table(0.4, EARLY, (None, bot))

    assert sorted(regulars(), key=against) == sorted(regulars(), key=bots_rating)
    assert against(None) == against("from a later release") == against("normal")


def test_a_last_blind_card_has_the_same_chance_against_anybody():
    late = view_of(playing(CLASSIC, "/ / 6", "/ / 7"))
    assert {chance_at_table(0.3, late, (None, level)) for level in OPPONENTS} == {0.3}


def test_a_player_who_is_out_no_longer_counts():
    view = view_of(playing(CLASSIC, "3 4 5", "", "6 7 8"))
    assert len({chance_at_table(0.5, view, (None, gone, "hard")) for gone in OPPONENTS}) == 1
