from derelict.crawl.previews import placements, questions
from tests.crawl.previews.staging import at, staged


def drawn(tile, objective=(4, -12)):
    """The question of where to lay a tile at the east end of a corridor."""
    pieces = {"m": {"marker": "objective", "at": objective}}
    game = staged("A.+", pieces, tiles=[tile], scenario="recon", start={"crossing": False})
    game.apply("move A 2,0")
    return game.view(), game.question


def test_the_ways_that_differ_each_have_their_reason():
    found = [(one.label, one.detail) for one in placements.offers(*drawn("corner"))]
    assert found == [("North", "Toward the objective"), ("South", "No nearer the objective")]


def test_a_way_that_takes_a_marker_comes_first_with_its_price():
    first, *others = placements.offers(*drawn("straight_3", (8, 0)))
    assert first.detail.startswith("Reaches the objective\nUses a buffer")
    assert [one.detail for one in others] == ["Toward the objective"]


def test_only_a_squad_bound_for_the_objective_has_the_one_way_toward_it_laid():
    view, question = drawn("corner")
    assert placements.only_way(view, question, at(4, -12)) == placements.offers(view, question)[0].orders[0]
    assert placements.only_way(view, question, at(3)) is None
    assert questions.plain_answer(view, question) is None


def test_a_buffer_is_never_spent_unasked():
    assert placements.only_way(*drawn("straight_3", (8, 0)), at(8)) is None
