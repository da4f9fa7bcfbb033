"""Compiles a copy of the bots' model with mypyc, which makes self-play several times as fast."""

import shutil
import subprocess
import sys
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[3]
_MODEL = ("_packing", "_world", "_moves", "_options", "_inputs", "_layouts")


def compile_model(folder: Path) -> None:
    """Processes that are started afterwards import the compiled copy."""
    shutil.rmtree(folder, ignore_errors=True)
    for part in ("shithead", "assets", "packaging/assets/training"):
        shutil.copytree(_ROOT / part, folder / Path(part).name)
    files = [*(f"shithead/ai/{name}.py" for name in _MODEL), "training/rounds.py"]
    subprocess.run(
        [sys.executable, "-m", "mypyc", "--follow-imports=silent", *files], cwd=folder, check=True
    )
    sys.path.insert(0, str(folder))
