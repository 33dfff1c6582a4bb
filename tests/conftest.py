import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the saves and settings of whoever runs it."""
    monkeypatch.setenv("DERELICT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
