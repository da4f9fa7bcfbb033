import pytest

from shithead.cli import main
from shithead.engine import PRESETS
from shithead.text import rulebook


def test_with_no_argument_it_lists_the_presets(capsys):
    assert main(["rules"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines[: len(PRESETS)]] == list(PRESETS)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_printed_in_full_within_a_terminals_width(capsys, preset):
    assert main(["rules", preset.upper()]) == 0
    out = capsys.readouterr().out
    assert out.startswith(f"{PRESETS[preset].name}\n")
    assert max(map(len, out.splitlines())) < 80
    unwrapped = " ".join(out.split())
    assert all(line in unwrapped for part in rulebook(PRESETS[preset]) for line in part.sentences)


def test_a_file_is_printed_with_its_name_made_harmless(capsys, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('name = "\\u001b[2JOurs"\nbased_on = "classic"\npowers.9 = "again"')
    assert main(["rules", str(path)]) == 0
    out = capsys.readouterr().out
    assert out.startswith("?[2JOurs\n")
    assert "A 9 is played in order. It gives you another turn." in out


def test_a_transparent_card_that_plays_in_order_is_pointed_out_with_the_fix(capsys, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('based_on = "classic"\n[powers]\n3 = ["invisible", "skip"]')
    assert main(["rules", str(path)]) == 0
    out = capsys.readouterr().out
    assert "A 3 is played in order, so it only goes on a 2." in out
    fix = out.splitlines()[-1]
    assert fix == '  3 = ["on-anything", "transparent", "skip"]'
    path.write_text(f'based_on = "classic"\n[powers]\n{fix}')
    assert main(["rules", str(path)]) == 0
    out = capsys.readouterr().out
    assert "A 3 goes on anything." in out and "Most tables" not in out


def test_a_bad_file_exits_1_with_one_line(capsys, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('based_on = "classic"\nhandsise = 4')
    assert main(["rules", str(path)]) == 1
    message = f"shithead: {path}: 'handsise' is not an option; did you mean hand_size?\n"
    assert capsys.readouterr() == ("", message)


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["missing.toml"], 1, "missing.toml: it cannot be read"),
        (["."], 1, "this is a folder"),
        (["bakpacker"], 2, "did you mean backpacker?"),
        ([""], 2, "is not a preset"),
        (["pub", "classic"], 2, "unrecognized arguments"),
    ],
)
def test_other_mistakes(capsys, words, status, message):
    assert main(["rules", *words]) == status
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err
