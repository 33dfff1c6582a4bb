from random import Random

import pytest

from derelict import Game, load_content


def played(content, seed):
    """The orders on offer all through a game of random walking, and the names of the survivors found."""
    game, rng, offered = Game.new(content, seed=seed), Random(seed), []
    while game.question and len(offered) < 400:
        offered.append([str(order) for order in game.question.orders])
        moves = [order for order in game.question.orders if str(order).startswith("move")]
        game.apply(rng.choice(moves or game.question.orders))
    view = game.view()
    return offered, [one.name for one in (*view.marines(), *view.fallen, *view.departed) if one.encounter]


@pytest.mark.slow
def test_survivors_have_names_of_their_own_that_change_no_game(tmp_path):
    many, nameless = tmp_path / "many.yaml", tmp_path / "nameless.yaml"
    many.write_text("encounters: {survivor: {count: 60}}")
    nameless.write_text("encounters: {survivor: {count: 60, becomes: {names: []}}}")
    with_names, without, most = load_content(many), load_content(nameless), 0
    for seed in range(4):
        (offered, names), (offered_before, plain) = played(with_names, seed), played(without, seed)
        assert offered == offered_before
        assert set(plain) <= {"Survivor"} and "Survivor" not in names
        assert len(set(names)) == len(names)
        most = max(most, len(names))
    assert most > 1
