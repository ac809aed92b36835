"""All the art, maps and sound of the second game, Signature Required."""

from pathlib import Path

from studio.signature import decks, interface, music, scenes, sprites


def build(missions: Path) -> None:
    mission = missions / "signature"
    for part in (sprites, interface, scenes):
        part.build(mission / "art")
    decks.build(mission)
    music.build(mission / "audio")
