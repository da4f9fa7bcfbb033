"""Makes every sound in assets from noise and sine waves, the same on every run."""

import argparse
from pathlib import Path

import numpy as np
import soundfile
from ambience import AMBIENCES, loop_of
from effects import all_effects
from synth import RATE

FOLDER = Path(__file__).resolve().parents[2] / "assets"
_COMPRESSION = 0.9
"""From 0 to 1. This is Vorbis's quality 1, which is enough for quiet noise behind a game."""


def write_loop(path: Path, samples: np.ndarray) -> None:
    with soundfile.SoundFile(path, "w", RATE, 1, compression_level=_COMPRESSION) as file:
        # libsndfile's Vorbis encoder overflows its stack if it is given minutes at once.
        for start in range(0, len(samples), RATE):
            file.write(samples[start : start + RATE])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    for name in ("sounds", "ambience"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for name, samples in all_effects():
        soundfile.write(folder / "sounds" / f"{name}.wav", samples, RATE)
    for name in AMBIENCES:
        write_loop(folder / "ambience" / f"{name}.ogg", loop_of(name))


if __name__ == "__main__":
    main()
