"""A match to hand to a built game, and a way to tell from outside that it played on."""

import json
from contextlib import suppress
from pathlib import Path

_GUEST = "Zoë the tester"
_DECK = [rank + suit for suit in "CDHS" for rank in "29T3J4Q5K6A78"]


def write_match(folder: Path) -> Path:
    """The person is ready, so the bots must now think, act and be saved."""
    players = [{"name": _GUEST, "person": True}, {"name": "Otto"}, {"name": "Mira"}]
    rounds = [{"dealer": 2, "deck": _DECK, "actions": ["0 ready"]}]
    match = {"format": 1, "rules": "backpacker", "players": players, "rounds": rounds}
    path = folder / "partie d'été.shithead"
    path.write_text(json.dumps(match), encoding="utf-8")
    return path


def was_played_on(home: Path) -> bool:
    """Whether that match is saved under this folder with every bot's set-up done."""
    for path in home.rglob("*.shithead"):
        # The game may be replacing the file at this very moment.
        with suppress(OSError, ValueError):
            match = json.loads(path.read_bytes())
            actions = set(match["rounds"][0]["actions"])
            if match["players"][0]["name"] == _GUEST and {"1 ready", "2 ready"} <= actions:
                return True
    return False
