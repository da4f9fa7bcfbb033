import sys
from pathlib import Path

# The scripts import each other by plain name. As a package, they would hide the library that is
# also called `packaging`.
_SCRIPTS = Path(__file__).resolve().parents[2] / "packaging"
sys.path += [str(_SCRIPTS / "assets"), str(_SCRIPTS / "downloads")]
