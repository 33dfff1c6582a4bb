"""The folder of saved games."""

from datetime import datetime
from pathlib import Path

from derelict.session.game import Game

from .settings import home


def folder() -> Path:
    return home() / "saves"


def saved_games() -> list[Path]:
    """The newest first."""
    files = [path for path in folder().glob("*") if path.suffix.lower() == ".json" and path.is_file()]
    return sorted(files, key=lambda path: (saved_at(path), path.name), reverse=True)


def saved_at(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)


def save(game: Game, is_automatic: bool = False) -> Path:
    """An automatic save replaces only the last one of the same game, and any other replaces nothing."""
    folder().mkdir(parents=True, exist_ok=True)
    scenario = game.setup.scenario.replace("_", " ").capitalize()
    stem = f"{scenario}, autosave {game.setup.seed}" if is_automatic else f"{scenario}, round {game.round}"
    path, copies = folder() / f"{stem}.json", 1
    while not is_automatic and path.exists():
        copies += 1
        path = folder() / f"{stem} ({copies}).json"
    game.save(path)
    return path
