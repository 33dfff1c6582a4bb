from derelict import Game
from derelict.bots.crawl import CrawlBot
from derelict.cli.terminal import single_game
from derelict.core.orders import END_TURN
from tests.crawl.previews.staging import staged


def test_enter_alone_never_ends_a_turn(derelict, tmp_path, monkeypatch):
    save = tmp_path / "game.json"
    monkeypatch.setattr(CrawlBot, "choose", lambda *_: END_TURN)
    out = derelict("play", "--text", "--seed", 1, typed=f"\n\n\nhint\n\n\nsave {save}\nquit\n").out
    assert "Hint: end" in out
    assert {text.split()[0] for text, _ in Game.load(save).history()} == {"place"}


def test_a_held_enter_does_not_answer_a_question_that_has_changed_hands(tmp_path, monkeypatch):
    game = staged("A..\n##.\n##s", {"A": {"hits": 20}}, start={"command": [1]})
    typed = iter([(2, "end"), (0.1, ""), (0.1, ""), (0.1, ""), (2, ""), (2, "quit")])
    now, counts = [0.0], []

    def type_a_line(prompt):
        seconds, line = next(typed)
        now[0] += seconds
        counts.append(len(game.history()))
        return line

    monkeypatch.setenv("DERELICT_HOME", str(tmp_path))
    monkeypatch.setattr("builtins.input", type_a_line)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("derelict.cli.terminal.prompt.monotonic", lambda: now[0])
    single_game.play(game, None)
    assert counts == [0, 1, 1, 1, 1, 2]
