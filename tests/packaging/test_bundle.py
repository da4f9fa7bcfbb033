"""What the frozen program is made from."""

import io
import os
import re
import struct
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import bundle
import icons
import pygame
import pytest
from common import HERE, ROOT
from packaging.requirements import Requirement

from shithead.ui.licences import dependencies, notices
from shithead.ui.toolkit import theme

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PINS = dict(pin.split("==") for pin in PROJECT["tool"]["uv"]["constraint-dependencies"])
INDEX = tomllib.loads((HERE / "licences" / "index.toml").read_text(encoding="utf-8"))


def test_modules_that_are_imported_by_name_are_included():
    assert {"shithead.cli._replay", "shithead.cli._window", "shithead.ui"} <= set(bundle.modules())


def test_the_fonts_of_the_theme_are_included_and_no_others():
    styles = [value for value in vars(theme).values() if isinstance(value, theme.Style)]
    sources = [Path(source) for source, _ in bundle.data()]
    assert all(path.exists() for path in sources)
    assert {path.stem for path in sources if path.suffix == ".ttf"} == {s.font for s in styles}


def test_every_dependency_is_pinned_to_a_version_that_the_project_accepts():
    wanted = PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["freeze"]
    for requirement in map(Requirement, wanted):
        assert PINS[requirement.name] in requirement.specifier
    assert {package.name for package in dependencies()} <= PINS.keys()


@pytest.mark.skipif(not os.environ.get("CI"), reason="pip is free to install other versions")
def test_ci_runs_on_the_versions_that_the_downloads_ship():
    installed = {each.name: each.version for each in (*dependencies(), distribution("pyinstaller"))}
    assert installed.items() <= PINS.items()


def test_accesskit_is_asked_for_wherever_it_has_a_wheel():
    wanted = map(Requirement, PROJECT["project"]["dependencies"])
    (marker,) = (each.marker for each in wanted if each.name == "accesskit")
    systems = [("win32", "ARM64"), ("win32", "AMD64"), ("darwin", "arm64"), ("linux", "aarch64")]
    asked = [marker.evaluate({"sys_platform": s, "platform_machine": m}) for s, m in systems]
    assert asked == [False, True, True, True]


def test_every_rust_crate_that_accesskit_names_has_a_notice():
    """A compiled crate leaves its source path in the messages of its panics."""
    folder = Path(pytest.importorskip("accesskit").__file__).parent
    compiled = b"".join(path.read_bytes() for path in folder.glob("accesskit.*"))
    paths = re.findall(rb"registry.src.[^/\\]+.([\w-]+)-(\d+\.\d+\.\d+)", compiled)
    crates = {(name.decode(), version.decode()) for name, version in paths}
    (text,) = (notice.text for notice in notices() if notice.name == "AccessKit’s Rust crates")
    assert len(crates) > 5
    assert crates <= set(re.findall(r"([\w-]+)@([\d.]+\d)", text))


def test_every_dependency_has_a_notice_with_its_licence():
    texts = {INDEX.get(n.name, {}).get("package", n.name): n.text for n in notices()}
    for requirement in map(Requirement, PROJECT["project"]["dependencies"]):
        if not requirement.marker or requirement.marker.evaluate():
            assert "copyright" in texts[requirement.name].lower()


def test_notices_can_be_drawn():
    for name, licence, text in notices():
        assert 0 < len(licence) < 30, name
        assert text.strip(), name
        assert text.replace("\n", "").isprintable(), name


def test_every_licence_file_is_in_the_index():
    files = {path.name for path in (HERE / "licences").glob("*.txt")}
    assert files == {entry["file"] for entry in INDEX.values() if "file" in entry}


def test_a_library_with_no_licence_is_noticed():
    covered = [
        *("pygame_ce.libs/libpng16-fefdc88d.so.16.58.0", "libpython3.11.so.1.0", "libz.so.1"),
        *("SDL2_ttf.dll", "VCRUNTIME140_1.dll", "libSDL2-2.0.0.dylib", "libmpdec.so.4"),
    ]
    strangers = ["SDL2_net.dll", "libssl.3.dylib", "libzstd.so.1"]
    others = ["base_library.zip", "pygame/font.cpython-311-x86_64-linux-gnu.so"]
    assert bundle.unlicensed(covered + strangers + others) == strangers


def test_the_windows_icon_holds_the_pictures_that_it_lists():
    data = icons.ico()
    sides = []
    for index in range(struct.unpack_from("<H", data, 4)[0]):
        side, length, offset = struct.unpack_from("<B7x2I", data, 6 + 16 * index)
        sides.append(side or 256)
        assert pygame.image.load(io.BytesIO(data[offset : offset + length])).width == sides[-1]
    assert {16, 32, 48, 256} <= set(sides)


def test_the_mac_icon_holds_the_pictures_that_it_lists():
    data = icons.icns()
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    sides, offset = {}, 8
    while offset < len(data):
        kind, length = struct.unpack_from(">4sI", data, offset)
        sides[kind] = pygame.image.load(io.BytesIO(data[offset + 8 : offset + length])).width
        offset += length
    assert (sides[b"ic07"], sides[b"ic10"]) == (128, 1024)


@pytest.mark.parametrize("size", [16, 256])
def test_the_icon_shows_a_dark_spade_on_a_light_card(size):
    picture = pygame.image.load(io.BytesIO(icons.png(size)))
    spade, card = (picture.get_at((size * 9 // 16, size * y // 16)) for y in (10, 6))
    assert spade.grayscale().r < 60 < 200 < card.grayscale().r
