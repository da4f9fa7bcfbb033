"""The keys of a match file that this release does not know. A later one will want them back."""

from collections.abc import Mapping

import msgspec
from msgspec import Raw, Struct

from .schema import MatchEntry, PlayerEntry, RoundEntry

Unknown = dict[str, bytes]
"""Each key with its value, as the JSON that the file had."""

_decode_object = msgspec.json.Decoder(dict[str, Raw]).decode
_decode_list = msgspec.json.Decoder(list[Raw]).decode


def unknown_keys(data: str | bytes) -> tuple[Unknown, list[Unknown], list[Unknown]]:
    """Return the unknown keys of the match, its players and its rounds, in a well-formed file."""
    match = _decode_object(data)
    match.pop("checksum", None)
    players, rounds = _decode_list(match["players"]), _decode_list(match["rounds"])
    return (
        _not_in(MatchEntry, match),
        [_not_in(PlayerEntry, _decode_object(player)) for player in players],
        [_not_in(RoundEntry, _decode_object(played)) for played in rounds],
    )


def encode_with(entry: Struct, unknown: Mapping[str, bytes]) -> bytes:
    """The entry as a JSON object, with the unknown keys after its own."""
    known = msgspec.json.encode(entry)
    if not unknown:
        return known
    others = msgspec.json.encode({key: Raw(value) for key, value in unknown.items()})
    return known.removesuffix(b"}") + b"," + others.removeprefix(b"{")


def _not_in(kind: type[Struct], found: Mapping[str, Raw]) -> Unknown:
    return {key: bytes(value) for key, value in found.items() if key not in kind.__struct_fields__}
