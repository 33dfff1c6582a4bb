"""The folder of saved games."""

from datetime import datetime
from pathlib import Path

from derelict.session.game import Game

from .settings import home

AUTOSAVE = "Autosave"


def folder() -> Path:
    return home() / "saves"


def saved_games() -> list[Path]:
    """The newest first."""
    files = [path for path in folder().glob("*") if path.suffix.lower() == ".json" and path.is_file()]
    return sorted(files, key=lambda path: (saved_at(path), path.name), reverse=True)


def saved_at(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)


def save(game: Game, name: str = "") -> Path:
    """With no name, it makes one up that replaces no other save."""
    folder().mkdir(parents=True, exist_ok=True)
    stem = name or f"{game.setup.scenario.replace('_', ' ').capitalize()}, round {game.round}"
    path, copies = folder() / f"{stem}.json", 1
    while not name and path.exists():
        copies += 1
        path = folder() / f"{stem} ({copies}).json"
    game.save(path)
    return path
