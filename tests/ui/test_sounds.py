import wave
from array import array
from io import BytesIO

from derelict.ui.sounds.recipes import RECIPES
from derelict.ui.sounds.synth import wave_file


def test_each_sound_is_its_own_and_audible_and_ends_in_silence():
    files = {wave_file(recipe) for recipe in RECIPES.values()}
    assert len(files) == len(RECIPES)
    for file in files:
        with wave.open(BytesIO(file)) as reader:
            samples = array("h", reader.readframes(reader.getnframes()))
        assert 3000 < max(map(abs, samples)) <= 30000
        assert max(map(abs, samples[-20:])) < 200
