"""Sprite sheets, pictures and sounds, made the way that other tools make them."""

import io
import json
import math
import struct
import zlib

from PIL import Image, ImageDraw

from author_support import AuthorTest


def shade(sheet, column, row):
    """The colour that only one frame of one sheet has."""
    return 250 - 20 * sheet, 3 + 16 * column, 5 + 11 * row


def grid(sheet, columns, rows, width=24, height=32):
    """Each frame has a figure of its own shade, with a white nose on its right."""
    picture = Image.new("RGBA", (columns * width, rows * height))
    draw = ImageDraw.Draw(picture)
    for row in range(rows):
        for column in range(columns):
            x, y = column * width + width // 2, (row + 1) * height
            draw.rectangle((x - 7, y - 22, x + 6, y - 3), shade(sheet, column, row))
            draw.rectangle((x + 7, y - 20, x + 8, y - 18), "white")
    return picture


def aseprite(picture, width, tags, as_hash):
    """Trims and packs a row of frames. Gives the packed picture and its JSON."""
    packed, frames, x = Image.new("RGBA", picture.size), [], 0
    for left in range(0, picture.width, width):
        frame = picture.crop((left, 0, left + width, picture.height))
        box = frame.getbbox()
        size = {"w": box[2] - box[0], "h": box[3] - box[1]}
        packed.paste(frame.crop(box), (x, 0))
        frames.append({"frame": {"x": x, "y": 0, **size}, "rotated": False, "trimmed": True, "duration": 100,
                       "spriteSourceSize": {"x": box[0], "y": box[1], **size},
                       "sourceSize": {"w": width, "h": picture.height}})
        x += size["w"]
    named = {f"cat {number}.aseprite": frame for number, frame in enumerate(frames, 8)}
    return packed, {
        "frames": named if as_hash else [{"filename": name, **frame} for name, frame in named.items()],
        "meta": {"image": "elsewhere.png", "frameTags": [
            {"name": name, "from": first, "to": last, "direction": "forward"} for name, (first, last) in tags.items()]}}


def encoded(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def png(colour_type, depth, rows, interlaced=False, **chunks):
    """`rows` are the bytes of each row of a picture of 2 x 2, or of each pass when it is interlaced."""
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
    return b"".join([
        b"\x89PNG\r\n\x1a\n", chunk(b"IHDR", struct.pack(">IIBBBBB", 2, 2, depth, colour_type, 0, 0, interlaced)),
        *(chunk(name.encode(), data) for name, data in chunks.items()),
        chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows))), chunk(b"IEND", b"")])


def wav(pitch, seconds, rate, *, peak=4e6, **chunks):
    """A tone in 24 bits, with those chunks before its samples."""
    def chunk(name, data):
        return name + struct.pack("<I", len(data)) + data + b"\0" * (len(data) % 2)
    samples = b"".join(int(peak * math.sin(2 * math.pi * pitch * at / rate)).to_bytes(3, "little", signed=True)
                       for at in range(int(seconds * rate)))
    return chunk(b"RIFF", b"".join([
        b"WAVE", chunk(b"fmt ", struct.pack("<HHIIHH", 1, 1, rate, 3 * rate, 3, 24)),
        *(chunk(name.encode(), data) for name, data in chunks.items()), chunk(b"data", samples)]))


# It counts two thousand million loops, and holds none.
DAMAGED_SMPL = struct.pack("<9I", 0, 0, 0, 60, 0, 0, 0, 0x7fffffff, 0)


class ArtTest(AuthorTest):
    def put(self, name, data):
        self.write(name, "").write_bytes(data)

    def sheet(self, name, picture, layout=None, mod="m"):
        if picture:
            self.put(f"{mod}/art/{name}.png", encoded(picture, "PNG"))
        if layout:
            self.write(f"{mod}/art/{name}.json", json.dumps(layout))
