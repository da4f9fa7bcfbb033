"""Builds the wheel, installs it in a new environment, and self-tests it outside the checkout."""

import argparse
import sys
import tempfile
from pathlib import Path

from common import BUILD, PATIENCE, ROOT, SYSTEM, VERSION, outside_python, publish, run


def self_test(source: str | Path, with_pip: bool) -> None:
    with tempfile.TemporaryDirectory(suffix=" été") as scratch:
        folder = Path(scratch)
        programs = folder / "env" / ("Scripts" if SYSTEM == "windows" else "bin")
        seed = ["--seed"] if with_pip else []
        run("uv", "venv", *seed, "--python", sys.executable, folder / "env")
        if with_pip:
            run(programs / "python", "-m", "pip", "install", source, cwd=folder)
        else:
            run("uv", "pip", "install", "--python", folder / "env", source, cwd=folder)
        env = outside_python()
        run(programs / "shithead", "--self-test", env=env, cwd=folder, timeout=PATIENCE)
    print(f"ok: {source} installs and passes its self-test")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="also pip install the last commit")
    options = parser.parse_args()
    run("uv", "build", "--wheel", "--no-create-gitignore", "--out-dir", BUILD)
    wheel = BUILD / f"shithead-{VERSION}-py3-none-any.whl"
    publish(wheel)
    self_test(wheel, with_pip=False)
    if options.git:
        self_test(f"git+{ROOT.as_uri()}", with_pip=True)


if __name__ == "__main__":
    main()
