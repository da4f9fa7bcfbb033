"""The committed sounds are clean, and are what the script in packaging/assets makes."""

import array
import subprocess
import sys
import wave
from itertools import pairwise
from pathlib import Path

import pytest

from shithead.ui.art import all_places

ROOT = Path(__file__).resolve().parents[2]
FILES = sorted((ROOT / "assets" / "sounds").glob("*.wav"))
LOOPS = sorted((ROOT / "assets" / "ambience").glob("*.wav"))
FULL_SCALE = 32767


def samples_of(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        assert file.getnframes() < (2 if path.parent.name == "sounds" else 11) * file.getframerate()
        return array.array("h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_sound_is_audible_unclipped_centred_and_free_of_clicks(path):
    samples = samples_of(path)
    assert 0.1 < max(map(abs, samples)) / FULL_SCALE < 0.6
    assert abs(sum(samples) / len(samples)) / FULL_SCALE < 0.001
    assert samples[0] == samples[-1] == 0
    assert max(map(abs, samples[:4] + samples[-32:])) / FULL_SCALE < 0.005


@pytest.mark.parametrize("name", ["deal", "slide", "flip", "pickup"])
def test_card_noises_vary(name):
    assert len({path.read_bytes() for path in FILES if path.stem.startswith(f"{name}-")}) >= 3


def test_the_script_makes_the_committed_files(tmp_path):
    subprocess.run([sys.executable, ROOT / "packaging/assets/make_sounds.py", tmp_path], check=True)
    assert sorted(path.name for path in tmp_path.glob("*/*")) == sorted(
        path.name for path in FILES + LOOPS
    )
    for path in FILES + LOOPS:
        pairs = zip(
            samples_of(path), samples_of(tmp_path / path.parent.name / path.name), strict=True
        )
        # Another system's sine may differ in its last bit, and so round the other way.
        assert max(abs(ours - theirs) for ours, theirs in pairs) <= 1, path.name


@pytest.mark.parametrize("place", all_places().values(), ids=list(all_places()))
def test_each_place_has_a_quiet_sound_that_goes_round_with_no_seam(place):
    samples = samples_of(ROOT / "assets" / "ambience" / f"{place.sound}.wav")
    steps = [abs(b - a) for a, b in pairwise(samples[:2000])]
    assert abs(samples[0] - samples[-1]) <= max(steps)
    assert 0.1 < max(map(abs, samples)) / FULL_SCALE < 0.35
