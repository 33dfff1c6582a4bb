"""A game as a file. `docs/saves.md` describes the format."""

from .contents import RESUMED, About, Save, Snapshot, about, read, trail, write
from .files import BadSave
from .states import digest

__all__ = ["RESUMED", "About", "BadSave", "Save", "Snapshot", "about", "digest", "read", "trail", "write"]
