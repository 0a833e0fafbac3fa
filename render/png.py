"""Writes a palette PNG. Compressing is much of a picture's cost, so it is done no harder than it must be."""

import struct
from functools import partial

import deflate
from isal import isal_zlib
from PIL import Image

from render.palette import PALETTE

BUDGET = 195_000
"""A picture that one way leaves larger than this is compressed again, the next way."""

WAYS = (
    partial(isal_zlib.compress, level=2),
    partial(deflate.zlib_compress, compresslevel=4),
    partial(deflate.zlib_compress, compresslevel=7),
)
"""Each takes about three times as long as the one before."""


def encode(indices: Image.Image, *, busy: bool = False) -> bytes:
    """A busy picture is spared the first way, which would leave it too large."""
    # Each row begins with a zero, for "no filter": cropping from -1 adds just that column.
    rows = indices.crop((-1, 0, *indices.size)).tobytes()
    for compress in WAYS[busy:]:
        if len(packed := compress(rows)) <= BUDGET:
            break
    header = struct.pack(">2I5B", *indices.size, 8, 3, 0, 0, 0)
    chunks = (b"IHDR" + header, b"PLTE" + PALETTE, b"IDAT" + packed, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", deflate.crc32(chunk))
        for chunk in chunks
    )
