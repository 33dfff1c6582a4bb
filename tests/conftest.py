import gc
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

# The suite keeps much content alive, which the collector would go through again and again.
gc.set_threshold(50_000, 20, 20)


def pytest_configure(config):
    """Hundreds of tests load content, some as they are collected. They share a cache, which is not yours."""
    folder, patch = TemporaryDirectory(), pytest.MonkeyPatch()
    patch.setattr("derelict.session.content.cache_folder", lambda: Path(folder.name))
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the saves and settings of whoever runs it."""
    monkeypatch.setenv("DERELICT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
