import random

import pytest

from derelict import Game, load_content
from derelict.core import BadSetup, Seat, Setup
from derelict.session import codes
from derelict.session.expedition import Expedition

SEATS = (Seat("scout", doctrine="sappers", team=1), Seat(models=("sergeant", *["trooper"] * 4), team=0))


@pytest.mark.parametrize(
    "setup",
    [
        Setup(),
        Setup(seed=-5),
        Setup(SEATS, "rescue", ("darkness",), "cult", "hard", 999_999, "warship"),
        Setup((Seat(),) * 2, "burn_the_nest", ("action_cards",), seed=2**70),
    ],
)
def test_a_code_gives_the_same_game(setup):
    game = Game.start(load_content(), setup)
    assert (
        Game.start(load_content(), codes.read(load_content(), codes.of_game(game))).digest() == game.digest()
    )


def test_a_code_that_was_shared_keeps_its_meaning():
    assert codes.read(load_content(), "13HQ-B7HD") == ("short", 3, 0)


def test_a_code_is_read_as_people_type_it():
    code = codes.of_expedition(Expedition.start(load_content(), "full", seed=1025, depth=2).state)
    assert code.startswith("3101")
    for typed in (code.lower(), f' "{code}".\r\n', code.replace("-", " \N{EN DASH} "), f"3lOi{code[5:]}"):
        assert codes.read(load_content(), typed) == ("full", 1025, 2)


def test_a_mistyped_code_is_told():
    luck = random.Random(0)
    code = codes.of_game(Game.new(scenario="rescue", enemies="cult", seed=123456)).replace("-", "")
    slips = {"", "?", "é", code[:-1], code * 50, "1" * 200}
    for place in range(len(code)):
        slips.add(code[:place] + luck.choice(codes.ALPHABET) + code[place + 1 :])
        slips.add(code[:place] + code[place : place + 2][::-1] + code[place + 2 :])
    for slip in slips - {code}:
        with pytest.raises(BadSetup, match="mistyped"):
            codes.read(load_content(), slip)
