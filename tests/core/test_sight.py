import random

import pytest

from derelict.core.grid import square_at
from derelict.core.hulk import Hulk, Section
from derelict.core.sight import in_sight, is_clear


@pytest.mark.parametrize("share", [0.6, 0.8, 0.95])
def test_a_look_around_finds_just_the_squares_with_a_clear_line(share):
    luck = random.Random(1)
    for _ in range(60):
        floor = [square_at(x, y) for x in range(14) for y in range(14) if luck.random() < share]
        origin, blockers, squares = luck.choice(floor), set(luck.sample(floor, 5)), set(floor)
        clear = {at for at in floor if at != origin and is_clear(origin, at, squares, blockers)}
        assert in_sight(origin, squares, blockers) == clear


def test_a_hulk_that_grows_knows_what_one_laid_at_once_knows():
    luck, hulk = random.Random(2), Hulk()
    for x, y in luck.sample([(x, y) for x in range(6) for y in range(6)], 30):
        squares = (square_at(2 * x, y), square_at(2 * x + 1, y))
        hulk = hulk.with_section(Section(len(hulk.sections), "", "corridor", squares))
        fresh = Hulk(hulk.sections)
        assert (hulk.neighbours, hulk.parts) == (fresh.neighbours, fresh.parts)
        assert all(hulk.in_view(square) == fresh.in_view(square) for square in hulk.floor)
