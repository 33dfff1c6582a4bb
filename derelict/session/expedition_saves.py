"""An expedition as one file, with its content and any boarding that is in progress."""

from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from derelict.expedition.state import ExpeditionState
from derelict.script import counted
from derelict.session import folders, saves
from derelict.session.content import Content
from derelict.session.expedition import Expedition
from derelict.session.expedition_content import ExpeditionContent, SavedContent
from derelict.session.game import Game
from derelict.session.saves import formats
from derelict.session.saves.contents import document_of, save_in, understood
from derelict.session.saves.files import read_document, write_document
from derelict.session.saves.formats import Document
from derelict.session.saves.mod_files import from_stored, to_stored


class Snapshot(NamedTuple):
    """An expedition to be saved. Nothing in it ever changes, so it can be written while play goes on."""

    id: str
    content: ExpeditionContent
    state: ExpeditionState
    boarding: saves.Snapshot | None


class ExpeditionSummary(NamedTuple):
    """What lists show of an expedition in progress."""

    name: str
    leg: int
    """From 1."""
    legs: int
    players: int
    marines: int
    score: int
    depth: int
    daily: str | None
    saved: datetime

    @property
    def line(self) -> str:
        parts = [
            f"{self.name}, leg {self.leg} of {self.legs}",
            counted(self.players, "player") if self.players > 1 else "",
            counted(self.marines, "marine"),
            f"depth {self.depth}" if self.depth else "",
            f"the daily of {self.daily}" if self.daily else "",
        ]
        return ", ".join(filter(None, parts))


class ExpeditionFile(NamedTuple):
    """A file among the expeditions, with its summary or else the reason why it does not open."""

    path: Path
    about: ExpeditionSummary | None
    problem: str = ""


def snapshot(expedition: Expedition) -> Snapshot:
    boarding = expedition.game.snapshot() if expedition.game else None
    return Snapshot(expedition.id, expedition.content, expedition.state, boarding)


def write(path: Path, expedition: Snapshot) -> None:
    """Writes a save. The file is replaced whole or not at all, so no result is ever half brought home."""
    boarding = expedition.boarding and {"format": formats.FORMAT, **document_of(expedition.boarding)}
    save = {
        "id": expedition.id,
        "saved": datetime.now(UTC).isoformat(),
        "expedition": expedition.state.model_dump(mode="json"),
        "boarding": boarding,
    }
    write_document(path, save | _content_part(expedition.content))


@lru_cache(maxsize=1)
def _content_part(content: ExpeditionContent) -> Document:
    return to_stored({"content": content.stored()}, content.mods)


def read(path: Path, content: Content | None = None) -> Expedition:
    """Opens a save, which needs none of the mods that it was started with. A bad one raises `BadSave`."""
    save, loaded = _document(path), content.mod_infos if content else ()
    with understood(path):
        state, boarding = ExpeditionState.model_validate(save["expedition"]), save["boarding"]
        if boarding and boarding["format"] > formats.FORMAT:
            raise ValueError("the boarding is of a newer format")
        game = boarding and Game.resume(save_in(formats.brought_up_to_date(boarding), path, loaded))
        expedition = Expedition(SavedContent(*from_stored(save, loaded)), state, game)
        expedition.id, expedition.file = save["id"], path
        return expedition


def holds_one(path: Path) -> bool:
    """Tells an expedition's save from a single game's. A file that is neither raises `BadSave`."""
    return formats.is_expedition(read_document(path))


def in_progress() -> list[ExpeditionFile]:
    """Lists the expeditions that you can go on with, the newest first."""
    return [look_at(path) for path in folders.newest_first(folders.expeditions())]


def look_at(path: Path) -> ExpeditionFile:
    try:
        save = _document(path)
        with understood(path):
            return ExpeditionFile(path, _summary(save))
    except saves.BadSave as error:
        return ExpeditionFile(path, None, error.reason)


def _summary(save: Document) -> ExpeditionSummary:
    state = ExpeditionState.model_validate(save["expedition"])
    plan = save["content"]["definitions"]["expeditions"][state.plan]
    return ExpeditionSummary(
        name=plan["name"],
        leg=len(state.route) + (state.phase == "chart"),
        legs=len(plan["legs"]),
        players=len(state.players),
        marines=sum(len(player.marines) for player in state.players),
        score=state.score,
        depth=state.depth,
        daily=state.daily,
        saved=datetime.fromisoformat(save["saved"]),
    )


def _document(path: Path) -> Document:
    save = read_document(path)
    if not formats.is_expedition(save):
        raise saves.BadSave(path, "This is a single game, not an expedition.")
    return save
