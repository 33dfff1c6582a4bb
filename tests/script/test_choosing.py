from tests.crawl.previews.staging import staged


def test_a_choice_says_what_kind_of_piece_is_wanted():
    scanner, hidden = {"encounter": "scanner", "face": "up"}, {"encounter": "chapel"}
    game = staged("Ax.yz", {"x": scanner, "y": hidden, "z": hidden}, sections="11222", dice=[2])
    game.apply("use A x")
    assert game.question.prompt == "Scanner: choose a blip or token"
    game.apply("choose y")
    assert game.question.prompt == "Scanner: choose another blip or token"
