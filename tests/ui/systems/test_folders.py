import os
import sys

import pytest

from derelict.ui.systems.folders import open_folder


@pytest.mark.parametrize(("is_frozen", "wanted"), [(False, "/download:/own"), (True, "/own")])
def test_the_file_manager_gets_none_of_a_downloads_libraries(monkeypatch, tmp_path, is_frozen, wanted):
    given = []
    monkeypatch.setattr("typer.launch", lambda _: given.append(os.environ["LD_LIBRARY_PATH"]))
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "frozen", is_frozen, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/download:/own")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/own")
    assert open_folder(tmp_path)
    assert (given, os.environ["LD_LIBRARY_PATH"]) == ([wanted], "/download:/own")
