"""Run a long simulation with compiled bots. The results are the same, in a quarter of the time.

uv run --group train python packaging/assets/faster.py tests.benchmarks.night balance master 60
"""

import runpy
import sys
from pathlib import Path

from training.compiling import compile_bots

if __name__ == "__main__":
    sys.path.append(str(Path(__file__).resolve().parents[2]))
    compile_bots()
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
