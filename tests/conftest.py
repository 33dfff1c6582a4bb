import gc
from tempfile import TemporaryDirectory

import pytest

# The suite keeps much content alive, which the collector would go through again and again.
gc.set_threshold(50_000, 20, 20)


def pytest_configure(config):
    """Hundreds of tests load content, some as they are collected. They share a temporary cache."""
    folder, patch = TemporaryDirectory(), pytest.MonkeyPatch()
    patch.setenv("XDG_CACHE_HOME", folder.name)
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the saves and settings of whoever runs it."""
    monkeypatch.setenv("DERELICT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
