import json
from pathlib import Path

import pytest

from shithead.storage import load_match, save_match, table_fields

GAMES = Path(__file__).parents[1] / "games"
TABLES = sorted(GAMES.glob("*.table.json"))


@pytest.mark.parametrize("table", TABLES, ids=lambda path: path.name)
def test_a_known_game_gives_its_table_before_and_after_saving(table, tmp_path):
    expected = json.loads(table.read_text())
    match = load_match(GAMES / table.name.replace(".table", ""))
    assert table_fields(match.round.state) == expected

    save_match(match, tmp_path / "again.shithead")
    assert table_fields(load_match(tmp_path / "again.shithead").round.state) == expected


def test_all_five_known_games_are_there():
    assert len(TABLES) == 5
