"""The game, keeping a copy of all that it announces in announced.txt, in its home folder."""

import os
import runpy
from pathlib import Path

from shithead.ui.toolkit.speech import Speech

_announce = Speech.announce


def announce(speech, text):
    with (Path(os.environ["SHITHEAD_HOME"]) / "announced.txt").open("a") as file:
        print(text, file=file)
    _announce(speech, text)


if __name__ == "__main__":
    Speech.announce = announce
    runpy.run_module("shithead", run_name="__main__")
