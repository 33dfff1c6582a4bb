"""A game as a file. `docs/saves.md` describes the format."""

from .contents import RESUMED, Save, SaveSummary, Snapshot, about, about_and_setup, read, trail, write
from .files import BadSave
from .states import digest
