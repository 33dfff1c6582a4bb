"""The folder in which your saves, settings and mods are kept."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("DERELICT_HOME") or platformdirs.user_data_dir("Derelict", appauthor=False))
