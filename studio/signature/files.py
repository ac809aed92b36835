"""Writing pictures."""

from pathlib import Path

from PIL import Image


def save(image: Image.Image, stem: Path) -> None:
    stem.parent.mkdir(parents=True, exist_ok=True)
    image.save(stem.with_suffix(".png"), optimize=True)
