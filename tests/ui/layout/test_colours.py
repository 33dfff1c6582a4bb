import math
from itertools import combinations

import pytest

from derelict.ui.art.palette import PANEL, PLAYERS
from tests.ui.layout.colours import SIGHTS, contrast, difference, lab


def test_the_measures_give_known_values():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#767676", "#FFFFFF") == pytest.approx(4.54, abs=0.01)
    assert lab("#FF0000") == pytest.approx((53.2, 80.1, 67.2), abs=0.1)
    assert (
        difference("#C85050", "#6E8C46", "deuteranopia") < 10 < 60 < difference("#C85050", "#6E8C46", "usual")
    )


@pytest.mark.parametrize("sight", SIGHTS)
def test_the_players_colours_stay_apart(sight):
    assert min(difference(one.colour, other.colour, sight) for one, other in combinations(PLAYERS, 2)) >= 30


def test_each_player_has_a_strong_readable_colour_and_a_shape_of_his_own():
    assert min(math.hypot(*lab(one.colour)[1:]) for one in PLAYERS) >= 50
    assert min(contrast(one.colour, PANEL) for one in PLAYERS) >= 4.5
    assert len({one.shape for one in PLAYERS}) == 4
