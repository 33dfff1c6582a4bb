from pathlib import Path

import pytest

from derelict import load_content
from derelict.session.situations import run_situation

# Each folder is loaded by itself, so that content which one defines cannot change another's cases.
FOLDERS = sorted(path for path in (Path(__file__).parent / "situations").iterdir() if path.is_dir())
CASES = [
    pytest.param(content, name, id=f"{folder.name}/{name}")
    for folder in FOLDERS
    for content in [load_content(folder)]
    for name in content.situations
]


@pytest.mark.parametrize(("content", "name"), CASES)
def test_the_situation_turns_out_as_expected(content, name):
    failure = run_situation(content, name)
    assert failure is None, str(failure)
