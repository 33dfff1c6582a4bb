"""An expedition as one file, with its content and any boarding that is in progress."""

from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from derelict.expedition.state import ExpeditionState
from derelict.session import saves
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

    content: ExpeditionContent
    state: ExpeditionState
    boarding: saves.Snapshot | None


def snapshot(expedition: Expedition) -> Snapshot:
    boarding = expedition.game.snapshot() if expedition.game else None
    return Snapshot(expedition.content, expedition.state, boarding)


def write(path: Path, expedition: Snapshot) -> None:
    """Writes a save. The file is replaced whole or not at all, so no result is ever half brought home."""
    boarding = expedition.boarding and {"format": formats.FORMAT, **document_of(expedition.boarding)}
    save = {
        "saved": datetime.now(UTC).isoformat(),
        "expedition": expedition.state.model_dump(mode="json"),
        "boarding": boarding,
    }
    write_document(path, save | _content_part(expedition.content))


@lru_cache(maxsize=1)
def _content_part(content: ExpeditionContent) -> Document:
    return to_stored({"content": content.stored}, content.mods)


def read(path: Path, content: Content | None = None) -> Expedition:
    """Opens a save, which needs none of the mods that it was started with. A bad one raises `BadSave`."""
    save, loaded = read_document(path), content.mod_infos if content else ()
    if not formats.is_expedition(save):
        raise saves.BadSave(path, "This is a single game, not an expedition.")
    with understood(path):
        state, boarding = ExpeditionState.model_validate(save["expedition"]), save["boarding"]
        if boarding and boarding["format"] > formats.FORMAT:
            raise ValueError("the boarding is of a newer format")
        game = boarding and Game.resume(save_in(formats.brought_up_to_date(boarding), path, loaded))
        return Expedition(SavedContent(*from_stored(save, loaded)), state, game)
