"""A position as plain data, and its digest."""

import hashlib
import json
from typing import Any

from shithead.engine import Ending, State


def table_fields(state: State) -> dict[str, Any]:
    """The table as `shithead replay --json` prints it."""
    return {
        "phase": state.phase.value,
        "turn": state.turn,
        "direction": state.direction,
        "stock": len(state.stock),
        "burned": len(state.burned),
        "out": list(state.out),
        "shithead": state.shithead,
        "stalemate": state.ending is Ending.STALEMATE,
        "pile": [str(card) for card in state.pile],
        "seats": [
            {
                "hand": sorted(map(str, seat.hand)),
                "up": [sorted(map(str, slot)) for slot in seat.up],
                "down": [None if card is None else str(card) for card in seat.down],
            }
            for seat in state.seats
        ],
    }


def digest(state: State) -> str:
    """Saved files hold this, so a field added above must be left out here."""
    text = json.dumps(table_fields(state), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]
