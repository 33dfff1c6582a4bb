from pathlib import Path

from derelict import Game, load_content
from derelict.session.situations import stage
from derelict.ui.crawl.play.hud import card_of
from derelict.ui.menus.codex import Codex
from tests.ui.user import SimulatedUser

OWN_WORDS = Path(__file__).parents[2] / "situations" / "own_words"


def test_the_card_and_the_codex_show_a_hidden_action_once_it_has_fired(open_app):
    content = load_content(OWN_WORDS)
    game = Game(stage(content, content.situations["a_hidden_action_comes_to_light"], scripted=False))
    app = open_app(content=content)

    def shown():
        app.play(game)
        SimulatedUser(app).tick(draw=True)
        [page] = [one for one in Codex(app).chapters["Encounters"] if one.key == "idol"]
        return card_of(game.view(), game.view().tokens["x"]).lines[-1], page.passages[-1].text

    assert shown() == ("Pray (one action): Something hidden happens.",) * 2
    game.apply("use A x pray")
    assert shown() == ("Pray (one action): Gain 1 honor.",) * 2
