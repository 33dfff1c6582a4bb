import gc
import pickle

import pytest

from derelict.catalog import loading
from derelict.session.content import BUILT_IN

# The suite keeps much content alive, which the collector would go through again and again.
gc.set_threshold(50_000, 20, 20)


@pytest.fixture(autouse=True, scope="session")
def built_in_files_are_read_once():
    """Hundreds of tests load a mod. Each gets a fresh copy of our own files as they were first read."""
    read_mod, copies = loading.read_mod, {}

    def read_once(schema, path, *others):
        if path not in BUILT_IN:
            return read_mod(schema, path, *others)
        if path not in copies:
            copies[path] = pickle.dumps(read_mod(schema, path, *others))
        return pickle.loads(copies[path])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loading, "read_mod", read_once)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the saves and settings of whoever runs it."""
    monkeypatch.setenv("DERELICT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
