"""Draws assets/icon.svg in each system's icon format."""

import io
import struct
from pathlib import Path

import pygame
from common import ROOT

SOURCE = ROOT / "assets" / "icon.svg"

_ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
_ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


def png(size: int, margin: float = 0) -> bytes:
    inner = round(size * (1 - 2 * margin))
    # The loader may be a pixel or two off the size asked for, so centre what it gives.
    art = pygame.image.load_sized_svg(SOURCE, (inner, inner))
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    picture.blit(art, art.get_rect(center=picture.get_rect().center))
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def ico() -> bytes:
    pictures = [png(size) for size in _ICO_SIZES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in zip(_ICO_SIZES, pictures, strict=True):
        # The format has one byte for a side, and writes 256 as 0.
        directory += struct.pack(
            "<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset
        )
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    # Icons in the Dock leave a margin; one without it looks too big beside them.
    return chunk(b"icns", b"".join(chunk(k, png(size, 0.09)) for k, size in _ICNS_SIZES.items()))


def save_banner(path: Path) -> None:
    """The picture down the side of the Windows installer, at twice its usual size for HiDPI."""
    banner = pygame.Surface((328, 628), depth=24)
    banner.fill((7, 42, 40))
    art = pygame.image.load_sized_svg(SOURCE, (232, 232))
    banner.blit(art, art.get_rect(center=(164, 220)))
    pygame.image.save(banner, path)
