"""A hulk is painted in its own style, and a named room shows its name."""

from derelict import Game, load_content
from tests.crawl.previews import staging
from tests.crawl.previews.staging import at

MOD = """
hulks:
  test_trawler: {name: Trawler, look: {style: cargo, floor: "#56626c"}}
tiles:
  test_galley: {name: Galley, count: 0, furnishing: cold, shape: "+..+"}
"""


def modded(folder):
    (folder / "trawler.yaml").write_text(MOD)
    return load_content(folder / "trawler.yaml")


def test_a_mods_hulk_is_painted_in_its_style_and_colours(app, tmp_path):
    screen = app.play(Game.new(modded(tmp_path), hulk="test_trawler", seed=1))
    app.settle()
    painted = {(lit.decor.style, lit.decor.colours) for lit, _ in screen.board.ship.parts}
    assert painted == {("cargo", (("floor", "#56626C"),))}


def test_a_named_room_with_no_rule_shows_its_name_when_pointed_at(show, mouse, user, tmp_path, monkeypatch):
    monkeypatch.setattr(staging, "content", lambda: modded(tmp_path))
    show("A...", laid_from={"1": "test_galley"})
    mouse.point(at(2))
    assert "Galley" in user.read()


def test_a_named_room_shows_its_name_when_it_is_laid(show, user, tmp_path, monkeypatch):
    monkeypatch.setattr(staging, "content", lambda: modded(tmp_path))
    screen = show("A.#\n#.+", tiles="test_galley", tokens=["bogus"])
    user.app.settings.speed = "normal"
    game, names = screen.runner.game, set()
    screen.runner.run([next(order for order in game.question.orders if str(order) == "move A 1,1")])
    for _ in range(200):
        screen.update(0.05)
        names |= {floater.text for floater in screen.feed.floaters}
        if not screen.runner.is_busy and game.question.kind != "turn":
            screen.runner.run(game.question.orders[:1])
    assert "Galley" in names
