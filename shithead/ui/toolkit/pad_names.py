"""What each kind of controller calls its buttons. The code always uses an Xbox pad's names."""

from enum import Enum

from shithead.text import can_say, say


class PadKind(Enum):
    XBOX = "xbox"
    PS3 = "ps3"
    PS4 = "ps4"
    PS5 = "ps5"
    SWITCH = "switch"

    @property
    def maker(self) -> str:
        return {PadKind.XBOX: "microsoft", PadKind.SWITCH: "nintendo"}.get(self, "sony")


_SDL_TYPES = {3: PadKind.PS3, 4: PadKind.PS4, 7: PadKind.PS5}
_SDL_TYPES |= dict.fromkeys((5, 11, 12, 13), PadKind.SWITCH)
"""The values of SDL_GameControllerType. The Switch has its Pro Controller and the Joy-Cons."""


def kind_of(sdl_type: int) -> PadKind:
    """Most other makers label their buttons as on an Xbox pad."""
    return _SDL_TYPES.get(sdl_type, PadKind.XBOX)


def button_name(button: str, kind: PadKind) -> str:
    """SDL reports a Nintendo pad's A, B, X and Y by their labels, so those keep their names."""
    usual = f"key.pad.{button}"
    return say(next(filter(can_say, (f"{usual}.{kind.value}", f"{usual}.{kind.maker}")), usual))
