"""Flip one bit of the index at a time, and compare every answer. Run with `python -m`."""

import random
import sys
import tempfile
from pathlib import Path

from shithead.storage import Autosave, Folders, Library
from tests.storage.playing import concede, new_match

FLIPS, MATCHES = 600, 150


def answers(folders):
    library = Library(folders, Autosave(folders))
    lists = list(library.entries()), list(library.entries("ann 1"))
    return library.latest(), lists, library.statistics(), library.statistics(apart=True)


def main():
    dice, wrong = random.Random(0), 0
    with tempfile.TemporaryDirectory() as scratch:
        autosave = Autosave(folders := Folders.under(Path(scratch)))
        for seed in range(MATCHES):
            autosave.save(concede(new_match(f"Ann {seed}", seed=seed), *dice.choices((0, 1), k=3)))
        assert autosave.close(60)
        right = answers(folders)
        for _ in range(FLIPS):
            part = dice.choice(sorted(folders.index.iterdir()))
            data = bytearray(part.read_bytes())
            data[dice.randrange(len(data))] ^= 1 << dice.randrange(8)
            part.write_bytes(data)
            wrong += answers(folders) != right
    print(f"{FLIPS} flips: no crash, {wrong} wrong answers")
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
