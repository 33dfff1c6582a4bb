"""How a mission's marines are dealt to the players."""

import pytest

from derelict import Game, load_content
from derelict.tactical.starting import dealt

CONTENT = load_content()
SQUAD = ["sergeant", *["plain"] * 4]


@pytest.mark.parametrize(
    ("ranks", "players", "seats"),
    [
        (SQUAD * 2, 1, "0000000000"),
        (SQUAD * 2, 2, "0000011111"),
        (SQUAD * 2, 3, "0000011222"),
        (SQUAD * 2, 4, "0001122233"),
        (["plain"] * 3 + SQUAD[:3], 3, "001122"),
        (["captain", *SQUAD, *SQUAD[1:]], 2, "0000011111"),
        (["sergeant"] * 3, 4, "012"),
    ],
)
def test_shares_are_even_but_for_one_that_can_start_with_a_second_sergeant(ranks, players, seats):
    assert "".join(map(str, dealt(ranks, players))) == seats


@pytest.mark.parametrize("mission", ["the_two_keys", "the_relief", "the_gauntlet"])
def test_no_player_has_marines_of_both_squads(mission):
    for players in (2, 3, 4):
        game = Game.new(CONTENT, scenario=mission, players=players, options="command_units", seed=1)
        seats = [marine.side for marine in game.view().marines()]
        assert len(seats) == 10 and len(set(seats)) == players and set(seats[:5]).isdisjoint(seats[5:])
