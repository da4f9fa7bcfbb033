"""Each regular has the habit that the game says they have."""

import pytest

from shithead.ai import OPPONENTS, choose, interject, regulars, stand_in
from shithead.engine import PRESETS, Snap, format_action
from shithead.match import Match, regular
from tests.ai.playing import view_of
from tests.benchmarks.regulars import measure_of, positions, share, telling, with_other_cards
from tests.support.screens import DECLARING, snap_to_be_had
from tests.support.tables import CLASSIC, playing

QUICK_ONES = [name for name, each in regulars().items() if not each.effort]
VIEWS = list(positions(9))


def test_there_are_twelve_in_order_of_strength_and_no_two_share_a_measure():
    levels = [OPPONENTS.index(each.level) for each in regulars().values()]
    assert len(levels) == 12 and levels == sorted(levels)
    assert len({measure_of(each)[0] for each in regulars().values()}) == 12


@pytest.mark.parametrize("name", [name for name in regulars() if name not in ("kai", "ama")])
def test_a_style_shows_against_normals_play(name):
    trait, more = measure_of(regulars()[name])
    views = [view for view in VIEWS if telling(trait, view)][:40]
    gap = share(name, trait, views) - share("normal", trait, views)
    assert round(gap if more else -gap, 2) >= 0.1


def test_nigel_stops_splitting_his_sets_once_he_holds_a_fistful():
    def laid(hand):
        table = playing(CLASSIC, f"{hand} / K K A / 3 3 4", "7 8 9 / Q Q A / 3 4 4", stock="3 5 J")
        return len(choose("nigel", view_of(table, seen=False), 0).cards)

    assert (laid("5 5 5 6 6"), laid("5 5 5 6 6 7 7 8 8 9 9") > 1) == (1, True)


def test_idris_singles_out_the_leader_only_while_he_has_two_rivals():
    def hunts(*rivals):
        table = playing(CLASSIC, "5 A / K K A / 3 3 4", *rivals)
        return telling("hunting", view_of(table, seen=False))

    leader, other = "7 / Q Q A / 3 4 4", "6 6 8 9 / J J 9 / 5 5 7"
    assert (hunts(leader, other), hunts(leader)) == (True, False)


def test_kai_plays_the_same_whatever_the_others_show_and_yuki_does_not():
    late = [view for view in VIEWS if not view.stock][:120]

    def changes(name):
        return sum(choose(name, v, 0) != choose(name, with_other_cards(v), 0) for v in late)

    assert changes("kai") == 0 < changes("yuki")


@pytest.mark.parametrize("name", QUICK_ONES)
def test_no_mistake_is_random(name):
    assert all(choose(name, view, 1) == choose(name, view, 2) for view in VIEWS[::25])


@pytest.mark.parametrize(
    "rules", [PRESETS["lunch-break"], PRESETS["hostel"], DECLARING], ids=lambda r: r.name
)
def test_they_finish_a_round_under_any_rules(rules):
    for seed, names in enumerate((QUICK_ONES[:5], QUICK_ONES[5:])):
        (match := Match.new(list(map(regular, names)), rules, seed=seed)).play_out()
        assert match.round.over, list(map(format_action, match.round.actions[-9:]))


def test_they_snap_and_only_those_who_look_ahead_need_a_stand_in():
    assert isinstance(interject("dot", snap_to_be_had().round.view(0), 0, Snap), Snap)
    assert [stand_in(name) for name in ("pip", "ama", "easy", "hard")] == [
        "pip",
        "normal",
        "easy",
        "normal",
    ]
