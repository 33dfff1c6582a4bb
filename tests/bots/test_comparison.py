import random

import pytest

from derelict.bots.comparison import mean_interval, share_interval


def test_the_interval_of_a_mean_is_students():
    # Mean 3, standard error 0.7071, t 2.776.
    assert mean_interval([1, 2, 3, 4, 5]) == pytest.approx((1.037, 4.963), abs=0.001)
    # Standard error 0.1857, t 2.045.
    assert mean_interval([1, -1] * 15) == pytest.approx((-0.380, 0.380), abs=0.001)
    assert mean_interval([4]) is None


def test_a_few_games_that_all_agree_do_not_prove_that_wins_are_unchanged():
    assert share_interval([0] * 8) == pytest.approx((-0.196, 0.196), abs=0.001)


def test_about_95_in_100_intervals_hold_the_true_change_in_wins():
    luck = random.Random(1)
    intervals = [share_interval(luck.choices([1, 0, -1], [25, 60, 15], k=100)) for _ in range(2000)]
    assert 0.935 < sum(low <= 0.1 <= high for low, high in intervals) / 2000 < 0.965
