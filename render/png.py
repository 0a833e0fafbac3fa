"""Writes a palette PNG. Compressing is most of a picture's cost, and libdeflate halves Pillow's time."""

import struct

import deflate
from PIL import Image

from render.palette import PALETTE

BUDGET = 195_000
"""A picture that the quick level leaves larger than this is compressed again, harder."""

QUICK, THOROUGH = 4, 7


def encode(indices: Image.Image) -> bytes:
    # Each row begins with a zero, for "no filter": cropping from -1 adds just that column.
    rows = indices.crop((-1, 0, *indices.size)).tobytes()
    packed = deflate.zlib_compress(rows, QUICK)
    if len(packed) > BUDGET:
        packed = deflate.zlib_compress(rows, THOROUGH)
    header = struct.pack(">2I5B", *indices.size, 8, 3, 0, 0, 0)
    chunks = (b"IHDR" + header, b"PLTE" + PALETTE, b"IDAT" + packed, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", deflate.crc32(chunk))
        for chunk in chunks
    )
