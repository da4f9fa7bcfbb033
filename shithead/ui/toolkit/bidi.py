"""Puts Hebrew and Arabic in their order on a line that otherwise runs from left to right.

Unicode's algorithm wants each name marked off from its sentence, and without that it carries the
number that follows a name to the name's other side. So here a stretch ends at its last letter.
"""

import re
import unicodedata

_KINDS = {"R": "R", "AL": "R", "L": "L", "EN": "0", "AN": "0", "NSM": "m"}
_KEPT = {char: char for char in ".,:·() "} | {"\u200c": "m"}
_STRETCH = re.compile(r"R(?:(?:(?![.:·] )[^L(]|\([^L)]*\))*(?:R|\([^L)]*R[^L)]*\)))?m*0*")
_ON_ITS_OWN = re.compile(r"R[^L]*[^L.]")
_NUMBER = re.compile(r"0+(?:[.,:]0+)*")


def visual_order(text: str) -> list[tuple[int, bool]]:
    """From the left, each character's index and whether it is read from right to left."""
    kinds = _kinds(text)
    order = [(index, False) for index in range(len(text))]
    whole = _ON_ITS_OWN.fullmatch(kinds)
    for stretch in [whole] if whole else _STRETCH.finditer(kinds):
        start, end = stretch.span()
        turned = [(index, True) for index in range(start, end)]
        for number in _NUMBER.finditer(kinds, start, end):
            first, last = number.span()
            turned[first - start : last - start] = order[first:last][::-1]
        order[start:end] = turned[::-1]
    return order


def runs_leftwards(text: str) -> bool:
    """Whether all of the text's letters are written from right to left."""
    return "R" in (kinds := _kinds(text)) and "L" not in kinds


def _kinds(text: str) -> str:
    return "".join(_KEPT.get(c) or _KINDS.get(unicodedata.bidirectional(c), "-") for c in text)
