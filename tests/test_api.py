"""What docs/api.md shows must work, and nothing else may be listed as public."""

import re
from importlib import import_module
from pathlib import Path

PAGE = (Path(__file__).parents[1] / "docs" / "api.md").read_text("utf-8")
CODE = re.compile(r"```python\n(.*?)```", re.DOTALL)


def test_the_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for example in CODE.findall(PAGE):
        exec(example, {})
    loser, *rest = capsys.readouterr().out.splitlines()
    assert re.fullmatch("[AB] is the shithead", loser)
    assert rest == [
        "3 in hand, 0 on the pile, 34 in the stock",
        "0 ready",
        "Play starts when everyone is ready.",
    ]


def test_the_packages_export_the_names_on_the_page_and_no_others():
    packages = [
        import_module(f"shithead.{name}") for name in ("engine", "ai", "match", "storage", "text")
    ]
    quoted = " ".join(re.findall("`(.+?)`", CODE.sub("", PAGE)))
    shown = set(re.findall(r"(?<![.\w])\w+", quoted))
    importable = {name for name in shown if any(hasattr(package, name) for package in packages)}
    assert importable == {name for package in packages for name in package.__all__}
