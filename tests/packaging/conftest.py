import sys
from pathlib import Path

# The scripts import each other by plain name; as a package, they would shadow `packaging`.
sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
