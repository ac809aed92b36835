"""People, monsters, props, title, icons, effects and the interface: all stock art but the tiles."""

from pathlib import Path

from studio.figures import (breakables, cast, effects, fights, icons, interface, monsters, props, signs,
                            story, title, tomb, trials, winds)


def build(missions: Path) -> None:
    for module in (breakables, cast, effects, fights, icons, interface, monsters, props, signs, story, title,
                   tomb, winds):
        module.build(missions / "base" / "art")
    trials.build(missions / "lanterns" / "art")
