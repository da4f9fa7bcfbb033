"""The committed sounds are clean, and are what the scripts in packaging/assets make."""

import wave

import numpy as np
import pytest
import soundfile
from ambience import AMBIENCES, loop_of
from effects import all_effects
from make_sounds import FOLDER, write_loop
from synth import RATE

from shithead.ui.art import all_places

EFFECTS = sorted((FOLDER / "sounds").iterdir())
FULL_SCALE = 32767


def samples_of(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        assert file.getnframes() < 2 * RATE
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(int)


def worst_difference(heard, made):
    """The energy of the difference in the worst tenth of a second, as a share of the sound's."""

    def energies(samples):
        return np.square(samples).reshape(-1, RATE // 10).sum(axis=1)

    return (energies(heard - made) / energies(made)).max()


@pytest.mark.parametrize("path", EFFECTS, ids=lambda path: path.stem)
def test_a_sound_is_audible_unclipped_centred_and_free_of_clicks(path):
    samples = samples_of(path) / FULL_SCALE
    assert 0.1 < abs(samples).max() < 0.6
    assert abs(samples.mean()) < 0.001
    assert samples[0] == samples[-1] == 0
    assert max(*abs(samples[:4]), *abs(samples[-32:])) < 0.005


@pytest.mark.parametrize("name", ["deal", "slide", "flip", "pickup"])
def test_card_noises_vary(name):
    assert len({path.read_bytes() for path in EFFECTS if path.stem.startswith(f"{name}-")}) >= 3


def test_the_recipes_make_the_committed_effects():
    made = dict(all_effects())
    assert {f"{name}.wav" for name in made} == {path.name for path in EFFECTS}
    for path in EFFECTS:
        # Another system's sine may differ in its last bit, and so round the other way.
        assert abs(samples_of(path) - made[path.stem]).max() <= 1, path.name


def test_there_is_a_loop_for_each_place_and_no_other():
    files = {path.name for path in (FOLDER / "ambience").iterdir()}
    assert files == {f"{name}.ogg" for name in AMBIENCES}
    assert {place.sound for place in all_places().values()} == set(AMBIENCES)


@pytest.mark.parametrize("name", AMBIENCES)
def test_a_loop_is_its_recipe_and_is_long_small_quiet_and_seamless(name):
    path = FOLDER / "ambience" / f"{name}.ogg"
    heard, rate = soundfile.read(path, dtype="float32")
    assert worst_difference(heard, loop_of(name)) < 0.05
    assert len(heard) >= 120 * rate
    assert path.stat().st_size < 1_000_000
    assert 0.1 < abs(heard).max() < 0.4
    assert abs(heard[0] - heard[-1]) <= abs(np.diff(heard[:2000])).max()


def test_a_loop_is_written_whole_and_true(tmp_path):
    made = soundfile.read(FOLDER / "ambience" / "lake.ogg", frames=RATE * 5 // 2)[0]
    write_loop(tmp_path / "loop.ogg", made)
    assert worst_difference(soundfile.read(tmp_path / "loop.ogg")[0], made) < 0.05
