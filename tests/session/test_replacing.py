from pathlib import Path
from unittest.mock import Mock

import pytest

from derelict.session.replacing import replace


def test_a_file_that_is_held_for_a_moment_is_replaced_and_one_that_stays_held_is_not(monkeypatch):
    monkeypatch.setattr("time.sleep", waits := Mock())
    monkeypatch.setattr(Path, "replace", tries := Mock(side_effect=[PermissionError, PermissionError, None]))
    replace(Path("draft"), Path("save"))
    assert (tries.call_count, waits.call_count) == (3, 2)
    tries.side_effect = PermissionError
    with pytest.raises(PermissionError):
        replace(Path("draft"), Path("save"))
