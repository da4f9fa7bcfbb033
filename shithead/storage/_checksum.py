"""A file's last field says whether it is still byte for byte what the game wrote.

If it is, the library can list it and count its results without replaying it. A file that has been
edited is no less valid: it only takes the slow way.
"""

import zlib


def with_checksum(json_object: bytes) -> bytes:
    body = json_object.removesuffix(b"}")
    return body + _ending(body)


def is_untouched(data: bytes) -> bool:
    return data.endswith(_ending(data[: -len(_ending(b""))]))


def _ending(body: bytes) -> bytes:
    return b',\n"checksum":"%08x"}\n' % zlib.crc32(body)
