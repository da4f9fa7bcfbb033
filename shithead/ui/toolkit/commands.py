"""Keys become commands here, so that no screen or widget ever sees a key."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from shithead.text import can_say, say, words

from .input import PAD, Key
from .pad_names import PadKind, button_name

EVERYWHERE, TYPING = "everywhere", "text"
"""The toolkit's own two groups of bindings. The second holds while a text field has the focus."""


class Command(NamedTuple):
    name: str
    arguments: tuple[Any, ...] = ()


Commands = Mapping[str, Callable[..., object]]
"""What a screen or a widget does for each command that it takes."""


class Binding(NamedTuple):
    group: str
    command: str
    keys: str | Mapping[str, object]
    """Names with spaces between, or each name with the argument that it gives the command."""
    repeats: bool = False
    pad: str | Mapping[str, object] = ""
    """The controller's buttons for the command, written in the same way as `keys`."""

    @property
    def commands(self) -> dict[str, Command]:
        return self._named(self.keys, "") | self._named(self.pad, PAD)

    def help(self, pad: PadKind | None = None) -> tuple[str, str]:
        """The names of its keys, or of its buttons on this kind of pad, and what they do."""
        code = f"keys.{self.group}.{self.command}"
        if pad:
            names = [button_name(button, pad) for button in self._named(self.pad, "")]
        elif can_say(f"{code}.keys"):
            names = [say(f"{code}.keys")]
        else:
            names = [_label(key) for key in self._named(self.keys, "")]
        return words(names, "comma"), say(code)

    def _named(self, keys: str | Mapping[str, object], prefix: str) -> dict[str, Command]:
        if isinstance(keys, str):
            return {prefix + key: Command(self.command) for key in keys.split()}
        return {prefix + key: Command(self.command, (value,)) for key, value in keys.items()}


class Keymap:
    def __init__(self, bindings: Sequence[Binding]) -> None:
        self.rebind(bindings)

    def rebind(self, bindings: Sequence[Binding]) -> None:
        self.bindings = bindings
        self._bound = {
            (binding.group, key): (command, binding.repeats)
            for binding in bindings
            for key, command in binding.commands.items()
        }

    def obey(self, key: Key, group: str, commands: Commands) -> bool:
        """Returns whether the key is for one of these commands."""
        bound = next(filter(None, (self._bound.get((group, name)) for name in key.names)), None)
        if bound is None or bound[0].name not in commands:
            return False
        command, repeats = bound
        if repeats or not key.repeat:
            commands[command.name](*command.arguments)
        return True


def for_this_keyboard(code: str) -> str:
    """The code of a message that names keys, or of its `.mac` variant on a Mac if it has one."""
    return f"{code}.mac" if sys.platform == "darwin" and can_say(f"{code}.mac") else code


def _label(key: str) -> str:
    codes = [for_this_keyboard(f"key.{name}") for name in key.split("+")]
    return "+".join(say(c) if can_say(c) else c.removeprefix("key.").upper() for c in codes)
