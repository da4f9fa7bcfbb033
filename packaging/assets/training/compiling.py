"""Makes a compiled copy of the bots, which plays the same moves several times as fast."""

import shutil
import subprocess
import sys
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[3]
COMPILED = _ROOT / "build" / "compiled"
_MODEL = ("_packing", "_world", "_moves", "_options", "_inputs", "_layouts")
_SEARCH = ("_look_ahead", "_endgame", "_weighing", "_sampling")
_USING_THE_FAST_NETWORK = """
import gc
from training.fast_network import evaluator_for
gc.set_threshold(50_000)  # A search makes so many objects that collecting them often is slow.
"""


def compile_bots() -> None:
    """Processes that are started afterwards import the compiled copy."""
    shutil.rmtree(COMPILED, ignore_errors=True)
    for part in ("shithead", "assets", "packaging/assets/training"):
        shutil.copytree(_ROOT / part, COMPILED / Path(part).name)
    files = [*(f"shithead/ai/{name}.py" for name in _MODEL + _SEARCH), "training/rounds.py"]
    mypyc = [sys.executable, "-m", "mypyc", "--follow-imports=silent"]
    subprocess.run([*mypyc, *files], cwd=COMPILED, check=True, stdout=subprocess.DEVNULL)
    with (COMPILED / "shithead" / "ai" / "_network.py").open("a") as network:
        network.write(_USING_THE_FAST_NETWORK)
    sys.path.insert(0, str(COMPILED))
