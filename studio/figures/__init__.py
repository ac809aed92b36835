"""People, monsters, props, icons, effects and the interface: all stock art but the tiles."""

from pathlib import Path

from studio.figures import cast, interface


def build(missions: Path) -> None:
    for module in (cast, interface):
        module.build(missions / "base" / "art")
