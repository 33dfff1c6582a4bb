"""The brood's seat in the terminal."""

import pytest

from derelict import Game
from derelict.bots import BOTS
from derelict.bots.simulator import bot_orders
from derelict.cli.terminal import single_game
from derelict.session.replays import Replay

HAND_OVER = "Press Enter when ready. "


def new():
    return Game.new(scenario="burn_the_nest", seed=2, brood="person", options=["action_cards"])


def typing(monkeypatch, answer):
    def read(prompt):
        print(prompt)
        return answer(prompt)

    monkeypatch.setattr("builtins.input", read)


@pytest.mark.slow
def test_each_side_sees_its_secrets_only_after_a_hand_over_to_it(monkeypatch, capsys):
    game, bot = new(), BOTS["tactician"](2)

    def answer(prompt):
        if prompt == HAND_OVER:
            return ""
        return "quit" if game.round > 2 else str(bot.choose(game.question, game.view()))

    typing(monkeypatch, answer)
    single_game.play(game, None)
    opening, *screens = capsys.readouterr().out.split("Hand over to ")
    of_brood = "".join(one for one in screens if one.startswith("the brood"))
    of_marines = "".join(one for one in screens if one.startswith("the marines"))
    assert "Blip of " in of_brood and "Blip of " not in opening + of_marines
    assert "Command points " in of_marines and "Command points " not in opening + of_brood
    assert "counter is a" not in opening + of_brood


@pytest.mark.slow
def test_one_person_plays_a_match_against_the_bot_and_changes_sides(monkeypatch, capsys):
    games, start = [new()], Game.start
    monkeypatch.setattr(Game, "start", lambda *arguments: games.append(start(*arguments)) or games[-1])
    seats = [set(), set()]

    def answer(prompt):
        if prompt.startswith("Change sides"):
            return "y"
        question = games[-1].question
        seats[len(games) - 1].add(question.player)
        return "auto" if question.kind == "turn" and question.player else str(question.orders[-1])

    typing(monkeypatch, answer)
    single_game.play(games[0], "tactician")
    said = capsys.readouterr().out
    assert seats == [{1}, {0}] and games[1].over and HAND_OVER not in said
    assert "Second game" in said and "wins the match" in said


@pytest.mark.slow
def test_a_loaded_game_still_has_the_bot_as_the_marines(monkeypatch, capsys, tmp_path):
    game = new()
    typing(monkeypatch, lambda prompt: "quit")
    single_game.play(game, "tactician")
    game.save(tmp_path / "game.json")
    game, seats = Game.load(tmp_path / "game.json"), set()

    def answer(prompt):
        seats.add((question := game.question).player)
        return "quit" if game.round > 2 else "auto" if question.kind == "turn" else str(question.orders[-1])

    typing(monkeypatch, answer)
    single_game.play(game, None)
    assert seats == {1} and HAND_OVER not in capsys.readouterr().out


@pytest.mark.slow
def test_only_the_replay_of_a_finished_game_shows_the_secrets(capsys):
    game = new()
    list(bot_orders(game, "tactician", 2))
    single_game.watch(Replay.of(game))
    unfinished = capsys.readouterr().out
    list(bot_orders(game, "tactician"))
    single_game.watch(Replay.of(game))
    finished = capsys.readouterr().out
    for secret in ("Blip of ", "Command points "):
        assert secret in finished and secret not in unfinished


def test_neither_the_opening_nor_the_autosaves_name_tells_the_seed(monkeypatch, capsys):
    game = Game.new(scenario="burn_the_nest", seed=987654321, brood="person")
    typing(monkeypatch, lambda prompt: "quit")
    single_game.play(game, None)
    said = capsys.readouterr().out
    assert "The game is kept" in said and "987654321" not in said
