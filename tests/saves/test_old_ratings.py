"""What a release stored for the rating. Never edit it: add the next release's beside it."""

import json
import shutil
from pathlib import Path

import pytest

from shithead.engine import DealCode
from shithead.storage import Autosave, Folders, Library


@pytest.mark.parametrize(
    "kept", sorted(Path(__file__).parent.glob("*/rating")), ids=lambda path: path.parent.name
)
def test_an_old_folder_gives_its_first_tries_and_the_decks_that_were_seen(kept, tmp_path):
    expected = json.loads((kept / "expected.json").read_bytes())
    folders = Folders.under(shutil.copytree(kept, tmp_path / "home"))
    library = Library(folders, Autosave(folders))
    assert {key: each.actions for key, each in library.judged().items()} == expected["first_tries"]
    assert library.has_seen(DealCode.parse(expected["erased_deal"]).deal())

    folders.judged.unlink()
    to_judge = Library(folders, Autosave(folders)).unjudged()
    assert {each.round: each.played.cursor for each in to_judge} == expected["first_tries"]
