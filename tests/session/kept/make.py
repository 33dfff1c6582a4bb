"""Make the files that `test_kept_files.py` opens. Run it from the project's root:

python -m tests.session.kept.make

It writes those that are missing from this release's folder, beside a mod that you have put there. Never
delete, edit or make again a file that a release has had: it stands for what players have on their disks.
"""

from pathlib import Path

from derelict import Game, load_content
from derelict.bots.simulator import bot_orders
from derelict.core.setup import PERSON, Seat, Setup
from derelict.session import expedition_saves, match, records, service
from derelict.session.expedition import Expedition
from derelict.session.releases import RELEASE
from derelict.session.saves.formats import EXPEDITION_FORMAT, FORMAT
from derelict.ui.settings import Settings
from tests.expedition.playing import play

KEPT = Path(__file__).parent
"""The files of release 0.1 lie here, and those of each later release in a folder."""
FOLDER = KEPT / f"release_{RELEASE.number}"
WITH_ART = KEPT.parents[2] / "examples" / "curios"
SETTINGS = Settings(
    auto_overwatch=False,
    confirm_end_turn=False,
    ask="sighted",
    speed="fast",
    volume=0.25,
    effects_volume=0.5,
    music_volume=0,
    ambience_volume=0.75,
    mute=True,
    speech=False,
    reduced_motion=True,
    interface_scale=1.1,
    tv=True,
    full_screen=True,
    split_screen=False,
    rumble=False,
    names=("Zoë", "", "李"),
    keys={"undo": ("U",)},
    buttons={"hint": ("LT+Y",)},
    keys_by_place=True,
    show_rules=True,
    mods={"my_mod": True, "Zoë.yaml": False},
    last_game=Setup(
        (Seat("scout", ("scout",), ("Żuk", "李"), "sappers", 1, "never"), Seat()),
        "rescue",
        ("darkness",),
        "cult",
        "hard",
        5,
        "hospital",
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
    tarred = {"content": modded, "enemies": "tar_things", "hulk": "tar_barge"}
    yield "deleted_mod", first_game_where(lambda game: game._run.state.statuses, **tarred)
    yield "mid_ambush", first_game_where(lambda game: game._run.state.transient.ambushes, enemies="hive")
    shared = {"players": 3, "options": ["shared_turn"]}
    yield "shared_turn", first_game_where(lambda game: game._run.state.done and asks(game, "turn"), **shared)
    with_art = load_content(WITH_ART)
    yield "finished", first_game_where(lambda game: game.outcome == "victory", content=with_art)
    yield (
        "mid_assault",
        first_game_where(
            lambda game: asks(game, "parry", "guard", "psi", "turn_to"),
            scenario="generated_hulk",
            players=2,
            options=["shared_turn"],
        ),
    )
    duel = {"scenario": "break_out", "brood": PERSON, "options": ["action_cards", "mixed_brood"]}
    against_the_bot = first_game_where(lambda game: game.round == 2 and game.question.player == 1, **duel)
    against_the_bot.bot_seats = (0,)
    yield "brood_to_move", against_the_bot
    yield "finished_duel", (first := first_game_where(lambda game: game.over, **duel))
    yield "second_of_a_match", Game.start(load_content(), match.second_game(first))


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
            if is_missing(path := FOLDER / f"expedition_{EXPEDITION_FORMAT}_{name}.json"):
                expedition_saves.write(path, expedition_saves.snapshot(expedition))
            continue
        record = service.record_of(expedition.id, expedition.content.definitions, expedition.state)
        if is_missing(path := FOLDER / f"service_{record.format}.jsonl"):
            path.write_bytes(f"{record.model_dump_json()}\n".encode())


def is_missing(path):
    print(f"{path.relative_to(KEPT)}: {'left as it is' if path.exists() else 'made'}")
    return not path.exists()


def main():
    (mod,) = FOLDER.glob("mod_*.yaml")
    keep_expeditions()
    folder = FOLDER / f"format_{FORMAT}"
    folder.mkdir(exist_ok=True)
    finished = []
    for name, game in games(load_content(mod)):
        finished += [records.record_of(game)] if game.over else []
        if is_missing(path := folder / f"{name}.json"):
            game.save(path)
    if is_missing(path := FOLDER / f"records_{finished[0].format}.jsonl"):
        path.write_bytes("".join(f"{one.model_dump_json()}\n" for one in finished).encode())
    if is_missing(path := FOLDER / f"settings_{SETTINGS.format}.json"):
        path.write_bytes(SETTINGS.model_dump_json(indent=2).encode())


if __name__ == "__main__":
    main()
