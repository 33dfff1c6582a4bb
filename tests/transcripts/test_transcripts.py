import pytest

from tests.transcripts.record import DIGESTS, FOLDER, GAMES, IN_FULL, digest_line, transcript

ADVICE = "if the change is meant: python -m tests.transcripts.record"


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_goes_as_it_was_recorded(name):
    text = transcript(name)
    if name in IN_FULL:
        assert text == (FOLDER / f"{name}.txt").read_text(encoding="utf-8"), ADVICE
    assert digest_line(name, text) in DIGESTS.read_text(encoding="utf-8").splitlines(), ADVICE
