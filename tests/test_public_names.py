"""Programs written against a release must keep working: names and parameters are only added."""

import dis
import importlib
import inspect
import json
from pathlib import Path

import pytest

LAYERS = ("engine", "ai", "match", "storage", "cli")
RELEASED = json.loads(Path(__file__).with_name("public_names.json").read_text())


def parameters(thing):
    if not (inspect.isroutine(thing) or inspect.isclass(thing)) or hasattr(thing, "__members__"):
        return []
    try:
        return list(inspect.signature(thing).parameters)
    except (TypeError, ValueError):
        return []


def members(a_class):
    """Its own names, and those that `__init__` gives each instance."""
    code = getattr(vars(a_class).get("__init__"), "__code__", None)
    steps = dis.get_instructions(code) if code else ()
    return [*vars(a_class), *(step.argval for step in steps if step.opname == "STORE_ATTR")]


def public_names():
    found = {}
    for layer in LAYERS:
        module = importlib.import_module(f"shithead.{layer}")
        for name in module.__all__:
            thing = getattr(module, name)
            found[f"{layer}.{name}"] = parameters(thing)
            for member in members(thing) if inspect.isclass(thing) else ():
                if not member.startswith("_") and member not in found[f"{layer}.{name}"]:
                    found[f"{layer}.{name}.{member}"] = parameters(getattr(thing, member, None))
    return found


def test_every_released_name_is_still_there_with_its_parameters():
    now = public_names()
    assert RELEASED.keys() - now.keys() == set()
    assert {name: now[name][: len(was)] for name, was in RELEASED.items()} == RELEASED


def test_no_name_becomes_public_by_accident():
    assert public_names().keys() - RELEASED.keys() == set(), "add it to public_names.json for ever"


@pytest.mark.parametrize("layer", LAYERS)
def test_every_module_inside_a_layer_is_private_or_says_that_it_is_not_public(layer):
    folder = Path(importlib.import_module(f"shithead.{layer}").__file__).parent
    plain = [path for path in folder.iterdir() if not path.name.startswith(("_", "."))]
    assert [path.name for path in plain if "Not public." not in path.read_text()[:200]] == []
