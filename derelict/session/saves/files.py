"""Writing a save whole or not at all, and telling a sound one from the rest."""

import errno
import hashlib
import json
import os
import secrets
from contextlib import suppress
from pathlib import Path

from derelict.core.text_files import decode_text
from derelict.session.replacing import replace

from . import formats
from .formats import Document

MEGABYTES = 16
LARGEST = MEGABYTES * 1024 * 1024
DRAFTS = ".*.part"
NOT_TEXT = "This save is damaged, or it is not UTF-8 text."


class BadSave(ValueError):
    """A file cannot be opened as a saved game."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(path, reason)
        self.path, self.reason = path, reason

    def __str__(self) -> str:
        return f"{self.path}: {self.reason}"


def write_document(path: Path, save: Document) -> None:
    save = {"format": formats.newest(save), **save}
    data = json.dumps(save | {"checksum": checksum(save)}).encode()
    if len(data) > LARGEST:
        raise OSError(errno.EFBIG, f"A save cannot be larger than {MEGABYTES} MB", str(path))
    draft = path.parent / DRAFTS.replace("*", secrets.token_hex(8))
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        replace(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def read_document(path: Path) -> Document:
    """Reads a save, and returns it in today's format. The file is never changed."""
    save = _parsed(path)
    if not (isinstance(save, dict) and type(save.get("format")) is int and save["format"] > 0):
        raise BadSave(path, "This is not a saved game.")
    if save["format"] > formats.newest(save):
        raise BadSave(path, "This game was saved by a newer version of Derelict. Update to open it.")
    if save.pop("checksum", None) != checksum(save):
        raise BadSave(path, "This save was edited or damaged: it does not match its checksum.")
    return formats.brought_up_to_date(save)


def checksum(save: Document) -> str:
    """Sums the values rather than the bytes, so that other spacing or line endings do no harm."""
    return hashlib.sha256(json.dumps(save).encode()).hexdigest()


def _parsed(path: Path) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise BadSave(path, f"{error.strerror}.") from error
    if len(data) > LARGEST:
        raise BadSave(path, f"This file is too large to be a saved game: the limit is {MEGABYTES} MB.")
    try:
        text = decode_text(data)
    except UnicodeDecodeError as error:
        raise BadSave(path, NOT_TEXT) from error
    if not text.strip():
        raise BadSave(path, "This save is empty.")
    if "\0" in text:
        raise BadSave(path, NOT_TEXT)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadSave(path, "This save is cut off or damaged, or it is not a saved game.") from error
