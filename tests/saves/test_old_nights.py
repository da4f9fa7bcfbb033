"""A night's code gives the same night in every release, and a night under way goes on."""

import json
import shutil
from pathlib import Path

import pytest

from shithead.engine import DealCode
from shithead.match import MOST_CROWNS, LastOrders, Night, NightCode, NightRecord, mode_of
from shithead.storage import Autosave, Folders, Library

FOLDERS = sorted(Path(__file__).parent.glob("*/nights"))
each_release = pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: path.parent.name)


def told(code, picks, shitheads):
    """All that the code decides, round by round. A deal code stands for the rules of each offer."""
    night, rounds = Night(NightCode.parse(code)), []
    for pick, shithead in zip(picks, shitheads, strict=True):
        deal = night.deal()
        rounds.append(
            {
                "opponents": list(night.opponents),
                "picker": night.picker,
                "offers": list(night.offers),
                "rules": [str(DealCode(night.deal(n).rules, 2, 0, 0)) for n in range(3)],
                "dealer": deal.dealer,
                "deck": " ".join(map(str, deal.deck)),
            }
        )
        night = night.after(pick, shithead)
    assert night.over
    return rounds


def progress_of(library):
    nights = library.progress().nights
    best = {str(each): nights.best(each) for each in MOST_CROWNS}
    return {
        "played": [str(NightRecord(each)) for each in nights.played],
        "best": {name: [each.outlasted, each.crowns] for name, each in best.items() if each},
        "hardest_open": nights.hardest_open,
        "in_play": nights.mode_in_play(nights.current),
    }


def test_there_are_old_nights_to_check():
    assert FOLDERS


@each_release
def test_an_old_code_gives_the_night_that_it_gave(folder):
    for each in json.loads((folder / "codes.json").read_bytes()):
        assert told(each["code"], each["picks"], each["shitheads"]) == each["rounds"]


@each_release
def test_an_old_folder_gives_its_nights_and_the_round_in_play(folder, tmp_path):
    folders = Folders.under(shutil.copytree(folder, tmp_path / "home"))
    library = Library(folders, Autosave(folders))
    found = progress_of(library)
    modes = [mode_of(library.load(entry.key)) for entry in library.entries()]
    library.close()

    assert found == json.loads((folder / "progress.json").read_bytes())
    assert {type(mode) for mode in modes} == {LastOrders}
