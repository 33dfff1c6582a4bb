"""Make the saves that `test_kept_saves.py` opens. Run it from the project's root:

python -m tests.session.kept.make

It writes a folder for today's format. Once a format has been released, its folder must never change.
"""

import tempfile
from pathlib import Path

from derelict import Game, load_content
from derelict.bots.simulator import bot_orders
from derelict.session.saves.formats import FORMAT

MOD = """\
encounters:
  war_shrine:
    name: War shrine
    count: 12
    rules:
      found: {when: flipped, do: [{gain: {honor: 1}}, discard]}
"""


def first_game_where(is_wanted, **choices):
    for seed in range(100):
        game = Game.new(seed=seed, **choices)
        if any(is_wanted(game) for _ in bot_orders(game, "tactician")):
            return game
    raise LookupError("no game came to that")


def asks(game, *kinds):
    return not game.over and game.question.kind in kinds


def games(modded):
    yield "first_question", Game.new(seed=1)
    yield "mid_ambush", first_game_where(lambda game: game._run.state.passing.ambushes)
    yield (
        "enemy_turn",
        first_game_where(
            lambda game: game.view().stage == "enemies", players=4, scenario="rescue", options=["darkness"]
        ),
    )
    yield "deleted_mod", first_game_where(lambda game: game.round == 3, content=modded, players=2)
    yield "finished", first_game_where(lambda game: game.outcome == "victory")
    yield (
        "mid_assault",
        first_game_where(
            lambda game: asks(game, "parry", "guard", "psi", "turn_to"), scenario="generated_hulk", players=2
        ),
    )
    yield (
        "chain_of_cards",
        first_game_where(
            lambda game: asks(game, "card") and len(game.view().pending) > 1,
            scenario="burn_the_nest",
            options=["action_cards", "command_units", "mixed_brood"],
        ),
    )


def main():
    folder = Path(__file__).parent / f"format_{FORMAT}"
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        mod = Path(scratch) / "shrines.yaml"
        mod.write_text(MOD, encoding="utf-8")
        for name, game in games(load_content(mod)):
            game.save(folder / f"{name}.json")
            print(f"{name}: round {game.round}, asking {game.question and game.question.kind}")


if __name__ == "__main__":
    main()
