"""Deal codes promise the same deck for ever, so none of these numbers may change."""

from collections import Counter

from shithead.engine._random import Dice


def test_the_generator_gives_the_reference_outputs_of_splitmix64():
    dice = Dice(1234567)
    assert [dice.bits() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]
    assert Dice(0).bits() == 0xE220A8397B1DCDAF


def test_the_shuffle_and_the_mixing_of_seeds_are_pinned():
    assert Dice(1).shuffled(range(10)) == (4, 2, 8, 1, 9, 3, 0, 6, 7, 5)
    assert Dice(1, 2, 3).bits() == 15020427595393229491


def test_every_part_of_a_seed_and_their_order_matter():
    seeds = [(1,), (1, 0), (1, 2), (2, 1), (1, 2, 0), (1, 2, 3), (1, 3, 2)]
    assert len({Dice(*seed).bits() for seed in seeds}) == len(seeds)


def test_every_order_is_about_equally_likely():
    dice = Dice(5)
    counts = Counter(dice.shuffled("abcd") for _ in range(12_000))
    assert len(counts) == 24
    assert all(420 < count < 580 for count in counts.values())


def test_a_huge_limit_favours_no_part_of_its_range():
    """Taking the remainder alone would put half of the results in the lowest third."""
    dice, third = Dice(5), 1 << 62
    assert 900 < sum(dice.below(3 * third) < third for _ in range(3_000)) < 1_100


def test_chance_comes_up_as_often_as_asked():
    dice = Dice(5)
    assert 650 < sum(dice.chance(0.25) for _ in range(3_000)) < 850
