"""Make the files that `test_kept_files.py` opens. Run it from the project's root:

python -m tests.session.kept.make

It writes only those of today's formats that are missing. Never delete, edit or make again a file that a
release has had: it stands for what players have on their disks.
"""

from pathlib import Path

from derelict import Game, load_content
from derelict.bots.simulator import bot_orders
from derelict.core.setup import Seat, Setup
from derelict.session import expedition_saves, records, service
from derelict.session.expedition import Expedition
from derelict.session.saves.formats import EXPEDITION_FORMAT, FORMAT
from derelict.session.situations import stage
from derelict.ui.settings import Settings
from tests.expedition.playing import play

KEPT = Path(__file__).parent
SETTINGS = Settings(
    auto_overwatch=False,
    ask="sighted",
    speed="fast",
    volume=0.25,
    mute=True,
    reduced_motion=True,
    interface_scale=1.1,
    full_screen=True,
    keys={"undo": ("U",)},
    buttons={"hint": ("LT+Y",)},
    show_rules=True,
    mods={"my_mod": True, "Zoë.yaml": False},
    last_game=Setup(
        (Seat("scout", ("scout",), ("Żuk", "李"), "sappers", 1, "never"), Seat()),
        "rescue",
        ("darkness",),
        "cult",
        "hard",
        5,
    ),
    last_seed=5,
)
"""Nothing in it is a default, so a setting that is lost shows."""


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
    yield "mid_ambush", first_game_where(lambda game: game._run.state.transient.ambushes)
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
    mission = {"content": modded, "scenario": "short_walk", "options": ["action_cards"]}
    yield "deleted_mission", first_game_where(lambda game: game.round == 2, **mission)
    yield "finished_mission", first_game_where(lambda game: game.outcome == "victory", **mission)
    timed = first_game_where(lambda game: asks(game, "turn"), scenario="break_out", options=["clock"])
    timed.clock.run(timed.view(), 12.5)
    yield "on_the_clock", timed
    for name in ("a_prayer_and_a_shot", "dig_in_puts_two_on_guard"):
        game = Game(stage(modded, modded.situations[name], scripted=False))
        game.apply(modded.situations[name].play[0])
        yield f"situation_{game.view().rulebook.rules}", game


def expeditions():
    """One of two players, after a leg of it: on the ship, and then in the second round of a boarding."""
    expedition = Expedition.start(load_content(), "short", (Seat(), Seat("scout")), seed=1, depth=1)
    expedition.rename("m1", "Żuk")
    yield "ship", play(expedition, lambda one: one.state.phase == "ship" and one.state.players[0].is_ready)
    yield "boarding", play(expedition, lambda one: one.game and one.game.round == 2)
    yield "over", play(expedition)


def keep_expeditions():
    for name, expedition in expeditions():
        if not expedition.over:
            if is_missing(path := KEPT / f"expedition_{EXPEDITION_FORMAT}_{name}.json"):
                expedition_saves.write(path, expedition_saves.snapshot(expedition))
            continue
        record = service.record_of(expedition.id, expedition.content.definitions, expedition.state)
        if is_missing(path := KEPT / f"service_{record.format}.jsonl"):
            path.write_bytes(f"{record.model_dump_json()}\n".encode())


def is_missing(path):
    print(f"{path.relative_to(KEPT)}: {'left as it is' if path.exists() else 'made'}")
    return not path.exists()


def main():
    keep_expeditions()
    folder = KEPT / f"format_{FORMAT}"
    folder.mkdir(exist_ok=True)
    finished = []
    for name, game in games(load_content(KEPT / "mod_1.yaml")):
        finished += [records.record_of(game)] if game.over else []
        if is_missing(path := folder / f"{name}.json"):
            game.save(path)
    if is_missing(path := KEPT / f"records_{finished[0].format}.jsonl"):
        path.write_bytes("".join(f"{one.model_dump_json()}\n" for one in finished).encode())
    if is_missing(path := KEPT / f"settings_{SETTINGS.format}.json"):
        path.write_bytes(SETTINGS.model_dump_json(indent=2).encode())


if __name__ == "__main__":
    main()
