"""A book's icon: a twenty-sided die, white on the book's colour, as a PNG."""

import math
import struct
import zlib
from collections.abc import Iterator
from functools import cache

Point = tuple[float, float]
WHITE = 255
RADIUS = 0.36
"""Of the icon's width. A launcher may crop whatever lies beyond 0.4."""
FACE_SCALE = 0.88


def icon(size: int, colour: str) -> bytes:
    ground = bytes.fromhex(colour.removeprefix("#"))
    palette = bytes(low + (WHITE - low) * tint // WHITE for tint in range(256) for low in ground)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", size, size, 8, 3, 0, 0, 0),
        b"PLTE": palette,
        b"IDAT": _pixels(size),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)
        for kind, body in chunks.items()
    )


def _faces() -> Iterator[tuple[tuple[Point, Point, Point], int]]:
    """The ten faces that show, each with how white it is."""

    def corner(sixths: int, reach: float) -> Point:
        angle = sixths * math.pi / 3
        return 0.5 + reach * math.sin(angle), 0.5 - reach * math.cos(angle)

    inner = RADIUS * 0.62
    yield (corner(0, inner), corner(2, inner), corner(4, inner)), WHITE
    for at in (0, 2, 4):
        yield (corner(at, inner), corner(at + 2, inner), corner(at + 1, RADIUS)), 215
        for side in (-1, 1):
            yield (corner(at, inner), corner(at, RADIUS), corner(at + side, RADIUS)), 165


@cache
def _pixels(size: int) -> bytes:
    rows = [bytearray(size) for _ in range(size)]
    for face, tint in _faces():
        middle_x, middle_y = (sum(axis) / 3 for axis in zip(*face, strict=True))
        corners = [
            (
                size * (middle_x + (x - middle_x) * FACE_SCALE),
                size * (middle_y + (y - middle_y) * FACE_SCALE),
            )
            for x, y in face
        ]
        _fill(rows, corners, tint)
    return zlib.compress(b"".join(b"\0" + row for row in rows), 3)


def _fill(rows: list[bytearray], corners: list[Point], tint: int) -> None:
    edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
    heights = [y for _, y in corners]
    for number in range(int(min(heights)), int(max(heights)) + 1):
        y = number + 0.5
        cuts = [a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges if (b < y) != (d < y)]
        if cuts:
            left, right, row = min(cuts), max(cuts), rows[number]
            first, last = int(left), int(right)
            row[first:last] = bytes([tint]) * (last - first)
            for x in (first, last):
                row[x] = int(tint * (min(right, x + 1) - max(left, x)))
